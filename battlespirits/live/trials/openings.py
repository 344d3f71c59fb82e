"""How a deck begins: sample hands, and how often it has something to play in its first turns."""

from typing import NamedTuple

from battlespirits.bots import make_bot
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.engine.actions import END, KEEP, MULLIGAN, PASS, TAKE, Action, Play
from battlespirits.engine.chance import mix
from battlespirits.game import Game
from battlespirits.live.simulation import Rate

TURNS = 4
DEALS = 400  # half of them going first: each chance is then within 7 points, and most are closer

_MOST_MOVES = 400  # far more than these turns take
_IDLE = (KEEP, END, PASS, TAKE)


class Start(NamedTuple):
    hand: tuple[str, ...]
    draws: tuple[str, ...]  # the next, in order


class Sample(NamedTuple):
    dealt: tuple[str, ...]
    kept: Start
    mulliganed: Start
    bot_keeps: bool


class Opening(NamedTuple):
    went_first: bool
    mulliganed: bool
    turns_with_a_play: frozenset[int]


def sample(deck: Deck, seed: int, number: int) -> Sample:
    """The hand of that number, and what follows either answer. Raises DeckError for an illegal deck."""
    game = Game.new(deck, deck, mix(seed, number), first=1)

    def after(answer: Action) -> Start:
        branch = game.copy()
        branch.apply(answer)
        side = branch.view("all").board()["p1"]
        return Start(tuple(side["hand"]), tuple(side["deck"][:TURNS]))

    view = game.view(1)
    keeps = make_bot("normal").choose(view) == KEEP
    return Sample(tuple(view.board()["p1"]["hand"]), after(KEEP), after(MULLIGAN), keeps)


def opening(deck: Deck, seed: int, number: int) -> Opening:
    """The easy bot's first turns, without attacks, against an opponent who does nothing."""
    first = 1 + number % 2
    game, bot = Game.new(deck, deck, mix(seed, number), first), make_bot("easy", seed)
    turn, mulliganed, with_a_play = 0, False, set[int]()
    for _ in range(_MOST_MOVES):
        decision = game.decision
        if decision is None or turn > TURNS:
            break
        if decision.player == 2 or decision.kind == "attack":
            action = next((idle for idle in _IDLE if idle in decision.options), decision.options[0])
        else:
            if decision.kind == "main" and any(map(is_a_play, decision.options)):
                with_a_play.add(turn)
            action = bot.choose(game.view(1))
            mulliganed |= action == MULLIGAN
        turn += sum(event.kind == "turn" and event.player == 1 for event in game.apply(action))
    return Opening(first == 1, mulliganed, frozenset(with_a_play))


def is_a_play(option: Action) -> bool:
    """A spirit or a nexus that can be paid for without any card self-destructing."""
    if not isinstance(option, Play) or catalogue().cards[option.card].type == "magic":
        return False
    return bool(option.ascend) or all(loss.after for loss in option.losses)


class Chances:
    def __init__(self) -> None:
        self.openings: list[Opening] = []

    @property
    def mulligans(self) -> Rate:
        return Rate(sum(each.mulliganed for each in self.openings), len(self.openings))

    def of_a_play(self, *, going_first: bool) -> list[Rate]:
        """In each of the player's first turns."""
        these = [each.turns_with_a_play for each in self.openings if each.went_first == going_first]
        return [Rate(sum(turn in turns for turns in these), len(these)) for turn in range(1, TURNS + 1)]
