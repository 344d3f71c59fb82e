"""A match between two of its games: the score, the sideboards, and the game that comes next."""

from __future__ import annotations

import os
import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from battlespirits.bots.sideboarding import swaps
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.decklists.legality import deck_problems
from battlespirits.engine.chance import mix
from battlespirits.engine.events import Event
from battlespirits.engine.setup import lot
from battlespirits.engine.state import Result, opponent
from battlespirits.errors import DeckError
from battlespirits.files.problems import Problems
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Setup
from battlespirits.matches import drafts
from battlespirits.matches.sideboard import Sideboard, all_cards, as_registered, can_change
from battlespirits.records.errors import Remark
from battlespirits.records.logfile import LogFile, games_folder
from battlespirits.records.match import Standing
from battlespirits.text import matches as say
from battlespirits.text.phrase import Lang
from battlespirits.text.words import seat_names

_NEXT_GAME = 0xB03  # keeps the next game's seed apart from this one's shuffles, lot and bots
_SHOWING = ("summoned", "placed", "used", "burst", "burst_replaced", "revealed", "discarded", "shown")


def first_game(setup: Setup) -> Setup:
    """The same game as the first of a new match. The lot's winner chooses, unless `first` says who starts."""
    chooser = None if setup.first else lot(setup.seed)
    return replace(setup, chooser=chooser, sideboarded=(), match=Standing(secrets.token_hex(8)))


def rematch(setup: Setup, seed: int) -> Setup:
    """The first game of another match between the players of this game, with the decks that they brought."""
    one, two = (replace(seat, deck=deck) for seat, deck in zip(setup.seats, _registered(setup), strict=True))
    return first_game(replace(setup, seats=(one, two), seed=seed, first=None, position=None))


def standing_of(live: LiveGame) -> Standing | None:
    """The score now, with this game once it is over. None for a single game."""
    return live.setup.match and live.setup.match.after(live.result)


def goes_on(live: LiveGame) -> bool:
    """Whether the game is over and its match is not."""
    standing = standing_of(live)
    return standing is not None and live.result is not None and standing.winner is None


def common_stem(log: Path) -> str:
    """What the names of a match's logs share outside the saved games: `cup`, `cup-game2`, `cup-game3`."""
    return re.sub(r"-game[0-9]+$", "", log.stem)


