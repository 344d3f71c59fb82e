"""A quick answer to every question outside the main step, for `easy` and for imagined games."""

from battlespirits.bots import combat
from battlespirits.bots.answers import worth_trying
from battlespirits.bots.race import slack
from battlespirits.bots.tally import tally
from battlespirits.bots.trying import Budget, Care, tried
from battlespirits.bots.worth import has_flash
from battlespirits.cards.model import Card
from battlespirits.engine.actions import BURST, FIRST, KEEP, MULLIGAN, PASS, Action
from battlespirits.engine.battle import DeclareBlock
from battlespirits.engine.frames import Question
from battlespirits.engine.state import State, opponent

_OPENING_COST = 4  # the most that the first two turns can pay
_WIDTH = 4
_WORK = 20_000
_WORTH_A_FLASH = 5
_BURST_WAITING = 30  # a set burst may never get a better moment
_NEXT_BURST = 55  # and it is in the way of another


def answer(state: State, asked: Question, budget: Budget | None = None) -> Action:
    """An exact, legal move: in a battle by a glance, and else the best of a few that are tried."""
    kind = asked.kind
    if kind == "flash" and not _is_worth_a_look(state, asked.player):
        return PASS
    if kind == "attack":
        return combat.choose_attack(state)
    if isinstance(asked, DeclareBlock):
        return combat.choose_block(state, asked)
    if kind == "first":
        return FIRST  # between bots it wins a little more often
    if kind == "mulligan":
        return KEEP if keeps(state.sides[asked.player].hand) else MULLIGAN
    options = few_answers(state, asked)
    if len(options) == 1:
        return options[0]
    work = budget or Budget(_WORK)
    return max(
        options, key=lambda o: tally(tried(state, o, work, Care()), asked.player) + leaning(state, asked, o)
    )


def few_answers(state: State, asked: Question) -> list[Action]:
    """Those that a quick answer tries."""
    return worth_trying(state, asked, 1 if asked.kind == "trigger" else _WIDTH)


def leaning(state: State, asked: Question, option: Action) -> int:
    """What speaks for an answer beyond its trial: the chances that it keeps or frees."""
    if option == BURST:
        return _NEXT_BURST if any(card.burst for card in state.sides[asked.player].hand) else _BURST_WAITING
    return _WORTH_A_FLASH if asked.kind == "flash" and option == PASS else 0


def keeps(hand: tuple[Card, ...]) -> bool:
    """A mulligan costs a card, so any hand with an early spirit, or a symbol and a later spirit, stays."""
    early = [card for card in hand if card.type != "magic" and card.cost <= _OPENING_COST]
    return bool(early) and any(card.type == "spirit" for card in hand)


def may_have_a_trick(state: State, player: int) -> bool:
    """Whether any of the player's cards can act in a battle by its owner's choice."""
    side = state.sides[player]
    return any(has_flash(card) or card in side.hand_triggers for card in side.hand) or any(
        "activated" in unit.card.keys or "awaken" in unit.card.keywords for unit in side.field
    )


def _is_worth_a_look(state: State, player: int) -> bool:
    """Whether the player may have a flash, and a spirit or the game is at stake."""
    if not may_have_a_trick(state, player):
        return False
    own, rival = combat.fighter(state, player), combat.fighter(state, opponent(player))
    if own and rival:
        return combat.power(state, own) <= combat.power(state, rival)
    return 0 <= slack(state) <= 1 if player == state.active else slack(state) <= 1
