"""Cards moving among deck, hand and trash, and who sees them go."""

from collections.abc import Iterable, Sequence
from typing import Literal

from battlespirits.cards.model import Card
from battlespirits.engine.chance import shuffled
from battlespirits.engine.events import Event
from battlespirits.engine.state import Side, State, opponent
from battlespirits.engine.triggers import tell

BOTH = 3


def numbers(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple([card.id for card in cards])


def named(pile: Iterable[Card], number: str) -> Card | None:
    for card in pile:
        if card.id == number:
            return card
    return None


def without(pile: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The pile less one copy of the card."""
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]


def shuffle(state: State, side: Side) -> None:
    state.seed, deck = shuffled(state.seed, side.deck)
    side.deck, side.seen = tuple(deck), bytes(len(deck))
    state.events.append(Event("shuffled", side.player))


def take_top(side: Side, count: int) -> tuple[Card, ...]:
    """As many as there are."""
    cards, side.deck, side.seen = side.deck[:count], side.deck[count:], side.seen[count:]
    return cards


def draw(state: State, side: Side, count: int = 1) -> None:
    other = opponent(side.player)
    side.shown += tuple(
        [card for card, seen in zip(side.deck, side.seen[:count], strict=False) if seen & other]
    )
    if cards := take_top(side, count):
        side.hand += cards
        state.events.append(Event("drew", side.player, numbers(cards), secret=True))
        if state.step != "draw" or state.active != side.player:
            tell(state, other, "opponent_draws")


def discard(state: State, side: Side, cards: tuple[Card, ...]) -> None:
    """Trash cards that were taken off the deck."""
    if cards:
        side.trash += cards
        state.events.append(Event("discarded", side.player, numbers(cards)))


def look(state: State, side: Side, count: int, *, reveal: bool) -> int:
    """Show the top cards, which stay on the deck meanwhile. Returns how many there are."""
    cards = side.deck[:count]
    viewers = BOTH if reveal else side.player
    side.seen = bytes(seen | viewers for seen in side.seen[:count]) + side.seen[count:]
    if cards:
        state.events.append(
            Event("revealed" if reveal else "viewed", side.player, numbers(cards), secret=not reveal)
        )
    return len(cards)


def pull(side: Side, card: Card) -> None:
    """Take the topmost copy of a card out of the deck."""
    index = side.deck.index(card)
    side.deck, side.seen = without(side.deck, card), side.seen[:index] + side.seen[index + 1 :]


def put_back(
    state: State, side: Side, cards: Sequence[Card], where: Literal["top", "bottom"], *, revealed: bool
) -> None:
    """Reorder cards from those being looked at, the first uppermost."""
    for card in cards:
        pull(side, card)
    seen = bytes([BOTH if revealed else side.player]) * len(cards)
    if where == "top":
        side.deck, side.seen = (*cards, *side.deck), seen + side.seen
    else:
        side.deck, side.seen = (*side.deck, *cards), side.seen + seen
    if cards:
        state.events.append(Event("put_back", side.player, numbers(cards), detail=where, secret=not revealed))


def show_into_hand(side: Side, cards: Sequence[Card]) -> None:
    side.hand += tuple(cards)
    side.shown += tuple(cards)


def add_to_hand(state: State, side: Side, cards: Sequence[Card], source: Literal["deck", "trash"]) -> None:
    """Take cards in the open. It is not a draw (7.7)."""
    for card in cards:
        if source == "deck":
            pull(side, card)
        else:
            side.trash = without(side.trash, card)
    if cards:
        show_into_hand(side, cards)
        state.events.append(Event("added", side.player, numbers(cards), detail=source))


def turn_up(side: Side, card: Card) -> None:
    """A card leaves the hand or the burst area in the open."""
    if card in side.shown:
        side.shown = without(side.shown, card)


def play_from_hand(side: Side, card: Card) -> None:
    side.hand = without(side.hand, card)
    turn_up(side, card)
