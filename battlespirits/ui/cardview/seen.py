"""The cards of one moment, to read in full."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from battlespirits.engine.board import SEATS
from battlespirits.engine.events import HIDDEN
from battlespirits.text import replay as say
from battlespirits.ui import look
from battlespirits.ui.board import Scene, card_detail
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.cardview.rows import card_row
from battlespirits.ui.widgets.card_reader import CardReader


class Seen(NamedTuple):
    player: int
    area: str
    number: str
    in_play: InPlay | None = None


def in_sight(scene: Scene) -> Iterator[Seen]:
    for player, seat in SEATS.items():
        areas = scene.areas(player)
        yield from (Seen(player, "field", card.face.id, card) for card in scene.fields[seat])
        held = [*(("hand", number) for number in areas["hand"]), ("burst", areas["burst"])]
        yield from (Seen(player, area, number) for area, number in held if number and number != HIDDEN)


def in_trashes(scene: Scene) -> Iterator[Seen]:
    """The latest first."""
    for player in SEATS:
        yield from (Seen(player, "trash", number) for number in reversed(scene.areas(player)["trash"]))


class SeenCards(CardReader):
    def __init__(self, title: str, scene: Scene, cards: list[Seen], cursor: int = 0) -> None:
        super().__init__(len(cards), cursor)
        self._title, self._words, self._cards = title, scene.words, cards

    def title(self) -> str:
        return self._title

    def row(self, index: int, width: int) -> Text:
        card = self._cards[index]
        # Said once, on the first card of each area.
        first = index == 0 or self._cards[index - 1][:2] != card[:2]
        owner = look.cut(self._words.player(card.player), width // 5)
        where = Text(say.AREAS[card.area](self.lang, name=owner) if first else "", look.ACCENT)
        row = card_row(self._words.faces[card.number], self.lang, width - where.cell_len - 1, kind=False)
        return Text.assemble(row, " ", where)

    def aside(self) -> str:
        card = self._cards[self._picker.cursor]
        return say.AREAS[card.area](self.lang, name=self._words.player(card.player))

    def detail(self, index: int, width: int) -> list[Text]:
        card, faces = self._cards[index], self._words.faces
        return card_detail(
            faces[card.number], self.lang, width, self.shell.settings.ascii, card.in_play, faces
        )
