"""Seeded boards that are aimed at one effect, and a player who hurries to make things happen on them.

Nothing here knows what an effect does. It takes the cards that the effect's filters describe, and cards that
can cause the events it speaks of, and scatters them about the card.
"""

import random
from collections import ChainMap
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from battlespirits import Game, IllegalAction
from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.cards.language import effects, modifiers, steps
from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Number, parts_of
from battlespirits.cards.language.values import Measure
from battlespirits.cards.model import Card
from battlespirits.cards.position import Placed, Position, PositionSide
from battlespirits.engine import machine, setup
from battlespirits.engine.actions import END, NO, PASS, Awaken, Cores, MoveCores, Play, SetBurst
from battlespirits.engine.derived.meaning import passes
from battlespirits.engine.settle import SETTLE
from battlespirits.engine.source import Source
from battlespirits.engine.state import unit_in
from tests.engine.random_play import RULE_SETS, cards_in

MINE, THEIRS = 1, 2
KEEN = 100  # from this number on, a board holds little but what the effect speaks of, and more of that
AREAS = ("field", "hand", "deck", "trash")
_PRINTED = ("type", "card", "name", "token", "color", "family", "keyword", "has", "cost", "colors", "symbols")


class PoolWith:
    """The catalogue, with one card added or put in place of the one with its number."""

    def __init__(self, card):
        known = catalogue()
        self.cards = ChainMap({card.id: card}, known.cards)
        self.names = ChainMap({fold(card.id): card.id}, known.names)
        self.published = known.published

    def card(self, number):
        return self.cards.get(number) or catalogue().card(number)


class Aimed(NamedTuple):
    """All that decides one short game. Player 1 has the card."""

    card: Card
    effect: int
    number: int

    decks = ()  # nobody knows a list

    def start(self, stand_in=None):
        return begin(_position(self.card, self.effect, self.number), stand_in or self.card, self.number)

    def player(self):
        return EagerPlayer(self.card, self.number)

    def __str__(self):
        return f"board {self.number} for {self.card.id} {self.card.name}, effect {self.effect}"


def begin(position, card, seed):
    """A game from the position, with `card` in place of each card that has its number."""
    position = position._replace(sides=tuple(_swapped(side, card) for side in position.sides))
    state = setup.set_up(position, PoolWith(card), seed, RULE_SETS[seed % 2])
    state.next(SETTLE)  # a spirit may have been dealt at 0 BP
    machine.run(state)
    return Game(state, state.pool)


def _swapped(side, new):
    def swap(card):
        return new if card and card.id == new.id else card

    piles = {area: tuple(map(swap, getattr(side, area))) for area in ("hand", "deck", "trash")}
    field = tuple(placed._replace(card=swap(placed.card)) for placed in side.field)
    return side._replace(field=field, burst=swap(side.burst), **piles)


class EagerPlayer:
    """Plays both seats: says yes, plays and attacks, most of all with one card, and seldom moves a core."""

    def __init__(self, card, seed):
        self.card, self.rng = card, random.Random(f"moves {card.id} {seed}")
        self.idleness, self.keen = self.rng.choice((0.2, 1, 3)), seed >= KEEN

    def choose(self, game):
        options = game.decision.options
        move = self.rng.choices(options, [self._weight(option) for option in options])[0]
        if self.keen and isinstance(move, Play) and move.card == self.card.id and self.card.levels:
            with suppress(IllegalAction):  # the options have it enter at level 1
                return game.exact(replace(move, place=Cores(self.rng.choice(self.card.levels).cores)))
        return move

    def _weight(self, option):
        if isinstance(option, MoveCores | Awaken | SetBurst):
            return 0.02
        if option in (END, PASS):
            return self.idleness
        return 0.2 if option == NO else 8 if self.card.id in str(option) else 1


# The cards that an effect speaks of


@cache
def _everything():
    return [*cards_in(), *catalogue().tokens.values()]


@cache
def _empty_table():
    side = PositionSide(1, 1, 0, "reserve", (), (), (), None, False, ())
    return setup.set_up(Position(1, 1, (side, side)), catalogue(), 0, "casual")


@cache
def _printed(wanted):
    """The filter, less all that depends on the game."""
    kept = {
        key: value
        for key, value in wanted.tests
        if key in _PRINTED and not any(isinstance(each, Number) for each in _parts(value))
    }
    return Filter(**kept, any=tuple(map(_printed, wanted.any)))


