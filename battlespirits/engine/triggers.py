"""Noticing what triggers. Effects only queue here; settle.py resolves them (7.1 to 7.3)."""

from collections.abc import Sequence

from battlespirits.cards.terms import BurstCondition, CardEvent, PlayerEvent
from battlespirits.engine.derived import is_awake, matches
from battlespirits.engine.state import Source, State, Unit


def announce(
    state: State, event: CardEvent, subjects: Sequence[Unit], to: Sequence[Unit] | None = None
) -> None:
    """Something happens to `subjects` at one moment, so each effect triggers once for all of them.

    They must still be on the field: that is how triggers see a card as it last was, and how it sees its own
    death. `to` narrows who listens.
    """
    if not subjects:
        return
    for unit in state.units() if to is None else to:
        if event in unit.card.triggers:
            for number, effect in unit.card.triggers[event]:
                meant = tuple(s.uid for s in subjects if matches(state, s, effect.who, unit.owner, unit.uid))
                if meant and is_awake(state, unit, effect):
                    state.fresh += (Source(unit.owner, unit.card, number, unit.uid, meant),)


def tell(state: State, player: int, event: PlayerEvent) -> None:
    """Something happens that concerns a player and no one card."""
    for unit in state.sides[player].field:
        if event in unit.card.triggers:
            for number, effect in unit.card.triggers[event]:
                if is_awake(state, unit, effect):
                    state.fresh += (Source(player, unit.card, number, unit.uid),)


def seal(state: State) -> None:
    """End the moment: whatever triggers from now on is newer, and resolves sooner."""
    if state.fresh:
        state.waiting += (state.fresh,)
        state.fresh = ()


def cue_burst(state: State, player: int, condition: BurstCondition) -> None:
    """Note a burst condition whatever card is set, since being asked must not give that card away."""
    side = state.sides[player]
    if side.burst is not None and condition not in side.burst_cues:
        side.burst_cues += (condition,)
