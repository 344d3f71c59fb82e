"""Sees an effect change a game, without reading its steps.

The same moves are made on two boards, which differ only in that on one the card lacks the effect. It has
worked once the events, the board or the options differ. That it triggers, asks, or leaves a rule behind is
not enough: something must come of that.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

from battlespirits import IllegalAction
from battlespirits.cards.language.effects import Activated, Burst, Continuous, KeywordEffect, Triggered
from battlespirits.cards.language.filters import THIS
from battlespirits.cards.language.modifiers import BP
from battlespirits.cards.language.steps import Select
from battlespirits.engine.actions import Use
from tests.engine.aimed import KEEN, Aimed
from tests.engine.invariants import Ledger
from tests.engine.random_play import cards_in
from tests.engine.staged import STAGED, Staged

BOARDS = Path(__file__).with_name("witness_boards.txt")
MOVES = 45
_RESOLVING = Triggered | Activated | Burst
_ONLY_TOLD = {"triggered", "lasting", "marked", "attacks_forbidden", "attacks_taxed"}
_AMONG_EFFECTS = ("trigger", "replacement", "hand")  # questions that an effect changes by being there


def effects_of(sets=()):
    """Each card of these sets, or of all, with the number of each of its effects."""
    return [(card, number) for card in cards_in(sets) for number in range(1, len(card.effects) + 1)]


def find_board(card, effect, boards):
    """The number of a board on which the effect works: the one it last did on, or one of so many. Or None."""
    if (card.id, effect) in STAGED:
        return 0 if works(Staged(card, effect)) else None
    others = (*range(boards // 10), *range(KEEN, KEEN + boards - boards // 10))
    numbers = dict.fromkeys((known_boards().get((card.id, effect), 0), *others))
    return next((number for number in numbers if works(Aimed(card, effect, number))), None)


@cache
def known_boards():
    """By card and effect. They only save time: an effect that is new or has changed is searched for."""
    lines = [line.split() for line in BOARDS.read_text().splitlines() if not line.startswith("#")]
    return {(card, effect): int(board) for card, *boards in lines for effect, board in enumerate(boards, 1)}


def remember_boards(boards):
    lines = [
        "# A board on which each effect of a card works. Written by: benchmarks/soak.py --games 0 --remember"
    ]
    for card in cards_in():
        numbers = [boards.get((card.id, effect)) or 0 for effect in range(1, len(card.effects) + 1)]
        lines += [" ".join(map(str, (card.id, *numbers)))] * any(numbers)
    BOARDS.write_text("\n".join(lines) + "\n")


def works(board):
    try:
        return _differs(board)
    except Exception as error:
        error.add_note(f"on {board}")
        raise


def _differs(board):
    card, effect = board.card, board.card.effects[board.effect - 1]
    real, lacking, player = board.start(), board.start(_without(card, board.effect)), board.player()
    ledger, events, expected = Ledger(real), [], []
    for made in range(MOVES):
        # The effect's own questions are answered on the one board that has them.
        while real.decision and real.decision.card == card.id and _prompt(real) != _prompt(lacking):
            events += real.apply(player.choose(real))
        ledger.check(real, events)
        asked = [game.decision for game in (real, lacking) if game.decision]
        if any(each.kind in _AMONG_EFFECTS for each in asked) and not _ask_alike(real, lacking):
            return False
        if (_done(events), _options(real, card)) != (_done(expected), _options(lacking, card)):
            return True
        # A board is costly, and a change on it lasts for some moves.
        looks = events != expected or (made % 6 == 0 and not isinstance(effect, _RESOLVING))
        if looks and _board(real, card, effect) != _board(lacking, card, effect):
            return True
        if real.result:
            return False
        move = player.choose(real)
        try:
            events, expected = real.apply(move), lacking.apply(move)
        except IllegalAction:
            return True
    return False


def _prompt(game):
    return game.decision and game.decision.prompt


def _ask_alike(real, lacking):
    return _prompt(real) == _prompt(lacking) and (
        real.decision.kind == "hand" or real.decision.options == lacking.decision.options
    )


def _done(events):
    return [event for event in events if event.kind not in _ONLY_TOLD]


def _options(game, card):
    """Who may do what. An effect with no steps can always be used, so that offer tells nothing."""
    if game.decision is None:
        return None
    options = [each for each in game.decision.options if not (isinstance(each, Use) and card.id in str(each))]
    return game.decision.player, options


def _board(game, card, effect):
    board = game.view("all").board()
    board["effects"] = []
    for entry in board["p1"]["field"] + board["p2"]["field"]:
        entry["bp_changes"] = []
        if isinstance(effect, KeywordEffect) and entry["card"] == card.id:
            entry["keywords"] = [each for each in entry["keywords"] if each != effect.keyword]
    return board


@cache
def _without(card, number):
    effects = list(card.effects)
    effects[number - 1] = _hollow(effects[number - 1])
    lacking = replace(card, effects=tuple(effects))
    lacking.keywords |= {keyword: None for keyword, line in card.keywords.items() if line is None}
    lacking.wants_soul = card.wants_soul
    return lacking


def _hollow(effect):
    """One that resolves still does, but with no steps; one that stands is at a level that no card has."""
    if isinstance(effect, _RESOLVING):
        return replace(effect, do=(Select(cards=THIS),))
    if isinstance(effect, KeywordEffect) and any(isinstance(each, Triggered) for each in effect.meaning):
        return replace(effect, meaning=tuple(map(_hollow, effect.meaning)))
    return Continuous(levels=(99,), rule=(BP(amount=1),))
