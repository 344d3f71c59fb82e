"""The claims that a line's outcome bears out, and how telling each is."""

from collections.abc import Iterator
from typing import NamedTuple

from battlespirits.bots.combat import fighter
from battlespirits.bots.script import may_have_a_trick
from battlespirits.coach.reasons.forecast import ALL_OUT, Forecast
from battlespirits.coach.reasons.outcome import Key, cost, ready, spirits
from battlespirits.coach.reasons.prospect import Prospect, Sight
from battlespirits.coach.reasons.reason import Claim, Surprise, number_of
from battlespirits.engine.actions import END, TAKE, Attack, Block, MoveCores
from battlespirits.engine.derived.traits import bp
from battlespirits.engine.state import opponent


class _Kind(NamedTuple):
    weight: int
    counts: str = ""  # what its claim calls the outcome's number
    topic: str = ""  # a sentence says one thing about each


# What a line gains.
_GAINS = {
    "wins": _Kind(9000),
    "all_out": _Kind(4000),
    "destroys": _Kind(90, topic="harm"),
    "returns": _Kind(80, topic="harm"),
    "removes": _Kind(80, topic="harm"),
    "takes": _Kind(70, "life", "attack"),
    "hinders": _Kind(65),
    "forbids": _Kind(65, "bp"),
    "outclasses": _Kind(60, topic="attack"),
    "life": _Kind(55, "life"),
    "toll": _Kind(50, topic="attack"),
    "exhausts": _Kind(45, topic="harm"),
    "fetches": _Kind(44, topic="cards"),
    "draws": _Kind(43, "cards", "cards"),
    "finds": _Kind(42, "cards", "cards"),
    "refreshes": _Kind(41),
    "discards": _Kind(40, "cards"),
    "soul": _Kind(39),
    "cores": _Kind(38, "cores"),
    "summons": _Kind(37, "bp", "body"),
    "places": _Kind(37, topic="body"),
    "sets": _Kind(37),
    "level": _Kind(36, "level", "body"),
    "marks": _Kind(35, topic="harm"),
    "drains": _Kind(34, "cores", "harm"),
    "flash": _Kind(33, "cores"),
    "mills": _Kind(30, "cards"),
    "weakens": _Kind(28, "bp", "harm"),
    "boosts": _Kind(26, "bp", "body"),
    "top": _Kind(20),
    "nears": _Kind(19, "count", "body"),
    "spent": _Kind(18, "cores"),
    "frees_soul": _Kind(17),
    "spirits": _Kind(15),
    "looks": _Kind(14, "cards", "cards"),
    "cheapens": _Kind(12),
    "presses": _Kind(11, topic="attack"),
    "lasting": _Kind(10),
}
# What it does not lose, where the other line does.
_SAVINGS = {
    "card": _Kind(75, topic="harm"),
    "life": _Kind(58),
    "held": _Kind(24, topic="cards"),
    "burst": _Kind(24, topic="cards"),
    "drop": _Kind(16, topic="body"),
    "spent": _Kind(8),
}
_EXACT = ("summons", "level", "boosts", "weakens", "spirits", "cheapens", "nears")
_OF_CORES = ("level", "soul", "flash")  # what the next core move may undo
_UNUSED = ("held", "burst", "spent")  # saved by the move itself, whatever the opponent does next
_AT_ONCE = ("summons", "places", "cheapens")
_GUARDS, _GUARDS_NEEDED = 13, 72
# A blocker that falls is told of before one that is spared.
_WEIGHTIER = {"mills.all": 200, "shields": 76, "shields.risks": 76}


class Fact(NamedTuple):
    claim: Claim
    key: Key
    weight: int
    topic: str
    differs: bool  # the other line does not make sure of it
    then: tuple[str, ...]
    barring: frozenset[Surprise]
    deals: tuple[int, ...]


