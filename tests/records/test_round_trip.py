"""What is read from a log is what happened in the game."""

import random
from contextlib import closing
from itertools import product

import pytest

from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.board import hide
from battlespirits.live.game import LiveGame
from battlespirits.records import read_record
from battlespirits.records.account import account
from tests.records.games import VIEWPOINTS, dealt, entries, logged, pick, placed

PAIRINGS = list(product(catalogue().starters, repeat=2))
PRIVATE = {"drew", "viewed", "burst_set"}


def boards(live):
    return [live.view(viewer).board() for viewer in VIEWPOINTS]


@pytest.mark.parametrize("decks", PAIRINGS, ids="-".join)
def test_each_step_shows_the_live_board_from_each_viewpoint(decks, tmp_path):
    seed = PAIRINGS.index(decks)
    rng, setup = random.Random(seed), dealt(seed, decks, rules=("casual", "tournament")[seed % 2])
    with closing(LiveGame.start(setup, tmp_path / "log", durable=False)) as live:
        seen, moves = [boards(live)], [""]
        while not live.result:
            moves.append(str(move := pick(live, rng)))
            live.play(move)
            seen.append(boards(live))
    record = read_record(live.path)
    assert [step.move for step in record.steps] == moves
    assert [event for step in record.steps for event in step.events] == live.events
    assert (record.result, record.notices("en")) == (live.result, [])
    public = set()
    for step, expected in zip(record.steps, seen, strict=True):
        assert [hide(step.board, viewer) for viewer in VIEWPOINTS] == expected
        table = hide(step.board, "table")
        for areas in (table["p1"], table["p2"]):
            assert {*areas["hand"], *areas["deck"], areas["burst"]} <= {"?", None}
        for event in step.events:
            if event.kind in PRIVATE:
                assert set(event.seen_by("table").cards) == {"?"}
            elif event.kind != "put_back":
                public.update(event.cards)
        seen = repr((table, step.move_seen_by("table"), [event.seen_by("table") for event in step.events]))
        assert {number for number in record.faces if number in seen} <= public


def test_the_text_names_only_the_cards_that_the_viewpoint_saw(tmp_path):
    setup = placed({"hand": ["ST05-014", "ST03-002"]}, {"hand": ["ST02-005"], "deck": ["ST04-004"]})
    with closing(LiveGame.start(setup, tmp_path / "log")) as live:
        for move in ("set ST05-014", "end", "end"):
            live.play(move)
    record = read_record(live.path)
    for viewer, known in [
        ("table", set()),
        (1, {"ST05-014", "ST03-002"}),
        (2, {"ST02-005", "ST04-004"}),
        ("all", {"ST05-014", "ST03-002", "ST02-005", "ST04-004"}),
    ]:
        for lang in ("en", "zh"):
            text = "\n".join(account(record, viewer, lang))
            assert {number for number, face in record.faces.items() if face.title(lang) in text} == known
    assert [record.steps[1].move_seen_by(viewer) for viewer in VIEWPOINTS] == [
        None,
        "set ST05-014",
        None,
        "set ST05-014",
    ]


def test_the_header_says_how_the_game_began(tmp_path):
    setup = dealt(7, whos=("human", "random"), first=2, rules="tournament")
    header = read_record(logged(tmp_path / "log", 0, setup).path).header
    assert (header.seed, header.first, header.rules, header.position) == (7, 2, "tournament", None)
    assert [(player.who, player.name) for player in header.players] == [("human", "Alice"), ("random", "Bob")]
    for player, seat in zip(header.players, setup.seats, strict=True):
        assert player.deck.cards == seat.deck.cards
        assert (player.deck_name("en"), player.deck_name("zh")) == (seat.deck.name, seat.deck.name_zh)
    assert header.faces == {n: LiveGame(setup).faces[n] for seat in setup.seats for n in seat.deck.cards}


def test_each_turn_begins_with_a_whole_board(tmp_path):
    path = logged(tmp_path / "log").path
    record = read_record(path)
    whole = {line["turn"]: line["n"] for line in entries(path)[1:] if "board" in line}
    assert record.turn_starts == whole
    assert list(whole) == list(range(record.steps[-1].turn + 1))
    assert path.stat().st_size < 300_000
