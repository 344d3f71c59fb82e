"""Going on with a recorded game: in its own log where that is safe, and otherwise in a new one."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from battlespirits.engine.board import is_idle, position
from battlespirits.errors import PositionError, WordedError
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Setup, Who
from battlespirits.live.verify import Difference, repeat, replayed, setup_of
from battlespirits.records import Moment, Record, read_record
from battlespirits.records.errors import Remark, refusal
from battlespirits.records.logfile import LogFile
from battlespirits.text import records as say
from battlespirits.text.phrase import Lang, Phrase

_BOARDS_TRIED = 500  # more than a long game has


class Obstacle(WordedError):
    """The game cannot go on as recorded. Say why with `word`, ask `offer`, and `accept` on a yes."""

    def __init__(
        self, cause: Difference | Remark, offer: Phrase, turn: int, way_on: Callable[[], LiveGame]
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self._offer, self._turn, self._way_on = offer, turn, way_on

    def word(self, lang: Lang) -> str:
        return self.cause.word(lang)

    def offer(self, lang: Lang) -> str:
        """A question to answer with yes or no."""
        return self._offer(lang, turn=self._turn)

    def accept(self) -> LiveGame:
        """The game as offered, in a new log. The old one stays as it is."""
        return self._way_on()


class Stranded(WordedError):
    """The moves now differ, and no recorded board can start a game."""

    def __init__(self, cause: Difference) -> None:
        super().__init__(cause)
        self.cause = cause

    def word(self, lang: Lang) -> str:
        return f"{self.cause.word(lang)}\n{say.NO_WAY_ON(lang)}"


def resume(path: str | os.PathLike[str]) -> LiveGame:
    """The game at the decision where it was left, with the same bots, saving to the same log.

    Raises Obstacle where there is another way on, and any other WordedError where there is none.
    """
    path = Path(path)
    with ExitStack() as on_failure:
        try:
            file = LogFile.reopen(path)  # before reading, or another game might add a move in between
            on_failure.callback(file.close)
        except OSError:
            file = None
        record = read_record(path)
        if record.finished:
            raise refusal(path, say.FINISHED)
        setup, last = setup_of(record), len(record.steps) - 1
        live = _reached(record, setup, last, record.fingerprint)
        in_new_log = partial(_in_new_log, setup, record.steps[1:], record.fingerprint, record.header.branch)
        if record.damage:
            raise Obstacle(record.damage, say.OFFER_PRECEDING, record.steps[-1].turn, in_new_log)
        notices = [Remark(say.CUT_OFF, {}, path, record.cut_line)] if record.cut_line else []
        if file is None or record.size is None:
            return in_new_log([*notices, Remark(say.IN_A_NEW_LOG, {}, path)])
        file.continue_at(record.size)
        file.notices += notices
        live.continue_log(file)
        on_failure.pop_all()
        return live


def play_on(record: Record, step: int, whos: tuple[Who, Who]) -> LiveGame:
    """The game after `record.steps[step]`, with its moves so far in a new log, and `whos` in its seats.

    It is a branch, in no match, so the recorded game can still be resumed. Raises as `resume` does.
    """
    step = range(len(record.steps))[step]
    if record.board(step)["result"]:
        raise refusal(None, say.OVER_HERE)
    setup = replace(setup_of(record, whos), match=None)
    _reached(record, setup, step, None)
    return _in_new_log(setup, record.steps[1 : step + 1], None, branch=True)


def _reached(record: Record, setup: Setup, last: int, continues: str | None) -> LiveGame:
    outcome = replayed(record, setup, last)
    if isinstance(outcome, LiveGame):
        return outcome
    idle = (step for step in reversed(record.steps[: last + 1]) if is_idle(step.board))
    for step in islice(idle, _BOARDS_TRIED):
        start = replace(setup, first=None, position=position(step.board))
        try:
            start.new_game()
        except PositionError:  # a fix has made this board impossible; an earlier one may do
            continue
        way_on = partial(_in_new_log, start, (), continues, record.header.branch or continues is None)
        raise Obstacle(outcome, say.OFFER_BOARD, step.turn, way_on)
    raise Stranded(outcome)


def _in_new_log(
    setup: Setup, moves: Sequence[Moment], continues: str | None, branch: bool, notices: Sequence[Remark] = ()
) -> LiveGame:
    live = LiveGame(setup)
    file = LogFile.create()
    file.notices += notices
    file.durable = False  # the old log has these moves, so one wait for the disk does for all
    live.begin_log(file, continues, branch=branch)
    for step in moves:
        repeat(live, step)
    file.durable = True
    file.flush()
    return live
