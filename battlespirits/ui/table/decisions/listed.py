"""Decisions whose every answer is an option: "you may", which cores, how many, which trigger, a burst."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from battlespirits.engine.actions import BURST, NO, PASS, Action, Choose, FieldRef
from battlespirits.ui.table.menu import Answer, Menu, play_with_care
from battlespirits.ui.table.mode import Mode

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


def listed(table: Table) -> Mode:
    here = Mode(table)
    prompt, limits, words = here.decision.prompt, here.decision.limits, table.words

    def answer(number: int, action: Action) -> Answer:
        label, subject = words.option(action, prompt), None
        if isinstance(action, Choose) and action.cards:
            card = action.cards[0]
            subject = here.scene.in_play(card) or (card.card if isinstance(card, FieldRef) else card)
        elif isinstance(action, Choose) and action.amount is not None:
            number, subject = action.amount, here.scene.in_play(limits.candidates[0])
        elif losses := words.losses(here.preview(action).losses):
            label += f"  ! {losses}"
        number = 0 if action == NO else number
        give, futile = partial(play_with_care, table, action), here.preview(action).futile
        return Answer(str(number) if number <= 9 else "", label, give, subject, wasteful=futile)

    question = here.question()
    if limits.shown:
        question = f"{question} ({words.listed(map(words.card, limits.shown))})"
    return Menu(table, [answer(*numbered) for numbered in enumerate(here.decision.options, 1)], str(question))


def burst_offer(table: Table) -> Mode:
    here = Mode(table)
    prompt, words = here.decision.prompt, table.words
    card = here.scene.areas(prompt.player)["burst"]
    assert card is not None
    preview = here.preview(BURST)
    label = words.option(BURST, prompt) if preview.legal else words.preview(preview)
    answers = [
        # A burst that is not due cannot be given up by mistake, so there Enter may leave it.
        Answer("1", label, partial(play_with_care, table, BURST), card, not preview.legal, preview.futile),
        Answer("0", words.option(PASS, prompt), partial(table.play, PASS), card),
    ]
    return Menu(table, answers, words.activate(card))
