"""The keywords that trigger: Crush, Raid, Curse and Luster (10). The other four are rules of battle."""

from battlespirits.cards import steps
from battlespirits.cards.effects import KeywordEffect
from battlespirits.cards.selectors import Selection
from battlespirits.cards.terms import Keyword
from battlespirits.engine import field, piles
from battlespirits.engine.derived import has_keyword, level
from battlespirits.engine.resolution import Resolve
from battlespirits.engine.resolution.runner import handles
from battlespirits.engine.state import Mark, Source, State, Unit, opponent
from battlespirits.engine.triggers import tell


class _RaidRefresh(steps.Refresh):
    """Raid's refresh, which counts towards its limit for the turn."""

    __slots__ = ()


_RAID = steps.May(
    cost=steps.Exhaust(target=Selection(select=1, side="yours", type="nexus")),
    steps=(_RaidRefresh(target="this"),),
)


@handles(_RaidRefresh)
def _raid_refresh(state: State, source: Source, step: _RaidRefresh, units: list[Unit]) -> None:
    units[0].marks += (Mark("raided", source),)
    field.refresh(state, units)


def trigger(state: State, unit: Unit, keyword: Keyword, subjects: tuple[int, ...] = ()) -> tuple[Source, ...]:
    """The keyword's trigger, if the spirit has the keyword now and has not used it up."""
    if keyword not in unit.card.keywords or not has_keyword(state, unit, keyword):
        return ()
    number, effect = unit.card.keywords[keyword]
    if keyword == "raid" and sum(mark.kind == "raided" for mark in unit.marks) >= (effect.amount or 0):
        return ()
    return (Source(unit.owner, unit.card, number, unit.uid, subjects),)


def resolve(state: State, source: Source, effect: KeywordEffect) -> None:
    unit = state.unit(source.uid)
    match effect.keyword:
        case "crush":
            _crush(
                state,
                source.player,
                (level(unit) if unit else state.departed[source.uid].level) + (effect.amount or 0),
            )
        case "raid" if unit:
            state.next(Resolve(source, (_RAID,)))
        case "curse":
            state.next(Resolve(source, (steps.Destroy(target="it"),)))
        case "luster":
            _luster(state, source.player)


def _crush(state: State, player: int, count: int) -> None:
    victim = state.sides[opponent(player)]
    cards = piles.take_top(victim, count)
    piles.discard(state, victim, cards)
    if any(card.type == "spirit" for card in cards):
        tell(state, player, "crush_hits_spirit")


def _luster(state: State, player: int) -> None:
    assert state.battle is not None
    side = state.sides[player]
    for card in state.battle.magic:
        if card in side.trash:
            piles.add_to_hand(state, side, [card], "trash")
