"""The guided first game: a scripted game on the real engine, with a coach at the real table."""

from battlespirits.ui.guide.coach import GuidedGame

__all__ = ["GuidedGame"]
