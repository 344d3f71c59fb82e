"""The ban list, open lists, and the decks that ship, as the command line offers them."""

import json
from contextlib import closing

import pytest

from battlespirits import Deck, DeckError, Game, load_deck
from battlespirits.cards.catalogue import catalogue, decks_folder
from battlespirits.cards.deck import ReadyDeck
from battlespirits.decklists.shelf import name_problem, shelf_folder
from battlespirits.decklists.writing import write_list
from battlespirits.live.resume import resume
from battlespirits.records import read_record
from tests.cli.running import run

BANNED, LIMITED = "BSS01-010", "BSS01-119"


def red_with(name, **sideboard):
    return Deck(
        name, load_deck("red").cards, {number.replace("_", "-"): n for number, n in sideboard.items()}
    )


def written(path, deck):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(write_list(deck))
    return path


@pytest.fixture
def ready(monkeypatch):
    cards = load_deck("green").cards
    deck = ReadyDeck("Tailwind", cards, name_zh="顺风", colors=("green",), plan="Fly.", plan_zh="飞。")
    monkeypatch.setitem(vars(catalogue()), "ready", {deck.name: deck})
    return deck


def test_bans_hold_under_tournament_rules_alone(tmp_path):
    deck = red_with("Mine", BSS01_010=1, BSS01_119=2)
    path = written(tmp_path / "mine.yaml", deck)
    assert run("deck", "check", path).status == 0
    ran = run("deck", "check", path, "--rules", "tournament")
    assert ran.status == 1 and [BANNED in ran.err, LIMITED in ran.err] == [True, True]
    for command in (["play"], ["simulate", "--p1", "easy", "--p2", "easy"]):
        ran = run(*command, "--deck1", path, "--deck2", "red", "--rules", "tournament")
        assert ran.status == 2 and "is banned" in ran.err
    assert Game.new(deck, deck).decision and Game.new(*[red_with("One", BSS01_119=1)] * 2, rules="tournament")
    with pytest.raises(DeckError, match="banned"):
        Game.new(deck, deck, rules="tournament")


@pytest.mark.parametrize("flags", [[], ["--open-lists"]])
def test_open_lists_are_kept_in_the_log_and_on_resuming(flags, tmp_path):
    log = tmp_path / "game.jsonl"
    run("play", "--deck1", "red", "--deck2", "blue", "--log", log, *flags, lines=["keep"])
    with closing(resume(log)) as live:
        assert read_record(log).header.open_lists == live.setup.open_lists == bool(flags)


def test_a_ready_made_deck_goes_by_either_name(ready):
    assert load_deck("tailwind") is load_deck("顺风") is ready
    assert name_problem("顺风") and name_problem("Ready")
    listed = json.loads(run("deck", "list", "--json").out)
    assert [(each["name"], each["kind"]) for each in listed][6:] == [
        (load_deck("ST07").name, "starter"),
        ("Tailwind", "ready"),
    ]
    assert "顺风" in run("deck", "list", "--lang", "zh").out


def test_a_deck_saved_before_a_name_shipped_keeps_it(ready):
    for file, name in (("a", "Tailwind"), ("b", "ST07")):
        written(shelf_folder() / f"{file}.yaml", red_with(name))
        assert load_deck(name) == red_with(name) and name_problem(name) is None


def test_simulating_ready_against_all(ready):
    flags = ("--p1", "random", "--p2", "random", "--games", 1, "--jobs", 1, "--seed", 1, "--json")
    report = json.loads(run("simulate", "--deck1", "ready", *flags).out)
    assert [(each["deck1"], each["deck2"]) for each in report["pairings"]] == [
        ("Tailwind", f"ST0{n}") for n in range(1, 7)
    ]
    assert sum(report["endings"].values()) == 6 and "loop" in report["endings"]


def test_every_shipped_file_is_a_deck_file():
    shipped = [*catalogue().starters.values(), *catalogue().ready.values()]
    read = [load_deck(path) for path in decks_folder().glob("*.yaml")]
    assert len(read) == len(shipped) and all(deck in shipped for deck in read)
