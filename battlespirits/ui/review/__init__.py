"""A game's review: on the replay viewer's board, or as text."""

from battlespirits.ui.review.screen import ReviewScreen

__all__ = ["ReviewScreen"]
