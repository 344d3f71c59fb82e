"""The six kinds of effect. In YAML each is told by one key, its `word`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from battlespirits.cards.language.events import HOW, Pattern
from battlespirits.cards.language.filters import Filter, Range
from battlespirits.cards.language.parts import Condition, Modifier, Part, Step, part
from battlespirits.cards.terms import BurstCondition, Color, During, Keyword, Timing


@part
class Wording(Part):
    en: str
    zh: str


@part
class Effect(Part):
    """The heading that every effect may have."""

    levels: tuple[int, ...] = ()  # empty: it needs no level
    during: During | None = None
    if_: Condition | None = None  # read on resolution; for a keyword or a rule, at all times
    from_: tuple[Literal["hand", "trash"], ...] = ()  # where it works, if not on the field
    text: Wording | None = None  # in place of generated text that would read badly


@part
class KeywordEffect(Effect):
    """A keyword of data/keywords.yaml, with what it takes. `during` narrows when it works."""

    word, head = "keyword", "keyword"

    keyword: Keyword
    amount: int | None = None
    colors: tuple[Color, ...] = ()
    costs: Range | None = None
    cards: Filter | None = None
    meaning: tuple[Effect, ...] = ()  # its definition, filled in as it is read


@part
class Triggered(Effect):
    word, head = "when", "when"

    when: tuple[Pattern, ...]
    while_: Condition | None = None  # read when the event happens
    # `once`: before any trigger, unannounced. `battle_end`: waits until then, and reads `while` again.
    at: Literal["once", "battle_end"] | None = None
    limit: int | None = None  # uses a turn, for each card
    unique: bool = False  # of several copies, one works
    do: tuple[Step, ...]

    def keys(self) -> tuple[str, ...]:
        """What the engine looks it up by, and a few more that tell the engine when it need look at all."""
        found = [f"when {pattern.event}" for pattern in self.when]
        for pattern in self.when:
            if self.from_ or not pattern.about_itself:
                found.append(f"whenever {pattern.event}")
            if pattern.event == "step_begins":
                named = pattern.how or [
                    how for how in HOW["step_begins"] if f"_{how}_" in (self.during or "")
                ]
                found += [f"when step_begins {step}" for step in named or HOW["step_begins"]]
            elif "soul" in pattern.how:
                found.append("soul")
        return tuple(dict.fromkeys(found))

    def is_own(self, event: str) -> bool:
        """Whether this is the card's own "When Summoned", "When Blocks" or the like."""
        return event in self._own_events

    @cached_property
    def _own_events(self) -> frozenset[str]:
        return frozenset(pattern.event for pattern in self.when if pattern.about_itself)


@part
class Continuous(Effect):
    word, head = "rule", "rule"

    rule: tuple[Modifier, ...]
    playing: Filter | None = None  # only while the price of such a card is worked out
    optional: bool = False  # with `playing`: the player may pay the price that there would be without it


@part
class Replacement(Effect):
    """`instead` takes the place of a destruction. `first` comes before a token takes its cores."""

    word, head = "would", "would"

    would: Pattern
    limit: int | None = None
    instead: tuple[Step, ...] = ()
    first: tuple[Step, ...] = ()


@part
class Activated(Effect):
    """An effect that its owner starts: a magic card's, or a field card's Flash."""

    word, head = "timing", "timing"

    timing: tuple[Timing, ...]
    limit: int | None = None
    do: tuple[Step, ...]


@part
class Burst(Effect):
    """After its steps, the owner may pay the card's cost for its effect with the timing `then`."""

    word, head = "burst", "burst"

    burst: BurstCondition
    do: tuple[Step, ...]
    then: Timing | None = None


def steps_of(effect: Effect) -> tuple[Step, ...]:
    """What the effect does when it resolves."""
    if isinstance(effect, Replacement):
        return effect.instead or effect.first
    return effect.do if isinstance(effect, (Triggered, Activated, Burst)) else ()


@dataclass(slots=True)
class Ability:
    """One working piece of a printed or gained effect. For a keyword, `effect` is from its definition."""

    number: int  # which of the card's effects, from 1
    line: Effect
    effect: Effect
    rule: Modifier | None = None

    levels: tuple[int, ...] = field(init=False)
    during: tuple[During, ...] = field(init=False)  # what its heading names, and for a keyword its definition
    step: str = field(init=False)  # the only step in which it can work, if they name one

    def __post_init__(self) -> None:
        self.levels = self.line.levels
        self.during = tuple(dict.fromkeys(filter(None, (self.line.during, self.effect.during))))
        self.step = _step_of(self.effect.during)


def _step_of(during: During | None) -> str:
    if during is None or during.endswith("_turn"):
        return ""
    return during.split("_")[1] if during.endswith("_step") else "attack"


def abilities(number: int, line: Effect) -> Iterator[tuple[str, Ability]]:
    """An effect's pieces, each with the key that the engine looks it up by."""
    whole = Ability(number, line, line)
    match line:
        case KeywordEffect():
            yield f"keyword {line.keyword}", whole
            for effect in line.meaning:
                yield from ((key, replace(piece, line=line)) for key, piece in abilities(number, effect))
        case Triggered():
            yield from ((key, whole) for key in line.keys())  # noqa: SIM118
        case Continuous():
            yield from ((key, replace(whole, rule=rule)) for rule in line.rule for key in rule.keys())  # noqa: SIM118
            if whole.step != "attack" and any("bp" in rule.keys() for rule in line.rule):  # noqa: SIM118
                yield "bp in any step", whole
            if line.playing:
                yield from ((key, whole) for key in ("playing", "optional")[: 1 + line.optional])
        case Replacement():
            yield f"would {line.would.event}", whole
        case Activated():
            yield "activated", whole


def with_gained(keys: Iterable[str]) -> frozenset[str]:
    """These keys, and those of the effects that they may give to other cards."""
    return frozenset(each for key in keys for each in (key, key.removeprefix("gain ")))
