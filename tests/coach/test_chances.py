"""The graph's chances and the luck of a draw, with the real judgement."""

from battlespirits.coach.chances import chance_to_win, luck_of
from battlespirits.engine.actions import END
from tests.scenario import Scenario, Side

BLANKS = ["Star Altar"] * 10


def one_spirit_short(deck):
    """Player 1 ends the turn. Then one more spirit wins for player 2, who would otherwise lose."""
    doomed = Side(*["Brontech exhausted"] * 3, life=2, reserve=0)
    game = Scenario(doomed, Side("Raineedle", life=1, reserve=2, deck=deck)).play("end", until="attack").game
    before = game.copy().view("all")
    game.apply(END)
    return before, game.view("all")


def test_the_one_card_that_wins_is_good_luck_and_any_other_is_a_little_bad():
    lucky, unlucky = (
        luck_of(before, END, after, 1)
        for before, after in map(one_spirit_short, (["Raineedle", *BLANKS], [*BLANKS, "Raineedle"]))
    )
    assert lucky < -200 and 0 <= unlucky < 150


def test_a_deck_of_one_card_brings_no_luck():
    before, after = one_spirit_short(BLANKS)
    assert luck_of(before, END, after, 1) == 0


def test_the_chance_does_not_know_the_order_of_a_deck():
    orders = ["Raineedle", *BLANKS], [*BLANKS, "Raineedle"]
    assert len({chance_to_win(one_spirit_short(deck)[0], 1) for deck in orders}) == 1


def test_only_a_proved_win_is_all_but_sure():
    assert chance_to_win(one_spirit_short(["Raineedle", *BLANKS])[1], 1) == 10
    assert 500 < chance_to_win(one_spirit_short(BLANKS)[1], 1) < 940
