"""The compression that lz-string calls `EncodedURIComponent`: LZW over UTF-16 units, six bits a letter.

The Python ports cannot stop at a size, and a few thousand letters can expand to many megabytes.
"""

from collections.abc import Iterator

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-$"

_BYTE, _UNIT, _END = 0, 1, 2  # a new unit of 8 bits follows, one of 16, or nothing
_RESERVED = 3


class TooLarge(ValueError):
    pass


def compress(text: str) -> str:
    data = text.encode("utf-16-le")
    codes: dict[bytes, int] = {}
    bits: list[str] = []

    def write(value: int, width: int) -> None:
        bits.append(f"{value:0{width}b}"[::-1])

    start, last = 0, b""
    while start < len(data):
        width = (len(codes) + _RESERVED - (not last)).bit_length()
        word = data[start : start + 2]
        is_new = word not in codes
        for entry in [word] * is_new + [last + word] * bool(last):
            codes[entry] = len(codes) + _RESERVED
        if is_new:
            write(_UNIT if word[1] else _BYTE, width)
            write(int.from_bytes(word, "little"), 16 if word[1] else 8)
        else:
            while start + len(word) < len(data) and (longer := data[start : start + len(word) + 2]) in codes:
                word = longer
            write(codes[word], width)
        start, last = start + len(word), word
    write(_END, (len(codes) + _RESERVED - (not last)).bit_length())
    stream = "".join(bits)
    stream += "0" * (6 - len(stream) % 6)
    return "".join(ALPHABET[int(stream[at : at + 6], 2)] for at in range(0, len(stream), 6))


def decompress(code: str, most: int) -> str:
    """Raises ValueError if the code is cut short or wrong, and TooLarge past `most` characters."""
    bits = _bits(code)

    def read(width: int) -> int:
        return sum(next(bits) << place for place in range(width))

    words = [b""] * _RESERVED
    text, last = bytearray(), b""
    while (number := read((len(words) - (not last)).bit_length())) != _END:
        if number in (_BYTE, _UNIT):
            word = read(16 if number == _UNIT else 8).to_bytes(2, "little")
            words.append(word)
        elif last and number <= len(words):
            word = words[number] if number < len(words) else last + last[:2]
        else:
            raise ValueError("not a code")
        if last:
            words.append(last + word[:2])
        text += word
        if len(text) > 2 * most:
            raise TooLarge
        last = word
    return text.decode("utf-16-le", "replace")


def _bits(code: str) -> Iterator[int]:
    for letter in code:
        value = ALPHABET.index(letter)
        yield from (value >> place & 1 for place in range(5, -1, -1))
    raise ValueError("cut short")
