"""Moves as text: how they are read, and the three kinds of error."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from battlespirits import AmbiguousMove, Game, IllegalAction, MalformedMove, load_deck
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import Play
from battlespirits.engine.decision import Kind
from tests.engine.invariants import snapshot
from tests.engine.random_play import CARDS, RandomPlayer, fixture
from tests.scenario import Scenario, Side


def main_step():
    hand = ["Stray Soul", "Charged Draw", "Landmine", "Al-Mi'raj"]
    return Scenario(Side("Stray Soul 2", "Raineedle 2", "Raineedle 3", hand=hand), Side("Boar"))


@pytest.mark.parametrize(
    ("text", "exact"),
    [
        ("END", "end"),
        ("  Set   st01-015 ", "set ST01-015"),
        ("set LANDMINE", "set ST01-015"),
        ("ｓｅｔ　ＳＴ０１－０１５", "set ST01-015"),
        ("play al-mi’raj", "play ST04-004 pay reserve=4 with reserve=1"),
        ("play stray soul", "play ST02-011 pay reserve=2 with reserve=1"),
        ("play Stray Soul with soul", "play ST02-011 pay reserve=2 with soul"),
        ("play stray soul pay p1:stray soul=1 soul", "play ST02-011 pay p1:ST02-011=1 soul with reserve=1"),
        ("move soul to p1:Stray Soul", "move soul to p1:ST02-011"),
        ("move SOUL Reserve=2 to P1:st01-004/2", "move reserve=2 soul to p1:ST01-004/2"),
        ("move p1:Raineedle/2=1 to p1:Raineedle/1", "move p1:ST01-004/2=1 to p1:ST01-004"),
        ("move reserve = 1, reserve=1 to raineedle", "move reserve=2 to p1:ST01-004"),
        ("play charged draw effect 2", "play ST01-014 effect 2 pay reserve=2"),
        ("play Landmine effect 1", "play ST01-015 pay reserve=2"),
    ],
)
def test_text_is_read_as_one_exact_move(text, exact):
    game = main_step().game
    assert str(game.exact(text)) == exact == str(game.exact(exact))


def test_every_card_can_be_named_by_its_number_or_either_name():
    view = Scenario().game.view(1)
    for card in CARDS.values():
        for name in (card.id.lower(), card.name, card.name.upper(), card.name_zh):
            assert view.preview(f"play {name}").action == Play(card.id)


def test_copies_are_counted_by_arrival_and_before_the_move():
    game = Scenario(Side("Raineedle 1", "Raineedle 2", hand=["Raineedle"]))
    game.play("move p1:Raineedle=1 to p1:Raineedle/2")
    assert (game["p1:Raineedle"].cores, game.p1.trash) == (3, ["Raineedle"])
    game.refuses("play Raineedle with p1:Raineedle/2=1", "not_on_field")
    assert game.play("play Raineedle with p1:Raineedle=2")["p1:Raineedle/2"].cores == 2


def test_a_count_names_ordinary_cores_only():
    game = Scenario(Side("Raineedle 2 soul")).refuses("move Raineedle=2 to reserve", "short_on_card")
    assert game.play("move Raineedle=1 to reserve")["Raineedle"].soul
    Scenario(Side("Raineedle", reserve=3)).refuses("move reserve=3 to Raineedle", "short_in_reserve")


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("move reserve=0 to Raineedle", "no_cores_named"),
        ("move reserve=1 to reserve", "already_there"),
        ("move soul to Raineedle", "already_there"),
        ("move reserve=1, Raineedle=1 to Raineedle", "already_there"),
    ],
)
def test_moving_nothing_or_a_core_to_where_it_lies_is_illegal(move, why):
    Scenario(Side("Raineedle 2 soul")).refuses(move, why)


def test_effect_counts_those_that_are_not_bursts_and_is_needed_only_where_two_are_legal():
    game = Scenario(Side("Raineedle", hand=["Charged Draw", "Landmine"]))
    game.refuses("play Landmine effect 2", "no_such_effect").refuses("play Charged Draw", "which_effect")
    game.play("end; attack Raineedle", until="p1 flash")
    assert game.game.exact("play Charged Draw") == game.game.exact("play Charged Draw effect 2")


def test_play_answers_an_effect_that_lets_you_summon():
    game = Scenario(Side(hand=["Tower", "Axe Angel"])).play("play Tower; play Axe Angel with reserve=1 soul")
    assert (game["Axe Angel"].level, game["Axe Angel"].soul) == (2, True)


def test_yes_takes_the_cores_to_place():
    game = Scenario(Side("Glassbear", "Castle lv2", spent=3, soul="spent"))
    game.play("end; attack Glassbear", until="place_cores").refuses("yes with spent=2 soul", "wrong_range")
    assert game.play("yes with spent=1 soul")["Glassbear"].cores == 3


def test_yes_takes_the_cores_to_pay_and_only_those_that_the_cost_names():
    game = Scenario(Side("Grun 3 soul")).play("end; attack Grun", until="may")
    game.refuses("yes pay reserve=2", "wrong_source").refuses("yes pay Grun=1", "wrong_source")
    assert game.play("yes pay Grun=1 soul").p1.soul == "reserve"
    game = Scenario(Side(hand=["Matangole"])).play("play Matangole", until="may")
    game.refuses("yes pay reserve=1", "nothing_to_pay")


def test_no_cores_go_on_a_magic_card():
    Scenario(Side(hand=["Blitz"])).refuses("play Blitz with reserve=1", "nothing_to_place")


def test_targets_must_keep_within_a_total_cost():
    game = Scenario(Side(hand=["Flood Stream"]), Side("Boar", "Trooper"))
    game.play("play Flood Stream", until="targets").refuses("choose Boar, Trooper", "over_total_cost")


def test_an_order_is_given_top_first():
    game = Scenario(Side(hand=["Mechatrice"] * 2, deck=["Raineedle", "Landmine", "Blitz"]))
    assert game.play("play Mechatrice; choose none; choose Landmine, Raineedle").p1.deck[0] == "Landmine"
    assert game.play("play Mechatrice; choose Raineedle, Landmine").p1.deck == [
        "Blitz",
        "Raineedle",
        "Landmine",
    ]


def test_a_waiting_trigger_is_named_by_its_field_card_or_by_its_number_once_it_has_left():
    game = Scenario(Side("Airavatah", "Soap Bubble"), Side("Brontech"))
    game.play("end; attack Airavatah; block Brontech", until="trigger")
    assert sorted(game.options) == ["choose ST04-003 effect 1", "choose p1:ST04-013 effect 1"]
    game.refuses("choose Soap Bubble effect 2", "no_such_trigger")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "No move"),
        ("summon Raineedle", "summon"),
        ("play", "play CARD"),
        ("play Raineedel", "raineedel"),
        ("play ST09-001", "ST09-001"),
        ("play Landmine Landmine", "play CARD"),
        ("play Landmine pay", "play CARD"),
        ("play Landmine pay reserve=1 pay reserve=1", "play CARD"),
        ("play Landmine pay reserve=-2", "reserve=-2"),
        ("play Landmine pay 2", "reserve=2"),
        ("play Charged Draw effect two", "effect N"),
        ("move reserve=1", "move CORES to"),
        ("move soul to p3:ST01-004", "p3:"),
        ("move soul to p1:ST01-004/0", "/0"),
        ("end turn", "end"),
    ],
)
def test_text_that_is_no_move_is_malformed_and_the_error_says_where(text, named):
    with pytest.raises(MalformedMove, match=named):
        main_step().game.apply(text)


@pytest.mark.parametrize("text", ["play Blitz", "take", "set Charged Draw", "move soul to p1:ST01-004/3"])
def test_a_move_that_the_rules_forbid_is_only_illegal(text):
    with pytest.raises(IllegalAction) as raised:
        main_step().game.apply(text)
    assert type(raised.value) is IllegalAction


def test_text_that_could_mean_two_moves_is_ambiguous_and_the_error_says_how_to_tell_them_apart():
    game = main_step().game
    with pytest.raises(AmbiguousMove, match="effect 1"):
        game.apply("play Charged Draw")
    game.apply("play Landmine")
    with pytest.raises(AmbiguousMove, match="p1:ST01-004, p1:ST01-004/2"):
        game.apply("choose Raineedle")
    assert str(game.exact("choose Blazing Boar")) == "choose p2:ST01-008"


def test_a_card_with_two_waiting_effects_is_ambiguous_without_a_number():
    game = Scenario(Side("Nirvana lv2", "Altar")).play("end; attack Nirvana", until="trigger")
    with pytest.raises(AmbiguousMove, match=r"effect 1.*effect 2"):
        game.game.apply("choose p1:ST06-001")


def test_yes_to_a_summon_is_ambiguous_between_two_cards():
    game = Scenario(Side(hand=["Tower", "Axe Angel", "Freezstal"])).play("play Tower", until="summon")
    with pytest.raises(AmbiguousMove, match="play ST04-007, play ST04-011"):
        game.game.apply("yes")


def test_the_manual_has_every_kind_of_decision_and_its_position_is_a_win():
    page = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")
    assert all(f"\n| `{kind}` |" in page for kind in Kind.__args__)
    game = Game.from_position(yaml.safe_load(page.split("```")[1].removeprefix("yaml")))
    for move in ("play Needle Shot", "end", "attack Leafwolf", "pass", "pass", "take"):
        game.apply(move)
    assert game.result == (2, "life")


# Arbitrary text

TOKENS = """
    play set move to end attack block take awaken with burst pass yes no choose none effect pay keep
    soul reserve spent reserve=1 spent=1 reserve=0 =1 p1: p2: / /2 : = , 0 1 2 99999 -1 1.5 ² ٣ 一
    ST01-004 p1:ST01-004=1 p2:ST02-011/2 ST99-999 ? {card} {0} %s [/] ß İ ﷺ 😀 ( *
"""
WORDS = [*TOKENS.split(), "Stray Soul", "9" * 5000, "\x1b[2J", "\x00", "\n", "\u202e", "\ud800", "\\"]


def mutated(rng, options, known):
    words = str(rng.choice(options)).split()
    for _ in range(rng.randint(1, 3)):
        at, word = rng.randint(0, len(words)), rng.choice(rng.choice((WORDS, known)))
        words[at : at + rng.randint(0, 1)] = rng.choice(
            ([word], [word], [], [f"{word}=1"], words[at - 1 : at])
        )
    text = " ".join(words)
    if rng.random() < 0.2:
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(["", chr(rng.randrange(0x3100))]) + text[at + rng.randint(0, 2) :]
    return text


SELDOM_ASKED = {
    "amount": (Side(hand=["Core Drain"]), Side("Brontech 5 exhausted"), "play Core Drain effect 1"),
    "place_cores": (Side("Castle lv2", "Glassbear", spent=3), Side(), "end; attack Glassbear"),
    "replacement": (
        Side("BSS01-038 lv2", "Raineedle"),
        Side("Dirm Dyna lv2", "Curiosity lv2"),
        "end; attack BSS01-038; yes; choose BSS01-038; choose 2; p2 choose Dirm Dyna",
    ),
}


@pytest.fixture(scope="module")
def games_at_each_kind():
    """Up to four games at each kind of decision."""
    found = {kind: [] for kind in Kind.__args__}
    found["first"].append(Game.new(load_deck("ST01"), load_deck("ST02"), seed=1, choosing=True))
    for kind, (mine, theirs, script) in SELDOM_ASKED.items():
        found[kind].append(Scenario(mine, theirs).play(script, until=kind).game)
    for number in range(300):
        game, player = fixture(number, catalogue().sets).start(), RandomPlayer(number)
        while game.decision:
            if len(found[game.decision.kind]) < 4 and (
                game.decision.kind != "main" or game.view(1).moves > 60
            ):
                found[game.decision.kind].append(game.copy())
            game.apply(player.choose(game))
        if all(found.values()):
            break
    return found


@pytest.mark.parametrize("kind", Kind.__args__)
def test_any_text_is_a_legal_move_or_gets_a_clear_refusal_in_both_languages(kind, games_at_each_kind):
    rng, games = random.Random(kind), games_at_each_kind[kind]
    for game in games:
        before, options, view = snapshot(game), game.decision.options, game.view(game.decision.player)
        known = [word for option in options for word in str(option).split()]
        for _ in range(500 // len(games)):
            noise = " ".join(rng.choices(WORDS + known, k=rng.randint(1, 6)))
            text = noise if rng.random() < 0.2 else mutated(rng, options, known)
            try:
                exact = game.exact(text)
            except IllegalAction as error:
                english, chinese = error.word("en"), error.word("zh")
                assert english.isprintable() and chinese.isprintable() and len(english) < 400, text
                assert any("一" <= char <= "鿿" for char in chinese) and english != chinese, text
                assert view.preview(text).reason == english
                with suppress(IllegalAction):
                    game.apply(text)
            else:
                assert view.preview(text).legal and game.exact(str(exact)) == exact, text
                assert game.copy().apply(text) == game.copy().apply(exact), text
        assert snapshot(game) == before
    assert games
