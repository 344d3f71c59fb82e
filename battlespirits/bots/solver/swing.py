"""The most that one card's effects could do for the turn player, against a defender who only blocks.

Every count may be too high and none too low. Conditions and costs are taken to be met.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from battlespirits.bots.solver.notice import IN_BATTLE, OFF_FIELD, PLAYS, is_entry
from battlespirits.cards.language import modifiers, steps, values
from battlespirits.cards.language.effects import (
    Activated,
    Burst,
    Continuous,
    Effect,
    KeywordEffect,
    Triggered,
    steps_of,
)
from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import THIS, Filter
from battlespirits.cards.language.parts import Modifier, Step, Value
from battlespirits.cards.model import Card
from battlespirits.engine.state import State

MANY = 1000
TOP = 9  # any level

Gain = Literal[
    "removes",  # blockers
    "evades",  # attacks that no blocker stops
    "refreshes",  # attackers
    "bodies",  # attackers that were in no hand
    "guards",  # the defender's new tokens
    "symbols",  # more of them on attackers
    "burns",  # lives
    "mills",  # cards of the defender's deck
    "digs",  # cards of the attacker's
    "cores",
    "cheapens",  # cards may cost less than their symbols make them
    "lifts",  # levels may rise after the main step
    "plays",  # spirits may be summoned after it
    "returns",  # spirits and nexuses that the attacker could play again
    "recalls",  # the same for magic
    "revives",  # the same for the card that has the effect
    "replays",  # one of those may come back in the main step
    "echoes",  # effects may be used again, or out of their time: anything could happen
]
# How often: once, for each attack by this card, for each attack by any, or for each card that comes or goes.
Rate = Literal["once", "own", "each", "card"]
Swing = Counter[tuple[Rate, Gain]]
# A card is on the field, can be played from the hand, is the set burst, or lies anywhere else.
Place = Literal["field", "hand", "burst", "elsewhere"]

_OWN_AREAS = frozenset({"hand", "looked", "trash", "this"})


class Cards(NamedTuple):
    """The field cards that a filter may mean: at most so many of the attacker's, and of the defender's."""

    attacking: int = MANY
    defending: int = MANY


class _Where(NamedTuple):
    """A place in an effect: whose it is, what its names may mean, and how often it is reached."""

    attacks: bool  # the effect is the turn player's
    names: Mapping[str, Cards]
    rate: Rate = "once"
    times: int = 1
    is_late: bool = False  # no attack follows

    def repeated(self, times: int) -> "_Where":
        return self._replace(times=min(MANY, self.times * times))

    def is_attacker(self, who: str | None) -> bool:
        return self.attacks != (who in ("opponent", "opposing"))


def is_timely(effect: Effect, attacks: bool, *, in_main: bool) -> bool:
    """Whether its heading lets it work in what is left of the turn, for the turn player or the other."""
    during = effect.during or ""
    if during.startswith("opposing" if attacks else "your") or during == ("attacking", "blocking")[attacks]:
        return False
    return in_main or "main" not in during


def works_off_field(line: Effect) -> bool:
    return any(each.from_ for each in (line, *getattr(line, "meaning", ())))


def _most(value: Value | str | None) -> int:
    match value:
        case int():
            return max(0, value)
        case values.Measure(stat="level", of=Filter(in_=("this",))):
            return 4
        case values.Arithmetic(op="sum"):
            return sum(map(_most, value.of))
        case values.Arithmetic(op="least"):
            return min(map(_most, value.of))
    return MANY


def _one(attacks: bool) -> Cards:
    return Cards(int(attacks), int(not attacks))


def _start(attacks: bool, on_attacker: bool) -> _Where:
    """For a whole effect, whose `this` is a card of the attacker's or of the defender's."""
    in_battle = {"attacker": _one(True), "blocker": _one(False), "foe": Cards(1, 1)}
    return _Where(attacks, {"this": _one(on_attacker), **in_battle})


def _cards(wanted: Filter | None, where: _Where, areas: Collection[str] = ()) -> Cards:
    """Those in these `areas` are counted too."""
    if wanted is None:
        return Cards()
    places = [where.names.get(place, Cards()) for place in wanted.in_ if place not in OFF_FIELD]
    if any(place in areas for place in wanted.in_):
        places.append(Cards() if wanted.side else Cards(*(MANY * each for each in _one(where.attacks))))
    found = Cards(*map(sum, zip(Cards(0, 0), *places, strict=True))) if wanted.in_ else Cards()
    if wanted.side in ("yours", "opposing"):
        found = Cards(found[0], 0) if where.is_attacker(wanted.side) else Cards(0, found[1])
    most = MANY if wanted.select is None else _most(wanted.select)
    return Cards(min(found[0], most), min(found[1], most))


def _blockers(wanted: Filter | None, where: _Where) -> int:
    """How many refreshed spirits of the defender it may mean."""
    if wanted and (wanted.exhausted or wanted.blocking or wanted.type == ("nexus",)):
        return 0
    return 0 if wanted and wanted.in_ == ("blocker",) else _cards(wanted, where).defending


class _Tally:
    def __init__(self, in_main: bool) -> None:
        self.in_main = in_main
        self.swing: Swing = Counter()

    def add(self, where: _Where, gain: Gain, count: int = 1) -> None:
        if count * where.times and not (where.is_late and gain in ("removes", "refreshes", "evades")):
            self.swing[where.rate, gain] += count * where.times

    def effect(self, effect: Effect, where: _Where) -> None:
        is_declined = isinstance(effect, Activated | Burst) or effect.from_ == ("hand",)
        if (is_declined and not where.attacks) or not is_timely(effect, where.attacks, in_main=self.in_main):
            return
        where = where._replace(is_late=where.is_late or (effect.during or "").endswith("end_step"))
        match effect:
            case KeywordEffect():
                self._keyword(effect, where)
            case Continuous(playing=None):
                self.rules(effect.rule, where)
            case Continuous():
                self.add(where, "cheapens")
                self.rules([rule for rule in effect.rule if isinstance(rule, modifiers.Tax)], where)
            case Triggered():
                self.trigger(effect.when, effect.do, effect.limit, where, effect.during)
            case Burst():
                self.do(effect.do, where)
            case _:
                self.do(steps_of(effect), where.repeated(getattr(effect, "limit", None) or MANY))

    def _keyword(self, line: KeywordEffect, where: _Where) -> None:
        for effect in line.meaning:
            self.effect(effect, where)
        if where.attacks and line.keyword == "awaken":
            self.add(where, "lifts")
        elif where.attacks and line.keyword == "ascend" and line.cards and line.cards.side != "yours":
            self.add(where, "removes", (line.amount or 1) * bool(line.cards.side))

    def trigger(
        self,
        when: Iterable[Pattern],
        do: Iterable[Step],
        limit: int | None,
        where: _Where,
        during: str | None,
    ) -> None:
        never = ("blocks",) if where.attacks else ("attacks", "blocked", "summoned", "placed")
        for pattern in when:
            if pattern.about_itself and pattern.event in never:
                continue
            it = _cards(pattern.who, where, OFF_FIELD)
            is_hit = pattern.event == "life_lost" and pattern.player and not where.is_attacker(pattern.player)
            in_battle = pattern.event in IN_BATTLE or is_hit or pattern.how == ("attack",)
            if pattern.event in ("attacks", "blocked", "blocks"):
                it = Cards(*map(min, it, _one(pattern.event != "blocks")))
            inner = where._replace(names={**where.names, "it": it})
            is_own = pattern.about_itself or (pattern.how == ("attack",) and pattern.by == THIS)
            if limit or pattern.first:
                inner = inner.repeated(limit or 1)
            elif in_battle and where.rate == "once":
                rate: Rate = "own" if is_own and where.attacks and where.names["this"] == (1, 0) else "each"
                inner = inner._replace(rate=rate).repeated(2 if pattern.event == "linked" else 1)
            elif pattern.event == "step_begins":
                inner = inner.repeated(1 if (during or "").endswith("_step") else MANY)
            elif pattern.event not in (*PLAYS, "destroyed") or where.rate != "once":
                inner = inner.repeated(MANY)
            elif not pattern.about_itself:
                inner = inner._replace(rate="card")
            self.do(do, inner)

    def do(self, todo: Iterable[Step], where: _Where) -> None:
        for step in todo:
            self._step(step, where)
            wanted = getattr(step, "cards", None) or getattr(step, "to", None)
            if isinstance(wanted, Filter) and isinstance(step, steps.OnCards | steps.Apply):
                names = {name: _cards(wanted, where, OFF_FIELD) for name in (step.as_, wanted.as_) if name}
                # A name that is given twice may mean either.
                again = {name: Cards() for name in names if name in where.names}
                where = where._replace(names={**where.names, **names, **again})

    def _step(self, step: Step, where: _Where) -> None:
        match step:
            case steps.Select() | steps.Show() | steps.SkipRefresh() | steps.End() | steps.Attack():
                pass
            case steps.Destroy() | steps.Exhaust():
                self.add(where, "removes", _blockers(step.cards, where))
            case steps.Refresh():
                self.add(where, "refreshes", _cards(step.cards, where).attacking)
            case steps.Link():
                self.add(where, "evades" if where.attacks else "removes", max(_cards(step.cards, where)))
            case steps.Move():
                self._move(step, where)
            case steps.Look() | steps.Draw():
                by_attacker = where.is_attacker(getattr(step, "by", "you"))
                self.add(where, "digs" if by_attacker else "mills", _most(step.count))
            case steps.Cores():
                self._cores(step, where)
            case steps.Play(cards=wanted) if where.attacks and _OWN_AREAS.issuperset(wanted.in_):
                self.add(where, "plays")
                self.add(where, "cheapens", step.free)
                self.add(where, "echoes", wanted.side in ("opposing", "either"))
                if not {"hand", "looked"}.issuperset(wanted.in_):
                    self._again(wanted, _most(step.count), where)
            case steps.Token() if where.attacks:
                self.add(where, "bodies", _most(step.count))
                self.add(where, "cores", _most(step.count) * bool(step.from_))
                self.add(where, "cheapens")
            case steps.Token():
                self.add(where, "removes", _most(step.count) * (not step.from_))
                self.add(where, "guards", _most(step.count))
            case steps.Apply():
                this = {"this": _cards(step.to, where)} if step.to else {}
                self.add(where, "cheapens", bool(step.playing))
                self.rules(step.rule, where._replace(names={**where.names, **this}))
            case steps.Later():
                self.trigger(step.when, step.do, int(step.once), where, None)
            case steps.Activate(effect="feast"):
                self.do(step.meaning, where.repeated(_most(step.times)))
            case steps.If():
                self.do((*step.then, *step.else_), where)
            case steps.May():
                if where.is_attacker(step.by) or step.must:
                    self.do(step.cost, where._replace(attacks=where.is_attacker(step.by)))
                    self.do(step.then, where)
                self.do(step.else_, where)
            case steps.OneOf():
                self.do([each for mode in step.modes for each in mode.do], where)
            case steps.ForEach():
                self.do(step.do, where.repeated(MANY))
            case steps.Play(optional=True) if not where.attacks:
                pass
            case _:
                self.add(where, "echoes")

    def _move(self, step: steps.Move, where: _Where) -> None:
        wanted = step.cards
        self.add(where, "removes", _blockers(wanted, where))
        whose = (True, False) if wanted.side == "either" else (where.is_attacker(wanted.side),)
        for is_attacker in whose if "deck" in wanted.in_ else ():
            self.add(where, "digs" if is_attacker else "mills", _most(wanted.top))
        if step.to != "trash":
            self._again(wanted, _cards(wanted, where, ("trash", "battle_magic", "burst")).attacking, where)

    def _again(self, wanted: Filter, count: int, where: _Where) -> None:
        self.add(where, "replays", bool(count) and where.rate in ("once", "card"))
        if wanted.in_ == ("this",):
            self.add(where, "revives", count)
        else:
            self.add(where, "returns", count * (wanted.type != ("magic",)))
            self.add(where, "recalls", count * bool(wanted.in_ and "magic" in (wanted.type or ["magic"])))

    def _cores(self, step: steps.Cores, where: _Where) -> None:
        count, of_attacker = _most(step.count), where.is_attacker(step.of)
        if step.from_cards:
            self.add(where, "removes", _blockers(step.from_cards, where))
        elif not of_attacker and "field" in step.from_:
            self.add(where, "removes", MANY if step.limit == "all_but" else count)
        elif not of_attacker and "life" in step.from_:
            self.add(where, "burns", count)
        takers = _cards(step.onto, where).attacking if step.onto else 0
        self.add(where, "lifts", takers)
        if step.from_cards:
            self.add(where, "cores", MANY * bool(takers and _cards(step.from_cards, where).defending))
        elif takers or (of_attacker and step.to == "reserve"):
            self.add(where, "cores", count * max(1, takers))

    def rules(self, rules: Iterable[Modifier], where: _Where) -> None:
        for rule in rules:
            match rule:
                case modifiers.BP():
                    self.add(where, "removes", _blockers(rule.who, where) * ("lowers" in rule.keys()))  # noqa: SIM118
                case modifiers.Treat():
                    self._treat(rule, where)
                case modifiers.Gain():
                    self._gain(rule, where)
                case modifiers.Allow(permit="block_effects_on_attack") if where.attacks:
                    self.add(where, "echoes")
                case modifiers.Price():
                    self.add(where, "cheapens")
                case modifiers.Forbid():
                    self._forbid(rule, where)
                case modifiers.Tax():
                    # The defender neither attacks nor plays, but may have to pay for anything else.
                    only = all(each.event in (*PLAYS, "attacks") for each in rule.events)
                    for attacks in (True,) if only else (True, False):
                        names = {**where.names, "it": Cards(MANY, 0) if only else Cards()}
                        self.do(rule.pay, where._replace(attacks=attacks, names=names).repeated(MANY))
                case modifiers.Divert(to="this") if where.attacks:
                    self.add(where, "cores", MANY)
                    self.add(where, "lifts")
                case modifiers.Allow() | modifiers.Divert() | modifiers.Lose() | modifiers.Require():
                    pass
                case modifiers.Cap() | modifiers.TakeOver() | modifiers.Extra():
                    pass
                case _:
                    self.add(where, "echoes")

    def _treat(self, rule: modifiers.Treat, where: _Where) -> None:
        # Cards in a hand may be meant, and they count for a price.
        self.add(where, "cheapens", not {"cost", "colors", "symbols"}.isdisjoint(rule.keys()))
        self.add(where, "removes", _blockers(rule.who, where) * (rule.bp == 0))
        cards = _cards(rule.who, where).attacking
        self.add(where, "lifts", cards * (rule.level is not None))
        self.add(where, "bodies", cards * rule.spirit)
        more = len(rule.symbols) + bool(rule.extra_symbol) * _most(rule.extra_symbols)
        self.add(where, "symbols", cards * (MANY if rule.symbols_times else more))

    def _gain(self, rule: modifiers.Gain, where: _Where) -> None:
        if isinstance(rule.effect, KeywordEffect) and rule.effect.keyword == "swift":
            self.add(where, "plays")
        for attacks, count in zip((True, False), _cards(rule.who, where), strict=True):
            # Which card has it is not known, so its battles are counted as anyone's.
            given = _Tally(self.in_main)
            given.effect(rule.effect, _start(attacks, attacks))
            for (rate, kind), amount in given.swing.items():
                gain: Gain = "returns" if kind == "revives" else kind
                if rate == "once":
                    self.add(where, gain, amount * count)
                elif where.rate == "once" and rate == "own":
                    self.add(where._replace(rate="each"), gain, amount * bool(count))
                elif where.rate == "once":
                    self.add(where._replace(rate=rate), gain, amount * count)
                else:
                    self.add(where, gain, MANY * count)

    def _forbid(self, rule: modifiers.Forbid, where: _Where) -> None:
        for pattern in rule.events:
            if pattern.event == "blocks":
                self.add(where, "removes", _blockers(pattern.who, where))
            elif pattern.event == "blocked":
                self.add(where, "evades", _cards(pattern.who, where).attacking)


@cache
def swing(card: Card, attacks: bool, in_main: bool, place: Place, level: int) -> Swing:
    """Of a card that can reach at most this level. `in_main` is false once the main step is over."""
    tally, where = _Tally(in_main), _start(attacks, attacks)
    for line in card.effects:
        if place == "elsewhere" and not works_off_field(line):
            continue
        if isinstance(line, Burst) and not (place == "burst" or (place == "hand" and in_main)):
            continue
        if (place == "field" and is_entry(line)) or min(line.levels, default=0) > level:
            continue
        if card.type == "magic" and isinstance(line, Activated):
            if attacks and (in_main or place == "burst" or "flash" in line.timing):
                tally.do(line.do, where)
        else:
            tally.effect(line, where)
    return tally.swing


def swings_left(state: State, in_main: bool) -> Iterator[Swing]:
    """Of what effects have left behind, and of the triggers that wait for the battle's end."""
    left = [(each.source, each.rule, bool(each.playing)) for each in state.lasting]
    for source in state.battle.owed if state.battle else ():
        assert isinstance(source.effect, Triggered)
        left.append((source, source.effect, False))
    for source, rule, prices in left:
        if rule:
            yield _left(
                rule, source.player == state.active, source.this.owner == state.active, in_main, prices
            )


@lru_cache(maxsize=512)
def _left(rule: Modifier | Triggered, attacks: bool, on_attacker: bool, in_main: bool, prices: bool) -> Swing:
    tally, where = _Tally(in_main), _start(attacks, on_attacker)
    tally.add(where, "cheapens", prices)
    if isinstance(rule, Triggered):
        tally.trigger(rule.when, rule.do, None, where, None)
    else:
        tally.rules([rule], where)
    return tally.swing
