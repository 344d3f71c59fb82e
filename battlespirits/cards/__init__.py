"""What a card and a deck list are, and how they are read from files."""
