"""The step that moves cores, and its questions."""

from dataclasses import dataclass, replace
from typing import ClassVar

from battlespirits.cards.language import steps
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Step, part
from battlespirits.engine import cores
from battlespirits.engine.actions import NO, NO_CORES, Action, Choose, Cores, FieldRef, Yes
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived.meaning import find, number, player_of
from battlespirits.engine.derived.patterns import forbidder
from battlespirits.engine.events import Event
from battlespirits.engine.frames import EffectQuestion
from battlespirits.engine.life import lose_life
from battlespirits.engine.payment import Purse
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.purposes import purpose
from battlespirits.engine.resolution.selecting import acts, candidates, has_cards
from battlespirits.engine.running import POSSIBLE, handles, interpose, keep, perform, registers, remember
from battlespirits.engine.source import Ident, Named, Source
from battlespirits.engine.state import State, Unit
from battlespirits.engine.telling import name_units, report


@part
class Transfer(Step):
    """One share of a `cores` step: from one card or the piles, to one card or a pile."""

    step: steps.Cores
    source: Source  # as it was when the step began, costs and all
    giver: Ident | None = None
    taker: Ident | None = None
    wanted: int | None  # None: all
    chosen: Cores | None = None  # where they were named in accepting an offer

    def owner(self) -> int:
        """Whose cores they are."""
        if self.giver:
            return self.giver.owner
        from_void = self.taker and self.step.from_ == ("void",)
        return self.taker.owner if self.taker and from_void else player_of(self.source, self.step.of)

    def pool(self, state: State) -> Cores:
        """The cores that could go. The soul core stays with its owner, unless it is named (23)."""
        step, owner = self.step, self.owner()
        if self.giver is None:
            places = [
                each
                for pile in step.from_
                for each in (state.sides[owner].field if pile == "field" else [pile])
            ]
            taker = self.taker.uid if self.taker else 0
            pool = cores.combined(
                *(cores.lying(state, owner, each) for each in places if _uid(each) != taker)
            )
        elif (giver := find(state, self.giver)).area == "field":
            pool = NO_CORES if self.taker == self.giver else cores.lying(state, owner, giver)
        else:
            pool = _left_behind(state, giver)
        stays = step.to in ("life", "void") or (self.taker is not None and self.taker.owner != owner)
        if step.soul:
            return Cores(soul=pool.soul and (step.to == "void" or not stays))
        return pool._replace(soul=False) if stays or step.soul is False else pool

    def count(self, state: State) -> int:
        """How many go, or with `up_to` may."""
        if self.step.from_ == ("void",):
            return self.wanted or 0
        there = state.sides[self.owner()].life if self.step.from_ == ("life",) else self.pool(state).total
        if self.wanted is None:
            return there
        if self.step.limit == "all_but":
            return max(0, min(there, (find(state, self.giver).cores if self.giver else there) - self.wanted))
        return min(there, self.wanted)

    def ways(self, state: State) -> list[Cores]:
        """Some ways to choose them, the least missed first."""
        pool, count = self.pool(state), self.count(state)
        ways = cores.parts(pool, count)
        if self.step.from_ == ("reserve", "field") and self.taker is None and not self.step.soul:
            barred = Cores(soul=self.step.soul is False or not pool.soul)
            if default := Purse(state, self.owner(), barred).payment(count, 0, False):
                ways.insert(0, default.pay)
        return list(dict.fromkeys(ways))

    def is_barred(self, state: State) -> bool:
        giver = self.giver and state.unit(self.giver.uid)
        return bool(giver and forbidder(state, "cores_removed", giver, self.source))


def _ident(unit: Unit | None) -> Ident | None:
    return unit.ident if unit else None


def _uid(place: Unit | str) -> int:
    return place.uid if isinstance(place, Unit) else -1


def _left_behind(state: State, gone: Unit) -> Cores:
    """A destroyed card's cores reached the reserve. As many as are still there can move on, and only once."""
    reserve = cores.lying(state, gone.owner, "reserve")
    if not (gone.last and gone.cores):
        return NO_CORES
    return Cores(min(gone.cores - gone.last.soul, reserve.reserve), soul=gone.last.soul and reserve.soul)


def transfer(
    state: State, source: Source, step: steps.Cores, giver: Unit | None, taker: Unit | None = None
) -> Transfer:
    wanted = None if step.count == "all" else max(0, number(state, source, step.count))
    return Transfer(step=step, source=source, giver=_ident(giver), taker=_ident(taker), wanted=wanted)


