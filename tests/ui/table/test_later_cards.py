"""The questions and states that the starters never bring, played by keys."""

import re

import pytest

from battlespirits.text.faces import faces
from tests.scenario import card
from tests.ui.table.seat import LARGE, SMALL, areas, at_position, cores, kind, live_of, mode, side

TURBOREX, CAPTAIN, BOAR, RAINEEDLE = "BSS01-059", "ST01-011", "ST01-008", "ST01-004"
SUPSPRITE, ANTMAN, CURSED = "TOKEN-SUPSPRITE-SMALL", "TOKEN-ANTMAN", "ST02-002"


def field(driver, player=1):
    return [card["card"] for card in areas(driver, player)["field"]]


def log(driver):
    return [line.plain for line in driver.shell.screens[0].table.news.whole()]


def ascending(**looks):
    alice = side([(CAPTAIN, 3), (BOAR, 1), RAINEEDLE], hand=[TURBOREX], reserve=6)
    return at_position(alice, **looks)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_ascend_is_chosen_in_the_preview_and_its_loss_is_confirmed(size):
    driver = ascending(size=size)
    assert "Ascend uses Dragron Captain (choice 1 of 2)" in driver.press("1")
    assert "Ascend uses Blazing Boar (choice 2 of 2)" in driver.press("down")
    assert "Blazing Boar is lost. Go ahead?" in driver.press("enter")
    driver.press("enter")
    assert field(driver) == [CAPTAIN, RAINEEDLE, TURBOREX]
    assert "Given up for Ascend: Alice's Blazing Boar." in log(driver)


def test_the_cores_that_ascend_frees_can_raise_the_level():
    driver = ascending()
    assert "level 2, 8000 BP" in driver.press("1", "right")
    assert "place 3" in driver.press(" ") and "Dragron Captain" in driver.text
    driver.press("enter", "enter")
    assert (field(driver), cores(driver)) == ([BOAR, RAINEEDLE, TURBOREX], [1, 1, 3])


def test_a_reduction_can_be_declined():
    driver = at_position(side(hand=["BSS01-083"], trash=["ST04-004", "ST04-005", "ST04-006"], reserve=10))
    assert "0 price" in driver.press("1") and "Cost 8 - " in driver.text
    assert "Cost 8, place 1" in driver.press("0")
    driver.press("enter")
    assert areas(driver)["spent"] == 8


def test_a_field_cards_flash_effect_is_marked_and_used():
    driver = at_position(side([RAINEEDLE, ("BSS02-100", 3)]), against="easy", stops="always")
    driver.press("0", "1", "enter")
    assert kind(driver) == "flash" and "It has an effect that you can use now" in driver.text
    assert "destroy this nexus" in driver.press("enter")
    driver.press("enter")
    if mode(driver) == "Confirm":
        driver.press("enter")
    assert field(driver) == [RAINEEDLE] and len(areas(driver)["hand"]) == 2
    assert "Alice uses an effect of Meteorite Impact Zone." in log(driver)


def test_a_tokens_cores_are_previewed_and_it_is_marked():
    driver = at_position(side(hand=["BSS06-107"], reserve=5))
    driver.press("1", "1", "enter")
    assert "which cores go on the token?" in driver.text and "place 1: level 1" in driver.text
    driver.press("0")
    assert kind(driver) == "summon"
    driver.press("enter")
    assert field(driver) == [SUPSPRITE] and re.search(r"Supsprite +T(oken|kn) L1", driver.text)


def test_a_mode_is_told_by_what_it_does():
    driver = at_position(side(hand=["BSS05-051"], reserve=6))
    driver.press("1", "enter")
    assert "1 This spirit gains Luster" in driver.text and "2 This spirit gains Blessed" in driver.text
    driver.press("2")
    assert areas(driver)["field"][0]["keywords"] == ["blessed"]


def test_a_link_offer_says_which_copy_lends():
    driver = at_position(side(["ST01-003", "BSS06-049", "BSS06-049"]))
    driver.press("0", "enter", "1", "enter")
    assert "Yakmobile: exhaust it to link it" in driver.text
    assert "Yakmobile #2: exhaust it to link it" in driver.press("0")
    driver.press("1")
    assert "Alice links Yakmobile #2 to Imperial Thunder Dragon Siegwurm: now 7000 BP." in log(driver)
    cards = driver.shell.screens[0].table.mode.scene.fields["p1"]
    assert ["linked" in card.badges for card in cards] == [True, False, True]


