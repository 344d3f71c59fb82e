"""Seeded effects over the whole language. They are made from the parts' own fields, so a new word is covered.

Half are made afresh, and half are a printed effect with a part or two changed, since those load more often.
"""

import random
import signal
from contextlib import contextmanager
from dataclasses import MISSING, fields, replace
from functools import cache
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.language import steps
from battlespirits.cards.language.effects import Effect, KeywordEffect
from battlespirits.cards.language.events import HOW
from battlespirits.cards.language.filters import AREAS, NAMES
from battlespirits.cards.language.parts import Condition, Modifier, Number, Part, Step, inside, parts_of
from battlespirits.cards.reading.checks import Glossary, check_card
from battlespirits.cards.reading.keywords import keywords
from battlespirits.cards.reading.mistakes import Mistake
from battlespirits.cards.reading.reader import read, words
from tests.engine.aimed import Aimed
from tests.engine.invariants import play_checked
from tests.engine.random_play import cards_in

KINDS = (Effect, Step, Modifier, Number, Condition)
NUMBER = "XX01-001"
MOVES = 50
PATIENCE = 20  # seconds of CPU after which a game has hung

_DEEPEST = 5
_INTEGERS = (1, 1, 1, 1, 2, 2, 2, 3, 3, 5, 3000, 3000, -2000, 0, -1)
_OWN_NAMES = ("a", "a", "b")
_NOT_WRITTEN = ("meaning", "text")
_SYMBOLS = ("red", "red/blue")
_WORDS = {
    "as_": _OWN_NAMES,
    "in_": (*AREAS, *NAMES, *_OWN_NAMES, "this", "it", "hand", "trash"),
    "card": ("ST01-004", NUMBER),
    "family": ("Mecha", "Token"),
    "families": ("Mecha", "Serpent"),
    "symbols": _SYMBOLS,
    "extra_symbol": _SYMBOLS,
    "token": ("TOKEN-ANTMAN", "TOKEN-GOLEM", "it", "a"),
    "name": (*_OWN_NAMES, "Cooking"),
    "how": (*sorted({way for ways in HOW.values() for way in ways}), "curse", *["effect"] * 9),
}


def generated(number):
    """A card whose last effect is generated. It may well be one that cannot be loaded."""
    rng = random.Random(f"effect {number}")
    host = rng.choice([card for card in cards_in() if card.effects])
    maker = _Maker(rng)
    if number % 2:
        kept, effect = host.effects[: bool(host.burst)], maker.part(Effect, 0)
    else:
        *kept, effect = host.effects[: rng.randint(1, len(host.effects))]
        for _ in range(rng.randint(1, 2)):
            effect = maker.changed(effect)
    return replace(host, id=NUMBER, effects=(*kept, effect))


def loads(card):
    known = catalogue()
    try:
        check_card(card, Glossary(known.families_zh, known.names_zh, known.tokens))
    except Mistake:
        return False
    return True


def play_generated(card, number, boards=1, share=0.02):
    """Play the card's last effect under the invariants. Returns the decisions made."""
    try:
        with _deadline():
            aimed = (Aimed(card, len(card.effects), number * boards + each) for each in range(boards))
            return sum(play_checked(board, share, MOVES)[0] for board in aimed)
    except Exception as error:
        error.add_note(f"generated effect {number}, on a {card.type}: {spelled(card.effects[-1])}")
        raise


@contextmanager
def _deadline():
    def hung(*_):
        raise TimeoutError("the game hangs")

    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    before = signal.signal(signal.SIGVTALRM, hung)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def spelled(value):
    """A part without the fields that it leaves as they are."""
    if isinstance(value, tuple):
        return spelled(value[0]) if len(value) == 1 else f"[{', '.join(map(spelled, value))}]"
    if not isinstance(value, Part):
        return str(value)
    given = [(each.name, getattr(value, each.name), each.default) for each in _written(type(value))]
    said = (f"{name}={spelled(held)}" for name, held, default in given if held != default)
    return f"{type(value).__name__}({', '.join(said)})"


def _written(cls):
    return [each for each in fields(cls) if each.name not in _NOT_WRITTEN]


_hints = cache(get_type_hints)


@cache
def _printed():
    """The parts of all printed effects, by class and by kind."""
    found = {}
    for part in parts_of(*(effect for card in cards_in() for effect in card.effects), meanings=False):
        for kind in (type(part), *(kind for kind in KINDS if isinstance(part, kind))):
            found.setdefault(kind, []).append(part)
    return found


class _Maker:
    def __init__(self, rng):
        self.rng = rng

    def value(self, kind, name, depth):
        rng, origin, args = self.rng, get_origin(kind), get_args(kind)
        if origin is Literal:
            return rng.choice(args)
        if origin is tuple:
            return tuple(self.value(args[0], name, depth) for _ in range(rng.choice((1, 1, 1, 2))))
        if origin in (Union, UnionType):
            kinds = [each for each in args if each is not NoneType] + [int] * (int in args)
            return self.value(rng.choice(kinds), name, depth)
        if kind is str:
            return rng.choice(_WORDS.get(name) or list(keywords()))
        if kind is int:
            return rng.choice(_INTEGERS)
        return rng.random() < 0.75 if kind is bool else self.part(kind, depth + 1)

    def part(self, kind, depth):
        rng = self.rng
        if depth and rng.random() < depth / _DEEPEST:
            return rng.choice(_printed()[kind])
        cls = rng.choice(list(words(kind).values())) if kind in KINDS else kind
        if cls is KeywordEffect:
            return self.changed(rng.choice(_printed()[cls]))
        optional = [each.name for each in _written(cls) if each.default is not MISSING]
        names = [each.name for each in _written(cls) if each.default is MISSING]
        names += rng.sample(optional, min(len(optional), rng.choice((0, 1, 1, 2, 3))))
        return _completed(cls(**{name: self.value(_hints(cls)[name], name, depth) for name in names}))

    def changed(self, part):
        """With one field, of it or of a part within it, set anew or left out."""
        rng = self.rng
        held = [(name, each) for name, each in inside(part) if name not in _NOT_WRITTEN]
        fixed = ("keyword", "amount", "colors", "costs", "cards") if isinstance(part, KeywordEffect) else ()
        if held and not fixed and rng.random() < 0.75:
            name, old = rng.choice(held)
            new, whole = self.changed(old), getattr(part, name)
            new = tuple(new if each is old else each for each in whole) if isinstance(whole, tuple) else new
            return replace(part, **{name: new})
        field = rng.choice([each for each in _written(type(part)) if each.name not in fixed])
        drops = field.default not in (MISSING, getattr(part, field.name)) and rng.random() < 0.5
        new = field.default if drops else self.value(_hints(type(part))[field.name], field.name, 1)
        return _completed(replace(part, **{field.name: new}))


def _completed(part):
    """With what reading it would fill in."""
    if isinstance(part, steps.Activate):
        return replace(part, meaning=read(Step, {"activate": part.effect}).meaning)
    return part
