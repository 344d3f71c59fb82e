"""The full-screen game."""

from battlespirits.ui.table.coach import Coach, Moment
from battlespirits.ui.table.screen import TableScreen

__all__ = ["Coach", "Moment", "TableScreen"]
