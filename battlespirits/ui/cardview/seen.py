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


def place_of(wanted: InPlay | str | None, cards: list[Seen]) -> int:
    """Where that card is listed, or else 0. A card's number means a copy off the field, if there is one."""
    places = [place for place, card in enumerate(cards) if wanted and wanted in (card.in_play, card.number)]
    return min(places, key=lambda place: cards[place].in_play is not None, default=0)


class SeenCards(CardReader):
    def __init__(self, title: str, scene: Scene, cards: list[Seen], cursor: int = 0) -> None:
        super().__init__(len(cards), cursor)
        self._title, self._words, self._cards = title, scene.words, cards

    def title(self) -> str:
        return self._title

    def opened(self) -> None:
        cards = self._cards
        self._picker.headings = {
            index: self._area(card)
            for index, card in enumerate(cards)
            if index == 0 or cards[index - 1][:2] != card[:2]
        }

    def _area(self, card: Seen) -> str:
        return say.AREAS[card.area](self.lang, name=look.cut(self._words.player(card.player), 22))

    def row(self, index: int, width: int) -> Text:
        faces = self._words.faces
        among = (faces[card.number].title(self.lang) for card in self._cards)
        return card_row(faces[self._cards[index].number], self.lang, width, kind=False, among=among)

    def aside(self) -> str:
        return self._area(self._cards[self._picker.cursor])

    def detail(self, index: int, width: int) -> list[Text]:
        card, faces = self._cards[index], self._words.faces
        return card_detail(
            faces[card.number], self.lang, width, self.shell.settings.ascii, card.in_play, faces
        )
