"""The solver reads effects and states, so each new word or field needs a look at it (docs/solver.md)."""

from dataclasses import fields
from pathlib import Path
from typing import Literal, get_args, get_origin

from battlespirits.cards.language import effects, events, filters, modifiers, steps, values
from battlespirits.cards.language.parts import Part
from battlespirits.engine import state
from battlespirits.engine.decision import Kind
from battlespirits.text.terms import KEYWORDS

KNOWN = Path(__file__).with_name("vocabulary.txt")


def choices(annotation):
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [each for inner in get_args(annotation) for each in choices(inner)]


def vocabulary():
    """The words under each heading: a part's fields, and the values that a field may have."""
    found = {"keywords": KEYWORDS, "questions": choices(Kind), "areas": filters.AREAS, "names": filters.NAMES}
    found |= {"Battle": state.Battle._fields}
    found |= {kind.__name__: [f.name for f in fields(kind)] for kind in (state.State, state.Side, state.Unit)}
    for module in (effects, events, filters, modifiers, steps, values):
        for name, kind in vars(module).items():
            if isinstance(kind, type) and issubclass(kind, Part) and kind.__module__ == module.__name__:
                heading, own = f"{module.__name__.rpartition('.')[2]}.{name}", kind.__annotations__
                found[heading] = own
                found |= {f"{heading}.{key}": words for key in own if (words := choices(own[key]))}
    return {heading: set(words) for heading, words in found.items()}


def test_the_solver_has_been_told_of_every_word():
    lines = [line.split() for line in KNOWN.read_text("utf-8").splitlines()]
    assert vocabulary() == {heading: set(words) for heading, *words in lines}, (
        f"see 'Adding to the rules' in docs/solver.md, and then add the word to {KNOWN.name}"
    )
