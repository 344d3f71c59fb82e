"""Game logs: writing them, and reading them without the rules or the cards. See docs/logs.md."""

from battlespirits.records.errors import LogError
from battlespirits.records.reader import read_record
from battlespirits.records.record import Moment, Record
from battlespirits.records.saved import Summary, saved_games

__all__ = ["LogError", "Moment", "Record", "Summary", "read_record", "saved_games"]
