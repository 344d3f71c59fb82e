"""Testing a deck: the pages, and the lines that they share with the commands."""
