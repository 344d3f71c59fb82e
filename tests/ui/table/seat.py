"""Sitting down at a table in a test, and playing at it by keys."""

from random import Random

from battlespirits import load_deck
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.ui.table import TableScreen
from tests.ui.driver import Driver

SMALL, LARGE = (80, 24), (120, 40)
NAMES = ("Alice", "Bob")
DECK = ["ST01-004"] * 20


def side(field=(), **areas):
    """One player's part of a position. A field card is its number, or `(number, cores[, exhausted])`."""
    cards = [(card, 1) if isinstance(card, str) else card for card in field]
    field = [dict(zip(("card", "cores", "exhausted"), card, strict=False)) for card in cards]
    return {"life": 5, "reserve": 4, "soul": "reserve", "deck": DECK, "field": field} | areas


def position(p1=None, p2=None, **rest):
    return {"turn": 5, "active": 1, "step": "main", "p1": p1 or side(), "p2": p2 or side()} | rest


def at_position(p1=None, p2=None, *, against="human", names=NAMES, coach=None, save=False, **looks):
    """A driver in Alice's main step, with her hand showing."""
    seats = (Seat("human", name=names[0]), Seat(against, name=names[1]))
    live = LiveGame.start(Setup(seats, 0, position=position(p1, p2)), save=save)
    driver = Driver(TableScreen(live, coach), **looks)
    if against == "human":
        driver.press("tab")
    return driver


def new_game(decks=("ST01", "ST03"), whos=("human", "human"), seed=1, *, names=NAMES, save=False, **looks):
    seats = tuple(
        Seat(who, load_deck(deck), name) for who, deck, name in zip(whos, decks, names, strict=True)
    )
    return Driver(TableScreen(LiveGame.start(Setup(seats, seed, first=1), save=save)), **looks)


def live_of(driver):
    return driver.shell.screens[0].live


def areas(driver, player=1):
    return live_of(driver).whole_board()[f"p{player}"]


def kind(driver):
    return live_of(driver).prompt.kind


def cores(driver, player=1):
    return [card["cores"] for card in areas(driver, player)["field"]]


def mode(driver):
    return type(driver.shell.screens[0].table.mode).__name__


def crowded(**looks):
    """15 cards a side, and 15 in Alice's hand."""

    def field(*decks):
        numbers = [f"{deck}-{number:03}" for deck in decks for number in range(1, 14)][:15]
        return [(number, 1 + place % 3) for place, number in enumerate(numbers)]

    hand = [f"ST04-{number:03}" for number in range(1, 16)]
    alice = side(field("ST03", "ST02"), reserve=12, spent=11, hand=hand, trash=DECK, burst="ST03-015")
    return at_position(alice, side(field("ST05", "ST06")), **looks)


def reaching(wanted, seed):
    """A hot-seat game of random moves, stopped at each decision that `wanted` likes."""
    dice = Random(seed)
    seats = tuple(Seat("human", load_deck(f"ST0{dice.randint(1, 6)}"), name) for name in NAMES)
    live = LiveGame.start(Setup(seats, seed), save=False)
    while live.prompt:
        if live.forced() is None and wanted(live):
            yield live
        if live.prompt:
            options = live.view(live.prompt.player).decision.options
            safe = [option for option in options if not getattr(option, "losses", ())] or options
            live.play(dice.choice(safe if dice.random() < 0.5 else safe[:2]))


def rushing_key(driver):
    """The next key of a player who summons what is cheap, always attacks and never blocks."""
    now = driver.shell.screens[0].table.mode
    match mode(driver):
        case "Gate":
            return "tab"
        case "MainStep":
            card = now.scene.at(now.cursor)
            preview = now.previews[card] if isinstance(card, str) else None
            return "enter" if preview and preview.bp and not preview.losses else "0"
        case "AttackStep":
            return "enter" if now.able else "0"
        case "Blocking":
            return "enter" if now.decision.limits.least else "0"
        case "FlashWindow" | "SharedOffer" | "EffectSummon":
            return "0"
    return "enter"
