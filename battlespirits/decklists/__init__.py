"""Deck lists: reading any shape, writing them, their legality, and the saved decks. See docs/decks.md."""
