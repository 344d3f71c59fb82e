"""The scripted bot: a competent player who counts this turn and the next attack, and guesses no hand."""

from battlespirits.bots import combat, script
from battlespirits.bots.bot import Bot
from battlespirits.bots.plans import Plan, first_move, ranked_plans
from battlespirits.bots.playout import Budget, Line, play_out
from battlespirits.bots.race import slack
from battlespirits.bots.search import Effort, alternatives, best_line
from battlespirits.engine.actions import END, Action
from battlespirits.engine.machine import question
from battlespirits.engine.state import State, opponent
from battlespirits.game import View

# An effect is best judged by trying it, to the end of this turn.
_TRYING = Effort(turns=range(1, 2), deals=2, margin=25, work=30_000, quiet=True)


class NormalBot(Bot):
    def _decide(self, view: View, seed: int) -> Action:
        state = view.sample_state(seed)
        asked = question(state)
        if asked.kind == "main":
            return first_move(state, ranked_plans(state)[0])
        if asked.kind == "attack" and (attack := _winning_attack(state)):
            return attack
        action = script.answer(state, asked)
        if asked.kind in ("attack", "block"):
            return action
        lines = alternatives(state, asked, action)
        best = best_line(lambda n: view.sample_state(seed + n) if n else state, asked.player, lines, _TRYING)
        assert not isinstance(best.start, Plan)
        return best.start


def _winning_attack(state: State) -> Action | None:
    """The start of an all-out attack that wins through effects, where numbers alone fall just short."""
    attack = combat.all_out(state)
    if attack == END or not 0 < slack(state) <= 2:
        return None
    after = state.copy()
    next(play_out(after, Line(attack, "all out"), Budget(_TRYING.work), opponent(state.active)), None)
    return attack if after.result == (state.active, "life") else None
