"""What can be wrong with a log."""

from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from battlespirits.errors import WordedError
from battlespirits.text import records as say
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.plain import plain
from battlespirits.text.problems import LINE


class Remark(NamedTuple):
    """Something to say about a log, in either language, with the file and the line that it concerns."""

    phrase: Phrase
    values: dict[str, object]
    path: Path | None = None
    line: int = 0

    def word(self, lang: Lang) -> str:
        values = {key: plain(value, 400) for key, value in self.values.items()}
        line = LINE(lang, line=self.line) if self.line else ""
        return ": ".join(filter(None, (plain(self.path or "", 400), line, self.phrase(lang, **values))))


class LogError(WordedError):
    """A log cannot be made, read or continued."""

    def __init__(self, remark: Remark) -> None:
        super().__init__(remark)
        self.remark = remark

    def word(self, lang: Lang) -> str:
        return self.remark.word(lang)


def refusal(path: Path | None, phrase: Phrase, **values: object) -> LogError:
    return LogError(Remark(phrase, values, path))


class Flaw(Exception):
    """What is wrong within one line. The reader adds the file and the line's number."""

    def __init__(self, phrase: Phrase, **values: object) -> None:
        super().__init__(phrase, values)
        self.phrase = phrase
        self.values: dict[str, object] = {key: plain(value) for key, value in values.items()}

    @classmethod
    def of(cls, error: ValidationError, *within: object) -> "Flaw":
        first = error.errors()[0]
        place = ".".join(map(str, (*within, *first["loc"])))
        return cls(say.MISSING if first["type"] == "missing" else say.BAD_VALUE, place=place)

    def at(self, path: Path, line: int) -> Remark:
        return Remark(self.phrase, self.values, path, line)
