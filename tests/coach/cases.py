"""Decisions to give reasons for, from games of `normal`: cheap, as no search is run."""

import random

from battlespirits import Game
from battlespirits.bots import make_bot
from battlespirits.bots.lines import choices
from battlespirits.bots.playout import Line
from battlespirits.bots.search import Finding
from battlespirits.cards.catalogue import catalogue
from benchmarks.random_decks import random_deck
from tests.coach.checkers import Case

DECKS = ("starters", "ready-made", "random")

# These name no card, number or outcome of the position.
VAGUE = ("only", "first", "second", "top_levels", "keeps.cores", "lasting")


def new_game(seed):
    """Successive seeds go through the kinds of deck, and both rule sets."""
    rng, kind = random.Random(seed), DECKS[seed % 3]
    shelf = list((catalogue().starters if kind == "starters" else catalogue().ready).values())
    decks = [random_deck(rng.getrandbits(32)) if kind == "random" else rng.choice(shelf) for _ in range(2)]
    rules = "tournament" if seed % 2 and kind == "starters" else "casual"  # the others may hold banned cards
    return Game.new(*decks, seed=seed, rules=rules, choosing=seed % 5 == 0)


def has_a_choice(game):
    return len(game.decision.options) > 1


def cases(seed):
    """At each choice: two of the lines that `hard` would compare, then two options at random."""
    game, rng, bot = new_game(seed), random.Random(seed), make_bot("normal", seed)
    while decision := game.decision:
        view = game.view(decision.player)
        if has_a_choice(game):
            offered = choices(view, seed)
            lines = {}
            for candidate in offered.candidates:
                lines.setdefault(offered.move(candidate.line), candidate.line)
            first, *others = (
                Finding(move, line, 600 - 50 * n) for n, (move, line) in enumerate(lines.items())
            )
            yield Case(
                game.copy(), first, rng.choice(others or [None]), close=bool(others) and rng.random() < 0.2
            )
            pair = rng.sample(decision.options, 2)
            yield Case(game.copy(), *(Finding(move, Line(move), 600 - 50 * n) for n, move in enumerate(pair)))
        game.apply(bot.choose(view) if has_a_choice(game) or decision.kind == "main" else decision.options[0])


def is_concrete(reason):
    return reason.forced or any(claim.kind not in VAGUE for claim in reason.claims)
