"""A log may come from a release that knows more than this one, or less."""

from contextlib import closing
from typing import Literal, NamedTuple, NotRequired, TypedDict

import pytest

from battlespirits.engine.board import hide
from battlespirits.engine.events import Event
from battlespirits.live.game import LiveGame
from battlespirits.live.resume import resume
from battlespirits.live.verify import verify
from battlespirits.records import read_record, saved_games
from battlespirits.records.account import account
from battlespirits.records.agreement import board_as_recorded, events_as_recorded
from battlespirits.records.conform import NOTHING, conform, later_keys
from battlespirits.records.errors import Flaw
from battlespirits.ui.replay import ReplayViewer
from tests.records.games import entries, logged, placed, write
from tests.ui.driver import Driver

FIELD = {"hand": ["ST01-004"], "field": [{"card": "ST01-009", "cores": 2}, {"card": "ST01-012", "cores": 0}]}


def one_move():
    with closing(LiveGame.start(placed(FIELD))) as live:
        live.play("play ST01-004")
    return live.path, entries(live.path)


def test_unknown_keys_and_kinds_of_event_make_no_difference(tmp_path):
    path = logged(tmp_path / "log", 40).path
    before, lines = read_record(path), entries(path)
    header = lines[0]
    header["event_kinds"].append("later")
    for holder in (
        header["start"],
        header["players"][0],
        header["faces"][0],
        lines[1]["board"]["p1"],
        *lines,
    ):
        holder["later"] = {"more": [1]}
    for line in lines[1:]:
        line["events"] = [{"kind": "later", "cards": 7}, *({**e, "later": 1} for e in line.get("events", []))]
    lines[2]["changes"] |= {"p1.later.more.0": 2, "p2.absent.more": 3, "nasty": "\x1b[2J"}
    record = read_record(write(path, lines))
    assert (record.notices("en"), verify(record)) == ([], None)
    assert [step.events for step in record.steps] == [step.events for step in before.steps]
    assert [record.board(step)["p1"]["later"] for step in (0, 1)] == [{"more": [1]}, {"more": [2]}]
    assert "nasty" not in record.board(1)


def test_later_words_are_read_and_told():
    path, (header, start, move) = one_move()
    spirit, nexus = (face for face in header["faces"] if face["id"] in ("ST01-009", "ST01-012"))
    spirit |= {"keywords": ["later", "swift"], "symbols": ["red/purple"], "later": "C"}
    nexus["levels"] = [[0, 1000], [2, 2000]]
    header["faces"].append(spirit | {"id": "TOKEN-LATER"})
    areas = start["board"]["p1"]
    areas |= {"soul": "void", "symbols": {"red/purple": 1}}
    areas["field"][0]["keywords"] = ["later", "swift"]
    areas["field"][1]["bp"] = 1000
    areas["field"].append(areas["field"][0] | {"card": "TOKEN-LATER", "later": ["p1:ST01-009"]})
    start["board"] |= {
        "pending": {"player": 1, "kind": "later", "card": None},
        "battle": {"stage": "later", "attacker": "p1:TOKEN-LATER", "blocker": None, "blocked": False},
        "effects": [{"kind": "later", "source": "ST01-009", "player": 1, "target": None, "amount": 0}],
    }
    for winner, ending in ((None, "The game is a draw."), (2, "Bob wins against Alice.")):
        move["changes"] = {"pending": None, "result": {"winner": winner, "reason": "later", "later": 1}}
        move["events"] = [{"kind": "game_over", "player": winner or 0, "detail": "later"}]
        record = read_record(write(path, [header, start, move]))
        assert (record.notices("en"), list(account(record, "all", "en"))[-1]) == ([], ending)
        assert saved_games()[0].result == (winner, "later")
    for size in ((80, 24), (160, 50)):
        assert "Dragron Trooper" in Driver(ReplayViewer(record, "all"), size=size).press("end", "home")
    first, _, token = hide(record.board(0), "table")["p1"]["field"]
    assert (first["keywords"], record.faces["ST01-009"].keywords) == (["swift"], ("swift",))
    assert (token["later"], record.faces["TOKEN-LATER"].symbols) == (["p1:ST01-009"], ("red/purple",))


def test_a_log_that_tells_less_than_today_resumes_and_stays_whole():
    path, (header, start, move) = one_move()
    header["event_kinds"].remove("summoned")
    move["events"] = [event for event in move["events"] if event["kind"] != "summoned"]
    with closing(resume(write(path, [header, start, move]))) as live:
        live.undo()
        live.play("play ST01-004")
    assert "board" in entries(path)[-1]  # changes would lean on keys that the old board may lack
    record = read_record(path)
    assert "summoned" in [event.kind for event in record.steps[1].events]
    assert (live.path, record.notices("en"), verify(record)) == (path, [], None)


def test_events_are_compared_on_the_values_that_were_recorded():
    then = [Event("destroyed", 1, ("ST01-004",), level=1)]
    more = [Event("later", 1), then[0]._replace(detail="later", amount=2)]
    assert events_as_recorded(more, then, {"destroyed"}) == then
    for other in ([then[0]._replace(level=2)], [then[0]._replace(level=0)], then * 2, []):
        assert events_as_recorded(other, then, {"destroyed"}) != then


def test_boards_are_compared_on_the_keys_that_were_recorded():
    def board(symbols=("red",), effects=({"kind": "bp"},), **card):
        field = [{"cores": 1, "keywords": ["swift"]} | card]
        return {"p1": {"field": field, "symbols": dict.fromkeys(symbols, 1)}, "effects": list(effects)}

    then = board()
    more = board(effects=[{"kind": "later"}, {"kind": "bp", "until": 1}], keywords=["later", "swift"], link=1)
    assert board_as_recorded(more, then) == then
    for other in (board(cores=2), board(keywords=[]), board(effects=[]), board(["red", "blue"]), board([])):
        assert board_as_recorded(other, then) != then
    assert board_as_recorded(then, board(effects=[{"kind": "bp"}] * 2))["effects"] == [{"kind": "bp"}]


class Link(TypedDict):
    to: str | None
    kind: NotRequired[Literal["one"]]


class Grown(NamedTuple):
    copies: tuple[int, ...]
    links: list[Link]


def test_a_key_that_the_engine_adds_is_checked_by_its_annotation():
    shape = later_keys(Grown, {})
    for good in ({}, {"copies": [1, 2], "links": [{"to": None}, {"to": "p1:ST01-004", "kind": "two"}]}):
        assert conform(shape, good, NOTHING, "it") == good
    for bad in ({"copies": ["1"]}, {"copies": 1}, {"links": [{}]}, {"links": [{"to": "\x1b"}]}):
        with pytest.raises(Flaw):
            conform(shape, bad, NOTHING, "it")
