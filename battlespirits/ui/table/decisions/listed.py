"""Decisions that are answered from a list: "you may", which cores, which effect or mode, a burst."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from battlespirits.engine.actions import BURST, NO, PASS, Action, Choose, Cores, FieldRef, Say, Use, Yes
from battlespirits.text import table as say
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.table.decisions.sources import Column, Sources
from battlespirits.ui.table.menu import Answer, Menu, play_with_care
from battlespirits.ui.table.mode import KeyList, Mode

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


class Listed(Menu):
    """Where the answers name cores from several places, Space leads to every other way to find them."""

    def __init__(self, table: Table) -> None:
        here = Mode(table)
        decision, words, question = here.decision, table.words, str(here.question())
        if decision.limits.shown:
            question = f"{question} ({words.listed(map(words.card, decision.limits.shown))})"
        super().__init__(table, [_answer(here, *each) for each in enumerate(decision.options, 1)], question)
        self.cursor = self.scene.spot_of(decision.prompt.unit)

    def subject(self) -> InPlay | str | None:
        return super().subject() or self.scene.at(self.cursor)

    def _sources(self) -> tuple[Column, Callable[[Cores], Action]] | None:
        options, pool = self.decision.options, self.decision.limits.cores
        match options[self.row]:
            case Choose(cores=Cores() as cores) if pool.field:
                return Column("move", cores, exact=True), lambda cores: Choose(cores=cores)
            case Yes(place=Cores() as cores) if pool.field:
                return Column("move", cores), lambda cores: Yes(place=cores)
            case Yes(pay=Cores() as cores) if len(options) > 2:
                return Column("pay", cores, exact=True), Yes
        return None

    def keys(self) -> KeyList:
        return [*super().keys(), *([(say.SPACE, say.SOURCES)] if self._sources() else [])]

    def key(self, key: str) -> bool:
        if key != " " or not (found := self._sources()):
            return super().key(key)
        (column, make), pool = found, self.decision.limits.cores
        title = str(self.question())
        self.table.push(Sources(self.table, title, [column], make, pool=pool if pool.total else None))
        return True


def _answer(here: Mode, number: int, action: Action) -> Answer:
    decision, preview = here.decision, here.preview(action)
    label, about = here.words.option(action, decision), None
    match action:
        case Choose(cards=(card, *_)) | Use(card=card):
            about = card
        case Choose(amount=int(amount)) if decision.kind == "amount":
            number, about = amount, next(iter(decision.candidates), None)
        case Say():
            number = 0
            label = say.CANNOT_ACCEPT(here.lang) if list(decision.options) == [NO] else label
    avoidable = not preview.losses or any(
        here.preview(other).losses != preview.losses for other in decision.options
    )
    if preview.losses and avoidable:
        label += f"  ! {here.words.losses(preview.losses)}"
    subject = here.scene.in_play(about) or (about.card if isinstance(about, FieldRef) else about)
    give = partial(play_with_care, here.table, action) if avoidable else partial(here.table.play, action)
    return Answer(str(number) if number <= 9 else "", label, give, subject, wasteful=preview.futile)


def burst_offer(table: Table) -> Mode:
    here = Mode(table)
    decision, words = here.decision, table.words
    card = here.scene.areas(decision.player)["burst"]
    assert card is not None
    preview = here.preview(BURST)
    label = words.option(BURST, decision) if preview.legal else words.preview(preview)
    answers = [
        # A burst that is not due cannot be given up by mistake, so there Enter may leave it.
        Answer("1", label, partial(play_with_care, table, BURST), card, not preview.legal, preview.futile),
        Answer("0", words.option(PASS, decision), partial(table.play, PASS), card),
    ]
    return Menu(table, answers, words.activate(card))
