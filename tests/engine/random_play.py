"""Seeded games of random moves, which name their own payments and core moves as well as taking options."""

import random
from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from battlespirits import Deck, Game, IllegalAction, load_deck
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.terms import COLORS
from battlespirits.engine.actions import END, Awaken, MoveCores

CARDS = catalogue().cards
STARTERS = {code: load_deck(code) for code in catalogue().starters}
RULE_SETS = ("casual", "tournament")
MIXED, DRAWN, CROWDED = "mixed", "drawn", "crowded"

# One round is every pairing of starters in both rule sets, then mixed starters, then any cards.
ROUND = [
    *product(STARTERS, STARTERS, RULE_SETS),
    *product([MIXED], [MIXED, MIXED, "ST02"], RULE_SETS),
    *product([DRAWN], [DRAWN] * 4, RULE_SETS),
    *product([CROWDED] * 5, RULE_SETS),
]
# The same for games among the cards of some sets.
SETS_ROUND = [*product([DRAWN], [DRAWN] * 3, RULE_SETS), *product([CROWDED], RULE_SETS)]


class Fixture(NamedTuple):
    """All that decides one game."""

    number: int
    decks: tuple[Deck, ...]
    rules: str
    position: dict | None = None  # in place of decks

    def start(self):
        if self.position:
            return Game.from_position(self.position, self.number, self.rules)
        return Game.new(*self.decks, seed=self.number, rules=self.rules)

    def player(self):
        return RandomPlayer(self.number)

    def __str__(self):
        start = " against ".join(deck.name for deck in self.decks) or "a crowded position"
        return f"game {self.number} ({start}, {self.rules})"


def fixture(number, sets=()):
    """Game `number` of the rounds, or with `sets` of the games among those sets' cards."""
    games = SETS_ROUND if sets else ROUND
    *codes, rules = games[number % len(games)]
    rng = random.Random(f"decks {number}")
    if CROWDED in codes:
        return Fixture(number, (), rules, crowded_position(rng, cards_in(sets)))
    made = {MIXED: lambda: mixed_deck(rng), DRAWN: lambda: drawn_deck(rng, cards_in(sets), rules)}
    return Fixture(number, tuple(STARTERS.get(code) or made[code]() for code in codes), rules)


@cache
def cards_in(sets=()):
    """The cards of these sets, or all."""
    return [card for card in CARDS.values() if card.set in sets or not sets]


def of_some_colors(rng, pool, counts):
    """The cards of a few colours, so that reductions come about; of more, if those are too few."""
    colors = rng.sample(COLORS, len(COLORS))
    for count in range(rng.choice(counts), len(colors)):
        cards = [card for card in pool if not set(card.colors).isdisjoint(colors[:count])]
        if len(cards) >= 30:
            return cards
    return pool


def drawn_deck(rng, pool, rules):
    """A legal list of 50 to 60 cards, in which cheap cards are likelier."""
    banned = catalogue().limits if rules == "tournament" else {}
    cards = of_some_colors(rng, [card for card in pool if card.id not in banned], (1, 1, 2, 3))
    cards = sorted(cards, key=lambda card: rng.random() * (card.cost + 6))
    copies = [card.id for card in cards for _ in range(rng.randint(2, 4) if len(cards) >= 30 else 4)]
    return Deck(DRAWN, dict(sorted(Counter(copies[: rng.randint(50, 60)]).items())))


def mixed_deck(rng):
    """A legal list of 50 to 60 cards from two to six of the starters."""
    codes = rng.sample(sorted(STARTERS), rng.randint(2, 6))
    copies = rng.sample([card for code in codes for card in STARTERS[code].cards] * 4, rng.randint(50, 60))
    return Deck(MIXED, {card: copies.count(card) for card in sorted(set(copies))})


