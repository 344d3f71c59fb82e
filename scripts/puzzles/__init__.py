"""Finds puzzles in simulated games, and checks the book's: see docs/puzzles.md."""