def test_a_spirit_that_must_attack_keeps_the_step_open():
    driver = at_position(side(["ST07-005"]))
    driver.press("0")
    assert "has to" in driver.text and "end turn" not in driver.lines[-1]
    assert "must attack before the step can end" in driver.press("0") and kind(driver) == "attack"


def test_a_total_of_bp_is_counted_and_kept_to():
    bob = side([("ST01-003", 1), ("ST01-003", 1), ("ST01-003", 1)])
    driver = at_position(side([("BSS01-001", 3)]), bob)
    driver.press("0", "1", "enter")
    assert "Picked 2, with 8000 BP of 10000." in driver.press("1", "2")
    assert "Their BP adds up to 12000, and the limit is 10000." in driver.press("3")
    driver.press("enter")
    assert field(driver, 2) == ["ST01-003"]


def test_the_rest_of_an_order_is_accepted_with_one_key():
    top = [RAINEEDLE, CAPTAIN, BOAR]
    driver = at_position(side(hand=["BSS01-076"], field=["ST04-006"] * 2, deck=[*top, "ST01-005"], reserve=9))
    driver.press("1", "enter")
    assert kind(driver) == "order" and "* as they lie" in driver.text
    driver.press("3", "*")
    assert areas(driver)["deck"] == ["ST01-005", BOAR, RAINEEDLE, CAPTAIN]


def test_the_log_names_the_field_cores_that_paid_and_which_copy_gave_them():
    driver = at_position(side([RAINEEDLE, (RAINEEDLE, 2)], hand=[CAPTAIN], reserve=1))
    live_of(driver).play(f"play {CAPTAIN} pay p1:{RAINEEDLE}/2=1 with soul")
    driver.shell.screens[0].table.carry_on()
    assert "Alice takes 1 core off Raineedle #2: level 2 to 1." in log(driver)


def test_the_soul_core_in_the_void_is_shown_and_pays_for_nothing():
    driver = at_position(side(hand=[RAINEEDLE], soul="void"))
    assert "★void" in driver.text
    assert "Soul core" not in driver.press("1", " ")


def test_a_question_to_the_hand_looks_the_same_whatever_it_holds():
    def after_a_battle(held, other):
        driver = at_position(side([RAINEEDLE], hand=[held], deck=[other], reserve=8))
        live = live_of(driver)
        for move in ("end", f"attack {RAINEEDLE}"):
            live.play(move)
        while live.prompt.kind != "hand" or live.prompt.player != 1:
            live.play("take" if live.prompt.kind == "block" else "pass")
        driver.shell.screens[0].table.viewer = "table"
        driver.shell.screens[0].table.carry_on()
        driver.redraw()
        return driver

    agile, plain = after_a_battle("BSS06-012", CAPTAIN), after_a_battle(CAPTAIN, "BSS06-012")
    assert agile.frame == plain.frame and "0 pass" in agile.lines[-1]
    assert "1 Use Arbor Dragonoid Century Dragron - Agile" in agile.press("tab", "tab")
    assert "0 Pass" in plain.press("tab", "tab") and "1 Use" not in plain.text
    agile.press("1")
    assert RAINEEDLE in areas(agile)["hand"] and "summon it from your hand?" in agile.text


def test_a_second_token_takes_no_core_from_the_first():
    alice = side([(RAINEEDLE, 2)], hand=["BSS02-132"], reserve=6, spent=1, soul="spent")
    driver = at_position(alice)
    driver.press("1", "1", "enter", "enter")
    assert field(driver) == [RAINEEDLE, ANTMAN] and "level" not in driver.lines[-1]
    assert "place 2" in driver.press("+") and "Raineedle drops to level 1" in driver.text
    assert "[place 1]" in driver.press(" ") and not re.search(r"Antman Token +has", driver.text)


def test_the_cores_on_the_first_token_are_not_the_default_for_more_on_the_second():
    driver = at_position(side([(RAINEEDLE, 2)], hand=["BSS02-132"], reserve=7, spent=1, soul="spent"))
    driver.press("1", "1", "enter", "+", "enter")
    assert cores(driver) == [2, 2] and "place 2" in driver.press("+")
    driver.press("enter", "enter")
    assert cores(driver) == [1, 2, 2]


