"""Steps that act on cards: on the field, in a pile, or in the battle."""

from dataclasses import replace
from functools import lru_cache

from battlespirits.cards.language import steps
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Step, part
from battlespirits.engine import field, moving, piles
from battlespirits.engine.derived.meaning import matching, number, player_of
from battlespirits.engine.derived.patterns import concerning
from battlespirits.engine.derived.traits import bp, is_allowed, is_spirit, lenders
from battlespirits.engine.destruction import by_effect, destroy, is_prevented
from battlespirits.engine.events import Event
from battlespirits.engine.fighting import attacker, block, block_ban
from battlespirits.engine.payment import available
from battlespirits.engine.resolution.selecting import OrderCards, acts, always
from battlespirits.engine.running import POSSIBLE, Resolve, handles, interpose, registers, remember, update
from battlespirits.engine.source import Ident, Source
from battlespirits.engine.state import State, Unit
from battlespirits.engine.telling import copies, name_units
from battlespirits.engine.tolls import Paying, paying, tolls
from battlespirits.engine.triggers import tell


def _idents(units: list[Unit]) -> list[Ident]:
    return [unit.ident for unit in units]


@acts(steps.Select, reaches=always)
def _select(state: State, source: Source, step: steps.Select, units: list[Unit]) -> None:
    remember(state, step.as_, _idents(units))


@acts(steps.Destroy, able=lambda state, source, step, unit: not is_prevented(state, by_effect(source, unit)))
def _destroy(state: State, source: Source, step: steps.Destroy, units: list[Unit]) -> None:
    if step.as_:
        interpose(state, [_NameDead(as_=step.as_, aimed_at=tuple(_idents(units)))])
    destroy(state, [by_effect(source, unit, silent=step.silent) for unit in units])


@part
class _NameDead(Step):
    """Which of them died is known only after any replacement."""

    aimed_at: tuple[Ident, ...]


@handles(_NameDead)
def _name_dead(state: State, source: Source, step: _NameDead) -> None:
    gone = [(ident, state.departed.get(ident.uid)) for ident in step.aimed_at]
    dead = [ident for ident, unit in gone if unit and unit.last and unit.last.destroyed]
    remember(state, step.as_, [ident._replace(area="destroyed") for ident in dead])


@acts(steps.Exhaust, able=lambda state, source, step, unit: field.can_exhaust(state, unit, source))
def _exhaust(state: State, source: Source, step: steps.Exhaust, units: list[Unit]) -> None:
    remember(state, step.as_, _idents(field.exhaust(state, units, source)))


@acts(steps.Refresh, able=lambda state, source, step, unit: unit.exhausted)
def _refresh(state: State, source: Source, step: steps.Refresh, units: list[Unit]) -> None:
    remember(state, step.as_, _idents(field.refresh(state, units, source)))


@acts(steps.SkipRefresh)
def _skip_refresh(state: State, source: Source, step: steps.SkipRefresh, units: list[Unit]) -> None:
    for unit in units:
        unit.skip_refresh = True
    name_units(state, "marked", units, "skip_refresh")
    remember(state, step.as_, _idents(units))


def _can_move(state: State, source: Source, step: steps.Move, unit: Unit) -> bool:
    return moving.can_send(state, source, unit, step.to)


def _reaches(state: State, source: Source, step: steps.Move, unit: Unit) -> bool:
    """A field card that cannot be moved may still be selected (17.4)."""
    return unit.area == "field" or _can_move(state, source, step, unit)


@acts(steps.Move, reaches=_reaches, able=_can_move)
def _move(state: State, source: Source, step: steps.Move, units: list[Unit]) -> None:
    real = [unit for unit in units if not unit.card.is_token]
    if step.to in ("top", "bottom") and len(real) > 1 and "ordered" not in source.facts:
        # Hidden cards are found again by their filter, and others are kept by name.
        by_filter = units[0].area in ("hand", "looked", "deck") and step.cards.select is None
        source = (source if by_filter else source.naming("", *_idents(units))).knowing("found")
        ordering = _ordering(step, len(units), by_filter)
        OrderCards(player_of(source, step.by), source, step.to, ordering, ordering.cards).ask(state)
    else:
        arrived = moving.send(state, source, units, step.to)
        remember(state, step.as_, arrived, len(arrived) or len(units) * (step.to in ("top", "bottom")))


@lru_cache(maxsize=256)  # a filter is slow to make
def _ordering(step: steps.Move, count: int, by_filter: bool) -> steps.Move:
    return replace(step, cards=replace(step.cards if by_filter else Filter(in_=("",)), select=count))


@acts(steps.Show, reaches=always)
def _show(state: State, source: Source, step: steps.Show, units: list[Unit]) -> None:
    for unit in units:
        piles.show(state, unit)
    remember(state, step.as_, _idents(units))


