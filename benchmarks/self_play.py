"""Games played at a glance, over the whole pool, for fit_outlook.py to learn from.

With the judged attacks of bots/imagined.py, which see the opposing hand, the fit foretells real games worse.
"""

import random

from random_decks import random_deck

from battlespirits import Game
from battlespirits.bots import script
from battlespirits.bots.plans import Plan, deeds
from battlespirits.bots.quick import finish_main, quick_main
from battlespirits.bots.trying import Budget
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import END
from battlespirits.engine.machine import advance, question

SLIPS = 0.07  # of decisions are random, to reach the positions that a search weighs and the script avoids
LONGEST = 60  # turns
WORK = 5000  # for one move


def drawn_decks(rng):
    """Starters, ready-made decks or random ones, a third each, and now and then one of each of two kinds."""
    kinds = (
        lambda: rng.choice([*catalogue().starters.values()]),
        lambda: rng.choice([*catalogue().ready.values()]),
        lambda: random_deck(rng.getrandbits(32)),
    )
    kind = rng.choice(kinds)
    return kind(), (kind if rng.random() < 0.88 else rng.choice(kinds))()


def slip(state, asked, rng):
    if asked.kind != "main":
        return rng.choice(asked.options(state))
    plays = [*deeds(state).values()]
    if plays and rng.random() < 0.5:
        return rng.choice(plays)
    uids = [unit.uid for unit in state.sides[state.active].field]
    return END if rng.random() < 0.3 else finish_main(state, Plan(focus=rng.choice([None, *uids])))


def self_play(seed, read):
    """The winner, and for each main step its player, what `read` finds there, and whether a slip follows."""
    rng = random.Random(seed)
    state = Game.new(*drawn_decks(rng), seed=seed).view("all").sample_state(0)
    turns, slips_until = {}, rng.randrange(2, 14)
    while state.result is None and state.turn < LONGEST:
        asked = question(state)
        if asked.kind == "main" and state.turn not in turns:
            turns[state.turn] = [state.active, read(state), False]
        may_slip = asked.kind in ("main", "attack", "block") and state.turn <= slips_until
        if may_slip and rng.random() < SLIPS:
            action, turns[state.turn][2] = slip(state, asked, rng), True
        else:
            action = quick_main(state, Budget(WORK)) if asked.kind == "main" else script.answer(state, asked)
        advance(state, action)
    return state.result and state.result.winner, list(turns.values())
