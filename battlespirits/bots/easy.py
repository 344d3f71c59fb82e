"""The beginner: it knows the rules and reads its cards, but looks no further than the move in front of it."""

from battlespirits.bots import combat, script
from battlespirits.bots.bot import Bot
from battlespirits.bots.plans import burst_to_set
from battlespirits.bots.race import ready, spirits
from battlespirits.bots.tally import tally
from battlespirits.bots.trying import Budget, Care, tried
from battlespirits.engine import piles
from battlespirits.engine.actions import END, PASS, TAKE, Action, Attack, Block, MoveCores, Play
from battlespirits.engine.derived.traits import bp
from battlespirits.engine.fighting import attacker
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import question
from battlespirits.engine.state import State, opponent
from battlespirits.game import View

_WORK = 5000
_GUARDED_LIFE = 3
_WORRYING_LIFE = 2


class EasyBot(Bot):
    def _decide(self, view: View, seed: int) -> Action:
        state = view.sample_state(seed)
        asked = question(state)
        match asked.kind:
            case "main":
                return _main(state, asked)
            case "attack":
                return _attack(state)
            case "block":
                return _block(state, asked)
            case "flash" if seed % 3:
                return PASS  # it usually forgets that it holds a flash
        return script.answer(state, asked)


def _main(state: State, asked: Question) -> Action:
    """The dearest card first, whatever that does to reductions; then every core left goes on a level.

    While it has few spirits, or fewer than the opponent, spirits come before any other card.
    """
    side = state.sides[asked.player]
    options = asked.options(state)
    # It hates to lose a level, and does so only to get a second spirit.
    may_lower = len(spirits(side)) < 2
    short = may_lower or len(spirits(side)) < len(spirits(state.sides[opponent(side.player)]))
    plays = []
    for option in options:
        if isinstance(option, Play) and (card := piles.named(side.hand, option.card)):
            harmless = option.ascend or all(may_lower and loss.after for loss in option.losses)
            if harmless and ((card.levels and not option.ascend) or _does_good(state, option)):
                plays.append(((short and card.type == "spirit", card.cost), option))
    if plays:
        return max(plays, key=lambda play: play[0])[1]
    raises = (o for o in options if isinstance(o, MoveCores) and o.to and o.cores.reserve)
    return burst_to_set(state) or next(raises, END)


def _does_good(state: State, play: Play) -> bool:
    return tally(tried(state, play, Budget(_WORK), Care(1)), state.active) > tally(state, state.active)


def _attack(state: State) -> Action:
    """Any spirit that no blocker would beat attacks. Once hurt it keeps one at home, and never more."""
    side, enemy = state.sides[state.active], state.sides[opponent(state.active)]
    units = combat.attackers(state)
    open_goal = enemy.life == 1 and not ready(enemy)
    if len(units) == 1 and side.life <= _GUARDED_LIFE and spirits(enemy) and not open_goal:
        return combat.hold_back(state)
    for unit in units:
        if all(bp(state, blocker) <= bp(state, unit) for blocker in combat.blockers(state, unit)):
            return Attack(state.ref(unit))
    return combat.hold_back(state)


def _block(state: State, asked: Question) -> Action:
    """Block with the strongest spirit if it does not lose, and with the weakest once life is low."""
    attacking = attacker(state)
    assert attacking is not None
    blockers = sorted(combat.blockers(state, attacking), key=lambda unit: bp(state, unit))
    if blockers and bp(state, blockers[-1]) >= bp(state, attacking):
        return Block(state.ref(blockers[-1]))
    if blockers and (state.sides[asked.player].life <= _WORRYING_LIFE or TAKE not in asked.options(state)):
        return Block(state.ref(blockers[0]))
    return TAKE
