"""Cards and decks: the card browser, a deck with its bars, and the deck builder."""
