"""What makes a player better: hints, the review of a game, and puzzles."""
