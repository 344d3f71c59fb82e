"""The deck that a command is to play with."""

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.cards.deck import Deck
from battlespirits.cli.context import Context
from battlespirits.decklists.shelf import is_saved, playable_list
from battlespirits.decklists.shipped import color_starters
from battlespirits.engine.state import RuleSet
from battlespirits.text.problems import word_notices


def playable_deck(name: str, rules: RuleSet, context: Context) -> Deck:
    """Raises Problems, and says how a list was read where that was in doubt."""
    found = playable_list(name, tournament=rules == "tournament")
    context.tell(word_notices(found, context.lang))
    return found.deck


def playable_decks(name: str, rules: RuleSet, context: Context) -> tuple[Deck, ...]:
    """The same, or the decks that `all` or `ready` stands for."""
    if fold(name) == "all":
        return tuple(color_starters())
    if fold(name) == "ready" and catalogue().ready and not is_saved(name):
        return tuple(catalogue().ready.values())
    return (playable_deck(name, rules, context),)
