"""Sitting down at a table in a test, and playing at it by keys."""

from battlespirits import load_deck
from battlespirits.match.match import Match
from battlespirits.match.setup import Seat, Setup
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
    match = Match.start(Setup(seats, 0, position=position(p1, p2)), save=save)
    driver = Driver(TableScreen(match, coach), **looks)
    if against == "human":
        driver.press("tab")
    return driver


def new_game(decks=("ST01", "ST03"), whos=("human", "human"), seed=1, *, names=NAMES, save=False, **looks):
    seats = tuple(
        Seat(who, load_deck(deck), name) for who, deck, name in zip(whos, decks, names, strict=True)
    )
    return Driver(TableScreen(Match.start(Setup(seats, seed, first=1), save=save)), **looks)


def match_of(driver):
    return driver.shell.screens[0].match


def areas(driver, player=1):
    return match_of(driver).whole_board()[f"p{player}"]


def kind(driver):
    return match_of(driver).prompt.kind


def cores(driver, player=1):
    return [card["cores"] for card in areas(driver, player)["field"]]
