"""Tells which encoding some bytes are in, where more than one can decode them.

魔女 in GBK is also valid UTF-8, and Coração in Windows-1252 is also valid GBK. So each reading is scored by
how odd its words are, and the least odd one wins.
"""

import codecs
import locale
import os
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from itertools import islice, pairwise
from string import ascii_letters
from typing import NamedTuple

from battlespirits.cards.catalogue import catalogue

_NAMES = {"utf-8": "UTF-8", "gb18030": "GB18030", "cp1252": "Windows-1252", "cp950": "Big5"}
_SUPERSETS = {"gbk": "gb18030", "gb2312": "gb18030", "big5": "cp950", "iso8859-1": "cp1252", "ascii": "utf-8"}
_ALPHABETS = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257")
_SIGNS = frozenset("‘’“”„–—…•·×°©®™€£«»¿¡½²±\xa0")

_WORD = re.compile(r"[A-Za-z]?[^\x00-\x7f]++(?:[A-Za-z]++[^\x00-\x7f]++)*+[A-Za-z]?")
_RUN = re.compile(r"[^\x00-\x7f]{2}")
_SAMPLE, _LONGEST_WORD = 200, 40

# In the units of `_oddness`, where an everyday character counts 1.
_UTF8_START = 2.0
_LOCAL_START = 1.0
_CLOSE = 1.0


class Reading(NamedTuple):
    text: str
    encoding: str  # as people call it
    rival: "Reading | None" = None  # another that is almost as likely


def likeliest(data: bytes) -> Reading | None:
    """For bytes without a byte order mark. None if no encoding fits."""
    is_utf8 = False
    with suppress(UnicodeDecodeError):
        text, is_utf8 = data.decode(), True
        # Other encodings make only its two-byte sequences by accident.
        if text.isascii() or max(text) >= "\u0800":
            return Reading(text, _NAMES["utf-8"])
    local = local_encoding()
    scores: dict[str, tuple[float, str]] = {}
    for encoding in dict.fromkeys(("utf-8", local, "gb18030", "cp1252")):
        if encoding == "cp1252" and is_utf8:  # which Western words never are by accident
            continue
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            start = _UTF8_START if encoding == "utf-8" else _LOCAL_START * (encoding == local)
            words = dict.fromkeys(match[0][:_LONGEST_WORD] for match in islice(_WORD.finditer(text), _SAMPLE))
            scores.setdefault(text, (sum(map(_oddness, words)) - start, _NAMES.get(encoding, encoding)))
    ranked = sorted(scores, key=lambda text: scores[text][0])
    if not ranked:
        return None
    best, *others = (Reading(text, scores[text][1]) for text in ranked)
    close = others and scores[ranked[1]][0] - scores[ranked[0]][0] <= _CLOSE
    return best._replace(rival=others[0]) if close else best


def local_encoding() -> str:
    """What older programs on this computer save in. The locale need not be installed to tell that."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    language, _, named = name.partition("@")[0].partition(".")
    for encoding in (named, locale.getencoding()):
        with suppress(LookupError):
            found = codecs.lookup(encoding).name
            if (found := _SUPERSETS.get(found, found)) != "utf-8":
                return found
    if language.lower().startswith("zh"):
        return "cp950" if language.upper().endswith(("TW", "HK", "MO")) else "gb18030"
    return "utf-8"


def _oddness(word: str) -> float:
    """Of a run of characters beyond ASCII, with the letters that touch it."""
    if catalogue().find(word.strip(ascii_letters)):
        return -_UTF8_START * 2
    foreign = [char for char in word if not char.isascii()]
    oddness = sum(map(_rarity, foreign))
    if len(foreign) == len(word) > 1 and "LATIN" in map(_script, word):  # all accents
        oddness += len(word)
    if len(word) == 1 and _script(word) not in ("", "CJK"):  # a letter alone
        oddness += 1
    for one, two in pairwise(word):
        scripts = {_script(one), _script(two)} - {""}
        if len(scripts) > 1:
            # A Chinese word may well touch a Western one, but a lone character seldom does.
            oddness += 0.5 if scripts == {"CJK", "LATIN"} and _RUN.search(word) else 3
        elif one.islower() and two.isupper() and not (one + two).isascii():
            oddness += 3
    return oddness


@lru_cache(maxsize=4096)
def _script(char: str) -> str:
    """Empty for what is no letter."""
    if not char.isalpha():
        return ""
    return "CJK" if "\u3000" <= char < "\uac00" else unicodedata.name(char, "").partition(" ")[0]


@lru_cache(maxsize=4096)
def _rarity(char: str) -> float:
    if char in _SIGNS:
        return 0.5
    if not char.isprintable() and char != "\u3000":
        return 8
    if "\u4e00" <= char <= "\u9fff":
        # Both character sets put the everyday characters first.
        if b"\xb0" <= char.encode("gb2312", "ignore") < b"\xd8":
            return 1
        return 1.5 if b"\xa4" <= char.encode("big5", "ignore") < b"\xc7" else 3
    if char >= "\u2000":  # Chinese punctuation, kana, symbols
        return 1.5 if char.encode("gb2312", "ignore") or "\uac00" <= char <= "\ud7a3" else 4
    if unicodedata.category(char) in ("Ll", "Lu", "Lo") and any(char.encode(a, "ignore") for a in _ALPHABETS):
        return 1
    return 4
