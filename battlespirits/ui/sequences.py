"""Reads escape sequences whole, ahead of prompt_toolkit, which spells out those that it does not know.

Keypad keys in application mode, kitty's protocol and xterm's modifyOtherKeys become the ordinary keys. Any
other sequence is dropped, and so is a key pressed with Alt.
"""

import re
from collections.abc import Callable

from prompt_toolkit.input import Input
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress

_ESC, _PASTE, _PASTE_END = "\x1b", "\x1b[200~", "\x1b[201~"
_WHOLE = re.compile(
    r"""(?sx) [^\x1b]+
    | \x1b\[M... | \x1b\[\[. | \x1b\[\d+\$(?!y)  # an old mouse report; Linux's and rxvt's function keys
    | \x1b\[(?![M\[]) [0-?]* [ -/]* (?: [@-~] | (?=[^ -~]) )
    | \x1bO [\d;]* (?: [ -/:<-~] | (?=[^ -~]) )
    | \x1b[]P_^X] [^\x07\x1b\x03]* (?: \x07 | \x1b\\ | (?=\x03|\x1b[^\\]) )  # a terminal's reply
    | \x1b (?= [\x1b\x03\x1a] )
    | \x1b [^][OP_^X]"""
)
_REPORT = re.compile(r"(?s)\x1b\[(?:\d+;\d+R|<?\d+;\d+;\d+[mM]|M...)")  # of the cursor or the mouse
_KITTY = re.compile(
    r"\x1b\[(?P<code>\d{1,7})(?::(?P<shifted>\d{0,7}))?(?::\d*)?"
    r"(?:;(?P<held>\d{0,3})(?::(?P<event>\d))?)?(?:;(?P<text>\d{1,7})[\d:]*)?(?P<final>[u~A-DFHP])"
)
_XTERM = re.compile(r"\x1b\[27;(\d{1,3});(\d{1,7})~")

_KEYPAD = dict(zip("pqrstuvwxyjklmnoMXI ", "0123456789*+,-./\r=\t ", strict=True))
_KITTY_KEYPAD = dict(
    enumerate(
        [
            *"0123456789./*-+\r=,",
            *(f"\x1b[{end}" for end in ("D", "C", "A", "B", "5~", "6~", "H", "F", "2~", "3~")),
        ],
        57399,
    )
)
_SHIFT, _CONTROL, _LOCKS = 1, 4, 64 | 128
_RELEASED = "3"


class Sequences(Vt100Parser):
    def __init__(self, pressed: Callable[[KeyPress], None]) -> None:
        super().__init__(pressed)
        self._parser = Vt100Parser(pressed)  # apart from this one, since it feeds itself during a paste
        self._unread = ""
        self._pasting = False

    def feed(self, data: str) -> None:
        text, start = self._unread + data, 0
        while start < len(text):
            if self._pasting:
                end = text.find(_PASTE_END, start)
                if end < 0:
                    break
                self._parser.feed(_PASTE)
                self._parser.feed(text[start:end] + _PASTE_END)
                self._pasting, start = False, end + len(_PASTE_END)
            elif whole := _WHOLE.match(text, start):
                self._pasting, start = whole[0] == _PASTE, whole.end()
                self._parser.feed_and_flush("" if self._pasting else _ordinary(whole[0]))
            else:
                break
        self._unread = text[start:]

    def flush(self) -> None:
        """Nothing more has come: that was Esc, or Alt with a key, unless it is half a sequence."""
        if not self._pasting and not re.match(r"\x1b\[.", self._unread):
            unread, self._unread = self._unread, ""
            self._parser.feed_and_flush(_ESC if unread == _ESC else "")


def read_whole_sequences(keyboard: Input) -> None:
    """Windows' console, which has no such parser, sends none of them."""
    if parser := getattr(keyboard, "vt100_parser", None):
        keyboard.vt100_parser = Sequences(parser.feed_key_callback)  # type: ignore[attr-defined]


def _ordinary(sent: str) -> str:
    """What a plain terminal would have sent for the same key; nothing if there is none."""
    if not sent.startswith(_ESC) or _REPORT.fullmatch(sent):
        return sent
    if sent.startswith("\x1bO") and sent[2:] in _KEYPAD:
        return _KEYPAD[sent[2:]]
    if xterm := _XTERM.fullmatch(sent):
        return _character(int(xterm[2]), int(xterm[1]) - 1, int(xterm[2]))
    if kitty := _KITTY.fullmatch(sent):
        code, final, held = int(kitty["code"]), kitty["final"], (int(kitty["held"] or 1) - 1) & ~_LOCKS
        if kitty["event"] == _RELEASED:
            return ""
        if final == "u":
            return _character(code, held, int(kitty["text"] or kitty["shifted"] or 0))
        if not held:
            sent = f"\x1b[{code}~" if final == "~" else f"\x1bO{final}" if code == 1 else sent
    known = ANSI_SEQUENCES.get(sent)
    return "" if known is None or isinstance(known, tuple) else sent  # two keys stand for Alt with one


def _character(code: int, held: int, typed: int) -> str:
    """For a key's code, the modifiers held, and the character that it typed, if the terminal says."""
    if held == _CONTROL and ord("a") <= code <= ord("z"):
        return chr(code - ord("a") + 1)
    if held & ~_SHIFT:
        return ""
    if code in _KITTY_KEYPAD:
        return _KITTY_KEYPAD[code]
    if code in (9, 13, 27, 32, 127):
        return "\x1b[Z" if held and code == 9 else chr(code)
    char = chr(typed or code) if (typed or code) < 0x110000 else ""
    if held and not typed:  # which sign Shift makes of a digit depends on the layout
        char = char.upper() if char.isalpha() else ""
    return char if char.isprintable() else ""
