"""Decisions answered from the hand: the mulligan, the main step, a flash window, an effect's summon."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, get_args

from rich.text import Text

from battlespirits.cards.terms import CardType
from battlespirits.engine.actions import END, KEEP, MULLIGAN, NO, PASS, Awaken, Play, SetBurst
from battlespirits.engine.preview import Preview
from battlespirits.text import menus
from battlespirits.text import table as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui import look
from battlespirits.ui.board import Mark, Spot, Tray
from battlespirits.ui.board.scene import BARRED, InPlay
from battlespirits.ui.table.autopilot import PLAYS, done_this_step
from battlespirits.ui.table.cursor import AREA_KEYS
from battlespirits.ui.table.decisions.choosing import laid_out
from battlespirits.ui.table.decisions.cores import CoreEditor
from battlespirits.ui.table.decisions.payment import Payment
from battlespirits.ui.table.decisions.sources import Column, Sources
from battlespirits.ui.table.menu import Answer, Confirm, Menu
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


class Mulligan(Mode):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.cursor = Spot("row", 0)

    def remarks(self, width: int) -> Sequence[Line]:
        first = self.scene.board["active"] == self.decision.player
        return [Text((say.YOU_GO_FIRST if first else say.YOU_GO_SECOND)(self.lang), look.FAINT)]

    def keys(self) -> KeyList:
        return [("Enter", say.KEEP), ("0", say.MULLIGAN), (say.ARROWS, say.LOOK_AROUND)]

    def key(self, key: str) -> bool:
        if key not in ("enter", "0"):
            return super().key(key)
        self.table.play(KEEP if key == "enter" else MULLIGAN)
        return True


class _FromHand(Mode):
    """A digit or Enter takes up a card, and `0` declines."""

    numbered = True

    def __init__(self, table: Table, tray: Tray | None = None) -> None:
        super().__init__(table)
        self.tray = tray
        self.ways: dict[str, list[Play | SetBurst]] = {card: [] for card in self.scene.row}
        for option in self.decision.options:
            if isinstance(option, Play | SetBurst):
                self.ways[option.card].append(option)
        self.cursor = min(self.spots("row"), key=self._reluctance, default=None)
        self.cursor = self.cursor or next(iter(self.spots(self.own)), None)

    def _reluctance(self, spot: Spot) -> tuple[bool, bool, int]:
        """The cursor starts on the likeliest play."""
        card = self.scene.row[spot.place]
        return (
            not self.ways[card],
            bool(self.previews[card].losses) or self.previews[card].futile,
            get_args(CardType).index(self.words.faces[card].type),
        )

    @cached_property
    def previews(self) -> dict[str, Preview]:
        """Of playing each card with the default payment; of its effects, one that would do something."""
        previews = {}
        for card, ways in self.ways.items():
            plays = [way for way in ways if isinstance(way, Play)] or [Play(card)]
            previews[card] = min(map(self.preview, plays), key=lambda preview: preview.futile)
        return previews

    def marks(self) -> Mapping[Spot, Mark]:
        return {spot: self._mark(self.scene.row[spot.place]) for spot in self.spots("row")}

    def _mark(self, card: str) -> Mark:
        preview, price = self.previews[card], self.previews[card].cost
        if not self.ways[card]:
            return BARRED._replace(price=price)
        if not preview.legal:
            return Mark(tag=say.ONLY_SET(self.lang), style=look.FAINT, price=price)
        if not preview.losses:
            return Mark(price=price)
        if all(loss.after for loss in preview.losses):
            return Mark("!", say.LOSES_LEVEL(self.lang), look.WARN, price=price)
        return Mark("!", say.LOSES_CARD(self.lang), look.BAD, price=price)

    def remarks(self, width: int) -> Sequence[Line]:
        card = self.scene.at(self.cursor)
        if isinstance(card, str):
            settable = self.ways[card] and not self.previews[card].legal
            return [say.CAN_BE_SET(self.lang) if settable else self.described(self.previews[card])]
        return [Text(use[1](self.lang), look.FAINT)] if card and (use := self.field_use(card)) else []

    def card_keys(self, moving: str | Phrase = say.ARROWS) -> KeyList:
        card = self.scene.at(self.cursor)
        use = self.field_use(card) if isinstance(card, InPlay) else None
        does = use[0] if use else say.PLAY if isinstance(card, str) and self.ways[card] else None
        enter: KeyList = [("Enter", does)] if does else []
        return [*self.digits(), (moving, menus.MOVE), *enter]

    def key(self, key: str) -> bool:
        if key == "0":
            self.decline()
        elif key == "enter" and self.cursor:
            self.picked(self.cursor)
        else:
            return super().key(key)
        return True

    def picked(self, spot: Spot) -> None:
        card = self.scene.at(spot)
        if isinstance(card, str):
            self._take_up(card)
        elif card and self.field_use(card):
            self.use_field_card(card)

    def _take_up(self, card: str) -> None:
        table, ways = self.table, self.ways[card]
        if len(ways) == 1 and isinstance(ways[0], Play):
            table.push(Payment(table, ways[0]))
        elif ways:
            shown = ways if self.previews[card].legal else [Play(card), *ways]
            answers = [self._answer(number, way) for number, way in enumerate(shown, 1)]
            menu = Menu(table, answers, say.USE_HOW(self.lang, card=self.words.card(card)))
            menu.cursor = self.cursor
            table.push(menu)

    def _answer(self, number: int, way: Play | SetBurst) -> Answer:
        table, words = self.table, self.words
        label = words.option(way, self.decision.prompt)
        if isinstance(way, SetBurst):
            if old := self.scene.areas(self.decision.player)["burst"]:
                label = say.REPLACES(self.lang, option=label, card=words.card(old))
            return Answer(str(number), label, partial(table.play, way), way.card, wasteful=bool(old))
        if not self.previews[way.card].legal:
            return Answer(
                str(number), words.preview(self.previews[way.card]), lambda: None, way.card, barred=True
            )
        label = words.magic_effect(way.card, way.effect) if way.effect else label
        if futile := self.preview(way).futile:
            label = say.IN_VAIN(self.lang, option=label)
        return Answer(str(number), label, lambda: table.push(Payment(table, way)), way.card, wasteful=futile)

    def field_use(self, card: InPlay) -> tuple[Phrase, Phrase] | None:
        """What Enter does on a field card, in a word and in a sentence; None if nothing."""
        return None

    def use_field_card(self, card: InPlay) -> None:
        raise NotImplementedError

    def decline(self) -> None:
        raise NotImplementedError


class MainStep(_FromHand):
    def keys(self) -> KeyList:
        return [*self.card_keys(f"{say.ARROWS(self.lang)} {AREA_KEYS}"), ("0", say.END_STEP)]

    def field_use(self, card: InPlay) -> tuple[Phrase, Phrase] | None:
        return (say.CORES, say.EDIT_CORES) if card.ref.player == self.decision.player else None

    def use_field_card(self, card: InPlay) -> None:
        self.table.push(CoreEditor(self.table, card))

    def decline(self) -> None:
        table = self.table
        could_play = any(not self.preview(way).futile for ways in self.ways.values() for way in ways)
        if done_this_step(table.live.events, *PLAYS) or not could_play:
            table.play(END)
        else:
            table.push(Confirm(table, say.NOTHING_PLAYED(self.lang), partial(table.play, END)))


class FlashWindow(_FromHand):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        awakenings = [option for option in self.decision.options if isinstance(option, Awaken)]
        # For each spirit, the way to start from: its first that loses least.
        awakenings.sort(key=lambda option: sum(2 - bool(loss.after) for loss in self.preview(option).losses))
        self._awaken = {option.spirit: option for option in reversed(awakenings)}
        if awakenings and not any(self.ways.values()):
            self.cursor = self.scene.spot_of(awakenings[0].spirit)

    def marks(self) -> Mapping[Spot, Mark]:
        mark = Mark(tag=say.AWAKEN(self.lang), style=look.GOOD)
        return {**super().marks(), **{spot: mark for spot in map(self.scene.spot_of, self._awaken) if spot}}

    def remarks(self, width: int) -> Sequence[Line]:
        return super().remarks(width) if len(self.decision.options) > 1 else [say.NOTHING_PLAYABLE(self.lang)]

    def keys(self) -> KeyList:
        pass_turn: KeyList = [(say.SPACE, say.PASS_TURN)] if self.table.solo else []
        return [("0", say.PASS), *pass_turn, *self.card_keys()]

    def key(self, key: str) -> bool:
        if key != " " or not self.table.solo:
            return super().key(key)
        self.table.autopilot.passing = True
        if not self.table.play(PASS):
            self.table.autopilot.passing = False
        return True

    def field_use(self, card: InPlay) -> tuple[Phrase, Phrase] | None:
        return (say.AWAKEN, say.CAN_AWAKEN) if card.ref in self._awaken else None

    def use_field_card(self, card: InPlay) -> None:
        title = say.AWAKEN_CARD(self.lang, card=self.words.field_card(card.ref))
        column = Column("move", self._awaken[card.ref].cores)
        self.table.push(Sources(self.table, title, [column], partial(Awaken, card.ref)))

    def decline(self) -> None:
        self.table.play(PASS)


class EffectSummon(_FromHand):
    def __init__(self, table: Table) -> None:
        here = Mode(table)
        super().__init__(table, None if here.decision.prompt.hidden else laid_out(here))

    def remarks(self, width: int) -> Sequence[Line]:
        return super().remarks(width) if any(self.ways.values()) else [say.NOTHING_PLAYABLE(self.lang)]

    def keys(self) -> KeyList:
        return [*self.card_keys(), ("0", say.DECLINE)]

    def decline(self) -> None:
        self.table.play(NO)
