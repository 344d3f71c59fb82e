"""Finding an action's cards, and asking for those that are selected (5.6, 17.4)."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, permutations
from typing import Any, ClassVar

from battlespirits.cards.language import steps
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Step
from battlespirits.engine import lasting
from battlespirits.engine.actions import Action, Choose, FieldRef
from battlespirits.engine.chance import roll
from battlespirits.engine.choices import LISTED, some_subsets, within_budget
from battlespirits.engine.cores import wrong_number
from battlespirits.engine.decision import Decision, Kind, Limits
from battlespirits.engine.derived.meaning import STATS, matching, number, pile, player_of
from battlespirits.engine.derived.patterns import concerning, forbidder, happening_to
from battlespirits.engine.frames import EffectQuestion
from battlespirits.engine.piles import numbers
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.purposes import purpose
from battlespirits.engine.running import HANDLERS, POSSIBLE, Function, Resolve, remember, update
from battlespirits.engine.source import Source
from battlespirits.engine.state import State, Unit, opponent

Test = Callable[[State, Source, Any, Unit], bool]


@dataclass(frozen=True, slots=True)
class _Action:
    act: Callable[[State, Source, Any, list[Unit]], None]
    field: str  # the step's field that holds its filter
    reaches: Test  # whether it can be aimed at a card at all
    able: Test  # whether it would do anything to that card, as a cost must
    purpose: Callable[[Any], str]


_ACTIONS: dict[type, _Action] = {}
_choose = lru_cache(maxsize=1024)(Choose)


def on_field(state: State, source: Source, step: Step, unit: Unit) -> bool:
    return unit.area == "field"


def always(state: State, source: Source, step: Step, unit: Unit) -> bool:
    return True


def acts(
    kind: type, field: str = "cards", *, reaches: Test = on_field, able: Test = always, purpose: Any = purpose
) -> Callable[[Function], Function]:
    """Register `act(state, source, step, units)`, which gets the cards that were found or selected."""

    def register(act: Function) -> Function:
        _ACTIONS[kind] = _Action(act, field, reaches, able, purpose)
        HANDLERS[kind] = _find_or_ask
        POSSIBLE.setdefault(kind, has_cards)
        return act

    return register


def _filter(step: Step) -> Filter | None:
    found: Filter | None = getattr(step, _ACTIONS[type(step)].field)
    return found


def candidates(state: State, source: Source, step: Step) -> list[Unit]:
    """The cards that the step could work on. Armor and the like stop only selecting."""
    action, wanted = _ACTIONS[type(step)], _filter(step)
    assert wanted is not None
    found = matching(state, source, wanted)
    if wanted.in_ or action.reaches is not on_field:
        found = [unit for unit in found if action.reaches(state, source, step, unit)]
    if "cost" in source.facts:
        found = [unit for unit in found if action.able(state, source, step, unit)]
    if wanted.select is None:
        return found
    if wanted.in_:
        found = [unit for unit in found if unit.area != "gone"]
    if "forbid selected" in state.keys and not wanted.pick:
        found = [unit for unit in found if not _shield(state, source, unit)]
    if wanted.total:
        most = number(state, source, wanted.total.max)
        found = [unit for unit in found if STATS[wanted.total.stat](state, unit) <= most]
    return found


def _shield(state: State, source: Source, unit: Unit) -> Source | None:
    """Putting cards in order that were already `found` selects none of them."""
    selects = unit.area == "field" and "found" not in source.facts
    return forbidder(state, "selected", unit, source) if selects else None


def has_cards(state: State, source: Source, step: Step, in_full: bool) -> bool:
    if (wanted := _filter(step)) is None:
        return True
    found = candidates(state, source.knowing("cost"), step)
    have = len({unit.card.name for unit in found}) if wanted.distinct else len(found)
    if in_full and wanted.top is not None:
        return have >= number(state, source, wanted.top)
    if in_full and wanted.select not in (None, "any") and not wanted.up_to:
        return have >= number(state, source, wanted.select)
    return have > 0 or (in_full and wanted.select is None and wanted.in_ == ("hand",))


def _find_or_ask(state: State, source: Source, step: Step) -> None:
    wanted = _filter(step)
    found = candidates(state, source, step) if wanted else []
    if wanted is None or wanted.select is None:
        return _ACTIONS[type(step)].act(state, source, step, found)
    chooser, why = player_of(source, wanted.by), _ACTIONS[type(step)].purpose(step)
    question: _Selection
    if wanted.random and found:
        state.seed, value = roll(state.seed)
        return selected(state, source, step, [found[value % len(found)]])
    if found and (not wanted.in_ or all(unit.area == "field" for unit in found)):
        question = ChooseTargets(
            (not wanted.pick and _taken_over(state, source, found[0])) or chooser, source, why, step, wanted
        )
    else:
        question = (OrderCards if selects_in_order(step) else ChooseCards)(chooser, source, why, step, wanted)
    count = None if wanted.select == "any" else number(state, source, wanted.select)
    if (found or question.is_hidden(state)) and (count is None or count > 0):
        if (
            isinstance(question, ChooseTargets)
            and count
            and not (wanted.up_to or wanted.total or wanted.distinct)
        ):
            # What `ask` would find, without listing the ways.
            return (
                state.next(question)
                if len(found) > count
                else selected(state, source, step, _in_order(state, found))
            )
        return question.ask(state)
    return selected(state, source, step, [])


def _in_order(state: State, units: Sequence[Unit | None]) -> list[Unit]:
    """In field order, so that the order of naming them changes nothing."""
    return [unit for unit in state.units() if unit in units]


def selects_in_order(step: Step) -> bool:
    """Whether cards that are selected off the field are put in order by the same answer."""
    return (
        isinstance(step, steps.Move)
        and step.to in ("top", "bottom")
        and step.cards.select not in (None, 1)
        and step.cards.by == step.by
    )


def _taken_over(state: State, source: Source, unit: Unit) -> int | None:
    """The player who makes this selection in place of the usual one. It holds for the rest of the effect."""
    if "taken_over" in source.facts:
        return opponent(source.player)
    for holder, _ in concerning(state, "take_over", happening_to(unit, "selected", source)):
        lasting.use_up(state, holder)
        if holder.player != source.player:
            update(state, lambda rest: Resolve(rest.source.knowing("taken_over"), rest.steps))
        return holder.player
    return None


def selected(state: State, source: Source, step: Step, units: list[Unit]) -> None:
    if (wanted := _filter(step)) and wanted.as_:
        idents = [unit.ident for unit in units]
        remember(state, wanted.as_, idents)
        source = source.naming(wanted.as_, *idents)
    _ACTIONS[type(step)].act(state, source, step, units)


@dataclass(frozen=True, slots=True)
class _Selection(EffectQuestion):
    """The stated number of cards, or all there are."""

    step: Step
    wanted: Filter

    def offered(self, state: State) -> list[Unit]:
        return candidates(state, self.source, self.step)

    def names(self, state: State, units: Sequence[Unit]) -> tuple[FieldRef | str, ...]:
        raise NotImplementedError

    def limits(self, state: State) -> Limits:
        wanted, units = self.wanted, self.offered(state)
        most = len({unit.card.name for unit in units}) if wanted.distinct else len(units)
        if wanted.select not in (None, "any"):
            most = min(most, number(state, self.source, wanted.select))
        least = 0 if wanted.select == "any" or wanted.up_to or wanted.total else most
        total = {wanted.total.stat: number(state, self.source, wanted.total.max)} if wanted.total else {}
        names = self.names(state, units)
        return Limits(
            names, least, most, total.get("cost"), total_bp=total.get("bp"), distinct=wanted.distinct
        )

    def picks(self, state: State, limits: Limits) -> Sequence[tuple[FieldRef | str, ...]]:
        names = limits.candidates
        if self.wanted.total:
            weights = [STATS[self.wanted.total.stat](state, unit) for unit in self.offered(state)]
            fitting = within_budget(
                list(zip(names, weights, strict=True)), limits.total_cost or limits.total_bp or 0
            )
            picks = [*islice(fitting, LISTED), *zip(names), ()]
            return [pick for pick in picks if len(pick) <= limits.most and self._differ(pick)]
        if self.wanted.distinct:
            names = tuple({_number(name): name for name in names}.values())
        return list(some_subsets(names, limits.least, limits.most))

    def _differ(self, pick: Sequence[FieldRef | str]) -> bool:
        return not self.wanted.distinct or len(set(map(_number, pick))) == len(pick)

    def decision(self, state: State) -> Decision:
        limits = self.limits(state)
        return self.asking(state, limits, self._options(state, limits))

    def options(self, state: State) -> list[Action]:
        return self._options(state, self.limits(state))

    def _options(self, state: State, limits: Limits) -> list[Action]:
        return [*map(_choose, dict.fromkeys(self.picks(state, limits)))]

    def units(self, state: State, names: Sequence[FieldRef | str]) -> list[Unit]:
        """The cards that an exact answer names, in its order. Of like cards in a pile, the first ones."""
        offered = self.offered(state)
        left = list(zip(self.names(state, offered), offered, strict=True))
        return [left.pop([each for each, _ in left].index(name))[1] for name in names]

    def check(self, state: State, names: Sequence[FieldRef | str]) -> None:
        limits = self.limits(state)
        if not limits.least <= len(names) <= limits.most:
            raise wrong_number(len(names), limits.least, limits.most)
        if not self._differ(names):
            raise Refusal("same_name")
        if self.wanted.total:
            given = sum(STATS[self.wanted.total.stat](state, unit) for unit in self.units(state, names))
            if given > (most := limits.total_cost or limits.total_bp or 0):
                raise Refusal(
                    "over_total_bp" if limits.total_cost is None else "over_total_cost",
                    given=given,
                    most=most,
                )


def _number(name: FieldRef | str) -> str:
    return name if isinstance(name, str) else name.card


@dataclass(frozen=True, slots=True)
class ChooseTargets(_Selection):
    kind: ClassVar[Kind] = "targets"

    def names(self, state: State, units: Sequence[Unit]) -> tuple[FieldRef | str, ...]:
        return tuple([state.ref(unit) for unit in units])

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or action != Choose(action.cards):
            raise self.not_asked()
        offered = [state.ref(unit) for unit in self.offered(state)]
        refs: list[FieldRef] = []
        for named in action.cards:
            ref = self._candidate(state, named, offered)
            if ref in refs:
                raise Refusal("chosen_twice", card=ref.card)
            refs.append(ref)
        self.check(state, refs)
        return Choose(tuple(refs))

    def _candidate(self, state: State, named: FieldRef | str, offered: list[FieldRef]) -> FieldRef:
        if isinstance(named, str):
            copies = [ref for ref in offered if ref.card == named]
            if len(copies) > 1:
                raise Refusal("which_copy", card=named, choices=", ".join(map(str, copies)))
            others = [unit for unit in state.units() if unit.card.id == named]
            if not copies and not others:
                raise Refusal("not_a_candidate", card=named)
            named = copies[0] if copies else state.ref(others[-1])
        if named in offered:
            return named
        if (unit := state.find(named)) is None:
            raise Refusal("not_on_field", card=named.card, ref=str(named))
        if shield := _shield(state, self.source, unit):
            code = "armor" if shield.keyword == "armor" else "unselectable"
            raise Refusal(code, card=named.card, source=shield.card.id)  # type: ignore[arg-type]
        raise Refusal("not_a_candidate", card=named.card)

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose)
        units = [state.find(ref) for ref in action.cards if isinstance(ref, FieldRef)]
        selected(state, self.source, self.step, _in_order(state, units))


@dataclass(frozen=True, slots=True)
class ChooseCards(_Selection):
    """Cards off the field. The question holds only where to find them, so they may be hidden."""

    kind: ClassVar[Kind] = "cards"

    def looked_at(self, state: State) -> list[Unit]:
        side = state.sides[player_of(self.source, self.wanted.side)]
        return pile(state, side, "looked") if "looked" in self.wanted.in_ else []

    def is_hidden(self, state: State) -> bool:
        side = state.sides[player_of(self.source, self.wanted.side)]
        if self.wanted.random or self.wanted.in_ == ("burst",):
            return False
        return (
            bool(side.hand)
            if "hand" in self.wanted.in_
            else bool(self.looked_at(state)) and not side.revealing
        )

    def names(self, state: State, units: Sequence[Unit]) -> tuple[FieldRef | str, ...]:
        return numbers(unit.card for unit in units)

    def limits(self, state: State) -> Limits:
        shown = numbers(unit.card for unit in self.looked_at(state))
        return _Selection.limits(self, state)._replace(shown=shown)

    def picks(self, state: State, limits: Limits) -> Sequence[tuple[FieldRef | str, ...]]:
        if not self.wanted.total:
            limits = limits._replace(candidates=tuple(sorted(limits.candidates)))
        return _Selection.picks(self, state, limits)

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or action != Choose(action.cards):
            raise self.not_asked()
        offered = self.names(state, self.offered(state))
        for card, count in Counter(action.cards).items():
            if card not in offered:
                raise Refusal("not_a_candidate", card=_number(card))
            if count > offered.count(card):
                raise Refusal("chosen_twice", card=str(card))
        self.check(state, action.cards)
        return action

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose)
        selected(state, self.source, self.step, self.units(state, sorted(action.cards)))


@dataclass(frozen=True, slots=True)
class OrderCards(ChooseCards):
    """Cards for a deck, named uppermost first."""

    kind: ClassVar[Kind] = "order"

    def picks(self, state: State, limits: Limits) -> Sequence[tuple[FieldRef | str, ...]]:
        if self.wanted.total or self.wanted.distinct:
            sets = ChooseCards.picks(self, state, limits)
            return [order for pick in sets for order in islice(permutations(pick), 2)]
        sizes = range(limits.least, limits.most + 1)
        listed = LISTED if len(sizes) < 6 else 2
        return [pick for size in sizes for pick in islice(permutations(limits.candidates, size), listed)]

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose)
        selected(state, self.source.knowing("ordered"), self.step, self.units(state, action.cards))