def _reaches(state: State, source: Source, step: steps.Cores, unit: Unit) -> bool:
    return unit.area == "field" or (unit.ident.area == "destroyed" and step.onto is not None)


def _can_give(state: State, source: Source, step: steps.Cores, unit: Unit | None) -> bool:
    share = transfer(state, source, step, unit)
    exact = "lenient" not in source.facts and share.wanted is not None and step.limit is None
    return not share.is_barred(state) and share.count(state) >= ((share.wanted or 0) if exact else 1)


@registers(POSSIBLE, steps.Cores)
def _is_possible(state: State, source: Source, step: steps.Cores, in_full: bool) -> bool:
    source = source if in_full else source.knowing("lenient")
    gives = (
        has_cards(state, source, step, in_full) if step.from_cards else _can_give(state, source, step, None)
    )
    return gives and (step.onto is None or has_cards(state, source, _Onto(cards=step.onto, step=step), False))


@acts(steps.Cores, "from_cards", reaches=_reaches, able=_can_give)
def _cores(state: State, source: Source, step: steps.Cores, units: list[Unit]) -> None:
    remember(state, step.as_, ())
    givers: list[Unit | None] = [*units] if step.from_cards else [None]
    shares = [transfer(state, source, step, giver) for giver in givers]
    if step.onto is None:
        interpose(state, shares)
    elif any(share.count(state) for share in shares):  # or there is nothing to select a card for
        perform(state, source, _Onto(cards=step.onto, step=step, givers=tuple(each.giver for each in shares)))
    else:
        remember(state, step.onto.as_, ())


@part
class _Onto(Step):
    """Finds the cards that get the cores, once those that give them are known."""

    cards: Filter
    step: steps.Cores
    givers: tuple[Ident | None, ...] = ()


@acts(_Onto, purpose=lambda onto: "add_cores" if onto.step.from_ == ("void",) else "inherit_cores")
def _onto(state: State, source: Source, onto: _Onto, units: list[Unit]) -> None:
    givers = [giver and find(state, giver) for giver in onto.givers]
    interpose(
        state, [transfer(state, source, onto.step, giver, taker) for taker in units for giver in givers]
    )


def offered_payment(state: State, source: Source, step: Step) -> Transfer | None:
    """If the step is a fixed number of the payer's own cores, so that `yes` can name them."""
    if (
        not isinstance(step, steps.Cores)
        or step.onto
        or step.limit == "up_to"
        or {"void", "life"} & set(step.from_)
    ):
        return None
    if step.from_cards is None:
        share = transfer(state, source, step, None)
    elif step.from_cards.select is None and len(givers := candidates(state, source, step)) == 1:
        share = transfer(state, source, step, givers[0])
    else:
        return None
    return share if share.owner() == source.player else None


@handles(Transfer)
def _transfer(state: State, _: Source, share: Transfer) -> None:
    source, step, owner = share.source, share.step, share.owner()
    taker = share.taker and state.unit(share.taker.uid)
    count, why = share.count(state), purpose(step)
    if share.taker and not taker:
        return
    if share.is_barred(state):
        name_units(state, "survived", [find(state, share.giver)] if share.giver else [])
    elif step.from_ == ("void",):
        cores.put_and_report(state, owner, count, _destination(state, share), "void", source)
        _keep(state, share, count)
    elif step.from_ == ("life",):
        _keep(state, share, lose_life(state, owner, count, _destination(state, share), source))
    elif share.chosen:
        _move(state, share, share.chosen)
    elif step.limit != "up_to":
        _ask_which(state, share, count)
    elif count and owner == source.player:
        OfferCores(owner, source, why, share).ask(state)
    else:
        ChooseAmount(source.player, source, why, share).ask(state)


def _destination(state: State, share: Transfer) -> Unit | cores.Pile:
    if share.step.to != "field":
        return share.step.to
    assert share.taker is not None
    return find(state, share.taker)


def _ask_which(state: State, share: Transfer, count: int) -> None:
    if count:
        exact = replace(
            share, step=replace(share.step, limit=None) if share.step.limit else share.step, wanted=count
        )
        ChooseCores(share.owner(), share.source, purpose(share.step), exact).ask(state)


