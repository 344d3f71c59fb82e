"""What has come of a line, as numbers to compare: more is better for the player, and 0 is no change."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from battlespirits.bots import layout
from battlespirits.bots.race import all_cores
from battlespirits.bots.trying import pending
from battlespirits.bots.worth import favours_soul, has_flash, soul_worth
from battlespirits.cards.model import Card
from battlespirits.engine.derived.in_force import level
from battlespirits.engine.derived.traits import bp, is_spirit
from battlespirits.engine.events import Event
from battlespirits.engine.price import price
from battlespirits.engine.state import State, Unit, opponent, unit_in

_MARKS = {"skip_refresh": False, "cannot_attack": False, "cannot_block": False}  # whether on one's own card
_MARKS |= {"unblockable": True, "protected": True}
_TO_DECK = ("put_back", "sent")
_REMOVALS = {"destroyed": "destroys", "returned": "returns", "sent": "removes"}


class Key(NamedTuple):
    kind: str
    card: str = ""


Outcome = Counter[Key]


def spirits(state: State, player: int) -> list[Unit]:
    return [unit for unit in state.sides[player].field if is_spirit(state, unit)]


def ready(state: State, player: int) -> list[Unit]:
    return [unit for unit in spirits(state, player) if not unit.exhausted]


def cost(state: State, player: int, card: Card) -> int:
    return price(state, unit_in("hand", player, card)).cost


def cores_for(state: State, player: int, card: Card) -> int:
    """All that playing a card from the hand takes."""
    return cost(state, player, card) + card.min_cores


def done(events: Iterable[Event], player: int) -> Outcome:
    """What has happened, and cannot be taken back."""
    found: Outcome = Counter()
    for event in events:
        if event.kind == "game_over":
            found[Key("wins" if event.player == player else "game")] = 1 if event.player == player else -1
        elif event.kind in ("summoned", "bp_changed"):  # a BP, where the others are counts
            own = event.player == player
            if event.kind == "summoned" and own:
                found[Key("summons", event.cards[0])] = found[Key("summons", event.cards[0])] or event.bp
            elif event.kind == "bp_changed" and own == (event.amount > 0):
                found[Key("boosts" if own else "weakens", event.cards[0])] += abs(event.amount)
        else:
            for key, amount in _own(event) if event.player == player else _opposing(event):
                found[key] += amount
    return found


def _leaves_field(event: Event) -> bool:
    return event.kind in _REMOVALS and (event.kind != "sent" or event.level > 0)  # else from the trash


def _each(kind: str, event: Event, amount: int = 1) -> Iterator[tuple[Key, int]]:
    return ((Key(kind, card), amount) for card in event.cards)


def _own(event: Event) -> Iterator[tuple[Key, int]]:
    if _leaves_field(event):
        yield from _each("card", event, -1)
    match event.kind:
        case "drew":
            yield Key("draws"), len(event.cards)
        case "added":
            yield Key("finds"), len(event.cards)
            yield from _each("fetches", event)
        case "placed":
            yield from _each("places", event)
        case "refreshed":
            yield from _each("refreshes", event)
        case "burst_set":
            yield from _each("sets", event)
        case "attacks_forbidden":
            yield Key("forbids"), event.amount
        case "lasting":
            yield from _each("lasting", event)
        case "marked" if _MARKS.get(event.detail) is True:
            yield from _each(f"marks.{event.detail}", event)
        case "viewed" | "revealed":
            yield Key("looks"), len(event.cards)


def _opposing(event: Event) -> Iterator[tuple[Key, int]]:
    if _leaves_field(event):
        yield from _each(_REMOVALS[event.kind], event)
    match event.kind:
        case "life_lost":
            yield Key("takes"), event.amount
        case "exhausted":
            yield from _each("exhausts", event)
        case "discarded":
            yield Key("discards" if event.detail == "hand" else "mills"), len(event.cards)
        case "cores_removed":
            yield from _each("drains", event, event.amount)
        case "marked" if _MARKS.get(event.detail) is False:
            yield from _each(f"marks.{event.detail}", event)
        case "step_ended":
            yield Key("hinders.ends"), 1
        case "attacks_taxed":
            yield Key("hinders.taxes"), 1


def battle(events: Iterable[Event], player: int) -> tuple[int, int] | None:
    """The player's BP and the opposing BP, if they were compared."""
    for event in events:
        if event.kind == "compared" and not event.detail:
            return (event.bp, event.amount) if event.player == player else (event.amount, event.bp)
    return None


