"""Whatever loads, plays. benchmarks/generated_effects.py does the same for many more effects."""

from functools import cache

import pytest

from battlespirits.cards.language import steps
from battlespirits.cards.language.parts import parts_of
from battlespirits.cards.reading.reader import words
from battlespirits.engine.running import HANDLERS
from tests.engine import generated as generating
from tests.engine.generated import KINDS, generated, loads, play_generated

BATCHES, EACH = 6, 100


@cache
def loaded(batch):
    cards = {number: generated(number) for number in range(batch * EACH, (batch + 1) * EACH)}
    return {number: card for number, card in cards.items() if loads(card)}


def play(batch):
    for number, card in loaded(batch).items():
        play_generated(card, number, share=0.01)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_a_generated_effect_is_refused_or_plays_soundly(batch):
    assert EACH / 10 < len(loaded(batch)) < EACH
    play(batch)


def test_those_that_load_use_every_word():
    effects = [card.effects[-1] for batch in range(30) for card in loaded(batch).values()]
    vocabulary = {cls for kind in KINDS for cls in words(kind).values()}
    assert vocabulary - set(map(type, parts_of(*effects))) == set()


def test_a_step_that_hangs_is_found(monkeypatch):
    monkeypatch.setattr(generating, "PATIENCE", 0.5)
    monkeypatch.setitem(HANDLERS, steps.Draw, _spin)
    with pytest.raises(TimeoutError, match="hangs"):
        play(0)


def _spin(*_):
    while True:
        pass
