"""The page of sample hands: keep or mulligan, and see what comes."""

import secrets

from rich.text import Text

from battlespirits.cards.deck import Deck
from battlespirits.live.trials import openings
from battlespirits.live.trials.openings import Chances, Opening, opening, sample
from battlespirits.text import trials as say
from battlespirits.text.decks import deck_name
from battlespirits.text.menus import BACK
from battlespirits.ui import look
from battlespirits.ui.collection.trials import report
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import beside, fill

_DEALS_AT_A_TIME = 20  # between two frames
_HANDS_HEIGHT = 13
_WIDEST = 56


class HandsPage(Page):
    def __init__(self, deck: Deck) -> None:
        self._deck, self._seed = deck, secrets.randbits(32)
        self._chances = Chances()
        self._open = True
        self._deal(0)

    def _deal(self, number: int) -> None:
        self._number, self._sample = number, sample(self._deck, self._seed, number)
        self._keeps: bool | None = None

    def opened(self) -> None:
        self._note([])

    def closed(self) -> None:
        self._open = False

    def _note(self, played: list[Opening]) -> None:
        self._chances.openings += played
        numbers = range(len(self._chances.openings), openings.DEALS)[:_DEALS_AT_A_TIME]
        if self._open and numbers:
            self.shell.host.work(lambda: [opening(self._deck, self._seed, n) for n in numbers], self._note)

    def title(self) -> str:
        return say.OPENINGS(self.lang, name=deck_name(self._deck, self.lang))

    def body(self, width: int, height: int) -> list[Text]:
        lang, dealt, half = self.lang, self._sample, min(width // 2 - 1, _WIDEST)
        left = report.hand(say.HAND(lang, number=self._number + 1), dealt.dealt, lang, half)
        right: list[Text] = []
        if self._keeps is not None:
            heading, start = (say.KEPT, dealt.kept) if self._keeps else (say.MULLIGANED, dealt.mulliganed)
            left += [Text(), Text(say.BOT_KEEPS[dealt.bot_keeps](lang), look.FAINT)]
            right = report.hand(heading(lang), start.hand, lang, half)
            right += [Text(), *report.hand(say.NEXT_DRAWS(lang), start.draws, lang, half)]
        hands = fill(beside((left, half), (right, half)), _HANDS_HEIGHT)
        return [*hands, *report.chances(self._chances, lang, width)]

    def keys(self) -> Keys:
        keys = [("1", say.KEY_KEEP), ("2", say.KEY_MULLIGAN), ("Enter", say.KEY_ANOTHER), ("Esc", BACK)]
        return [(key, meaning(self.lang)) for key, meaning in keys]

    def key(self, key: str) -> None:
        if key in ("escape", "0"):
            self.shell.close()
        elif key in ("1", "2"):
            self._keeps = key == "1"
        elif key in ("enter", " "):
            self._deal(self._number + 1)
