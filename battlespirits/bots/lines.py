"""The lines of play that a search compares: a few sensible ones, with `normal`'s first."""

from collections.abc import Callable
from typing import NamedTuple

from battlespirits.bots import combat, layout, normal
from battlespirits.bots.plans import Draft, Plan, first_move, laid_out
from battlespirits.bots.playout import Line
from battlespirits.bots.race import slack
from battlespirits.bots.search import Candidate, Deal
from battlespirits.bots.solver.unseen import blanked
from battlespirits.bots.trying import Budget
from battlespirits.bots.winning import winning_line, winning_moves
from battlespirits.engine.actions import END, Action
from battlespirits.engine.chance import mix
from battlespirits.engine.machine import question
from battlespirits.engine.state import State
from battlespirits.game import View

SOLVING = 2400  # the solver's work for one search

_PLANS = 9
_LAYOUTS = (2, 1, 1, 1, 1)  # other ways to gather the cores, for each of the best plans
_ANSWERS = 6  # to an attack or a block
_EFFECT_ANSWERS = 4  # `normal` has tried these to the end of the turn already
_TRUST = 6  # in `normal`'s choice
_HOPE = 4  # in the solver's win: less, since it has nothing to spare for an unseen card


class Choices(NamedTuple):
    """What there is to decide at one question."""

    view: View
    player: int
    deal: Deal
    candidates: list[Candidate]
    move: Callable[[Line], Action]  # the exact move with which one of their lines begins

    def as_told(self, line: Line) -> Line:
        """A win is weighed with the cores in their usual places. This is the line from where they lie."""
        is_laid_out = line.sequel and isinstance(line.start, Plan)
        return winning_line(self.view, self.move(line), SOLVING) if is_laid_out else line


def choices(view: View, seed: int, hope: Action | None = None) -> Choices:
    """`hope` is the next move of a win that only an unseen card could stop.

    In a main step, neither the deals nor the lines depend on where the cores lie. So no core move changes the
    plan that it is a part of.
    """
    state = view.sample_state(seed)
    asked = question(state)

    def deal(number: int) -> State:
        dealt = view.sample_state(mix(seed, state.turn, number))
        return laid_out(dealt)[0] if asked.kind == "main" else dealt

    if asked.kind != "main":
        candidates = [Candidate(line, line.start) for line in _answers(state)]
        if hope:
            candidates.append(Candidate(winning_line(view, hope, SOLVING), hope, _HOPE))
        return Choices(view, asked.player, deal, _trusting(candidates), _start)
    drafts = plans(deal(0))
    candidates = [Candidate(line, draft.plan.deeds[:1] or draft.plan) for line, draft in drafts.items()]
    if hope and (sequel := winning_moves(blanked(deal(0), asked.player), SOLVING)):
        candidates.append(Candidate(Line(Plan(), "all out", sequel=sequel), "win", _HOPE))

    def move(line: Line) -> Action:
        if line in drafts:
            return first_move(state, drafts[line])
        return hope if hope and isinstance(line.start, Plan) else _start(line)

    return Choices(view, asked.player, deal, _trusting(candidates), move)


def _trusting(candidates: list[Candidate]) -> list[Candidate]:
    return [candidates[0]._replace(credit=_TRUST), *candidates[1:]]


def _start(line: Line) -> Action:
    assert isinstance(line.start, Action)
    return line.start


def _answers(state: State) -> list[Line]:
    asked = question(state)
    ranked = normal.answers(state, asked, Budget(normal.WORK))
    most = _ANSWERS if asked.kind in ("attack", "block") else _EFFECT_ANSWERS
    lines = [Line(each) for each in ranked[:most]]
    if asked.kind == "attack" and len(combat.attackers(state)) > 1:
        lines += [Line(line.start, "no more") for line in lines if line.start != END][:1]
        lines += [Line(combat.all_out(state), "all out"), Line(combat.hold_back(state))]
    return list(dict.fromkeys(lines))


def plans(state: State) -> dict[Line, Draft]:
    """For the turn player's main step."""
    ranked = normal.plans(state, Budget(2 * normal.WORK))
    drafts = ranked[:_PLANS] + [draft for draft in ranked[_PLANS:] if not draft.plan.deeds]
    for draft, most in zip(ranked, _LAYOUTS, strict=False):
        drafts += _other_layouts(draft)[:most]
    lines = {Line(draft.plan): draft for draft in drafts}
    # Effects can make up for a missing attacker.
    widest = min(ranked, key=lambda draft: slack(draft.state))
    if slack(widest.state) <= 1:
        lines[Line(widest.plan, "all out")] = widest
    return lines


def _other_layouts(draft: Draft) -> list[Draft]:
    """The same cards, with the cores gathered on one of the strongest spirits."""
    state = draft.state
    seen, drafts = [layout.lay_out(state, state.active).cores], []
    for unit in sorted(state.sides[state.active].field, key=lambda unit: -(unit.card.levels[-1].bp or 0))[:4]:
        if (cores := layout.lay_out(state, state.active, unit.uid).cores) not in seen:
            seen.append(cores)
            drafts.append(draft._replace(plan=draft.plan._replace(focus=unit.uid)))
    return drafts