def _parts(value):
    return parts_of(value) if hasattr(value, "reads") else ()


@cache
def _fitting(wanted):
    source = Source(MINE, None, None, 0, None, None)
    return [card for card in _everything() if passes(_empty_table(), source, wanted, _in_trash(card))]


@cache
def _in_trash(card):
    return unit_in("trash", MINE, card)


def _causes(part):
    """The events, and the ways of them, that a part of an effect can bring about."""
    match part:
        case steps.Destroy():
            return ["destroyed"]
        case modifiers.BP(amount=int(amount)) if amount < 0:
            return ["destroyed bp"]
        case steps.Exhaust() | steps.Refresh() | steps.Draw() | steps.Link() | steps.End():
            return [_EVENT_OF[type(part)]]
        case steps.Move():
            to = "deck" if part.to in ("top", "bottom") else part.to
            return [f"moved {origin} {to}" for origin in part.cards.in_ or ("field",)]
        case steps.Cores():
            taken = ["cores_removed"] * bool(part.from_cards) + ["life_lost"] * ("life" in part.from_)
            return [f"cores_placed {part.to}", *taken]
        case steps.Play() | steps.Token():
            return ["summoned effect", "placed effect"]
        case Filter(side="opposing") if part.select:
            return ["selected"]
        case effects.KeywordEffect():
            return [part.keyword]
        case effects.Burst():
            return ["burst"]
        case effects.Triggered():
            return [f"triggers {each.event}" for each in part.when if each.about_itself]
    return []


_EVENT_OF = {
    steps.Exhaust: "exhausted",
    steps.Refresh: "refreshed",
    steps.Draw: "draws",
    steps.Link: "links",
    steps.End: "step_ended",
}


@cache
def _able_to():
    found = {}
    for card in cards_in():
        for cause in {cause for part in parts_of(*card.effects) for cause in _causes(part)}:
            found.setdefault(cause, []).append(card)
    return found


def _provoking(pattern):
    """Cards that can make the event happen."""
    event = "links" if pattern.event == "linked" else pattern.event
    ways = [f"{event} {way}" for way in (*pattern.how, *pattern.to)] + list(pattern.how)
    ways += [f"{event} {origin} {to}" for origin in pattern.from_ for to in pattern.to]
    ways += ["burst"] * ("burst" in pattern.from_)
    able = [card for way in ways for card in _able_to().get(way, ())] or _able_to().get(event, [])
    causing = set(_fitting(_printed(pattern.by))) if pattern.by else ()
    return [card for card in able if card in causing] or able


class _Wish(NamedTuple):
    cards: list[Card]
    owners: tuple[int, ...]
    areas: tuple[str, ...]


def _owners(wanted):
    return {"yours": (MINE,), "opposing": (THEIRS,)}.get(wanted and wanted.side, (MINE, THEIRS))


@cache
def _wishes(effect):
    found = []
    for part in parts_of(effect):
        if isinstance(part, Measure) and part.color:
            part = replace(part.of, color=(part.color,))
        if isinstance(part, Filter) and (wanted := _printed(part)).tests:
            named = tuple("deck" if area == "looked" else area for area in part.in_)
            areas = tuple(area for area in named if area in AREAS)
            found.append(_Wish(_fitting(wanted), _owners(part), areas or AREAS))
        elif isinstance(part, Pattern):
            found.append(_Wish(_provoking(part), _owners(part.by), ("field", "hand")))
        elif isinstance(part, modifiers.Allow) and part.permit.startswith("link"):
            found.append(_Wish(_able_to()["links"], (MINE,), ("field",)))
    return [wish for wish in found if wish.cards]


@cache
def _further_wishes(effect):
    """Cards that the effect needs without speaking of them."""
    needs = {
        "battle_magic": (MINE, lambda card: any("flash" in each.timing for _, each in card.magic)),
        "linked": (MINE, lambda card: "link" in card.keywords),
        "from_trash": (MINE, _plays_from_trash),
        "ascend": (MINE, lambda card: "ascend" in card.keywords),
        "soul": (MINE, lambda card: "swift" in card.keywords),
    }
    wishes = [
        _Wish(list(filter(test, cards_in())), (owner,), AREAS[:2])
        for word, (owner, test) in needs.items()
        if word in _reads(effect)
    ]
    treated = [
        each for part in parts_of(effect) if isinstance(part, modifiers.Treat) for each in part.families
    ]
    readers = [card for card in cards_in() if treated and set(treated) & _families_read(card)]
    return wishes + [_Wish(readers, (MINE,), AREAS[:2])] * bool(readers)


