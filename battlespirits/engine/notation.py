"""Reads a move from text. Whether it is legal is for the question that it answers."""

import re
from contextlib import suppress
from functools import cached_property

from battlespirits.engine.actions import (
    BURST,
    CONCEDE,
    END,
    FIRST,
    KEEP,
    MULLIGAN,
    NO,
    PASS,
    SECOND,
    TAKE,
    Action,
    Attack,
    Awaken,
    Block,
    Choose,
    Cores,
    FieldRef,
    MoveCores,
    Play,
    SetBurst,
    Use,
    Yes,
)
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import Pool

_SAYINGS = {say.word: say for say in (FIRST, SECOND, KEEP, MULLIGAN, END, TAKE, BURST, PASS, NO, CONCEDE)}
USAGE = {
    "play": "play CARD [effect N] [ascend FIELD ...] [pay CORES] [with CORES]",
    "use": "use FIELD|CARD [effect N]",
    "set": "set CARD",
    "move": "move CORES to FIELD|reserve",
    "attack": "attack FIELD",
    "block": "block FIELD",
    "awaken": "awaken FIELD with CORES",
    "yes": "yes [pay CORES] [with CORES]",
    "choose": "choose X ...|none",
} | {word: word for word in _SAYINGS}
_CLAUSES = {
    "play": ("effect", "ascend", "pay", "with"),
    "use": ("effect",),
    "move": ("to",),
    "awaken": ("with",),
    "yes": ("pay", "with"),
    "choose": ("effect",),
}

_NUMBER = re.compile(r"[0-9]{1,4}")
_CARD = re.compile(r"(?:p([12]):)?([a-z]+[0-9]*-[0-9]{3}|token(?:-[a-z]+)+)(?:/([1-9][0-9]{0,2}))?")
_JOINER = re.compile(r" ?([:/=]) ?")


class Notation:
    """A parser for one pool of cards."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    @cached_property
    def _name(self) -> re.Pattern[str]:
        names = (name for name in self._pool.names if not _CARD.fullmatch(name))
        longest_first = sorted(names, key=len, reverse=True)
        return re.compile(f"(?<![a-z0-9])({'|'.join(map(re.escape, longest_first))})(?![a-z0-9])")

    def parse(self, text: str, player: int) -> Action:
        """The move that `player` means by folded `text`. A field card without p1: or p2: is their own."""
        # Names take every set to be read, and a log's moves have none.
        with suppress(Refusal):
            return self._read(text, player)
        names = self._pool.names
        return self._read(self._name.sub(lambda match: f" {names[match[1]].lower()} ", text), player)

    def _read(self, text: str, player: int) -> Action:
        words = _JOINER.sub(r"\1", " ".join(text.replace(",", " ").split())).split()
        if not words:
            raise Refusal("empty")
        if words[0] not in USAGE:
            raise Refusal("unknown_verb", word=words[0])
        return _Move(self._pool, player, words).read()


class _Move:
    """One move's words, split into what follows the verb and what follows each clause word."""

    def __init__(self, pool: Pool, player: int, words: list[str]) -> None:
        self.pool, self.player, self.verb = pool, player, words[0]
        self.head: list[str] = []
        self.clauses: dict[str, list[str]] = {}
        current = self.head
        for word in words[1:]:
            if word not in _CLAUSES.get(self.verb, ()):
                current.append(word)
            elif word in self.clauses:
                raise self.misuse()
            else:
                current = self.clauses[word] = []

    def read(self) -> Action:
        match self.verb:
            case "play":
                payment = self.clause("pay"), self.clause("with")
                return Play(self.card(self.head), self.effect(), *payment, ascend=self.ascend())
            case "use":
                return Use(self.only(self.head), self.effect())
            case "set":
                return SetBurst(self.card(self.head))
            case "move":
                to = self.clauses.get("to", [])
                return MoveCores(self.cores(self.head), None if to == ["reserve"] else self.field(to))
            case "attack":
                return Attack(self.field(self.head))
            case "block":
                return Block(self.field(self.head))
            case "awaken":
                return Awaken(self.field(self.head), self.cores(self.clauses.get("with", [])))
            case "choose":
                return self.choice()
        if self.head:
            raise self.misuse()
        return Yes(self.clause("pay"), self.clause("with")) if self.verb == "yes" else _SAYINGS[self.verb]

    def choice(self) -> Choose:
        words, effect = self.head, self.effect()
        if words and all(word == "soul" or "=" in word for word in words) and not effect:
            return Choose(cores=self.cores(words))
        if len(words) == 1 and _NUMBER.fullmatch(words[0]) and not effect:
            return Choose(amount=int(words[0]))
        if words == ["none"] and not effect:
            return Choose()
        if not words or (effect and len(words) > 1):
            raise self.misuse()
        return Choose(tuple(self.reference(word) for word in words), effect=effect)

    def effect(self) -> int | None:
        words = self.clauses.get("effect")
        if words is None:
            return None
        if len(words) != 1 or not _NUMBER.fullmatch(words[0]) or not int(words[0]):
            raise self.misuse()
        return int(words[0])

    def ascend(self) -> tuple[FieldRef, ...]:
        if self.clauses.get("ascend") == []:
            raise self.misuse()
        return tuple(self.field([word]) for word in self.clauses.get("ascend", ()))

    def clause(self, word: str) -> Cores | None:
        return self.cores(self.clauses[word]) if word in self.clauses else None

    def cores(self, words: list[str]) -> Cores:
        if not words:
            raise self.misuse()
        if words.count("soul") > 1:
            raise Refusal("soul_twice")
        piles = {"reserve": 0, "spent": 0}
        field: dict[FieldRef, int] = {}
        for word in words:
            if word in ("soul", "none"):
                continue
            place, _, count = word.partition("=")
            if not _NUMBER.fullmatch(count):
                raise Refusal("unknown_word", word=word, usage="reserve=2 spent=1 p1:ST01-004=1 soul")
            if place in piles:
                piles[place] += int(count)
            else:
                ref = self.field([place])
                field[ref] = field.get(ref, 0) + int(count)
        return Cores(piles["reserve"], piles["spent"], tuple(field.items()), "soul" in words)

    def card(self, words: list[str]) -> str:
        found = self.only(words)
        if isinstance(found, FieldRef):
            raise self.misuse()
        return found

    def field(self, words: list[str]) -> FieldRef:
        found = self.only(words)
        return found if isinstance(found, FieldRef) else FieldRef(self.player, found)

    def only(self, words: list[str]) -> FieldRef | str:
        found = [self.reference(word) for word in words]
        if len(found) != 1:
            raise self.misuse()
        return found[0]

    def reference(self, word: str) -> FieldRef | str:
        match = _CARD.fullmatch(word)
        if not match:
            raise Refusal("unknown_word", word=word, usage=USAGE[self.verb])
        owner, number, copy = match.groups()
        if self.pool.card(number := number.upper()) is None:
            raise Refusal("unknown_card", word=number)
        if owner or copy:
            return FieldRef(int(owner or self.player), number, int(copy or 1))
        return number

    def misuse(self) -> Refusal:
        return Refusal("usage", usage=USAGE[self.verb])
