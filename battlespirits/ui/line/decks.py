"""Asks for the decks that the command line did not give, the first player's first."""

from dataclasses import replace

from prompt_toolkit.completion import WordCompleter
from rich.console import Console

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.cards.deck import Deck, ReadyDeck, Starter
from battlespirits.decklists.shelf import playable_list
from battlespirits.decklists.shipped import color_starters
from battlespirits.engine.chance import mix
from battlespirits.engine.setup import lot
from battlespirits.files.problems import Problems
from battlespirits.live.setup import Setup
from battlespirits.text import line as say
from battlespirits.text.decks import deck_motto, deck_name
from battlespirits.text.matches import LOT
from battlespirits.text.phrase import Lang
from battlespirits.text.problems import word_notices, word_problems
from battlespirits.text.terms import COLORS
from battlespirits.text.words import seat_names
from battlespirits.ui.line.reader import Reader, Suspended


def with_decks(setup: Setup, out: Console, reader: Reader, lang: Lang) -> Setup:
    """The setup with a deck in each seat. Raises EOFError if the player leaves instead."""
    seats = dict(enumerate(setup.seats, 1))
    names = seat_names(setup.seats, lang)
    first = 1 if setup.chooser else setup.first or lot(setup.seed)  # a match's lot comes later (2.2)
    out.print(LOT(lang) if setup.chooser else say.GOES_FIRST(lang, player=names[first]))
    for player in (first, 3 - first):
        if seats[player].deck is None:
            out.print(say.PICK_DECK(lang, player=names[player]))
            deck = _ask(out, reader, lang, mix(setup.seed, player, 0), setup.rules == "tournament")
            seats[player] = replace(seats[player], deck=deck)
    return replace(setup, seats=(seats[1], seats[2]))


def _label(deck: Starter | ReadyDeck, lang: Lang) -> str:
    if isinstance(deck, ReadyDeck):
        return f"{'/'.join(COLORS[color](lang) for color in deck.colors)}  {deck_name(deck, lang)}"
    return f"{deck.code} {COLORS[deck.color](lang)}  {deck_name(deck, lang)}: {deck_motto(deck, lang)}"


def _ask(out: Console, reader: Reader, lang: Lang, chance: int, tournament: bool) -> Deck:
    """Scripts answer by number, so the six colours and chance among them come first, whatever is added."""
    colors, known = color_starters(), catalogue()
    shipped: list[Starter | ReadyDeck] = [*known.starters.values(), *known.ready.values()]
    later = [deck for deck in shipped if deck not in colors]
    offered = [*colors, colors[chance % len(colors)], *later]
    for number, deck in enumerate(offered, 1):
        out.print(f"{number:3}  {say.RANDOM_DECK(lang) if number == len(colors) + 1 else _label(deck, lang)}")
    words = [word for deck in known.starters.values() for word in (deck.code, deck.color)]
    names = [deck_name(deck, lang) for deck in later]
    completer = WordCompleter([*dict.fromkeys(words), *names], ignore_case=True, sentence=True)
    while True:
        try:
            answer = reader.read(completer)
        except Suspended as suspended:
            suspended.wait()
            continue
        choice = fold(answer)
        if choice == "quit":
            raise EOFError
        if choice in [str(number) for number in range(1, len(offered) + 1)]:
            return offered[int(choice) - 1]
        try:
            if choice and not choice.isdecimal():
                found = playable_list(answer, tournament=tournament)
                for notice in word_notices(found, lang):
                    out.print(notice)
                return found.deck
            out.print(say.NO_SUCH_OPTION(lang, most=len(offered)))
        except Problems as problems:
            out.print(word_problems(problems, lang))
