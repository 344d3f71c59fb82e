"""A strong move for a person, from their own view."""

from dataclasses import dataclass

from battlespirits.bots.hard import weigh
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
    if view.decision is None or view.viewer != view.decision.player:
        raise ValueError("a hint needs the view of the player who is asked")
    (best, *others), close, forced = weigh(view, seed)
    return Hint(best.move, reason_for(view, best, next(iter(others), None), close=close, forced=forced))
