"""Cards as rows, and a deck as a list with bars. The screens and the command line share these."""

from collections.abc import Iterable, Mapping, Sequence

from rich.cells import cell_len
from rich.text import Text

from battlespirits.cards.deck import Deck, ReadyDeck, Starter
from battlespirits.decklists.shelf import SavedDeck
from battlespirits.files.problems import Problem
from battlespirits.text import decks as say
from battlespirits.text.board import COST, NO_EFFECTS
from battlespirits.text.collection import MORE_WITH
from battlespirits.text.faces import Face, faces
from battlespirits.text.phrase import Lang
from battlespirits.text.problems import word_problem
from battlespirits.text.terms import CARD_TYPES, COLORS
from battlespirits.ui import look
from battlespirits.ui.board.pieces import gems, pips
from battlespirits.ui.cardview.limits import casual_only, limit_tag
from battlespirits.ui.cardview.rows import card_row, colors_of, tally
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.lines import Line, beside, fit, spread, styled, wrap

_LABEL = 6  # cells for the name of a colour or a type
_BARS = 26  # the width of the bars beside a list
_COSTS = range(1, 9)  # always on the curve, so that curves can be compared


def in_order(numbers: Iterable[str]) -> list[Face]:
    """By type, then cost, as players sort a deck."""
    types = list(CARD_TYPES)
    found = (faces()[number] for number in numbers)
    return sorted(found, key=lambda face: (types.index(face.type), face.cost, face.id))


def card_in_brief(face: Face, lang: Lang, width: int, height: int, ascii: bool) -> list[Text]:
    """A rule with its name, then its levels and as much of its text as fits."""
    marks = look.glyphs(ascii)
    name = look.chip(face.colors[0], f" {look.cut_left(face.title(lang), width - 18)} ")
    families = Text(" / ".join(face.family_names(lang)), look.FAINT)
    lines = [look.rule(look.join([name, families], " "), width, marks, Text(face.id, look.FAINT))]
    cost = Text.assemble((COST(lang), look.FAINT), f" {face.cost} ", gems(face.reductions, lang))
    levels = [
        Text.assemble((f"Lv{n} ", look.FAINT), pips(cores, False, 7, marks) or "0", f" {bp}" if bp else "")
        for n, (cores, bp) in enumerate(face.levels, 1)
    ]
    lines.append(look.join([cost, *levels]))
    lines += wrap(face.text(lang) or Text(NO_EFFECTS(lang), look.FAINT), width, hang=2)
    if len(lines) > height:
        lines[height - 1] = spread(lines[height - 1], Text(MORE_WITH(lang, key="."), look.ACCENT), width)
    return lines[:height]


def columns(rows: Sequence[Sequence[Line]]) -> list[Text]:
    """The rows with their cells lined up."""
    sized = [(column, max(styled(cell).cell_len for cell in column)) for column in zip(*rows, strict=True)]
    return _trimmed(beside(*sized))


def cells(ascii: bool) -> tuple[str, str]:
    """A full and an empty cell of a bar."""
    return ("#", ".") if ascii else ("■", "·")


def bar(part: float, whole: float, width: int, ascii: bool) -> str:
    """Never empty for a part above zero."""
    return cells(ascii)[0] * (max(round(width * part / whole), 1) if part else 0)


def deck_colors(deck: Deck, lang: Lang) -> Text:
    """A chip for each of its colours."""
    return gems(colors_of(deck), lang)


def curve(deck: Deck, lang: Lang, width: int, ascii: bool) -> list[Text]:
    costs = tally(deck, lambda face: [str(face.cost)])
    shown = sorted({*_COSTS, *map(int, costs)})
    rows = [(str(cost), costs[str(cost)], look.CORE) for cost in shown]
    return [_curve_title(deck, lang, width), *_bars(rows, 2, width, ascii)]


def upright_curve(deck: Deck, lang: Lang, width: int, height: int, ascii: bool) -> list[Text]:
    """The curve in `height` lines, a column for each cost. The dearest cards share the last."""
    counts = [0] * len(_COSTS)
    for number, count in deck.cards.items():
        counts[min(max(faces()[number].cost, _COSTS[0]), _COSTS[-1]) - _COSTS[0]] += count
    rows, steps = height - 3, " .:#" if ascii else " ▁▂▃▄▅▆▇█"
    full, most = len(steps) - 1, max(*counts, 8)
    tops = [max(round(count * rows * full / most), 1) if count else 0 for count in counts]
    columns = [
        Text("".join(" " + steps[max(0, min(top - row * full, full))] * 2 for top in tops), look.CORE)
        for row in reversed(range(rows))
    ]
    labels = "".join(f"{cost:>3}" for cost in _COSTS) + "+"
    amounts = "".join(f"{count or '':>3}" for count in counts)
    return [_curve_title(deck, lang, width), Text(amounts, look.STRONG), *columns, Text(labels, look.FAINT)]


def shares(deck: Deck, lang: Lang, width: int, ascii: bool) -> list[Text]:
    """Its colour counts and its type counts."""
    colors, types = tally(deck, lambda face: face.colors), tally(deck, lambda face: [face.type])
    by_color = [
        (COLORS[color](lang), count, look.PALETTES[color].ink) for color, count in colors.most_common()
    ]
    by_type = [(name(lang), types[kind], look.CORE) for kind, name in CARD_TYPES.items()]
    return [
        *(
            [_heading(say.BY_COLOR(lang)), *_bars(by_color, _LABEL, width, ascii, deck.size), Text()]
            if colors
            else []
        ),
        _heading(say.BY_TYPE(lang)),
        *_bars(by_type, _LABEL, width, ascii, deck.size),
    ]


