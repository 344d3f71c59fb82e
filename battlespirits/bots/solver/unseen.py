"""A search by a player who has not seen the decks, nor the opponent's hand and burst.

Each such card is a blank, which does nothing and fits no filter. So no win rests on one. Against a `Wary`
player, the opponent may turn a blank into any card that could be there, at the moment of using it.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import cast

from battlespirits.bots.solver.floor import is_sure
from battlespirits.bots.solver.moves import Moves, Tried
from battlespirits.bots.solver.notice import ANYWHERE, in_reach, is_quick
from battlespirits.bots.solver.search import Search
from battlespirits.bots.solver.value import OPEN
from battlespirits.cards.language import steps
from battlespirits.cards.language.filters import Filter, Shares
from battlespirits.cards.language.parts import Condition, Number, parts_of
from battlespirits.cards.model import Card
from battlespirits.cards.terms import CardType
from battlespirits.engine.actions import Action
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Question
from battlespirits.engine.piles import without
from battlespirits.engine.running import Resolve
from battlespirits.engine.sampling import possible_cards
from battlespirits.engine.state import Side, State, opponent
from battlespirits.engine.triggers import index_effects, with_hand_triggers

BLANK = Card(id="?", name="", name_zh="", type=cast(CardType, "blank"), colors=(), cost=99)

_TURNED_UP = frozenset({"revealed", "viewed", "discarded", "shown"})
_STARTED = frozenset({"triggered", "used", "activated", "burst"})


def blanked(dealt: State, viewer: int) -> State:
    """Makes a blank of each card of a sample that the viewer has not seen. No trace of its seed is left."""
    dealt.seed = 0
    for side in dealt.sides.values():
        side.deck = tuple(
            [card if eyes & viewer else BLANK for card, eyes in zip(side.deck, side.seen, strict=True)]
        )
    other = dealt.sides[opponent(viewer)]
    # A card that was seen going to the hand may be the burst by now. It stays among those that could be.
    known = () if other.burst else other.shown
    other.hand = (*known, *[BLANK] * (len(other.hand) - len(known)))
    other.burst = other.burst and BLANK
    if not other.deck_list:
        other.hand_triggers = ()  # they came from a guess
        index_effects(dealt)
    return dealt


@cache
def _gambles(card: Card) -> bool:
    """Whether more than where they go hangs on cards that it turns up."""
    parts = list(parts_of(*card.effects))
    moves = [each for each in parts if isinstance(each, steps.Move)]
    turned_up = {"looked", "deck", *(each.as_ for each in moves if "deck" in each.cards.in_)}
    readers = [
        each for each in parts if isinstance(each, Condition | Number | Shares | steps.Play | steps.Select)
    ]
    by_cost = [each.cards for each in moves if {key for key, _ in each.cards.tests} & {"cost", "not_", "has"}]
    return any(
        isinstance(each, Filter) and not turned_up.isdisjoint(each.in_)
        for each in (*parts_of(*readers), *(wanted for wanted in by_cost if not _is_beyond(wanted)))
    )


def _is_beyond(wanted: Filter) -> bool:
    """Whether a blank surely fails the filter."""
    cost = wanted.cost
    return bool(wanted.type or wanted.color or wanted.family or (cost and (cost.max or cost.one_of)))


class Blind(Search):
    """For a game that is `blanked`. A line that turns on what a blank really is stays open."""

    def ended(self, state: State) -> int | None:
        for event in state.events:
            if BLANK.id in event.cards and event.kind in _TURNED_UP and self._hangs_on(state, event):
                return OPEN
        return super().ended(state)

    def _hangs_on(self, state: State, event: Event) -> bool:
        return any(map(_gambles, _at_work(state)))

    def _is_sure(self, state: State) -> bool:
        return is_sure(state, self._tricks(state)) and not any(_gambles(unit.card) for unit in state.units())

    def _tricks(self, state: State) -> list[Card] | None:
        return None


def _at_work(state: State) -> Iterator[Card]:
    """The cards whose effects the last move may have resolved."""
    for event in state.events:
        if event.kind in _STARTED and (card := state.pool.card(event.cards[0])):
            yield card
    yield from (frame.source.card for frame in state.stack if isinstance(frame, Resolve))
    # An effect that asked a question may have gone on to its end.
    yield from (
        unit.card for unit in state.units() if not any(each.kind in _STARTED for each in state.events)
    )


class Wary(Blind):
    """The same, against every card that the opponent's blanks could be."""

    moves: "_Tricks"

    def _moves(self, state: State) -> Moves:
        return _Tricks(state, opponent(self.hero), self.spend)

    def _hangs_on(self, state: State, event: Event) -> bool:
        is_theirs = event.player != self.hero and (event.kind != "discarded" or self.moves.uses_trash)
        return is_theirs or super()._hangs_on(state, event)

    def _tricks(self, state: State) -> list[Card]:
        return self.moves.could_hold(state.sides[opponent(self.hero)])


def expect_tricks(state: State, player: int) -> None:
    """Have the player asked wherever a card that could be in their hand would trigger."""
    state.sides[player].hand_triggers = with_hand_triggers(possible_cards(state, player))
    index_effects(state)


class _Tricks(Moves):
    """Besides their other moves, `player` has those of each card that a blank could be."""

    def __init__(self, state: State, player: int, spend: Callable[[], None]) -> None:
        possible = list(possible_cards(state, player))
        self._player, self._listed = player, Counter(state.sides[player].deck_list)
        self._tricks = [card for card in possible if card.burst or is_quick(card)]
        super().__init__(state, in_reach(state, [(card, player) for card in self._tricks]), spend)
        self.uses_trash = (ANYWHERE, "trashes") in self.seen or any(card.off_field for card in possible)

    def _may_use_blank(self, state: State, asked: Question) -> bool:
        if asked.player != self._player:
            return False
        side = state.sides[asked.player]
        if asked.kind == "burst":
            return side.burst is BLANK
        return BLANK in side.hand and asked.prompt(state).hidden

    def only(self, state: State, asked: Question, options: list[Action]) -> bool:
        return not self._may_use_blank(state, asked) and super().only(state, asked, options)

    def at(self, state: State, asked: Question, options: list[Action], width: int) -> Tried:
        may_use_blank = self._may_use_blank(state, asked)
        if may_use_blank and asked.kind not in ("flash", "burst", "hand"):
            yield None  # several of the blanks may count at once
            return
        yield from super().at(state, asked, options, width)
        side = state.sides[asked.player]
        for card in self.could_hold(side) if may_use_blank else ():
            if card.burst if asked.kind == "burst" else is_quick(card):
                self.spend()
                supposed = state.copy()
                if asked.kind == "burst":
                    supposed.sides[side.player].burst = card
                else:
                    supposed.sides[side.player].hand = (*without(side.hand, BLANK), card)
                if more := [each for each in asked.options(supposed) if each not in options]:
                    yield from super().at(supposed, asked, more, width)

    def could_hold(self, side: Side) -> list[Card]:
        if not self._listed:
            return self._tricks
        placed = Counter((*side.hand, *side.trash, *side.deck, *(unit.card for unit in side.field)))
        return [card for card in self._tricks if placed[card] < self._listed[card]]
