"""When two games are the same for the rest of the turn, however they were reached."""

from collections import Counter
from collections.abc import Hashable

from battlespirits.bots.solver.layouts import is_delicate, spare
from battlespirits.bots.solver.notice import ANYWHERE, Noticed
from battlespirits.engine.frames import Question
from battlespirits.engine.source import Ident, Source
from battlespirits.engine.state import RESERVE, SPENT, VOID, Side, State

RESTS = frozenset({"main", "attack", "flash", "block"})  # where no effect is under way

_NEWEST_WINS = frozenset({"level", "base_bp", "cost", "ascend_cost", "symbols", "price"})


class Keys:
    """Cards go by their names in the notation, so the order in which they arrived makes no difference."""

    def __init__(self, seen: Noticed) -> None:
        self._souls = [player for player in (1, 2) if (player, "soul") in seen]
        self._ordered = (ANYWHERE, "order") in seen
        self._recalled = {what.removeprefix("earlier ") for _, what in seen if what.startswith("earlier ")}

    def of(self, state: State, asked: Question) -> Hashable:
        """At one of `RESTS`."""
        by_age = self._ordered or not state.keys.isdisjoint(_NEWEST_WINS)
        fluid = state.active if asked.kind == "main" and not is_delicate(state) else 0
        one, two = state.sides[1], state.sides[2]
        key = [asked, len(state.stack), state.seed, min(state.attacks, 2)]
        key += self._side(one, fluid == 1, by_age), self._side(two, fluid == 2, by_age)
        if battle := state.battle:
            uids = battle.attacker, battle.blocker, *(uid for link in battle.links for uid in link)
            key += (
                tuple([_name(state, uid) for uid in uids]),
                battle.stage,
                battle.magic,
                bool(battle.ends_step),
            )
            key += [_source(state, each) for each in battle.owed]
        for each in state.lasting:
            used = each.uid if each.rule is None and not state.unit(each.uid) else _name(state, each.uid)
            key += _source(state, each.source), each.rule, used, each[4:], by_age and each.source.since
        if by_age:
            key.append(tuple([unit.uid for unit in state.units()]))
        if self._recalled:
            earlier = Counter(
                (each.event, each.player, _card(state, each.subject), _card(state, each.cause), *each[4:7])
                for each in state.history
                if each.event in self._recalled
            )
            key.append(frozenset(earlier.items()))
        return tuple(key)

    def _side(self, side: Side, fluid: bool, by_age: bool) -> Hashable:
        """Where cores are `fluid`, only how many there are counts."""
        free = spare(side) if fluid else 0
        soul = side.soul if side.player in self._souls else VOID
        field = [
            (name, unit.exhausted, 0 if free else unit.cores, unit.uid == soul and not free)
            for name, unit in zip(side.names, side.field, strict=True)
        ]
        return (
            tuple(field if by_age else sorted(field)),
            side.life,
            free or side.reserve,
            bool(free),
            side.spent,
            soul if soul in (SPENT, VOID) else RESERVE,
            tuple(sorted(side.hand, key=id)),
            tuple(sorted(side.trash, key=id)),
            side.deck,
            side.burst,
            side.burst_set,
        )


def _name(state: State, uid: int) -> Hashable:
    unit = state.unit(uid)
    return state.ref(unit) if unit else bool(uid)


def _card(state: State, ident: Ident | None) -> Hashable:
    """All that an effect can still read of a card that it remembers."""
    if ident is None:
        return None
    gone = state.departed.get(ident.uid)
    in_trash = ident.uid in state.sides[ident.owner].trash_uids
    return ident[1:], _name(state, ident.uid), gone and (gone.last, gone.cores), in_trash


def _source(state: State, source: Source) -> Hashable:
    names = [
        (name, tuple([_card(state, ident) for ident in kept.cards]), kept[1:])
        for name, kept in source.names.items()
    ]
    cards = _card(state, source.ident), _card(state, source.this)
    return source.player, cards, source.number, source.keyword, tuple(names), source.facts
