"""The deck that is being built: its changes, and whether they are saved."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.cards.deck import MAX_COPIES, Deck
from battlespirits.decklists.draft import Section
from battlespirits.decklists.legality import deck_problems
from battlespirits.decklists.shelf import NameTaken, save_deck, saved_decks
from battlespirits.files.controls import one_line
from battlespirits.files.problems import Problem
from battlespirits.text import collection as say
from battlespirits.text.faces import faces
from battlespirits.text.phrase import Lang
from battlespirits.ui.collection.filling import additions


class Workbench:
    def __init__(self, deck: Deck, *, on_shelf: bool = False, unsaved: bool = False) -> None:
        """`on_shelf`: it is a saved deck. `unsaved`: leaving it as it is would already lose something."""
        self.deck = Deck(deck.name, dict(deck.cards), dict(deck.sideboard))
        self.on_shelf = on_shelf
        self._kept = None if unsaved else self.deck
        self._before: list[Deck] = []
        len(catalogue().cards)  # loads every set now, or checking a filled deck would make that key wait

    @property
    def unsaved(self) -> bool:
        return self.deck != self._kept

    @property
    def problems(self) -> list[Problem]:
        return deck_problems(self.deck, catalogue())

    @property
    def legal_before(self) -> Deck | None:
        """The deck as it was last saved, or as it was opened, if that could be played."""
        return self._kept if self._kept and not deck_problems(self._kept, catalogue()) else None

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def pile(self, section: Section) -> Mapping[str, int]:
        return self.deck.cards if section == "cards" else self.deck.sideboard

    def change(self, section: Section, number: str, step: int) -> bool:
        """Add or remove copies. False, and no change, if that would pass the limit."""
        held = self.deck.cards.get(number, 0) + self.deck.sideboard.get(number, 0)
        if step > 0 and held + step > MAX_COPIES:
            return False
        pile = dict(sorted((Counter(self.pile(section)) + Counter({number: step})).items()))
        if pile != self.pile(section):
            self._before.append(self.deck)
            self.deck = (
                replace(self.deck, cards=pile) if section == "cards" else replace(self.deck, sideboard=pile)
            )
        return True

    def fill(self) -> None:
        """Bring a deck that has some card to its least size, as one change."""
        known = catalogue()
        added = additions(self.deck, faces(), [*known.starters.values(), *known.ready.values()], known.limits)
        self._before.append(self.deck)
        self.deck = replace(self.deck, cards=dict(sorted((Counter(self.deck.cards) + added).items())))

    def undo(self) -> None:
        if self._before:
            self.deck = replace(self._before.pop(), name=self.deck.name)

    def save(self, name: str, *, replace_other: bool = False) -> None:
        """Raises Problems: NameTaken if that would replace anything but this deck as it was last saved."""
        deck = replace(self.deck, name=one_line(name))
        kept = self._kept
        own = (
            self.on_shelf
            and kept is not None
            and fold(kept.name) == fold(deck.name)
            and any(saved.deck == kept for saved in saved_decks())
        )
        save_deck(deck, replace=own or replace_other)
        self.deck = self._kept = deck
        self.on_shelf = True

    def discard(self) -> None:
        """The player has said that the changes may go."""
        self._kept = self.deck

    def rescue(self, lang: Lang) -> str:
        """Save it under a name that nothing has, and return that name. Raises Problems."""
        numbers = count(1)
        while True:
            name = say.RESCUED_NAME(lang, name=self.deck.name[:40], number=next(numbers))
            try:
                save_deck(replace(self.deck, name=name))
            except NameTaken:
                continue
            return name
