import gc
import multiprocessing
import os
import signal
from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from battlespirits import Deck, DeckError, load_deck
from battlespirits.live.simulation import Outcome, Rate, Series, play_game, simulate
from battlespirits.live.workers import WorkerLost, in_parallel, uninterrupted
from battlespirits.records.errors import LogError
from battlespirits.records.reader import read_record

RED, GREEN, BLUE = map(load_deck, ("red", "green", "blue"))
SERIES = Series(("random", "random"), (RED, GREEN), (RED, GREEN, BLUE), games=2, seed=3)


def test_the_tally_counts_each_game_once_in_its_pairing():
    tally, outcomes = simulate(SERIES), [play_game(SERIES, number) for number in range(12)]
    assert [[score.games for score in row] for row in tally.table] == [[2, 2, 2], [2, 2, 2]]
    assert [score.p1_wins for row in tally.table for score in row] == [
        (outcomes[n].winner == 1) + (outcomes[n + 6].winner == 1) for n in range(6)
    ]
    assert tally.first_player == (sum(outcome.winner == outcome.first for outcome in outcomes), 12)
    assert tally.mean_turns == sum(outcome.turns for outcome in outcomes) / 12
    assert tally.endings == Counter(outcome.reason for outcome in outcomes)
    assert not tally.interrupted


def test_a_draw_is_nobodys_win():
    tally = simulate(replace(SERIES, games=0))
    tally.add(SERIES, Outcome(0, 1, None, "life", 9, False))
    assert (tally.score.draws, tally.score.rate(1), tally.first_player) == (1, (0, 1), (0, 1))


def test_the_first_move_alternates_and_every_game_has_its_own_seed():
    setups = [SERIES.setup(number) for number in range(12)]
    assert all({setups[n].first, setups[n + 6].first} == {1, 2} for n in range(6))
    assert Counter(setup.first for setup in setups[:6]) == {1: 3, 2: 3}
    assert len({setup.seed for setup in setups} | {replace(SERIES, seed=4).setup(0).seed}) == 13
    assert [seat.deck for seat in setups[5].seats] == [GREEN, BLUE]


def test_the_result_is_the_same_for_any_number_of_processes():
    series = replace(SERIES, bots=("easy", "random"))
    assert simulate(series, jobs=2) == simulate(series, jobs=1)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    ("rate", "interval"), [((0, 10), (0, 0.2775)), ((81, 263), (0.2553, 0.3662)), ((20, 20), (0.8389, 1))]
)
def test_wilson_intervals(rate, interval):
    assert Rate(*rate).interval == pytest.approx(interval, abs=1e-4)


def test_progress_is_told_each_game_and_can_stop():
    told = []
    tally = simulate(SERIES, progress=lambda tally: told.append(tally.games) or tally.games < 3)
    assert (told, tally.games, tally.interrupted) == ([1, 2, 3], 3, True)


def test_ctrl_c_keeps_what_is_finished_however_many_games_were_asked_for():
    def interrupt(tally):
        if tally.games == 4:
            raise KeyboardInterrupt

    tally = simulate(replace(SERIES, games=10**15), jobs=2, progress=interrupt)
    assert (tally.games, tally.score.games, tally.interrupted) == (4, 4, True)
    assert not multiprocessing.active_children()


def test_ctrl_c_waits_for_the_end_of_an_uninterrupted_block():
    done = []
    with pytest.raises(KeyboardInterrupt), uninterrupted():
        signal.raise_signal(signal.SIGINT)
        done.append(True)
    assert done


def test_nothing_of_a_finished_game_is_kept():
    def count(tally):
        if tally.games in (2, 12):
            gc.collect()
            kept.append(
                sum(
                    type(item).__name__ in ("LiveGame", "Game", "State", "Outcome")
                    for item in gc.get_objects()
                )
            )

    kept = []
    simulate(SERIES, progress=count)
    assert kept[0] == kept[1]


def test_logs_hold_the_same_games_and_are_never_overwritten(tmp_path):
    series = replace(SERIES, decks1=(RED,), decks2=(BLUE,), log_dir=tmp_path)
    assert simulate(series) == simulate(replace(series, log_dir=None))
    assert [read_record(path).finished for path in sorted(tmp_path.iterdir())] == [True, True]
    with pytest.raises(LogError, match="game-3-"):
        simulate(series, jobs=2)


def test_an_illegal_deck_is_refused_before_any_game():
    with pytest.raises(DeckError, match="50"):
        simulate(replace(SERIES, decks2=(RED, Deck("Tiny", {"ST01-004": 4}))), jobs=2, progress=pytest.fail)


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(WorkerLost, match="--jobs"):
        list(in_parallel(os._exit, 4, 2))


@pytest.mark.parametrize("jobs", [1, 2])
def test_jobs_that_are_no_longer_wanted_are_not_waited_for(jobs):
    for_ever, answers = partial(sum, range(10**15)), iter([True] * (jobs - 1) * 3)
    assert list(in_parallel(for_ever, 4, jobs, lambda: next(answers, False))) == []
    assert multiprocessing.active_children() == []
