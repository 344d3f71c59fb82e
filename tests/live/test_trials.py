from collections import Counter
from math import comb

import pytest

from battlespirits import load_deck
from battlespirits.cards.deck import Deck
from battlespirits.engine.actions import KEEP, MULLIGAN
from battlespirits.engine.events import Event
from battlespirits.errors import DeckError
from battlespirits.live.simulation import Rate
from battlespirits.live.trials.findings import Findings
from battlespirits.live.trials.games import Run, Trial, run_of
from battlespirits.live.trials.openings import opening, sample
from battlespirits.live.trials.pairing import after_mulligans, in_slots
from battlespirits.live.trials.ranges import paired, unpaired
from battlespirits.text.faces import faces

RED, GREEN = load_deck("red"), load_deck("green")
OUT, IN = min(RED.cards), min(GREEN.cards)
SWAPPED = Deck("swapped", Counter(RED.cards) - Counter({OUT: 2}) + Counter({IN: 2}))
LONGER = Deck("longer", {**RED.cards, IN: 3})


def dealt(lists, seed, answers):
    """Each list's game as both players' cards, from the hand down. `answers` has both players' for each."""
    games = []
    for slots, answer in zip(in_slots(lists), answers, strict=True):
        game = after_mulligans(
            slots, GREEN, seed, 1 + seed % 2, "casual", lambda v, a=answer: a[v.viewer - 1]
        )
        board = game.view("all").board()
        games.append([board[side]["hand"] + board[side]["deck"] for side in ("p1", "p2")])
    return games


@pytest.mark.parametrize("answer", [KEEP, MULLIGAN], ids=str)
def test_two_lists_get_the_same_cards_but_for_their_difference(answer):
    for seed in range(10):
        (a, against_a), (b, against_b) = dealt((RED, SWAPPED), seed, [(answer, answer)] * 2)
        assert (Counter(a), Counter(b), against_a) == (RED.cards, SWAPPED.cards, against_b)
        assert [pair for pair in zip(a, b, strict=True) if pair[0] != pair[1]] == [(OUT, IN)] * 2


def test_a_longer_list_has_the_same_order_with_its_own_cards_between():
    for seed in range(10):
        (a, against_a), (b, against_b) = dealt((RED, LONGER), seed, [(KEEP, MULLIGAN)] * 2)
        assert (a, against_a) == ([card for card in b if card != IN], against_b)


def test_one_lists_mulligan_does_not_change_the_opponents_cards():
    for seed in range(4):
        (kept, against_a), (fresh, against_b) = dealt((RED, RED), seed, [(KEEP, MULLIGAN), (MULLIGAN,) * 2])
        assert (fresh[:4], against_a) == (kept[4:8], against_b)


