"""The searching bot: it deals the hidden cards many ways, and plays each sensible move out in all of them."""

from battlespirits.bots import combat, layout, normal
from battlespirits.bots.bot import Bot
from battlespirits.bots.plans import Draft, first_move, laid_out
from battlespirits.bots.playout import Line
from battlespirits.bots.race import slack
from battlespirits.bots.search import Effort, best_line
from battlespirits.bots.trying import Budget
from battlespirits.engine.actions import END, Action
from battlespirits.engine.chance import mix
from battlespirits.engine.machine import question
from battlespirits.engine.state import State
from battlespirits.game import View

EFFORT = Effort(turns=range(2, 4), deals=48, margin=10, work=130_000)

_PLANS = 4
_ANSWERS = 6  # to an attack or a block
_EFFECT_ANSWERS = 3  # `normal` has tried these to the end of the turn already


class HardBot(Bot):
    def _decide(self, view: View, seed: int) -> Action:
        return search(view, self.seed, EFFORT)


def search(view: View, seed: int, effort: Effort) -> Action:
    state = view.sample_state(seed)
    asked = question(state)
    if asked.kind == "main":
        return first_move(state, _best_plan(view, mix(seed, state.turn), effort))
    ranked = normal.answers(state, asked, Budget(normal.WORK))
    lines = [
        Line(each) for each in ranked[: _ANSWERS if asked.kind in ("attack", "block") else _EFFECT_ANSWERS]
    ]
    if asked.kind == "attack" and len(combat.attackers(state)) > 1:
        lines.append(Line(combat.all_out(state), "all out"))
        lines += [Line(line.start, "no more") for line in lines[:3] if line.start != END][:1]
    best = best_line(lambda n: view.sample_state(mix(seed, state.turn, n)), asked.player, lines, effort)
    assert isinstance(best.start, Action)
    return best.start


def _best_plan(view: View, seed: int, effort: Effort) -> Draft:
    """Neither the deals nor the plans depend on where the cores lie, so no core move changes the plan."""

    def deal(number: int) -> State:
        return laid_out(view.sample_state(mix(seed, number)))[0]

    state = deal(0)
    ranked = normal.plans(state, Budget(2 * normal.WORK))
    drafts = ranked[:_PLANS] + [draft for draft in ranked[_PLANS:] if not draft.plan.deeds]
    drafts += _other_layouts(ranked[0])[:2]
    lines = {Line(draft.plan): draft for draft in drafts}
    # Effects can make up for a missing attacker.
    widest = min(ranked, key=lambda draft: slack(draft.state))
    if slack(widest.state) <= 1:
        lines[Line(widest.plan, "all out")] = widest
    return lines[best_line(deal, state.active, list(lines), effort)]


def _other_layouts(draft: Draft) -> list[Draft]:
    """The same cards, with the cores gathered on one of the strongest spirits."""
    state = draft.state
    seen, drafts = [layout.lay_out(state, state.active).cores], []
    for unit in sorted(state.sides[state.active].field, key=lambda unit: -(unit.card.levels[-1].bp or 0))[:4]:
        if (cores := layout.lay_out(state, state.active, unit.uid).cores) not in seen:
            seen.append(cores)
            drafts.append(draft._replace(plan=draft.plan._replace(focus=unit.uid)))
    return drafts