def facts(ours: Prospect, theirs: Prospect | None) -> Iterator[Fact]:
    """Each as the move alone makes sure of it, unless the cards that follow make more of it."""
    if theirs and not theirs.sights[-1].first.ends:
        theirs = None
    for key in dict.fromkeys([*ours.keys(), *(theirs.keys() if theirs else ())]):
        sights = ours.wins if key == ALL_OUT else ours.sights
        # A plan's later cards are told as what the move leaves enough for.
        sight = sights[0] if key.kind in _AT_ONCE else max(sights, key=lambda sight: sight.sure(key))
        if not sight.first.ends or (key.kind in _EXACT and not sight.is_exact(key)):
            continue
        value, rival = sight.sure(key), theirs.sure(key) if theirs else 0
        if sight.is_partial and value <= 0:
            continue
        if key.kind in _OF_CORES and ours.layout is not None and ours.layout[key] < value:
            continue
        claim, kind = None, _GAINS.get(key.kind.partition(".")[0])
        if key.kind == "ready":
            claim, kind = _guards(ours, sight, rival)
        elif kind and value > 0:
            claim = _gain(ours, sight, key, kind)
        elif (kind := _SAVINGS.get(key.kind)) and (rival < min(0, ours.sure(key)) or _is_its_aim(ours, key)):
            claim = _saving(ours, sight, key)
        if claim and kind and _is_in_sight(ours, key.card):
            is_unused = key.kind in _UNUSED and value == 0
            barring = frozenset[Surprise]() if is_unused or sight.is_settled(key) else sight.barring
            deals = sight.share(key)
            if is_unused and len(set(deals)) == 1:
                deals = ()
            topic = kind.topic or key.kind
            differs = value > rival or claim.kind.startswith("shields")
            weight = _WEIGHTIER.get(claim.kind, kind.weight)
            yield Fact(claim, key, weight, topic, differs, sight.then, barring, deals)


def _is_its_aim(ours: Prospect, key: Key) -> bool:
    """A block saves life, even if the other move is a block too."""
    return key.kind == "life" and isinstance(ours.steps.move, Block) and ours.sure(key) == 0


def _is_in_sight(ours: Prospect, number: str) -> bool:
    """A deal's own cards are never named, however often they turn up."""
    card = ours.state.pool.card(number)
    if card is None or card.is_token:
        return True
    own = ours.state.sides[ours.player]
    seen = [card for card, eyes in zip(own.deck, own.seen, strict=True) if eyes & ours.player]
    seen += [*own.hand, *own.trash, *own.resolving, *(unit.card for unit in ours.state.units())]
    return card in seen or card is own.burst


def _gain(ours: Prospect, sight: Sight, key: Key, kind: _Kind) -> Claim | None:
    state, player, value = ours.state, ours.player, sight.sure(key)
    enemy, move = state.sides[opponent(player)], ours.steps.move
    name, numbers = key.kind, {kind.counts: value} if kind.counts else {}
    cards: tuple[str, ...] = (key.card,) if key.card else ()
    match name:
        case "wins":
            if sight.sure(Key("takes")) < enemy.life:
                return None
            name = "last_life"
        case "mills" if value >= len(enemy.deck) and player == state.active:
            name, numbers = "mills.all", {}
        case "marks.cannot_attack" | "marks.cannot_block":
            if (name == "marks.cannot_block") != (player == state.active):
                return None  # it would not have, this turn
        case "all_out":
            numbers = {"last": enemy.life}
        case "destroys":
            cards *= value
            rival = fighter(state, enemy.player)
            numbers = battle_numbers(sight.first, 1) if rival and rival.card.id == key.card else {}
            if numbers and sight.first.most(Key("card", own_fighter(ours))) < 0:
                name = "trades"
        case "outclasses":
            fought = [end.battle[0] for deal in sight.deals for end in deal.ends if end.battle]
            if not fought:
                return None
            numbers = {"bp": min(fought)}
        case "presses" if sight.sure(Key("toll")) > 0:
            return None
        case "toll" if sight.sure(Key("takes")) > 0:
            return None
        case "cores" if (lost := sight.sure(Key("life"))) < 0:
            if move != TAKE or not sight.is_exact(Key("life")) or state.sides[player].life + lost <= 0:
                return None
            name, numbers = "life_to_cores", numbers | {"life": state.sides[player].life + lost}
        case "spent":
            name = "recovers"
        case "level" | "summons":
            power = sight.sure(Key("bp", key.card)) if name == "level" else value
            if name == "level" and not sight.is_exact(Key("bp", key.card)):
                return None
            best = max((bp(state, unit) for unit in spirits(state, enemy.player)), default=power)
            numbers |= {"bp": power} if power else {}
            if power > best and ours.kind == "main":
                name, numbers = f"{name}.tops", numbers | {"best": best}
            elif not power:
                name = "level.nexus"
        case "frees_soul" if not (ours.layout and ours.layout[Key("soul_left", key.card)]):
            return None
        case "nears":
            goal = ours.layout[Key("level", key.card)] if ours.layout else 0
            card = state.pool.card(number_of(key.card))
            if not (goal and card):
                return None
            numbers |= {"level": goal, "cores": card.thresholds[goal - 1]}
        case "sets":
            card = state.pool.card(key.card)
            assert card is not None and card.burst is not None
            name = f"sets.{card.burst[1].burst}"
        case "flash" if not (move == END or (isinstance(move, MoveCores) and move.to is None)):
            return None  # the plan's core moves are still to come
        case "spirits":
            if ours.kind != "main" or not sight.is_exact(Key("rivals")):
                return None
            own, opposing = (len(spirits(state, each)) for each in (player, enemy.player))
            numbers = {"spirits": own + value, "rivals": opposing - sight.sure(Key("rivals"))}
        case "cheapens":
            card = state.pool.card(key.card)
            assert card is not None
            numbers = {"base": cost(state, player, card), "cost": cost(state, player, card) - value}
    return Claim(name, cards, numbers)


