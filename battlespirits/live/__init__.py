"""One game being played: its seats, forced passes, undo, its log, and going on from a log."""
