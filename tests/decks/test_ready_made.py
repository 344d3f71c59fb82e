"""The ready-made decks: what they hold, how they are shown, and that a player's own list can meet them."""

from pathlib import Path

import pytest

from battlespirits import Game, load_deck
from battlespirits.bots import make_bot
from battlespirits.cards.catalogue import catalogue
from battlespirits.decklists.legality import deck_problems
from battlespirits.live.setup import Seat, Setup
from battlespirits.text.decks import deck_motto, deck_name
from battlespirits.text.terms import COLORS, KEYWORDS
from battlespirits.ui.menus.decks import DeckChoice
from tests.ui.driver import Driver

READY = list(catalogue().ready.values())
each_deck = pytest.mark.parametrize("deck", READY, ids=lambda deck: deck.name)

# A player's public list, in purple with four other colours.
PURPLE = """
=== Main Deck ===
3x BSS01-039-p1
4x BSS01-118
2x BSS01-127
4x BSS01-122
3x ST02-002
2x BSS01-125
4x BSS04-022
3x BSS04-023
4x BSS03-024
1x BSS03-022
2x BSS02-028
4x BSS03-108
3x BSS04-120
4x BSS01-108
1x BSS01-038
4x BSS04-076
2x BSS01-129

=== Sideboard ===
3x ST03-015
2x BSS04-136
1x ST06-014
2x BSS01-038
2x PR-001
"""


def cards_of(deck):
    return [catalogue().cards[number] for number, copies in deck.cards.items() for _ in range(copies)]


@each_deck
def test_it_is_ready_for_a_tournament(deck):
    assert deck_problems(deck, catalogue(), tournament=True) == []
    assert (deck.size, sum(deck.sideboard.values())) == (50, 10)


@each_deck
def test_its_colours_are_those_of_a_fifth_of_its_cards(deck):
    cards = cards_of(deck)
    assert set(deck.colors) == {
        color for color in COLORS if sum(color in card.colors for card in cards) >= len(cards) / 5
    }


@each_deck
def test_its_names_are_its_own(deck):
    assert load_deck(deck.name) is load_deck(deck.name_zh) is deck


@each_deck
def test_it_has_the_keywords_that_its_plan_names(deck):
    named = {key for key, name in KEYWORDS.items() if name("en") in deck.plan}
    assert named <= {keyword for card in cards_of(deck) for keyword in card.keywords}
    assert all(KEYWORDS[key]("zh") in deck.plan_zh for key in named)


def test_together_they_have_every_colour_and_keyword():
    assert len(READY) >= 12
    assert {color for deck in READY for color in deck.colors} == set(COLORS)
    assert {key for deck in READY for card in cards_of(deck) for key in card.keywords} == set(KEYWORDS)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_each_plan_is_two_lines_in_the_smallest_picker(lang):
    driver = Driver(DeckChoice(Setup((Seat("human"), Seat("human")), 0)), lang=lang, size=(80, 24))
    driver.press("right")
    for deck in READY:
        driver.press("down")
        top = next(row for row, line in enumerate(driver.lines) if f"─ {deck_name(deck, lang)} ─" in line)
        shown = [line.split("│")[-2].strip() for line in driver.lines[top + 1 : top + 3]]
        assert (" " * (lang == "en")).join(shown) == deck_motto(deck, lang)


@each_deck
def test_a_player_s_list_plays_a_whole_game_against_it(deck, tmp_path):
    (path := tmp_path / "purple.txt").write_text(PURPLE)
    seed = READY.index(deck)
    game = Game.new(load_deck(path), deck, seed=seed, rules="tournament")
    bots = {player: make_bot("easy", seed + player) for player in (1, 2)}
    while decision := game.decision:
        game.apply(bots[decision.player].choose(game.view(decision.player)))
    assert game.result.winner in (1, 2)


def test_the_manual_lists_them_all():
    manual = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")
    assert [deck.name for deck in READY if f"| {deck.name} | {deck.name_zh} |" not in manual] == []
