"""The searching bot: it deals the hidden cards many ways, and plays each sensible move out in all of them."""

from battlespirits.bots import combat, layout, script
from battlespirits.bots.bot import Bot
from battlespirits.bots.plans import Plan, first_move, outcome, ranked_plans
from battlespirits.bots.playout import Line
from battlespirits.bots.race import slack
from battlespirits.bots.search import Effort, alternatives, best_line
from battlespirits.engine.actions import END, Action
from battlespirits.engine.chance import mix
from battlespirits.engine.machine import question
from battlespirits.engine.state import State
from battlespirits.game import View

EFFORT = Effort(turns=range(2, 5), deals=48, margin=5, work=160_000)

_PLANS = 5


class HardBot(Bot):
    def _decide(self, view: View, seed: int) -> Action:
        return search(view, self.seed, EFFORT)


def search(view: View, seed: int, effort: Effort) -> Action:
    state = view.sample_state(seed)
    asked = question(state)
    if asked.kind == "main":
        return first_move(state, _best_plan(view, mix(seed, state.turn), effort))
    lines = alternatives(state, asked, script.answer(state, asked))
    if asked.kind == "attack" and len(combat.attackers(state)) > 1:
        lines.append(Line(combat.all_out(state), "all out"))
        lines += [Line(line.start, "no more") for line in lines[:3] if line.start != END][:1]
    best = best_line(lambda n: view.sample_state(mix(seed, view.moves, n)), asked.player, lines, effort)
    assert not isinstance(best.start, Plan)
    return best.start


def _best_plan(view: View, seed: int, effort: Effort) -> Plan:
    """Neither the deals nor the plans depend on where the cores lie, so no core move changes the plan."""

    def deal(number: int) -> State:
        state = view.sample_state(mix(seed, number))
        side = state.sides[state.active]
        layout.impose(side, layout.lay_out(state, side.player, layout.spare(side)))
        return state

    state = deal(0)
    ranked = ranked_plans(state)
    plans = list(dict.fromkeys([*ranked[:_PLANS], Plan()]))
    plans += _other_layouts(state, ranked[0])[:2]
    for plan in ranked[1:3]:
        plans += _other_layouts(state, plan)[:1]
    lines = [Line(plan) for plan in plans]
    # Effects can make up for a missing attacker.
    widest = max(ranked, key=lambda plan: sum(use.bodies for use in plan.uses))
    if slack(state) - sum(use.bodies for use in widest.uses) <= 1:
        lines.append(Line(widest, "all out"))
    best = best_line(deal, state.active, lines, effort)
    assert isinstance(best.start, Plan)
    return best.start


def _other_layouts(state: State, plan: Plan) -> list[Plan]:
    """The same cards, with the cores gathered on one of the strongest spirits."""
    side, usual = outcome(state, plan)
    seen, plans = [usual.cores], []
    for unit in sorted(side.field, key=lambda unit: -(unit.card.levels[-1].bp or 0))[:4]:
        focused = plan._replace(focus=unit.uid)
        if (cores := outcome(state, focused)[1].cores) not in seen:
            seen.append(cores)
            plans.append(focused)
    return plans
