"""What happened since a player's last decision, in the few lines with which their turn begins."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from battlespirits.engine.events import HIDDEN, Event
from battlespirits.engine.state import opponent
from battlespirits.text import recap as say
from battlespirits.text.words import Words
from battlespirits.ui import look
from battlespirits.ui.board.status import shortened
from battlespirits.ui.widgets.lines import wrap

ROWS = 3
NAME_WIDTH = 12


def recap(events: Sequence[Event], words: Words, player: int, width: int) -> list[Text]:
    """`events` are as the screen may show them. Where the cards' names do not fit, they are counted."""
    for most_named in (99, 3, 1, 0):
        lines = wrap(_Recap(events, words, most_named).told_to(player), width, hang=2)
        if len(lines) <= ROWS:
            break
    return shortened(lines, ROWS, width)


class _Recap:
    def __init__(self, events: Sequence[Event], words: Words, most_named: int) -> None:
        self._events, self._words, self._most_named = events, words, most_named

    def told_to(self, player: int) -> Text:
        lang, other = self._words.lang, opponent(player)
        name = look.cut(self._words.player(other), NAME_WIDTH)
        played = self._of(other, "summoned", "placed", "burst") + [
            event for event in self._of(other, "used") if event.detail != "burst"
        ]
        attacks = len(self._of(other, "attacked"))
        did = [
            say.PLAYED(lang, cards=self._cards(played)) if played else "",
            say.SET_BURST(lang) if self._of(other, "burst_set") else "",
            (say.ATTACKED if attacks > 1 else say.ATTACKED_ONCE)(lang, count=attacks) if attacks else "",
        ]
        deeds = say.THEN(lang).join(filter(None, did))
        mine, theirs = self._losses(player), self._losses(other)
        returned = [event for event in self._events if event.kind in ("returned", "rescued")]
        drawn = [event for event in self._of(player, "drew") if HIDDEN not in event.cards]
        sentences: list[Text | str] = [
            (say.DID if deeds else say.IDLE)(lang, name=name, deeds=deeds),
            Text(mine and say.YOU_LOST(lang, things=mine), look.BAD),
            theirs and say.THEY_LOST(lang, name=name, things=theirs),
            say.RETURNED(lang, cards=self._cards(returned)) if returned else "",
            say.YOU_DREW(lang, cards=self._cards(drawn)) if drawn else "",
        ]
        return Text.assemble((say.MEANWHILE(lang), look.ACCENT), look.join(sentences, " " * (lang == "en")))

    def _of(self, player: int, *kinds: str) -> list[Event]:
        return [event for event in self._events if event.player == player and event.kind in kinds]

    def _cards(self, events: Sequence[Event]) -> str:
        words, copies = self._words, Counter(card for event in events for card in event.cards)
        if len(copies) > self._most_named:
            return words.card_count(copies.total())
        return words.listed(
            say.TIMES(words.lang, card=words.card(card), count=count) if count > 1 else words.card(card)
            for card, count in copies.items()
        )

    def _losses(self, player: int) -> str:
        words, lang = self._words, self._words.lang
        life, cores = (
            sum(e.amount for e in self._of(player, kind)) for kind in ("life_lost", "cores_removed")
        )
        discards = self._of(player, "discarded")
        deck = sum(len(event.cards) for event in discards if event.detail != "hand")
        hand = [event for event in discards if event.detail == "hand"]
        things = [
            say.LIFE(lang, count=life) if life else "",
            self._cards(self._of(player, "destroyed", "sent")),
            say.FROM_HAND(lang, cards=self._cards(hand)) if hand else "",
            say.CORES_OFF(lang, cores=words.core_count(cores)) if cores else "",
            say.FROM_DECK(lang, cards=words.card_count(deck)) if deck else "",
        ]
        return words.listed(filter(None, things))
