"""Testing a deck in games between bots: alone, or beside another list with the same draws."""
