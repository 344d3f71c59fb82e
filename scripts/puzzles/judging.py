"""Whether a position is a puzzle, what its win needs, and how hard it is."""

from math import log2

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.position import Position
from battlespirits.engine.actions import Action, Awaken, MoveCores, Play, SetBurst, Use, Yes
from battlespirits.engine.machine import advance, question
from battlespirits.engine.price import price
from battlespirits.engine.state import in_hand
from battlespirits.text import puzzles as say
from battlespirits.text.terms import KEYWORDS
from scripts.puzzles.editing import cards_of, edited, side, without
from scripts.puzzles.proving import (
    ATTACKER,
    DEFENDER,
    WORK,
    all_out_wins,
    choices,
    is_easier,
    proof,
    start,
    walk,
    wins_as_cores_lie,
)

THEMES = (*KEYWORDS, *say.THEMES)
FILLER = "BSS02-043"  # of both decks: a spirit with no effect, too dear to summon
# What else a deck might hold: a free spirit, a nexus, and a flash that stops an attacker.
OTHER_DECKS = ("BSS02-091", "ST01-012", "ST05-015")
GRADES = (6.0, 11.0)  # the difficulty at which the second and the third begin

_SURE = 10 * WORK  # to rule a win out
_DECK_SEEN = ("drew", "viewed", "revealed")


def is_puzzle(position: Position) -> bool:
    return bool(proof(position).wins) and not _sees_a_deck(position) and all_out_wins(position) is False


def _sees_a_deck(position: Position) -> bool:
    events = (
        event
        for state, action in walk(position, proof(position).line)
        for event in advance(state.copy(), action)
    )
    return any(event.kind in _DECK_SEEN and event.cards for event in events)


def with_decks(position: Position, number: str) -> Position:
    for player in (ATTACKER, DEFENDER):
        deck = (catalogue().cards[number],) * len(side(position, player).deck)
        position = edited(position, player, deck=deck)
    return position


def wins_with_any_decks(position: Position) -> bool:
    return all(proof(with_decks(position, number), _SURE).wins for number in OTHER_DECKS)


def needs(position: Position, theme: str, *, sure: bool = True) -> bool:
    """Whether there is no win without it. Unless `sure`, it is enough that none is found."""
    line = proof(position).line
    if theme == "deck":
        *_, (state, last) = walk(position, line)
        advance(state, last)
        return state.result is not None and state.result.reason == "deck"
    if theme == "cores":
        return any(map(_shifts_cores, line)) and wins_as_cores_lie(position) is False
    if theme == "defence" or (theme == "costs" and not _changes_a_price(position)):
        return False
    if (lacking := without(position, ATTACKER, theme)) == position:
        return False
    return proof(lacking, _SURE).wins is False if sure else not proof(lacking).wins


def _shifts_cores(action: Action) -> bool:
    if isinstance(action, Play | Yes):
        return any(cores and cores.field for cores in (action.pay, action.place))
    return isinstance(action, MoveCores | Awaken)


def _changes_a_price(position: Position) -> bool:
    """Whether a card of the solution costs more or less at some other moment of it."""
    line, cards = proof(position).line, catalogue().cards
    states = [state for state, _ in walk(position, line)]
    for made, (state, action) in enumerate(zip(states, line, strict=True)):
        if isinstance(action, Play) and question(state).player == ATTACKER and action.card in cards:
            unit = in_hand(ATTACKER, cards[action.card])
            if price(start(position), unit).cost > price(states[made], unit).cost:
                return True
    return False


def guards(position: Position, theme: str) -> bool:
    """Whether a move that fails would win if the defender lacked it."""
    if theme == "defence":
        return any(guards(position, each) for each in THEMES if each != theme)
    if theme in ("costs", "cores", "deck"):
        return False
    lacking = without(position, DEFENDER, theme)
    if theme == "soul" and not any(card.effects for card in cards_of(side(position, DEFENDER))):
        return False
    return lacking != position and is_easier(lacking, position)


def deeds(position: Position) -> int:
    """The cards that the solution plays, sets or uses, and its core moves."""
    moves = (
        action for state, action in walk(position, proof(position).line) if question(state).player == ATTACKER
    )
    return sum(isinstance(action, Play | SetBurst | Use | MoveCores | Awaken) for action in moves)


def is_routine(position: Position) -> bool:
    """Whether it is enough to summon from the reserve and attack, with no effect on either side."""
    plain = without(position, ATTACKER, "effects")
    return bool(wins_as_cores_lie(plain)) and not guards(position, "effects")


def themes(position: Position) -> list[str]:
    return [theme for theme in THEMES if needs(position, theme) or guards(position, theme)]


def difficulty(position: Position) -> float:
    """The bits of luck needed to pick winning options, and one for each card that has to be read."""
    luck = sum(log2(each.options / (each.options - len(each.traps))) for each in choices(position))
    return luck + sum(bool(card.effects) for mine in position.sides for card in set(cards_of(mine)))


def grade(position: Position) -> int:
    return 1 + sum(difficulty(position) >= least for least in GRADES)
