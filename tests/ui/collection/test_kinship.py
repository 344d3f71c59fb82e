"""What goes with a card, and filling a deck."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.decklists.legality import deck_problems
from battlespirits.text.faces import faces
from battlespirits.ui.collection.filling import additions
from battlespirits.ui.collection.kinship import goes_with

MODELS = list(catalogue().starters.values())[:6]


def card(number, color="red", **facts):
    """Raineedle, with no family, under another number."""
    plain = {"families": (), "colors": (color,), "symbols": (color,), "reductions": (color,), "mentions": ()}
    return replace(faces()["ST01-004"], id=number, **plain | facts)


def filled(cards, *, sideboard=None, pool=None, limits=None):
    deck = Deck("Mine", cards, sideboard or {})
    return replace(deck, cards=Counter(cards) + additions(deck, pool or faces(), MODELS, limits or {}))


def test_a_card_that_is_named_leads_then_families_then_symbols():
    leader = card("A", families=("Golem",), mentions=("Serpent", "ST01-003", "blue"))
    others = [
        card("stranger", "blue"),
        card("same colour"),
        card("split symbol", "purple", symbols=("red/purple",)),
        card("golem", families=("Golem",)),
        card("serpent", families=("Serpent",)),
        card("golem's friend", mentions=("Golem",), cost=2),
        card("ST01-003"),
    ]
    ties = goes_with(leader, [leader, *others])
    assert [(number, tie.kind, tie.term) for number, tie in ties.items()] == [
        ("ST01-003", "named", "ST01-003"),
        ("serpent", "named", "Serpent"),
        ("golem's friend", "names", "Golem"),
        ("golem", "shares", "Golem"),
        ("same colour", "pays", ""),
        ("split symbol", "pays", ""),
    ]
    assert ties["ST01-003"].word("en") == "the other's text names Imperial Thunder Dragon Siegwurm"


def test_any_start_is_filled_to_a_legal_deck_that_keeps_it():
    rng = random.Random(1)
    for _ in range(12):
        start = {number: rng.randint(1, 4) for number in rng.sample(list(faces()), rng.randint(1, 12))}
        deck = filled(start, sideboard={"ST01-004": 4} if "ST01-004" not in start else {})
        assert deck.size == 50 and deck_problems(deck, catalogue()) == []
        assert not Counter(start) - deck.cards


@pytest.mark.parametrize("start", [{"ST02-001": 2}, {"ST01-001": 4, "ST05-001": 4}])
def test_it_keeps_to_the_colours_and_has_a_starters_shape(start):
    colors = {faces()[number].colors[0] for number in start}
    cards = [faces()[number] for number in filled(start).cards.elements()]
    assert all(colors & set(face.colors) for face in cards)
    assert all(sum(color in face.colors for face in cards) >= 18 for color in colors)
    assert 28 <= sum(face.type == "spirit" for face in cards) <= 38
    assert sum(face.type == "spirit" and face.cost <= 3 for face in cards) >= 8


def test_it_takes_what_the_deck_asks_for_and_nothing_past_a_limit():
    extra = [card("A", cost=6, mentions=("Serpent",)), *(card(f"B{n}") for n in range(9))]
    serpents = [card(f"S{n}", families=("Serpent",)) for n in range(3)]
    pool = {face.id: face for face in (*extra, *serpents, *(faces()[n] for m in MODELS for n in m.cards))}
    deck = filled({"A": 4}, pool=pool, limits={"S0": 0, "S1": 1})
    assert [deck.cards[number] for number in ("S0", "S1", "B0")] == [0, 1, 0] and deck.cards["S2"] >= 2
