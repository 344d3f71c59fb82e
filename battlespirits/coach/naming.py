"""An advised move, named so that it can be read without its question."""

from battlespirits.engine.actions import Action, Choose
from battlespirits.engine.board import SEATS
from battlespirits.game import View
from battlespirits.text.puzzles import CHOOSE
from battlespirits.text.questions import ASKED_BY
from battlespirits.text.words import Words


def named(move: Action, view: View, words: Words) -> str:
    """An option's label leans on its question, which is not shown here."""
    decision, lang = view.decision, words.lang
    assert decision is not None
    what, asker = words.option(move, decision), decision.prompt.unit or decision.card
    if isinstance(move, Choose) and (move.cards or move.cores):
        what = CHOOSE(lang, what=what)
    if decision.kind == "burst":
        asker = view.board()[SEATS[decision.player]]["burst"]
    return ASKED_BY(lang, card=words.field_card(asker), question=what) if asker else what
