"""Swift: summoned from the hand as a flash action, with cost and cores from the reserve alone (10)."""

from battlespirits.cards.model import Card
from battlespirits.engine.derived.traits import has_keyword
from battlespirits.engine.state import State, in_hand

_GAINED = "gain keyword swift"


def is_swift(state: State, player: int, card: Card) -> bool:
    """Whether the card has Swift in this player's hand."""
    if card.type != "spirit" or not ("swift" in card.keywords or _GAINED in state.keys or card.off_field):
        return False
    return has_keyword(state, in_hand(player, card), "swift")
