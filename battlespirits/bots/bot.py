"""What every bot is: a pure function of its seed and a view."""

from dataclasses import dataclass

from battlespirits.engine.actions import Action
from battlespirits.engine.chance import mix
from battlespirits.game import View


@dataclass(frozen=True, slots=True)
class Bot:
    """It remembers nothing between decisions, so undo, resume and hints cannot change how it plays."""

    seed: int = 0

    def choose(self, view: View) -> Action:
        """A legal move with exact cores. Raises ValueError unless the view is that of the asked player."""
        if view.result is not None:
            raise ValueError("the game is over")
        decision = view.decision
        if decision is None or view.viewer != decision.player:
            raise ValueError("a bot needs the view of the player who is asked")
        # Only the main step has sensible moves that the options can leave out altogether.
        if len(decision.options) == 1 and decision.kind != "main":
            return decision.options[0]
        return self._decide(view, mix(self.seed, view.moves))

    def _decide(self, view: View, seed: int) -> Action:
        """`seed` is this decision's own."""
        raise NotImplementedError


class RandomBot(Bot):
    """Picks uniformly among the options."""

    def _decide(self, view: View, seed: int) -> Action:
        assert view.decision is not None
        options = view.decision.options
        return options[seed % len(options)]
