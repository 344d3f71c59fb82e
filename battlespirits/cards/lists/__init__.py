"""Deck lists in files: `reading` tells the shape from the content, and `writing` makes them."""
