import random

import pytest

from battlespirits.engine.board import SEATS
from battlespirits.records import read_record, saved_games
from battlespirits.ui.replay import ReplayViewer
from battlespirits.ui.table import TableScreen
from tests.ui.driver import KEYS, Driver
from tests.ui.menus.saves import save_game, spoil


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    return read_record(save_game(70, winner=1, path=tmp_path_factory.mktemp("logs") / "finished.jsonl"))


@pytest.fixture(scope="module")
def unfinished(tmp_path_factory):
    return read_record(save_game(20, path=tmp_path_factory.mktemp("logs") / "unfinished.jsonl"))


def hands_shown(driver, record):
    """The players whose whole opening hand is on the screen."""
    return [
        player
        for player, seat in SEATS.items()
        if all(
            record.faces[card].title(driver.top.lang)[-8:] in driver.text
            for card in record.board(0)[seat]["hand"]
        )
    ]


@pytest.mark.parametrize(("lang", "result"), [("en", "Alice wins"), ("zh", "Alice获胜")])
def test_stepping_forward_tells_everything_and_stepping_back_retraces_it(finished, lang, result):
    driver = Driver(ReplayViewer(finished), lang=lang, size=(104, 34))
    seen = [driver.text]
    while driver.press("right") != seen[-1]:
        seen.append(driver.text)
    assert result in seen[-1]
    words, told = finished.words(lang), "".join("".join(seen).split())
    for event in (event for step in finished.steps for event in step.events):
        assert "".join((words.event(event.seen_by("table")) or "").split()) in told
    assert [driver.press("left") for _ in seen] == [*seen[-2::-1], seen[0]]


def test_moving_by_turns(finished):
    driver = Driver(ReplayViewer(finished))

    def turn_after(*keys):
        return int(driver.press(*keys).split()[1])

    assert [turn_after("down"), turn_after("down"), turn_after("up")] == [1, 2, 1]
    assert turn_after("5", "enter") == 5
    start = driver.text
    assert driver.press("right", "up") == start
    assert turn_after("7", "backspace", "3", "escape") == 5
    assert f"turns 0 to {finished.steps[-1].turn}" in driver.press("9", "9", "enter")
    assert turn_after("end") == finished.steps[-1].turn


def test_playing_and_pausing_at_a_chosen_speed(finished):
    driver = Driver(ReplayViewer(finished), stepwise=True)
    driver.press(" ")
    pause = driver.step()
    assert " 1/" in driver.lines[-2]
    driver.press("+")
    assert (driver.step(), driver.step()) == (pause, pause / 2)  # the first is the slower run's, and is idle
    assert " 2/" in driver.lines[-2]
    driver.press(" ")
    driver.settle()
    assert " 2/" in driver.lines[-2]
    driver.press(" ")
    driver.settle()
    assert "Alice wins" in driver.text
    assert "paused (2x)" in driver.text


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_viewpoints(finished, lang):
    driver = Driver(ReplayViewer(finished), lang=lang)
    for players in ([], [1], [2], [1, 2], []):
        assert hands_shown(driver, finished) == players
        driver.press("tab")
    driver.press(".")
    for screen in list(driver.shell.screens):
        screen.conceal()
    driver.redraw()
    assert hands_shown(driver, finished) == []


def test_an_unfinished_game_warns_before_it_shows_secrets(unfinished):
    driver = Driver(ReplayViewer(unfinished, "all"))
    for key in ("tab", "enter", "backtab"):
        assert "unfinished" in driver.text
        driver.press("enter")
        assert hands_shown(driver, unfinished) == []
        driver.press(key)
    driver.press("1")
    assert hands_shown(driver, unfinished) == [1, 2]


@pytest.mark.parametrize("viewer", ["table", 1])
def test_no_screen_names_a_card_that_the_viewer_has_not_seen(finished, viewer):
    driver = Driver(ReplayViewer(finished, viewer), size=(120, 40))
    for turn, step in finished.turn_starts.items():
        events = (event.seen_by(viewer) for earlier in finished.steps[: step + 1] for event in earlier.events)
        unseen = set(finished.faces) - {card for event in events for card in event.cards}
        text = driver.press(*str(turn), "enter")
        for key in ".,/":
            text += driver.press(key)
            if len(driver.shell.screens) > 1:
                driver.press("escape")
        assert unseen
        assert not [card for card in unseen if finished.faces[card].name in text]


def test_cards_trashes_and_the_log_can_be_read(finished):
    driver = Driver(ReplayViewer(finished, "all"))
    assert "no cards" in driver.press(",")
    driver.press("end")
    sides = [finished.board(-1)[seat] for seat in SEATS.values()]
    in_sight = [card for side in sides for card in (*side["hand"], *(each["card"] for each in side["field"]))]
    for key, cards in ((".", in_sight), (",", [card for side in sides for card in side["trash"]])):
        seen = driver.press(key) + "".join(driver.press("down") for _ in range(len(cards) + 2))
        assert cards
        assert all(card in seen for card in cards)
        driver.press("escape")
    assert "Alice wins" in driver.press("/")
    assert "Turn 1:" in driver.press("home")


def test_playing_on_starts_a_new_log_from_that_step(finished):
    driver = Driver(ReplayViewer(finished), stepwise=True)
    assert "Step back" in driver.press("end", "enter")
    driver.press("4", "enter", "enter", "2", "3")
    assert isinstance(driver.top, TableScreen)
    driver.shell.close()
    (game,) = saved_games()
    assert [player.who for player in game.header.players] == ["human", "easy"]
    assert read_record(game.path).board(-1) == finished.board(finished.turn_starts[4])


def test_damage_is_told_and_what_precedes_it_is_shown():
    path = save_game(20)
    spoil(path, 12, "{", "<")
    driver = Driver(ReplayViewer(read_record(path)))
    assert "12" in driver.text
    assert "Carry on" in driver.text
    assert "The record ends here" in driver.press("enter", "end")


@pytest.mark.parametrize(("lang", "size", "ascii"), [("en", (80, 24), True), ("zh", (110, 36), False)])
def test_random_keys_break_nothing(finished, lang, size, ascii):
    driver = Driver(ReplayViewer(finished), lang=lang, size=size, ascii=ascii, stepwise=True)
    for key in random.Random(1).choices(KEYS, k=200):
        if key != "escape" or len(driver.shell.screens) > 1:
            driver.press(key)
        if isinstance(driver.top, TableScreen):
            driver.shell.close()
        if driver.pending:
            driver.step()
        assert driver.lines[-1]
