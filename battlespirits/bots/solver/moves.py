"""The moves that a search tries at a question: a few, or enough to stand for every legal one."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations, permutations
from typing import NamedTuple

from battlespirits.bots.solver import layouts
from battlespirits.bots.solver.hope import help_from
from battlespirits.bots.solver.notice import ANYWHERE, NOTHING, Noticed, Scope, in_play, noticed, noticed_by
from battlespirits.bots.solver.payments import ascents, is_twin, lying_on, parts, payments
from battlespirits.cards.model import Card
from battlespirits.engine import activating, cores
from battlespirits.engine.acting import Acting
from battlespirits.engine.actions import (
    END,
    PASS,
    Action,
    Attack,
    Awaken,
    Block,
    Choose,
    Cores,
    MoveCores,
    Play,
    SetBurst,
    Yes,
)
from battlespirits.engine.burst import OfferPaidEffect
from battlespirits.engine.derived.traits import bp, is_spirit, least_cores
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import advance
from battlespirits.engine.payment import Bill
from battlespirits.engine.playing import PLAYED
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.control import Offer
from battlespirits.engine.resolution.plays import OfferToPlay
from battlespirits.engine.resolution.selecting import OrderCards
from battlespirits.engine.state import State, Unit

# How widely to look: the engine's own options; every level and payment that does no needless harm; all.
LISTED, LIKELY, ALL = range(3)

_DEEP = 8  # with so many unseen cards above them, the order of those at the bottom is taken not to matter
_ALL_LISTED = frozenset({"attack", "block", "burst", "hand", "trigger", "replacement", "mode", "amount"})
_TAXES = frozenset("tax " + event for event in PLAYED.values())
_BEAR_ON_A_PLAY = _TAXES.union(
    ["playing", "cost", "ascend_cost", "symbols", "colors", "families", "level", "lose", "gain", "spirit"],
    ["forbid " + event for event in PLAYED.values()],
)


class Move(NamedTuple):
    before: State  # the game in which it is made: in a main step, with the cores laid out for it
    action: Action


Tried = Iterator[Move | None]  # None says that moves which could matter are left out


def is_idle(state: State, action: Action) -> bool:
    """Whether this is an Awaken that could be undone and made again for ever."""
    if not isinstance(action, Awaken):
        return False
    spirit, battle = state.find(action.spirit), state.battle
    return not (spirit and battle and spirit.uid in (battle.attacker, battle.blocker))


def _is_taxed(state: State, cards: Iterable[Card]) -> bool:
    """An additional cost may be payable after one payment and not after the listed one."""
    return not _TAXES.isdisjoint(state.keys) or any(not _TAXES.isdisjoint(card.off_field) for card in cards)


class Moves:
    """For one turn, in which `cards` are all whose effects could work."""

    def __init__(self, state: State, cards: list[tuple[Card, int]], spend: Callable[[], None]) -> None:
        self.spend = spend
        self.seen = noticed(cards, "turn")
        self._cards = cards
        self._off_field = noticed([each for each in cards if each[0].off_field], "standing")
        self._deep = [player for player, side in state.sides.items() if side.seen.count(0) >= _DEEP]
        self._ordered: set[int] = set()  # those of them for whom one order stood for all

    def is_spoilt(self, state: State) -> bool:
        """Whether the game has come to cards whose order was taken not to matter."""
        return any(state.sides[p].deck and 0 not in state.sides[p].seen for p in self._ordered)

    def only(self, state: State, asked: Question, options: list[Action]) -> bool:
        """Whether the one option is the one legal answer."""
        if len(options) > 1 or asked.kind in ("main", "summon"):
            return False
        return asked.kind != "flash" or not _is_taxed(state, state.sides[asked.player].hand)

    def at(self, state: State, asked: Question, options: list[Action], width: int) -> Tried:
        """Likeliest first. Each is exact."""
        if isinstance(asked, OrderCards) and asked.purpose == "bottom" and self._is_deep(state, asked):
            picks = _picks(state, asked, combinations)
            yield from (Move(state, each) for each in self._legal(state, asked, picks))
            return
        if len(options) > 2 or options[-1] == PASS:
            options = sorted(options, key=lambda option: _rank(state, asked, option))
        worth = [option for option in options if width == ALL or not is_idle(state, option)]
        if width == LISTED and asked.kind == "flash":
            worth = [option for option in worth if _helps(state, option)]
        elif width == LISTED and asked.kind == "attack":
            plain = [option for option in worth if _is_plain_attack(state, option)]
            worth = [option for option in worth if option not in plain[1:]]
        yield from (Move(state, option) for option in worth)
        if len(worth) < len(options):
            yield None
        if width == LISTED and asked.kind not in _ALL_LISTED:
            yield None
            return
        tried = set(options)
        for action in self._legal(state, asked, self._unlisted(state, asked, options)):
            if action not in tried:
                if width == LIKELY and is_idle(state, action):
                    yield None
                    return
                tried.add(action)
                yield Move(state, action)

    def _is_deep(self, state: State, asked: OrderCards) -> bool:
        owners = {unit.owner for unit in asked.offered(state)}
        if is_deep := owners.issubset(self._deep):
            self._ordered |= owners
        return is_deep

    def _legal(self, state: State, asked: Question, actions: Iterable[Action]) -> Iterator[Action]:
        for action in actions:
            self.spend()
            try:
                yield asked.exact(state, action)
            except Refusal:
                continue

    def _unlisted(self, state: State, asked: Question, options: list[Action]) -> Iterator[Action]:
        """Answers that may be legal, among which are all that the options leave out."""
        player, side = asked.player, state.sides[asked.player]
        if isinstance(asked, Acting | OfferToPlay):
            numbers = [option.card for option in options if isinstance(option, Play)]
            if isinstance(asked, OfferToPlay):
                numbers += map(str, asked.limits(state).candidates)
            elif _is_taxed(state, side.hand):
                numbers += [card.id for card in side.hand]
            for number in dict.fromkeys(numbers):
                yield from self._plays(state, asked, number, side.field, self.seen, "turn")
            onto = dict.fromkeys(option.spirit for option in options if isinstance(option, Awaken))
            for ref in sorted(onto, key=lambda ref: is_idle(state, Awaken(ref, Cores()))):
                others = [
                    unit for unit in side.field if unit is not state.find(ref) and is_spirit(state, unit)
                ]
                pool = lying_on(state, others)
                yield from (Awaken(ref, way) for way in self._ways(state, player, pool, 1, pool.total))
        elif isinstance(asked, OfferPaidEffect):
            bill = asked.bill(state)
            pool = cores.combined(cores.lying(state, player, "reserve"), lying_on(state, side.field))
            yield from map(Yes, self._ways(state, player, pool, bill.cost, bill.cost))
        elif isinstance(asked, Offer) and (share := asked.payment(state)):
            yield from map(Yes, self._ways(state, player, share.pool(state), *[share.count(state)] * 2))
        elif asked.kind in ("cores", "place_cores"):
            limits = asked.limits(state)
            for way in self._ways(state, player, limits.cores, limits.least, limits.most):
                yield Choose(cores=way)
        elif asked.kind in ("targets", "cards", "order"):
            yield from _picks(state, asked, permutations if asked.kind == "order" else combinations)

    def _ways(self, state: State, player: int, pool: Cores, least: int, most: int) -> Iterator[Cores]:
        ways = (way for count in range(most, least - 1, -1) for way in parts(pool, count))
        return (way for way in ways if not is_twin(state, player, way, self.seen))

    def _plays(
        self,
        state: State,
        asked: Acting | OfferToPlay,
        number: str,
        givers: list[Unit],
        seen: Noticed,
        scope: Scope,
        sparing: bool = False,
    ) -> Iterator[Play]:
        """One card with each effect, Ascend and payment."""
        for play, bill in _bills(state, asked, number):
            staged = bool(play.ascend) or _is_taxed(state, [bill.unit.card])
            used = [unit for unit in state.sides[asked.player].field if state.ref(unit) in play.ascend]
            giving = used if bill.reserve_only else list(dict.fromkeys([*used, *givers]))
            yield from payments(state, bill, play, giving, seen, scope, staged=staged, sparing=sparing)

    # The main step

    def in_main(self, state: State, asked: Acting, width: int, *, may_end: bool) -> Tried:
        side, delicate = state.sides[asked.player], layouts.is_delicate(state)
        standing = noticed(in_play(state), "standing") | self._off_field
        if delicate:
            standing |= {(asked.player, "level")}

        def laid_out(seen: Noticed, scope: Scope, deeds: Callable[[State], Iterable[Action]]) -> Tried:
            if width < ALL:
                seen = frozenset((where, "level" if what == "cores" else what) for where, what in seen)
            for laid in layouts.layouts(state, seen, scope, raised=1 if width == LISTED else None):
                self.spend()
                if delicate and (upset := self._upset(state, laid)):
                    yield from (upset, None)
                else:
                    yield from (Move(laid, deed) for deed in deeds(laid))

        if may_end:
            yield from laid_out(self.seen, "turn", lambda laid: [END] * (width > LISTED or _is_plain(laid)))
        if width == LISTED:
            yield from laid_out(NOTHING, "main", lambda laid: _promising(laid, asked.plays(laid)))
        for card in dict.fromkeys(side.hand) if width > LISTED else ():
            seen = self._with_plays(standing | noticed_by(card, asked.player, "main"))
            yield from laid_out(seen, "main", lambda laid: self._in_layout(laid, asked, card, seen, width))  # noqa: B023
        standing = self._with_plays(standing)
        if "activated" in state.keys and width > LISTED:
            yield from laid_out(
                standing, "main", lambda laid: activating.on_field(laid, asked.player, "main")
            )
        if bursts := [
            SetBurst(card.id)
            for card in dict.fromkeys(side.hand)
            if card.burst
            and not side.burst_set
            and (width > LISTED or any(help_from(card, True, "burst")[:3]))
        ]:
            # Only the burst that it replaces can trigger anything.
            yield from (
                laid_out(standing, "main", lambda _: bursts)
                if side.burst
                else (Move(state, b) for b in bursts)
            )
        if delicate:
            yield from laid_out(standing, "main", lambda _: ())
        if width < ALL or layouts.is_heard(state):
            yield None
        for unit in side.field if width == ALL else ():
            if least_cores(state, unit):
                yield Move(state, MoveCores(lying_on(state, [unit]), None))

    def _with_plays(self, seen: Noticed) -> Noticed:
        """An effect that plays a card may bring any other's effects with it."""
        return seen | noticed(self._cards, "main") if (ANYWHERE, "plays") in seen else seen

    def _in_layout(
        self, laid: State, asked: Acting, card: Card, seen: Noticed, width: int
    ) -> Iterator[Action]:
        field = laid.sides[asked.player].field
        if _BEAR_ON_A_PLAY.isdisjoint(laid.keys) and not card.off_field and "ascend" not in card.keywords:
            # Paying a level away is the same as not having had it. Only last cores are different.
            field = [unit for unit in field if unit.cores == unit.card.min_cores]
        return self._legal(laid, asked, self._plays(laid, asked, card.id, field, seen, "main", width < ALL))

    def _upset(self, state: State, laid: State) -> Move | None:
        """The core move on the way to a layout that does more than move cores, if one does."""
        while step := layouts.step_towards(state, laid):
            self.spend()
            after = state.copy()
            events = advance(after, step)
            if len(after.stack) != len(state.stack) or any("cores_" not in event.kind for event in events):
                return Move(state, step)
            state = after
        return None


