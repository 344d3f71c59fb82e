"""How both sides play in an imagined game: at a glance, but with care where a glance loses games."""

from battlespirits.bots import combat, script
from battlespirits.bots.outlook import chances
from battlespirits.bots.quick import quick_main
from battlespirits.bots.race import NEAR, slack
from battlespirits.bots.tally import tally
from battlespirits.bots.trying import Budget, Care, finish_turn, tried
from battlespirits.engine.actions import END, PASS, Action
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import advance, question, run
from battlespirits.engine.state import State

_HOPELESS = -40  # an attack that seems to gain no more is not tried
_JUDGING = 45  # the work of judging a position


def usual_move(state: State, asked: Question, budget: Budget) -> Action:
    if asked.kind == "main":
        return quick_main(state, budget)
    if asked.kind == "attack":
        return _attack(state, budget)
    if asked.kind != "block" and _faces_defeat(state, asked):
        return _defence(state, asked, budget)
    return script.answer(state, asked, budget)


def _attack(state: State, budget: Budget) -> Action:
    """All out if that wins. Else the likeliest attack, if the next turn would look better after it."""
    attack, gain = combat.best_attack(state)
    if gain is None:
        return attack
    if slack(state) <= NEAR:
        end = finish_turn(state.copy(), budget, Care(), all_out=True)
        if end.result and end.result.winner == state.active:
            return combat.all_out(state)
    if gain > _HOPELESS:
        after = tried(state, attack, budget, Care())
        if _chances_overnight(after, state, budget) > _chances_overnight(state.copy(), state, budget):
            return attack
    return combat.hold_back(state)


def _chances_overnight(state: State, now: State, budget: Budget) -> int:
    """Those of the turn player of `now`, with no more attacks. `state` is used up."""
    run(state)
    while state.result is None:
        asked = question(state)
        if not budget.spend(state) or (asked.kind == "main" and state.turn > now.turn):
            break
        if asked.kind in ("main", "attack"):
            advance(state, END if asked.kind == "main" else combat.hold_back(state))
        else:
            advance(state, script.answer(state, asked, budget))
    budget.left -= _JUDGING
    return chances(state, now.active)


def _faces_defeat(state: State, asked: Question) -> bool:
    if asked.player == state.active or state.step != "attack":
        return False
    return (asked.kind != "flash" or script.may_have_a_trick(state, asked.player)) and slack(state) <= 0


def _defence(state: State, asked: Question, budget: Budget) -> Action:
    """The answer that leaves most after all the attacks. A tally alone misses what hinders the later ones."""
    options = script.few_answers(state, asked)

    def left(option: Action) -> int:
        after = tried(state, option, budget, Care() if option == PASS else Care(1, asked.player))
        return tally(finish_turn(after, budget, Care()), asked.player) + script.leaning(state, asked, option)

    return max(options, key=left) if len(options) > 1 else options[0]
