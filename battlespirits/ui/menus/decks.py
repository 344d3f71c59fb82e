"""Choosing decks in turn, from the first player, and looking through a deck's cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck, ReadyDeck, Starter
from battlespirits.decklists.shelf import saved_decks, shelf_trouble
from battlespirits.decklists.shipped import color_starters
from battlespirits.engine.chance import mix
from battlespirits.engine.setup import lot
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Setup
from battlespirits.text import matches
from battlespirits.text import menus as say
from battlespirits.text.decks import SIZE, deck_motto, deck_name
from battlespirits.text.faces import Face, faces
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.problems import word_problem
from battlespirits.text.terms import CARD_TYPES, COLORS
from battlespirits.text.words import seat_names
from battlespirits.ui import look, places
from battlespirits.ui.board import card_detail
from battlespirits.ui.cardview.limits import casual_only
from battlespirits.ui.cardview.rows import card_row, colors_of, deck_headings
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.card_reader import WIDEST_CARD, CardReader
from battlespirits.ui.widgets.frame import Keys, Page, box
from battlespirits.ui.widgets.lines import Line, beside, fit, wrap
from battlespirits.ui.widgets.picker import DIGITS, Picker

_RANDOM_DECKS = 0xDEC  # keeps this draw apart from the shuffles and the lot
_SHELF = 37
_COLOR = 8  # the cells of a colour's name on its chip


def random_deck(decks: Sequence[Deck], seed: int, player: int) -> Deck:
    return decks[mix(seed, _RANDOM_DECKS, player) % len(decks)]


class _Lot(NamedTuple):
    """A row that leaves the choice to chance."""

    name: Phrase
    decks: Sequence[Deck]


class DeckChoice(Page):
    """Asks for each seat that has no deck, and then gives its place to the table."""

    def __init__(self, setup: Setup, log: Path | None = None) -> None:
        self.started = False
        self._setup, self._log = setup, log
        first = 1 if setup.chooser else setup.first or lot(setup.seed)  # a match's lot comes later (2.2)
        self._order = (first, 3 - first)
        self._decks = {player: seat.deck for player, seat in enumerate(setup.seats, 1)}
        self._to_ask = [player for player in self._order if not (self._decks[player] or setup.position)]
        self._asked = 0
        self._shelf: list[Deck | _Lot] = []
        self._faults: dict[int, list[str]] = {}  # by row: why that deck cannot be played
        self._picker = Picker(numbers=DIGITS, browsing=True)

    def opened(self) -> None:
        if not self._to_ask:
            self._start()
            return
        starters, ready, saved = (
            [*catalogue().starters.values()],
            [*catalogue().ready.values()],
            saved_decks(),
        )
        any_starter, any_ready, any_saved = say.RANDOM_DECKS
        # Both rows of chance fall among the nine that have a digit.
        self._shelf = [
            *starters,
            _Lot(any_starter, color_starters()),
            *[_Lot(any_ready, ready)] * bool(ready),
            *ready,
        ]
        shipped, playable = len(self._shelf), []
        for row, each in enumerate(saved, shipped):
            self._shelf.append(deck := each.deck or Deck(each.name, {}))
            self._faults[row] = [word_problem(problem, self.lang) for problem in each.problems]
            if self._setup.rules == "tournament" and (limited := casual_only(deck, self.lang)):
                self._faults[row].append(limited)
            if not self._faults[row]:
                playable.append(deck)
        if len(playable) > 1:
            self._shelf.append(_Lot(any_saved, playable))
        sizes = (len(starters) + 1, shipped - len(starters) - 1, len(self._shelf) - shipped)
        self._picker.count, self._picker.headings = len(self._shelf), deck_headings(0, sizes, self.lang)
        if trouble := shelf_trouble():
            self.notice = word_problem(trouble.problems[0], self.lang)

    def _name(self, player: int) -> str:
        return seat_names(self._setup.seats, self.lang)[player]

    def title(self) -> str:
        return say.CHOOSE_DECKS(self.lang)

    def aside(self) -> str:
        return f"{self._asked + 1}/{len(self._to_ask)}" if len(self._to_ask) > 1 else ""

    def body(self, width: int, height: int) -> list[Text]:
        lang, player, first = self.lang, self._to_ask[self._asked], self._order[0]
        start = say.GOES_FIRST if self._setup.first else matches.LOT if self._setup.chooser else say.LOT
        so_far = [start(lang, name=self._name(first))]
        if player != first and (theirs := self._decks[first]):
            so_far.append(say.PLAYS_DECK(lang, name=self._name(first), deck=deck_name(theirs, lang)))
        question = say.PICK_DECK if self._setup.seats[player - 1].who == "human" else say.PICK_BOT_DECK
        top = [
            *wrap((" " * (lang == "en")).join(so_far), width),
            Text(question(lang, name=self._name(player)), theme.HEADING),
            Text(),
        ]
        height -= len(top)
        wide = min(width - _SHELF - 2, WIDEST_CARD)
        shelf = self._picker.draw_each(lambda row, _: self._row(row), _SHELF, height, self.marks)
        return [*top, *beside((shelf, _SHELF), (self._cover(wide, height), wide))]

    def _row(self, row: int) -> Text:
        deck = self._shelf[row]
        if isinstance(deck, _Lot):
            return Text.assemble(fit("?", _COLOR, "center"), " ", deck.name(self.lang))
        name = deck_name(deck, self.lang)
        if self._faults.get(row):
            return Text.assemble(fit("x", _COLOR, "center"), " ", name, style=theme.QUIET)
        colors = colors_of(deck)
        if len(colors) == 1:
            chips = look.chip(colors[0], fit(COLORS[colors[0]](self.lang), _COLOR, "center").plain)
        else:
            chips = fit(look.join((look.gem(color, self.lang) for color in colors), ""), _COLOR, "center")
        return Text.assemble(chips, " ", name)

    def _cover(self, width: int, height: int) -> list[Text]:
        """The deck under the cursor: its motto and as many of its cards as fit."""
        lang, inner = self.lang, width - 4
        deck = self._shelf[self._picker.cursor]
        if isinstance(deck, _Lot):
            return box(
                wrap(say.RANDOM_DECK_HELP(lang, count=len(deck.decks)), inner),
                width,
                self.marks,
                deck.name(lang),
            )
        title = Text(deck_name(deck, lang), "bold")
        if faults := self._faults.get(self._picker.cursor):
            told: list[Line] = [
                Text(say.ILLEGAL_DECK(lang), theme.WARNING),
                *faults,
            ]
            lines = [line for paragraph in told[:height] for line in wrap(paragraph, inner, hang=2)]
            return box(lines[: height - 2], width, self.marks, title)
        ink, cards = look.palette(colors_of(deck)).ink, _cards(deck)
        kinds = {kind: sum(deck.cards[face.id] for face in cards if face.type == kind) for kind in CARD_TYPES}
        motto = deck_motto(deck, lang) if isinstance(deck, Starter | ReadyDeck) else say.OWN_DECK(lang)
        lines = [
            *wrap(Text(motto, f"bold {ink}"), inner),
            Text(say.KINDS(lang, **kinds)),
            Text(),
            Text(say.LEGEND(lang), theme.QUIET),
        ]
        room = max(height - 2 - len(lines), 1)
        shown = cards if len(cards) <= room else cards[: room - 1]
        lines += [_card_line(face, deck, lang, inner) for face in shown]
        if len(shown) < len(cards):
            lines.append(Text(say.MORE_CARDS(lang, count=len(cards) - len(shown)), theme.QUIET))
        return box(lines, width, self.marks, title, ink)

    @property
    def _playable(self) -> Deck | None:
        row = self._shelf[self._picker.cursor]
        return None if self._faults.get(self._picker.cursor) or isinstance(row, _Lot) else row

    def keys(self) -> Keys:
        lang = self.lang
        return [
            (self.marks.up_down, say.MOVE(lang)),
            (f"{self._picker.digits}/Enter", say.CHOOSE(lang)),
            *([("Tab", say.LOOK_THROUGH(lang))] if self._playable else []),
            *[(self.marks.left_right, say.GROUP(lang))] * (len(self._picker.headings) > 1),
            ("Esc", say.BACK(lang)),
        ]

    def key(self, key: str) -> None:
        self.notice = ""
        if key in ("escape", "backspace") and self._asked:
            self._asked -= 1
        elif key == "escape":
            self.shell.close()
        elif key in ("tab", " ") and (deck := self._playable):
            self.shell.open(DeckCards(deck, self._take))
        elif self._picker.key(key):
            self._take()

    def _take(self) -> None:
        if self._faults.get(self._picker.cursor):
            self.notice = say.MEND_DECK(self.lang, where=say.COLLECTION(self.lang))
            return
        player = self._to_ask[self._asked]
        row = self._shelf[self._picker.cursor]
        self._decks[player] = (
            random_deck(row.decks, self._setup.seed, player) if isinstance(row, _Lot) else row
        )
        self.shell.host.drop_typeahead()
        if player == self._to_ask[-1]:
            self._start()
        else:
            self._asked += 1

    def _start(self) -> None:
        one, two = (replace(seat, deck=self._decks[n]) for n, seat in enumerate(self._setup.seats, 1))
        live = LiveGame.start(replace(self._setup, seats=(one, two)), self._log)
        self.started = True
        self.shell.replace(places.Table(live))


class DeckCards(CardReader):
    """A deck's cards. Enter closes it and calls `take`."""

    def __init__(self, deck: Deck, take: Callable[[], None]) -> None:
        super().__init__(len(deck.cards))
        self._deck, self._cards, self._take = deck, _cards(deck), take

    def title(self) -> str:
        return deck_name(self._deck, self.lang)

    def aside(self) -> str:
        return SIZE(self.lang, count=self._deck.size)

    def row(self, index: int, width: int) -> Text:
        return _card_line(self._cards[index], self._deck, self.lang, width)

    def detail(self, index: int, width: int) -> list[Text]:
        return card_detail(self._cards[index], self.lang, width, self.shell.settings.ascii)

    def keys(self) -> Keys:
        return [("Enter", say.TAKE_DECK(self.lang)), *super().keys()]

    def key(self, key: str) -> None:
        super().key(key)
        if key == "enter":
            self._take()


def _cards(deck: Deck) -> list[Face]:
    """Spirits, nexuses, then magic; the dearest first, since those give a deck its character."""
    kinds = list(CARD_TYPES)
    return sorted(map(faces().__getitem__, deck.cards), key=lambda face: (kinds.index(face.type), -face.cost))


def _card_line(face: Face, deck: Deck, lang: Lang, width: int) -> Text:
    copies = (f"{deck.cards[face.id]}x ", theme.QUIET)
    names = (faces()[number].title(lang) for number in deck.cards)
    return Text.assemble(copies, card_row(face, lang, width - 3, kind=width >= 40, among=names))
