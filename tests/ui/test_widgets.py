import random

import pytest
from rich.cells import cell_len
from rich.text import Text

from battlespirits.text.rulebook import CHAPTERS
from battlespirits.ui.screen import Screen, Shell
from battlespirits.ui.settings import Settings
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.dialog import confirm
from battlespirits.ui.widgets.frame import box, key_line
from battlespirits.ui.widgets.lines import fit, spread, wrap
from battlespirits.ui.widgets.pager import Reader
from battlespirits.ui.widgets.picker import Picker
from battlespirits.ui.widgets.text_input import TextInput
from tests.ui.driver import Driver

MARKS = theme.marks(ascii=True)


def plain(lines):
    return [line.plain.rstrip() for line in lines]


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("one two three", 7, ["one two", "three"]),
        ("a\n\nb", 5, ["a", "", "b"]),
        ("", 5, [""]),
        ("see abcdefghijkl", 5, ["see a", "bcdef", "ghijk", "l"]),
        ("召唤战魂，放置核心。", 8, ["召唤战", "魂，放置", "核心。"]),
        ("拥有关键【觉醒】", 10, ["拥有关键", "【觉醒】"]),
        ("本回合+2000 BP。", 10, ["本回合", "+2000 BP。"]),
    ],
)
def test_wrapping(text, width, lines):
    assert plain(wrap(text, width)) == lines


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_wrapping_loses_nothing_and_always_fits(lang):
    for (_, body), width in zip(CHAPTERS, range(12, 80, 6), strict=False):
        lines = plain(wrap(body(lang), width, hang=2))
        assert "".join("".join(lines).split()) == "".join(body(lang).split())
        assert max(map(cell_len, lines)) <= width
        assert not any(line.lstrip().startswith(tuple("，。；：）")) for line in lines)


def test_wrapping_keeps_styles():
    second = wrap(Text.assemble("one ", ("two", "bold")), 3)[1]
    assert [(span.start, span.end, span.style) for span in second.spans] == [(0, 3, "bold")]


def test_fitting_is_exact_and_markup_is_only_text():
    rng = random.Random(1)
    for _ in range(300):
        left, right = ("".join(rng.choices("a 战[/]", k=rng.randrange(12))) for _ in "lr")
        width = rng.randrange(14)
        assert fit(left, width, "center").cell_len == spread(left, right, width).cell_len == width
        assert {line.cell_len for line in box([left], width + 8, MARKS, right)} == {width + 8}
    assert fit("[/]战魂战魂", 8).plain == "[/]战魂…"


def test_a_long_key_line_keeps_its_first_keys_and_its_last():
    keys = [("1", "first"), ("2", "second"), ("3", "third"), ("Esc", "back")]
    assert key_line(keys, 28).plain.rstrip() == "1 first  2 second  Esc back"


def test_every_row_of_a_long_list_can_be_seen_and_picked_by_its_digit():
    rows, picker = [f"row {number}" for number in range(30)], Picker(30)
    for number in range(30):
        shown = plain(picker.draw(rows, 20, 6, MARKS))
        (line,) = (line for line in shown if line.startswith(">"))
        assert len(shown) == 6
        assert line.split()[3] == str(number)
        assert picker.key(line.split()[1])
        assert picker.cursor == number
        assert not picker.key("down")
    assert picker.cursor == 0
    picker.key("end")
    assert (picker.digits, picker.key("4"), picker.cursor) == ("1-3", False, 29)


def test_an_empty_list_picks_nothing():
    picker = Picker()
    assert not any(map(picker.key, ("enter", "1", "down", "end")))
    assert picker.draw([], 20, 5, MARKS) == []


def test_typing():
    typed = TextInput(limit=6)
    for key in (
        "backspace",
        *"ac",
        "left",
        "b",
        "home",
        "delete",
        "end",
        "right",
        "right",
        "backspace",
        "战",
    ):
        assert typed.key(key)
    assert typed.text == "b战"
    typed.paste("\x1b魂卡x")
    assert typed.text == "b战魂"
    assert not typed.key("enter")
    assert typed.draw(4).plain == "魂  "


def test_a_reader_reaches_every_line_and_stops_at_both_ends():
    driver = Driver(Reader("Title", [f"line {number}." for number in range(50)]))
    assert "line 0." in driver.press("up", "pageup")
    seen = driver.text + driver.press(" ") + driver.press(" ")
    assert all(f"line {number}." in seen for number in range(50))
    assert "line 49." in driver.press(" ", "down")
    assert "line 49." not in driver.press("up")
    driver.press("escape")
    assert driver.stopped


@pytest.mark.parametrize(
    ("keys", "agreed"), [(["1"], True), (["up", "enter"], True), (["enter"], False), (["escape"], False)]
)
def test_confirming_takes_more_than_a_stray_enter(keys, agreed):
    calls = []
    driver = Driver(confirm("Title", "Sure? " * 400, "en", lambda: calls.append(1)))
    driver.press(*keys)
    assert (driver.stopped, bool(calls)) == (True, agreed)


def test_a_screen_that_fails_to_close_does_not_keep_the_others_from_saving():
    closed = []

    class Fragile(Screen):
        def closed(self):
            closed.append(self)
            raise OSError

    shell, screens = Shell(Settings(), None, None), [Fragile(), Fragile()]
    for screen in screens:
        shell.open(screen)
    with pytest.raises(OSError):
        shell.close_all()
    assert closed == screens[::-1]
