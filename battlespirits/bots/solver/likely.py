"""Guesses at which moves to try first, and which the early stages of a search leave out."""

from battlespirits.bots.solver.hope import help_from
from battlespirits.cards.model import Card
from battlespirits.engine import cores
from battlespirits.engine.actions import PASS, Action, Attack, Awaken, Block, Play
from battlespirits.engine.derived.traits import bp
from battlespirits.engine.frames import Question
from battlespirits.engine.state import State


def is_idle(state: State, action: Action) -> bool:
    """Whether this is an Awaken that could be undone and made again for ever."""
    if not isinstance(action, Awaken):
        return False
    spirit, battle = state.find(action.spirit), state.battle
    return not (spirit and battle and spirit.uid in (battle.attacker, battle.blocker))


def worth_trying(state: State, asked: Question, options: list[Action]) -> list[Action]:
    """Outside a main step: the flashes that help, and one of the attacks that bring only symbols."""
    if asked.kind == "flash":
        return [option for option in options if _helps(state, option)]
    plain = [option for option in options if _is_plain_attack(state, option)]
    return [option for option in options if option not in plain[1:]]


def bursts_to_win(card: Card) -> bool:
    """Whether its burst seems to do more for a win than bring cores."""
    gain = help_from(card, True, "burst")
    return bool(gain.opens or gain.adds or gain.mills)


def _helps(state: State, action: Action) -> bool:
    """False for a card that is no spirit, and seems to do nothing towards a win."""
    card = state.pool.card(action.card) if isinstance(action, Play) else None
    return card is None or card.type == "spirit" or any(help_from(card, state.step == "main", "hand"))


def promising(state: State, options: list[Action]) -> list[Action]:
    """Those that help, with the most help for each core first."""

    def price(action: Action) -> float:
        if not isinstance(action, Play) or not (card := state.pool.card(action.card)):
            return 0
        gain = help_from(card, True, "hand", 1)
        worth = gain.opens + gain.adds + gain.frees / 2 + (card.type == "spirit")
        return sum(each.total for each in (action.pay, action.place) if each) / max(worth, 0.5)

    return sorted([option for option in options if _helps(state, option)], key=price)


def _is_plain_attack(state: State, action: Action) -> bool:
    """Whether the spirit seems to bring only its symbols, so that its place in the order is all one."""
    unit = state.find(action.spirit) if isinstance(action, Attack) else None
    return bool(unit and not any(help_from(unit.card, False, "field", unit.card.level_with(unit.cores))))


def is_plain(laid: State) -> bool:
    """Whether only cards whose effects may help have more than they need, or the soul core."""
    side = laid.sides[laid.active]
    for unit in side.field:
        card, level = unit.card, unit.card.level_with(unit.cores)
        now = help_from(card, False, "field", level)
        if level > 1 and now == help_from(card, False, "field", level - 1):
            return False
        if unit.uid == side.soul and side.reserve and not any(now):
            return False
    return True


def rank(state: State, asked: Question, option: Action) -> int:
    """The lowest goes first: the strongest blocker, or a pass in a flash window."""
    if isinstance(option, Block):
        return -bp(state, cores.own_unit(state, asked.player, option.spirit))
    return is_idle(state, option) - (option == PASS and asked.kind == "flash")
