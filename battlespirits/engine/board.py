"""The game as plain data, ready for JSON: what screens draw and logs keep. `hide` is where secrets stop."""

from typing import Any, Literal, NotRequired, TypedDict

from battlespirits.engine.derived.in_force import level
from battlespirits.engine.derived.traits import bp, bp_changes, is_spirit, keywords, symbols
from battlespirits.engine.events import HIDDEN, Viewer
from battlespirits.engine.lasting import label
from battlespirits.engine.machine import question
from battlespirits.engine.piles import numbers
from battlespirits.engine.price import field_symbols
from battlespirits.engine.source import Lasting
from battlespirits.engine.state import RESERVE, SPENT, VOID, Side, State, Unit


class BPChange(TypedDict):
    source: str
    amount: int


class FieldCard(TypedDict):
    card: str
    cores: int
    exhausted: bool
    skip_refresh: bool
    level: int
    bp: int | None  # a nexus has none
    keywords: list[str]  # those it has now
    bp_changes: list[BPChange]
    symbols: NotRequired[list[str]]  # where they are not those printed


class Areas(TypedDict):
    life: int
    reserve: int
    spent: int
    soul: str  # reserve, spent, void, or a field card in notation
    hand: list[str]
    deck: list[str]
    trash: list[str]
    burst: str | None
    burst_set: bool
    field: list[FieldCard]
    resolving: str | None  # a card that is being played
    symbols: dict[str, int]


class BattleUnderWay(TypedDict):
    stage: str  # attack, block, blocked, resolve or end
    attacker: str | None  # in notation; None once it has left
    blocker: str | None
    blocked: bool


class RunningEffect(TypedDict):
    """Something that lasts for now. `kind` is `link`, or a label of lasting.py."""

    kind: str
    source: str
    player: int
    target: str | None
    amount: int
    effect: NotRequired[int]  # for `other`, which of the source's effects tells it
    lender: NotRequired[str]  # for `link`


class Pending(TypedDict):
    player: int
    kind: str
    card: str | None


class Outcome(TypedDict):
    winner: int | None
    reason: str


class Board(TypedDict):
    turn: int
    active: int
    step: str
    p1: Areas
    p2: Areas
    battle: BattleUnderWay | None
    effects: list[RunningEffect]
    pending: Pending | None
    result: Outcome | None


SEATS: dict[int, Literal["p1", "p2"]] = {1: "p1", 2: "p2"}


def board(state: State) -> Board:
    """The whole board, secrets included."""
    prompt = None if state.result else question(state).prompt(state)
    battle, result = state.battle, state.result
    return {
        "turn": state.turn,
        "active": state.active,
        "step": state.step,
        "p1": _areas(state, state.sides[1]),
        "p2": _areas(state, state.sides[2]),
        "battle": None
        if battle is None
        else {
            "stage": battle.stage,
            "attacker": _name(state, battle.attacker),
            "blocker": _name(state, battle.blocker),
            "blocked": bool(battle.blocker),
        },
        "effects": _effects(state),
        "pending": {"player": prompt.player, "kind": prompt.kind, "card": prompt.card} if prompt else None,
        "result": {"winner": result.winner, "reason": result.reason} if result else None,
    }


def hide(whole: Board, viewer: Viewer) -> Board:
    """The board with "?" for each card that `viewer` may not see: decks, and others' hands and bursts."""
    shown = whole.copy()
    for player, seat in SEATS.items() if viewer != "all" else ():
        areas = shown[seat] = whole[seat].copy()
        areas["deck"] = [HIDDEN] * len(areas["deck"])
        if viewer != player:
            areas["hand"] = [HIDDEN] * len(areas["hand"])
            areas["burst"] = areas["burst"] and HIDDEN
    return shown


def is_idle(shown: Board) -> bool:
    """Whether this is a main step with nothing pending or running, from which a game can start."""
    return shown["pending"] is not None and shown["pending"]["kind"] == "main" and not shown["effects"]


def position(shown: Board) -> dict[str, Any]:
    """The board as a position: without what only screens need, or keys for what is not going on."""
    found: dict[str, Any] = {key: value for key, value in shown.items() if value is not None and value != []}
    if shown["pending"] and shown["pending"]["kind"] == "main":
        del found["pending"]
    for seat in SEATS.values():
        dropped = ("symbols",) if shown[seat]["resolving"] else ("symbols", "resolving")
        found[seat] = {key: value for key, value in shown[seat].items() if key not in dropped}
        found[seat]["field"] = [
            {key: value for key, value in card.items() if key not in ("keywords", "bp_changes", "symbols")}
            for card in shown[seat]["field"]
        ]
    return found


def _name(state: State, uid: int) -> str | None:
    unit = state.unit(uid)
    return str(state.ref(unit)) if unit else None


def _areas(state: State, side: Side) -> Areas:
    on_field = field_symbols(state, side.player)
    return {
        "life": side.life,
        "reserve": side.reserve,
        "spent": side.spent,
        "soul": {RESERVE: "reserve", SPENT: "spent", VOID: "void"}.get(side.soul)
        or str(_name(state, side.soul)),
        "hand": list(numbers(side.hand)),
        "deck": list(numbers(side.deck)),
        "trash": list(numbers(side.trash)),
        "burst": side.burst.id if side.burst else None,
        "burst_set": side.burst_set,
        "field": [_field_card(state, unit) for unit in side.field],
        "resolving": side.resolving[-1].id if side.resolving else None,
        "symbols": {color: on_field.count(color) for color in on_field},
    }


def _field_card(state: State, unit: Unit) -> FieldCard:
    spirit = is_spirit(state, unit)
    changes = bp_changes(state, unit) if spirit else []
    shown: FieldCard = {
        "card": unit.card.id,
        "cores": unit.cores,
        "exhausted": unit.exhausted,
        "skip_refresh": unit.skip_refresh,
        "level": level(state, unit),
        "bp": bp(state, unit) if spirit else None,
        "keywords": list(keywords(state, unit)),
        "bp_changes": [{"source": source.card.id, "amount": amount} for source, amount in changes],
    }
    if (now := symbols(state, unit)) != unit.card.symbols:
        shown["symbols"] = list(now)
    return shown


def _effects(state: State) -> list[RunningEffect]:
    """Rules for all, then what each unit was given, then links."""
    running = [_running(each, None) for each in state.lasting if not state.unit(each.uid)]
    for unit in state.units() if state.lasting else ():
        running += [_running(each, str(state.ref(unit))) for each in state.lasting if each.uid == unit.uid]
    for uid, to in state.battle.links if state.battle else ():
        if lender := state.unit(uid):
            running.append(
                {
                    "kind": "link",
                    "source": lender.card.id,
                    "player": lender.owner,
                    "target": _name(state, to),
                    "amount": bp(state, lender),
                    "lender": str(state.ref(lender)),
                }
            )
    return running


def _running(lasting: Lasting, target: str | None) -> RunningEffect:
    (kind, amount), source = label(lasting), lasting.source
    shown: RunningEffect = {
        "kind": kind,
        "source": source.card.id,
        "player": source.player,
        "target": target,
        "amount": amount,
    }
    if kind == "other":
        shown["effect"] = source.number
    return shown
