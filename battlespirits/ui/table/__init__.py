"""The full-screen game."""

from battlespirits.ui.table.coach import Coach, Moment, Offer
from battlespirits.ui.table.screen import TableScreen

__all__ = ["Coach", "Moment", "Offer", "TableScreen"]