def _plays_from_trash(card):
    return any(isinstance(each, steps.Play) and "trash" in each.cards.in_ for each in parts_of(*card.effects))


def _families_read(card):
    return {family for each in parts_of(*card.effects) if isinstance(each, Filter) for family in each.family}


@cache
def _reads(effect):
    """The areas, filter keys, facts and ways that it names."""
    found = set()
    for part in parts_of(effect):
        found.update(part.own_reads(), getattr(part, "how", ()), [getattr(part, "fact", "")])
        found.update(["ascend"] * bool(getattr(part, "ascend_cost", None)))
    return found


# The board

_last = {}


def _position(card, number, seed):
    """The last one is kept, since it is usually wanted twice."""
    if (card, number, seed) not in _last:
        _last.clear()
        _last[card, number, seed] = _deal(
            random.Random(f"{card.id} {number} {seed}"), card, number, seed >= KEEN
        )
    return _last[card, number, seed]


def _deal(rng, card, number, keen):
    effect = card.effects[number - 1]
    held = {player: {area: [] for area in AREAS} for player in (MINE, THEIRS)}
    kin = _fitting(Filter(color=card.colors))
    for player, areas in held.items():
        others = kin if player == MINE and rng.random() < 0.5 else cards_in()
        for area, sizes in zip(AREAS, ((0, 1, 3, 6), (0, 1, 2, 7), (12, 25), (0, 3, 20)), strict=True):
            areas[area] += rng.choices(others, k=rng.choice(sizes[:2] if keen else sizes))
    for cards, owners, areas in _wishes(effect) + (_further_wishes(effect) if keen else []):
        for player in owners:
            for area in areas:
                counts = (0, 0, 1, 1, 2, 9, *[16] * 4 * (area == "trash")) if keen else (0, 1, 1, 1, 2, 3, 6)
                held[player][area][:0] = rng.choices(cards, k=rng.choice(counts))
    held[MINE]["hand"].append(card)
    for area in ("field", "deck", "trash"):
        held[MINE][area][:0] = [card] * (rng.random() < (0.8 if area == "field" else 0.3) + keen / 6)
    sides = tuple(_side(rng, areas, card, effect, player, keen) for player, areas in held.items())
    return Position(5, rng.choice((MINE, THEIRS, *[_likely_turn(effect)] * 3)), sides)


def _likely_turn(effect):
    patterns = [each for each in parts_of(effect) if isinstance(each, Pattern)]
    suffers = any(each.event == "blocks" or _owners(each.by) == (THEIRS,) for each in patterns)
    defends = (effect.during or "").startswith(("opposing", "blocking")) or isinstance(effect, effects.Burst)
    return THEIRS if defends or (suffers and not effect.during) else MINE


def _side(rng, areas, card, effect, player, keen):
    def placed(each):
        levels = each is card and effect.levels
        level = rng.choice(levels) if levels else rng.randint(1, len(each.levels))
        cores = each.levels[level - 1].cores + rng.choice((0, 0, 0, 1))
        return Placed(each, cores, rng.random() < tiredness, False)

    tiredness = rng.choice((0, 0.2, 0.5))
    field = tuple(placed(each) for each in areas["field"][:12] if each.levels)
    piles = {area: tuple(each for each in areas[area] if not each.is_token) for area in AREAS[1:]}
    reserve, spent = rng.choice((1, 3, 8, 14, 20)), rng.choice((1, 1, 4))
    bearers = [index for index, each in enumerate(field) if each.cores]
    soul = rng.choice(["reserve", "reserve", "spent", *bearers[:1] * 2, *rng.sample(bearers, bool(bearers))])
    if keen:
        reserve += 10
        soul = rng.choice(bearers[:1] + bearers[:4]) if bearers and "soul" in _reads(effect) else "reserve"
    bursts = [card] if card.burst and player == MINE else _able_to()["burst"]
    burst = rng.choice(bursts) if rng.random() < (0.7 if bursts == [card] else 0.3) else None
    life = rng.choice((1, 2, 3, 4, 5, 5, 7))
    return PositionSide(life, reserve, spent, soul, burst=burst, burst_set=False, field=field, **piles)
