"""Each kind of reason reads as it should and is true, by checkers that would notice if it were not."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest

from battlespirits.bots.playout import Line
from battlespirits.bots.search import Finding
from battlespirits.coach.reasons import Claim, Reason
from battlespirits.text import hints as say
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from tests.coach import scenes
from tests.coach.cases import Case, card_cases, cases, every_card, is_concrete
from tests.coach.checkers import faults
from tests.coach.claims import COSTS, DEEDS, GROUNDS
from tests.coach.examples import EXAMPLES
from tests.scenario import Scenario, Side, card, notation

EN, ZH = (Words(lang, faces(), {}) for lang in ("en", "zh"))
KINDS = [*say.GROUNDS, *say.DEEDS, *say.COSTS]
STRANGER = card("Axe Angel").id  # on no example's field, and in no hand


@cache
def work(example):
    return (case := example.case()), case.reason()


def worked():
    return map(work, EXAMPLES)


def example_of(kind):
    return next(
        (case, reason, claim) for case, reason in worked() for claim in reason.claims if claim.kind == kind
    )


def saying(text):
    return work(next(example for example in EXAMPLES if text in example.sentence))


def with_claim(reason, old, new):
    return replace(
        reason,
        ground=new if reason.ground == old else reason.ground,
        deeds=tuple(new if deed == old else deed for deed in reason.deeds),
        cost=new if reason.cost == old else reason.cost,
    )


@pytest.mark.parametrize("example", EXAMPLES, ids=[each.moves for each in EXAMPLES])
def test_examples(example):
    case, reason = work(example)
    assert reason.word(EN) == example.sentence
    assert faults(case, reason) == []
    assert not re.search("[a-z{}]", reason.word(ZH))
    assert Reason.from_json(json.loads(json.dumps(reason.to_json()))) == reason


def test_every_kind_has_an_example_and_a_checker():
    assert {claim.kind for _, reason in worked() for claim in reason.claims} == set(KINDS)
    assert {*GROUNDS, *DEEDS, *COSTS} == set(KINDS)


@pytest.mark.parametrize("kind", KINDS)
def test_a_checker_notices_a_wrong_number_card_or_position(kind):
    case, reason, claim = example_of(kind)
    lies = [
        replace(claim, numbers={**claim.numbers, name: count + 7}) for name, count in claim.numbers.items()
    ]
    if claim.cards:
        lies.append(replace(claim, cards=(claim.cards[0].replace(scenes.number(claim.cards[0]), STRANGER),)))
    for lie in lies:
        assert faults(case, with_claim(reason, claim, lie)), lie
    if not lies:
        other, _ = saying("summons Dragron Captain at 4000 BP, over")
        part = "ground" if claim == reason.ground else "cost" if claim == reason.cost else "deeds"
        planted = Reason(other=reason.other, **{part: (claim,) if part == "deeds" else claim})
        assert part in faults(other._replace(other=other.better), planted)


def test_the_checkers_notice_a_reason_that_is_too_sure():
    case, reason = saying("could lose that spirit")
    assert faults(case, replace(reason, mood="would")) == ["cost"]
    case, reason = saying("in 7 of 10 trial deals")
    assert faults(case, replace(reason, deeds=(Claim("finds", (), {"cards": 4}),))) == ["deeds"]
    case, reason = saying("With the help of Landmine")
    assert faults(case, replace(reason, aid=())) == ["deeds"]
    case, reason = saying("holds life at 5, barring hidden")
    assert faults(case, replace(reason, barring=())) == ["deeds"]


def test_the_checkers_notice_what_the_search_did_not_say():
    case, reason = saying("this far ahead")
    assert faults(case._replace(close=False), reason) == ["search"]
    assert faults(case, replace(reason, close="")) == ["search"]
    assert faults(case, replace(reason, close="behind")) == ["search"]
    case, reason = saying("to win at 60%.")
    assert faults(case, replace(reason, chances=(62,))) == ["search"]


@pytest.mark.parametrize("text", ["to win at 60%.", "saves Landmine for later; playing it would spend"])
def test_a_percentage_or_the_move_said_again_is_not_concrete(text):
    assert not is_concrete(saying(text)[1])


def test_ending_the_main_step_is_not_said_to_price_a_card_out():
    game = Scenario(Side("Brontech 4", hand=["Dragron Captain"], reserve=0)).game
    moves = map(game.exact, (notation("play Dragron Captain"), "end"))
    reason = Case(game, *(Finding(move, Line(move), 500) for move in moves)).reason()
    assert reason.deeds and reason.cost is None


@pytest.mark.parametrize("seed", [1, 5])
def test_reasons_in_a_game_are_true_and_rest_on_the_view_alone(seed):
    for number, case in zip(range(45), cases(seed), strict=False):
        reason = case.reason()
        assert faults(case, reason) == [], reason.word(EN)
        if number % 3 == 0:
            assert case._replace(game=case.view.sample(number)).reason() == reason


def test_reasons_for_cards_of_every_set_are_true():
    for case in (case for each in every_card()[::40] for case in card_cases(each.id)):
        assert faults(case, reason := case.reason()) == [], reason.word(EN)


@pytest.mark.parametrize("data", [{}, [], {"ground": 3}, Reason(Claim("only")).to_json() | {"close": "very"}])
def test_other_data_is_no_reason(data):
    with pytest.raises(ValueError, match="not a reason"):
        Reason.from_json(data)
