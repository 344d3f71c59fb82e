"""The deck that a command is to play with."""

from battlespirits.cards.deck import Deck
from battlespirits.cli.context import Context
from battlespirits.decklists.shelf import playable_list
from battlespirits.engine.state import RuleSet
from battlespirits.text.problems import word_notices


def playable_deck(name: str, rules: RuleSet, context: Context) -> Deck:
    """Raises Problems, and says how a list was read where that was in doubt."""
    found = playable_list(name, tournament=rules == "tournament")
    context.tell(word_notices(found, context.lang))
    return found.deck