def outcome(before: State, after: State, events: Sequence[Event], player: int) -> Outcome:
    """What has happened, and how the player stands for it."""
    found = done(events, player)
    old, new, enemy = before.sides[player], after.sides[player], opponent(player)
    found[Key("life")] = new.life - old.life
    found[Key("cores")] = all_cores(new) - all_cores(old)
    found[Key("spent")] = old.spent - new.spent
    found[Key("spirits")] = len(spirits(after, player)) - len(spirits(before, player))
    found[Key("ready")] = len(ready(after, player)) - len(ready(before, player))
    found[Key("gifts")] = min(0, all_cores(before.sides[enemy]) - all_cores(after.sides[enemy]))
    found[Key("rivals")] = len(spirits(before, enemy)) - len(spirits(after, enemy))
    for card, count in (Counter(old.hand) - Counter(new.hand)).items():
        found[Key("held", card.id)] = -count
    if old.burst and new.burst is not old.burst:
        found[Key("burst", old.burst.id)] = -1
    if new.deck and new.seen[0] & player and not new.looking and any(e.kind in _TO_DECK for e in events):
        found[Key("top", new.deck[0].id)] = 1
    for unit in old.field:
        if now := after.unit(unit.uid):
            _of_unit(found, before, unit, after, now)
    if after.result is None and (asked := pending(before)):
        if asked.kind == "attack":
            _of_attack(found, events, player)
        elif asked.kind == "main":
            _of_hand(found, before, after)
    return found


def _of_unit(found: Outcome, before: State, old: Unit, after: State, new: Unit) -> None:
    name, reached = str(before.ref(old)), level(after, new)
    if reached > level(before, old):
        found[Key("level", name)] = reached
        found[Key("bp", name)] = bp(after, new) if is_spirit(after, new) else 0
    elif reached < level(before, old):
        found[Key("drop", name)] = -1
    elif new.cores > old.cores:
        found[Key("nears", name)] = new.cores
    side = after.sides[new.owner]
    if after.holds_soul(new) and not before.holds_soul(old):
        wanted = soul_worth(new.card, reached) or any(favours_soul(unit.card) for unit in side.field)
        found[Key("soul", name)] = int(bool(wanted))
    elif after.holds_soul(new) and old.cores <= old.card.min_cores < new.cores:
        found[Key("frees_soul", name)] = 1
    elif before.holds_soul(old) and not after.holds_soul(new):
        found[Key("soul_left", name)] = 1


def _of_attack(found: Outcome, events: Sequence[Event], player: int) -> None:
    """The defender chooses what to lose, so an attack's gain is one or the other."""
    fighters = {event.kind: event.cards[0] for event in events if event.kind in ("attacked", "blocked")}
    found[Key("presses")] = int("blocked" in fighters or found[Key("takes")] > 0)
    if "blocked" not in fighters:
        found[Key("toll")] = found[Key("outclasses")] = int(
            "attacked" in fighters and found[Key("takes")] > 0
        )
    elif found[Key("destroys", fighters["blocked"])]:
        own, opposing = battle(events, player) or (0, 0)
        found[Key("toll")] = 1
        found[Key("outclasses")] = int(own > opposing and not found[Key("card", fighters["attacked"])])


def _of_hand(found: Outcome, before: State, after: State) -> None:
    player = before.active
    old, new = before.sides[player], after.sides[player]
    spare = layout.spare(after, player)
    for card in dict.fromkeys(card for card in old.hand if card in new.hand):
        needed = cores_for(after, player, card)
        found[Key("cheapens", card.id)] = max(0, cores_for(before, player, card) - needed)
        if needed > spare and old.hand.count(card) == new.hand.count(card):
            found[Key("priced_out", card.id)] = -1
        if has_flash(card) and 0 < needed <= new.reserve:
            found[Key("flash", card.id)] = needed
