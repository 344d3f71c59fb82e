"""A trial's findings and a deck's chances, as lines."""

from collections.abc import Sequence

from rich.text import Text

from battlespirits.live.simulation import Rate
from battlespirits.live.trials.findings import Findings, ListFindings
from battlespirits.live.trials.openings import TURNS, Chances
from battlespirits.live.trials.ranges import Difference
from battlespirits.text import trials as say
from battlespirits.text.decks import deck_name
from battlespirits.text.faces import faces
from battlespirits.text.phrase import Lang
from battlespirits.text.results import GOING_FIRST, GOING_SECOND
from battlespirits.text.terms import BOTS
from battlespirits.ui import look
from battlespirits.ui.cardview.rows import card_row
from battlespirits.ui.collection.drawing import bar, cells, in_order
from battlespirits.ui.widgets.grid import grid, headings, room_for_names
from battlespirits.ui.widgets.lines import Line, wrap

LABELS = "AB"

_TRACK = 20
_WIDEST_NAME = 44


def bots_games(findings: Findings, lang: Lang, width: int) -> list[Text]:
    trial = findings.trial
    return wrap(Text(say.BOTS_GAMES(lang, bot=BOTS[trial.bot](lang), seed=trial.seed), look.FAINT), width)


def verdict(findings: Findings, lang: Lang, width: int) -> list[Text]:
    """What the games come to, in words."""
    if len(findings.lists) == 1:
        rate = findings.lists[0].overall
        low, high = (f"{end:.0%}" for end in rate.interval)
        wins = say.WINS(lang, wins=rate.wins, games=rate.games, share=_share(rate), low=low, high=high)
        return wrap(Text(wins if rate.games else say.NO_GAMES(lang), look.STRONG), width)
    a, b = findings.lists
    lines: list[Line] = [_listed(findings, index, lang) for index in (0, 1)]
    if findings.deals:
        gap = findings.difference
        if a.deck.cards == b.deck.cards:
            judged = say.SAME_LISTS(lang)
        else:
            judged = say.BETTER(lang, label=LABELS[gap.value < 0]) if gap.clear else say.TOO_SMALL(lang)
        points = {name: _points(value, 1) for name, value in gap._asdict().items()}
        figures = say.DIFFERENCE(lang, a=a.overall.wins, b=b.overall.wins, games=findings.deals, **points)
        lines += [Text(judged, look.GOOD if gap.clear else look.STRONG), figures]
    else:
        lines.append(say.NO_GAMES(lang))
    return [part for line in lines for part in wrap(line, width)]


def opponents(findings: Findings, lang: Lang, width: int, ascii: bool) -> list[Text]:
    lists = findings.lists
    names: list[Line] = [deck_name(deck, lang) for deck in findings.trial.opponents]
    names.append(Text(say.OVERALL(lang), look.STRONG))
    rates = zip(*([*each.against, each.overall] for each in lists), strict=True)
    if len(lists) == 1:
        columns = [say.WON(lang), say.SHARE(lang), ""]
    else:
        columns = [*(say.LIST_WON(lang, label=label) for label in LABELS), *LABELS]
    rows = [headings(say.AGAINST(lang), say.GAMES(lang), *columns)]
    for name, row in zip(names, rates, strict=True):
        track = [_track(row[0], ascii)] if len(row) == 1 else []
        rows.append([name, str(row[0].games), *(str(rate.wins) for rate in row), *map(_share, row), *track])
    return grid(rows, width)


def cards(findings: Findings, lang: Lang, width: int, *, only_differing: bool = False) -> list[Text]:
    """Each list's cards. Where two are compared, those that differ come first."""
    lines: list[Text] = []
    for index, each in enumerate(findings.lists):
        own, other = each.deck.cards, findings.lists[index - 1].deck.cards
        numbers = [face.id for face in in_order(own)]
        differing = [number for number in numbers if own[number] != other.get(number)]
        shown = differing if only_differing else differing + [n for n in numbers if n not in differing]
        if shown:
            lines += wrap(_listed(findings, index, lang), width) if len(findings.lists) > 1 else []
            lines += [*_card_table(each, shown, lang, width), Text()]
    return [*lines, *wrap(Text(say.ABOUT_CARDS(lang), look.FAINT), width)] if lines else []


def _card_table(findings: ListFindings, numbers: Sequence[str], lang: Lang, width: int) -> list[Text]:
    above, below = zip(*((one(lang), two(lang)) for one, two in say.CARD_COLUMNS), strict=True)
    heads = [headings("", *above), headings(say.CARD(lang), *below)]
    rows: list[list[Line]] = []
    for number in numbers:
        count, games = findings.cards[number], findings.overall.games
        shares = _share(Rate(count.drawn, games)), _share(Rate(count.played, games))
        turn = "-" if count.mean_turn is None else f"{count.mean_turn:.1f}"
        wins = map(_share, findings.wins_with(number))
        rows.append(["", *shares, turn, *wins, _gain(findings.gain(number), lang)])
    room = min(room_for_names([*heads, *rows], width), _WIDEST_NAME) - 2
    titles = [faces()[number].title(lang) for number in findings.cards]
    for number, row in zip(numbers, rows, strict=True):
        name = look.cut_left(faces()[number].title(lang), room, among=titles)
        row[0] = Text.assemble((f"{findings.deck.cards[number]} ", look.FAINT), name)
    return grid([*heads, *rows], width)


def hand(heading: str, numbers: Sequence[str], lang: Lang, width: int) -> list[Text]:
    rows = [card_row(faces()[number], lang, min(width, _WIDEST_NAME + 12)) for number in numbers]
    return [Text(heading, look.KEYWORD), *rows]


def chances(found: Chances, lang: Lang, width: int) -> list[Text]:
    rows = [headings(say.CHANCE(lang), *(say.TURN(lang, number=turn + 1) for turn in range(TURNS)))]
    for name, going_first in ((GOING_FIRST, True), (GOING_SECOND, False)):
        rows.append([name(lang), *map(_with_range, found.of_a_play(going_first=going_first))])
    about = say.ABOUT_CHANCES(lang, deals=found.mulligans.games, share=_share(found.mulligans))
    return [*grid(rows, width), *wrap(Text(about, look.FAINT), width)]


def _listed(findings: Findings, index: int, lang: Lang) -> str:
    return say.LISTED(lang, label=LABELS[index], name=deck_name(findings.lists[index].deck, lang))


def _share(rate: Rate) -> str:
    return f"{rate.share:.0%}" if rate.games else "-"


def _with_range(rate: Rate) -> Text:
    low, high = (round(100 * end) for end in rate.interval)
    return Text.assemble(_share(rate), (f" {low}-{high}".ljust(7), look.FAINT))


def _points(share: float, digits: int = 0) -> str:
    points = round(100 * share, digits)
    return f"{points:+.{digits}f}" if points else "0"


def _gain(gain: Difference | None, lang: Lang) -> Text:
    if gain is None:
        return Text("-")
    style = "" if not gain.clear else look.GOOD if gain.value > 0 else look.BAD
    within = say.FROM_TO(lang, low=f"{_points(gain.low):>3}", high=f"{_points(gain.high):>3}")
    return Text.assemble(("*" * gain.clear + _points(gain.value), style), (f" ({within})", look.FAINT))


def _track(rate: Rate, ascii: bool) -> Text:
    won = bar(rate.wins, rate.games, _TRACK, ascii)
    return Text.assemble((won, look.GOOD), (cells(ascii)[1] * (_TRACK - len(won)), look.FAINT))
