"""What an effect would do to each card that it could target, found by choosing that card on a copy."""

from typing import Literal

from battlespirits.engine.actions import Choose, FieldRef
from battlespirits.engine.board import SEATS, Board, FieldCard
from battlespirits.engine.decision import Decision
from battlespirits.engine.events import Event
from battlespirits.game import Game

# `changes` where it is neither plainly good nor bad for the card, or the card is only referred to.
Aim = Literal["helps", "harms", "changes", "wasted"]

_FOLLOWED = 4  # further questions of the same effect
_BOONS = ("keyword", "protected", "unblockable", "unselectable", "spirit")
_BANS = ("cannot_attack", "cannot_block")
_SEEN_ON_THE_CARD = ("bp", "level", "top_level")


def aims(game: Game) -> dict[FieldRef, Aim]:
    """For each candidate of a `targets` question. Give it a sample, so that it can tell no secret."""
    decision, before = game.decision, game.view("table").board()
    assert decision is not None
    found: dict[FieldRef, Aim | None] = {}
    eventful = False
    choices = sorted(
        (each for each in decision.options if isinstance(each, Choose)), key=lambda c: len(c.cards)
    )
    for choice in choices:
        if untried := [ref for ref in choice.cards if isinstance(ref, FieldRef) and ref not in found]:
            after, events = _tried(game, decision, choice)
            eventful |= any(event.kind not in ("marked", "survived") for event in events)
            found |= {ref: _change(before, after, ref) for ref in untried}
    referred_to = eventful and not any(found.values())
    return {ref: aim or ("changes" if referred_to else "wasted") for ref, aim in found.items()}


def _tried(game: Game, asked: Decision, choice: Choose) -> tuple[Board, list[Event]]:
    game = game.copy()
    events = game.apply(choice)
    for _ in range(_FOLLOWED):
        then = game.decision
        if then is None or (then.card, then.prompt.effect) != (asked.card, asked.prompt.effect):
            break
        if then.prompt == asked.prompt:  # the same effect of another copy
            break
        events += game.apply(then.options[0])
    return game.view("table").board(), events


def _alike(board: Board, ref: FieldRef) -> list[FieldCard]:
    return [card for card in board[SEATS[ref.player]]["field"] if card["card"] == ref.card]


def _change(before: Board, after: Board, ref: FieldRef) -> Aim | None:
    if len(_alike(after, ref)) < len(_alike(before, ref)):
        return "harms"
    old, new = (_alike(board, ref)[ref.copy - 1] for board in (before, after))
    old_standing, new_standing = (
        (card["cores"], card["level"], card["bp"] or 0, not card["exhausted"], not card["skip_refresh"])
        for card in (old, new)
    )
    if old_standing != new_standing:
        return "helps" if new_standing > old_standing else "harms"
    had, has = (
        [each for each in board["effects"] if each["target"] == str(ref)] for board in (before, after)
    )
    for kind in (effect["kind"] for effect in has[len(had) :]):
        if kind in _BOONS:
            return "helps"
        if kind in _BANS:
            return None if kind == "cannot_block" and old["exhausted"] else "harms"
        if kind not in _SEEN_ON_THE_CARD:
            return "changes"
    return None
