"""Setting up a game: who plays and by which rules, then the decks."""

import secrets
from collections.abc import Sequence
from functools import partial

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.decklists.shipped import color_starters
from battlespirits.engine.state import RuleSet
from battlespirits.live.setup import Seat, Setup, Who
from battlespirits.matches.match import first_game
from battlespirits.text import matches
from battlespirits.text import menus as say
from battlespirits.text.decks import deck_name
from battlespirits.text.events import PLAYER
from battlespirits.text.terms import BOTS, RULE_SETS
from battlespirits.text.words import seat_names
from battlespirits.ui import look
from battlespirits.ui.cardview.limits import casual_only
from battlespirits.ui.menus.decks import DeckChoice, random_deck
from battlespirits.ui.widgets.form import Button, Choice, Entry, Form, Row
from battlespirits.ui.widgets.text_input import TextInput

__all__ = ["DeckChoice", "NewGame"]

_NAME_CELLS = 16


class NewGame(Form):
    """Player 1 has `deck`, if one is given. This screen leaves the stack when its game does."""

    def __init__(self, against_bot: bool, deck: Deck | None = None) -> None:
        super().__init__()
        self._against_bot = against_bot
        self._deck = deck
        self._names = {player: TextInput(limit=_NAME_CELLS) for player in (1, 2)}
        self._opponent: Who = "normal" if against_bot else "human"
        self._bot_deck = "starters"
        self._rules: RuleSet = "casual"
        self._open_lists = False
        self._first: int | None = None
        self._seed = secrets.randbits(32)  # drawn once, so that coming back here does not draw the lot again
        self._decks: DeckChoice | None = None

    def title(self) -> str:
        return (say.AGAINST_BOT if self._against_bot else say.TWO_PLAYERS)(self.lang)

    def aside(self) -> str:
        if self._deck is None:
            return ""
        return say.PLAYS_DECK(self.lang, name=self._name(1), deck=deck_name(self._deck, self.lang))

    def _seats(self, bot_deck: Deck | None = None) -> tuple[Seat, Seat]:
        one, two = (self._names[player].text.strip() for player in (1, 2))
        return Seat("human", self._deck, one), Seat(self._opponent, bot_deck, two)

    def _name(self, player: int) -> str:
        return seat_names(self._seats(), self.lang)[player]

    def rows(self) -> list[Row]:
        lang = self.lang
        rule_sets = {rules: name(lang) for rules, name in RULE_SETS.items()}
        firsts = {None: say.BY_LOT(lang), 1: look.cut(self._name(1), 16), 2: look.cut(self._name(2), 16)}
        return [
            *(self._bot_rows() if self._against_bot else map(self._name_row, (1, 2))),
            Choice(
                say.RULE_SET(lang),
                rule_sets,
                self._rules,
                partial(setattr, self, "_rules"),
                say.RULE_SET_HELP[self._rules](lang),
            ),
            Choice(
                say.FIRST(lang), firsts, self._first, partial(setattr, self, "_first"), say.FIRST_HELP(lang)
            ),
            *([] if self._against_bot else [self._lists_row()]),
            Button(say.START(lang), self._start, say.START_HELP(lang)),
            Button(matches.START(lang), partial(self._start, match=True), matches.START_HELP(lang)),
        ]

    def _lists_row(self) -> Choice:
        lang = self.lang
        return Choice(
            say.LISTS(lang),
            {False: say.PRIVATE_LISTS(lang), True: say.OPEN_LISTS(lang)},
            self._open_lists,
            partial(setattr, self, "_open_lists"),
            say.LISTS_HELP[self._open_lists](lang),
        )

    def _name_row(self, player: int) -> Entry:
        lang = self.lang
        label = say.YOUR_NAME(lang) if self._against_bot else say.NAME_OF(lang, number=player)
        return Entry(label, self._names[player], PLAYER(lang, number=player), say.NAME_HELP(lang))

    def _bot_rows(self) -> list[Row]:
        lang = self.lang
        return [
            self._name_row(1),
            Choice(
                say.STRENGTH(lang),
                {strength: BOTS[strength](lang) for strength in say.STRENGTH_HELP},
                self._opponent,
                partial(setattr, self, "_opponent"),
                say.STRENGTH_HELP[self._opponent](lang),
            ),
            Choice(
                say.BOT_DECK(lang),
                {
                    chosen: name(lang)
                    for chosen, name in say.BOT_DECKS.items()
                    if chosen != "ready" or catalogue().ready
                },
                self._bot_deck,
                partial(setattr, self, "_bot_deck"),
                say.BOT_DECK_HELP(lang),
            ),
        ]

    def _start(self, *, match: bool = False) -> None:
        if self._deck and self._rules == "tournament" and (limited := casual_only(self._deck, self.lang)):
            self.notice = limited
            return
        decks: Sequence[Deck] = (
            [*catalogue().ready.values()] if self._bot_deck == "ready" else color_starters()
        )
        by_chance = self._against_bot and self._bot_deck != "chosen"
        drawn = random_deck(decks, self._seed, 2) if by_chance else None
        setup = Setup(self._seats(drawn), self._seed, self._first, self._rules, open_lists=self._open_lists)
        self._decks = DeckChoice(first_game(setup) if match else setup)
        self.shell.open(self._decks)

    def resumed(self) -> None:
        if self._decks and self._decks.started:
            self.shell.close()
