"""Puzzles from the main steps of games between bots, with decks that are aimed at a theme."""

import random
from collections.abc import Iterator, Sequence
from functools import cache, partial, reduce
from itertools import takewhile
from typing import NamedTuple

from battlespirits.bots import make_bot
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.cards.model import Card
from battlespirits.cards.position import Position
from battlespirits.decklists.shipped import color_starters
from battlespirits.game import Game
from battlespirits.positions.check import check_position
from benchmarks.random_decks import random_deck
from scripts.puzzles.editing import dropped, edited, lacking, side, without, without_placed
from scripts.puzzles.judging import (
    FILLER,
    deeds,
    guards,
    is_puzzle,
    is_routine,
    needs,
    wins_with_any_decks,
    with_decks,
)
from scripts.puzzles.proving import ATTACKER, DEFENDER, proof
from scripts.puzzles.trimming import trimmed

DECK = 20  # cards left in each, unless the win is by the deck
DECKS = ("starters", "ready", "random")

_FIRST_TURN = 4
_FEATURED = 5
_PARTS = 3  # of each board
_MOST_ON_FIELD = 4  # on each side, to be read at 80x24
_GLANCE = 600  # work, for a position that most likely has no win


class Aim(NamedTuple):
    decks: str
    theme: str | None = None
    holder: int = ATTACKER  # whose the theme is
    deeds: int = 1  # the fewest
    cards: tuple[Card, ...] = ()  # to build random decks around, in place of any that have the theme

    @property
    def featured(self) -> Sequence[Card]:
        return self.cards or _having(self.theme)

    def is_met(self, position: Position, *, sure: bool = False) -> bool:
        if not self.is_in_reach(position) or not proof(position).wins or deeds(position) < self.deeds:
            return False
        if self.theme is None:
            return is_puzzle(position) and not is_routine(position)
        if self.holder == DEFENDER:
            return is_puzzle(position) and guards(position, self.theme)
        return needs(position, self.theme, sure=sure) and is_puzzle(position)

    def is_in_reach(self, position: Position) -> bool:
        """At a glance. A defender with no blocker makes a dull puzzle."""
        if not any(placed.card.type == "spirit" for placed in side(position, DEFENDER).field):
            return False
        return (
            self.theme in (None, "cores", "deck", "defence")
            or without(position, self.holder, self.theme) != position
        )


def mine(aim: Aim, seed: int) -> Position | None:
    """The first puzzle in one game. Small parts of each board are tried, since they are soon decided."""
    rng = random.Random(seed)
    game = Game.new(_deck(rng, aim), _deck(rng, aim), seed)
    parts = (_part(board, aim, rng) for board in _main_steps(game, seed) for _ in range(_PARTS))
    for seen in filter(aim.is_in_reach, parts):
        position = _at_its_limit(seen, aim.theme == "deck")
        if position and aim.is_met(position):
            position = trimmed(position, aim.is_met, tight=aim.theme in ("cores", "costs") or seed % 2 == 1)
            if aim.is_met(position, sure=True) and wins_with_any_decks(position):
                return position
    return None


def _deck(rng: random.Random, aim: Aim) -> Deck:
    if aim.decks != "random":
        return rng.choice(color_starters() if aim.decks == "starters" else list(catalogue().ready.values()))
    featured = aim.featured
    if featured and not aim.cards:
        color = rng.choice(featured).colors[0]
        featured = [card for card in featured if color in card.colors]
    return random_deck(rng.getrandbits(32), rng.sample(featured, min(_FEATURED, len(featured))))


@cache
def _having(theme: str | None) -> list[Card]:
    cards = catalogue().cards.values()
    marked = {
        "burst": lambda card: card.burst,
        "flash": lambda card: card.type == "magic" and lacking(card, "flash") != card,
        "soul": lambda card: card.wants_soul or "soul" in card.keys,
        "deck": lambda card: "crush" in card.keywords,
    }
    return [card for card in cards if theme in card.keywords or (theme in marked and marked[theme](card))]


def _main_steps(game: Game, seed: int) -> Iterator[Position]:
    """Each as it begins, turned so that player 1 is to move, with decks that bring nothing."""
    bots, turn = {1: make_bot("easy", seed), 2: make_bot("normal", seed)}, _FIRST_TURN - 1
    while decision := game.decision:
        if decision.kind == "main" and (data := game.view("all").to_dict())["turn"] > turn:
            turn = data["turn"]
            if "effects" not in data:
                position = check_position(data, catalogue())
                sides = position.sides if position.active == ATTACKER else position.sides[::-1]
                yield with_decks(Position(turn, ATTACKER, sides), FILLER)
        game.apply(bots[decision.player].choose(game.view(decision.player)))


def _part(position: Position, aim: Aim, rng: random.Random) -> Position:
    """A few of each side's cards, those of the theme first, and the defender's spirits all refreshed."""
    featured = aim.featured

    def spare(cards: Sequence[Card], most: int) -> list[int]:
        places = sorted(range(len(cards)), key=lambda at: rng.random() - (cards[at] in featured) / 2)
        return sorted(places[rng.randint(1, most) :], reverse=True)

    for player, in_hand in ((ATTACKER, aim.deeds + 1), (DEFENDER, 2)):
        mine = side(position, player)
        field = tuple(placed._replace(exhausted=False) for placed in mine.field)
        hand = reduce(dropped, spare(mine.hand, in_hand), mine.hand)
        position = edited(
            position, player, field=field, hand=hand, reserve=min(mine.reserve, rng.randint(1, 6))
        )
        for at in spare([placed.card for placed in field], _MOST_ON_FIELD):
            position = without_placed(position, player, at)
    return position


def _at_its_limit(position: Position, by_deck: bool) -> Position | None:
    """With the most life, or deck, that can be taken from the defender. None if none can."""
    filler = (catalogue().cards[FILLER],)
    for player in (ATTACKER, DEFENDER):
        # Only a card that works from the trash is likely to matter there.
        mine = side(position, player)
        trash = tuple(dict.fromkeys(card for card in mine.trash if card.off_field))
        spent = int(mine.soul == "spent")
        position = edited(position, player, deck=filler * DECK, trash=trash, spent=spent)
    defending = partial(edited, position, DEFENDER)
    if by_deck:
        steps = [defending(deck=filler * size, life=5) for size in range(4, DECK)]
    else:
        steps = [defending(life=life) for life in range(1, 6)]
    return next(reversed([*takewhile(lambda each: proof(each, _GLANCE).wins, steps)]), None)
