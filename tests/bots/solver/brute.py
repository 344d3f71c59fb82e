"""A slow solver that shares nothing with the real one: it writes out every move that the notation can say,
and lets `game.exact` refuse the illegal ones. Also small positions for it.
"""

import random
from functools import cache
from itertools import combinations, permutations, product

from battlespirits import IllegalAction
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import Awaken, Choose, Cores, MoveCores, Play, Yes

FILLER = "ST06-007"


class TooBigError(Exception):
    pass


def state_of(game):
    return game.view("all").sample_state(0)


def bundles(side, *, spent=False):
    """Every bundle that names no more cores in a place than lie there."""
    heaps = [
        range(side.reserve + 1),
        range(side.spent * spent + 1),
        *(range(u.cores + 1) for u in side.field),
    ]
    return [
        Cores(reserve, used, tuple((ref, n) for ref, n in zip(side.names, field, strict=True) if n), soul)
        for reserve, used, *field in product(*heaps)
        for soul in (False, True)
    ]


def written(game):
    """Moves of the right shape for the question, legal or not."""
    decision, state = game.decision, state_of(game)
    side, kind = state.sides[decision.player], decision.kind
    yield from (option for option in decision.options if not isinstance(option, MoveCores))
    cores = bundles(side, spent=kind not in ("main", "flash"))
    most = side.reserve + sum(unit.cores for unit in side.field) + side.spent * (kind == "summon")
    if kind in ("main", "flash", "summon"):
        numbers = decision.candidates if kind == "summon" else [card.id for card in side.hand]
        everyone = state.sides[1].names + state.sides[2].names
        for card in map(catalogue().card, dict.fromkeys(numbers)):
            ascents = (
                [*combinations(everyone, 1), *combinations(everyone, 2)]
                if "ascend" in card.keywords
                else [()]
            )
            for effect, used in product(range(1, len(card.magic) + 1) or [None], ascents):
                plain = game.view(decision.player).preview(Play(card.id, effect, ascend=used))
                if plain.refusal and plain.refusal.code != "cannot_pay_extra":
                    continue
                for pay, place in product(cores, cores if card.levels else [None]):
                    if pay.total <= card.cost + 3 and pay.total + (place.total if place else 0) <= most:
                        yield Play(card.id, effect, pay, place, ascend=used)
    if kind == "main":
        yield from (MoveCores(each, to) for each in cores if each.total == 1 for to in (None, *side.names))
    elif kind == "flash" and any(isinstance(option, Awaken) for option in decision.options):
        yield from (Awaken(ref, each) for ref in side.names for each in cores)
    elif kind in ("may", "burst_cost", "place_cores"):
        yield from (Yes(None, each) if kind == "place_cores" else Yes(each) for each in cores)
    elif kind == "cores":
        yield from (Choose(cores=each) for each in cores)
    elif kind in ("targets", "cards", "order"):
        names = decision.candidates
        yield from (Choose(each) for size in range(len(names) + 1) for each in permutations(names, size))


def legal(game):
    found = {}
    for move in written(game):
        try:
            found[game.exact(move)] = None
        except IllegalAction:
            continue
    return list(found)


def photograph(state):
    """Everything about a game at rest, with nothing merged but the order of a trash."""
    sides = [
        (
            [(unit.uid, unit.card.id, unit.cores, unit.exhausted) for unit in side.field],
            (
                side.life,
                side.reserve,
                side.spent,
                side.soul,
                side.hand,
                side.deck,
                side.burst,
                side.burst_set,
            ),
            sorted(card.id for card in side.trash),
        )
        for side in state.sides.values()
    ]
    lasting = [(each.source.ident, each.source.number, each.uid, each.rule) for each in state.lasting]
    history = sorted(
        (each.event, each.player, each.subject.uid if each.subject else 0) for each in state.history
    )
    battle = state.battle and (state.battle[:5], len(state.battle.owed), state.battle.ends_step)
    return repr((sides, state.stack[-1], len(state.stack), battle, lasting, history, state.attacks))


def wins(game, limit=3000):
    """Whether the turn player wins this turn. Raises TooBigError after `limit` moves, or in a circle."""
    first = state_of(game)
    known, left = {}, [limit]

    def search(game):
        state = state_of(game)
        if game.result:
            in_time = state.turn == first.turn or game.result.reason == "deck"
            return game.result.winner == first.active and in_time
        if state.turn > first.turn:
            return False
        kind = game.decision.kind
        key = photograph(state) if kind in ("main", "attack", "flash") else None
        if key in known:
            if known[key] is None and kind != "main":
                raise TooBigError
            return bool(known[key])
        if key:
            known[key] = None
        outcomes = (search(after(game, move)) for move in legal(game))
        found = any(outcomes) if game.decision.player == first.active else all(outcomes)
        if key:
            known[key] = found
        return found

    def after(game, move):
        left[0] -= 1
        if left[0] < 0:
            raise TooBigError
        game = game.copy()
        game.apply(move)
        return game

    try:
        return search(game)
    except RecursionError:
        raise TooBigError from None


@cache
def _cards(starters):
    return [card for card in catalogue().cards.values() if card.id.startswith("ST") or not starters]


def plain_position(seed):
    """Such as a person might write down: many cores, and any life, so that the answer is often plain."""
    rng, position = random.Random(seed), small_position(seed, 2)
    cards = [card.id for card in _cards(seed % 3 == 0)]
    for seat in ("p1", "p2"):
        position[seat] |= {"reserve": rng.randint(1, 8), "life": rng.randint(1, 5), "deck": [FILLER] * 20}
        position[seat]["hand"] = rng.sample(cards, rng.randint(0, 3))
    return position


def small_position(seed, size=1):
    """A few cards and cores, with the defender about one blow from losing."""
    rng = random.Random(seed)
    cards = _cards(seed % 3 == 0)
    colour = rng.choice(cards).colors[0]

    def some(count, fits, alike=False):
        pool = [card for card in cards if fits(card) and (not alike or colour in card.colors)]
        return [rng.choice(pool) for _ in range(count)]

    def side(seat, attacks):
        units = some(rng.randint(1, 1 + size), lambda card: card.type == "spirit", attacks)
        units += some(rng.random() < 0.3, lambda card: card.type == "nexus", attacks)
        field = [
            {
                "card": u.id,
                "cores": u.min_cores + rng.choice((0, 0, 0, 1, size)),
                "exhausted": rng.random() < 0.1,
            }
            for u in units
        ]
        reserve = rng.randint(0, 1 + size)
        holders = [f"{seat}:{each['card']}" for each in field[:1]]
        hand = some(
            rng.randint(attacks, size), lambda c: c.cost <= 3 + size and (attacks or c.magic), attacks
        )
        return {
            "reserve": reserve,
            "spent": 1,
            "soul": rng.choice(["spent", *holders, *["reserve"] * bool(reserve)]),
            "field": field,
            "hand": [card.id for card in hand],
            "trash": [card.id for card in some(rng.random() < 0.3, lambda card: True, attacks)],
            "burst": next((card.id for card in some(rng.random() < 0.25, lambda card: card.burst)), None),
            "deck": [FILLER] * rng.choice((3, 12, 12)),
        }

    one, two = side("p1", True), side("p2", False)
    life = max(1, len(one["field"]) - len(two["field"]) + rng.randint(0, 1))
    return {"turn": 5, "active": 1, "p1": one | {"life": 2}, "p2": two | {"life": life}}
