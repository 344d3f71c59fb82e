"""What release 0.1.0 stored opens, whole, and its games still play out the same.

The archive is never made again. It holds a data folder, 18 games as finished and unfinished logs, and in
`expected.json` each game's seed, moves and last position, and the decision at which its unfinished log stops.
"""

import json
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from battlespirits import Game, load_deck
from battlespirits.live.resume import resume
from battlespirits.live.verify import verify
from battlespirits.records import read_record
from battlespirits.records.account import account
from battlespirits.ui.settings import Settings

with tarfile.open(Path(__file__).with_name("released") / "0.1.0.tar.xz") as archive:
    FILES = {member.name: archive.extractfile(member).read() for member in archive if member.isfile()}

each_game = pytest.mark.parametrize("game", json.loads(FILES["expected.json"]), ids=lambda game: game["game"])


@pytest.fixture
def unpack(tmp_path):
    def unpack(name):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(FILES[name])
        return path

    return unpack


def old_keys(now, then):
    """`now` without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: old_keys(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(old_keys, now, then))
    return now


def difference(record):
    found = verify(record)
    return found and found.word("en")


@each_game
def test_the_same_seed_and_moves_give_the_same_board(game):
    played = Game.new(*map(load_deck, game["decks"]), game["seed"], 1, game["rules"])
    for move in game["moves"]:
        played.apply(move)
    assert old_keys(played.view("all").to_dict(), game["end"]) == game["end"]


@each_game
def test_a_finished_log_replays_and_verifies(game, unpack):
    record = read_record(unpack(f"logs/{game['game']}-finished.jsonl"))
    assert (record.notices("en"), difference(record)) == ([], None)
    assert [step.move for step in record.steps[1:]] == game["moves"]
    assert record.result._asdict() == game["end"]["result"]
    assert "wins" in list(account(record, "all", "en"))[-1]
    assert "获胜" in list(account(record, "table", "zh"))[-1]


@each_game
def test_an_unfinished_log_resumes_at_its_decision_and_is_played_out_in_the_same_file(game, unpack):
    name = f"logs/{game['game']}-unfinished.jsonl"
    path = unpack(name)
    with closing(resume(path)) as live:
        assert (live.path, live.take_notices("en")) == (path, [])
        decision = live.view("all").decision
        options = [str(option) for option in decision.options]
        assert {"player": decision.player, "kind": decision.kind, "options": options} == game["asked"]
        for move in game["moves"][game["stop"] :]:
            live.play(move)
    assert path.read_bytes().startswith(FILES[name])
    record = read_record(path)
    assert (record.notices("en"), difference(record), record.board(-1)) == ([], None, live.whole_board())


def test_the_saved_deck_and_the_settings_open(unpack, monkeypatch):
    unpack("home/decks/翼-wings.yaml")
    monkeypatch.setenv("BATTLESPIRITS_HOME", str(unpack("home/settings.json").parent))
    deck = load_deck("翼 Wings")
    assert (deck.name, len(deck.cards), sum(deck.cards.values())) == ("翼 Wings", 14, 50)
    assert (deck.cards["ST02-002"], dict(deck.sideboard)) == (3, {"ST01-016": 2, "ST06-014": 1})
    assert Settings.load() == Settings(lang="zh")
