"""Trying a deck out: in a game, in many games between bots, or by its opening hands."""

from collections.abc import Sequence
from functools import partial

from battlespirits.cards.deck import Deck
from battlespirits.files.problems import Problem
from battlespirits.text import collection as say
from battlespirits.text import trials
from battlespirits.text.decks import deck_name
from battlespirits.text.phrase import Lang
from battlespirits.text.problems import word_problem
from battlespirits.ui import places
from battlespirits.ui.collection.trials.games import TrialPage, every_deck
from battlespirits.ui.collection.trials.hands import HandsPage
from battlespirits.ui.screen import Shell
from battlespirits.ui.widgets.dialog import Answer, Dialog


def why_not(problems: Sequence[Problem], lang: Lang) -> str:
    return say.CANNOT_PLAY(lang, cause=word_problem(problems[0], lang))


def play(shell: Shell, deck: Deck, *, against_bot: bool) -> None:
    shell.open(places.NewGame(against_bot, deck))


def simulate(shell: Shell, *lists: Deck) -> None:
    shell.open(TrialPage(*lists))


def sample_hands(shell: Shell, deck: Deck) -> None:
    shell.open(HandsPage(deck))


def offer_tests(shell: Shell, deck: Deck) -> None:
    lang = shell.settings.lang
    name = deck_name(deck, lang)

    def compare() -> None:
        others = every_deck(partial(simulate, shell, deck), lang)
        shell.open(Dialog(name, trials.COMPARE_WITH_WHICH(lang, name=name), others))

    answers: list[Answer] = [
        (trials.TRY_OUT(lang), partial(simulate, shell, deck)),
        (trials.COMPARE_WITH(lang), compare),
        (trials.SAMPLE_HANDS(lang), partial(sample_hands, shell, deck)),
    ]
    shell.open(Dialog(name, trials.WHICH_TEST(lang, name=name), answers))
