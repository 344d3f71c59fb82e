"""The competent player, who tries its moves, counts the next attack, and guesses no hand."""

from battlespirits.bots import combat, script
from battlespirits.bots.answers import worth_trying
from battlespirits.bots.bot import Bot
from battlespirits.bots.plans import Draft, first_move, laid_out, ranked_plans
from battlespirits.bots.race import slack
from battlespirits.bots.tally import WIN, tally
from battlespirits.bots.trying import Budget, Care, finish_turn, follow, pending, take, tried
from battlespirits.engine import trial
from battlespirits.engine.actions import END, PASS, Action, Attack
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import question
from battlespirits.engine.state import State, Unit, opponent
from battlespirits.game import View

WORK = 8000  # for one decision; see Budget

_WIDTH = 10
_MOVES_TRIED = 20
_WORTH_A_DETOUR = 10
_SHORT_DECK = 12  # one turn may empty it
_NEAR = 2  # attackers short of a win that effects may make up for


class NormalBot(Bot):
    def _decide(self, view: View, seed: int) -> Action:
        # One deal for all moves: what looked better a move ago still does, so nothing is undone.
        state = view.sample_state(self.seed)
        asked = question(state)
        if asked.kind == "main":
            return first_move(state, plans(state, Budget(WORK))[0])
        return answers(state, asked, Budget(WORK))[0]


def plans(state: State, budget: Budget) -> list[Draft]:
    """The plans for the main step, best first."""
    ranked = ranked_plans(state, budget)
    best = ranked[0]
    if state.turn == 1 or best.state.result:
        return ranked
    # What lasts for the turn, or brings a win near, shows its worth only in the attack step.
    rivals = [] if best.plan.deeds else [d for d in ranked if len(d.state.lasting) > len(state.lasting)][:3]
    widest = min(ranked, key=lambda draft: slack(draft.state))
    if widest is not best and slack(widest.state) <= 1:
        rivals.append(widest)
    if not rivals:
        return ranked
    budget = Budget(WORK)
    bar = _after_attacks(best.state, budget) + _WORTH_A_DETOUR
    for rival in rivals:
        value = _after_attacks(rival.state, budget)
        if value > bar and (value == WIN or not best.plan.deeds) and budget.left > 0:
            best, bar = rival, value
    return [best, *(draft for draft in ranked if draft is not best)]


def _after_attacks(state: State, budget: Budget) -> int:
    asked = pending(state)
    if asked is None or asked.kind != "main":
        return tally(state, state.active)
    return _at_turn_end(tried(laid_out(state)[0], END, budget, Care()), state.active, budget)


def _at_turn_end(state: State, player: int, budget: Budget) -> int:
    """The player's tally once the attacks that are left have been made."""
    if _wins_all_out(state, budget, player):
        return WIN if player == state.active else -WIN
    return tally(finish_turn(state, budget, Care()), player)


def _wins_all_out(state: State, budget: Budget, player: int) -> bool:
    """Whether the turn player wins by attacking with everything, for all that `player` knows."""
    asked = pending(state)
    if asked is None or asked.kind != "attack":
        return False
    if slack(state) > _NEAR and len(state.sides[opponent(state.active)].deck) > _SHORT_DECK:
        return False
    tricky = player == state.active and script.may_have_a_trick(state, player)
    end = finish_turn(state.copy(), budget, Care(1, player) if tricky else Care(), all_out=True)
    return end.result.winner == state.active if end.result else not end.sides[opponent(state.active)].deck


def answers(state: State, asked: Question, budget: Budget) -> list[Action]:
    """The answers to any other question, best first."""
    if asked.kind == "mulligan":
        return [script.answer(state, asked)]
    # On a crowded board one battle takes much of the budget, and a glance must do.
    if asked.kind in ("attack", "block") and not Budget(budget.left // _MOVES_TRIED).spend(state):
        return [script.answer(state, asked)]
    options, player = worth_trying(state, asked, _WIDTH), asked.player
    if len(options) == 1:
        return options
    if asked.kind == "attack":
        return _attacks(state, options, budget)
    # Each answer gets the same share, so that none looks worse for being tried last.
    share = budget.left // max(2, len(options) // 2)

    def value(option: Action, care: Care) -> int:
        after = tried(state, option, Budget(share), care)
        rest = tally(after, player) if asked.kind == "block" else _at_turn_end(after, player, Budget(share))
        return rest + script.leaning(state, asked, option)

    care = Care(2, player) if asked.kind == "block" else Care(1)
    values = {option: value(option, care) for option in options}
    if asked.kind == "flash" and values[PASS] < max(values.values()):
        # The same card may do as much later in the battle, when more is known.
        values[PASS] = max(values[PASS], value(PASS, Care(2, player)))
    return sorted(options, key=lambda option: -values[option])


def _attacks(state: State, options: list[Action], budget: Budget) -> list[Action]:
    """Win if that can be done. Else each attack is worth what it gains against the best block."""
    player = state.active
    if not state.sides[opponent(player)].deck:
        first = combat.hold_back(state)
    elif _wins_all_out(state, budget, player) or _is_last_chance(state):
        first = combat.all_out(state)
    else:
        values = {option: _attack_value(state, option, Budget(budget.left // 3 + 1)) for option in options}
        return sorted(options, key=lambda option: (-values[option], option != END))
    return [first, *(option for option in options if option != first)]


def _is_last_chance(state: State) -> bool:
    return combat.is_now_or_never(state, combat.attackers(state)) and len(state.sides[state.active].deck) < 3


def _attack_value(state: State, option: Action, budget: Budget) -> int:
    if not isinstance(option, Attack):
        return tally(state, state.active, attacks_left=False)
    unit = state.find(option.spirit)
    assert unit is not None
    after = tried(state, option, budget, Care(2))
    if (survivor := after.unit(unit.uid)) and survivor.exhausted and _stands_again(after, survivor, budget):
        survivor.exhausted = False
    away = 0 if survivor and not survivor.exhausted else combat.deterrence(state, unit)
    return tally(after, state.active, attacks_left=False) - away


def _stands_again(state: State, unit: Unit, budget: Budget) -> bool:
    """Whether the spirit is refreshed before the opponent attacks, if nobody does anything more."""
    field = state.sides[unit.owner].field
    if not any(not each.card.keys.isdisjoint(("when step_begins", "extra refresh_step")) for each in field):
        return False
    later = state.copy()
    for _ in range(4):
        asked = pending(later)
        if later.result or (asked and asked.kind == "attack" and later.turn > state.turn):
            break
        if asked is None:
            trial.run_until(later, lambda _: False)
        elif asked.kind == "main" or (asked.kind == "attack" and combat.hold_back(later) == END):
            take(later, END, budget)
        later = follow(later, budget, Care())
    return bool((found := later.unit(unit.uid)) and not found.exhausted)
