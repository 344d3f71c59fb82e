"""Boards for the few effects that need more to come together than chance brings about on an aimed board."""

import re
from typing import NamedTuple

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.model import Card
from battlespirits.positions.check import check_position
from tests.engine.aimed import begin
from tests.scenario import Side, notation

# Player 1, player 2, whose turn it is, and for each move a pattern that one of the options will match.
STAGED = {
    ("BSS02-020", 2): (Side("BSS02-020 lv2"), Side("BSS06-001 lv2"), 1, "end; attack; block"),
    ("BSS02-128", 1): (
        Side(*["Demo Bones"] * 3, burst="BSS02-128"),
        Side("Battlefield lv2", "Raineedle", hand=["Prince Pentan"]),
        2,
        "play; burst; yes; end; attack .*Raineedle",
    ),
    ("BSS02-130", 1): (
        Side("Raineedle", "Demo Bones", hand=["BSS02-130"]),
        Side(hand=["Dream Bomb"]),
        1,
        "end; attack; play BSS02-130; play",
    ),
    ("BSS03-066", 2): (Side("BSS03-066 lv2", hand=["Leafwolf"]), Side(), 1, "end; attack; play .*soul with"),
    ("BSS03-133", 1): (
        Side("Totemowl lv2", hand=["BSS03-133"]),
        Side(*["Raineedle"] * 3),
        1,
        "play .*effect 1; end; attack; block",
    ),
    ("BSS04-025", 1): (Side(hand=["Reanimate"], trash=["BSS04-025"]), Side(), 1, "play"),
    ("BSS04-053", 1): (
        Side("BSS04-053", "Glassbear 2 soul", hand=["Taranduus"]),
        Side(),
        1,
        "play .*ascend p1:BSS04-053; end; attack .*Glassbear",
    ),
    ("BSS06-001", 2): (
        Side(*["Raptor Aether"] * 2, *["Raineedle"] * 9, reserve=12, hand=["BSS06-001"]),
        Side("Raineedle"),
        1,
        "play",
    ),
    ("PR-011", 2): (
        Side("PR-011 lv3", hand=["Landmine"] * 2),
        Side("Raineedle"),
        1,
        "play; choose p1; play; choose p1; end; attack",
    ),
}


class Staged(NamedTuple):
    card: Card
    effect: int

    def start(self, stand_in=None):
        mine, theirs, active, _ = STAGED[self.card.id, self.effect]
        position = {"turn": 5, "active": active, "p1": mine.position("p1"), "p2": theirs.position("p2")}
        return begin(check_position(position, catalogue()), stand_in or self.card, 0)

    def player(self):
        return Prompted(notation(STAGED[self.card.id, self.effect][-1]).split("; "))

    def __str__(self):
        return f"the staged board for {self.card.id} {self.card.name}, effect {self.effect}"


class Prompted(NamedTuple):
    """Makes the next move as soon as it is offered, and until then takes the last option, which declines."""

    patterns: list[str]

    def choose(self, game):
        options = game.decision.options
        for option in options if self.patterns else ():
            if re.match(self.patterns[0], str(option)):
                del self.patterns[0]
                return option
        return options[-1]
