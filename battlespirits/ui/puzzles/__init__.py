"""Puzzles as the player meets them: the list, the table, the solution on the board, and the line mode."""

from battlespirits.ui.puzzles.listing import PuzzleList
from battlespirits.ui.puzzles.table import PuzzleTable

__all__ = ["PuzzleList", "PuzzleTable"]
