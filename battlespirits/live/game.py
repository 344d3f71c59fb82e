"""A game with its players and its log. The table, the line mode and simulations all play through it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from battlespirits.bots import make_bot
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import CONCEDE, PASS, Action, Choose, SetBurst
from battlespirits.engine.board import Board, position
from battlespirits.engine.decision import Prompt
from battlespirits.engine.events import Event, Viewer
from battlespirits.engine.state import Result
from battlespirits.game import Game, View
from battlespirits.live.setup import Setup
from battlespirits.records.boards import cards_on
from battlespirits.records.header import Header, Player
from battlespirits.records.logfile import LogFile
from battlespirits.records.writer import Writer
from battlespirits.text.faces import Faces, faces
from battlespirits.text.phrase import Lang
from battlespirits.text.words import Words, seat_names


class _Checkpoint(NamedTuple):
    game: Game
    events: int
    moves: int


class LiveGame:
    """Make one with `start`, or with `resume` or `play_on` in resume.py, and `close` it afterwards."""

    open_cards = False  # whether both hands and bursts lie face up, so that undo can betray nothing

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._game = setup.new_game()
        self.events: list[Event] = list(self._game.opening)  # less what was undone; holds secrets
        seats = dict(enumerate(setup.seats, 1))
        self.humans = tuple(player for player, seat in seats.items() if seat.who == "human")
        self._bots = {
            player: make_bot(seat.who, setup.bot_seed(player))
            for player, seat in seats.items()
            if seat.who != "human"
        }
        self._moves = 0
        self._checkpoints: list[_Checkpoint] = []
        self._writer: Writer | None = None

    @classmethod
    def start(
        cls, setup: Setup, log: Path | None = None, *, save: bool = True, durable: bool = True
    ) -> LiveGame:
        """Deal, and begin a log at `log` or among the saved games. Raises LogError if `log` exists.

        Without `save` there is no file and no board is built. Without `durable` a move does not wait
        for the disk, which suits games that a seed can make again.
        """
        live = cls(setup)
        if save:
            live.begin_log(LogFile.create(log, durable=durable))
        return live

    def begin_log(self, file: LogFile, continues: str | None = None, *, branch: bool = False) -> None:
        """Save to a new file, which may take over from the log of that fingerprint. Only before any move."""
        board = self.whole_board()
        self._writer = Writer(file)
        self._writer.start(_header(self.setup, board, continues, branch), self.events, board)

    def continue_log(self, file: LogFile) -> None:
        """Save from here on to a file that holds the moves so far."""
        self._writer = Writer(file)

    @property
    def path(self) -> Path | None:
        """The log, unless the game is not saved or its file could not be made."""
        return self._writer.file.path if self._writer else None

    @property
    def saved(self) -> bool:
        """Whether every move so far is in the log."""
        return self._writer is not None and self._writer.file.up_to_date()

    @property
    def faces(self) -> Faces:
        return faces()

    def words(self, lang: Lang) -> Words:
        return Words(lang, self.faces, seat_names(self.setup.seats, lang))

    def view(self, who: Viewer | int) -> View:
        return self._game.view(who)

    def whole_board(self) -> Board:
        """The board with both players' secrets, as a log keeps it."""
        return self._game.view("all").board()

    @property
    def prompt(self) -> Prompt | None:
        decision = self._game.decision
        return decision.prompt if decision else None

    @property
    def result(self) -> Result | None:
        return self._game.result

    def play(self, action: Action | str) -> list[Event]:
        """Make a move for the player who is asked; it is on disk before this returns.

        Raises IllegalAction, and then nothing has changed. The events hold secrets.
        """
        prompt = self.prompt
        if prompt is None or not (self._writer or self.humans):
            return self._note(self._game.apply(action))
        action = self._game.exact(action)
        if action == CONCEDE:
            return self.concede(prompt.player)
        if prompt.player in self.humans and self.forced() is None:
            self._checkpoints.append(_Checkpoint(self._game.copy(), len(self.events), self._moves))
        events = self._note(self._game.apply(action))
        asked = self.prompt
        final = asked is None or asked.player != prompt.player or any(event.unveils for event in events)
        if final and not self.open_cards:
            self._checkpoints.clear()
        if self._writer:
            secret = _is_secret(prompt, action, events)
            self._writer.move(self._moves, prompt.player, str(action), secret, events, self.whole_board())
        return events

    def concede(self, player: int) -> list[Event]:
        """Either player gives up, at any decision. Raises IllegalAction once the game is over."""
        events = self._note(self._game.concede(player))
        self._checkpoints.clear()
        if self._writer:
            self._writer.concede(self._moves, player, events, self.whole_board())
        return events

    def _note(self, events: list[Event]) -> list[Event]:
        self._moves += 1
        self.events += events
        return events

    @property
    def bot_to_move(self) -> bool:
        prompt = self.prompt
        return prompt is not None and prompt.player in self._bots

    def think(self) -> Callable[[], Action]:
        """A job that finds the move of the bot that is asked. It works on a snapshot, so in any thread."""
        prompt = self.prompt
        if prompt is None or prompt.player not in self._bots:
            raise ValueError("no bot is asked")
        return partial(self._bots[prompt.player].choose, self._game.view(prompt.player))

    def forced(self) -> Action | None:
        """The pass to make for a human without asking: in a flash window, at a burst, or for the hand.

        Between two people only public facts may decide that, or being asked would betray a card.
        """
        decision = self._game.decision
        if decision is None or decision.player not in self.humans or decision.options != [PASS]:
            return None
        return None if len(self.humans) == 2 and self.view("table").could_act() else PASS

    @property
    def can_undo(self) -> bool:
        """False once a hidden card was seen, a deck was shuffled or the opponent was asked anything."""
        return bool(self._checkpoints)

    def undo(self) -> None:
        """Go back to the human's previous own decision. Does nothing unless `can_undo`."""
        if self._checkpoints:
            self._game, events, self._moves = self._checkpoints.pop()
            del self.events[events:]
            if self._writer:
                self._writer.undo(self._moves, self.whole_board())

    def take_notices(self, lang: Lang) -> list[str]:
        """What the player should be told about the log. Each notice is given once."""
        return self._writer.file.take_notices(lang) if self._writer else []

    def close(self) -> None:
        """Release the log. It is safe to call twice."""
        if self._writer:
            self._writer.file.close()


