"""Drawing a board, without a game."""

import re
from itertools import groupby

import pytest
from rich.style import Style
from rich.text import Text

from battlespirits import Game
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from battlespirits.ui import look
from battlespirits.ui.board import Scene, Spot, card_detail, cards, draw_board, log_lines
from battlespirits.ui.cells import in_ascii
from tests.ui.table.seat import LARGE, SMALL, position, side


def drawn(game, size, viewer="table", lang="en", events=(), **scene):
    words = Words(lang, faces(), {1: "Alice", 2: "Bob"})
    scene = Scene(game.view(viewer).board(), words, viewer, log=log_lines(events, words, viewer), **scene)
    lines = draw_board(scene, *size)
    assert max(line.cell_len for line in lines) <= size[0] and size[1] in (None, len(lines))
    return "\n".join(line.plain for line in lines)


def battle():
    alice = side([("ST01-011", 2)], life=3, reserve=6, hand=["ST01-014", "ST01-010"], trash=["ST01-004"])
    bob = side(
        [("ST03-007", 3), ("ST03-009", 1, True), ("ST03-013", 0)],
        spent=2,
        soul="p2:ST03-007",
        hand=["ST03-016"],
        burst="ST03-015",
    )
    game = Game.from_position(position(alice, bob))
    moves = ["play ST01-014 effect 2", "choose p1:ST01-011", "end", "attack p1:ST01-011", "pass", "pass"]
    return game, [event for move in [*moves, "block p2:ST03-007"] for event in game.apply(move)]


@pytest.mark.parametrize("size", [SMALL, (110, 36), LARGE, (80, None)])
def test_both_layouts_show_the_whole_state_without_colour(size):
    game, events = battle()
    text = drawn(game, size, events=events)
    for shown in (
        "Life 3",
        "Reserve 3 ●●★",
        "Spent 2 ●●",
        "Symbols W3",
        "Hand 1  Deck 20  Trash 2  Burst -",
        "Burst set",
        "Attack",
        "▲6000",
        "» Dragron Captain 6000 BP",
        "■ Brontech 8000 BP",
        "+2000 BP (Charged Draw)",
        "Bob blocks with Brontech",
        "zW",
    ):
        assert shown in text
    assert text.count("●●★") == 2  # Alice's reserve, and the cores on Brontech


@pytest.mark.parametrize("size", [SMALL, LARGE, (80, None)])
@pytest.mark.parametrize(("viewer", "hands"), [("table", []), (1, [1]), (2, [2]), ("all", [1, 2])])
def test_each_viewpoint_shows_its_own_hands(viewer, hands, size):
    text = drawn(battle()[0], size, viewer)
    assert ("Troop" in text, "Aura" in text, "Dream Bomb" in text) == (1 in hands, 2 in hands, 2 in hands)


def test_the_near_player_sits_below_or_on_the_left():
    for near, (first, second) in ((1, ("Alice", "Bob")), (2, ("Bob", "Alice"))):
        assert re.search(f"{first} +Life.*{second} +Life", drawn(battle()[0], SMALL, near=near))
        assert re.search(f"(?s){second} +Life.*\n.*{first} +Life", drawn(battle()[0], LARGE, near=near))


def test_without_a_height_nothing_is_scrolled_away():
    game = Game.from_position(position(side(["ST01-004"] * 30, hand=["ST03-007"] * 25)))
    text = drawn(game, (80, None), 1)
    assert (text.count("Raineedle"), text.count("Brontech")) == (30, 25)
    assert "more" in drawn(game, SMALL, 1)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_scrolling_keeps_the_attacker_in_sight(size):
    game = Game.from_position(position(side(["ST01-004"] * 29 + ["ST03-007"])))
    game.apply("end"), game.apply("attack p1:ST03-007")
    assert ("»W Brontech" if size == SMALL else "ATTACKS") in drawn(game, size)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_card_fits_and_keeps_a_name_of_its_own(lang):
    """Names are told apart among the cards in sight, so a set at a time is more than any table shows."""
    for _, numbers in groupby(faces(), lambda number: faces()[number].set):
        hand = list(numbers)
        scene = Scene(
            Game.from_position(position(side(hand=hand))).view(1).board(), Words(lang, faces(), {}), 1
        )
        for width in (11, 16):
            drawings = [cards.hand_card(scene, number, Spot("row", 0), width) for number in hand]
            assert {line.cell_len for lines in drawings for line in lines} == {width}
            assert len({(lines[1].plain, lines[2].plain) for lines in drawings}) == len(hand)
        assert len({look.cut_left(title, 19, among=scene.titles) for title in scene.titles}) == len(hand)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_card_in_full_loses_no_word(lang):
    for face in faces().values():
        lines = list(map(in_ascii, card_detail(face, lang, 34, ascii=True)))
        assert {line.cell_len for line in lines} == {34}
        text = "".join(line.plain[1:-1] for line in lines).replace(" ", "")
        assert all(effect.text(lang).replace(" ", "") in text for effect in face.effects)
        assert text.replace(face.name.replace(" ", ""), "").isascii() or lang == "zh"


def contrast(one, two):
    def light(color):
        parts = [
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in color.normalized
        ]
        return 0.05 + sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))

    low, high = sorted(light(color.get_truecolor()) for color in (one, two))
    return high / low


def test_every_colour_reads_on_dark_and_light():
    styles = [value for name, value in vars(look).items() if name.isupper() and isinstance(value, str)]
    styles += [style for palette in look.PALETTES.values() for style in (palette.ink, palette.chip)]
    backgrounds = [Style.parse(color).color for color in ("#181818", "#ffffff")]
    for style in filter(lambda style: style.color, map(Style.parse, styles)):
        for background in [style.bgcolor] if style.bgcolor else backgrounds:
            assert contrast(style.color, background) >= 3, style


def test_glyphs_are_one_cell_wide():
    for marks in (look.UNICODE, look.ASCII):
        assert {Text(char).cell_len for glyph in marks for char in glyph} == {1}
    assert all(char.isascii() for glyph in look.ASCII for char in glyph)
