"""A card in one line, and what lists of decks share."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate

from rich.cells import cell_len
from rich.text import Text

from battlespirits.cards.deck import Deck, ReadyDeck
from battlespirits.text.faces import Face, faces
from battlespirits.text.menus import DECK_GROUPS
from battlespirits.text.phrase import Lang
from battlespirits.text.terms import CARD_TYPES
from battlespirits.ui import look
from battlespirits.ui.widgets.lines import Line, chain, fit


def card_row(
    face: Face,
    lang: Lang,
    width: int,
    *,
    number: bool = False,
    kind: bool = True,
    tag: Line = "",
    among: Iterable[str] = (),
) -> Text:
    """Its colours and cost on a chip, then its name, cut so as to differ from the names `among`."""
    chip = _chip(face.colors, face.cost, lang)
    notes = [f"{face.id:<9}"] * number + [CARD_TYPES[face.type](lang).ljust(6 if lang == "en" else 2)] * kind
    note = chain(" " if tag else "", tag, Text("".join(f" {part}" for part in notes), look.FAINT))
    room = width - chip.cell_len - 1 - note.cell_len
    return chain(chip, " ", fit(look.cut_left(face.title(lang), room, among=among), room), note)


@cache
def _chip(colors: tuple[str, ...], cost: int, lang: Lang) -> Text:
    """As wide for two colours as for one. A card of more has a star."""
    blank = " " * cell_len(look.letter("red", lang))
    if len(colors) > 2:
        return Text.assemble((f"{blank}{'*':>{len(blank)}}{cost:<2}", look.MUTED_CHIP))
    first = look.gem(colors[0], lang) if len(colors) == 2 else look.chip(colors[0], blank)
    return chain(first, look.gem(colors[-1], lang, f"{cost:<2}"))


@cache
def all_names(lang: Lang) -> tuple[str, ...]:
    """For a list that may hold any card."""
    return tuple(face.title(lang) for face in faces().values())


def colors_of(deck: Deck) -> list[str]:
    """The commonest first."""
    if isinstance(deck, ReadyDeck):  # a list of these need not load their cards
        return list(deck.colors)
    return [color for color, _ in tally(deck, lambda face: face.colors).most_common()]


def deck_headings(first: int, sizes: Sequence[int], lang: Lang) -> dict[int, str]:
    """For a list that has so many rows of starters, ready-made and saved decks, from row `first`."""
    starts = accumulate(sizes, initial=first)
    return {start: name(lang) for name, size, start in zip(DECK_GROUPS, sizes, starts, strict=False) if size}


def tally(deck: Deck, keys: Callable[[Face], Iterable[str]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for number, count in deck.cards.items():
        counts.update(dict.fromkeys(keys(faces()[number]), count))
    return counts
