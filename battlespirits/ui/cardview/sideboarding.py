"""A deck beside its sideboard, as both the screen and the line mode list them between games."""

from rich.text import Text

from battlespirits.matches.sideboard import Sideboard, all_cards
from battlespirits.text import matches as say
from battlespirits.text.faces import Face, faces
from battlespirits.text.phrase import Lang
from battlespirits.text.problems import word_problem
from battlespirits.text.terms import CARD_TYPES
from battlespirits.ui import look
from battlespirits.ui.cardview.rows import card_row
from battlespirits.ui.widgets.lines import chain

_COUNTS = 10  # the cells under say.COLUMNS


class Sheet:
    """Each card keeps its row wherever its copies go: the sideboard's cards first, then by kind and cost."""

    def __init__(self, sideboard: Sideboard, lang: Lang) -> None:
        self.sideboard, self._lang = sideboard, lang
        spare, kinds = sideboard.registered.sideboard, list(CARD_TYPES)
        self.cards: list[Face] = sorted(
            (faces()[number] for number in all_cards(sideboard.registered)),
            key=lambda face: (face.id not in spare, kinds.index(face.type), face.cost, face.id),
        )
        self.headings = {0: say.GROUPS[0](lang), len(spare): say.GROUPS[1](lang)}
        self._titles = [face.title(lang) for face in self.cards]

    def row(self, index: int, width: int) -> Text:
        face, deck = self.cards[index], self.sideboard.deck
        change = self.sideboard.change(face.id)
        counts = Text.assemble(
            (f"{deck.cards.get(face.id, 0):>2} ", look.STRONG if face.id in deck.cards else look.FAINT),
            (f"{change:+}" if change else "  ", look.GOOD if change > 0 else look.WARN),
            (
                f"{deck.sideboard.get(face.id, 0):>3}  ",
                look.STRONG if face.id in deck.sideboard else look.FAINT,
            ),
        )
        room = width - _COUNTS
        return chain(
            counts, card_row(face, self._lang, room, number=room >= 60, kind=room >= 40, among=self._titles)
        )

    def sizes(self) -> Text:
        lang, deck = self._lang, self.sideboard.deck
        changes = [self.sideboard.change(face.id) for face in self.cards]
        added, removed = sum(n for n in changes if n > 0), -sum(n for n in changes if n < 0)
        sizes = say.SIZES(lang, deck=deck.size, sideboard=sum(deck.sideboard.values()))
        swapped = say.SWAPPED(lang, added=added, removed=removed) if added or removed else ""
        return look.join([Text(sizes, look.BAD if self.sideboard.problems else look.STRONG), swapped])

    def fault(self) -> str:
        """The first thing that keeps the player from going on; empty if nothing does."""
        problems = self.sideboard.problems
        return say.NOT_LEGAL(self._lang, problems=word_problem(problems[0], self._lang)) if problems else ""

    def too_few(self, face: Face, copies: int) -> str:
        """Why so many could not be moved."""
        return (say.NONE_IN_SIDEBOARD if copies > 0 else say.NONE_IN_DECK)(
            self._lang, card=face.title(self._lang)
        )
