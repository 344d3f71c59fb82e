"""A short reason for a move. Each is checked against the board, and none rests on a hidden card."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from battlespirits.bots import combat, layout, script
from battlespirits.bots.plans import price
from battlespirits.bots.race import ready, spirits
from battlespirits.bots.tricks import fighter
from battlespirits.bots.worth import favours_soul, has_flash, soul_worth
from battlespirits.engine import piles
from battlespirits.engine.actions import (
    BURST,
    END,
    KEEP,
    MULLIGAN,
    NO,
    PASS,
    TAKE,
    Action,
    Attack,
    Block,
    MoveCores,
    Play,
    SetBurst,
)
from battlespirits.engine.battle import attacker
from battlespirits.engine.cost import base_cost
from battlespirits.engine.derived import bp, has_keyword, level
from battlespirits.engine.events import Event
from battlespirits.engine.machine import advance, question
from battlespirits.engine.state import State, opponent
from battlespirits.game import View
from battlespirits.text import hints as say
from battlespirits.text.phrase import Phrase
from battlespirits.text.words import Words

_PLAY_MOVES_ON = ("main", "attack", "flash", "block", "burst", "mulligan")


@dataclass(frozen=True, slots=True)
class Reason:
    phrase: Phrase
    numbers: dict[str, int] = field(default_factory=dict)
    named: tuple[str, ...] = ()  # card numbers

    def word(self, words: Words) -> str:
        values: dict[str, object] = {**self.numbers, "card": words.listed(map(words.card, self.named))}
        if "cards" in self.numbers:
            values["cards"] = words.card_count(self.numbers["cards"])
        if "cores" in self.numbers:
            values["cores"] = words.core_count(self.numbers["cores"])
        return self.phrase(words.lang, **values)


def _because(phrase: Phrase, *named: str, **numbers: int) -> Reason:
    return Reason(phrase, numbers, named)


def reason_for(view: View, action: Action) -> Reason:
    """The most telling of the true reasons for an exact, legal move."""
    return next(_reasons(view.sample_state(0), action), _because(say.FARED_BEST))


def _reasons(state: State, action: Action) -> Iterator[Reason]:
    asked = question(state)
    if asked.kind == "mulligan":
        yield from _opening(state, asked.player, action)
    elif asked.kind == "main" and action == END:
        yield from _ending_main(state)
    elif len(asked.options(state)) == 1:
        yield _because(say.ONLY_MOVE)
    elif asked.kind == "attack":
        yield from _attacking(state, action) if isinstance(action, Attack) else _holding_back(state)
    elif asked.kind == "block":
        yield from _blocking(state, asked.player, action)
    elif action == PASS:
        yield _because(say.KEEPS_BURST if asked.kind == "burst" else say.KEEPS_CARDS)
    elif isinstance(action, SetBurst):
        yield _because(say.FREE_BURST)
    elif isinstance(action, MoveCores):
        yield from _moving(state, action)
    elif action != NO:
        after, events = _tried(state, action)
        yield from _effects(state, after, events)
        if isinstance(action, Play):
            yield from _entering(state, after, action, events)
        if action == BURST:
            yield _because(say.BURST_IS_FREE)


def _tried(state: State, action: Action) -> tuple[State, list[Event]]:
    """The move with the effects that it sets off, up to the next question that is not one of theirs."""
    after = state.copy()
    events = list(advance(after, action))
    while after.result is None and (asked := question(after)).kind not in _PLAY_MOVES_ON:
        # What follows from a card that is not yet seen cannot be promised.
        if any(event.unveils for event in events):
            break
        events += advance(after, script.answer(after, asked))
    sure = next(
        (i + 1 for i, event in enumerate(events) if event.unveils or event.kind == "turn"), len(events)
    )
    return after, events[:sure]


def _effects(before: State, after: State, events: list[Event]) -> Iterator[Reason]:
    player = question(before).player
    enemy = opponent(player)

    def cards(kind: str, owner: int) -> list[str]:
        return [
            card for event in events if (event.kind, event.player) == (kind, owner) for card in event.cards
        ]

    if any((event.kind, event.player) == ("game_over", player) for event in events):
        yield _because(say.WINS)
    margins = _battle(before, player), _battle(after, player)
    if margins[0] and margins[1] and margins[0][0] <= margins[0][1] and margins[1][0] > margins[1][1]:
        yield _because(say.WINS_BATTLE, bp=margins[1][0], opposing=margins[1][1])
    for phrase, named in (
        (say.DESTROYS, cards("destroyed", enemy)),
        (say.RETURNS, cards("returned", enemy)),
        (say.EXHAUSTS, cards("exhausted", enemy)),
        (say.REFRESHES, cards("refreshed", player)),
    ):
        if named:
            yield _because(phrase, *named)
    if gained := cards("drew", player) + cards("added", player) + cards("rescued", player):
        yield _because(say.GAINS_CARDS, cards=len(gained))
    if lost := cards("discarded", enemy):
        yield _because(say.DISCARDS, cards=len(lost))
    if cores := sum(
        e.amount for e in events if e.kind in ("cores_gained", "cores_added") and e.player == player
    ):
        yield _because(say.GAINS_CORES, cores=cores)
    if any(event.kind in ("attacks_forbidden", "attacks_taxed") for event in events):
        yield _because(say.STOPS_ATTACKS)


def _battle(state: State, player: int) -> tuple[int, int] | None:
    """The player's BP and the opposing BP, while they are about to be compared."""
    own, rival = fighter(state, player), fighter(state, opponent(player))
    if state.battle is None or state.battle.stage != "blocked" or own is None or rival is None:
        return None
    return bp(state, own), bp(state, rival)


