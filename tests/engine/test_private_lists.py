"""What two people are asked, and what a sample guesses, depends on public facts alone."""

import subprocess
import sys
from collections import Counter

import pytest

from battlespirits import Game, load_deck
from battlespirits.cards.deck import MAX_COPIES, Deck
from battlespirits.engine.actions import END, KEEP, PASS, TAKE, Attack, Play
from tests.scenario import Scenario, Side, card

AGILE, FLASH, SWIFT = "BSS06-014", card("Dream Bomb").id, card("Leafwolf").id
VANILLA = card("Raineedle").id


def own_list(*numbers):
    """Red's starter, with these cards for some of its own."""
    copies = Counter(load_deck("red").cards) | Counter(dict.fromkeys(numbers, MAX_COPIES))
    return Deck("Mine", dict(copies))


def holding(deck, hand, open_lists):
    """Player 2's first main step, with that hand, whatever was dealt."""
    game = Game.new(load_deck("red"), deck, seed=1, first=1, open_lists=open_lists)
    for move in (KEEP, KEEP, END):
        game.apply(move)
    for side, numbers in zip(game._state.sides.values(), ([VANILLA], hand), strict=True):
        side.hand = tuple(map(card, numbers))
    return game


def prompts(game, moves=40):
    """Both summon what they share and attack. What the table is told, and whether it may skip it."""
    told = []
    while game.decision and len(told) < moves:
        table, options = game.view("table"), game.decision.options
        told.append((table.prompt, table.could_act()))
        first = [o for o in options if isinstance(o, Attack) or (isinstance(o, Play) and o.card == VANILLA)]
        usual = first if len(told) < 16 and game.decision.kind != "flash" else []
        game.apply(next(iter(usual + [move for move in (PASS, TAKE, END) if move in options])))
    return told


@pytest.mark.parametrize("open_lists", [True, False])
def test_different_hands_give_the_same_prompts(open_lists):
    hands = [AGILE, AGILE], [FLASH, SWIFT], [card("Siegwurm").id] * 2
    deck = own_list(AGILE, FLASH)
    first, *others = [prompts(holding(deck, [VANILLA, *hand], open_lists), 20) for hand in hands]
    assert all(other == first for other in others)
    assert {(2, "hand"), (2, "flash"), (1, "flash")} <= {(p.player, p.kind) for p, _ in first}


def test_different_private_lists_skip_the_same_windows():
    one, other = (
        prompts(holding(deck, [VANILLA, card("Siegwurm").id], False), 20)
        for deck in (own_list(FLASH, SWIFT), own_list(VANILLA, "BSS04-009"))
    )
    assert one == other


def test_only_an_open_list_proves_that_nobody_has_a_flash():
    spirits = [f"BSS01-{number:03}" for number in range(1, 40)]
    slow = [n for n in spirits if card(n).type == "spirit" and not card(n).keywords][:12]
    deck = Deck("Slow", dict.fromkeys([VANILLA, *slow], MAX_COPIES))

    def could_act(open_lists):
        told = prompts(holding(deck, [VANILLA, slow[0]], open_lists), 12)
        return {could for prompt, could in told if (prompt.player, prompt.kind) == (2, "flash")}

    assert (could_act(True), could_act(False)) == ({False}, {True})


def test_a_window_is_skipped_for_a_private_list_when_no_card_of_the_pool_could_be_paid_for():
    def could_act(reserve):
        game = Scenario(Side("Raineedle"), Side(hand=["Brontech"], reserve=reserve))
        return game.play("end; attack Raineedle", until="p2 flash").game.view("table").could_act()

    assert (could_act(0), could_act(5)) == (False, True)


def test_a_private_list_is_guessed_from_the_colours_and_families_seen():
    seen = ["BSS02-034", "BSS04-024", "BSS03-030"]
    game = Scenario(Side(), Side(*seen, hand=["Leafwolf"] * 4, deck=["Leafwolf"] * 40)).game
    guessed = []
    for seed in range(20):
        side = game.view(1).sample(seed).view("all").to_dict()["p2"]
        assert max(Counter(side["hand"] + side["deck"] + seen).values()) <= MAX_COPIES
        guessed += [card(number) for number in side["hand"] + side["deck"] if number not in seen]
    assert {each.colors for each in guessed} == {("purple",)}
    assert len({each.set for each in guessed}) > 5

    def serpents(cards):
        spirits = [each for each in cards if each.type == "spirit"]
        return sum("Serpent" in each.families for each in spirits) / len(spirits)

    pool = [each for each in game._catalogue.cards.values() if each.colors == ("purple",)]
    assert serpents(guessed) > 1.2 * serpents(pool)


def test_a_game_between_starters_reads_no_other_set():
    program = """
from battlespirits import Game, load_deck
from battlespirits.bots import make_bot
from battlespirits.cards.catalogue import catalogue
game = Game.new(load_deck("ST01"), load_deck("ST02"), seed=1)
while game.decision:
    game.view("table").could_act()
    game.apply(make_bot("normal").choose(game.view(game.decision.player)))
print(*sorted(catalogue()._read))
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert set(ran.stdout.split()) - {"TOKEN"} == {"ST01", "ST02"}
