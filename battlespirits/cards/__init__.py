"""What a card, a deck and a position are, and the cards that ship with the program."""