def _opening(state: State, player: int, action: Action) -> Iterator[Reason]:
    side = state.sides[player]
    cheapest = min((card for card in side.hand if card.type == "spirit"), key=lambda c: c.cost, default=None)
    if action == KEEP:
        early = cheapest and price(state, player, cheapest) <= side.reserve
        yield _because(say.EARLY_CARD, cheapest.id) if cheapest and early else _because(say.FIFTH_CARD)
    elif action == MULLIGAN:
        yield _because(say.TOO_DEAR, cost=cheapest.cost) if cheapest else _because(say.NO_SPIRIT)


def _entering(before: State, after: State, play: Play, events: list[Event]) -> Iterator[Reason]:
    player = question(before).player
    entered = next((event for event in events if event.kind in ("summoned", "placed")), None)
    if entered is None or entered.cards != (play.card,):
        return
    hand = before.sides[player].hand
    card = piles.named(hand, play.card)
    if card and question(before).kind == "main":
        for other in piles.without(hand, card):
            if price(after, player, other) < price(before, player, other):
                yield _because(say.CHEAPENS, other.id)
        if entered.amount < (base := base_cost(before, player, card, in_hand=True)):
            yield _because(say.REDUCED, base=base, cost=entered.amount)
    yield _because(say.NEW_SPIRIT, bp=entered.bp) if entered.kind == "summoned" else _because(say.NEW_NEXUS)


def _moving(state: State, move: MoveCores) -> Iterator[Reason]:
    after = state.copy()
    advance(after, move)
    side = after.sides[state.active]
    if move.to is None:
        for card in side.hand:
            if has_flash(card) and price(after, side.player, card) <= side.reserve:
                yield _because(say.KEEPS_CORES, card.id)
        return
    old = state.find(move.to)
    unit = after.unit(old.uid) if old else None
    if old is None or unit is None:
        return
    if level(unit) > level(old):
        phrase = say.LEVELS_UP if unit.card.type == "spirit" else say.NEXUS_LEVELS_UP
        yield _because(phrase, unit.card.id, level=level(unit), bp=bp(after, unit))
    if move.cores.soul and (
        soul_worth(unit.card, level(unit)) or any(favours_soul(u.card) for u in side.field)
    ):
        yield _because(say.USES_SOUL, unit.card.id)
    if side.soul == old.uid and layout.soul_can_leave(side) > layout.soul_can_leave(state.sides[side.player]):
        yield _because(say.FREES_SOUL, unit.card.id)


def _ending_main(state: State) -> Iterator[Reason]:
    side = state.sides[state.active]
    if not side.hand:
        yield _because(say.EMPTY_HAND)
    for card in side.hand:
        if has_flash(card) and price(state, side.player, card) <= side.reserve:
            yield _because(say.SAVES_FLASH, card.id)
    if not any(isinstance(option, Play) for option in question(state).options(state)):
        yield _because(say.CANNOT_PAY)
    if all(price(state, side.player, card) > layout.spare(side) for card in side.hand):
        yield _because(say.NOTHING_TO_PLAY)


def _attacking(state: State, attack: Attack) -> Iterator[Reason]:
    unit, units = state.find(attack.spirit), combat.attackers(state)
    assert unit is not None
    enemy = state.sides[opponent(state.active)]
    if combat.sure_damage(state, units) >= enemy.life:
        yield _because(say.LETHAL)
    own, blockers = combat.as_attacker(state, unit), combat.blockers(state, unit)
    if not blockers:
        yield _because(say.NO_BLOCKER)
    elif all(combat.as_blocker(state, blocker).bp < own.bp for blocker in blockers):
        yield _because(say.OUTCLASSES, bp=own.bp)
    if own.curse:
        yield _because(say.CURSE)
    if crushed := min(combat.crush(state, unit), len(enemy.deck)):
        yield _because(say.CRUSH, cards=crushed)
    if len(units) > len(ready(enemy)):
        yield _because(say.OUTNUMBERS)


def _holding_back(state: State) -> Iterator[Reason]:
    side, enemy = state.sides[state.active], state.sides[opponent(state.active)]
    if len(spirits(enemy)) >= side.life:
        yield _because(say.NEEDS_BLOCKERS, spirits=len(spirits(enemy)), life=side.life)
    units = combat.attackers(state)
    if units and all(
        any(
            combat.as_blocker(state, b).bp >= combat.as_attacker(state, unit).bp
            for b in combat.blockers(state, unit)
        )
        for unit in units
    ):
        yield _because(say.OUTCLASSED)
    yield _because(say.STAYS_READY)


def _blocking(state: State, player: int, action: Action) -> Iterator[Reason]:
    attacking, life = attacker(state), state.sides[player].life
    assert attacking is not None
    power, fatal = bp(state, attacking), life <= len(attacking.card.symbols)
    if action == TAKE and not fatal:
        stronger = any(
            combat.as_blocker(state, unit).bp > power for unit in combat.blockers(state, attacking)
        )
        yield _because(say.LIFE_FOR_CORES if stronger else say.WOULD_LOSE)
    elif isinstance(action, Block) and (unit := state.find(action.spirit)):
        own = combat.as_blocker(state, unit).bp
        if fatal:
            yield _because(say.LAST_LIFE)
        if own >= power:
            yield _because(say.BLOCK_WINS if own > power else say.BLOCK_TIES, bp=own, opposing=power)
        if has_keyword(state, attacking, "confront"):
            yield _because(say.MUST_BLOCK)
        yield _because(say.SAVES_LIFE, life=life)
