"""The way in: the first screen, setting up a game, saved games, settings and how to play."""
