"""The competent player, who tries its moves, counts the next attack, and guesses no hand."""

from battlespirits.bots import combat, script
from battlespirits.bots.answers import worth_trying
from battlespirits.bots.bot import Bot
from battlespirits.bots.plans import Draft, first_move, laid_out, ranked_plans
from battlespirits.bots.race import NEAR, ready, slack
from battlespirits.bots.tally import WIN, tally
from battlespirits.bots.trying import Budget, Care, finish_turn, follow, pending, take, tried
from battlespirits.engine import trial
from battlespirits.engine.actions import END, PASS, Action, Attack
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import question
from battlespirits.engine.state import State, opponent
from battlespirits.game import View

WORK = 8000  # for one decision; see Budget

_WIDTH = 10
_FINALISTS = 3
_WITHIN_REACH = 60
_MOVES_TRIED = 20
_WORTH_A_DETOUR = 10
_NOW = 1000
_SHORT_DECK = 12  # one turn may empty it
_BEAR_ON_REFRESHING = ("when step_begins", "extra refresh_step")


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
    if slack(state) > NEAR and len(state.sides[opponent(state.active)].deck) > _SHORT_DECK:
        return False
    tricky = player == state.active and script.may_have_a_trick(state, player)
    end = finish_turn(state.copy(), budget, Care(1, player) if tricky else Care(), all_out=True)
    return end.result.winner == state.active if end.result else not end.sides[opponent(state.active)].deck


def answers(state: State, asked: Question, budget: Budget) -> list[Action]:
    """The answers to any other question, best first."""
    if asked.kind in ("first", "mulligan"):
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
    care = Care(2, player) if asked.kind == "block" else Care(1)
    ends = {option: tried(state, option, Budget(share), care) for option in options}
    values = {
        option: tally(end, player) + script.leaning(state, asked, option) for option, end in ends.items()
    }
    options.sort(key=lambda option: -values[option])
    if asked.kind == "block" or len(finalists := _finalists(options, values, ends)) == 1:
        return options

    def later(option: Action, end: State) -> int:
        # Of two lost games the longer is better: the opponent may not find the win.
        sooner = _NOW if end.result and end.result.winner != player else 0
        return _at_turn_end(end, player, Budget(share)) + script.leaning(state, asked, option) - sooner

    values = {option: later(option, ends[option]) for option in finalists}
    if asked.kind == "flash" and PASS in values and values[PASS] < max(values.values()):
        # The same card may do as much later in the battle, when more is known.
        values[PASS] = max(values[PASS], later(PASS, tried(state, PASS, Budget(share), Care(2, player))))
    finalists.sort(key=lambda option: -values[option])
    return finalists + [option for option in options if option not in values]


def _finalists(ranked: list[Action], values: dict[Action, int], ends: dict[Action, State]) -> list[Action]:
    """The answers to follow to the end of the turn: those near the best, or whose effect lasts."""
    best = ends[ranked[0]]
    attacks_left = best.step == "attack" and bool(combat.attackers(best))

    def has_a_chance(option: Action) -> bool:
        lasts = attacks_left and len(ends[option].lasting) > len(best.lasting)
        return lasts or values[option] >= values[ranked[0]] - _WITHIN_REACH

    found = [option for option in ranked if option != PASS and has_a_chance(option)][:_FINALISTS]
    return [option for option in ranked if option in found or option == PASS]


def _attacks(state: State, options: list[Action], budget: Budget) -> list[Action]:
    """Win if that can be done. Else each attack is worth what it gains against the best block."""
    player = state.active
    if not state.sides[opponent(player)].deck:
        first = combat.hold_back(state)
    elif _wins_all_out(state, budget, player) or _is_last_chance(state):
        first = combat.all_out(state)
    else:
        staying = _overnight(state.copy(), budget)
        values = {o: _attack_value(state, o, staying, Budget(budget.left // 3 + 1)) for o in options}
        return sorted(options, key=lambda option: (-values[option], option != END))
    return [first, *(option for option in options if option != first)]


def _is_last_chance(state: State) -> bool:
    return combat.is_now_or_never(state, combat.attackers(state)) and len(state.sides[state.active].deck) < 3


def _attack_value(state: State, option: Action, staying: State, budget: Budget) -> int:
    """`staying` is the game as it would be left without another attack."""
    player = state.active
    if not isinstance(option, Attack):
        return tally(staying, player, attacks_left=False)
    unit = state.find(option.spirit)
    assert unit is not None
    after = _overnight(tried(state, option, budget, Care(2)), budget)
    away = len(ready(after.sides[player])) < len(ready(staying.sides[player]))
    return tally(after, player, attacks_left=False) - (combat.deterrence(state, unit) if away else 0)


def _overnight(state: State, budget: Budget) -> State:
    """`state`, with the turn player's spirits refreshed that would be before the opponent attacks."""
    field = state.sides[state.active].field
    if state.result or all(each.card.keys.isdisjoint(_BEAR_ON_REFRESHING) for each in field):
        return state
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
    for unit in field:
        if (found := later.unit(unit.uid)) and not found.exhausted:
            unit.exhausted = False
    return state
