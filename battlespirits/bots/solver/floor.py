"""When attacking with everything surely wins, so that no order of attacks and blocks need be searched.

The turn player is taken to decline all else. Any effect in reach that is not known to be harmless to that
plan leaves the game to the search.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from battlespirits.bots.race import ready
from battlespirits.bots.solver.ceiling import blockers
from battlespirits.bots.solver.notice import OFF_FIELD, PLAYS, is_entry
from battlespirits.bots.solver.swing import TOP, Place, is_timely, works_off_field
from battlespirits.cards.language import modifiers, steps
from battlespirits.cards.language.effects import Activated, Burst, Continuous, Effect, KeywordEffect, steps_of
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Part
from battlespirits.cards.model import Card
from battlespirits.engine.state import State, opponent

# It may spoil the plan, raise a level, or bring out a card of the defender's that is not on the field.
Risk = Literal["spoils", "lifts", "turns_up"]

_BOTH = frozenset({True, False})
# Events that may be forbidden or capped, since the plan does without them.
_NOT_NEEDED = PLAYS.union(
    ["blocks", "blocked", "burst", "links", "selected"],
    ["destroyed", "refreshed", "moved", "triggers", "draws"],
)


def is_sure(state: State, tricks: Sequence[Card] | None = None) -> bool:
    """In the attack step, where no effect is under way. The defender's unseen cards may be any `tricks`."""
    attacking, battle = ready(state.sides[state.active]), state.battle
    if battle and not battle.blocker:
        attacking += [unit for unit in [state.unit(battle.attacker)] if unit]
    attacks = sorted([len(unit.card.symbols) for unit in attacking])
    lives = sum(attacks[: max(0, len(attacks) - blockers(state))])  # the strongest are blocked
    if lives < state.sides[opponent(state.active)].life or (battle and battle.ends_step):
        return False
    risks: set[Risk] = set()
    while more := set(_risks(state, risks, tricks or ())) - risks:
        risks |= more
        if "spoils" in risks or ("turns_up" in risks and tricks is not None):
            return False
    return True


def _risks(state: State, so_far: set[Risk], tricks: Sequence[Card]) -> Iterator[Risk]:
    own, other = state.sides[state.active], state.sides[opponent(state.active)]
    for unit in state.units():
        level = TOP if "lifts" in so_far else unit.card.level_with(unit.cores)
        yield from _of_card(unit.card, unit.owner == own.player, "field", level)
    for each in state.lasting:
        if each.rule:
            yield from _left(each.rule, each.source.player == own.player)
    for source in state.battle.owed if state.battle else ():
        yield from _left(source.effect, source.player == own.player)
    for attacks, cards in ((True, own.hand + own.trash + own.deck), (False, other.trash)):
        for card in cards:
            yield from _of_card(card, attacks, "elsewhere", TOP) if card.off_field else ()
    for card in (*other.hand, *(tricks if other.hand else ())):
        yield from _of_card(card, False, "hand", TOP)
    for card in (other.burst, *tricks) if other.burst else ():
        yield from _of_card(card, False, "burst", TOP) if card.burst else ()
    for card in other.deck + other.trash if "turns_up" in so_far else ():
        yield from _of_card(card, False, "hand", TOP)


@cache
def _of_card(card: Card, attacks: bool, place: Place, level: int) -> frozenset[Risk]:
    def counts(line: Effect) -> bool:
        if works_off_field(line) or place == "burst":
            return True
        if place == "field":
            return min(line.levels, default=0) <= level and not isinstance(line, Burst)
        if isinstance(line, Activated):
            return place == "hand" and card.type == "magic" and "flash" in line.timing
        return place == "hand" and isinstance(line, KeywordEffect) and line.keyword == "swift"

    lines = [line for line in card.effects if counts(line)]
    return frozenset(_Reader(attacks, frozenset({attacks})).risks(lines))


@lru_cache(maxsize=512)
def _left(rule: Part, attacks: bool) -> frozenset[Risk]:
    return frozenset(_Reader(attacks, _BOTH).risks([rule]))


