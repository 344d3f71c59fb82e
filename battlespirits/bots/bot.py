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
        prompt = view.prompt
        if prompt is None:
            raise ValueError("the game is over")
        if view.viewer != prompt.player:
            raise ValueError(f"a bot needs the view of player {prompt.player}, who is asked")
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