def crowded_position(rng, pool):
    """Full fields of any colours at any levels, so that effects meet which seldom do in a real game."""
    pool = of_some_colors(rng, [card for card in pool if card.effects], (2, 3, 6))

    def pick(count, wanted=lambda card: True):
        cards = [card.id for card in pool if wanted(card)]
        return rng.choices(cards, k=count) if cards else []

    def side(seat):
        field = [
            {"card": number, "cores": rng.choice(CARDS[number].levels).cores or 1}
            for number in pick(rng.randint(5, 9), lambda card: card.levels)
        ]
        return {
            "life": rng.randint(3, 6),
            "reserve": rng.randint(1, 12),
            "spent": rng.randint(1, 3),
            "soul": rng.choice(("reserve", "spent", f"{seat}:{field[0]['card']}")),
            "field": field,
            "hand": pick(3) + pick(3, lambda card: card.type == "magic"),
            "deck": pick(rng.randint(1, 8)),
            "trash": pick(rng.randint(0, 12)),
            "burst": next(iter(pick(1, lambda card: card.burst)), None),
        }

    return {"turn": 9, "active": rng.randint(1, 2), "p1": side("p1"), "p2": side("p2")}


def state_of(game):
    """The engine's own state: far quicker to count than a position, and a copy of it can be doctored."""
    return game._state


def field_names(position, player):
    """Each of a player's field cards, by its name in the notation."""
    named = {}
    for entry in position[f"p{player}"]["field"]:
        name = f"p{player}:{entry['card']}"
        copy = 1 + sum(other["card"] == entry["card"] for other in named.values())
        named[name if copy == 1 else f"{name}/{copy}"] = entry
    return named


def usable_cores(position, player):
    """A word for each single core in the player's reserve and field."""
    side = position[f"p{player}"]
    places = {"reserve": side["reserve"]} | {n: e["cores"] for n, e in field_names(position, player).items()}
    words = [f"{place}=1" for place, count in places.items() for _ in range(count - (side["soul"] == place))]
    return words + ["soul"] * (side["soul"] not in ("spent", "void"))


class RandomPlayer:
    """Plays both seats. Wholly random play wrecks its own field, so most games are played with some care."""

    def __init__(self, seed):
        self.rng = random.Random(f"moves {seed}")
        self.care = self.rng.choice((0, 0.8, 0.97, 0.97))
        self.peace = self.rng.choice((0, 0, 0, 140))  # moves with no attack, so that high levels come about

    def choose(self, game):
        options = game.decision.options
        if len(options) == 1:
            return options[0]
        rng = self.rng
        if game.decision.kind == "attack" and state_of(game).moves < self.peace:
            return END if END in options else rng.choice(options)
        if rng.random() < 0.04 and (move := self._unlisted(game)):
            return move
        if rng.random() < self.care:
            options = [option for option in options if not _is_wasteful(option)] or options
        return rng.choice(options)

    def _unlisted(self, game):
        """A legal move that the options need not hold, if one try finds it."""
        decision, rng = game.decision, self.rng
        view = game.view(decision.player)
        option = rng.choice(decision.options)
        verb = str(option).split()[0]
        if verb == "choose" and decision.kind in ("targets", "cards", "order"):
            count = rng.randint(decision.limits.least, decision.limits.most)
            text = "choose " + (" ".join(map(str, rng.sample(decision.candidates, count))) or "none")
        elif verb in ("play", "move", "awaken"):
            cores = usable_cores(view.to_dict(), decision.player)
            rng.shuffle(cores)
            cost = option.pay.total if verb == "play" and option.pay else 0
            paid, rest = " ".join(cores[:cost]), " ".join(cores[cost : cost + rng.randint(1, 4)])
            if verb == "play":
                text = str(option).split(" pay ")[0].split(" with ")[0] + f" pay {paid}" * bool(paid)
                text += f" with {rest}" * (state_of(game).pool.card(option.card).type != "magic")
            elif verb == "move":
                text = f"move {rest} to {option.to or 'reserve'}"
            else:
                text = f"awaken {option.spirit} with {rest}"
        else:
            return None
        try:
            return game.exact(text)
        except IllegalAction:
            return None


def _is_wasteful(option):
    """A payment that costs a level, cores moved back to the reserve, or Awaken, which strips a spirit."""
    if isinstance(option, MoveCores):
        return option.to is None
    return isinstance(option, Awaken) or bool(getattr(option, "losses", ()))
