"""Choosing what to say: the most telling thing that one line makes sure of, and the other does not."""

from dataclasses import replace
from functools import cache
from itertools import islice

from battlespirits.bots.outlook import WON
from battlespirits.bots.search import Finding
from battlespirits.bots.solver import keeps_win
from battlespirits.coach.reasons import board
from battlespirits.coach.reasons.costs import Cost, cost_of
from battlespirits.coach.reasons.facts import Fact, affords, facts
from battlespirits.coach.reasons.outcome import Key
from battlespirits.coach.reasons.prospect import Prospect
from battlespirits.coach.reasons.reason import Claim, Reason, Surprise
from battlespirits.engine.actions import END, PASS, Attack
from battlespirits.engine.machine import question
from battlespirits.engine.state import opponent
from battlespirits.game import View

_DIFFERENT = 3  # a fact that the other line shares counts one part in so many
_WORTH_ADDING = 12  # as a second fact
_WORTH_ADDING_TO_A_WIN = 35
_PROOF = 2000  # the solver's work, to show that no hidden card stops a forced win
_AFTERWARDS = ("keeps", "guards", "spirits")  # what is left is told after what is done
_WINS = ("wins", "all_out")
_THROUGH = (*_WINS, "forces", "takes", "toll", "presses")  # what a weak defence explains


def reason_for(
    view: View, better: Finding, other: Finding | None, *, close: bool = False, forced: bool = False
) -> Reason:
    """Why the asked player should make the `better` move. It depends on their view alone."""
    deal = cache(view.sample_state)
    state = deal(0)
    asked = question(state)
    if asked.kind != "main" and len(asked.options(state)) == 1:
        return Reason(Claim("only"))
    ours = Prospect(deal, better, advised=True)
    theirs = Prospect(deal, other, advised=False) if other else None
    # Moves of one name differ only in their cores, which leaves nothing to say of the other.
    rival = theirs if theirs and theirs.move != ours.move and not forced else None
    close = close and rival is not None
    if asked.kind in ("first", "mulligan"):
        reason = Reason(board.opening(state, asked.player, better.move, asked.kind))
    else:
        ranked = sorted(facts(ours, theirs), key=lambda f: -f.weight * (_DIFFERENT if f.differs else 1))
        if forced:
            return _told(ours, _forcing(view, ours, ranked))
        reason = _compared(ours, rival, ranked, close)
    if not reason.claims:
        chances = [100 * finding.chances // WON for finding in (better, other) if finding]
        is_ahead = rival and chances[0] > chances[-1] and not close
        reason = Reason(chances=tuple(chances if is_ahead else chances[:1]))
    is_named = close or reason.cost or len(reason.chances) == 2
    return replace(reason, close=close, other=rival.move if rival and is_named else None)


def _compared(ours: Prospect, rival: Prospect | None, ranked: list[Fact], close: bool) -> Reason:
    if ranked and ranked[0].key.kind in _WINS:
        return _told(ours, _winning(ours, ranked[0], ranked, room=1 if close else 2))
    cost = cost_of(rival, ours, ranked) if rival and not close else None
    sayable = [fact for fact in ranked if _is_worth_saying(ours, fact, cost, close)]
    return _told(ours, _chosen(ours, sayable, room=1 if cost or close else 2), cost)


def _is_worth_saying(ours: Prospect, fact: Fact, cost: Cost | None, close: bool) -> bool:
    """Nothing is said twice, and nothing that the next hint may well undo."""
    if fact.then and not ours.steps.plan and (close or not fact.differs or ours.steps.move == PASS):
        return False  # the choice does not hang on this flash or burst, so it may never be advised
    if not fact.claim.kind.startswith("keeps"):
        return True
    if ours.kind == "attack" or (ours.kind == "main" and ours.steps.move != END):
        return False  # what is kept now may be used at the next move
    return cost is None or cost.mood == "still" or cost.key.kind != fact.key.kind


def _winning(ours: Prospect, win: Fact, ranked: list[Fact], room: int = 2) -> list[Fact]:
    """The win, after what this move does towards it."""
    steps = (
        fact
        for fact in ranked
        if fact.key.kind not in _WINS and fact.weight >= _WORTH_ADDING_TO_A_WIN and fact.topic != "attack"
        if not (fact.then or fact.deals or fact.claim.kind.startswith(_AFTERWARDS))
        if fact.barring <= win.barring and (fact.differs or ours.kind == "main")
    )
    is_far = win.key.kind != "wins" and not (win.then or win.deals)
    return [*islice(steps, (room - 1) * is_far), win]


def _forcing(view: View, ours: Prospect, ranked: list[Fact]) -> list[Fact]:
    """The search has found the win. Whether a hidden card could stop it is asked here."""
    enemy = ours.state.sides[opponent(ours.player)]
    is_proof = not (enemy.hand or enemy.burst) or keeps_win(view, ours.steps.move, 0, _PROOF)
    barring = frozenset[Surprise](() if is_proof else ["hidden"])
    sure = [fact for fact in ranked if not (fact.then or fact.deals) and fact.barring <= barring]
    ends_it = any(fact.claim.kind == "last_life" for fact in sure)
    win = Fact(Claim("forces.now" if ends_it else "forces"), Key("forces"), 0, "", True, (), barring, ())
    return [win] if ends_it else _winning(ours, win, sure)


def _chosen(ours: Prospect, ranked: list[Fact], room: int) -> list[Fact]:
    """The first fact, and a second that is as sure. A step of a plan always says what comes next."""
    if (rest := affords(ours)) and not (ranked and ranked[0].then):
        sure = [fact for fact in ranked if not (fact.then or fact.deals)]
        for fact in sure:
            if fact.topic == "cheapens" and fact.claim.cards == rest.claim.cards:
                rest = rest._replace(claim=replace(fact.claim, kind="affords.cheaper"))
        return [*islice((fact for fact in sure if fact.topic != "cheapens"), 1), rest]
    if not ranked:
        return []
    first = ranked[0]
    others = (
        fact
        for fact in ranked
        if fact.topic != first.topic and fact.weight >= _WORTH_ADDING
        if (fact.then, fact.deals) == (first.then, first.deals)
    )
    chosen = [first, *islice(others, room - 1)]
    return sorted(chosen, key=lambda fact: fact.claim.kind.startswith(_AFTERWARDS))


def _told(ours: Prospect, told: list[Fact], cost: Cost | None = None) -> Reason:
    move, ground = ours.steps.move, None
    if isinstance(move, Attack) and (not told or told[0].key.kind in _THROUGH):
        ground = board.defence(ours.state)
    elif ours.kind == "main" and move == END and not (told or cost):
        ground = board.nothing_left(ours.state)
    then = told[0].then if told else ()
    return Reason(
        ground,
        tuple(fact.claim for fact in told),
        then=then if ours.steps.plan else (),
        aid=() if ours.steps.plan else then,
        cost=cost.claim if cost else None,
        mood=cost.mood if cost else "would",
        barring=tuple(sorted({surprise for each in (*told, cost) if each for surprise in each.barring})),
        deals=told[0].deals if told else (),
    )
