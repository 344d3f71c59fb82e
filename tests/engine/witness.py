"""Notes which effects of which cards have made a difference in play.

An effect that resolves counts once something comes of it: a trigger with no target does not. An effect that
only stands (a continuous one, Armor, Awaken, Confront, Swift) has no event, so the move is made again in a
copy whose card lacks it. It counts if the move is then refused or goes otherwise, or if another attack,
block or target is then allowed.
"""

from dataclasses import replace
from functools import cache

from battlespirits.cards.effects import BonusBP, Continuous, KeywordEffect

from battlespirits import Game, IllegalAction
from battlespirits.cards.catalogue import catalogue
from tests.engine.invariants import state_of
from tests.engine.random_play import CARDS

EFFECTS = [(card.id, number) for card in CARDS.values() for number in range(1, len(card.effects) + 1)]

# Events by which play moves on, so that nothing after them belongs to the effect before.
_MOVES_ON = {"turn", "step", "game_over", "compared"}
_NEVER_AWAKE = Continuous(levels=(99,), rule=BonusBP(amount=1))


def _only_stands(number, effect):
    found = CARDS[number].effects[effect - 1]
    if isinstance(found, KeywordEffect):
        return found.keyword in ("armor", "awaken", "confront", "swift")
    return isinstance(found, Continuous)


class Witness:
    def __init__(self):
        self.seen = set()
        self._standing = [effect for effect in EFFECTS if _only_stands(*effect)]
        self._resolving = None

    def watch(self, before, move, events, after):
        """`move` took the game `before`, which is ours to keep, to `after`."""
        for event in events:
            self._follow(before, move, event)
        if self._resolving and not (after.decision and after.decision.card):
            self._resolving = None
        if self._standing:
            self._try_without(before, move, events)

    def _follow(self, before, move, event):
        if event.kind == "triggered":
            self._resolving = (event.cards[0], event.amount)
        elif event.kind == "burst":
            self._resolving = (event.cards[0], CARDS[event.cards[0]].burst[0])
        elif event.kind == "used":
            self._resolving = (event.cards[0], _magic_effect(CARDS[event.cards[0]], before.decision, move))
        elif event.kind == "rescued":
            self.seen.add((before.decision.card, before.decision.prompt.effect))
        elif event.kind in _MOVES_ON or (event.kind == "life_lost" and event.detail == "reserve"):
            self._resolving = None
        elif self._resolving and event.kind != "soul_paid" and not _is_the_check(event):
            self.seen.add(self._resolving)
            self._resolving = None

    def _try_without(self, before, move, events):
        sides = state_of(before).sides.values()
        present = {unit.card.id for side in sides for unit in side.field} | {getattr(move, "card", None)}
        for effect in [effect for effect in self._standing if effect[0] in present]:
            if _differs(before, _without(before, *effect), move, events):
                self.seen.add(effect)
                self._standing.remove(effect)


def _is_the_check(event):
    return event.kind == "destroyed" and event.detail != "effect"


def _magic_effect(card, decision, move):
    if decision.kind == "burst_cost":
        return decision.prompt.effect
    if move.effect or len(card.magic) == 1:
        return card.magic[(move.effect or 1) - 1][0]
    return next(number for number, effect in card.magic if decision.kind in effect.timing)


@cache
def _blanked(number, effect):
    effects = list(CARDS[number].effects)
    effects[effect - 1] = _NEVER_AWAKE  # so that the others keep their numbers
    return replace(CARDS[number], effects=tuple(effects))


def _without(game, number, effect):
    state, blank = state_of(game).copy(), _blanked(number, effect)
    for side in state.sides.values():
        side.hand = tuple(blank if card.id == number else card for card in side.hand)
        for unit in side.field:
            if unit.card.id == number:
                unit.card = blank
    return Game(state, catalogue())


def _differs(real, lacking, move, events):
    if real.decision.kind in ("attack", "block", "targets") and (
        real.decision.options != lacking.decision.options
    ):
        return True
    try:
        return lacking.apply(move) != events
    except IllegalAction:
        return True