class _Reader(NamedTuple):
    """A player is True for the attacker, and False for the defender."""

    you: bool
    this: frozenset[bool]  # whose card `this` may be

    def player(self, who: str | None) -> bool:
        return self.you != (who in ("opponent", "opposing"))

    def owners(self, wanted: Filter) -> frozenset[bool]:
        """Of the field cards that it may mean."""
        if wanted.in_ and OFF_FIELD.issuperset(wanted.in_):
            return frozenset()
        if wanted.side in ("yours", "opposing") or wanted.in_ == ("blocker",):
            return frozenset({wanted.in_ != ("blocker",) and self.player(wanted.side)})
        return self.this if wanted.in_ == ("this",) else _BOTH

    def hits(self, wanted: Filter | None) -> bool:
        """Whether it may mean a spirit of the attacker's."""
        return wanted is not None and wanted.type != ("nexus",) and True in self.owners(wanted)

    def risks(self, parts: Iterable[Part]) -> Iterator[Risk]:
        for part in parts:
            yield from self._effect(part) if isinstance(part, Effect) else self._part(part)

    def _effect(self, effect: Effect) -> Iterator[Risk]:
        if is_entry(effect) or not is_timely(effect, self.you, in_main=False):
            return
        if isinstance(effect, KeywordEffect):
            yield from self.risks(effect.meaning)
            if not self.you and effect.keyword in ("awaken", "swift"):
                yield "lifts" if effect.keyword == "awaken" else "spoils"
        elif isinstance(effect, Continuous):
            yield from self.risks(effect.rule)
        elif not (self.you and isinstance(effect, Activated | Burst)):
            # A defender's spirit does not attack.
            when = getattr(effect, "when", ())
            if self.you or not when or not all(p.about_itself and p.event == "attacks" for p in when):
                yield from self.risks(steps_of(effect))

    def _part(self, part: Part) -> Iterator[Risk]:
        match part:
            case steps.If():
                yield from self.risks((*part.then, *part.else_))
            case steps.May():
                if part.must or not self.player(part.by):
                    yield from self._replace(you=self.player(part.by)).risks(part.cost)
                    yield from self.risks(part.then)
                yield from self.risks(part.else_)
            case steps.OneOf():
                yield from self.risks([step for mode in part.modes for step in mode.do])
            case steps.ForEach() | steps.Later():
                yield from self.risks(part.do)
            case steps.Apply():
                yield from self._replace(this=self.owners(part.to) if part.to else self.this).risks(part.rule)
            case modifiers.Gain():
                for owner in self.owners(part.who) or _BOTH:
                    yield from _Reader(owner, frozenset({owner})).risks([part.effect])
            case modifiers.Tax() if all(each.event in PLAYS for each in part.events):
                yield from _Reader(False, _BOTH).risks(part.pay)
            case _ if self._is_harmless(part):
                yield from self._side_effects(part)
            case _:
                yield "spoils"

    def _is_harmless(self, part: Part) -> bool:
        match part:
            case steps.Select() | steps.Show() | steps.SkipRefresh() | steps.Look() | steps.Draw():
                return True
            case steps.Destroy() | steps.Exhaust() | steps.Move() | steps.Link():
                return not self.hits(part.cards)
            case steps.Refresh():
                return False not in self.owners(part.cards)
            case steps.Cores():
                if self.hits(part.from_cards) or (self.player(part.of) and {"field", "life"} & {*part.from_}):
                    return False
                return part.to != "life" or (self.player(part.of) and not part.from_cards)
            case steps.Play():
                return self.you and part.optional
            case modifiers.BP():
                return "lowers" not in part.keys() or not self.hits(part.who)  # noqa: SIM118
            case modifiers.Treat():
                return not part.spirit and not ((part.bp == 0 or part.symbols) and self.hits(part.who))
            case modifiers.Allow():
                if part.permit == "block_effects_on_attack":
                    return self.owners(part.who) == {False}
                return part.permit != "block_exhausted" or self.owners(part.who) == {True}
            case modifiers.Forbid() | modifiers.Cap() | modifiers.Tax():
                is_own = not self.you and part.about_itself and self.this == {False}
                return all(
                    (each.event in _NOT_NEEDED and not isinstance(part, modifiers.Tax))
                    or (is_own and each.event == "attacks")
                    for each in part.events
                )
            case modifiers.Lose() | modifiers.Price() | modifiers.Require() | modifiers.Extra():
                return True
            case modifiers.Divert() | modifiers.TakeOver():
                return True
        return False

    def _side_effects(self, part: Part) -> Iterator[Risk]:
        match part:
            case steps.Look() | steps.Draw() if not self.player(getattr(part, "by", "you")):
                yield "turns_up"
            case steps.OnCards(cards=wanted) if wanted.in_ and wanted.in_ not in (("this",), ("blocker",)):
                if not self.you or wanted.side in ("opposing", "either"):
                    yield "turns_up"
            case steps.Cores(onto=Filter()) | modifiers.Divert():
                yield "lifts"
            case modifiers.Treat() if part.level is not None:
                yield "lifts"
