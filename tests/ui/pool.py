"""Seeded games between decks drawn from every set, to meet the questions that starters never ask."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import get_args

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.engine.actions import END, NO, PASS, MoveCores
from battlespirits.engine.decision import Kind
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.text.terms import COLORS
from tests.records.games import placed
from tests.ui.table.seat import NAMES, side

SEEDS = range(4)
KINDS = get_args(Kind)

_UNBLOCKED = ["end", "attack ST01-004", "pass", "pass", "take"]

# Questions too rare to wait for: a position, and the moves that lead there.
STAGED = [
    (side(hand=["ST02-015"]), side([("ST01-003", 3, True)]), ["play ST02-015 effect 1"]),
    (
        side(hand=["ST02-015"]),
        side([("ST01-003", 3, True)], soul="p2:ST01-003"),
        ["play ST02-015 effect 1", "choose 1"],
    ),
    (side([("ST03-013", 2), "ST03-005"], spent=3), side(), ["end", "attack ST03-005"]),
    (
        side(hand=["BSS01-122"]),
        side([("BSS01-051", 3), ("BSS01-057", 2)]),
        ["end", "end", "end", "attack BSS01-057", "play BSS01-122", "choose p2:BSS01-051"],
    ),
    (side(hand=["BSS05-051"], reserve=6), side(), ["play BSS05-051"]),
    (side(hand=["BSS06-107"], reserve=5), side(), ["play BSS06-107 effect 1"]),
    (
        side(["ST04-006"] * 2, hand=["BSS01-076"], deck=["ST01-004", "ST01-005", "ST01-006"], reserve=9),
        side(),
        ["play BSS01-076"],
    ),
    (side(hand=["ST01-008"], trash=["ST01-004", "ST01-005"], reserve=6), side(), ["play ST01-008"]),
    (side(["BSS06-049", ("BSS01-091", 2)]), side(["ST01-003"]), ["end", "attack BSS01-091"]),
    (side(["ST01-003", "BSS06-049"]), side(), ["end", "attack ST01-003"]),
    (side(["ST01-004"], hand=["BSS06-012"]), side(), _UNBLOCKED),
    (side(["ST01-004"]), side(burst="ST01-016", reserve=6), _UNBLOCKED),
    (side(["ST01-004"]), side(burst="ST01-016", reserve=6), [*_UNBLOCKED, "burst"]),
]


def pool_deck(dice):
    color = dice.choice(list(COLORS))
    numbers = [card.id for card in catalogue().cards.values() if color in card.colors]
    return Deck(color, dict.fromkeys(dice.sample(numbers, 25), 2))


def pool_game(seed):
    dice = Random(seed)
    seats = tuple(Seat("human", pool_deck(dice), name) for name in NAMES)
    return LiveGame.start(Setup(seats, seed), save=False)


def eager_move(live, dice):
    """One that plays cards and accepts offers more often than chance would, and seldom gives up a card."""
    options = live.view(live.prompt.player).decision.options
    eager = [each for each in options if each not in (END, NO, PASS) and not isinstance(each, MoveCores)]
    thrifty = [each for each in eager if getattr(each, "ascend", ()) or not getattr(each, "losses", ())]
    ends = [END] if END in options else options
    return dice.choice((thrifty or ends) if dice.random() < 0.85 else (eager or options) + ends)


def branch(live):
    """An unsaved game at the same decision."""
    other = LiveGame.start(live.setup, save=False)
    other._game, other.events = live._game.copy(), list(live.events)
    return other


@cache
def moments():
    """For each kind, games that stand at it: one for each purpose."""
    found = {kind: {} for kind in KINDS}

    def note(live):
        prompt = live.prompt
        if len(live.view("all").decision.options) > 1 and prompt.purpose not in found[prompt.kind]:
            found[prompt.kind][prompt.purpose] = branch(live)

    note(LiveGame.start(replace(pool_game(0).setup, chooser=1), save=False))
    for seed in SEEDS:
        live, dice = pool_game(seed), Random(seed)
        while live.prompt:
            note(live)
            live.play(eager_move(live, dice))
    for alice, bob, moves in STAGED:
        live = LiveGame.start(placed(alice, bob), save=False)
        for move in moves:
            live.play(move)
        note(live)
    return {kind: list(games.values()) for kind, games in found.items()}
