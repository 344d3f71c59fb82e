"""Matches whose games end by concession."""

from battlespirits import load_deck
from battlespirits.cards.deck import Deck
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.matches.match import Match, first_game

SPARE, PLAYED = "ST02-005", "ST01-004"


def own_deck():
    return Deck("Mine", dict(load_deck("ST01").cards), {SPARE: 4, "ST03-005": 4})


def opening(decks=None, whos=("human", "human"), seed=5, log=None, **more):
    decks = decks or (own_deck(), load_deck("Storm Riders"))
    seats = tuple(map(Seat, whos, decks, ("Alice", "Bob")))
    return LiveGame.start(first_game(Setup(seats, seed, **more)), log)


def lost_by(player, live):
    live.concede(player)
    return Match.after(live)


def unchanged(match):
    while match.sideboarding:
        match.finish(match.sideboarding)
    return match.next_game()