@pytest.mark.parametrize(
    ("lasts", "english", "chinese"),
    [
        ("", "this turn", "本回合"),
        (", until: step", "in this step", "本阶段"),
        (", until: next_turn", "until the opponent's next turn ends", "在对手的下个回合结束前"),
        (", while: {exists: yours}", "for now", "暂时"),
    ],
)
def test_the_log_says_how_long_an_effect_lasts(make, lasts, english, chinese):
    make.spell(f"{{forbid: {{blocks: this}}, to: {{yours: all}}{lasts}}}")
    lines = {"en": f"Alice's Raineedle cannot block {english}.", "zh": f"{chinese}不能防御。"}
    for lang, line in lines.items():
        driver = at_position(side([RAINEEDLE], hand=[card("Zap").id]), lang=lang)
        driver.press("1", "enter")
        if mode(driver) == "Confirm":
            driver.press("enter")
        assert log(driver)[-1].endswith(line)


def test_a_rule_for_all_with_no_short_name_is_quoted_on_the_board_and_in_the_log(make):
    make.spell("{later: {attacks: yours}, do: {draw: 1}}")
    driver = at_position(side([RAINEEDLE], hand=[card("Zap").id]), size=LARGE)
    text = faces()[card("Zap").id].effects[0].text("en")
    assert f'In force: An effect of Zap: "{text}"' in driver.press("1", "enter")
    assert log(driver)[-1] == f'An effect of Alice\'s Zap is now in force: "{text}"'


def test_a_gained_effect_is_quoted_on_its_card_and_when_it_asks():
    driver = at_position(side([(CURSED, 2)], hand=["BSS01-124"], reserve=6), side([(BOAR, 1, True)]))
    assert "In force: Dragonaga Assassin: under an effect (Poison Mist)" in driver.press("1", "1", "enter")
    assert '(Poison Mist): "Main: For the' in re.sub(r"[\s│]+", " ", driver.press("<", "."))
    driver.press("escape", "0", "1", "enter")
    assert "When it attacks, you may direct the attack at" in " ".join(driver.lines[-6:])


def test_a_draw_by_a_loop_names_no_winner(make):
    make("Hero", "{when: summoned, do: {activate: summoned}}")
    driver = at_position(side(hand=[card("Hero").id]))
    assert "The game is a draw: effects repeat without end." in driver.press("1", "enter")
    assert "wins" not in driver.text and "rematch" in driver.lines[-1]


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_nexus_that_is_a_spirit_shows_its_bp_and_attacks(make, size):
    make.spell("{treat: {spirit: true, bp: 5000}, to: {yours: all, type: nexus}}")
    driver = at_position(side([("BSS02-113", 1)], hand=[card("Zap").id]), size=size)
    assert "Greattree Gate: is a spirit (Zap)" in driver.press("1", "enter")
    assert "Alice's Greattree Gate is a spirit this turn." in log(driver)
    assert "Attack with Greattree Gate: level 1, 5000 BP" in driver.press("0", "1")
    driver.press("enter")
    assert "Alice attacks with Greattree Gate (5000 BP)." in log(driver)


def test_symbols_of_three_colours_lose_their_label_before_the_name_is_cut():
    driver = at_position(side([RAINEEDLE, CURSED, TURBOREX]), names=("Player 1", "Bob"))
    assert re.search(r"Player 1 +Life 5 ■■■■■ +R1P1W1 │.*Symbols 0", driver.lines[1])


def test_immortal_asks_about_its_own_card():
    driver = at_position(side(["BSS01-042"], trash=["BSS02-034"], reserve=8), side([BOAR]))
    live = live_of(driver)
    for move in ("end", "attack BSS01-042"):
        live.play(move)
    while live.prompt.kind != "summon":
        live.play(f"block {BOAR}" if live.prompt.kind == "block" else "pass")
    driver.shell.screens[0].table.carry_on()
    driver.redraw()
    assert "Cyclowinder: summon it from your trash?" in driver.text
    driver.press("1", "enter")
    assert field(driver) == ["BSS02-034"]


def test_a_split_symbol_is_counted_as_one_whichever_colour_is_first():
    driver = at_position(side([card("Bonodile").id, card("Dark Caribou").id]))
    assert "Symbols P/W2 │" in driver.lines[1]


def test_an_offer_that_cannot_be_taken_says_so():
    driver = at_position(side(hand=[card("Thousand Spears Battlefield").id, BOAR]), against="easy")
    assert "0 No: you cannot do that now" in driver.press("1", "enter")


def test_a_card_whose_flash_effect_works_from_the_field_is_not_called_flash_in_the_hand():
    driver = at_position(side(hand=["BSS06-067", "BSS02-106", "BSS02-118"]))
    for row in ("Hanzo +5 spirit", "Farflung Land +4 nexus", "Lightning Aura +3 flash"):
        assert re.search(row, driver.text)