class Match:
    """It holds the last game's log, so that no second window goes on with the match. `close` lets go.

    Making one raises LogError, or DeckError if today's cards or bans forbid a deck.
    """

    def __init__(self, last: Setup, result: Result, events: Iterable[Event], log: Path | None) -> None:
        assert last.match is not None
        self._last, self._log = last, log
        registered = _registered(last)
        for deck in registered:
            if problems := deck_problems(deck, catalogue(), tournament=last.rules == "tournament"):
                raise DeckError(Problems(problems, deck.name))
        self.standing = replace(
            last.match.after(result),
            registered=tuple(deck.cards for deck in registered),
            shown=_shown(last.match, registered, list(events)),
        )
        self.chooser = opponent(result.winner) if result.winner else last.chooser or last.first or 1
        self.humans = tuple(player for player, seat in enumerate(last.seats, 1) if seat.who == "human")
        self.sideboards = {
            player: Sideboard(deck, played.cards) if player in self.humans else self._bots(player, deck)
            for player, (deck, played) in enumerate(zip(registered, _decks(last), strict=True), 1)
        }
        self._notices = list(filter(None, [drafts.restore(self.standing, self.sideboards)]))
        self._warned = False
        self._held: LogFile | None = None
        with suppress(OSError):  # a log that cannot be written cannot be held either
            self._held = LogFile.reopen(log) if log else None

    @classmethod
    def after(cls, live: LiveGame) -> Match:
        """For a game that `goes_on`, which this closes."""
        assert live.result is not None
        live.close()
        return cls(live.setup, live.result, live.events, live.path)

    def _bots(self, player: int, registered: Deck) -> Sideboard:
        sideboard = Sideboard(registered, registered.cards)
        for going, coming in swaps(registered, self.seen_by(player)):
            sideboard.move(going, -1)
            sideboard.move(coming, 1)
        sideboard.ready = True
        return sideboard

    @property
    def path(self) -> Path | None:
        """The last game's log, from which `resume` goes on."""
        return self._log

    def names(self, lang: Lang) -> dict[int, str]:
        return seat_names(self._last.seats, lang)

    def seen_by(self, player: int) -> tuple[str, ...]:
        """The opposing cards that have been face up in this match."""
        return self.standing.shown[opponent(player) - 1]

    @property
    def sideboarding(self) -> int | None:
        """Who is to sideboard now; None once the next game can begin."""
        return next((player for player, each in self.sideboards.items() if not each.ready), None)

    def move(self, player: int, card: str, copies: int) -> bool:
        """As `Sideboard.move`. Like every change, it is on disk before this returns."""
        if moved := self.sideboards[player].move(card, copies):
            self._save()
        return moved

    def reset(self, player: int) -> None:
        self.sideboards[player].reset()
        self._save()

    def finish(self, player: int) -> None:
        """Raises DeckError unless the player's lists are legal."""
        sideboard = self.sideboards[player]
        if problems := sideboard.problems:
            raise DeckError(Problems(problems))
        sideboard.ready = True
        self._save()

    def _save(self) -> None:
        try:
            drafts.save(self.standing, self.sideboards)
        except OSError as error:
            if not self._warned:
                self._warned = True
                self._notices.append(Remark(say.DRAFT_NOT_SAVED, {"cause": error.strerror}))

    def take_notices(self, lang: Lang) -> list[str]:
        """What the players should be told about the saved sideboarding. Each notice is given once."""
        notices, self._notices = self._notices, []
        return [notice.word(lang) for notice in notices]

    def next_game(self) -> LiveGame:
        """Deal, once nobody is `sideboarding`, and close this."""
        assert self.sideboarding is None
        decks = [sideboard.deck for sideboard in self.sideboards.values()]
        one, two = (replace(seat, deck=deck) for seat, deck in zip(self._last.seats, decks, strict=True))
        setup = replace(
            self._last,
            seats=(one, two),
            seed=mix(self._last.seed, _NEXT_GAME) >> 32,
            first=None,
            position=None,
            chooser=self.chooser,
            # Changed or not: if only a changed list were secret, the prompts would tell who had changed.
            sideboarded=tuple(player for player, deck in enumerate(decks, 1) if can_change(deck)),
            match=self.standing,
        )
        live = LiveGame.start(setup, self._next_log())
        if live.saved:
            drafts.discard(self.standing)
        self.close()
        return live

    def _next_log(self) -> Path | None:
        """Beside a log that has a place of its own, if the name is free. Otherwise among the saved games."""
        if self._log is None or self._log.parent.resolve() == games_folder().resolve():
            return None
        path = self._log.with_name(f"{common_stem(self._log)}-game{self.standing.game}{self._log.suffix}")
        return None if os.path.lexists(path) else path

    def close(self) -> None:
        """It is safe to call twice."""
        if self._held:
            self._held.close()


def _decks(setup: Setup) -> list[Deck]:
    return [seat.deck for seat in setup.seats if seat.deck]


def _registered(setup: Setup) -> list[Deck]:
    assert setup.match is not None
    if not setup.match.registered:
        return _decks(setup)
    return [as_registered(*each) for each in zip(_decks(setup), setup.match.registered, strict=True)]


def _shown(before: Standing, decks: list[Deck], events: list[Event]) -> tuple[tuple[str, ...], ...]:
    def shown(player: int) -> tuple[str, ...]:
        open_events = (e for e in events if e.player == player and e.kind in _SHOWING and not e.secret)
        cards = {card for event in open_events for card in event.cards}.union(before.shown[player - 1])
        return tuple(sorted(cards.intersection(all_cards(decks[player - 1]))))  # and so without tokens

    return shown(1), shown(2)
