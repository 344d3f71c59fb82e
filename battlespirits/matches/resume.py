"""Going on from any log: with its game, or with its match wherever that has got to."""

import glob
from pathlib import Path

from battlespirits.live.game import LiveGame
from battlespirits.live.resume import resume
from battlespirits.live.verify import setup_of
from battlespirits.matches.match import Match, common_stem
from battlespirits.records import Record, Summary, read_record, saved_games
from battlespirits.records.errors import refusal
from battlespirits.records.saved import summary_of
from battlespirits.text import matches as say


def go_on(path: Path) -> LiveGame | Match:
    """The game that waits, or the match between two games. Raises as `live.resume.resume` does."""
    named = summary_of(path) if path.is_file() else None  # a pipe can be read only once
    if named is None or named.header.match is None or not named.finished:
        return resume(path)
    latest = _latest(named)
    if not latest.finished:
        return resume(latest.path)
    record = read_record(latest.path)
    if record.result is None:  # it is damaged before its end
        return resume(latest.path)
    if not latest.leaves_match_open:
        raise refusal(latest.path, say.FINISHED)
    events = (event for step in record.steps for event in step.events)
    return Match(setup_of(record), record.result, events, latest.path)


def match_goes_on(record: Record) -> bool:
    """Whether this game is of a match that, for all its logs tell, is not yet decided."""
    match = record.header.match
    if match is None or match.after(record.result).winner:
        return False
    named = summary_of(record.path) if record.path.is_file() else None
    if named is None or named.header.match is None:
        return True
    latest = _latest(named)
    return latest.leaves_match_open or not latest.finished


def _latest(named: Summary) -> Summary:
    """The log in which the match of this one has got furthest."""
    path, match = named.path, named.header.match
    assert match is not None
    beside = path.parent.glob(f"{glob.escape(common_stem(path))}-game*{glob.escape(path.suffix)}")
    # A game that went on in a new log did so among the saved games, which therefore come first.
    games = [named, *saved_games(), *filter(None, map(summary_of, filter(Path.is_file, beside)))]
    progress = [
        ((standing.game, game.finished, not game.taken_over), game)
        for game in games
        if (standing := game.header.match) and standing.id == match.id
    ]
    return max(progress, key=lambda each: each[0])[1]
