"""Trying a deck out: in a game, or in many games between bots."""

import secrets
from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import sqrt

from rich.text import Text

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.cards.problems import Problem
from battlespirits.match.match import Match
from battlespirits.match.setup import Seat, Setup
from battlespirits.text import decks as say
from battlespirits.text.menus import BACK
from battlespirits.text.phrase import Lang
from battlespirits.text.problems import word_problem
from battlespirits.ui import look
from battlespirits.ui.collection.drawing import bar, cells, columns, deck_colors
from battlespirits.ui.menus.setup import NewGame
from battlespirits.ui.screen import Shell
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import Line, wrap

GAMES_EACH = 10  # against each starter, in one round


def why_not(problems: Sequence[Problem], lang: Lang) -> str:
    return say.CANNOT_PLAY(lang, cause=word_problem(problems[0], lang))


def play(shell: Shell, deck: Deck, *, against_bot: bool) -> None:
    shell.open(NewGame(against_bot, deck))


def simulate(shell: Shell, deck: Deck) -> None:
    shell.open(Trial(deck, secrets.randbits(32)))


def _winner(setup: Setup) -> int | None:
    match = Match.start(setup, save=False)
    while match.result is None:
        match.play(match.think()())
    return match.result.winner


class Trial(Page):
    """The deck against each starter in turn, a game at a time, so that leaving never has to wait."""

    def __init__(self, deck: Deck, seed: int) -> None:
        self._deck, self._seed = deck, seed
        self._starters = list(catalogue().starters.values())
        self._winners: list[Counter[int | None]] = [Counter() for _ in self._starters]
        self._played = self._wanted = 0
        self._open = True

    def opened(self) -> None:
        self._begin_round()

    def closed(self) -> None:
        self._open = False

    def _begin_round(self) -> None:
        self._wanted += GAMES_EACH * len(self._starters)
        self._play_next()

    def _play_next(self) -> None:
        lap, opponent = divmod(self._played, len(self._starters))
        seats = (Seat("normal", self._deck), Seat("normal", self._starters[opponent]))
        setup = Setup(seats, self._seed + self._played, first=1 + lap % 2)
        self.shell.host.work(partial(_winner, setup), self._note)

    def _note(self, winner: int | None) -> None:
        self._winners[self._played % len(self._starters)][winner] += 1
        self._played += 1
        if self._open and self._played < self._wanted:
            self._play_next()

    def title(self) -> str:
        return say.TRIAL(self.lang, name=say.deck_name(self._deck, self.lang))

    def aside(self) -> str:
        return say.PLAYED(self.lang, count=self._played, total=self._wanted)

    def body(self, width: int, height: int) -> list[Text]:
        lang, total = self.lang, sum(self._winners, Counter())
        rows: list[Sequence[Line]] = [
            [Text(title(lang), look.FAINT) for title in (say.AGAINST, say.WON_LOST)] + ["", ""]
        ]
        for starter, winners in zip(self._starters, self._winners, strict=True):
            rows.append(
                self._row(Text.assemble(deck_colors(starter), " ", say.deck_name(starter, lang)), winners)
            )
        rows += [["", "", "", ""], self._row(Text(say.OVERALL(lang), look.STRONG), total)]
        lines = [*wrap(say.TRIAL_ABOUT(lang), width), Text(), *columns(rows), Text()]
        if self._played == self._wanted:
            low, high = likely_range(total[1], self._played)
            lines += wrap(Text(say.MARGIN(lang, low=low, high=high), look.FAINT), width)
        return lines

    def _row(self, name: Text, winners: Counter[int | None]) -> list[Line]:
        games, ascii, width = winners.total(), self.shell.settings.ascii, 30
        won = bar(winners[1], games, width, ascii)
        track = Text.assemble((won, look.GOOD), (cells(ascii)[1] * (width - len(won)), look.FAINT))
        return [
            name,
            f"{winners[1]:>3}-{winners[2]}",
            f"{winners[1] / games:>4.0%}" if games else "    ",
            track,
        ]

    def keys(self) -> Keys:
        again = [("Enter", say.KEY_MORE_GAMES(self.lang))] if self._played == self._wanted else []
        return [*again, ("Esc", BACK(self.lang))]

    def key(self, key: str) -> None:
        if key == "escape":
            self.shell.close()
        elif key == "enter" and self._played == self._wanted:
            self._begin_round()


def likely_range(wins: int, games: int) -> tuple[int, int]:
    """The 95% Wilson interval for the share of wins, in percent."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return round(100 * (middle - half)), round(100 * (middle + half))
