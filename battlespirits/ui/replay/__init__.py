"""Watching a saved game on the table's own board. It reads only the record, never the rules."""

from battlespirits.ui.replay.viewer import ReplayViewer

__all__ = ["ReplayViewer"]
