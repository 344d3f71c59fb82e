"""Can a player win this turn? An exact search on the engine itself: see docs/solver.md."""

from battlespirits.bots.solver.forced import forced_win, keeps_win
from battlespirits.bots.solver.proof import WORK, Proof, best_defence, is_won, solve

__all__ = ["WORK", "Proof", "best_defence", "forced_win", "is_won", "keeps_win", "solve"]
