"""Lines from standard input, which may be a file of moves that any editor saved."""

import codecs
import io
import sys

from battlespirits.files.problems import Problems
from battlespirits.files.textfile import decode

_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def typed_line() -> str:
    """The next line with its line end, or nothing at the end of input."""
    stream = sys.stdin
    if not isinstance(stream, io.TextIOWrapper) or stream.isatty() or stream.encoding.startswith("utf-16"):
        return stream.readline()
    if isinstance(stream.buffer, io.BufferedReader) and stream.buffer.peek(2).startswith(_UTF16_MARKS):
        stream.reconfigure(encoding="utf-16", errors="replace")
        return stream.readline()
    line: bytes = stream.buffer.readline()
    try:
        return decode(line)
    except Problems:
        return line.decode("utf-8", "replace")
