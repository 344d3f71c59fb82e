"""Reads a small text file however an editor or a spreadsheet saved it."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path

from battlespirits.files.encodings import Reading, likeliest
from battlespirits.files.problems import Problem, Problems

MAX_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_LINE_ENDS = re.compile("\r\r\n|\r\n?|[\x85\u2028\u2029]")
_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)  # around a list that was copied from a chat
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad]")


def read_text(path: Path) -> str:
    """The file's text, with `\\n` for every line end. Raises Problems."""
    return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    """No more than it takes to know that there are too many. Raises Problems."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):  # the latter for a name that no file can have
        raise Problems([Problem("file_missing")]) from None
    except OSError as error:
        code = "file_is_folder" if os.path.isdir(path) else "file_unreadable"  # noqa: PTH112 (never raises)
        raise Problems([Problem(code, {"cause": error.strerror})]) from None


def decode(data: bytes) -> str:
    return decoded(data).text


def decoded(data: bytes) -> Reading:
    """UTF-8, UTF-16, UTF-32, GB18030, Windows-1252 or the locale's, told from the bytes. Raises Problems."""
    if len(data) > MAX_BYTES:
        raise Problems([Problem("file_too_large")])
    if data.startswith(_OFFICE_FILES):
        raise Problems([Problem("file_is_document")])
    reading = None
    if encoding := _evident(data):
        with suppress(UnicodeDecodeError):
            reading = Reading(data.decode(encoding), encoding)
    else:
        reading = likeliest(data)
    if reading is None or "\0" in reading.text:
        raise Problems([Problem("file_not_text")])
    return reading._replace(text=tidied(reading.text))


def tidied(text: str) -> str:
    """With one kind of line end, and without what a copy from a chat or a page brings along."""
    text = text.rstrip("\x1a")  # the end mark of old Windows tools
    return _FENCE.sub("", _INVISIBLE.sub("", _LINE_ENDS.sub("\n", text)))


def doubt(reading: Reading) -> list[Problem]:
    """A notice of which encoding was taken, where another was almost as likely."""
    if reading.rival is None:
        return []
    pairs = zip(reading.text.split("\n"), tidied(reading.rival.text).split("\n"), strict=False)
    for line, (text, other) in enumerate(pairs, 1):
        if text != other:
            names = {"encoding": reading.encoding, "rival": reading.rival.encoding}
            return [Problem("file_encoding_guessed", {**names, "text": text, "instead": other}, line)]
    return []


def _evident(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16 without a mark, every ASCII character brings a zero byte.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if even + odd and abs(even - odd) >= len(data) // 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
