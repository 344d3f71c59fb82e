"""A spirit or nexus entering the field (5.3, 5.4)."""

from battlespirits.cards.model import Card
from battlespirits.engine import cores
from battlespirits.engine.actions import Play
from battlespirits.engine.derived import report
from battlespirits.engine.destruction import check
from battlespirits.engine.state import State, Unit
from battlespirits.engine.triggers import announce


def enter(state: State, player: int, card: Card, play: Play) -> Unit:
    """Pay for a card that has left its pile, and put it on the field with its cores."""
    assert play.pay is not None and play.place is not None
    state.last_uid += 1
    unit = Unit(state.last_uid, player, card, 0)
    cores.pay(state, player, play.pay)
    cores.move(state, player, play.place, unit)
    state.sides[player].field.append(unit)
    return unit


def summon(state: State, player: int, card: Card, play: Play) -> None:
    """Enter, lose whatever paid with its last core, and only then trigger."""
    assert play.pay is not None
    unit = enter(state, player, card, play)
    spirit = card.type == "spirit"
    report(state, "summoned" if spirit else "placed", unit, play.pay.total)
    check(state)
    announce(state, "summoned" if spirit else "placed", [unit])
