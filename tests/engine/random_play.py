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
MIXED = "mixed"

# One round is every pairing of starters in both rule sets, and then mixed decks.
ROUND = [
    *product(STARTERS, STARTERS, RULE_SETS),
    *product([MIXED], [MIXED, MIXED, MIXED, "ST02"], RULE_SETS),
]


class Fixture(NamedTuple):
    """All that decides one game."""

    number: int
    decks: tuple[Deck, Deck]
    rules: str

    def start(self):
        return Game.new(*self.decks, seed=self.number, rules=self.rules)

    def __str__(self):
        return f"game {self.number} ({self.decks[0].name} against {self.decks[1].name}, {self.rules})"


def fixture(number):
    *codes, rules = ROUND[number % len(ROUND)]
    rng = random.Random(f"decks {number}")
    return Fixture(number, tuple(STARTERS.get(code) or mixed_deck(rng) for code in codes), rules)


def mixed_deck(rng):
    """A legal list of 50 to 60 cards from two to six of the starters."""
    codes = rng.sample(sorted(STARTERS), rng.randint(2, 6))
    copies = rng.sample([card for code in codes for card in STARTERS[code].cards] * 4, rng.randint(50, 60))
    return Deck(MIXED, {card: copies.count(card) for card in sorted(set(copies))})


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
