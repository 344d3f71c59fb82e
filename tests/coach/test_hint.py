"""A hint is the move of `hard`, with a reason that the next hints do not go back on."""

from dataclasses import replace
from itertools import islice

import pytest

from battlespirits.bots import make_bot
from battlespirits.bots.plans import Plan
from battlespirits.bots.playout import Line
from battlespirits.bots.search import Finding, Weighing
from battlespirits.coach import hint as hints
from battlespirits.coach.hint import hint
from battlespirits.coach.judging import judge
from battlespirits.coach.reasons import Claim, reason_for
from battlespirits.engine.actions import Play
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from tests.bots.games import hurried
from tests.coach import following
from tests.coach.checkers import faults
from tests.scenario import Scenario, Side, card, notation

EN, ZH = (Words(lang, faces(), {}) for lang in ("en", "zh"))


@pytest.fixture(autouse=True)
def _hurried():
    with hurried():
        yield


def test_a_hint_is_the_move_of_hard_with_its_reason_in_both_languages():
    game = Scenario(Side("Brontech", reserve=0), Side("Raineedle", life=1, reserve=0))
    view = game.play("end; attack Brontech", until="block").game.view(2)
    advice = hint(view, 4)
    assert advice.action == make_bot("hard", 4).choose(view)
    assert advice.reason(EN) == "This gives up Raineedle to hold life at 1; not blocking would lose the game."
    assert advice.reason(ZH) == "这一步牺牲雨针龙，把生命保持在1；若不防御，会输掉对局。"


@pytest.mark.parametrize("viewer", [2, "all", "table"])
def test_only_the_asked_player_gets_a_hint(viewer):
    with pytest.raises(ValueError, match="the player who is asked"):
        hint(Scenario().game.view(viewer))


@pytest.mark.parametrize(
    ("hand", "english", "chinese"),
    [
        ([], "whatever the opponent does.", "对手怎样都挡不住。"),
        (["ST03-015"], "unless a hidden card stops it.", "除非被隐藏的牌阻止。"),
    ],
)
def test_a_win_is_sure_only_if_no_unseen_card_could_stop_it(hand, english, chinese):
    game = Scenario(Side("Dragron Captain"), Side(life=1, hand=hand)).play("end").game
    advice = hint(game.view(1))
    assert advice.reason(EN).endswith(f"the opponent's last life, {english}")
    assert advice.reason(ZH).endswith(chinese)


@pytest.mark.parametrize("played", ["end", "concede"])
def test_a_review_is_told_the_win_that_was_let_go(played):
    game = Scenario(Side("Dragron Captain", "Trooper"), Side("Brontech", life=1)).play("end").game
    verdict = judge(view := game.view(1), game.exact(played), 0)
    reason = reason_for(view, verdict.better, verdict.played, forced=verdict.forced)
    assert reason.word(EN) == (
        "2 attackers face 1 blocker, and this leads to a win this turn, whatever the opponent does."
    )
    assert reason.word(ZH) == "2只攻击者面对1只防御者，此时这一步能在本回合取胜，对手怎样都挡不住。"


def searching(monkeypatch, *findings):
    """The search advises the first of these (move, plan) that is legal."""

    def weigh(view, seed):
        text, plan = next(each for each in findings if not view.preview(notation(each[0])).refusal)
        move = view.sample(0).exact(notation(text))
        line = Line(Plan(tuple(Play(card(name).id) for name in plan))) if plan else Line(move)
        return Weighing((Finding(move, line, 500),))

    monkeypatch.setattr(hints, "weigh", weigh)


@pytest.mark.parametrize("target", ["Dragron Captain", "Raineedle"])
def test_a_hint_names_the_target_that_the_next_hint_chooses(monkeypatch, target):
    game = Scenario(Side(hand=["Andromeda"]), Side("Dragron Captain", "Raineedle")).game
    searching(monkeypatch, (f"choose p2:{target}", ()), ("play Andromeda", ()))
    assert hint(game.view(1)).reason(EN).startswith(f"This destroys {target},")


@pytest.mark.parametrize(("second", "is_named"), [("play Jason", True), ("end", False)])
def test_a_hint_names_a_plans_next_card_only_if_the_next_hint_plays_it(monkeypatch, second, is_named):
    game = Scenario(Side(hand=["Raineedle", "Jason"])).game
    searching(monkeypatch, ("play Raineedle", ("Raineedle", "Jason")), (second, ("Jason",) * is_named))
    assert ("leaves enough for Giant Captain Jason" in hint(game.view(1)).reason(EN)) == is_named


@pytest.mark.parametrize(("second", "is_named"), [("play Landmine", True), ("pass", False)])
def test_a_hint_counts_on_a_flash_only_if_the_next_hint_plays_it(monkeypatch, second, is_named):
    game = Scenario(Side("Siegwurm", hand=["Landmine"]), Side("Brontech"), active=2)
    game.play("end; attack p2:Brontech; no flash", until="block")
    searching(monkeypatch, ("block p1:Siegwurm", ()), (second, ()))
    assert hint(game.game.view(1)).reason(EN).startswith("With the help of Landmine") == is_named


def test_a_level_is_no_reason_if_the_plan_takes_its_cores_away_again():
    game = Scenario(Side("Dragron Captain", hand=["Jason"])).game
    move = game.exact(notation("move reserve=3 to p1:Dragron Captain"))

    def kinds(*deeds):
        return [deed.kind for deed in reason_for(game.view(1), Finding(move, Line(Plan(deeds)), 500)).deeds]

    assert kinds() == ["level"]
    assert kinds(Play(card("Jason").id)) == ["affords"]


def a_short_game():
    own = Side("Dragron Captain", hand=["Raineedle", "Andromeda"], life=3, deck=["Jason"] * 2)
    return Scenario(own, Side("Raineedle", "Trooper", "Brontech", life=2, reserve=3, deck=["Jason"])).game


def test_hints_that_are_followed_are_true_and_keep_their_promises():
    found = list(following.followed(a_short_game(), 1))
    assert {what for what, _ in found} == {"hint", "kept"}
    assert not any(faults(each.case, each.reason) for what, each in found if what == "hint")


def test_a_broken_promise_is_noticed(monkeypatch):
    def boastful(*given, **more):
        return replace(reason_for(*given, **more), deeds=(Claim("affords", (card("Axe Angel").id,)),))

    monkeypatch.setattr(hints, "reason_for", boastful)
    assert next(what for what, _ in following.followed(a_short_game(), 1) if what != "hint") == "broken"


def test_hints_that_move_cores_back_and_forth_are_noticed(monkeypatch):
    game = Scenario(Side("Brontech", reserve=2)).game  # one of them is the soul core
    searching(monkeypatch, ("move reserve=1 to p1:Brontech", ()), ("move p1:Brontech=1 to reserve", ()))
    assert "broken" in [what for what, _ in islice(following.followed(game, 1), 3)]