def _helps(state: State, action: Action) -> bool:
    """False for a card that is no spirit, and seems to do nothing towards a win."""
    card = state.pool.card(action.card) if isinstance(action, Play) else None
    return card is None or card.type == "spirit" or any(help_from(card, state.step == "main", "hand"))


def _promising(state: State, options: list[Action]) -> list[Action]:
    """Those that help, with the most help for each core first."""

    def price(action: Action) -> float:
        if not isinstance(action, Play) or not (card := state.pool.card(action.card)):
            return 0
        gain = help_from(card, True, "hand", 1)
        worth = gain.opens + gain.adds + gain.frees / 2 + (card.type == "spirit")
        return sum(each.total for each in (action.pay, action.place) if each) / max(worth, 0.5)

    return sorted([option for option in options if _helps(state, option)], key=price)


def _is_plain_attack(state: State, action: Action) -> bool:
    """Whether the spirit seems to bring only its symbols, so that its place in the order is all one."""
    unit = state.find(action.spirit) if isinstance(action, Attack) else None
    return bool(unit and not any(help_from(unit.card, False, "field", unit.card.level_with(unit.cores))))


def _is_plain(laid: State) -> bool:
    """Whether only cards whose effects may help have more than they need, or the soul core."""
    side = laid.sides[laid.active]
    for unit in side.field:
        card, level = unit.card, unit.card.level_with(unit.cores)
        now = help_from(card, False, "field", level)
        if level > 1 and now == help_from(card, False, "field", level - 1):
            return False
        if unit.uid == side.soul and side.reserve and not any(now):
            return False
    return True


