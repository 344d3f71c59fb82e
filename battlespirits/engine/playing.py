"""Playing a card: its price, its additional costs, and then its entry or its effect (5, 14.2)."""

from dataclasses import dataclass
from typing import NamedTuple

from battlespirits.cards.terms import CardType
from battlespirits.engine import cores, field, piles
from battlespirits.engine.actions import Cores, Play
from battlespirits.engine.derived.patterns import happening_to
from battlespirits.engine.destruction import CHECK, is_unsteady
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Task
from battlespirits.engine.keywords import ascend
from battlespirits.engine.payment import Purse
from battlespirits.engine.price import use_up_changes, while_playing
from battlespirits.engine.running import Begin, Resolve
from battlespirits.engine.source import NO_TAGS, Happening, Ident, Source, Tags, source_of
from battlespirits.engine.state import RESERVE, State, Unit
from battlespirits.engine.telling import report
from battlespirits.engine.tolls import tolls
from battlespirits.engine.triggers import announce, seal

PLAYED: dict[CardType, str] = {"spirit": "summoned", "nexus": "placed", "magic": "used"}
_TAXED = {kind: "tax " + event for kind, event in PLAYED.items()}


def _timings(unit: Unit, effect: int) -> Tags:
    return frozenset(unit.card.magic[effect - 1][1].timing) if unit.card.magic else NO_TAGS


def additional_costs(state: State, unit: Unit, effect: int) -> list[Resolve]:
    key = _TAXED[unit.card.type]
    if key not in state.keys and key not in unit.card.off_field:
        return []
    return tolls(
        while_playing(state, unit), happening_to(unit, PLAYED[unit.card.type], how=_timings(unit, effect))
    )


def identity(state: State, unit: Unit) -> Ident:
    """What a card will be if it is played next."""
    return Ident(
        state.last_uid + 1, unit.owner, unit.card, "resolving" if unit.card.type == "magic" else "field"
    )


def play(
    state: State, unit: Unit, action: Play, effect: int, by: Source | None = None, how: Tags = NO_TAGS
) -> None:
    """Play a card from where it is. `effect` counts a magic card's from 1.

    In `how`, `exhausted` and `silent` say how it enters.
    """
    pay, place = action.pay, action.place
    assert pay is not None and place is not None
    player, card, side = unit.owner, unit.card, state.sides[unit.owner]
    costs = additional_costs(state, unit, effect)
    if "playing" in state.keys:
        use_up_changes(state, unit)
    ident = identity(state, unit)
    state.last_uid = ident.uid
    if by or pay.soul or card.magic:
        how = how.union(["soul"] * pay.soul, _timings(unit, effect), by.how if by else ())
    origin = "deck" if unit.area == "looked" else unit.area
    played = Happening(PLAYED[card.type], player, ident, by.cause if by else None, how, origin)
    piles.lift(side, unit)
    side.resolving += (card,)
    if card.type == "magic":
        if state.battle and player == state.active and unit.area == "hand":
            state.battle = state.battle._replace(magic=(*state.battle.magic, card))
        state.next(TrashMagic(ident))
        use(state, source_of(ident, card.magic[effect - 1][0]), pay, played, *costs)
        return
    placing = _Placing.of(state, place) if costs else None
    cores.pay(state, player, pay)
    if action.ascend:
        played = played._replace(ascended=ascend.perform(state, unit, action.ascend))
    if placing:
        state.next(*costs, Enter(ident, placing, pay.total, "exhausted" in how), CHECK, Announce((played,)))
        return
    _enter(state, ident, place, pay.total, "exhausted" in how)
    if is_unsteady(state):
        state.next(CHECK, Announce((played,)))
    else:
        announce(state, (played,))


def _enter(state: State, ident: Ident, place: Cores, paid: int, exhausted: bool) -> None:
    uid, player, card, _ = ident
    side, unit = state.sides[player], Unit(uid, player, card, ident, "field", 0, exhausted)
    side.resolving = piles.without(side.resolving, card)
    cores.take(state, player, place, unit)
    field.enter(state, unit)
    report(state, "summoned" if card.type == "spirit" else "placed", unit, paid)


class _Placing(NamedTuple):
    """The cores to place, by uid, since an additional cost may change how cards are numbered."""

    reserve: int
    field: tuple[tuple[int, int], ...]
    soul: bool

    @staticmethod
    def of(state: State, place: Cores) -> "_Placing":
        held = tuple([(unit.uid, count) for ref, count in place.field if (unit := state.find(ref))])
        return _Placing(place.reserve, held, place.soul)

    def now(self, state: State, player: int, least: int) -> Cores:
        """Those that are still to be had. The cores of a card that has left are in the reserve."""
        side = state.sides[player]
        reserve, on_cards = self.reserve, []
        for uid, count in self.field:
            if (unit := state.unit(uid)) is None:
                reserve += count
            elif count := min(count, unit.cores - (side.soul == uid)):
                on_cards.append((state.ref(unit), count))
        reserve = min(reserve, side.reserve - (side.soul == RESERVE))
        found = Cores(reserve, 0, tuple(on_cards), self.soul and (side.soul == RESERVE or side.soul > 0))
        if found.total < least and (
            rest := Purse(state, player, found).payment(0, least - found.total, False)
        ):
            return cores.combined(found, rest.place)
        return found


@dataclass(frozen=True, slots=True)
class Enter(Task):
    """After an additional cost."""

    ident: Ident
    placing: _Placing
    paid: int
    exhausted: bool

    def run(self, state: State) -> None:
        place = self.placing.now(state, self.ident.owner, self.ident.card.min_cores)
        _enter(state, self.ident, place, self.paid, self.exhausted)


@dataclass(frozen=True, slots=True)
class Announce(Task):
    """A play triggers only once whatever paid with its last core is gone."""

    happenings: tuple[Happening, ...]
    alone: bool = False  # a moment of its own

    def run(self, state: State) -> None:
        announce(state, self.happenings)
        if self.alone:
            seal(state)


def use(state: State, source: Source, pay: Cores, used: Happening, *costs: Resolve) -> None:
    """Pay, lose whatever paid with its last core (6.1), and then resolve a magic card's effect."""
    source = source.knowing(*used.how, "from_" + used.origin)
    state.next(*costs, CHECK, Announce((used,), alone=True), Begin(source))
    origin = "burst" if used.origin == "burst" else "hand"
    state.events.append(Event("used", source.player, (source.card.id,), pay.total, origin))
    cores.pay(state, source.player, pay)


@dataclass(frozen=True, slots=True)
class TrashMagic(Task):
    """The card reaches the trash only when it has finished, unless its effect took it elsewhere."""

    ident: Ident

    def run(self, state: State) -> None:
        uid, player, card, _ = self.ident
        side = state.sides[player]
        if card in side.resolving:
            side.resolving = piles.without(side.resolving, card)
            piles.trash_unused(state, side, card, "", uid)