def _saving(ours: Prospect, sight: Sight, key: Key) -> Claim | None:
    state, player, value = ours.state, ours.player, sight.sure(key)
    if key.kind == "life":
        left = state.sides[player].life + value
        if left <= 0 or not sight.is_exact(key):
            return None
        blocker = own_fighter(ours)
        if _is_its_aim(ours, key) and not sight.first.lucky and sight.first.most(Key("card", blocker)) < 0:
            # The next hint may yet save it with a flash.
            kind = "shields.risks" if may_have_a_trick(state, player) else "shields"
            return Claim(kind, (blocker,), {"life": left})
        return Claim("keeps.life", (), {"life": left})
    if value < 0:
        return None
    if key.kind == "drop" and sight.sure(Key("card", number_of(key.card))) < 0:
        return None
    if key.kind == "card" and all(unit.card.id != key.card for unit in state.sides[player].field):
        return None
    won = key.kind == "card" and key.card == own_fighter(ours)
    return Claim(
        f"keeps.{key.kind}", (key.card,) if key.card else (), battle_numbers(sight.first, 1) if won else {}
    )


def _guards(ours: Prospect, sight: Sight, rival: int) -> tuple[Claim | None, _Kind]:
    """The blockers that are left, for this turn's other attacks or for the next turn's."""
    state, player = ours.state, ours.player
    life, held, value = state.sides[player].life, len(ready(state, player)), sight.sure(Key("ready"))
    defending = player != state.active
    threats = len((ready if defending else spirits)(state, opponent(player)))
    # Before the next turn's attacks, one more spirit may be summoned.
    needed = value > rival and threats + (not defending) >= life + held + rival
    claim, numbers = None, {"blockers": held + value}
    if held + value <= 0 or not (sight.is_exact(Key("rivals")) and sight.sure(Key("rivals")) == 0):
        pass
    elif defending and threats and value > rival:
        claim = Claim("guards.now", (), numbers | {"attackers": threats})
    elif ours.kind == "attack" and ours.steps.move == END and threats:
        claim = Claim("guards", (), numbers | {"spirits": threats, "life": life})
    elif ours.kind == "attack" and ours.steps.move == END:
        hand = len(state.sides[opponent(player)].hand)
        claim = Claim("guards.hand", (), numbers | {"cards": hand, "life": life})
    return claim, _Kind(_GUARDS_NEEDED if needed else _GUARDS, topic="guards")


def own_fighter(line: Prospect) -> str:
    """The number of the player's spirit that battles."""
    move = line.steps.move
    if isinstance(move, Attack | Block):
        return move.spirit.card
    unit = fighter(line.state, line.player)
    return unit.card.id if unit else ""


def battle_numbers(found: Forecast, side: int) -> dict[str, int]:
    """The two BPs, if they explain a win (`side` is 1) or a loss (-1)."""
    if found.lucky or found.battle is None or side * (found.battle[0] - found.battle[1]) < 0:
        return {}
    return {"bp": found.battle[0], "opposing": found.battle[1]}


def affords(ours: Prospect) -> Fact | None:
    """The rest of the plan, as far as it can be played in every deal."""
    sight = ours.sights[-1]
    cards = min((tuple(deal.then) for deal in sight.deals), key=len)
    if not (ours.steps.plan and cards and all(deal.ends for deal in sight.deals)):
        return None
    return Fact(Claim("affords", cards), Key("affords"), 0, "plan", True, (), sight.barring, ())
