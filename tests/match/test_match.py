import random
from contextlib import closing

import pytest

import battlespirits.game
from battlespirits import IllegalAction
from battlespirits.engine.actions import PASS
from battlespirits.home import home
from battlespirits.match.match import Match
from battlespirits.match.verify import verify
from battlespirits.records import read_record
from tests.records.games import dealt, entries, pick, placed, play

ATTACKER = {"field": [{"card": "ST01-004", "cores": 1}]}
LOOKS = {"drew", "viewed", "revealed", "discarded", "shuffled"}
FLASH_MAGIC = "ST01-015"


def after(setup, *moves, **options):
    match = Match.start(setup, **({"save": False} | options))
    for move in moves:
        match.play(move)
    return match


def test_one_seed_is_one_game_and_the_two_bots_differ():
    setups = [dealt(seed, whos=("random", "random")) for seed in (1, 1, 2)]
    first, again, other = (play(Match(setup)).events for setup in setups)
    assert first == again != other
    assert len({setup.bot_seed(player) for setup in setups for player in (1, 2)}) == 4


def test_an_unsaved_game_makes_no_file_and_builds_no_board(monkeypatch):
    monkeypatch.delattr(battlespirits.game, "board")
    match = play(after(dealt(whos=("random", "random"))))
    assert match.result
    assert (match.path, list(home().iterdir())) == (None, [])


def test_a_bot_thinks_on_a_snapshot():
    match = play(after(dealt(whos=("random", "random"))), 12)
    job, move = match.think(), match.think()()
    play(match, 10)
    assert job() == move


def test_the_log_has_each_move_with_exact_cores_and_no_refused_one():
    with closing(after(placed({"hand": ["ST01-004"]}), save=True)) as match:
        before = match.path.read_bytes()
        with pytest.raises(IllegalAction):
            match.play("play ST01-001")
        assert (match.path.read_bytes(), match.can_undo) == (before, False)
        exact = match.view(1).preview("play st01-004").action
        match.play("play st01-004")
    assert entries(match.path)[-1]["move"] == str(exact) != "play ST01-004"


@pytest.mark.parametrize("player", [1, 2])
def test_either_player_concedes_at_any_decision(player):
    with closing(after(placed(), "end", save=True)) as match:
        match.play("concede") if player == 1 else match.concede(2)
        assert (match.result, match.prompt, match.can_undo) == ((3 - player, "concession"), None, False)
        with pytest.raises(IllegalAction):
            match.concede(1)
    record = read_record(match.path)
    assert (record.result, record.steps[-1].player, verify(record)) == (match.result, player, None)


@pytest.mark.parametrize(
    ("opponent", "hand", "forced"),
    [
        ("human", [], PASS),
        ("human", ["ST01-004"], None),  # for all that Alice knows, it is magic
        ("human", [FLASH_MAGIC], None),
        ("random", ["ST01-004"], PASS),
        ("random", [FLASH_MAGIC], None),
    ],
)
def test_a_pass_is_forced_only_where_that_betrays_nothing(opponent, hand, forced):
    match = after(placed(ATTACKER, {"hand": hand}, (opponent, "human")), "end", "attack p1:ST01-004")
    assert (match.prompt.player, match.prompt.kind, match.forced()) == (2, "flash", forced)


def test_undo_goes_back_one_decision_at_a_time_and_is_logged():
    with closing(after(placed({"hand": ["ST01-004", "ST05-014"]}), save=True)) as match:
        before = []
        for move in ("play ST01-004", "set ST05-014", "end"):
            before.append((match.whole_board(), list(match.events)))
            match.play(move)
        for expected in reversed(before):
            assert match.can_undo
            match.undo()
            assert (match.whole_board(), match.events) == expected
            assert read_record(match.path).board(-1) == expected[0]
        assert not match.can_undo
        match.undo()
        match.play("set ST05-014")
    assert [line["type"] for line in entries(match.path)[2:]] == ["move"] * 3 + ["undo"] * 3 + ["move"]
    assert [step.move for step in read_record(match.path).steps] == ["", "set ST05-014"]


def test_undo_stops_once_the_opponent_is_asked_even_for_a_forced_pass():
    match = after(placed(ATTACKER), "end", "attack p1:ST01-004")
    assert (match.forced(), match.can_undo) == (PASS, False)
    match.play(PASS)
    assert (match.prompt.player, match.can_undo) == (1, False)


@pytest.mark.parametrize("whos", [("human", "human"), ("human", "random")])
@pytest.mark.parametrize("decks", [("ST01", "ST04"), ("ST02", "ST05"), ("ST06", "ST03")])
def test_undo_never_takes_back_a_look_at_a_deck_or_a_question_to_the_opponent(decks, whos):
    rng, undone = random.Random(1), 0
    with closing(Match.start(dealt(2, decks, whos), durable=False)) as match:
        history = []  # the prompt and the whole board before each move that stands
        while not match.result:
            if match.can_undo and rng.random() < 0.3:
                asked, events = match.prompt.player, list(match.events)
                match.undo()
                undone += 1
                assert (match.prompt.player, match.forced(), match.bot_to_move) == (asked, None, False)
                assert not LOOKS & {event.kind for event in events[len(match.events) :]}
                taken_back = history[match.view(1).moves :]
                assert {prompt.player for prompt, _ in taken_back} == {asked}
                assert taken_back[0] == (match.prompt, match.whole_board())
                del history[-len(taken_back) :]
            else:
                history.append((match.prompt, match.whole_board()))
                match.play(pick(match, rng))
    record = read_record(match.path)
    assert undone
    assert [step.board for step in record.steps[:-1]] == [board for _, board in history]
    assert verify(record) is None
