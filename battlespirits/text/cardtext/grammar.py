"""Numbers, lists and sentences in both languages."""

from collections.abc import Iterable

from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import KEYWORDS


def join(parts: Iterable[Phrase], en: str, zh: str) -> Phrase:
    """The parts, with each language's own separator between them."""
    listed = list(parts)
    return Phrase(en.join(part.en for part in listed), zh.join(part.zh for part in listed))


def sentence(*clauses: Phrase) -> Phrase:
    """Clauses joined by commas, with a capital and a full stop."""
    en, zh = join(clauses, ", ", "，")
    return Phrase(f"{en[:1].upper()}{en[1:]}.", f"{zh}。")


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0].lower() in "aeiou" else f"a {noun}"


def cores(count: int) -> Phrase:
    return Phrase("1 core" if count == 1 else f"{count} cores", f"{count}个晶核")


def cards(count: int) -> Phrase:
    return Phrase("a card" if count == 1 else f"{count} cards", f"{count}张牌")


def top_cards(count: int) -> str:
    return "top card" if count == 1 else f"top {count} cards"


def keyword(key: str, suffix: Phrase | None = None) -> Phrase:
    """A keyword's name, then any number or colours that go with it."""
    en, zh = suffix or ("", "")
    return Phrase(f"{KEYWORDS[key].en}{en}", f"【{KEYWORDS[key].zh}{zh}】")
