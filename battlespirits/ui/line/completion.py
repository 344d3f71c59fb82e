"""Tab completes whole options, the words of the notation, and card names."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from battlespirits.text.words import Words

_CLAUSES = ("effect", "ascend", "pay", "with", "to", "reserve", "soul", "none")


class MoveCompleter(Completer):
    """It offers only what it is given, so the caller decides what the person at the keyboard may know."""

    def __init__(
        self, words: Words, commands: Iterable[str], options: Iterable[str], cards: Iterable[str]
    ) -> None:
        self._options = list(options)
        self._verbs = list(dict.fromkeys([*(option.split()[0] for option in self._options), *commands]))
        self._in_sight = self._names(words, cards)
        self._words = words

    @cached_property
    def _all(self) -> list[str]:
        """It needs every set, so it waits until it is asked for."""
        return self._names(self._words, self._words.faces)

    @staticmethod
    def _names(words: Words, numbers: Iterable[str]) -> list[str]:
        known = [number for number in dict.fromkeys(numbers) if number in words.faces]
        return [*map(words.card, known), *known]

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor.lstrip()
        verb, space, rest = line.partition(" ")
        if not space:
            yield from _extending(line, (f"{word} " for word in self._verbs))
            return
        found = _extending(line, self._options)
        names = self._all if verb.lower() == "card" else [*self._in_sight, *_CLAUSES]
        # A name may have spaces in it, so try each place where one could have begun, the earliest first.
        starts = [0, *(index + 1 for index, char in enumerate(rest) if char in " :")]
        for start in starts:
            if not found and (rest[start:] or not start):
                found = _extending(rest[start:], names)
        yield from found


def _extending(typed: str, candidates: Iterable[str]) -> list[Completion]:
    return [Completion(text, -len(typed)) for text in candidates if text.lower().startswith(typed.lower())]