def _move(state: State, share: Transfer, chosen: Cores) -> None:
    source, owner, to = share.source, share.owner(), _destination(state, share)
    giver = share.giver and find(state, share.giver)
    giving = cores.holders(state, owner, chosen)
    if giver and giver.area != "field":
        emptied = state.departed[giver.uid].copy()
        emptied.cores = 0
        state.departed = {**state.departed, giver.uid: emptied}
    if isinstance(to, Unit):
        cores.move_and_report(state, owner, chosen, to, source)
    elif to == "spent" and owner == source.player and (share.step.soul or not giver):
        cores.pay(state, owner, chosen)
        if chosen.total > chosen.soul:
            state.events.append(Event("cores_shifted", owner, amount=chosen.total, detail=to))
    elif giver:
        cores.move(state, owner, chosen, to, source)
        report(state, "cores_removed", giver, chosen.total, to)
    else:
        cores.take(state, owner, chosen, to, source)
        if to == "reserve" and share.step.from_ == ("spent",):
            state.events.append(Event("cores_recovered", owner, amount=chosen.total))
        elif to != "life":
            state.events.append(Event("cores_shifted", owner, amount=chosen.total, detail=to))
    cores.blame(state, giving, source.cause, "cores" if source.cause else "self")
    _keep(state, share, chosen.total, chosen.soul)


def _keep(state: State, share: Transfer, count: int, soul: bool = False) -> None:
    if share.step.as_ and count:
        card = tuple(filter(None, [share.giver or share.taker]))
        keep(
            state,
            share.step.as_,
            lambda kept: Named(kept.cards + card, kept.amount + count, kept.soul or soul),
        )


@dataclass(frozen=True, slots=True)
class _AboutCores(EffectQuestion):
    share: Transfer

    def cards(self, state: State, ident: Ident | None) -> tuple[FieldRef, ...]:
        unit = ident and state.unit(ident.uid)
        return (state.ref(unit),) if unit else ()


@dataclass(frozen=True, slots=True)
class ChooseCores(_AboutCores):
    """Which of the cores: their owner says, and so whether the soul core is among them (3.4)."""

    kind: ClassVar[Kind] = "cores"

    def limits(self, state: State) -> Limits:
        count = self.share.count(state)
        return Limits(least=count, most=count, cores=self.share.pool(state))

    def options(self, state: State) -> list[Action]:
        return [Choose(cores=way) for way in self.share.ways(state)]

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or action.cores is None:
            raise self.not_asked()
        count = self.share.count(state)
        return Choose(cores=cores.require_part(self.share.pool(state), action.cores, count, count))

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose) and action.cores is not None
        _move(state, self.share, action.cores)


@dataclass(frozen=True, slots=True)
class ChooseAmount(_AboutCores):
    """How many of the opponent's cores."""

    kind: ClassVar[Kind] = "amount"

    def limits(self, state: State) -> Limits:
        return Limits(self.cards(state, self.share.giver), 0, self.share.count(state))

    def options(self, state: State) -> list[Action]:
        return [Choose(amount=amount) for amount in range(self.share.count(state), -1, -1)]

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or action != Choose(amount=action.amount):
            raise self.not_asked()
        amount, most = action.amount or 0, self.share.count(state)
        if not 0 <= amount <= most:
            raise cores.wrong_number(amount, 0, most)
        return Choose(amount=amount)

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose)
        _ask_which(state, self.share, action.amount or 0)


@dataclass(frozen=True, slots=True)
class OfferCores(_AboutCores):
    """How many of your own cores, and which."""

    kind: ClassVar[Kind] = "place_cores"

    def limits(self, state: State) -> Limits:
        share = self.share
        return Limits(self.cards(state, share.taker), 1, share.count(state), cores=share.pool(state))

    def options(self, state: State) -> list[Action]:
        pool, counts = self.share.pool(state), range(self.share.count(state), 0, -1)
        return [*(Yes(place=way) for count in counts for way in cores.parts(pool, count)), NO]

    def exact(self, state: State, action: Action) -> Action:
        if action in (NO, Choose()):
            return NO
        if isinstance(action, Choose) and action.cores:
            action = Yes(place=action.cores)
        if not isinstance(action, Yes):
            raise self.not_asked()
        if action.pay and action.pay.total:
            raise Refusal("nothing_to_pay")
        if action.place is None:
            return self.options(state)[0]
        return Yes(place=cores.require_part(self.share.pool(state), action.place, 1, self.share.count(state)))

    def answer(self, state: State, action: Action) -> None:
        if isinstance(action, Yes) and action.place:
            _move(state, self.share, action.place)