def _is_secret(prompt: Prompt, action: Action, events: list[Event]) -> bool:
    """Whether the move names a hidden card. One that it discards or shows is hidden no longer."""
    if not (prompt.hidden and isinstance(action, Choose)):
        return isinstance(action, SetBurst)
    first = next((event for event in events if event.cards), None)
    return first is None or first.secret or Counter(first.cards) != Counter(action.cards)


def _faces_for(board: Board) -> Faces:
    """Of the cards in the game, and of the tokens that they, or those tokens, can make."""
    numbers, waiting = set[str](), set(cards_on(board))
    while waiting:
        numbers |= waiting
        waiting = {
            token for card in map(catalogue().card, waiting) if card for token in card.tokens
        } - numbers
    return {number: faces()[number] for number in sorted(numbers)}


def _header(setup: Setup, board: Board, continues: str | None, branch: bool) -> Header:
    one, two = (Player.of(seat.who, seat.name, seat.deck) for seat in setup.seats)
    return Header(
        date=datetime.now().astimezone(),
        rules=setup.rules,
        players=(one, two),
        seed=setup.seed,
        first=setup.first,
        position=None if setup.position is None else position(board),
        faces=_faces_for(board),
        open_lists=setup.open_lists,
        chooser=setup.chooser,
        sideboarded=setup.sideboarded,
        match=setup.match,
        continues=continues,
        branch=branch,
    )