def test_a_lists_own_cards_lie_anywhere():
    places = [dealt((LONGER, RED), seed, [(KEEP, KEEP)] * 2)[0][0] for seed in range(100)]
    in_top_half = sum(order[: LONGER.size // 2].count(IN) for order in places)
    assert 120 < in_top_half < 175  # of 300


def findings(*lists, deals=4, jobs=1):
    found = Findings(Trial(lists, (GREEN, RED), 5, "easy"))
    found.play_until(deals, jobs)
    return found


def counts(found):
    return found.only_a, found.only_b, [(each.against, each.cards) for each in found.lists]


def test_a_reordered_copy_plays_the_very_same_games():
    found = findings(RED, Deck("copy", dict(reversed([*RED.cards.items()]))))
    only_a, only_b, (a, b) = counts(found)
    assert (only_a, only_b, a) == (0, 0, b) and not found.difference.clear
    assert [rate.games for rate in a[0]] == [2, 2]


def test_stopping_going_on_and_two_processes_change_nothing():
    whole, parts = findings(RED, SWAPPED, deals=3), findings(RED, SWAPPED, deals=0)
    parts.play_until(3, go_on=lambda: False)
    assert parts.deals == 1
    parts.play_until(3, jobs=2)
    assert counts(parts) == counts(whole)


def test_an_illegal_list_is_refused():
    with pytest.raises(DeckError):
        Trial((Deck("few", {OUT: 4}),), (RED,), 0)


def test_what_counts_as_drawn_and_played():
    events = [
        Event("summoned", 1, ("a",)),
        Event("turn", 2, amount=2),
        Event("drew", 2, ("theirs",)),
        Event("used", 2, ("theirs",)),
        Event("turn", 1, amount=3),
        Event("drew", 1, ("b",)),
        Event("added", 1, ("c",), detail="deck"),
        Event("added", 1, ("milled",), detail="trash"),
        Event("summoned", 1, ("a",)),
        Event("burst_set", 1, ("c",)),
        Event("placed", 1, ("b",)),
    ]
    assert run_of(1, ["a"], events) == Run(1, {"a", "b", "c"}, {"a": 1, "b": 2})


def test_the_counts_of_known_games():
    found = findings(RED, SWAPPED, deals=0)
    lost, won = Run(2, frozenset(), {}), Run(1, frozenset(), {})
    found.add([Run(1, frozenset({OUT}), {OUT: 1}), lost])
    found.add([Run(1, frozenset({OUT}), {OUT: 4}), won])
    found.add([Run(None, frozenset({OUT}), {}), won])
    found.add([won, lost])
    red = found.lists[0]
    assert (found.only_a, found.only_b, found.difference.value) == (2, 1, 0.25)
    assert red.against == [Rate(1, 2), Rate(2, 2)]
    assert (red.wins_with(OUT), red.cards[OUT].mean_turn) == ((Rate(2, 3), Rate(1, 1)), 2.5)
    assert red.gain(max(RED.cards)) is None


def test_the_ranges_in_cases_with_a_closed_form():
    assert paired(0, 0, 100) == pytest.approx((0, -3.8416 / 103.8416, 3.8416 / 103.8416))
    assert (paired(4, 0, 50).clear, paired(3, 0, 50).clear) == (True, False)  # McNemar's test
    assert paired(0, 9, 9)[:2] == (-1, -1)
    reach = Rate(50, 100).interval[1] - 0.5
    assert unpaired(Rate(50, 100), Rate(50, 100)) == pytest.approx((0, -reach * 2**0.5, reach * 2**0.5))


@pytest.mark.parametrize(("a", "b"), [(0.2, 0.2), (0.3, 0.1), (0.12, 0.05)])
def test_the_paired_range_holds_the_truth_about_95_times_in_100(a, b):
    n = 40
    held = sum(
        comb(n, i) * comb(n - i, j) * a**i * b**j * (1 - a - b) ** (n - i - j)
        for i in range(n + 1)
        for j in range(n + 1 - i)
        if (found := paired(i, j, n)).low <= a - b <= found.high
    )
    assert 0.93 < held < 0.97


def test_a_sample_hand_follows_the_mulligan_rule():
    drawn = sample(RED, 1, 0)
    assert drawn.kept.hand[:4] == drawn.dealt and len(drawn.kept.hand) == 5
    assert drawn.mulliganed.hand == (drawn.kept.hand[4], *drawn.kept.draws[:3])
    assert drawn != sample(RED, 1, 1)


def spirits_costing(cost):
    numbers = [
        face.id
        for face in faces().values()
        if (face.type, face.cost) == ("spirit", cost)
        and face.id.startswith("BSS01")
        and face.levels[0][0] == 1
    ]
    return Deck("alike", dict.fromkeys(numbers[:13], 4))


def test_the_first_play_comes_when_the_cores_allow_it():
    """Cost 4 and a core to live on is five: the first player's second turn, and the second's first."""
    deck = spirits_costing(4)
    assert [min(opening(deck, 0, number).turns_with_a_play) for number in (0, 1)] == [2, 1]
    assert [opening(deck, 0, number).went_first for number in (0, 1)] == [True, False]
