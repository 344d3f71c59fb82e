"""The next key on the way to a move, from wherever the player has wandered."""

from typing import NamedTuple

from battlespirits.engine.actions import (
    BURST,
    Action,
    Attack,
    Block,
    Choose,
    FieldRef,
    MoveCores,
    Play,
    SetBurst,
)
from battlespirits.text import guide as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui.board import Spot
from battlespirits.ui.table import Moment
from battlespirits.ui.table.cursor import ARROWS, moved
from battlespirits.ui.table.menu import Menu
from battlespirits.ui.table.table import Table


class Pointer(NamedTuple):
    key: str
    why: Phrase
    card: str = ""  # the number of the one that it is about


GO_BACK = Pointer("escape", say.TO_GO_BACK)


def next_key(table: Table, moment: Moment, move: Action) -> Pointer:
    mode, target = table.mode, _target(move)
    if len(table.modes) > 1:
        return _within(table, moment, move)
    if target is None:
        return Pointer("1" if move == BURST else "0", say.TO_SAY[mode.decision.kind])
    card = target if isinstance(target, str) else target.card
    spot = Spot("row", mode.scene.row.index(card)) if isinstance(target, str) else mode.scene.spot_of(target)
    assert spot is not None
    if mode.cursor is None or mode.cursor.area != spot.area:
        return Pointer(_arrow(table, spot), say.TO_REACH, card)
    if mode.cursor == spot and isinstance(move, Attack | Block | Choose):
        return Pointer("enter", say.TO_CONFIRM)
    return Pointer(str(spot.place + 1), say.TO_PICK, card)


def _target(move: Action) -> FieldRef | str | None:
    """The card to take up, in the hand or on the field."""
    match move:
        case Play() | SetBurst():
            return move.card
        case Attack() | Block():
            return move.spirit
        case MoveCores():
            return move.to
        case Choose():
            return move.cards[0]
    return None


def _within(table: Table, moment: Moment, move: Action) -> Pointer:
    """The player has opened something over the decision."""
    mode = table.mode
    if moment.doing == "paying" and isinstance(move, Play) and moment.card == move.card:
        return Pointer("enter", say.TO_CONFIRM)
    if isinstance(mode, Menu) and isinstance(move, SetBurst) and moment.card == move.card:
        return Pointer(mode.answers[-1].digit, say.TO_SET)
    if moment.doing != "cores":
        return GO_BACK
    if not (isinstance(move, MoveCores) and move.to and (spot := mode.scene.spot_of(move.to))):
        return Pointer("enter", say.TO_STOP_MOVING)
    if mode.cursor != spot:
        return Pointer(str(spot.place + 1), say.TO_PICK, move.to.card)
    return Pointer("*", say.TO_MOVE_SOUL) if move.cores.soul else Pointer("right", say.TO_RAISE)


def _arrow(table: Table, goal: Spot) -> str:
    """The first arrow of a way into the goal's area: straight up or down if that leads there."""
    for arrows in (["down" if goal.area == "row" else "up"], ARROWS):
        ways: list[tuple[Spot | None, str]] = [(table.mode.cursor, "")]
        for spot, first in ways:  # it grows as it is walked
            if spot and spot.area == goal.area:
                return first
            for arrow in arrows:
                reached = moved(table.mode.scene, spot, arrow, large=table.large)
                if all(reached != known for known, _ in ways):
                    ways.append((reached, first or arrow))
    raise AssertionError("the arrows reach every card")
