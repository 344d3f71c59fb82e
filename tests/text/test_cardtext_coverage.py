"""Card text is complete: these tests find the language's parts and fields by themselves."""

import re
from dataclasses import fields, replace
from functools import cache
from random import Random
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.language import effects, modifiers, steps, values
from battlespirits.cards.language.events import HOW, Pattern
from battlespirits.cards.language.filters import Filter, Range, Shares, Total
from battlespirits.cards.language.parts import Condition, Modifier, Number, Step, inside, parts_of
from battlespirits.cards.reading import reader
from battlespirits.cards.reading.checks import Glossary, check_card
from battlespirits.cards.reading.mistakes import Mistake
from battlespirits.text.cardtext import describe, describe_steps

KINDS = (effects.Effect, Step, Modifier, Number, Condition)
PARTS = [
    *(cls for kind in KINDS for cls in reader.words(kind).values()),
    Filter,
    Range,
    Shares,
    Total,
    Pattern,
]
# Levels stand before the text, names are not read out, and a keyword's meaning is in its reminder.
# Only the engine sets `lenient`.
UNSAID = {"levels", "as_", "meaning", "text", "lenient"}

# Parts that no card has yet.
UNPRINTED = [
    {"when": "attacks", "if": {"any": ["holds_soul", "your_turn"]}, "do": {"draw": 1}},
    {"when": "attacks", "do": {"for_each": "opposing", "do": {"exhaust": "each"}}},
]

GOLEMS = Filter(side="opposing", type=("spirit",), family=("Golem",))
SAMPLES = {
    Filter: [GOLEMS],
    Range: [Range(min=7)],
    Shares: [Shares(trait="family", with_=GOLEMS)],
    Total: [Total(stat="cost", max=7)],
    Pattern: [Pattern(event="attacks", who=GOLEMS)],
    Number: [values.Count(cards=GOLEMS)],
    Condition: [values.Exists(cards=GOLEMS)],
    Step: [steps.Draw(count=7)],
    steps.Mode: [steps.Mode(do=(steps.Draw(count=7),))],
    Modifier: [modifiers.BP(amount=7000)],
    effects.Effect: [effects.KeywordEffect(keyword="agile")],
    int: [7],
    bool: [True, False],
    NoneType: [None],
}
WORDS = {
    "family": ["Toy"],
    "families": ["Toy"],
    "keyword": ["agile"],
    "name": ["Cooking"],
    "card": ["ST01-004"],
    "token": ["TOKEN-GOLEM"],
    "in_": ["trash", "blocker"],
    "symbols": ["red/blue"],
    "extra_symbol": ["red/blue"],
    "how": sorted({way for ways in HOW.values() for way in ways} | {"curse"}),
}


def pool():
    unprinted = tuple(reader.read(effects.Effect, each) for each in UNPRINTED)
    return [*catalogue().cards.values(), replace(catalogue().cards["ST01-004"], effects=unprinted)]


def samples(kind, name):
    origin, args = get_origin(kind), get_args(kind)
    if origin is Literal:
        return list(args)
    if origin is tuple:
        return [(each,) for each in samples(args[0], name)]
    if origin in (Union, UnionType):
        return [each for arg in args for each in samples(arg, name)]
    return WORDS[name] if kind is str else SAMPLES[kind]


hints = cache(get_type_hints)


def changes(part):
    """Other values for each field of a part."""
    names = [each.name for each in fields(part) if each.name not in UNSAID]
    options = ((name, value) for name in names for value in samples(hints(type(part))[name], name))
    return [(name, value) for name, value in options if value != getattr(part, name)]


def places(part, rebuild, role=()):
    """Each part, what holds it, and how to make the whole effect with another in its place."""
    yield part, role, rebuild
    for name, held in inside(part):
        if name not in UNSAID:

            def around(new, name=name, held=held):
                old = getattr(part, name)
                new = tuple(new if each is held else each for each in old) if isinstance(old, tuple) else new
                return rebuild(replace(part, **{name: new}))

            yield from places(held, around, (type(part), name))


