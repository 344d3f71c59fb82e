"""A winning line as a player is shown it: move by move, in words, with the board after each."""

from collections.abc import Iterable
from typing import NamedTuple

from battlespirits.coach.naming import named
from battlespirits.coach.puzzles.book import Puzzle
from battlespirits.engine.actions import NO_CORES, PASS, TAKE, Action, Cores, Play
from battlespirits.engine.cores import combined
from battlespirits.engine.events import Event
from battlespirits.game import View
from battlespirits.text import table as say
from battlespirits.text.puzzles import FULL_STOP
from battlespirits.text.words import Words

_STOPS = ".。"


class Step(NamedTuple):
    player: int
    move: Action
    before: View
    after: View
    events: list[Event]


def steps(puzzle: Puzzle, line: Iterable[Action | str]) -> list[Step]:
    """A pass that could be nothing else is no step: what follows it belongs to the one before."""
    game, found = puzzle.game(), list[Step]()
    for given in line:
        decision, before, move = game.decision, game.view("all"), game.exact(given)
        assert decision is not None
        events = game.apply(move)
        if decision.options == [PASS]:
            found[-1] = found[-1]._replace(after=game.view("all"), events=found[-1].events + events)
        else:
            found.append(Step(decision.player, move, before, game.view("all"), events))
    return found


def told(move: Action, view: View, words: Words) -> str:
    """The move with all that it takes to make it exactly: a win may hang on where a core comes from."""
    lang, preview, what = words.lang, view.preview(move), named(move, view, words).rstrip(_STOPS)
    result = "" if move == TAKE else words.preview(preview)  # that one speaks to the defender as "you"
    parts = [say.SUMMARY(lang, what=what, result=result) if result else what]
    if isinstance(move, Play) and (taken := combined(move.pay or NO_CORES, move.place or NO_CORES).field):
        parts.append(say.FROM_FIELD(lang, cores=words.cores(Cores(field=taken))))
    parts.append(words.losses(preview.losses))
    return FULL_STOP(lang).join(part.rstrip(_STOPS) for part in parts if part)
