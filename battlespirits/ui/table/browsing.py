"""Looking cards up in mid-game."""

from battlespirits.text import replay as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui.board import Scene, Tray
from battlespirits.ui.cardview.seen import Seen, SeenCards, in_sight, in_trashes, place_of
from battlespirits.ui.table.table import Table


def open_cards(table: Table, scene: Scene) -> None:
    """Every card in sight, starting on the one that the board explains."""
    asked, wanted = table.prompt.player if table.prompt else table.near, scene.explained()
    cards = list(in_sight(scene))
    if isinstance(scene.over, Tray) and scene.over.owner is None:
        cards[:0] = [Seen(asked, scene.over.pile, number) for number in scene.over.cards]
    cards += [Seen(n, "field", number) for n in scene.seats if (number := scene.areas(n)["resolving"])]
    if isinstance(wanted, str) and all(card.number != wanted for card in cards):
        cards += [card for card in in_trashes(scene) if card.number == wanted][:1]
    _open(table, say.CARDS, scene, cards, place_of(wanted, cards))


def open_trashes(table: Table, scene: Scene) -> None:
    _open(table, say.TRASHES, scene, list(in_trashes(scene)), 0)


def _open(table: Table, title: Phrase, scene: Scene, cards: list[Seen], cursor: int) -> None:
    if cards:
        table.shell.open(SeenCards(title(scene.lang), scene, cards, cursor))
    else:
        table.tell(say.NOTHING_HERE(scene.lang))
