"""Decisions answered from the hand: the mulligan, the main step, a flash window, an effect's play."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple, get_args

from rich.text import Text

from battlespirits.cards.terms import CardType
from battlespirits.engine.actions import (
    END,
    FIRST,
    KEEP,
    MULLIGAN,
    NO,
    PASS,
    SECOND,
    Awaken,
    Play,
    SetBurst,
    Use,
)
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
from battlespirits.ui.table.decisions.listed import Listed
from battlespirits.ui.table.decisions.payment import Payment, TokenPayment, plays_like
from battlespirits.ui.table.decisions.sources import Column, Sources
from battlespirits.ui.table.menu import Answer, Confirm, Menu, play_with_care
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


class WhoStarts(Mode):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.cursor = Spot("row", 0)

    def remarks(self, width: int) -> Sequence[Line]:
        return [Text(say.FIRST_TURN(self.lang), look.FAINT)]

    def keys(self) -> KeyList:
        return [("1/Enter", say.GO_FIRST), ("2", say.GO_SECOND), (say.ARROWS, say.LOOK_AROUND)]

    def key(self, key: str) -> bool:
        if key not in ("1", "enter", "2"):
            return super().key(key)
        self.table.play(SECOND if key == "2" else FIRST)
        return True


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


class FieldUse(NamedTuple):
    """What Enter does on a field card."""

    key: Phrase  # in a word
    told: Phrase  # in a sentence
    label: Phrase  # as one answer among the card's effects
    begin: Callable[[], None]


class _FromHand(Mode):
    """A digit or Enter takes up a card, and `0` declines."""

    numbered = True

    def __init__(self, table: Table, tray: Tray | None = None) -> None:
        super().__init__(table)
        self.tray = tray
        self.ways: dict[str, list[Play | SetBurst]] = {card: [] for card in self.scene.row}
        self.uses: list[Use] = []
        for option in self.decision.options:
            if isinstance(option, Use):
                self.uses.append(option)
            elif isinstance(option, SetBurst) or (
                isinstance(option, Play) and option == plays_like(option, self.decision)[0]
            ):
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
        usable = filter(None, (self.scene.spot_of(use.card) for use in self.uses))
        return {
            **dict.fromkeys(usable, Mark(tag=say.HAS_EFFECT(self.lang), style=look.GOOD)),
            **{spot: self._mark(self.scene.row[spot.place]) for spot in self.spots("row")},
        }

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
        return [Text(use.told(self.lang), look.FAINT)] if card and (use := self._on_enter(card)) else []

    def card_keys(self, moving: str | Phrase = say.ARROWS) -> KeyList:
        card = self.scene.at(self.cursor)
        use = self._on_enter(card) if isinstance(card, InPlay) else None
        does = use.key if use else say.PLAY if isinstance(card, str) and self.ways[card] else None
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
        elif card and (use := self._on_enter(card)):
            use.begin()

    def _on_enter(self, card: InPlay) -> FieldUse | None:
        if not any(use.card == card.ref for use in self.uses):
            return self.field_use(card)
        return FieldUse(say.USE, say.CAN_USE, say.USE, partial(self._offer_effects, card))

    def _offer_effects(self, card: InPlay) -> None:
        table, answers = self.table, list[Answer]()
        for use in (use for use in self.uses if use.card == card.ref):
            label, futile = self.words.used_effect(use, self.decision), self.preview(use).futile
            label = say.IN_VAIN(self.lang, option=label) if futile else label
            give = partial(play_with_care, table, use)
            answers.append(Answer(str(len(answers) + 1), label, give, card, wasteful=futile))
        if other := self.field_use(card):

            def instead() -> None:
                table.back()
                other.begin()

            answers.append(Answer(str(len(answers) + 1), other.label(self.lang), instead, card))
        menu = Menu(table, answers, say.DO_WHAT(self.lang, card=self.words.field_card(card.ref)))
        menu.cursor = self.cursor
        table.push(menu)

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
        label = words.play(way) if isinstance(way, Play) else words.option(way, self.decision)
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

    def field_use(self, card: InPlay) -> FieldUse | None:
        """What Enter does on a field card, besides starting its effects."""
        return None

    def decline(self) -> None:
        raise NotImplementedError


class MainStep(_FromHand):
    def keys(self) -> KeyList:
        return [*self.card_keys(f"{say.ARROWS(self.lang)} {AREA_KEYS}"), ("0", say.END_STEP)]

    def field_use(self, card: InPlay) -> FieldUse | None:
        if card.ref.player != self.decision.player:
            return None
        return FieldUse(
            say.CORES, say.EDIT_CORES, say.CHANGE_CORES, lambda: self.table.push(CoreEditor(self.table, card))
        )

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
        if (awakenings or self.uses) and not any(self.ways.values()):
            self.cursor = self.scene.spot_of(awakenings[0].spirit if awakenings else self.uses[0].card)

    def marks(self) -> Mapping[Spot, Mark]:
        mark = Mark(tag=say.AWAKEN(self.lang), style=look.GOOD)
        return {**super().marks(), **{spot: mark for spot in map(self.scene.spot_of, self._awaken) if spot}}

    def remarks(self, width: int) -> Sequence[Line]:
        return super().remarks(width) if len(self.decision.options) > 1 else [say.NOTHING_PLAYABLE(self.lang)]

    def keys(self) -> KeyList:
        pass_turn: KeyList = [(say.SPACE, say.PASS_TURN)] if self.table.offers_passing else []
        return [("0", say.PASS), *pass_turn, *self.card_keys()]

    def key(self, key: str) -> bool:
        if key != " " or not self.table.offers_passing:
            return super().key(key)
        self.table.autopilot.passing = True
        self.table.play(PASS)
        return True

    def field_use(self, card: InPlay) -> FieldUse | None:
        if card.ref not in self._awaken:
            return None
        return FieldUse(say.AWAKEN, say.CAN_AWAKEN, say.AWAKEN, partial(self._begin_awakening, card))

    def _begin_awakening(self, card: InPlay) -> None:
        title = say.AWAKEN_CARD(self.lang, card=self.words.field_card(card.ref))
        column = Column("move", self._awaken[card.ref].cores)
        self.table.push(Sources(self.table, title, [column], partial(Awaken, card.ref)))

    def decline(self) -> None:
        self.table.play(PASS)


class EffectSummon(_FromHand):
    def __init__(self, table: Table) -> None:
        super().__init__(table, laid_out(Mode(table)))

    def remarks(self, width: int) -> Sequence[Line]:
        said = super().remarks(width) if any(self.ways.values()) else [say.NOTHING_PLAYABLE(self.lang)]
        return [self.asking_effect(width, 2), *said]

    def keys(self) -> KeyList:
        return [*self.card_keys(), *([] if self.decision.limits.least else [("0", say.DECLINE)])]

    def decline(self) -> None:
        self.table.play(NO)


def effect_play(table: Table) -> Mode:
    """For a token, only its cores are in question."""
    decision = Mode(table).decision
    if decision.prompt.purpose != "token":
        return EffectSummon(table)
    return Listed(table) if decision.limits.cores.total else TokenPayment(table, decision)