@cache
def hosts():
    """For each kind of part, a card that has it in each of the roles that it plays in the pool."""
    found = {}
    for card in pool():
        for number, effect in enumerate(card.effects):
            for part, role, rebuild in () if effect.text else places(effect, lambda new: new):
                detail = getattr(part, "event", None), bool(getattr(part, "in_", None))
                found.setdefault(type(part), {}).setdefault((role, detail), (card, number, part, rebuild))
    return found


def loads(card, number, effect):
    shelf = catalogue()
    try:
        changed = replace(card, effects=(*card.effects[:number], effect, *card.effects[number + 1 :]))
        check_card(changed, Glossary(shelf.families_zh, shelf.names_zh, shelf.tokens))
    except Mistake:
        return False
    return True


def says_nothing_new(part, name, value, role):
    """Changes that leave the meaning as it was, or that mean nothing where they stand."""
    match part:
        case Filter() if name == "side":  # the side that is meant anyway
            return bool(part.in_) or part.side is None
        case Filter() if name == "type":  # the type of a named card, or beside options that each have one
            return bool(part.in_ or part.any)
        case Filter() if name in ("lowest", "highest"):
            return part.is_this or role == (Filter, "not_")
        case Filter() if name == "pick":  # of a named card, which is already known
            return bool(part.in_)
        case Filter() if name == "by":
            return part.random
        case Pattern() if name == "player":
            return part.who is not None
        case steps.Move() if name == "by":
            return part.to in ("hand", "trash")
        case steps.Cores() if name == "of":
            return part.from_cards is not None or (part.from_ == ("void",) and part.onto is not None)
        case steps.Cores() if name in ("count", "limit"):
            return part.soul
        case steps.Play() if name == "count":
            return part.cards.in_ == ("looked",)
        case steps.Apply() if name == "to":
            return value is None and part.to.is_this
        case modifiers.Treat() if name == "extra_symbols":
            return part.extra_symbol is None
    return False


@pytest.mark.parametrize("cls", PARTS, ids=lambda cls: cls.__name__)
def test_changing_a_field_changes_the_text(cls):
    assert cls in hosts(), "add an effect with this part to UNPRINTED"
    same = []
    for (role, _), (card, number, part, rebuild) in hosts()[cls].items():
        before = describe(card.effects[number], card)
        for name, value in changes(part):
            effect = rebuild(replace(part, **{name: value}))
            if not says_nothing_new(part, name, value, role) and loads(card, number, effect):
                after = describe(effect, card)
                if after.en == before.en or after.zh == before.zh:
                    same.append(f"{card.id} in {role}: {name} = {value}")
    assert same == []


def test_any_effect_that_loads_has_a_text():
    chance, tried = Random(1), 0
    cards = [card for card in pool() if card.effects]
    while tried < 2000:
        card = chance.choice(cards)
        number = chance.randrange(len(card.effects))
        effect = card.effects[number]
        for _ in range(4):
            part, _, rebuild = chance.choice(list(places(effect, lambda new: new)))
            if not (options := changes(part)):
                continue
            name, value = chance.choice(options)
            if loads(card, number, changed := rebuild(replace(part, **{name: value}))):
                effect, tried = changed, tried + 1
                en, zh = describe(effect, card)
                assert en and zh and not re.search(r"None|[{}]", en + zh), effect


def test_any_run_of_steps_is_one_sentence():
    runs = 0
    for card in pool():
        for part in parts_of(*card.effects):
            for name in dict.fromkeys(name for name, held in inside(part) if isinstance(held, Step)):
                en, zh = describe_steps(getattr(part, name), card)
                outside_quotes = re.sub(r'"[^"]*"|A\.T\.|Mark\.', "", en), re.sub("『.*』", "", zh)
                assert [outside_quotes[0].count("."), outside_quotes[1].count("。")] == [1, 1], (card, en)
                runs += 1
    assert runs > 1000
