"""Cards moving among deck, hand and trash, and who sees them go."""

from collections.abc import Iterable, Sequence
from typing import Literal

from battlespirits.cards.model import Card
from battlespirits.engine.chance import shuffled
from battlespirits.engine.events import Event
from battlespirits.engine.source import Happening, Ident, Source
from battlespirits.engine.state import Side, State, Unit, opponent
from battlespirits.engine.triggers import announce, listening

BOTH = 3
_IN_STEP = {player: Happening("draws", player, how=frozenset({"step"})) for player in (1, 2)}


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


def draw(state: State, side: Side, count: int = 1, by: Source | None = None) -> int:
    """As many as there are. Returns how many that was."""
    other = opponent(side.player)
    cards = side.deck[:count]
    if cards:
        if any(side.seen[:count]):
            side.shown += tuple([card for card, seen in zip(cards, side.seen, strict=False) if seen & other])
        side.hand, side.deck, side.seen = side.hand + cards, side.deck[count:], side.seen[count:]
        side.looking = max(0, side.looking - count)
        state.events.append(Event("drew", side.player, numbers(cards), secret=True))
        announce(state, [drawing(side.player, by)])
    return len(cards)


def drawing(player: int, by: Source | None) -> Happening:
    return Happening("draws", player, None, by.cause, by.how) if by else _IN_STEP[player]


def look(state: State, side: Side, count: int, *, reveal: bool) -> None:
    """Show the top cards, which stay on the deck meanwhile."""
    cards = side.deck[:count]
    side.looking, side.revealing = len(cards), reveal
    viewers = BOTH if reveal else side.player
    side.seen = bytes(seen | viewers for seen in side.seen[:count]) + side.seen[count:]
    if cards:
        state.events.append(
            Event("revealed" if reveal else "viewed", side.player, numbers(cards), secret=not reveal)
        )


def lift(side: Side, unit: Unit, *, openly: bool = True) -> None:
    """Take a card out of its area off the field."""
    card = unit.card
    match unit.area:
        case "hand":
            side.hand = without(side.hand, card)
            if openly:
                turn_up(side, card)
            else:
                side.shown = ()  # any of them may be the one that left
        case "trash":
            index = side.trash_uids.index(unit.uid)
            side.trash = side.trash[:index] + side.trash[index + 1 :]
            side.trash_uids = side.trash_uids[:index] + side.trash_uids[index + 1 :]
        case "resolving":
            side.resolving = without(side.resolving, card)
        case "burst":
            side.burst = None
            turn_up(side, card)
        case _:
            index = side.deck.index(card)
            side.deck, side.seen = without(side.deck, card), side.seen[:index] + side.seen[index + 1 :]
            side.looking = max(0, side.looking - 1)


def into_trash(state: State, side: Side, card: Card, uid: int = 0) -> Ident:
    uid = uid or state.new_uid()
    side.trash += (card,)
    side.trash_uids += (uid,)
    if card.off_field:
        state.keys |= listening(card)
    return Ident(uid, side.player, card, "trash")


def into_hand(side: Side, card: Card) -> Ident:
    """In the open. It is not a draw (7.7)."""
    side.hand += (card,)
    side.shown += (card,)
    return Ident(0, side.player, card, "hand")


def into_deck(side: Side, cards: Sequence[Card], where: Literal["top", "bottom"], *, openly: bool) -> None:
    """The first uppermost. Cards that are still being looked at stay above them until they are dealt with."""
    at = side.looking if where == "top" else len(side.deck)
    side.deck = (*side.deck[:at], *cards, *side.deck[at:])
    side.seen = side.seen[:at] + bytes([BOTH if openly else side.player]) * len(cards) + side.seen[at:]


def turn_up(side: Side, card: Card) -> None:
    """A card leaves the hand or the burst area in the open."""
    if card in side.shown:
        side.shown = without(side.shown, card)


def show(state: State, unit: Unit) -> None:
    """Both players see a card in a hand or burst area, and it stays there."""
    side = state.sides[unit.owner]
    if unit.card not in side.shown:
        side.shown += (unit.card,)
    state.events.append(Event("shown", unit.owner, (unit.card.id,), detail=unit.area))


def trash_unused(state: State, side: Side, card: Card, origin: str, uid: int = 0) -> None:
    """A card reaches the trash by the rules, and by no effect."""
    ident = into_trash(state, side, card, uid)
    announce(state, [Happening("moved", side.player, ident, origin=origin, to="trash")])
