"""The games of a trial: each list against each opponent, on the same seeds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from battlespirits.bots import make_bot
from battlespirits.cards.deck import Deck
from battlespirits.engine.actions import Action
from battlespirits.engine.chance import mix
from battlespirits.engine.events import Event
from battlespirits.engine.state import RuleSet
from battlespirits.game import View
from battlespirits.live.setup import Who
from battlespirits.live.simulation import check_legal
from battlespirits.live.trials.pairing import Slots, after_mulligans, in_slots

_TO_HAND = frozenset({"drew", "added"})
_BOTS = 0xB07  # keeps the bots' seeds apart from the shuffles'
_PLAYS = frozenset({"summoned", "placed", "used", "burst"})


@dataclass(frozen=True)
class Trial:
    """It has no end. Its deals are numbered, and go round the opponents with the first move alternating."""

    lists: Sequence[Deck]  # one to test, or two to compare
    opponents: Sequence[Deck]
    seed: int
    bot: Who = "normal"
    rules: RuleSet = "casual"

    def __post_init__(self) -> None:
        check_legal((*self.lists, *self.opponents), self.rules)


class Run(NamedTuple):
    """One list's game."""

    winner: int | None  # the list is player 1
    drawn: frozenset[str]
    played: dict[str, int]  # the player's own turn in which each card was first played


def play_deal(trial: Trial, number: int) -> list[Run]:
    """A game for each list."""
    round_, opponent = divmod(number, len(trial.opponents))
    seed, first = mix(trial.seed, opponent, round_), 1 + (round_ + opponent) % 2
    return [_play(trial, slots, trial.opponents[opponent], seed, first) for slots in in_slots(trial.lists)]


def _play(trial: Trial, slots: Slots, opponent: Deck, seed: int, first: int) -> Run:
    bots = {player: make_bot(trial.bot, mix(seed, _BOTS, player)) for player in (1, 2)}

    def choose(view: View) -> Action:
        assert view.decision is not None
        return bots[view.decision.player].choose(view)

    game = after_mulligans(slots, opponent, seed, first, trial.rules, choose)
    hand = game.view(1).board()["p1"]["hand"]
    events: list[Event] = []
    while (decision := game.decision) is not None:
        events += game.apply(choose(game.view(decision.player)))
    assert game.result is not None
    return run_of(game.result.winner, hand, events)


def run_of(winner: int | None, hand: Iterable[str], events: Iterable[Event]) -> Run:
    """From the hand in the first turn, and all that happened afterwards."""
    drawn, played, turn = set(hand), dict[str, int](), 1
    for event in events:
        if event.kind == "turn":
            turn = (event.amount + 1) // 2
        elif event.player == 1 and event.kind in _TO_HAND and event.detail != "trash":
            drawn.update(event.cards)
        elif event.player == 1 and event.kind in _PLAYS:
            played.setdefault(event.cards[0], turn)
    return Run(winner, frozenset(drawn), played)
