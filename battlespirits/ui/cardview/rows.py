"""A card in one line, and the colours of a deck."""

from collections import Counter
from collections.abc import Callable, Iterable

from rich.cells import cell_len
from rich.text import Text

from battlespirits.cards.deck import Deck
from battlespirits.text.faces import Face, faces
from battlespirits.text.phrase import Lang
from battlespirits.text.terms import CARD_TYPES
from battlespirits.ui import look
from battlespirits.ui.widgets.lines import fit


def card_row(
    face: Face, lang: Lang, width: int, *, number: bool = False, kind: bool = True, among: Iterable[str] = ()
) -> Text:
    """Its colour and cost on a chip, then its name, cut so as to differ from the names `among`."""
    chip = look.chip(face.colors[0], f" {look.letter(face.colors[0], lang)}{face.cost:<2}")
    notes = [face.id] * number + [fit(CARD_TYPES[face.type](lang), 6 if lang == "en" else 4).plain] * kind
    note = "".join(f" {part}" for part in notes)
    room = width - chip.cell_len - 1 - cell_len(note)
    return Text.assemble(
        chip, " ", fit(look.cut_left(face.title(lang), room, among=among), room), (note, look.FAINT)
    )


def colors_of(deck: Deck) -> list[str]:
    """The commonest first."""
    return [color for color, _ in tally(deck, lambda face: face.colors).most_common()]


def tally(deck: Deck, keys: Callable[[Face], Iterable[str]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for number, count in deck.cards.items():
        counts.update(dict.fromkeys(keys(faces()[number]), count))
    return counts
