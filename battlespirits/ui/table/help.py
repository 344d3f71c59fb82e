"""The page behind `?`: the rules of this moment, what the board's signs mean, and the keys."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.text import Text

from battlespirits.text import badges
from battlespirits.text import table as say
from battlespirits.text import table_help as explain
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.rulebook import STEP_HELP
from battlespirits.text.terms import KEYWORDS
from battlespirits.ui import look, places
from battlespirits.ui.board.pieces import gems
from battlespirits.ui.board.scene import BARRED
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys
from battlespirits.ui.widgets.lines import Line, fit
from battlespirits.ui.widgets.pager import Reader

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


def rules_now(table: Table) -> str:
    """The rules of the question that is asked, or else of the step."""
    if table.prompt is None:
        return ""
    step = STEP_HELP[table.board("table")["step"]]
    return STEP_HELP.get(table.prompt.kind.removesuffix("_cost"), step)(table.words.lang)


class Help(Reader):
    def __init__(self, table: Table) -> None:
        lang = table.words.lang
        listed = dict(explain.KEY_LIST) | (explain.OPEN_KEYS if table.live.open_cards else {})
        if table.coach:
            del listed["*"]
        keys = [
            *((offer.key, offer.label) for offer in table.screen.offers()),
            *listed.items(),
            *(() if table.hot_seat or table.coach else explain.BOT_KEYS),
        ]
        named = [(Text(key if isinstance(key, str) else key(lang), theme.KEY), does) for key, does in keys]
        paragraphs: list[Line] = [
            Text(explain.NOW(lang), theme.HEADING),
            rules_now(table),
            *_listed(explain.READING, _signs(look.glyphs(table.ascii), lang), lang),
            *_marks(lang),
            *_listed(explain.KEYS, named, lang),
        ]
        super().__init__(explain.TITLE(lang), paragraphs)

    def keys(self) -> Keys:
        return [("Enter", say.RULEBOOK(self.lang)), *super().keys()]

    def key(self, key: str) -> None:
        if key == "enter":
            self.shell.open(places.Rulebook())
        else:
            super().key("escape" if key == "?" else key)


def _listed(heading: Phrase, rows: Iterable[tuple[Text, Phrase]], lang: Lang) -> list[Line]:
    return [
        "",
        Text(heading(lang), theme.HEADING),
        *(fit(sign, 13) + meaning(lang) for sign, meaning in rows),
    ]


def _marks(lang: Lang) -> list[Text]:
    """What each short mark stands for, four to a line."""
    named = (badges.badge(word, lang) for word in badges.in_order([*KEYWORDS, *badges.STATES]))
    cells = [fit(Text.assemble(fit(Text(mark, look.KEYWORD), 4), name), 15) for name, mark in named]
    return [Text.assemble(" " * 13, *cells[start : start + 4]) for start in range(0, len(cells), 4)]


def _signs(marks: look.Glyphs, lang: Lang) -> list[tuple[Text, Phrase]]:
    return [
        (Text(marks.core, look.CORE), explain.CORE),
        (Text(marks.soul, look.SOUL), explain.SOUL),
        (Text(marks.socket, look.FAINT), explain.SOCKET),
        (gems(list(look.PALETTES), lang), explain.SYMBOLS),
        (Text.assemble(("2", look.GOOD), ("/4", look.FAINT)), explain.PRICE),
        (Text(badges.EXHAUSTED(lang)), explain.EXHAUSTED),
        (Text(badges.STAYS_EXHAUSTED(lang)), explain.STAYS_EXHAUSTED),
        (Text.assemble((marks.attacker, look.BAD), " ", (marks.blocker, look.ACCENT)), explain.FIGHTERS),
        (Text.assemble((marks.up, look.GOOD), " ", (marks.down, look.BAD)), explain.CHANGED_BP),
        (Text(BARRED.sign), explain.BARRED),
        (Text("!", look.WARN), explain.COSTLY),
        (Text(badges.MARKS["confront"](lang), look.KEYWORD), explain.BADGES),
    ]
