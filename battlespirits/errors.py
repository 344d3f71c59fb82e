"""The errors that callers meet. `str()` gives the reason in English, and `word(lang)` in either language."""

from typing import get_args

from battlespirits.engine.refusal import Ambiguous, Malformed, Refusal
from battlespirits.files.problems import Problems
from battlespirits.text.phrase import Lang
from battlespirits.text.problems import word_problems
from battlespirits.text.refusals import word_refusal


class WordedError(ValueError):
    """Base of every error that a user's mistake or file can cause."""

    def word(self, lang: Lang) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.word("en")


class IllegalAction(WordedError):
    """A move was refused, and nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def word(self, lang: Lang) -> str:
        return word_refusal(self.refusal, lang)


class MalformedMove(IllegalAction):
    """The text is not a move."""


class AmbiguousMove(IllegalAction):
    """The text could mean more than one legal move."""


def illegal(refusal: Refusal) -> IllegalAction:
    """The right kind of error for the engine's refusal."""
    if refusal.code in get_args(Malformed):
        return MalformedMove(refusal)
    return AmbiguousMove(refusal) if refusal.code in get_args(Ambiguous) else IllegalAction(refusal)


class _ProblemsError(WordedError):
    def __init__(self, problems: Problems) -> None:
        super().__init__(problems)
        self.problems = problems

    def word(self, lang: Lang) -> str:
        return word_problems(self.problems, lang)


class DeckError(_ProblemsError):
    """A deck cannot be found, read or played. The message has a line for each problem."""


class PositionError(_ProblemsError):
    """A position cannot be read, or is impossible. The message has a line for each problem."""
