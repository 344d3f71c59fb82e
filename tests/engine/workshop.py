"""Cards made for one test, to try a part of the language alone. The fixture `make` is a Workshop.

    make("Hero", "{when: attacks, do: {draw: 1}}", cost=2)
    Scenario(Side("Hero", "Cow"), Side("Ant"))

A made card is a red spirit of cost 0, with 1000, 2000 and 3000 BP at 1, 2 and 3 cores, unless told otherwise.
The cards of `PLAIN` are always there.
"""

from functools import cache

import yaml

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.cards.reading.checks import Glossary
from battlespirits.cards.reading.files import read_card
from tests.scenario import card

SET = "XX01"
PLAIN = {
    "Ant": {"colors": "red", "cost": 1, "bp": 1000, "families": "Carapite"},
    "Bee": {"colors": "green", "cost": 2, "bp": 2000, "families": "Carapite"},
    "Cow": {"colors": "white", "cost": 3, "bp": 3000, "families": "Mecha"},
    "Yak": {"colors": "blue", "cost": 6, "bp": 6000, "families": "Golem"},
    "Hut": {"colors": "blue", "cost": 2, "type": "nexus"},
}
_NUMBERS = {}  # a name keeps its number from test to test


def _read(name, effects, bp=1000, **facts):
    kind, known = facts.setdefault("type", "spirit"), catalogue()
    number = _NUMBERS.setdefault(name, f"{SET}-{len(_NUMBERS) + 1:03}")
    raw = {"id": number, "name": name, "name_zh": name, "colors": "red", "cost": 0}
    if kind != "magic":
        levels = [{"cores": cores, "bp": bp + 1000 * (cores - 1)} for cores in (1, 2, 3)]
        raw["levels"] = levels if kind == "spirit" else [{"cores": 0}, {"cores": 1}]
        raw["symbols"] = facts.get("colors", "red")
    if effects:
        raw["effects"] = [yaml.safe_load(effect) for effect in effects]
    return read_card(raw | facts, Glossary(known.families_zh, known.names_zh, known.tokens))


@cache
def _plain():
    return [_read(name, (), **facts) for name, facts in PLAIN.items()]


class Workshop:
    def __init__(self, patch):
        known = catalogue()
        self._cards, self._names = {}, dict(known.names)
        patch.setitem(known._read, SET, self._cards)
        patch.setattr(known.cards, "_found", {})
        patch.setattr(known, "names", self._names)
        patch.setattr(known, "sets", (*known.sets, SET))
        for each in _plain():
            self._add(each)

    def __call__(self, name, *effects, **facts):
        self._add(made := _read(name, effects, **facts))
        card.cache_clear()
        assert card(name) is made, f"a real card goes by {name!r}"

    def spell(self, steps, name="Zap", **facts):
        """A free magic card with these steps, for the main step or a flash window."""
        self(name, f"{{timing: [main, flash], do: {steps}}}", type="magic", **facts)

    def _add(self, made):
        self._cards[made.id] = made
        catalogue().cards._found.pop(made.id, None)  # a test may make one name twice
        self._names[fold(made.id)] = self._names[fold(made.name)] = made.id
