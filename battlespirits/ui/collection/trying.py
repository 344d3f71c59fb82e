"""Trying a deck out: in a game, or in many games between bots."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rich.text import Text

from battlespirits.cards.deck import Deck
from battlespirits.decklists.shipped import color_starters
from battlespirits.files.problems import Problem
from battlespirits.live.simulation import Outcome, Score, Series, Tally, play_game
from battlespirits.text import collection as say
from battlespirits.text import decks
from battlespirits.text.menus import BACK
from battlespirits.text.phrase import Lang
from battlespirits.text.problems import word_problem
from battlespirits.ui import look, places
from battlespirits.ui.collection.drawing import bar, cells, columns, deck_colors
from battlespirits.ui.screen import Shell
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import Line, wrap

GAMES_EACH = 10  # against each starter, in one round
_TRACK = 30


def why_not(problems: Sequence[Problem], lang: Lang) -> str:
    return say.CANNOT_PLAY(lang, cause=word_problem(problems[0], lang))


def play(shell: Shell, deck: Deck, *, against_bot: bool) -> None:
    shell.open(places.NewGame(against_bot, deck))


def simulate(shell: Shell, deck: Deck) -> None:
    shell.open(Trial(deck, secrets.randbits(32)))


class Trial(Page):
    """The deck against each starter in turn, a game at a time, so that leaving never has to wait."""

    def __init__(self, deck: Deck, seed: int) -> None:
        starters = color_starters()
        self._deck = deck
        self._series = Series(("normal", "normal"), [deck], starters, 0, seed)
        self._tally = Tally([[Score() for _ in starters]])
        self._open = True

    @property
    def _finished(self) -> bool:
        return self._tally.games == self._series.total

    def opened(self) -> None:
        self._play_more()

    def closed(self) -> None:
        self._open = False

    def _play_more(self) -> None:
        self._series = replace(self._series, games=self._series.games + GAMES_EACH)
        self._play_next()

    def _play_next(self) -> None:
        self.shell.host.work(partial(play_game, self._series, self._tally.games), self._note)

    def _note(self, outcome: Outcome) -> None:
        self._tally.add(self._series, outcome)
        if self._open and not self._finished:
            self._play_next()

    def title(self) -> str:
        return say.TRIAL(self.lang, name=decks.deck_name(self._deck, self.lang))

    def aside(self) -> str:
        return say.PLAYED(self.lang, count=self._tally.games, total=self._series.total)

    def body(self, width: int, height: int) -> list[Text]:
        lang, total = self.lang, self._tally.score
        rows: list[Sequence[Line]] = [
            [Text(say.AGAINST(lang), look.FAINT), Text(say.WON_LOST(lang), look.FAINT), "", ""]
        ]
        for starter, score in zip(self._series.decks2, self._tally.table[0], strict=True):
            rows.append(
                self._row(
                    Text.assemble(deck_colors(starter, self.lang), " ", decks.deck_name(starter, lang)), score
                )
            )
        rows += [["", "", "", ""], self._row(Text(say.OVERALL(lang), look.STRONG), total)]
        lines = [*wrap(say.TRIAL_ABOUT(lang), width), Text(), *columns(rows), Text()]
        if self._finished:
            low, high = (round(100 * end) for end in total.rate().interval)
            lines += wrap(Text(say.MARGIN(lang, low=low, high=high), look.FAINT), width)
        return lines

    def _row(self, name: Text, score: Score) -> list[Line]:
        ascii = self.shell.settings.ascii
        won = bar(score.p1_wins, score.games, _TRACK, ascii)
        track = Text.assemble((won, look.GOOD), (cells(ascii)[1] * (_TRACK - len(won)), look.FAINT))
        share = f"{score.rate().share:.0%}" if score.games else ""
        return [name, f"{score.p1_wins:>3}-{score.p2_wins}", f"{share:>4}", track]

    def keys(self) -> Keys:
        again = [("Enter", say.KEY_MORE_GAMES(self.lang))] if self._finished else []
        return [*again, ("Esc", BACK(self.lang))]

    def key(self, key: str) -> None:
        if key == "escape":
            self.shell.close()
        elif key == "enter" and self._finished:
            self._play_more()
