"""Choosing what to say: the most telling thing that one line makes sure of, and the other does not."""

from dataclasses import replace
from itertools import islice

from battlespirits.bots.outlook import WON
from battlespirits.bots.search import Finding
from battlespirits.coach.reasons import board
from battlespirits.coach.reasons.costs import cost_of
from battlespirits.coach.reasons.facts import Fact, affords, facts
from battlespirits.coach.reasons.prospect import Prospect
from battlespirits.coach.reasons.reason import Claim, Reason
from battlespirits.engine.actions import END, Attack
from battlespirits.engine.machine import question
from battlespirits.engine.state import opponent
from battlespirits.game import View

_DIFFERENT = 3  # a fact that the other line shares counts one part in so many
_WORTH_ADDING = 12  # as a second fact
_AFTERWARDS = ("keeps", "guards", "spirits")  # what is left is told after what is done
_THROUGH = ("wins", "last_life", "all_out", "takes", "toll")  # what a weak defence explains


def reason_for(
    view: View, better: Finding, other: Finding | None, *, close: bool = False, forced: bool = False
) -> Reason:
    """Why the asked player should make the `better` move. It depends on their view alone."""
    state = view.sample_state(0)
    asked = question(state)
    if asked.kind != "main" and len(asked.options(state)) == 1:
        return Reason(Claim("only"))
    ours = Prospect(view, state, better)
    theirs = Prospect(view, state, other) if other else None
    if theirs and theirs.move == ours.move:  # then only their cores differ, or what comes later
        close = False
    close = close and theirs is not None and not forced
    if asked.kind in ("first", "mulligan"):
        reason = Reason(board.opening(state, asked.player, better.move, asked.kind))
    else:
        reason = _compared(ours, theirs, may_blame=not (close or forced))
    if forced:
        enemy = state.sides[opponent(asked.player)]
        return replace(reason, forced=True, hidden=reason.hidden or bool(enemy.hand or enemy.burst))
    if not reason.claims:
        chances = [100 * finding.chances // WON for finding in (better, other) if finding]
        ahead = chances[0] > chances[-1] and not close
        reason = Reason(chances=tuple(chances if ahead else chances[:1]))
    names_other = theirs and (close or reason.cost or len(reason.chances) == 2)
    return replace(reason, close=close, other=theirs.move if theirs and names_other else None)


def _compared(ours: Prospect, theirs: Prospect | None, *, may_blame: bool) -> Reason:
    ranked = sorted(facts(ours, theirs), key=lambda fact: -fact.weight * (_DIFFERENT if fact.differs else 1))
    won = bool(ranked) and ranked[0].key.kind in ("wins", "all_out")
    cost = None
    if theirs and may_blame and not won and theirs.move != ours.move:
        cost = cost_of(theirs, ours, ranked)
    if cost and cost.mood != "still":  # what the other move loses is not said again as what this one keeps
        ranked = [fact for fact in ranked if fact.key != cost.key]
    told = ranked[:1] if won else _chosen(ours, ranked, room=1 if cost else 2)

    ground = None
    if isinstance(ours.steps.move, Attack) and (not told or told[0].claim.kind in _THROUGH):
        ground = board.defence(ours.state)
    elif ours.kind == "main" and ours.steps.move == END and not (told or cost):
        ground = board.nothing_left(ours.state)
    return Reason(
        ground,
        tuple(fact.claim for fact in told),
        then=told[0].then if told else (),
        cost=cost.claim if cost else None,
        mood=cost.mood if cost else "would",
        hidden=any(each.hidden for each in (*told, cost) if each),
        deals=told[0].deals if told else (),
    )


def _chosen(ours: Prospect, ranked: list[Fact], room: int) -> list[Fact]:
    """The first fact, and a second that is as sure. A step of a plan always says what comes next."""
    rest = affords(ours)
    if not ranked:
        return [rest] if rest else []
    first = ranked[0]
    if rest and not first.then:
        sure = [fact for fact in ranked if not (fact.then or fact.deals)]
        for fact in sure:
            if (fact.key.card,) == rest.claim.cards and fact.topic == "cheapens":
                rest = rest._replace(claim=replace(fact.claim, kind="affords.cheaper"))
        return [*islice((fact for fact in sure if fact.topic != "cheapens"), 1), rest]
    others = (
        fact
        for fact in ranked
        if fact.topic != first.topic and (fact.then, fact.deals) == (first.then, first.deals)
        if fact.weight >= _WORTH_ADDING
    )
    return sorted(
        [first, *islice(others, room - 1)], key=lambda fact: fact.claim.kind.startswith(_AFTERWARDS)
    )
