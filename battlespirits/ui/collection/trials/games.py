"""The page on which bots play a list, or two lists side by side."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.text import Text

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.decklists.shelf import saved_decks
from battlespirits.decklists.shipped import color_starters
from battlespirits.live.trials.findings import Findings
from battlespirits.live.trials.games import Run, Trial, play_deal
from battlespirits.text import trials as say
from battlespirits.text.decks import deck_name
from battlespirits.text.menus import BACK, SCROLL
from battlespirits.text.phrase import Lang
from battlespirits.ui.collection.trials import report
from battlespirits.ui.widgets.dialog import Answer, Dialog
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.pager import Pager

GAMES_EACH = 10  # against each opponent, in one round


def every_deck(choose: Callable[[Deck], object], lang: Lang) -> list[Answer]:
    """An answer for each deck that can be played, the player's own first."""
    own = [saved.deck for saved in saved_decks() if saved.deck and not saved.problems]
    decks = [*own, *catalogue().ready.values(), *catalogue().starters.values()]
    return [(deck_name(deck, lang), partial(choose, deck)) for deck in decks]


class TrialPage(Page):
    """A deal at a time, so that stopping and leaving never have to wait."""

    def __init__(self, *lists: Deck) -> None:
        ready = tuple(catalogue().ready.values())
        self._findings = Findings(Trial(lists, ready, secrets.randbelow(10**6)))
        self._wanted = 0
        self._running = self._busy = False
        self._on_cards = False
        self._pager = Pager()

    def opened(self) -> None:
        self._play_more()

    def closed(self) -> None:
        self._running = False

    def _play_more(self) -> None:
        if self._findings.deals >= self._wanted:
            self._wanted += GAMES_EACH * len(self._findings.trial.opponents)
        self._running = True
        self._play_next()

    def _play_next(self) -> None:
        findings = self._findings
        self._running &= findings.deals < self._wanted
        if self._running and not self._busy:
            self._busy = True
            self.shell.host.work(
                partial(play_deal, findings.trial, findings.deals), partial(self._note, findings)
            )

    def _note(self, findings: Findings, runs: list[Run]) -> None:
        """`findings` may be of opponents that have been changed meanwhile."""
        self._busy = False
        if self._running:
            findings.add(runs)
        self._play_next()

    def _play_against(self, *opponents: Deck) -> None:
        self._findings, self._wanted = Findings(replace(self._findings.trial, opponents=opponents)), 0
        self._play_more()

    @property
    def _lists(self) -> Sequence[Deck]:
        return self._findings.trial.lists

    def title(self) -> str:
        title = say.TEST if len(self._lists) == 1 else say.COMPARISON
        return title(self.lang, name=deck_name(self._lists[0], self.lang))

    def aside(self) -> str:
        played = say.PLAYED if len(self._lists) == 1 else say.PLAYED_EACH
        return played(self.lang, count=self._findings.deals, total=self._wanted)

    def body(self, width: int, height: int) -> list[Text]:
        findings, lang, inner = self._findings, self.lang, width - 2
        if self._on_cards:
            lines = report.cards(findings, lang, inner)
        else:
            table = report.opponents(findings, lang, inner, self.shell.settings.ascii)
            lines = [*report.verdict(findings, lang, inner), Text(), *table]
        top = report.bots_games(findings, lang, width)
        return [*top, *self._pager.draw(lines, width, height - len(top), self.marks)]

    def keys(self) -> Keys:
        lang = self.lang
        return [
            *[("Enter", say.KEY_MORE(lang))] * (not self._running),
            ("Tab", (say.KEY_GAMES if self._on_cards else say.KEY_CARDS)(lang)),
            ("1", say.KEY_OPPONENTS(lang)),
            *[(self.marks.up_down, SCROLL(lang))] * self._pager.scrolls,
            ("Enter/Esc", say.KEY_STOP(lang)) if self._running else ("Esc", BACK(lang)),
        ]

    def key(self, key: str) -> None:
        lang = self.lang
        if self._running and key in ("enter", "escape", "0"):
            self._running = False
        elif key in ("escape", "0"):
            self.shell.close()
        elif key == "enter":
            self._play_more()
        elif key in ("tab", "backtab"):
            self._on_cards, self._pager = not self._on_cards, Pager()
        elif key == "1":
            answers: list[Answer] = [
                (say.ALL_READY(lang), partial(self._play_against, *catalogue().ready.values())),
                (say.ALL_STARTERS(lang), partial(self._play_against, *color_starters())),
                *every_deck(self._play_against, lang),
            ]
            self.shell.open(Dialog(self.title(), say.WHICH_OPPONENTS(lang), answers))
        else:
            self._pager.key(key)
