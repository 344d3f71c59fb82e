"""Cards and numbers as people write them in files. A near miss is reported, never taken."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from battlespirits.cards.catalogue import Catalogue, fold
from battlespirits.cards.model import Card, set_of
from battlespirits.files.problems import Problem
from battlespirits.files.tree import squeeze

# In folded text: a set and a serial number, perhaps of an alternate printing.
NUMBER = re.compile(
    r"(?<![a-z0-9])([a-z]{1,4}[0-9]{1,2}|pr)(?: ?[-_] ?([0-9]{3})|([0-9]{3}))"
    r"(?:[-_ ]?p[0-9]{1,2})?(?![a-wyz0-9])"
)

TRUTHS = dict.fromkeys(("true", "yes", "on", "是"), True) | dict.fromkeys(("false", "no", "off", "否"), False)

# In folded text: the Saga sets after ours, and the Japanese game's.
OTHER_NUMBER = re.compile(
    r"(?<![a-z0-9])(?:bss(?:0[7-9]|[1-9][0-9])[a-z]?|(?:bs|bsc|sd|pc|pb|lm|cp|cx)[0-9]{2}|cb(?:0[2-9]|[1-9][0-9]))"
    r" ?[-_] ?[a-z]{0,3}[0-9]{2,3}(?![0-9])"
)
_LOOSE_NUMBER = re.compile(r"([a-z]{2,3}[0-9]{2})-([0-9]{1,4})(?![0-9])")
_WHOLE = re.compile(r"([-+]?[0-9]{1,9})(?:[.,]00?)?")  # a spreadsheet may write 4 as 4.0


def whole_number(text: str) -> int | None:
    match = _WHOLE.fullmatch(fold(text))
    return int(match[1]) if match else None


def find_card(text: str, catalogue: Catalogue) -> Card | None:
    """By number, in any printing, or by name in either language or both, in any case and punctuation."""
    if card := catalogue.find(text):
        return card
    number = _number(text) or _spellings(catalogue).get(squeeze(text), "")
    return catalogue.cards.get(number)


@lru_cache(maxsize=128)  # a list may repeat one misspelling for each copy
def nearest_card(text: str, catalogue: Catalogue, likeness: float = 0.6) -> str | None:
    """The number of the card that `text` was probably meant for."""
    if loose := _LOOSE_NUMBER.search(fold(text[:80])):  # numbers are all alike, so likeness says nothing
        number = f"{loose[1].upper()}-{int(loose[2]):03}"
        if number in catalogue.cards:
            return number
    names, wanted = _squeezed(catalogue), squeeze(text[:80])
    if near := get_close_matches(wanted, names, 1, likeness if wanted.isascii() else likeness - 0.1):
        return names[near[0]]
    holders = {number for name, number in names.items() if wanted in name}  # "Siegwurm"
    return holders.pop() if len(holders) == 1 and likeness <= 0.6 else None


def nearest_word(text: str, words: Iterable[str], likeness: float = 0.7) -> str | None:
    folded = {fold(word): word for word in words}
    near = get_close_matches(fold(text[:80]), folded, 1, likeness)
    return folded[near[0]] if near else None


def other_number(text: str) -> str | None:
    """The number in `text` of a real card that this game does not have. No card of ours was meant by it."""
    match = OTHER_NUMBER.search(fold(text[:200]))
    return match[0].upper() if match else None


def unknown_card(text: str, catalogue: Catalogue, line: int | None = None, place: str = "") -> Problem:
    """Why `find_card` found nothing."""
    if other := other_number(text):
        return Problem("card_from_other_set", {"name": other}, line, place)
    if (token := catalogue.find(text, tokens=True)) and token.is_token:
        return Problem("card_is_token", {"card": token.id}, line, place)
    number = _number(text)
    if number is None:
        return Problem(
            "card_unknown_name", {"name": text, "near": nearest_card(text, catalogue)}, line, place
        )
    near = None if set_of(number) in catalogue.sets else nearest_card(number, catalogue, 0.8)
    return Problem("card_unknown_number", {"name": number, "near": near}, line, place)


def _number(text: str) -> str | None:
    match = NUMBER.fullmatch(fold(text))
    return f"{match[1].upper()}-{match[2] or match[3]}" if match else None


@lru_cache(maxsize=2)
def _squeezed(catalogue: Catalogue) -> dict[str, str]:
    return {squeeze(name): number for name, number in catalogue.names.items() if number in catalogue.cards}


@lru_cache(maxsize=2)
def _spellings(catalogue: Catalogue) -> dict[str, str]:
    """The squeezed names, alone, beside the other language's, or before their set's code."""
    spellings: dict[str, str] = {}
    for number, card in catalogue.cards.items():
        en, zh, code = map(squeeze, (card.name, card.name_zh, number.partition("-")[0]))
        spellings |= dict.fromkeys((en + zh, zh + en, en + code, zh + code), number)
    return spellings | _squeezed(catalogue)
