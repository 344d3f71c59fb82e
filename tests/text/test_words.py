import random
from itertools import product
from typing import get_args

import pytest

from battlespirits import Game, load_deck
from battlespirits.engine.decision import Kind
from battlespirits.engine.events import Event, EventKind
from battlespirits.engine.refusal import Code
from battlespirits.live.setup import Seat
from battlespirits.text import events, questions, refusals
from battlespirits.text.faces import faces
from battlespirits.text.words import Words, seat_names

WORDS = {lang: Words(lang, faces(), {1: "Alice", 2: "Bob"}) for lang in ("en", "zh")}


def test_every_event_question_and_refusal_has_words():
    assert {key.split(".")[0] for key in events.EVENTS} | set(events.UNSPOKEN) == set(get_args(EventKind))
    assert set(get_args(Kind)) <= set(questions.QUESTIONS)
    assert set(refusals.ANSWERS) == set(get_args(Kind))
    assert set(refusals.REFUSALS) == set(get_args(Code))


@pytest.mark.parametrize("lang", WORDS)
def test_random_games_are_worded_throughout_and_no_two_options_read_alike(lang):
    words, rng = WORDS[lang], random.Random(3)
    for seed, (one, two) in enumerate(product((1, 2, 3), (4, 5, 6))):
        game = Game.new(load_deck(f"ST0{one}"), load_deck(f"ST0{two}"), seed=seed)
        while decision := game.decision:
            assert words.question(decision.prompt, decision.limits)
            labels = [words.option(option, decision) for option in decision.options]
            assert len(set(labels)) == len(labels)
            for event in game.apply(rng.choice(decision.options)):
                line = words.event(event.seen_by("table"))
                assert (line is None) == (event.kind in events.UNSPOKEN)
                assert "ST0" not in (line or "") and "?" not in (line or "")


def test_a_secret_event_names_its_cards_only_to_their_owner():
    drew = Event("drew", 1, ("ST01-004", "ST01-015"), secret=True)
    assert WORDS["en"].event(drew.seen_by(1)) == "Alice draws Raineedle, Landmine."
    assert WORDS["en"].event(drew.seen_by(2)) == "Alice draws 2 cards."
    assert WORDS["zh"].event(drew.seen_by("table")) == "Alice抽了2张牌。"


def test_a_summons_preview_does_the_sums_and_names_the_loss():
    field = [{"card": "Raineedle", "cores": 2}, {"card": "Dragron Captain", "cores": 1}]
    one = {"life": 5, "reserve": 4, "soul": "reserve", "hand": ["ST01-003"], "field": field}
    game = Game.from_position(
        {"turn": 3, "active": 1, "p1": one, "p2": {"life": 5, "reserve": 1, "soul": "reserve"}}
    )
    preview = game.view(1).preview("play ST01-003")
    assert (
        WORDS["en"].preview(preview)
        == "cost 6 - 2 = 4, place 1 (soul core): level 1, 4000 BP; reserve 4 to 0"
    )
    assert WORDS["en"].losses(preview.losses) == "Raineedle drops to level 1"


def test_a_name_is_plain_text_or_the_seats_default():
    assert seat_names([Seat(name="A\x1b[31m\nB {x}"), Seat("hard")], "en") == {
        1: "A[31m B {x}",
        2: "Hard bot",
    }
    assert seat_names([Seat("easy"), Seat(name=" \x07")], "zh") == {1: "电脑（简单）", 2: "玩家2"}


def test_two_names_that_are_alike_are_numbered():
    assert seat_names([Seat("hard"), Seat("hard")], "en") == {1: "Hard bot 1", 2: "Hard bot 2"}
    assert seat_names([Seat(name="Bob"), Seat(name="Bob")], "en") == {1: "Bob 1", 2: "Bob 2"}
