"""A puzzle less all that does not matter to it."""

from collections.abc import Callable, Iterator
from functools import cache

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.model import Card
from battlespirits.cards.position import Position
from scripts.puzzles.editing import dropped, edited, side, without_placed
from scripts.puzzles.proving import ATTACKER, DEFENDER, is_easier

Changes = Callable[[Position], Iterator[Position]]


def trimmed(position: Position, keeps: Callable[[Position], bool], *, tight: bool) -> Position:
    """The attacker loses what the win can spare, and the defender what makes no move fail.

    `keeps` says whether a position is still the puzzle that is wanted. Unless `tight`, spare cores stay.
    """

    def harder(changed: Position, _: Position) -> bool:
        return keeps(changed)

    def as_hard(changed: Position, was: Position) -> bool:
        return keeps(changed) and not is_easier(changed, was)

    position = _shrunk(position, lambda each: _fewer_cards(each, ATTACKER), harder)
    position = _shrunk(position, lambda each: _fewer_cores(each, ATTACKER, field=tight), harder)
    position = _shrunk(position, lambda each: _fewer_cards(each, DEFENDER), as_hard)
    position = _shrunk(position, lambda each: _plainer(each, ATTACKER), harder)
    position = _shrunk(position, lambda each: _plainer(each, DEFENDER), as_hard)
    return _shrunk(position, lambda each: _fewer_cores(each, DEFENDER, field=False), as_hard)


def _shrunk(position: Position, changes: Changes, accepts: Callable[[Position, Position], bool]) -> Position:
    """One pass, in which a change that was refused is not tried again."""
    refused = 0
    while untried := list(changes(position))[refused:]:
        if accepts(untried[0], position):
            position = untried[0]
        else:
            refused += 1
    return position


def _fewer_cards(position: Position, player: int) -> Iterator[Position]:
    mine = side(position, player)
    if mine.burst:
        yield edited(position, player, burst=None)
    for pile, cards in (("trash", mine.trash), ("hand", mine.hand)):
        yield from (edited(position, player, **{pile: dropped(cards, at)}) for at in range(len(cards)))
    yield from (without_placed(position, player, at) for at in range(len(mine.field)))


def _fewer_cores(position: Position, player: int, *, field: bool) -> Iterator[Position]:
    mine = side(position, player)
    for at, placed in enumerate(mine.field):
        card = placed.card
        if placed.cores > max(card.min_cores, mine.soul == at) and (
            field or placed.cores not in card.thresholds
        ):
            less = placed._replace(cores=placed.cores - 1)
            yield edited(position, player, field=(*mine.field[:at], less, *mine.field[at + 1 :]))
    if mine.reserve > (mine.soul == "reserve"):
        yield edited(position, player, reserve=mine.reserve - 1)


def _plainer(position: Position, player: int) -> Iterator[Position]:
    """A spirit with effects gives way to the most like it that has none, and so nothing to read."""
    field = side(position, player).field
    for at, placed in enumerate(field):
        if placed.card.type == "spirit" and placed.card.effects:
            plain = placed._replace(card=_plain_like(placed.card, placed.cores))
            yield edited(position, player, field=(*field[:at], plain, *field[at + 1 :]))


@cache
def _plain_like(card: Card, cores: int) -> Card:
    def bp(each: Card) -> int:
        return each.levels[each.level_with(cores) - 1].bp or 0

    def unlikeness(each: Card) -> tuple[int, ...]:
        is_starter = each.set.startswith("ST")
        return (
            each.colors[0] != card.colors[0],
            not is_starter,
            abs(bp(each) - bp(card)),
            abs(each.cost - card.cost),
        )

    plain = (each for each in catalogue().cards.values() if each.type == "spirit" and not each.effects)
    return min((each for each in plain if each.min_cores <= cores), key=unlikeness)
