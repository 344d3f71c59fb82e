"""The public face of the engine: with the card catalogue, moves as text, and errors in words."""

from __future__ import annotations

import os
import secrets
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, TypeVar, get_args

from battlespirits.cards.catalogue import Catalogue, catalogue, fold
from battlespirits.cards.deck import Deck
from battlespirits.decklists.legality import deck_problems
from battlespirits.decklists.shelf import find_deck
from battlespirits.engine import machine, sampling, setup
from battlespirits.engine.actions import CONCEDE, Action, Cores, Say
from battlespirits.engine.board import Board, board, hide, position
from battlespirits.engine.decision import Decision, Prompt
from battlespirits.engine.events import Event, Viewer
from battlespirits.engine.notation import Notation
from battlespirits.engine.payment import Payment, Purse
from battlespirits.engine.preview import Preview, preview
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import Result, RuleSet, State
from battlespirits.errors import DeckError, PositionError, illegal
from battlespirits.files.problems import Problems
from battlespirits.positions.check import check_position
from battlespirits.text.refusals import word_refusal

T = TypeVar("T")


def load_deck(name: str | os.PathLike[str]) -> Deck:
    """A starter by code or colour, any shipped or saved deck by name, or a deck file. Raises DeckError."""
    try:
        return find_deck(name)
    except Problems as problems:
        raise DeckError(problems) from None


class Game:
    """One game. It always stands at a decision or at its result; make one with `new` or `from_position`."""

    __slots__ = ("_catalogue", "_decision", "_shared", "_state", "opening")

    def __init__(self, state: State, cards: Catalogue) -> None:
        self.opening = state.events  # for a new game, the events of the deal
        self._state = state
        self._catalogue = cards
        self._decision: Decision | None = None
        self._shared = False  # a view holds this state, so it is copied before it changes

    @classmethod
    def new(
        cls,
        deck1: Deck,
        deck2: Deck,
        seed: int | None = None,
        first: int | None = None,
        rules: RuleSet = "casual",
        *,
        open_lists: bool = False,
        choosing: bool = False,
        sideboarded: Collection[int] = (),
    ) -> Game:
        """Shuffle and deal. One seed is one game; without `first`, the seed draws the lot.

        With `open_lists` both players know both lists, as they always do a starter's or a ready-made one.
        In a match, `first` is `choosing` who starts, and the lists of `sideboarded` players are secret.
        Raises DeckError for an illegal deck.
        """
        cards = catalogue()
        for deck in (_a("deck1", deck1, Deck), _a("deck2", deck2, Deck)):
            if problems := deck_problems(deck, cards, tournament=rules == "tournament"):
                raise DeckError(Problems(problems, deck.name))
        seed = secrets.randbits(32) if seed is None else _a("seed", seed, int)
        first = setup.lot(seed) if first is None else _one_of("first", first, (1, 2))
        decks = {1: dict(deck1.cards), 2: dict(deck2.cards)}
        rules = _one_of("rules", rules, get_args(RuleSet))
        open_lists, choosing = _a("open_lists", open_lists, bool), _a("choosing", choosing, bool)
        sideboarded = [_one_of("sideboarded", player, (1, 2)) for player in sideboarded]
        return cls(setup.deal(decks, cards, seed, first, rules, open_lists, choosing, sideboarded), cards)

    @classmethod
    def from_position(cls, mapping: Mapping[str, Any], seed: int = 0, rules: RuleSet = "casual") -> Game:
        """Start from an idle main step (docs/notation.md). Raises PositionError."""
        cards, seed = catalogue(), _a("seed", seed, int)
        try:
            given = check_position(mapping, cards)
        except Problems as problems:
            raise PositionError(problems) from None
        return cls(setup.set_up(given, cards, seed, _one_of("rules", rules, get_args(RuleSet))), cards)

    @property
    def decision(self) -> Decision | None:
        """What is asked now; None once there is a result."""
        if self._decision is None and self._state.result is None:
            self._decision = machine.decision(self._state)
        return self._decision

    @property
    def result(self) -> Result | None:
        return self._state.result

    def exact(self, action: Action | str) -> Action:
        """The move as it would be made, with exact cores. Raises IllegalAction."""
        if self._decision is not None:
            for option in self._decision.options:
                if option is action:
                    return option
        try:
            return machine.exact(self._state, _parsed(self._state, self._catalogue, action))
        except Refusal as refusal:
            raise illegal(refusal) from None

    def apply(self, action: Action | str) -> list[Event]:
        """Make an option or any legal move, run to the next decision, and return what happened.

        Raises IllegalAction with the reason, and then nothing has changed. The events hold both players'
        secrets: pass each through `event.seen_by(who)` before showing it.
        """
        for option in self._decision.options if self._decision and not self._shared else ():
            if option is action:
                self._decision = None
                return machine.advance(self._state, option)
        exact = self.exact(action)
        return machine.advance(self._changing(), exact)

    def concede(self, player: int) -> list[Event]:
        """Either player may concede at any decision; the move `concede` does so for the one who is asked."""
        self.exact(CONCEDE)
        return machine.concede(self._changing(), _one_of("player", player, (1, 2)))

    def _changing(self) -> State:
        if self._shared:
            self._state, self._shared = self._state.copy(), False
        self._decision = None
        return self._state

    def copy(self) -> Game:
        """An independent game at the same decision."""
        return Game(self._state.copy(), self._catalogue)

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    __copy__ = copy

    def view(self, who: Viewer | int) -> View:
        """What `1`, `2`, `"table"` or `"all"` may know now. It does not change when the game goes on."""
        self._shared = True
        return View(self._state, self._catalogue, _one_of("who", who, get_args(Viewer)), self._decision)


