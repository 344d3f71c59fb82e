"""A strong move for a person, from their own view."""

from dataclasses import dataclass

from battlespirits.bots.hard import HardBot
from battlespirits.coach.reasons import Reason, reason_for
from battlespirits.engine.actions import Action
from battlespirits.game import View
from battlespirits.text.words import Words


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    why: Reason

    def reason(self, words: Words) -> str:
        """One short sentence."""
        return self.why.word(words)


def hint(view: View, seed: int = 0) -> Hint:
    """What `hard` would do. Raises ValueError unless the view is that of the asked player."""
    action = HardBot(seed).choose(view)
    return Hint(action, reason_for(view, action))
