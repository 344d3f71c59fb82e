"""Each kind of decision, as decks from every set bring it, is answered at the table and in the line mode."""

import io
from random import Random
from types import SimpleNamespace

import pytest
from rich.console import Console

from battlespirits.live.game import LiveGame
from battlespirits.live.resume import resume
from battlespirits.live.verify import verify
from battlespirits.records import read_record
from battlespirits.records.account import account
from battlespirits.text.events import UNSPOKEN
from battlespirits.ui.line.loop import LineGame
from battlespirits.ui.replay.viewer import ReplayViewer
from battlespirits.ui.settings import Settings
from battlespirits.ui.table import TableScreen
from tests.records.games import placed
from tests.ui.driver import Driver
from tests.ui.pool import KINDS, branch, eager_move, moments, pool_deck
from tests.ui.table.seat import LARGE, SMALL


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("lang", "size"), [("en", SMALL), ("zh", LARGE)])
def test_the_table_keeps_the_secrets_and_takes_an_answer(kind, lang, size):
    assert moments()[kind]
    for moment in moments()[kind]:
        live, twin = branch(moment), branch(moment)
        twin._game = live.view("table").sample(1)
        driver, other = (Driver(TableScreen(each), lang=lang, size=size) for each in (live, twin))
        assert driver.frame == other.frame
        if live.prompt.hidden:
            driver.press(*[str(live.prompt.player)] * (kind == "flash"), "tab")
            driver.press(*["tab"] * (kind in ("burst", "hand")))
            assert driver.top.table.mode.viewer == live.prompt.player
        before = live.view("all").moves
        for key in ["enter"] * 12 + ["escape", "0", "enter"]:
            if live.view("all").moves == before:
                driver.press(key)
        assert live.view("all").moves > before, driver.text


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_line_mode_tells_the_options_apart_and_takes_one(kind, lang):
    for moment in moments()[kind]:
        live, out, lines = branch(moment), io.StringIO(), iter(["2"])
        decision, words = live.view("all").decision, live.words(lang)
        labels = [words.option(option, decision) for option in decision.options]
        assert len(set(labels)) == len(labels)
        reader = SimpleNamespace(on_terminal=False, read=lambda *_, lines=lines, **__: next(lines, "quit"))
        LineGame(live, Console(file=out, width=80), reader, Settings(lang)).play()
        assert all(
            text in out.getvalue() for text in (words.question(decision.prompt, decision.limits), *labels)
        )
        expected = moment._game.copy().apply(decision.options[1])
        assert live.events[len(moment.events) :][: len(expected)] == expected
        assert live.view("all").moves > moment.view("all").moves


def test_a_game_with_tokens_is_resumed_verified_and_replayed(tmp_path):
    path, dice = tmp_path / "game.jsonl", Random(0)
    deck = [number for number, copies in pool_deck(dice).cards.items() for _ in range(copies)]
    live = LiveGame.start(
        placed({"hand": ["BSS06-107"], "deck": deck}, {"deck": deck[::-1]}), path, durable=False
    )
    live.play("play BSS06-107 effect 1"), live.play("yes")
    board = live.whole_board()
    live.close()
    live = resume(path)
    assert live.whole_board() == board
    while live.prompt:
        live.play(eager_move(live, dice))
    live.close()
    record = read_record(path)
    assert record.notices("en") == [] and verify(record) is None
    for lang, token in (("en", "summons Small Supsprite Token:"), ("zh", "衍生物")):
        words = record.words(lang)
        assert all(words.event(event) or event.kind in UNSPOKEN for event in live.events)
        told = "\n".join(account(record, "table", lang))
        assert token in told and "TOKEN-" not in told and "BSS0" not in told
        driver = Driver(ReplayViewer(record), lang=lang)
        driver.press(*["right"] * 40, *["down"] * 40)
        assert words.result(*record.result) in driver.prose