class View:
    """One viewer's knowledge at one moment. Nothing is worked out until it is asked for."""

    __slots__ = ("_catalogue", "_decision", "_state", "viewer")

    def __init__(self, state: State, cards: Catalogue, viewer: Viewer, decision: Decision | None) -> None:
        self._state = state
        self._catalogue = cards
        self.viewer = viewer
        # With a list of its own, so that a bot that sorts or trims its options cannot touch the game's.
        known = decision if self._decides() else None
        self._decision = known and Decision(known.prompt, known.limits, known.options.copy())

    def _decides(self) -> bool:
        return self._state.result is None and self.viewer in (machine.question(self._state).player, "all")

    @property
    def decision(self) -> Decision | None:
        """The decision, in the view of the player who is asked."""
        if self._decision is None and self._decides():
            self._decision = machine.decision(self._state)
        return self._decision

    @property
    def prompt(self) -> Prompt | None:
        """The public part of the decision, in every view."""
        return None if self._state.result else machine.question(self._state).prompt(self._state)

    @property
    def result(self) -> Result | None:
        return self._state.result

    @property
    def rules(self) -> RuleSet:
        return self._state.rules

    @property
    def moves(self) -> int:
        """How many decisions have been made."""
        return self._state.moves

    def could_act(self) -> bool:
        """False in a flash window or at a burst where public facts prove that the player can only pass."""
        return self._state.result is None and machine.question(self._state).could_act(self._state)

    def board(self) -> Board:
        """Plain data for a screen: the position, with symbols, keywords and the causes of each BP."""
        return hide(board(self._state), self.viewer)

    def to_dict(self) -> dict[str, Any]:
        """This view as a position, with "?" for each hidden card."""
        return position(self.board())

    def preview(self, action: Action | str) -> Preview:
        """The move's cost, cores, level and losses, or why it is refused. For the asked player only."""
        try:
            if self._state.result is None and not self._decides():
                raise Refusal("not_your_decision")
            shown = preview(self._state, _parsed(self._state, self._catalogue, action))
        except Refusal as refusal:
            shown = Preview(Say(action) if isinstance(action, str) else action, refusal)
        shown.reason = word_refusal(shown.refusal, "en") if shown.refusal else None
        return shown

    def default_cores(self, pay: int, place: int, *, reserve_only: bool, taken: Cores) -> Payment | None:
        """Where the asked player's default payment would find so many cores, besides those `taken`."""
        player = machine.question(self._state).player
        return Purse(self._state, player, taken).payment(pay, place, reserve_only)

    def sample(self, seed: int) -> Game:
        """A game at the same decision, with all that this viewer has not seen dealt afresh."""
        return Game(self.sample_state(seed), self._catalogue)

    def sample_state(self, seed: int) -> State:
        """The same, as the engine's own state. It is for this package's bots, and is not public."""
        return sampling.sample(self._state, self.viewer, seed)


def _a(name: str, value: T, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value


def _one_of(name: str, value: Any, allowed: tuple[Any, ...]) -> Any:
    if value not in allowed:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {value!r}")
    return value


def _parsed(state: State, cards: Catalogue, action: Action | str) -> Action:
    if isinstance(action, str):
        return _notation(cards).parse(fold(action), machine.question(state).player)
    if not isinstance(action, Action):
        raise Refusal("unknown_verb", word=repr(action))
    return action


@lru_cache(maxsize=2)
def _notation(cards: Catalogue) -> Notation:
    return Notation(cards)
