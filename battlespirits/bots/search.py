"""Comparing lines of play by trying each in the same imagined deals."""

from collections.abc import Callable, Hashable, Sequence
from math import isqrt
from typing import NamedTuple

from battlespirits.bots.outlook import WON, chances
from battlespirits.bots.playout import Line, play_out
from battlespirits.bots.trying import Budget
from battlespirits.engine.actions import Action
from battlespirits.engine.state import State

_SOONER = 5  # for each turn: win soon, and lose late
_FIRST_CUT = 3  # deals before a line is dropped for being behind
_DEALS_IN_HAND = 5  # the worst lines go sooner, if there would not be work for so many more deals
_FINALISTS = 3  # ... but so many stay
_UNSEEN = 70  # the spread assumed on top of what the deals show, which may all miss a card that matters
_UNSEEN_DEALS = 2  # ... and how many deals that assumption counts for
_SLOW_TO_READ = frozenset({"gain forbid blocked", "gain forbid blocks", "level"})

Deal = Callable[[int], State]


class Playing(Budget):
    """For imagined games. Most of their moves are made at a glance, which a crowded board slows less."""

    def spend(self, state: State) -> bool:
        size = len(state.sides[1].field) + len(state.sides[2].field)
        self.left -= 10 + size * (len(state.keys) + 2 * len(state.lasting)) // 24
        if "gain" in state.keys:
            self.left -= size * size * size // 1500
        if not state.keys.isdisjoint(_SLOW_TO_READ):
            self.left -= 4 + size // 2
        return self.left > 0


class Effort(NamedTuple):
    ahead: tuple[int, ...]  # what the start of each of the next main steps counts for
    deals: int  # at most
    work: int  # at most; see Playing
    doubt: int  # a line is kept while it is within so many tenths of the noise of the best
    trifle: int  # ... unless it could not gain more than this


class Candidate(NamedTuple):
    line: Line
    choice: Hashable  # lines with one choice begin alike, so nothing has to be decided between them yet
    credit: int = 0  # in chances, what speaks for it before any deal


class Finding(NamedTuple):
    move: Action
    line: Line
    chances: int  # the mover's


class Weighing(NamedTuple):
    findings: tuple[Finding, ...]  # the advised one, then the others, best first
    close: bool = False  # the first two are about equal
    forced: bool = False  # the first is the start of a forced win


class Gap(NamedTuple):
    """By how much one line leads another in the same deals, and the standard error of that."""

    lead: int
    noise: int

    @classmethod
    def between(cls, ours: Sequence[int], theirs: Sequence[int]) -> "Gap":
        gaps = [own - other for own, other in zip(ours, theirs, strict=False)]
        if not (count := len(gaps)):
            return cls(0, WON)
        total = sum(gaps)
        squares = sum(gap * gap for gap in gaps) - total * total // count + _UNSEEN_DEALS * _UNSEEN**2
        return cls(total // count, isqrt(squares // ((count + _UNSEEN_DEALS - 1) * count)))


class Result(NamedTuple):
    candidate: Candidate
    values: list[int]  # the player's chances in each deal, for as long as the line was kept

    def over(self, other: "Result") -> Gap:
        return Gap.between(self.values, other.values)


def compare(deal: Deal, player: int, candidates: Sequence[Candidate], effort: Effort) -> list[Result]:
    """How each candidate fares, best first. Those that fall behind are dropped, to spare the others work."""
    budget = Playing(effort.work)
    kept = results = [Result(candidate, []) for candidate in candidates]
    for number in range(effort.deals):
        dealt, before = deal(number), budget.left
        values = [value(dealt, player, each.candidate.line, effort.ahead, budget) for each in kept]
        if budget.left <= 0:
            break
        for each, found in zip(kept, values, strict=True):
            each.values.append(found)
        room = budget.left * len(kept) // max(1, (before - budget.left) * _DEALS_IN_HAND)
        ahead = sorted(kept, key=_standing, reverse=True)[: max(room, _FINALISTS)]
        kept = [each for each in kept if each in ahead]
        if number + 1 >= _FIRST_CUT:
            best = max(kept, key=_standing)
            kept = [each for each in kept if each is best or _may_do_better(each, best, effort)]
            if all(each.candidate.choice == best.candidate.choice for each in kept):
                break
    best = max(kept, key=_standing)
    return [best, *sorted((each for each in results if each is not best), key=lambda r: best.over(r).lead)]


def _standing(result: Result) -> int:
    """For comparing results of the same deals."""
    return sum(result.values) + result.candidate.credit * (len(result.values) + 1)


def _may_do_better(rival: Result, best: Result, effort: Effort) -> bool:
    lead, noise = best.over(rival)
    lead += best.candidate.credit - rival.candidate.credit
    return noise * effort.doubt // 10 - lead > effort.trifle


def value(dealt: State, player: int, line: Line | None, ahead: Sequence[int], budget: Budget) -> int:
    """The player's chances after this line in this deal. It means nothing if the budget has run out."""
    state = dealt.copy()
    turns = play_out(state, line, budget)
    total = 0
    for weight in ahead:
        next(turns, None)
        if weight:
            total += weight * chances(state, player)
    found = total // sum(ahead)
    if state.result and state.result.winner:
        early = _SOONER * (dealt.turn + len(ahead) - state.turn)
        found += early if state.result.winner == player else -early
    return found


def mean_chances(values: Sequence[int], less: int = 0) -> int:
    """Even chances, where there was no work for a single deal."""
    return max(0, min(WON, sum(values) // len(values) - less)) if values else WON // 2
