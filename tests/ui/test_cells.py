import random

import pytest
from prompt_toolkit.utils import get_cwidth
from rich.cells import cell_len
from rich.text import Text

from battlespirits.text.plain import plain
from battlespirits.ui.cells import cut, cut_left, graphemes, in_ascii
from battlespirits.ui.fragments import fragments
from battlespirits.ui.widgets.lines import fit, wrap
from battlespirits.ui.widgets.text_input import TextInput

# Each is drawn as one character.
ODD = ["a", "W", " ", "-", "战", "，", "⚔️", "❤️", "e\u0301", "👍🏽", "🇧🇷", "🐉", "7️⃣", "ก็", "Ａ", "ｱ"]


def odd_names():
    rng = random.Random(1)
    for _ in range(500):
        yield rng.choices(ODD, k=rng.randrange(12)), rng.randrange(20)


def test_cuts_fit_and_split_no_character():
    for parts, width in odd_names():
        name = "".join(parts)
        assert graphemes(name) == parts
        starts = {"".join(parts[:count]) for count in range(len(parts) + 1)}
        ends = {"".join(parts[count:]) for count in range(len(parts) + 1)}
        assert fit(name, width).cell_len == width
        for short in (cut(name, width), cut_left(name, width), cut_left(name, width, among=[f"x{name}"])):
            assert cell_len(short) <= width
            if cell_len(name) <= width:
                assert short == name
            elif width:
                start, end = short.split("…")
                assert start in starts and end in ends


def test_an_overlong_name_is_shortened_between_characters():
    assert plain("🇧🇷" * 20, 24, "…") == "🇧🇷" * 11 + "…"
    assert plain("x" * 99, 8) == "xxxxx..."


def test_wrapping_an_odd_name_splits_no_character():
    for parts, width in odd_names():
        lines = [line.plain for line in wrap("".join(parts), width + 6)]
        assert max(map(cell_len, lines)) <= width + 6
        seen = [part for line in lines for part in graphemes(line) if part != " "]
        assert seen == [part for part in parts if part != " "]


def test_the_terminal_is_sent_as_many_cells_as_were_measured():
    for parts, _ in odd_names():
        name = "".join(parts) + "|"
        sent = "".join(text for _, text in fragments(Text(name)))
        assert get_cwidth(sent) == cell_len(sent) == cell_len(name)
    assert fragments(Text("⚔️e\u0301🐉")) == [("", "⚔ e\u0301🐉")]


def test_a_text_field_edits_whole_characters():
    for parts, width in odd_names():
        field = TextInput()
        field.paste("".join(parts))
        assert field.draw(width + 2).cell_len == width + 2
        for key in ("left", "backspace", "home", "delete"):
            field.key(key)
        assert field.text == "".join([*parts[:-2], *parts[-1:]][1:])


@pytest.mark.parametrize(
    ("name", "width", "expected"),
    [
        ("Player 1", 6, "Play…1"),
        ("Player 2", 2, "P…"),
        ("Alexandra Smith", 12, "Alexandra…"),
        ("Al Featherstonehaugh", 12, "Al Feathers…"),
        ("⚔️Dragons⚔️", 10, "⚔️Dragons…"),
    ],
)
def test_a_players_name_keeps_its_start_and_its_seat(name, width, expected):
    assert cut(name, width) == expected


@pytest.mark.parametrize(
    ("name", "width", "expected"),
    [
        ("Brontech", 8, "Brontech"),
        ("Brontech", 5, "…tech"),
        ("Hollowbeast Glassbear", 19, "…Glassbear"),
        ("Heaven-Piercing Castle", 19, "…Piercing Castle"),
        ("Galaxy Dragon Andrometeos", 19, "…Dragon Andrometeos"),
        ("雷皇龙齐格弗姆", 10, "…齐格弗姆"),
        ("Brontech", 0, ""),
    ],
)
def test_a_cards_name_keeps_its_end(name, width, expected):
    assert cut_left(name, width) == expected


def test_names_that_end_alike_lose_their_middle():
    names = ["Thunder Emperor Siegwurm", "Darkness Emperor Siegwurm", "雷皇龙齐格弗姆", "暗皇龙齐格弗姆"]
    assert [cut_left(name, 13, among=names) for name in names] == [
        "Thun…Siegwurm",
        "Dark…Siegwurm",
        "雷…龙齐格弗姆",
        "暗…龙齐格弗姆",
    ]


def test_ascii_has_its_own_marks_but_leaves_the_chinese_ellipsis():
    assert in_ascii(Text("Play…1 预备区 4→0 正在行动……")).plain == "Play~1 预备区 4>0 正在行动……"
