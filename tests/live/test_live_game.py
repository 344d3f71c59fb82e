import random
from contextlib import closing

import pytest

import battlespirits.game
from battlespirits import IllegalAction
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import PASS
from battlespirits.home import home
from battlespirits.live.game import LiveGame
from battlespirits.live.verify import verify
from battlespirits.records import read_record
from tests.records.games import dealt, entries, pick, placed, play

ATTACKER = {"field": [{"card": "ST01-004", "cores": 1}]}
LOOKS = {"drew", "viewed", "revealed", "discarded", "shuffled"}
FLASH_MAGIC = "ST01-015"


def after(setup, *moves, **options):
    live = LiveGame.start(setup, **({"save": False} | options))
    for move in moves:
        live.play(move)
    return live


def test_one_seed_is_one_game_and_the_two_bots_differ():
    setups = [dealt(seed, whos=("random", "random")) for seed in (1, 1, 2)]
    first, again, other = (play(LiveGame(setup)).events for setup in setups)
    assert first == again != other
    assert len({setup.bot_seed(player) for setup in setups for player in (1, 2)}) == 4


def test_an_unsaved_game_makes_no_file_and_builds_no_board(monkeypatch):
    monkeypatch.delattr(battlespirits.game, "board")
    live = play(after(dealt(whos=("random", "random"))))
    assert live.result
    assert (live.path, list(home().iterdir())) == (None, [])


def test_a_bot_thinks_on_a_snapshot():
    live = play(after(dealt(whos=("random", "random"))), 12)
    job, move = live.think(), live.think()()
    play(live, 10)
    assert job() == move


def test_the_log_has_each_move_with_exact_cores_and_no_refused_one():
    with closing(after(placed({"hand": ["ST01-004"]}), save=True)) as live:
        before = live.path.read_bytes()
        with pytest.raises(IllegalAction):
            live.play("play ST01-001")
        assert (live.path.read_bytes(), live.can_undo) == (before, False)
        exact = live.view(1).preview("play st01-004").action
        live.play("play st01-004")
    assert entries(live.path)[-1]["move"] == str(exact) != "play ST01-004"


@pytest.mark.parametrize("player", [1, 2])
def test_either_player_concedes_at_any_decision(player):
    with closing(after(placed(), "end", save=True)) as live:
        live.play("concede") if player == 1 else live.concede(2)
        assert (live.result, live.prompt, live.can_undo) == ((3 - player, "concession"), None, False)
        with pytest.raises(IllegalAction):
            live.concede(1)
    record = read_record(live.path)
    assert (record.result, record.steps[-1].player, verify(record)) == (live.result, player, None)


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
    live = after(placed(ATTACKER, {"hand": hand}, (opponent, "human")), "end", "attack p1:ST01-004")
    assert (live.prompt.player, live.prompt.kind, live.forced()) == (2, "flash", forced)


def test_undo_goes_back_one_decision_at_a_time_and_is_logged():
    with closing(after(placed({"hand": ["ST01-004", "ST05-014"]}), save=True)) as live:
        before = []
        for move in ("play ST01-004", "set ST05-014", "end"):
            before.append((live.whole_board(), list(live.events)))
            live.play(move)
        for expected in reversed(before):
            assert live.can_undo
            live.undo()
            assert (live.whole_board(), live.events) == expected
            assert read_record(live.path).board(-1) == expected[0]
        assert not live.can_undo
        live.undo()
        live.play("set ST05-014")
    assert [line["type"] for line in entries(live.path)[2:]] == ["move"] * 3 + ["undo"] * 3 + ["move"]
    assert [step.move for step in read_record(live.path).steps] == ["", "set ST05-014"]


def test_undo_stops_once_the_opponent_is_asked_even_for_a_forced_pass():
    live = after(placed(ATTACKER), "end", "attack p1:ST01-004")
    assert (live.forced(), live.can_undo) == (PASS, False)
    live.play(PASS)
    assert (live.prompt.player, live.can_undo) == (1, False)


@pytest.mark.parametrize("whos", [("human", "human"), ("human", "random")])
@pytest.mark.parametrize("decks", [("ST01", "ST04"), ("ST02", "ST05"), ("ST06", "ST03")])
def test_undo_never_takes_back_a_look_at_a_deck_or_a_question_to_the_opponent(decks, whos):
    rng, undone = random.Random(1), 0
    with closing(LiveGame.start(dealt(2, decks, whos), durable=False)) as live:
        history = []  # the prompt and the whole board before each move that stands
        while not live.result:
            if live.can_undo and rng.random() < 0.3:
                asked, events = live.prompt.player, list(live.events)
                live.undo()
                undone += 1
                assert (live.prompt.player, live.forced(), live.bot_to_move) == (asked, None, False)
                assert not LOOKS & {event.kind for event in events[len(live.events) :]}
                taken_back = history[live.view(1).moves :]
                assert {prompt.player for prompt, _ in taken_back} == {asked}
                assert taken_back[0] == (live.prompt, live.whole_board())
                del history[-len(taken_back) :]
            else:
                history.append((live.prompt, live.whole_board()))
                live.play(pick(live, rng))
    record = read_record(live.path)
    assert undone
    assert [step.board for step in record.steps[:-1]] == [board for _, board in history]
    assert verify(record) is None


@pytest.mark.parametrize(("card", "secret"), [("Clioneste", False), ("Mechatrice", True)])
def test_a_choice_among_hidden_cards_is_secret_unless_it_shows_them(card, secret, tmp_path):
    alice = {"hand": ["Mechatrice", "Leafwolf"], "field": [{"card": "Clioneste", "cores": 1}]}
    path = tmp_path / "game.jsonl"
    with closing(LiveGame.start(placed(alice), path)) as live:
        for move in ["play Mechatrice"] if secret else ["end", "attack Clioneste"]:
            live.play(move)
        assert live.prompt.hidden and live.prompt.card == catalogue().find(card).id
        live.play("choose ST01-004")
    assert read_record(path).steps[-1].move_seen_by(2) == (None if secret else "choose ST01-004")
