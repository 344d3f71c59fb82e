"""Completing a part-built deck: in its colours, around its themes, and in the shape of decks that work."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from battlespirits.cards.deck import MAX_COPIES, MIN_CARDS, Deck
from battlespirits.text.faces import Face, Faces
from battlespirits.ui.collection.kinship import Theme, colors_in, wants

_SPLASH = 0.2  # a colour with less of the deck than this is not added to
_DEAR = 7  # from this cost, a hand can use only one at a time
_UNMET = 1.5  # the cost of naming only what the deck lacks
_BALANCE = 15  # how hard the colours are held to the shares that the player gave them

Role = tuple[str, int]  # a type and, for a spirit, its cost


def additions(deck: Deck, cards: Faces, models: Sequence[Deck], limits: Mapping[str, int]) -> Counter[str]:
    """The copies that bring a deck, which has some card, to its least size. None breaks the `limits`.

    The `models` give the number of each role, and vouch for the cards that they play.
    """
    held = [(cards[number], copies) for number, copies in deck.cards.items()]
    chosen, theme, colors = Theme(held), Theme(held), _colors(held)
    most = max(colors.values())
    main = {color: count for color, count in colors.items() if count >= min(most, _SPLASH * deck.size)}
    shares = {color: count / sum(main.values()) for color, count in main.items()}

    lacking: dict[Role, float] = {}
    for model in models:
        for number, copies in model.cards.items():
            role = _role(cards[number])
            lacking[role] = lacking.get(role, 0) + copies * MIN_CARDS / model.size / len(models)
    for face, copies in held:
        lacking[_role(face)] = lacking.get(_role(face), 0) - copies

    # Magic leaves no symbol on the field, so only the other cards have to keep the colours in balance.
    colors = _colors([(face, copies) for face, copies in held if face.symbols])
    played = Counter(number for model in models for number in model.cards)
    taken = Counter(deck.cards) + Counter(deck.sideboard)
    suited = {face.id: _suits(face, set(shares)) for face in cards.values()}
    added: Counter[str] = Counter()

    def room(face: Face) -> int:
        return limits.get(face.id, MAX_COPIES // 2 if face.cost >= _DEAR else MAX_COPIES) - taken[face.id]

    def score(face: Face) -> float:
        # The player's own cards set the theme; those added since only bend it.
        ties = sum(tie.weight for tie in chosen.ties(face)) + sum(tie.weight for tie in theme.ties(face)) / 3
        asked = wants(face)
        unmet = bool(asked) and not any(theme.has[term] or term in face.families for term in asked)
        gaps = (shares.get(color, 0) - colors[color] / (colors.total() or 1) for color in face.colors)
        behind = max(gaps) if face.symbols else 0
        merit = _merit(face) + 0.75 * min(played[face.id], 2) + (face.id in deck.cards)
        return merit + ties + 4 * suited[face.id] + _BALANCE * behind - _UNMET * unmet

    # Other colours are a last resort, for when the deck's own run out.
    for pool in ([cards[number] for number, suits in suited.items() if suits], list(cards.values())):
        roles: dict[Role, list[Face]] = {}
        for face in pool:
            if room(face) > 0:
                roles.setdefault(_role(face), []).append(face)
        while roles and theme.size < MIN_CARDS:
            role = max(roles, key=lambda role: lacking.get(role, 0))
            face = max(roles[role], key=score)
            copies = min(room(face), MIN_CARDS - theme.size, max(ceil(lacking.get(role, 0)), 2))
            for counter in (added, taken):
                counter[face.id] += copies
            theme.add(face, copies)
            colors += _colors([(face, copies)] if face.symbols else [])
            lacking[role] = lacking.get(role, 0) - copies
            roles[role] = [other for other in roles[role] if other is not face or room(face)]
            if not roles[role]:
                del roles[role]
        if theme.size >= MIN_CARDS:
            break
    return added


def _role(face: Face) -> Role:
    return face.type, min(max(face.cost, 1), _DEAR) if face.type == "spirit" else 0


def _colors(cards: Sequence[tuple[Face, int]]) -> Counter[str]:
    return Counter(color for face, copies in cards for color in face.colors * copies)


def _suits(face: Face, colors: set[str]) -> float:
    """From 0 to 1: how much of its reduction a deck of these colours can give it."""
    if colors.isdisjoint(face.colors):
        return 0
    given = [not colors.isdisjoint(colors_in([symbol])) for symbol in face.reductions]
    return (sum(given) + 1) / (len(given) + 1)


def _merit(face: Face) -> float:
    """A rough worth beside others of its role, which needs no understanding of its effects."""
    power = max(((level.bp or 0) / (level.cores + 3) for level in face.levels), default=0) / 1000
    return 2 * power + 0.5 * min(len(face.effects), 2) + face.has_burst
