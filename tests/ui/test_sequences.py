"""Escape sequences, as terminals send them."""

import pytest

from battlespirits.ui.keyboard import key_name
from battlespirits.ui.sequences import Sequences
from tests.ui.driver import SEQUENCES, Program, needs_pty


def pressed(*chunks):
    presses = []
    parser = Sequences(presses.append)
    for chunk in chunks:
        parser.flush() if chunk is None else parser.feed(chunk)
    parser.flush()
    return presses


def read(*chunks):
    """The keys that screens get. None is a pause."""
    return [key for press in pressed(*chunks) if (key := key_name(getattr(press.key, "value", press.key)))]


KEYS = {sequence: name for name, sequence in SEQUENCES.items()} | {
    **{f"\x1bO{letter}": key for letter, key in zip("pqrstuvwxyjkmno", "0123456789*+-./", strict=True)},
    **{f"\x1b[{57399 + digit};129u": str(digit) for digit in range(10)},
    "\x1bOM": "enter",
    "\x1bOA": "up",
    "\x1bOP": "?",
    "\x1b[57414u": "enter",
    "\x1b[57417u": "left",
    "\x1b[13u": "enter",
    "\x1b[27u": "escape",
    "\x1b[27;129u": "escape",
    "\x1b[127u": "backspace",
    "\x1b[9;2u": "backtab",
    "\x1b[49;1:1u": "1",
    "\x1b[56:42;2u": "*",
    "\x1b[47;2;63u": "?",
    "\x1b[97;2u": "A",
    "\x1b[1;129A": "up",
    "\x1b[1;1:2B": "down",
    "\x1b[6;129~": "pagedown",
    "\x1b[27;2;42~": "*",
}
NOTHING = [
    "\x1b[48;1:3u",  # let go
    "\x1b[1;1:3A",
    "\x1b[48;2u",  # Shift and 0, whatever that is
    "\x1b[48;5u",
    "\x1b[57441u",  # Shift itself
    "\x1b[9999999u",
    "\x1b[55296u",
    "\x1b[1;3A",  # Alt
    "\x1b0",
    "\x1b\r",
    "\x1b[I",
    "\x1b[29;10~",
    "\x1b[?62;1;0c",
    "\x1b[?1;0$y",
    "\x1b[[E",
    "\x1b[2$",
    "\x1bO2p",
    "\x1b]11;rgb:0000/0000/0000\x07",
    "\x1bP>|XTerm(390)\x1b\\",
]


@pytest.mark.parametrize(("sent", "key"), KEYS.items(), ids=ascii)
def test_a_key_is_read_whole_or_in_pieces(sent, key):
    assert read(sent) == read(*sent) == [key]


@pytest.mark.parametrize("sent", NOTHING, ids=ascii)
def test_anything_else_does_nothing_and_spoils_nothing(sent):
    assert read(f"1{sent}2") == read("1", *sent, "2") == ["1", "2"]


def test_pauses():
    assert read("\x1b", None, "0") == ["escape", "0"]
    assert read("\x1b\x1b") == ["escape"] * 2
    assert read("\x1b[5739", None, "9u") == ["0"]  # a slow line
    assert read("\x1b[", None, "1") == read("\x1b]", None, "1") == ["1"]  # Alt and a bracket


@pytest.mark.parametrize(
    "sent", ["\x1b[99;5u", "\x1b[27;5;99~", "\x1b\x03", "\x1b[12\x03", "\x1b]0\x03"], ids=ascii
)
def test_ctrl_c_always_gets_through(sent):
    assert pressed(sent)[-1].key == "c-c"


def test_a_paste_stays_one_piece():
    sent = "\x1b[200~0\r\x1bOp\x1b[201~1"
    for chunks in ([sent], [sent[:9], None, *sent[9:]]):
        assert [press.data for press in pressed(*chunks)] == ["0\r\x1bOp", "1"]


@needs_pty
@pytest.mark.parametrize(("column", "ascii"), [(4, False), (7, True)])
def test_glyphs_drawn_double_width_bring_ascii(tmp_path, column, ascii):
    with Program(home=tmp_path) as program:
        program.wait_for("Settings")
        assert "─●★\x1b[6n".encode() in program.raw
        program.send(f"\x1b[1;{column}R")
        program.press("down")
        program.wait_for("> 2 Against" if ascii else "▸ 2 Against")
        assert program.end_by("q") == 0
        assert ("--ascii" in program.everything) == ascii and "●" not in program.everything
        assert not (tmp_path / "settings.json").exists()
