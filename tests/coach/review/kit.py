"""Games to review, and a judge that answers at once and as it is told."""

from contextlib import closing

import pytest

from battlespirits.bots.playout import Line
from battlespirits.bots.search import Finding
from battlespirits.coach.judging import Verdict
from battlespirits.coach.reasons import Reason
from battlespirits.coach.review import Review, work
from battlespirits.live.game import LiveGame
from battlespirits.records import read_record
from tests.records.games import dealt, logged, placed

REASON = Reason(chances=(61,))


def scripted(path, setup, *moves):
    """A move may also be `undo`, or a player's number for their concession."""
    with closing(LiveGame.start(setup, path, durable=False)) as live:
        for move in moves:
            live.undo() if move == "undo" else live.concede(move) if move in (1, 2) else live.play(move)
        return read_record(live.path)


def one_attack_from_winning(whos=("human", "human"), **bob):
    """And from losing: Bob's two spirits are exhausted only until his turn."""
    spirit = {"card": "ST01-004", "cores": 1}
    alice = {"life": 1, "reserve": 1, "field": [spirit]}
    return placed(alice, {"life": 1, "reserve": 1, "field": [spirit | {"exhausted": True}] * 2} | bob, whos)


def missed_win(path=None, whos=("human", "human")):
    """Alice ends her turn, in move 2, though Bob has one life and no blocker. Then she concedes."""
    return scripted(path, one_attack_from_winning(whos), "end", "end", 1)


def random_game(path, moves=10_000, **setup):
    return read_record(logged(path, moves, dealt(4, **setup)).path)


def decisions(record, player=None):
    return Review.begun(record, player).decisions


def by_lives_and_cards(view, seed):
    board = view.board()
    one, two = (70 * board[seat]["life"] + 10 * len(board[seat]["hand"]) for seat in ("p1", "p2"))
    return 1000 * (view.result.winner == 1) if view.result else min(999, max(1, 500 + one - two))


def expecting(monkeypatch, chance):
    """Make luck the step from this chance of the view before a move."""

    def luck_of(before, move, after, seed):
        return work.chance_to_win(after, seed) - chance(before)

    monkeypatch.setattr(work, "luck_of", luck_of)


class Judge:
    def __init__(self):
        self.losses = {}  # by the move's number
        self.forced = set()
        self.better = {}  # where it matters which
        self.asked = []

    def __call__(self, view, played, seed):
        n = view.moves + 1
        self.asked.append(n)
        assert view.viewer == view.decision.player
        if n not in self.losses:
            return None
        others = (option for option in view.decision.options if option != played)
        better = view.preview(self.better[n]).action if n in self.better else next(others, played)
        found = Finding(better, Line(better), 900), Finding(played, Line(played), 900 - self.losses[n])
        return Verdict(*found, self.losses[n], n in self.forced)


@pytest.fixture
def judge(monkeypatch, tmp_path_factory):
    """With it a review takes no time, uses one process, and is kept in a cache of its own."""
    judge = Judge()
    monkeypatch.setenv("BATTLESPIRITS_CACHE", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setattr("battlespirits.live.workers._MOST_WORKERS", 1)
    monkeypatch.setattr(work, "judge", judge)
    monkeypatch.setattr(work, "chance_to_win", by_lives_and_cards)
    expecting(monkeypatch, lambda view: by_lives_and_cards(view, 0))
    monkeypatch.setattr(work, "reason_for", lambda *_, **__: REASON)
    return judge
