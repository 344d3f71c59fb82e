"""A hint's reason is short, and true: each kind is checked against what the public API shows."""

import pytest
from rich.cells import cell_len

from battlespirits.bots import make_bot
from battlespirits.coach.hint import hint
from battlespirits.coach.reasons import reason_for
from battlespirits.text import hints as say
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from tests.bots.games import moves_of
from tests.scenario import Scenario, Side, notation

EN, ZH = (Words(lang, faces(), {}) for lang in ("en", "zh"))


def reason(scenario, move, words=EN):
    game = scenario.game
    return reason_for(game.view(game.decision.player), game.exact(notation(move))).word(words)


def test_a_hint_is_the_move_of_hard_with_its_reason_in_both_languages():
    game = Scenario(Side("Brontech", reserve=0), Side("Raineedle", life=1, reserve=0))
    view = game.play("end; attack Brontech", until="block").game.view(2)
    advice = hint(view, 4)
    assert advice.action == make_bot("hard", 4).choose(view)
    assert advice.reason(EN) == "Unblocked, this attack takes your last life."
    assert advice.reason(ZH) == "不防御的话，你会失去最后的生命。"


@pytest.mark.parametrize(
    ("p1", "p2", "script", "move", "expected"),
    [
        (
            Side(hand=["Raineedle", "Dragron Captain"]),
            Side(),
            "",
            "play Raineedle",
            "Its symbol makes Dragron Captain cheaper.",
        ),
        (
            Side("Dragron Captain", hand=["Dragron Captain"]),
            Side(),
            "",
            "play Dragron Captain",
            "Your symbols bring its cost down from 3 to 2.",
        ),
        (
            Side(hand=["Dragron Captain"]),
            Side(),
            "",
            "play Dragron Captain with reserve=2",
            "You get one more spirit, with 4000 BP.",
        ),
        (
            Side(hand=["Andromeda"]),
            Side("Dragron Captain"),
            "",
            "play Andromeda",
            "It can destroy Dragron Captain.",
        ),
        (
            Side(hand=["Andromeda"]),
            Side("Brontech"),
            "",
            "play Andromeda",
            "You get one more spirit, with 4000 BP.",
        ),
        (
            Side(hand=["Charged Draw"]),
            Side(),
            "",
            "play Charged Draw effect 1",
            "It adds 2 cards to your hand.",
        ),
        # What a reveal will find is not known yet, so it is not promised.
        (
            Side(hand=["Pentan"], deck=["Axe Angel"] * 9),
            Side(),
            "",
            "play Pentan",
            "You get one more spirit, with 1000 BP.",
        ),
        (
            Side("Dragron Captain"),
            Side(),
            "",
            "move reserve=3 to p1:Dragron Captain",
            "Dragron Captain reaches level 3, with 7000 BP.",
        ),
        (
            Side("Segro Snake"),
            Side(),
            "",
            "move soul to p1:Segro Snake",
            "An effect works for Segro Snake while it holds the soul core.",
        ),
        (Side(), Side(), "", "end", "You have no card left to play."),
        (
            Side(hand=["Landmine"]),
            Side(),
            "",
            "end",
            "You keep Landmine and the cores to use it in a battle.",
        ),
        (Side(hand=["Brontech"], reserve=2), Side(), "", "end", "You cannot play any card in your hand now."),
        (Side("Dragron Captain"), Side(life=1), "end", "attack p1:Dragron Captain", say.LETHAL.en),
        (Side("Dragron Captain"), Side(), "end", "attack p1:Dragron Captain", say.NO_BLOCKER.en),
        (
            Side("Trooper"),
            Side("Florence"),
            "end",
            "attack p1:Trooper",
            "At 3000 BP it is stronger than every blocker.",
        ),
        # Greygarmr gains 3000 BP when it blocks.
        (Side("Brontech"), Side("Greygarmr lv2"), "end", "attack p1:Brontech", say.FARED_BEST.en),
        (Side("Brontech"), Side("Greygarmr lv2"), "end", "end", say.OUTCLASSED.en),
        (
            Side("Jason"),
            Side("Brontech"),
            "end",
            "attack p1:Jason",
            "Its Crush takes 2 cards off the opponent's deck.",
        ),
    ],
)
def test_reasons(p1, p2, script, move, expected):
    assert reason(Scenario(p1, p2).play(script), move) == expected


def test_a_flash_is_said_to_win_a_battle_only_if_it_does():
    def flash(blocker):
        game = Scenario(Side("Siegwurm", hand=["Landmine"]), Side(blocker))
        game.play(f"end; attack Siegwurm; no flash; block {blocker}", until="p1 flash")
        return reason(game, "play Landmine")

    assert flash("Brontech") == "It can win the battle, 6000 BP to 5000."
    assert flash("Mithril Golem") == say.FARED_BEST.en


def test_cores_are_said_to_be_kept_for_a_flash_only_in_the_reserve():
    game = Scenario(Side("Brontech lv2", reserve=0, hand=["Protection Aura"]), Side())
    assert reason(game, "end") == "You cannot play another card without losing one."
    game = Scenario(Side("Brontech 4", reserve=0, hand=["Protection Aura"]), Side())
    assert reason(game, "end") == say.FARED_BEST.en


def test_reasons_in_whole_games_agree_with_what_then_happens():
    seen = set()
    for move in moves_of("normal"):
        if len(move.game.decision.options) == 1:
            continue
        why = reason_for(move.view, move.action)
        assert all(0 < cell_len(why.word(words)) <= 110 for words in (EN, ZH))
        seen.add(why.phrase)
        shown, first = move.view.preview(move.action), move.events[0] if move.events else None
        if why.phrase == say.LEVELS_UP:
            assert (shown.level, shown.bp) == (why.numbers["level"], why.numbers["bp"])
        elif why.phrase == say.REDUCED:
            assert (shown.base_cost, shown.cost) == (why.numbers["base"], why.numbers["cost"])
        elif why.phrase in (say.OUTCLASSES, say.NEW_SPIRIT):
            assert shown.bp == why.numbers["bp"]
        elif why.phrase == say.BLOCK_WINS:
            assert (
                first.kind == "blocked" and why.numbers["opposing"] == shown.opposing_bp < why.numbers["bp"]
            )
        elif why.phrase == say.LAST_LIFE:
            assert move.view.to_dict()[f"p{move.player}"]["life"] == 1
    assert {say.LEVELS_UP, say.REDUCED, say.OUTCLASSES, say.NEW_SPIRIT, say.BLOCK_WINS, say.LAST_LIFE} <= seen
