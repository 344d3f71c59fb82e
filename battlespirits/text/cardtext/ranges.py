"""Ranges of numbers: "3000 BP or less", "at least 2 cores", "below this spirit's cost"."""

from battlespirits.cards.language.filters import Range
from battlespirits.cards.language.parts import Value
from battlespirits.text.cardtext.grammar import either, join, plural, say
from battlespirits.text.cardtext.scope import Scope, words
from battlespirits.text.phrase import Phrase

SOME = Range(min=1)
ZERO = (Range(one_of=(0,)), Range(max=0), Range(below=1))

_OF_NUMBERS = {
    "min": Phrase("{} or more", "不低于{}"),
    "max": Phrase("{} or less", "不高于{}"),
    "above": Phrase("more than {}", "高于{}"),
    "below": Phrase("less than {}", "低于{}"),
}
_OF_VALUES = _OF_NUMBERS | {
    "min": Phrase("no less than {}", "不低于{}"),
    "max": Phrase("no more than {}", "不高于{}"),
}
_OF_THINGS = {
    "one_of": Phrase("exactly {}", "恰有{}"),
    "min": Phrase("at least {}", "至少有{}"),
    "max": Phrase("at most {}", "至多有{}"),
    "above": Phrase("more than {}", "有多于{}"),
    "below": Phrase("fewer than {}", "有少于{}"),
}


def value(number: Value, scope: Scope) -> Phrase:
    return say("{}", "{}", number) if isinstance(number, int) else words(number, scope)


def _limits(wanted: Range) -> dict[str, Value]:
    return {key: bound for key in _OF_NUMBERS if (bound := getattr(wanted, key)) is not None}


def is_fixed(wanted: Range) -> bool:
    """Whether it is written in plain numbers."""
    return all(isinstance(each, int) for each in (*wanted.one_of, *_limits(wanted).values()))


def _span(wanted: Range, scope: Scope) -> Phrase:
    """`3`, `2 or 4`, or for a long run `3 to 6`."""
    numbers = [each for each in wanted.one_of if isinstance(each, int)]
    if len(numbers) > 3 and list(wanted.one_of) == list(range(numbers[0], numbers[-1] + 1)):
        return say("{} to {}", "{}至{}", numbers[0], numbers[-1])
    return either(value(each, scope) for each in wanted.one_of)


def level_with(wanted: Range, scope: Scope, unit: str = "") -> Phrase:
    """How high something is. The English follows "is" or "costs", and the Chinese is a predicate."""
    limits, fixed = _limits(wanted), is_fixed(wanted)
    if fixed and limits.keys() == {"min", "max"} and not wanted.one_of:
        return say("{} to {}{}", "为{}至{}", str(wanted.min), str(wanted.max), unit)
    parts = []
    if wanted.one_of:
        equal = ("{}{}", "为{}") if fixed else ("the same as {}", "等于{}")
        parts.append(say(*equal, _span(wanted, scope), unit))
    for key, bound in limits.items():
        number = say("{}{}", "{}", value(bound, scope), unit if fixed else "")
        parts.append(say(*(_OF_NUMBERS if fixed else _OF_VALUES)[key], number))
    return join(parts, " and ", "且")


def so_many(wanted: Range, scope: Scope) -> tuple[Phrase, bool]:
    """How many things there are, for a fixed range, and whether their noun is plural."""
    bounds = {"one_of": _span(wanted, scope)} if wanted.one_of else {}
    bounds |= {key: value(bound, scope) for key, bound in _limits(wanted).items()}
    said = join((say(*_OF_THINGS[key], bound) for key, bound in bounds.items()), " and ", "且")
    return said, not said.en.endswith(" 1")


def things(wanted: Range, scope: Scope, noun: Phrase, measure: str) -> Phrase:
    """`at least 2 cores`. The English follows "has", and the Chinese is a predicate."""
    if wanted in ZERO:
        return say("no {}", "{}数为0", Phrase(plural(noun.en), noun.zh))
    if not is_fixed(wanted):
        many = Phrase(plural(noun.en), noun.zh)
        return say("a number of {} that is {}", "{}数{}", many, level_with(wanted, scope))
    number, is_plural = so_many(wanted, scope)
    return say(
        "{0} {2}", "{0}{1}{2}", number, measure, Phrase(plural(noun.en), noun.zh) if is_plural else noun
    )
