"""Templates, lists, verbs and sentences in both languages. A Phrase here is finished text."""

import re
from collections.abc import Iterable

from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import COLORS, KEYWORDS

_MODALS = ("can", "cannot", "may", "must")
_SINGULAR = {"be": "is", "are": "is", "have": "has", "do": "does"}
_PAST = {"be": "been", "lose": "lost", "draw": "drawn", "make": "made", "put": "put", "leave": "left"}


def say(en: str, zh: str, *fillings: Phrase | int | str | None) -> Phrase:
    """Two templates, each filled in its own language. None stands for nothing."""
    pairs = [each if isinstance(each, Phrase) else ("" if each is None else each,) * 2 for each in fillings]
    return Phrase(en.format(*(pair[0] for pair in pairs)), zh.format(*(pair[1] for pair in pairs)))


def when(holds: object, en: str, zh: str, *fillings: Phrase | int | str | None) -> Phrase | None:
    """Words that are said only if something holds."""
    return say(en, zh, *fillings) if holds else None


def join(parts: Iterable[Phrase | None], en: str, zh: str) -> Phrase:
    """The parts that say anything, with each language's own separator between them."""
    listed = [part for part in parts if part]
    return Phrase(en.join(p.en for p in listed if p.en), zh.join(p.zh for p in listed if p.zh))


def _series(parts: Iterable[Phrase], en: str, zh: str) -> Phrase:
    listed = list(dict.fromkeys(parts))
    return join([join(listed[:-1], ", ", "、"), *listed[-1:]], en, zh)


def either(parts: Iterable[Phrase]) -> Phrase:
    return _series(parts, " or ", "或")


def both(parts: Iterable[Phrase]) -> Phrase:
    return _series(parts, " and ", "和")


def sentence(words: Phrase) -> Phrase:
    """With a full stop, and a capital at the start and after each stop inside it."""
    en = re.sub(r"(^|\. )([a-z])", lambda found: found[1] + found[2].upper(), words.en)
    return Phrase(f"{en}.", f"{words.zh}。")


def article(noun: str) -> str:
    return "an" if re.match(r"[aeiouAEIOU]|8", noun) else "a"


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("s", "sh", "ch")) else "s")


def agree(verb: Phrase, many: bool) -> Phrase:
    """A verb phrase, given as it is after "to", in the present tense."""
    also, first, rest = re.findall(r"^(also )?(\w*)(.*)", verb.en)[0]
    if many or first in _MODALS:
        first = "are" if first == "be" else first
    else:
        first = _SINGULAR.get(first) or plural(first)
    return Phrase(also + first + rest, verb.zh)


def participle(verb: Phrase) -> Phrase:
    """A verb phrase as it is after "has"."""
    first, space, rest = verb.en.partition(" ")
    return Phrase((_PAST.get(first) or first.removesuffix("e") + "ed") + space + rest, verb.zh)


def counted(number: int | str, en: str, zh: str) -> Phrase:
    """`2 cores`. The Chinese begins with its measure word."""
    return Phrase(f"{number} {en if number == 1 else plural(en)}", f"{number}{zh}")


def times(number: int | str) -> Phrase:
    return Phrase({"1": "once", "2": "twice"}.get(str(number), f"{number} times"), f"{number}次")


def keyword(key: str, suffix: Phrase | None = None) -> Phrase:
    """A keyword's name, then whatever goes with it."""
    return say("{}{}", "【{}{}】", KEYWORDS[key], suffix)


def symbol(colors: str) -> Phrase:
    """A symbol's colour, or a split symbol's colours."""
    return join((COLORS[color] for color in colors.split("/")), "/", "/")
