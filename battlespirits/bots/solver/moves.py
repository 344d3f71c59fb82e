"""The moves that a search tries at a question: a few, or enough to stand for every legal one."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations, permutations
from typing import NamedTuple

from battlespirits.bots.solver import layouts, likely
from battlespirits.bots.solver.likely import is_idle
from battlespirits.bots.solver.notice import (
    ANYWHERE,
    NOTHING,
    PLAYS,
    Noticed,
    Scope,
    in_play,
    noticed,
    noticed_by,
)
from battlespirits.bots.solver.payments import TAXES, is_taxed, is_twin, lying_on, parts, plays
from battlespirits.cards.model import Card
from battlespirits.engine import activating, cores
from battlespirits.engine.acting import Acting
from battlespirits.engine.actions import (
    END,
    PASS,
    Action,
    Awaken,
    Choose,
    Cores,
    MoveCores,
    Play,
    SetBurst,
    Yes,
)
from battlespirits.engine.burst import OfferPaidEffect
from battlespirits.engine.derived.traits import is_spirit, least_cores
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import advance
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.control import Offer
from battlespirits.engine.resolution.plays import OfferToPlay
from battlespirits.engine.resolution.selecting import OrderCards
from battlespirits.engine.state import State

# How widely to look: the engine's own options; every level and payment that does no needless harm; all.
LISTED, LIKELY, ALL = range(3)

_DEEP = 8  # with so many unseen cards above them, the order of those at the bottom is taken not to matter
# The questions at which the engine lists every legal answer.
_ALL_LISTED = frozenset({"attack", "block", "burst", "hand", "trigger", "replacement", "mode", "amount"})
_BEAR_ON_A_PLAY = TAXES.union(
    ["playing", "cost", "ascend_cost", "symbols", "colors", "families", "level", "lose", "gain", "spirit"],
    ["forbid " + event for event in PLAYS],
)


class Move(NamedTuple):
    before: State  # the game in which it is made: in a main step, with the cores laid out for it
    action: Action


Tried = Iterator[Move | None]  # None says that moves which could matter are left out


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
        return asked.kind != "flash" or not is_taxed(state, state.sides[asked.player].hand)

    def at(self, state: State, asked: Question, options: list[Action], width: int) -> Tried:
        """Likeliest first. Each is exact."""
        if isinstance(asked, OrderCards) and asked.purpose == "bottom" and self._is_deep(state, asked):
            picks = _picks(state, asked, combinations)
            yield from (Move(state, each) for each in self._legal(state, asked, picks))
            return
        if len(options) > 2 or options[-1] == PASS:
            options = sorted(options, key=partial(likely.rank, state, asked))
        worth = [option for option in options if width == ALL or not is_idle(state, option)]
        if width == LISTED:
            worth = likely.worth_trying(state, asked, worth)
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
            elif is_taxed(state, side.hand):
                numbers += [card.id for card in side.hand]
            for number in dict.fromkeys(numbers):
                yield from plays(state, asked, number, side.field, self.seen, "turn")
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

    # The main step

    def in_main(self, state: State, asked: Acting, width: int, *, may_end: bool) -> Tried:
        """Each deed in each layout that could matter to it. Last come core moves that give up a card."""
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
            yield from laid_out(
                self.seen, "turn", lambda laid: [END] * (width > LISTED or likely.is_plain(laid))
            )
        if width == LISTED:
            yield from laid_out(NOTHING, "main", lambda laid: likely.promising(laid, asked.plays(laid)))
        for card in dict.fromkeys(side.hand) if width > LISTED else ():
            seen = self._with_plays(standing | noticed_by(card, asked.player, "main"))
            yield from laid_out(seen, "main", partial(self._plays_of, card, asked, seen, width))
        standing = self._with_plays(standing)
        if "activated" in state.keys and width > LISTED:
            yield from laid_out(
                standing, "main", lambda laid: activating.on_field(laid, asked.player, "main")
            )
        settable = [card for card in dict.fromkeys(side.hand) if card.burst and not side.burst_set]
        bursts = [SetBurst(card.id) for card in settable if width > LISTED or likely.bursts_to_win(card)]
        if bursts and side.burst:  # only the burst that it replaces can trigger anything
            yield from laid_out(standing, "main", lambda _: bursts)
        else:
            yield from (Move(state, burst) for burst in bursts)
        if delicate:  # a core move may be a deed in itself
            yield from laid_out(standing, "main", lambda _: ())
        if width < ALL or layouts.is_heard(state):
            yield None
        for unit in side.field if width == ALL else ():
            if least_cores(state, unit):
                yield Move(state, MoveCores(lying_on(state, [unit]), None))

    def _with_plays(self, seen: Noticed) -> Noticed:
        """An effect that plays a card may bring any other's effects with it."""
        return seen | noticed(self._cards, "main") if (ANYWHERE, "plays") in seen else seen

    def _plays_of(
        self, card: Card, asked: Acting, seen: Noticed, width: int, laid: State
    ) -> Iterator[Action]:
        field = laid.sides[asked.player].field
        if _BEAR_ON_A_PLAY.isdisjoint(laid.keys) and not card.off_field and "ascend" not in card.keywords:
            # Paying a level away is the same as not having had it. Only last cores are different.
            field = [unit for unit in field if unit.cores == unit.card.min_cores]
        return self._legal(laid, asked, plays(laid, asked, card.id, field, seen, "main", sparing=width < ALL))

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


def _picks(state: State, asked: Question, pick: Callable[..., Iterable[tuple[str, ...]]]) -> Iterator[Action]:
    limits = asked.limits(state)
    names = sorted(limits.candidates) if asked.kind != "targets" else limits.candidates
    tried = set()
    for size in range(limits.most, limits.least - 1, -1):
        for picked in pick(names, size):
            # A repeat is made something that is refused, so that it is counted as work all the same.
            yield END if picked in tried else Choose(picked)
            tried.add(picked)
