"""docs/effects.md: actions, and the steps that choose among them."""

import pytest

from tests.scenario import FILLER, Scenario, Side


@pytest.fixture
def cast(make):
    """Player 1 uses a magic card with these steps, and the script answers it."""

    def cast(steps, script="", mine=(), theirs=None, until=None, hand=(), **areas):
        make.spell(steps)
        game = Scenario(Side(*mine, hand=["Zap", *hand], **areas), theirs)
        return game.play(f"play Zap; {script}", until=until)

    return cast


def test_exhaust_and_refresh(cast):
    game = cast("[{exhaust: opposing}, {refresh: yours}]", mine=["Ant exhausted"], theirs=Side("Bee"))
    assert (game["Ant"].exhausted, game["Bee"].exhausted) == (False, True)


def test_skip_refresh_holds_for_one_refresh_step(cast):
    game = cast("{skip_refresh: opposing}", theirs=Side("Bee exhausted"))
    assert game.play("end; end")["Bee"].exhausted
    assert not game.play("end; end; end; end")["Bee"].exhausted


@pytest.mark.parametrize(("to", "place"), [("top", slice(2)), ("bottom", slice(-2, None))])
@pytest.mark.parametrize(("by", "asked"), [("you", "p1"), ("opponent", "p2")])
def test_cards_go_to_their_owners_deck_in_the_chosen_order(cast, to, place, by, asked):
    game = cast(
        f"{{move: opposing, to: {to}, by: {by}}}", f"{asked} choose Bee, Ant", theirs=Side("Ant", "Bee")
    )
    assert (game.p2.deck[place], game.p2.reserve) == (["Bee", "Ant"], 12)


@pytest.mark.parametrize(("count", "left"), [(1, ["Bee"]), (2, []), (3, [])])
def test_mill_takes_as_many_as_there_are(cast, count, left):
    assert cast(f"{{mill: {count}, of: opponent}}", theirs=Side(deck=["Ant", "Bee"])).p2.deck == left


def test_the_opponent_chooses_what_they_discard(cast):
    game = cast("{discard: 1, by: opponent}", "p2 choose Bee", theirs=Side(hand=["Ant", "Bee"]))
    assert (game.p2.hand, game.p2.trash) == (["Ant"], ["Bee"])


@pytest.mark.parametrize(("word", "seen"), [("look", "?"), ("reveal", "ST06")])
def test_looked_cards_that_no_step_moves_stay_on_top(cast, word, seen):
    game = cast(f"[{word}: 3, return: {{in: looked, type: nexus}}]", top=[FILLER, "Hut", "Ant", "Hut"])
    assert (game.p1.hand, game.p1.deck[:3]) == (["Hut"], [FILLER, "Ant", "Hut"])
    (event,) = [event for event in game.events if event.kind in ("viewed", "revealed")]
    assert event.seen_by(2).cards[0].startswith(seen)


def test_a_shown_card_stays_in_the_hand(cast):
    steps = "[{show: {in: hand, side: opposing, select: 1, random: true}, as: it_}, {draw: {cost: it_}}]"
    game = cast(steps, theirs=Side(hand=["Bee"]))
    assert (len(game.p1.hand), game.p2.hand) == (2, ["Bee"])


@pytest.mark.parametrize(
    ("count", "script", "left"),
    [
        ("2", "", 3),
        ("all", "", 0),
        ("{all_but: 1}", "", 1),
        ("{all_but: 6}", "", 5),
        ("{up_to: 2}", "choose 1", 4),
    ],
)
def test_cores_from_a_card_go_to_their_owners_pile(cast, count, script, left):
    game = cast(f"{{cores: {count}, from: opposing, to: spent}}", script, theirs=Side("Ant 5"))
    assert (game.p2.spent, game.p1.spent) == (5 - left, 0)


def test_cores_from_the_void_go_onto_each_card(cast):
    game = cast("{cores: 2, from: void, to: yours}", mine=["Ant", "Bee"])
    assert (game["Ant"].cores, game["Bee"].cores, game.p1.reserve) == (3, 3, 10)


def test_all_spent_cores_may_be_placed(cast):
    game = cast("{cores: all, from: spent, to: {yours: 1}}", mine=["Ant"], spent=3)
    assert (game["Ant"].cores, game.p1.spent) == (4, 0)


def test_soul_false_leaves_the_soul_core(cast):
    game = cast("{cores: all, from: opposing, to: reserve, soul: false}", theirs=Side("Ant 3 soul"))
    assert (game["Ant"].cores, game["Ant"].soul) == (1, True)


