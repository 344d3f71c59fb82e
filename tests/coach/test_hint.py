"""A hint is the move of `hard`, with a reason."""

from battlespirits.bots import make_bot
from battlespirits.coach.hint import hint
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from tests.scenario import Scenario, Side

EN, ZH = (Words(lang, faces(), {}) for lang in ("en", "zh"))


def test_a_hint_is_the_move_of_hard_with_its_reason_in_both_languages():
    game = Scenario(Side("Brontech", reserve=0), Side("Raineedle", life=1, reserve=0))
    view = game.play("end; attack Brontech", until="block").game.view(2)
    advice = hint(view, 4)
    assert advice.action == make_bot("hard", 4).choose(view)
    assert advice.reason(EN).endswith("ot blocking would lose the game.")
    assert advice.reason(ZH).endswith("若不防御，会输掉对局。")