def counts_in_brief(deck: Deck, lang: Lang, width: int) -> list[Text]:
    """The same counts, where there is no room for bars."""
    colors, types = tally(deck, lambda face: face.colors), tally(deck, lambda face: [face.type])
    gap = " " * ((4 + cell_len(look.letter("red", lang))) * len(colors) <= width)
    chips = [Text.assemble(look.gem(color, lang), gap, str(count)) for color, count in colors.most_common()]
    kinds = [
        Text.assemble((f"{name(lang)} ", look.FAINT), str(types[kind])) for kind, name in CARD_TYPES.items()
    ]
    return [fit(look.join(chips, " "), width), fit(look.join(kinds, " "), width)]


def verdict(deck: Deck, problems: Sequence[Problem], lang: Lang, width: int) -> list[Text]:
    """That the deck is legal, or each thing that makes it illegal; and what a tournament would refuse."""
    told = [Text(f"! {_remedy(problem, lang)}", look.BAD) for problem in problems]
    told = told or [Text(say.LEGAL(lang), look.GOOD)]
    if limited := casual_only(deck, lang):
        told.append(Text(limited, look.WARN))
    return [line for paragraph in told for line in wrap(paragraph, width, 2)]


def fault_of(saved: SavedDeck, lang: Lang) -> Text:
    """In two words; nothing for a legal deck."""
    fault = say.NOT_LEGAL if saved.deck else say.UNREADABLE
    return Text(fault(lang) if saved.problems else "", look.BAD)


def deck_sheet(deck: Deck, problems: Sequence[Problem], lang: Lang, width: int, ascii: bool) -> list[Text]:
    """The whole list by type, with its bars beside it, or below it in a narrow window."""
    wide = width >= 72
    room = min(width - _BARS - 3, 56) if wide else width
    groups = [
        (title(lang), {number: count for number, count in deck.cards.items() if faces()[number].type == kind})
        for kind, title in say.GROUPS.items()
    ]
    listed = [
        line
        for title, pile in (*groups, (say.SIDEBOARD(lang), deck.sideboard))
        if pile
        for line in (Text(), *_group(title, pile, lang, room))
    ][1:]
    bars = [*curve(deck, lang, _BARS, ascii), Text(), *shares(deck, lang, _BARS, ascii)]
    body = beside((listed, room), (bars, _BARS), gap="   ") if wide else [*listed, Text(), *bars]
    top = verdict(deck, problems, lang, width)
    if isinstance(deck, Starter | ReadyDeck):
        top = wrap(Text(say.deck_motto(deck, lang), look.FAINT), width)
    return _trimmed([*top, Text(), *body])


def _trimmed(lines: list[Text]) -> list[Text]:
    for line in lines:
        line.rstrip()
    return lines


def _group(title: str, pile: Mapping[str, int], lang: Lang, width: int) -> list[Text]:
    names = [faces()[number].title(lang) for number in pile]
    digits = len(str(max(pile.values())))
    rows = [
        Text.assemble(
            (f"{pile[face.id]:>{digits}}x ", look.STRONG),
            card_row(
                face,
                lang,
                width - digits - 2,
                number=True,
                kind=False,
                tag=limit_tag(face, lang),
                among=names,
            ),
        )
        for face in in_order(pile)
    ]
    return [_heading(f"{title} ({sum(pile.values())})"), *rows]


def _heading(title: str) -> Text:
    return Text.assemble((title, theme.HEADING))


def _curve_title(deck: Deck, lang: Lang, width: int) -> Text:
    total = sum(faces()[number].cost * count for number, count in deck.cards.items())
    average = say.AVERAGE(lang, cost=f"{total / deck.size:.1f}") if deck.size else ""
    return spread(_heading(say.CURVE(lang)), Text(average, look.FAINT), width)


def _bars(
    rows: Sequence[tuple[str, int, str]], label: int, width: int, ascii: bool, whole: int = 0
) -> list[Text]:
    """Each row is a label, a count and a style. The longest bar, or `whole`, fills the width."""
    whole = whole or max(count for _, count, _ in rows)
    room = width - label - max(len(str(whole)), 2) - 2
    return [
        Text.assemble(
            (fit(name, label).plain, look.FAINT),
            " ",
            (bar(count, max(whole, room), room, ascii), style),
            f" {count}" if count else "",
        )
        for name, count, style in rows
    ]


def _remedy(problem: Problem, lang: Lang) -> str:
    if problem.code == "deck_too_many_copies":
        return say.TOO_MANY(
            lang, **{**problem.values, "card": faces()[str(problem.values["card"])].title(lang)}
        )
    if problem.code != "deck_size":
        return word_problem(problem, lang)
    count, least, most = (int(str(problem.values[key])) for key in ("count", "least", "most"))
    phrase, off = (say.ADD_MORE, least - count) if count < least else (say.REMOVE_SOME, count - most)
    return phrase(lang, count=off, least=least, most=most)