def test_an_attackers_cores_can_be_passed_on(make):
    make("Hero", "{when: {attacks: {side: yours, other: true}}, do: {cores: all, from: it, to: this}}")
    game = Scenario(Side("Hero", "Ant 2")).play("end; attack Ant")
    assert (game["Hero"].cores, game.p1.trash, game.p2.life) == (3, ["Ant"], 5)


def test_a_destroyed_card_can_return_itself_to_the_hand(make):
    make("Hero", "{when: destroyed, do: {return: it}}")
    game = Scenario(Side("Hero"), Side("Cow")).play("end; attack Hero; no flash; block Cow; no flash")
    assert (game.p1.hand, game.p1.trash) == (["Hero"], [])


def test_several_cards_are_played_within_a_total_cost(cast):
    steps = "{play: {in: trash, type: spirit}, count: any, total_cost: 4, free: true}"
    game = cast(steps, "play Cow", until="summon", trash=["Ant", "Bee", "Cow"])
    assert not game.allows("play Bee")
    assert (game.play("play Ant").p1.field, game.p1.spent) == (["Cow", "Ant"], 0)


@pytest.mark.parametrize(("key", "drawn"), [("silent: true", 0), ("silent: false", 1)])
def test_a_silent_play_triggers_no_when_summoned(make, cast, key, drawn):
    make("Hero", "{when: summoned, do: {draw: 1}}")
    game = cast(f"{{play: {{in: trash, type: spirit}}, {key}}}", "play Hero", trash=["Hero"])
    assert (game.p1.field, len(game.p1.hand)) == (["Hero"], drawn)


@pytest.mark.parametrize(("answer", "drawn", "spent"), [("yes", 1, 2), ("no", 3, 0)])
def test_an_offer_has_two_branches(cast, answer, drawn, spent):
    game = cast("{may: {pay: 2}, then: {draw: 1}, else: {draw: 3}}", answer)
    assert (len(game.p1.hand), game.p1.spent) == (drawn, spent)


@pytest.mark.parametrize(("word", "script"), [("may", "yes"), ("must", "")])
def test_a_cost_is_paid_in_full_or_not_at_all(cast, word, script):
    steps = f"{{{word}: {{exhaust: {{yours: 2}}}}, then: {{draw: 1}}}}"
    assert cast(steps, script, mine=["Ant", "Bee"]).p1.hand == [FILLER]
    short = cast(steps, mine=["Ant", "Bee exhausted"])
    assert (short.p1.hand, short["Ant"].exhausted) == ([], False)


def test_the_opponent_pays_an_offer_that_is_made_to_them(cast):
    game = cast("{may: {pay: 1}, by: opponent, else: {draw: 1}}", "p2 yes")
    assert (game.p1.spent, game.p2.spent, game.p1.hand) == (0, 1, [])


@pytest.mark.parametrize(("mode", "hand", "life"), [(1, 1, 5), (2, 0, 6)])
def test_one_of(cast, mode, hand, life):
    game = cast("{one_of: [{draw: 1}, {cores: 1, from: void, to: life}]}", until="p1 mode")
    game.refuses("choose 3").play(f"choose {mode}")
    assert (len(game.p1.hand), game.p1.life) == (hand, life)


def test_for_each(cast):
    game = cast("{for_each: opposing, do: {draw: {cost: each}}}", theirs=Side("Ant", "Cow"))
    assert [len(event.cards) for event in game.events if event.kind == "drew"] == [1, 3]


@pytest.mark.parametrize(("keys", "drawn"), [("", 2), (", once: true", 1)])
def test_later_triggers_until_the_turn_ends(cast, keys, drawn):
    game = cast(
        f"{{later: {{attacks: either}}, do: {{draw: 1}}{keys}}}", mine=["Ant", "Bee"], theirs=Side("Cow")
    )
    game.play("end; attack Ant; no flash; take; attack Bee; no flash; take; end")
    assert len(game.play("end; attack Cow; no flash; take").p1.hand) == drawn


def test_later_at_the_turns_end_keeps_its_names(cast):
    game = cast(
        "[{exhaust: {opposing: 1}, as: tired}, {later: turn_end, do: {return: tired}}]", theirs=Side("Ant")
    )
    assert game.play("end").p2.field == ["Ant"]
    assert game.play("end").p2.field == []
