"""What a viewer can know of hidden cards, and dealing those afresh from that knowledge alone."""

from collections.abc import Iterable
from itertools import chain

from battlespirits.cards.model import Card
from battlespirits.engine.chance import mix, shuffled
from battlespirits.engine.events import Viewer
from battlespirits.engine.guessing import guess, rest_of
from battlespirits.engine.piles import BOTH
from battlespirits.engine.state import Side, State
from battlespirits.engine.triggers import index_effects, with_hand_triggers


def possible_cards(state: State, player: int) -> Iterable[Card]:
    """Each card that, for all the table knows, could be in the player's hand or burst area.

    For a private list that is the pool, whose sets are read only as far as the caller goes.
    """
    side = state.sides[player]
    return dict.fromkeys(side.deck_list) if side.list_is_public else state.pool.cards.values()


def sample(state: State, viewer: Viewer, seed: int) -> State:
    """A copy at the same question, in which nothing depends on what `viewer` has not seen."""
    dealt = state.copy()
    if viewer != "all":
        dealt.seed = mix(seed)
        for side in dealt.sides.values():
            _deal(dealt, side, viewer)
        index_effects(dealt)
    return dealt


def _deal(state: State, side: Side, viewer: Viewer) -> None:
    own = viewer == side.player
    eyes = viewer if isinstance(viewer, int) else BOTH
    in_deck = {}  # by depth
    if any(side.seen):
        in_deck = {at: side.deck[at] for at, seen in enumerate(side.seen) if seen & eyes == eyes}
    held = [*side.hand, side.burst] if side.burst else [*side.hand]
    known_held = held if own else list(side.shown)
    if not (own or side.list_is_public):
        side.deck_list, side.hand_cues = (), ()  # the cues tell of the list

    on_field = [unit.card for unit in side.field if not unit.card.is_token]
    seen = (*known_held, *side.trash, *on_field, *in_deck.values(), *side.resolving)
    in_dark = len(side.deck) - len(in_deck)
    needed = in_dark + len(held) - len(known_held)
    rest = rest_of(side.deck_list, seen) if side.deck_list else guess(state, seen, needed)
    state.seed, unseen = shuffled(state.seed, rest)

    if not own:
        if side.burst:
            side.burst = _take_burst(state, known_held, unseen, hand_size=len(side.hand))
            # It was the first burst in that order, so the others all lie behind its place.
            state.seed, unseen = shuffled(state.seed, unseen)
        drawn = [unseen.pop() for _ in range(len(side.hand) - len(known_held))]
        side.hand = (*known_held, *drawn)
    deck = unseen[::-1][:in_dark]
    for at, card in in_deck.items():
        deck.insert(at, card)
    side.deck = tuple(deck)
    if not side.deck_list:
        side.hand_triggers = with_hand_triggers(chain(seen, side.hand, side.deck))


def _take_burst(state: State, known: list[Card], unseen: list[Card], hand_size: int) -> Card:
    """Remove a card with a burst from the unseen ones, or from the known ones if it must be among them."""
    for pile in (known,) if len(known) > hand_size else (unseen, known):
        for index, card in enumerate(pile):
            if card.burst:
                return pile.pop(index)
    return next(card for card in state.pool.cards.values() if card.burst)  # a guessed list had none
