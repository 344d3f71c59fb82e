"""A short reason for a move. Each is checked against the board, and none rests on a hidden card."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from battlespirits.bots import combat, layout, script
from battlespirits.bots.combat import fighter
from battlespirits.bots.race import ready, spirits
from battlespirits.bots.worth import favours_soul, has_flash, soul_worth
from battlespirits.cards.model import Card
from battlespirits.engine import piles
from battlespirits.engine.actions import (
    BURST,
    END,
    FIRST,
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
from battlespirits.engine.derived.in_force import level
from battlespirits.engine.derived.traits import bp, has_keyword, symbols
from battlespirits.engine.events import Event
from battlespirits.engine.fighting import attacker, must_be_blocked
from battlespirits.engine.machine import advance, question
from battlespirits.engine.preview import preview
from battlespirits.engine.price import price
from battlespirits.engine.state import State, Unit, opponent, unit_in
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
    if asked.kind == "first":
        yield from [_because(say.HEAD_START)] * (action == FIRST)
    elif asked.kind == "mulligan":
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


def _cores(state: State, player: int, card: Card) -> int:
    """Those that playing a card from the hand takes."""
    return price(state, unit_in("hand", player, card)).cost + card.min_cores


def _blocking_bp(state: State, unit: Unit, blocker: Unit) -> int:
    """The blocker's BP against that spirit, once its When Blocks effects have resolved."""
    fight = state.copy()
    if state.battle is None:
        advance(fight, Attack(state.ref(unit)))
    while fight.result is None and fight.battle and (asked := question(fight)).kind != "attack":
        if fight.battle.stage == "blocked" and asked.kind == "flash":
            break
        block = Block(state.ref(blocker))
        if asked.kind == "block" and block in asked.options(fight):
            advance(fight, block)
        else:
            advance(fight, PASS if asked.hidden else script.answer(fight, asked))
    after = fight.unit(blocker.uid)
    return bp(fight, after) if after else 0


def _attacking_bp(state: State, unit: Unit) -> int:
    return preview(state, Attack(state.ref(unit))).bp or 0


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
        early = cheapest and _cores(state, player, cheapest) <= side.reserve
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
            if _cores(after, player, other) < _cores(before, player, other):
                yield _because(say.CHEAPENS, other.id)
        if entered.amount < (base := price(before, unit_in("hand", player, card)).base):
            yield _because(say.REDUCED, base=base, cost=entered.amount)
    yield _because(say.NEW_SPIRIT, bp=entered.bp) if entered.kind == "summoned" else _because(say.NEW_NEXUS)


def _moving(state: State, move: MoveCores) -> Iterator[Reason]:
    after = state.copy()
    advance(after, move)
    side = after.sides[state.active]
    if move.to is None:
        for card in side.hand:
            if has_flash(card) and _cores(after, side.player, card) <= side.reserve:
                yield _because(say.KEEPS_CORES, card.id)
        return
    old = state.find(move.to)
    unit = after.unit(old.uid) if old else None
    if old is None or unit is None:
        return
    if level(after, unit) > level(state, old):
        phrase = say.LEVELS_UP if unit.card.type == "spirit" else say.NEXUS_LEVELS_UP
        yield _because(phrase, unit.card.id, level=level(after, unit), bp=bp(after, unit))
    if move.cores.soul and (
        soul_worth(unit.card, level(after, unit)) or any(favours_soul(u.card) for u in side.field)
    ):
        yield _because(say.USES_SOUL, unit.card.id)
    if side.soul == old.uid and layout.soul_can_leave(after, side) > layout.soul_can_leave(
        state, state.sides[side.player]
    ):
        yield _because(say.FREES_SOUL, unit.card.id)


def _ending_main(state: State) -> Iterator[Reason]:
    side = state.sides[state.active]
    if not side.hand:
        yield _because(say.EMPTY_HAND)
    for card in side.hand:
        if has_flash(card) and _cores(state, side.player, card) <= side.reserve:
            yield _because(say.SAVES_FLASH, card.id)
    if not any(isinstance(option, Play) for option in question(state).options(state)):
        yield _because(say.CANNOT_PAY)
    if all(_cores(state, side.player, card) > layout.spare(state, side.player) for card in side.hand):
        yield _because(say.NOTHING_TO_PLAY)


def _attacking(state: State, attack: Attack) -> Iterator[Reason]:
    unit, units = state.find(attack.spirit), combat.attackers(state)
    assert unit is not None
    enemy = state.sides[opponent(state.active)]
    if combat.sure_damage(state, units) >= enemy.life:
        yield _because(say.LETHAL)
    own, blockers = _attacking_bp(state, unit), list(combat.blockers(state, unit))
    if not blockers:
        yield _because(say.NO_BLOCKER)
    elif all(_blocking_bp(state, unit, blocker) < own for blocker in blockers):
        yield _because(say.OUTCLASSES, bp=own)
    if has_keyword(state, unit, "curse"):
        yield _because(say.CURSE)
    discards = (e for e in _tried(state, attack)[1] if (e.kind, e.player) == ("discarded", enemy.player))
    if has_keyword(state, unit, "crush") and (crushed := sum(len(event.cards) for event in discards)):
        yield _because(say.CRUSH, cards=crushed)
    if len(units) > len(ready(enemy)):
        yield _because(say.OUTNUMBERS)


def _holding_back(state: State) -> Iterator[Reason]:
    side, enemy = state.sides[state.active], state.sides[opponent(state.active)]
    if len(spirits(enemy)) >= side.life:
        yield _because(say.NEEDS_BLOCKERS, spirits=len(spirits(enemy)), life=side.life)
    units = combat.attackers(state)
    if units and all(
        any(_blocking_bp(state, unit, b) >= _attacking_bp(state, unit) for b in combat.blockers(state, unit))
        for unit in units
    ):
        yield _because(say.OUTCLASSED)
    yield _because(say.STAYS_READY)


def _blocking(state: State, player: int, action: Action) -> Iterator[Reason]:
    attacking, life = attacker(state), state.sides[player].life
    assert attacking is not None
    power, fatal = bp(state, attacking), life <= len(symbols(state, attacking))
    if action == TAKE and not fatal:
        stronger = any(
            _blocking_bp(state, attacking, unit) > power for unit in combat.blockers(state, attacking)
        )
        yield _because(say.LIFE_FOR_CORES if stronger else say.WOULD_LOSE)
    elif isinstance(action, Block) and (unit := state.find(action.spirit)):
        own = _blocking_bp(state, attacking, unit)
        if fatal:
            yield _because(say.LAST_LIFE)
        if own >= power:
            yield _because(say.BLOCK_WINS if own > power else say.BLOCK_TIES, bp=own, opposing=power)
        if must_be_blocked(state, attacking):
            yield _because(say.MUST_BLOCK)
        yield _because(say.SAVES_LIFE, life=life)
