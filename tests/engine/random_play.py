"""Seeded games of random moves, which name their own payments and core moves as well as taking options."""

import random
from itertools import product
from typing import NamedTuple

from battlespirits import Deck, Game, load_deck
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import Awaken, MoveCores

CARDS = catalogue().cards
STARTERS = {code: load_deck(code) for code in catalogue().starters}
RULE_SETS = ("casual", "tournament")
MIXED, CROWDED = "mixed", "crowded"

# One round is every pairing of starters in both rule sets, then mixed decks, then crowded positions.
ROUND = [
    *product(STARTERS, STARTERS, RULE_SETS),
    *product([MIXED], [MIXED, MIXED, MIXED, "ST02"], RULE_SETS),
    *product([CROWDED] * 5, RULE_SETS),
]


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

    def __str__(self):
        start = " against ".join(deck.name for deck in self.decks) or "a crowded position"
        return f"game {self.number} ({start}, {self.rules})"


def fixture(number):
    *codes, rules = ROUND[number % len(ROUND)]
    rng = random.Random(f"decks {number}")
    if CROWDED in codes:
        return Fixture(number, (), rules, crowded_position(rng))
    return Fixture(number, tuple(STARTERS.get(code) or mixed_deck(rng) for code in codes), rules)


def mixed_deck(rng):
    """A legal list of 50 to 60 cards from two to six of the starters."""
    codes = rng.sample(sorted(STARTERS), rng.randint(2, 6))
    copies = rng.sample([card for code in codes for card in STARTERS[code].cards] * 4, rng.randint(50, 60))
    return Deck(MIXED, {card: copies.count(card) for card in sorted(set(copies))})


def crowded_position(rng):
    """Full fields of any colours at any levels, so that effects meet which seldom do in a real game."""

    def pick(count, wanted=lambda card: True):
        return [card.id for card in rng.choices([card for card in pool if wanted(card)], k=count)]

    colors = rng.sample(sorted({card.colors for card in CARDS.values()}), rng.choice((2, 3, 6)))
    pool = [card for card in CARDS.values() if card.colors in colors and card.effects]
    position = {"turn": 9, "active": rng.randint(1, 2)}
    for seat in ("p1", "p2"):
        field = [
            {"card": number, "cores": rng.choice(CARDS[number].levels).cores or 1}
            for number in pick(rng.randint(5, 9), lambda card: card.levels)
        ]
        position[seat] = {
            "life": rng.randint(3, 6),
            "reserve": rng.randint(1, 12),
            "spent": rng.randint(1, 3),
            "soul": rng.choice(("reserve", "spent", f"{seat}:{field[0]['card']}")),
            "field": field,
            "hand": pick(3) + pick(3, lambda card: card.type == "magic"),
            "deck": pick(rng.randint(1, 8)),
            "trash": pick(rng.randint(0, 12)),
            "burst": pick(1, lambda card: card.burst)[0],
        }
    return position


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
    return words + ["soul"] * (side["soul"] != "spent")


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
        if game.decision.kind == "attack" and game.view("table").moves < self.peace:
            return game.exact("end")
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
            cost = option.pay.total if verb == "play" else 0
            paid, rest = " ".join(cores[:cost]), " ".join(cores[cost : cost + rng.randint(1, 4)])
            if verb == "play":
                text = str(option).split(" pay ")[0].split(" with ")[0] + f" pay {paid}" * bool(paid)
                text += f" with {rest}" * (CARDS[option.card].type != "magic")
            elif verb == "move":
                text = f"move {rest} to {option.to or 'reserve'}"
            else:
                text = f"awaken {option.spirit} with {rest}"
        else:
            return None
        preview = view.preview(text)
        return preview.action if preview.legal else None


def _is_wasteful(option):
    """A payment that costs a level, cores moved back to the reserve, or Awaken, which strips a spirit."""
    if isinstance(option, MoveCores):
        return option.to is None
    return isinstance(option, Awaken) or bool(getattr(option, "losses", ()))
