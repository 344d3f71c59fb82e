# ruff: noqa: F811 (a fixture is imported, and then named as an argument)
import random
import re

import pytest

from battlespirits.coach.review import kept_review, work
from battlespirits.live.workers import WorkerLost
from battlespirits.records import read_record
from battlespirits.ui.clicks import key_at
from battlespirits.ui.menus.saved import SavedGames
from battlespirits.ui.replay import ReplayViewer
from battlespirits.ui.review import ReviewScreen
from battlespirits.ui.table import TableScreen
from tests.coach.review.kit import (
    REASON,
    decisions,
    expecting,
    judge,  # noqa: F401
    missed_win,
    one_attack_from_winning,
    random_game,
    scripted,
)
from tests.records.games import entries, placed, write
from tests.ui.driver import KEYS, Driver
from tests.ui.table.seat import at_position, side

SIZES = [(80, 24), (106, 35), (160, 50)]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return random_game(tmp_path_factory.mktemp("logs") / "game.jsonl")


@pytest.fixture
def flawed(game, judge):
    """Alice loses 40, 30, 20 and 10 points in four turns, and Bob 50 in one."""
    alices = list({game.steps[n - 1].turn: n for n in decisions(game, 1)}.values())[:4]
    judge.losses = dict(zip(alices, (100, 400, 200, 300), strict=True)) | {decisions(game, 2)[3]: 500}
    return game


def cost(text):
    return int(re.search(r"cost (\d+) points", text)[1])


def graph_of(driver):
    """Its four rows in the smallest window, without their labels."""
    return [line.plain[14:79] for line in driver.frame[-6:-2]]


def test_the_graph_comes_first_and_mistakes_arrive_with_progress(flawed, judge):
    driver = Driver(ReviewScreen(flawed), stepwise=True)
    total = len(decisions(flawed))
    driver.step()
    assert re.search("[▁-█]{10}", driver.text)
    assert (judge.asked, f"judging 0/{total}" in driver.text) == ([], True)
    assert "No mistake has been found yet" in driver.press("]")
    while "? turn" not in driver.text:
        driver.step()
    assert f"judging {len(judge.asked)}/{total}" in driver.press("]")
    driver.settle()
    assert "judging" not in driver.text


def test_leaving_stops_the_work_and_the_next_opening_goes_on(game, judge):
    driver = Driver(SavedGames(resuming=False), stepwise=True)
    driver.shell.open(ReviewScreen(game))
    while len(judge.asked) < 3:
        driver.step()
    driver.press("escape")
    driver.settle()
    assert len(judge.asked) == kept_review(game).progress[0] == 3
    Driver(ReviewScreen(game))
    assert sorted(judge.asked) == decisions(game)
    assert not Driver(ReviewScreen(game), stepwise=True).pending


def test_the_keys_go_through_each_players_worst_three_or_all(flawed):
    driver = Driver(ReviewScreen(flawed))
    assert "1 more" in driver.text
    assert [cost(driver.press("]")) for _ in range(5)] == [40, 30, 20, 50, 40]
    assert cost(driver.press("[")) == 50
    assert "as Bob" in driver.lines[0]
    assert cost(driver.press("*", "[")) == 10
    assert "Mistake 4/5" in driver.text
    assert cost(driver.press("*", "]", "right", "right", "]")) == 30


@pytest.mark.parametrize("size", SIZES)
def test_a_mistake_is_shown_in_full_on_the_board_before_it(judge, size):
    judge.losses, judge.forced = {2: 350}, {2}
    driver = Driver(ReviewScreen(record := missed_win()), size=size)
    text = driver.press("]")
    name = record.words("en").card("ST01-004")
    for part in ("Turn 5", "as Alice", "Missed win 1/1", "90% to 55%", "Played End the turn", "✓"):
        assert part in text
    assert f"Better Attack with {name}" in text
    assert REASON.word(record.words("en")) in driver.prose
    assert "as Bob" in driver.press("tab")


def test_a_long_reason_is_shown_whole_at_the_cost_of_the_graph(judge, monkeypatch):
    judge.losses = {2: 350}
    monkeypatch.setattr(type(REASON), "word", lambda *_: "so " * 85 + "there.")
    driver = Driver(ReviewScreen(missed_win()))
    assert "there." in driver.press("]")
    assert "Alice's hand" in driver.text


def test_a_move_names_what_it_gave_up(judge):
    alice = {"field": [{"card": "ST01-009", "cores": 1}], "hand": ["ST01-004"]}
    record = scripted(None, placed(alice), "play ST01-004 with p1:ST01-009=1", 1)
    judge.losses, judge.better = {1: 200}, {1: "play ST01-004"}
    driver = Driver(ReviewScreen(record), size=(120, 40))
    assert f"({record.words('en').card('ST01-009')} is lost)" in driver.press("]")


def test_the_graph_rises_for_whoever_is_reviewed_and_its_cursor_follows_the_board(judge, monkeypatch):
    monkeypatch.setattr(work, "chance_to_win", lambda view, seed: [1000, 750, 250, 0][view.moves])
    expecting(monkeypatch, lambda view: 250)
    record = scripted(None, placed(), "end", "end", 1)
    for player, columns in ((1, ["██  ", " █  ", "  █ ", "  ██"]), (2, ["  ██", "  █ ", " █  ", "██  "])):
        driver = Driver(ReviewScreen(record, player))
        assert ["".join(row[at] for row in graph_of(driver)) for at in (2, 20, 36, 60)] == columns
    places = [driver.lines[-2].index("▲") for key in ("home", "down", "end") if driver.press(key)]
    assert places == sorted(set(places))
    assert re.findall(r"(\d+)%", driver.press("left")) == ["75", "25"]


