"""A phrase holds both languages side by side, so that neither can be forgotten."""

from typing import Literal, NamedTuple

Lang = Literal["en", "zh"]


class Phrase(NamedTuple):
    """Two `str.format` templates with the same fields. Call it to get one language, filled in."""

    en: str
    zh: str

    def __call__(self, lang: Lang, /, **values: object) -> str:
        return self.text(lang).format(**values)

    def text(self, lang: Lang) -> str:
        """As it stands, for words that are no template."""
        return self.zh if lang == "zh" else self.en
