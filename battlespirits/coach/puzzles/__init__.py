"""Puzzles: win this turn, with both hands and bursts open, against the best defence."""