def _rank(state: State, asked: Question, option: Action) -> int:
    if isinstance(option, Block):
        return -bp(state, cores.own_unit(state, asked.player, option.spirit))
    return is_idle(state, option) - (option == PASS and asked.kind == "flash")


def _picks(state: State, asked: Question, pick: Callable[..., Iterable[tuple[str, ...]]]) -> Iterator[Action]:
    limits = asked.limits(state)
    names = sorted(limits.candidates) if asked.kind != "targets" else limits.candidates
    tried = set()
    for size in range(limits.most, limits.least - 1, -1):
        for picked in pick(names, size):
            # A repeat is made something that is refused, so that it is counted as work all the same.
            yield END if picked in tried else Choose(picked)
            tried.add(picked)


def _bills(state: State, asked: Acting | OfferToPlay, number: str) -> Iterator[tuple[Play, Bill]]:
    """Each effect and Ascend with which the card might be played, and what it then needs."""
    card = state.pool.card(number)
    for effect in range(1, len(card.magic) + 1) if card and card.magic else [None] * bool(card):
        play = Play(number, effect)
        try:
            bill = asked.bill(state, play)
        except Refusal:
            continue
        for used in ascents(state, bill):
            ascending = replace(play, ascend=used)
            try:
                if used:
                    asked.exact(state, ascending)
            except Refusal as refusal:
                if refusal.code != "cannot_pay_extra":
                    continue
            yield ascending, bill