def test_a_click_on_the_graph_moves_the_board_and_one_on_a_mark_shows_it(flawed):
    driver = Driver(ReviewScreen(flawed))
    for column in (15, 40, 70):
        driver.give(key_at(driver.frame[-4], column))
        assert abs(driver.lines[-2].index("▲") - column) <= 1
    assert cost(driver.give(key_at(driver.frame[-3], driver.lines[-3].index("?")))) == 50
    driver.press("end")
    assert cost(driver.click("-30")) == 30


def test_luck_is_shown_apart(judge, monkeypatch):
    expecting(monkeypatch, lambda view: 990)
    driver = Driver(ReviewScreen(missed_win()))
    assert re.search(r"Alice +no mistakes +luck 0\n Bob +no mistakes +luck \+50", driver.text)
    assert "*" in graph_of(driver)[-1]
    assert "There is no mistake to show" in driver.press("]")
    assert re.search(r"Good luck 1/1  Bob .* 50 points more than expected .*\n Bob draws", driver.press(">"))


def test_luck_and_a_mistake_on_one_board_can_each_be_reached(judge, monkeypatch):
    expecting(monkeypatch, lambda view: 990)
    judge.losses = {3: 100}
    driver = Driver(ReviewScreen(scripted(None, placed(), "end", "end", "end", 1)))
    for sign, key, heading in (("*", ">", "Good luck 1/1"), ("?", "]", "Mistake 1/1")) * 2:
        assert heading in driver.give(key_at(driver.frame[-3], driver.lines[-3].index(sign)))
        assert heading in driver.press("end", key)


def test_enter_tries_a_mistake_again_and_the_work_waits_meanwhile(judge):
    judge.losses = {1: 100, 2: 350}
    alice = {"field": [{"card": "ST01-004", "cores": 1}], "hand": ["ST01-004"]}
    record = scripted(None, placed(alice, {"hand": ["ST01-004"]}), "end", "end", "end", 1)
    driver = Driver(ReviewScreen(record), stepwise=True)
    while "? turn" not in driver.text:
        driver.step()
    (n,) = judge.asked
    driver.press("]", "enter")
    driver.settle()
    live = driver.top.live
    assert isinstance(driver.top, TableScreen)
    assert (live.whole_board(), live.setup.seats[1].who, judge.asked) == (record.board(n - 1), "hard", [n])
    driver.shell.close()
    driver.settle()
    assert sorted(judge.asked) == decisions(record)


@pytest.mark.parametrize("answer", ["1", "2", "escape"])
def test_an_unfinished_game_is_not_reviewed_before_a_yes(judge, answer):
    driver = Driver(ReviewScreen(scripted(None, one_attack_from_winning(), "end")))
    assert "shows hidden cards" in driver.prose
    assert judge.asked == []
    driver.press(answer)
    assert (driver.stopped, "Alice's hand" in driver.text) == (answer != "1", answer == "1")


@pytest.mark.parametrize(("n", "told"), [(0, "none of it can be reviewed"), (20, "goes as far as that")])
def test_a_log_that_now_differs_says_so_and_can_be_looked_through(game, judge, tmp_path, n, told):
    lines = entries(game.path)
    lines[n + 1]["events"] = [{"kind": "kept", "player": 1}] * 3
    driver = Driver(ReviewScreen(read_record(write(tmp_path / "log.jsonl", lines))))
    assert told in driver.prose
    assert "%" not in driver.press("enter")
    assert ("%" in driver.press("home", "right"), "not judged" in driver.text) == (n > 0, n == 0)


def test_suspending_hides_the_hand_at_a_mistake_too(flawed):
    driver = Driver(ReviewScreen(flawed))
    assert "Alice's hand" in driver.press("]")
    driver.top.conceal()
    driver.redraw()
    assert "Alice's hand" not in driver.text


def test_a_lost_worker_is_told_and_not_tried_for_ever(judge, monkeypatch):
    def lost(*_):
        raise WorkerLost

    monkeypatch.setattr(work, "judge", lost)
    assert WorkerLost().word("en")[:30] in Driver(ReviewScreen(missed_win())).text


def test_it_is_reached_from_the_end_screen_the_list_and_the_viewer(judge):
    table = at_position(side(["ST01-004"]), side(life=1), against="easy", save=True, stops="useful")
    table.shell.screens[0].table.play("concede")
    table.redraw()
    assert "3 review" in table.text
    listed, viewer = Driver(SavedGames(resuming=False)), Driver(ReplayViewer(missed_win()))
    assert "! review" in listed.text
    for driver, key in ((table, "3"), (listed, "!"), (viewer, "!")):
        before = driver.top
        assert "REVIEW" in driver.press(key)
        driver.press("escape")
        assert driver.top is before


@pytest.mark.parametrize(
    ("size", "lang", "ascii"),
    list(zip([*SIZES, SIZES[0]], ["zh", "en"] * 2, [True, False, False, True], strict=True)),
)
def test_every_frame_fits_whatever_is_pressed(game, judge, size, lang, ascii):
    judge.losses = {n: 100 + n for n in decisions(game)}
    driver, rng = Driver(ReviewScreen(game), size=size, lang=lang, ascii=ascii), random.Random(1)
    screen, keys = driver.top, [key for key in KEYS if key not in ("enter", "escape", " ")]
    driver.press("*")
    for _ in range(30):
        driver.press(rng.choice([*keys, *"]" * 30]) if driver.top is screen else "escape")
        assert driver.top is not screen or len(driver.frame) == size[1]
