"""The results of the saved games, as lines and as a page."""