@handles(steps.Look)
def _look(state: State, source: Source, step: steps.Look) -> None:
    piles.look(
        state, state.sides[source.player], max(0, number(state, source, step.count)), reveal=step.reveal
    )
    remember(state, step.as_, (), state.sides[source.player].looking)
    update(state, lambda rest: Resolve(rest.source, (*rest.steps, _StopLooking(player=source.player))))


@part
class _StopLooking(Step):
    player: int


@handles(_StopLooking)
def _stop_looking(state: State, source: Source, step: _StopLooking) -> None:
    state.sides[step.player].looking = 0


@registers(POSSIBLE, steps.Look)
@registers(POSSIBLE, steps.Draw)
def _has_deck(state: State, source: Source, step: steps.Look | steps.Draw, in_full: bool) -> bool:
    deck = state.sides[player_of(source, step.by if isinstance(step, steps.Draw) else "you")].deck
    return len(deck) >= (number(state, source, step.count) if in_full else 1)


@handles(steps.Draw)
def _draw(state: State, source: Source, step: steps.Draw) -> None:
    """A charge on drawing is compulsory: only as many cards are drawn as can be paid for (14.4)."""
    side = state.sides[player_of(source, step.by)]
    drawing = piles.drawing(side.player, source)
    count = (
        0 if concerning(state, "forbid", drawing) else min(number(state, source, step.count), len(side.deck))
    )
    charges = tolls(state, drawing) if count > 0 else []
    if not charges:
        remember(state, step.as_, (), piles.draw(state, side, max(0, count), source))
        return
    costs = [each.step for charge in charges for each in charge.steps if isinstance(each, Paying)]
    pays = [cost for cost in costs if isinstance(cost, steps.Cores)]
    each = sum([number(state, source, pay.count) for pay in pays if pay.count != "all"])
    count = min(count, available(side, reserve_only=False) // max(1, each))
    interpose(state, [_DrawPaid(as_=step.as_, player=side.player, count=count)])
    state.next(Resolve(charges[0].source, paying(side.player, [replace(pays[0], count=each * count)])))


@part
class _DrawPaid(Step):
    player: int
    count: int


@handles(_DrawPaid)
def _draw_paid(state: State, source: Source, step: _DrawPaid) -> None:
    remember(state, step.as_, (), piles.draw(state, state.sides[step.player], step.count, source))


def _own_attacker(state: State, source: Source) -> Unit | None:
    """This player's attacker, while it can still be aimed at a spirit (19.2)."""
    battle, attacking = state.battle, attacker(state)
    is_open = battle is not None and battle.stage == "attack" and not battle.blocker
    return attacking if is_open and attacking and attacking.owner == source.player else None


def _can_attack(state: State, source: Source, step: steps.Attack, unit: Unit) -> bool:
    return unit.area == "field" and unit.owner != source.player and bool(_own_attacker(state, source))


@acts(steps.Attack, reaches=_can_attack)
def _attack(state: State, source: Source, step: steps.Attack, units: list[Unit]) -> None:
    attacking = _own_attacker(state, source)
    able = [
        unit
        for unit in units[:1]
        if attacking and is_spirit(state, unit) and not block_ban(state, unit, attacking)
    ]
    if attacking and able:
        block(state, able[0], attacking)
    remember(state, step.as_, _idents(able))


def _borrower(state: State, source: Source, step: steps.Link, lender: Unit) -> Unit | None:
    """The spirit that this one could lend to. One link for each spirit (13)."""
    battle = state.battle
    if battle is None or lender.area != "field" or lender.exhausted:
        return None
    if lender.uid in (battle.attacker, battle.blocker) or any(lender.uid in link for link in battle.links):
        return None
    for unit in matching(state, source, step.to):
        fights = unit.area == "field" and unit.uid in (battle.attacker, battle.blocker)
        if (
            fights
            and unit.owner == lender.owner
            and len(lenders(state, unit)) <= is_allowed(state, unit, "link_twice")
        ):
            return unit
    return None


@acts(steps.Link, reaches=lambda state, source, step, unit: _borrower(state, source, step, unit) is not None)
def _link(state: State, source: Source, step: steps.Link, units: list[Unit]) -> None:
    linked = []
    for lender in units:
        if (
            state.battle
            and (to := _borrower(state, source, step, lender))
            and field.exhaust(state, [lender], source)
        ):
            state.battle = state.battle._replace(links=(*state.battle.links, (lender.uid, to.uid)))
            cards, which = (lender.card.id, to.card.id), copies(state, (lender, to))
            state.events.append(Event("linked", lender.owner, cards, bp=bp(state, to), copies=which))
            tell(state, "links", [lender], to)
            tell(state, "linked", [to, lender])
            linked.append(lender)
    remember(state, step.as_, _idents(linked))


@handles(steps.End)
def _end(state: State, source: Source, step: steps.End) -> None:
    if state.battle and not state.battle.ends_step:
        state.battle = state.battle._replace(ends_step=source.ident)
        state.events.append(Event("lasting", source.player, (source.card.id,), source.number))
