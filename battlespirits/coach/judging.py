"""Whether a move was a mistake, by the search that `hard` plays with."""

from collections.abc import Iterator
from typing import NamedTuple

from battlespirits.bots import lines
from battlespirits.bots.outlook import WON
from battlespirits.bots.playout import Line
from battlespirits.bots.search import (
    Candidate,
    Deal,
    Effort,
    Finding,
    Gap,
    Playing,
    compare,
    mean_chances,
    value,
)
from battlespirits.bots.solver import keeps_win
from battlespirits.bots.trying import Budget, Care, pending, take, tried
from battlespirits.bots.winning import win_in_sight, winning_line
from battlespirits.engine.actions import CONCEDE, END, Action, MoveCores
from battlespirits.engine.chance import mix
from battlespirits.engine.machine import question
from battlespirits.engine.state import State
from battlespirits.game import View

MISTAKE = 70  # the least loss that is called one

SIFTING = Effort(ahead=(1, 1, 1), deals=24, work=200_000, doubt=15, trifle=0)
CONFIRMING = Effort(ahead=(1, 1, 1, 1), deals=96, work=280_000, doubt=30, trifle=0)

SOLVING = 4 * lines.SOLVING

_LEAST_LOSS = 10  # of a missed win, however good the game still looks
_BENEFIT_OF_DOUBT = 40  # a rival must seem so much better to be looked at closely
_SURE = 3  # times the noise
_FRESH = 1000  # the first deal that the sifting did not see
_LOOKS_EVERY = 8  # deals


class Verdict(NamedTuple):
    better: Finding
    played: Finding
    loss: int  # in the mover's chances
    forced: bool = False  # a forced win was missed


def judge(view: View, played: Action, seed: int) -> Verdict | None:
    """What was better than an exact move, for all that its player could know. None if nothing surely was."""
    state = view.sample_state(seed)
    if _can_be_taken_back(state, played):
        return None

    def deal(number: int) -> State:
        return view.sample_state(mix(seed, state.turn, number))

    win = win_in_sight(view, SOLVING, hasty=False)
    if win and win.sure:
        if played == win.move or keeps_win(view, played, seed, SOLVING):
            return None
        left = _still_left(state, played, deal)
        better = Finding(win.move, winning_line(view, win.move, SOLVING), WON)
        return Verdict(better, left, max(_LEAST_LOSS, WON - left.chances), forced=True)
    # People concede for many reasons, and only one who could have won at once will want to hear of it.
    if played == CONCEDE:
        return None
    offered = lines.choices(view, seed, win.move if win else None)
    lines_offered = (offered.as_told(each.line) for each in offered.candidates)
    if not (rivals := [Candidate(line, 1) for line in lines_offered if offered.move(line) != played]):
        return None
    own = [Candidate(line, None, _BENEFIT_OF_DOUBT) for line in _ways_on(state, played)]
    results = compare(deal, offered.player, own + rivals, SIFTING)
    if results[0].candidate in own:
        return None
    line, theirs = results[0].candidate.line, next(r.candidate.line for r in results if r.candidate in own)
    if (confirmed := _confirmed(deal, offered.player, line, theirs)) is None:
        return None
    ours, others = (min(mean_chances(values), WON - _LEAST_LOSS) for values in confirmed)  # none is proved
    return Verdict(Finding(offered.move(line), line, ours), Finding(played, theirs, others), ours - others)


def _confirmed(deal: Deal, player: int, better: Line, played: Line) -> tuple[list[int], list[int]] | None:
    """How both fare, if the gap is a mistake. New deals, so that having been picked flatters neither."""
    budget, ours, others = Playing(CONFIRMING.work), list[int](), list[int]()
    for number in range(1, CONFIRMING.deals + 1):
        dealt = deal(_FRESH + number)
        pair = [value(dealt, player, line, CONFIRMING.ahead, budget) for line in (better, played)]
        if budget.left <= 0:
            break
        ours.append(pair[0])
        others.append(pair[1])
        lead, noise = Gap.between(ours, others)
        if number % _LOOKS_EVERY == 0 and lead + noise < MISTAKE:
            return None
    lead = mean_chances(ours) - mean_chances(others)
    return (ours, others) if lead >= max(MISTAKE, _SURE * Gap.between(ours, others).noise) else None


def _still_left(state: State, played: Action, deal: Deal) -> Finding:
    """The player's chances after a move that let a win go."""
    if played == CONCEDE:
        return Finding(played, Line(played), 0)
    ways = [Candidate(line, line) for line in _ways_on(state, played)]
    best = compare(deal, question(state).player, ways, SIFTING)[0]
    return Finding(played, best.candidate.line, mean_chances(best.values))


def _can_be_taken_back(state: State, move: Action) -> bool:
    """Cores that move in the main step can move again. Where they stay is judged when the step ends."""
    if not isinstance(move, MoveCores):
        return False
    after = state.copy()
    take(after, move, Budget(0))
    return len(after.units()) == len(state.units())


def _ways_on(state: State, played: Action) -> Iterator[Line]:
    """The move with its best sequels, so that it is not blamed for what came after it."""
    yield Line(played)
    kind = question(state).kind
    if (kind == "attack") != (played == END) and kind in ("main", "attack"):
        yield from (Line(played, "all out"), Line(played, "no more"))
    elif kind == "main":
        after = tried(state, played, Budget(SIFTING.work), Care(1))
        if (asked := pending(after)) and asked.kind == "main":
            for line, draft in list(lines.plans(after).items()):
                yield Line(played, line.attacks, draft.plan)
