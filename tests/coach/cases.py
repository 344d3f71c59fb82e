"""Decisions to give reasons for, from games of `normal` and for each card: cheap, as no search is run."""

import random
from functools import cache
from typing import NamedTuple

from battlespirits import Game
from battlespirits.bots import make_bot
from battlespirits.bots.lines import choices
from battlespirits.bots.playout import Line
from battlespirits.bots.search import Finding
from battlespirits.bots.winning import win_in_sight, winning_line
from battlespirits.bots.worth import has_flash
from battlespirits.cards.catalogue import catalogue
from battlespirits.coach.reasons import Sequel, reason_for
from benchmarks.random_decks import random_deck
from tests.bots.games import random_position
from tests.scenario import Scenario, Side

DECKS = ("starters", "ready-made", "random")
LONGEST = 400  # moves of a game
SOLVING = 150  # work
SHARE = 0.5  # of its choices, so that more games are seen

# These name no card, number or outcome of the position, or only repeat the move and its price.
VAGUE = ("only", "first", "second", "fifth_card", "top_levels", "lasting", "presses", "pays.cores")
VAGUE += ("keeps.spent", "keeps.held", "keeps.burst")


class Case(NamedTuple):
    """A decision, and what `reason_for` is told about it."""

    game: Game
    better: Finding
    other: Finding | None = None
    close: bool = False
    forced: bool = False
    sequel: Sequel | None = None

    @property
    def view(self):
        return self.game.view(self.game.decision.player)

    def reason(self):
        return reason_for(
            self.view, self.better, self.other, close=self.close, forced=self.forced, sequel=self.sequel
        )


def new_game(seed):
    """Successive seeds go through the kinds of deck, and both rule sets."""
    rng, kind = random.Random(seed), DECKS[seed % 3]
    shelf = list((catalogue().starters if kind == "starters" else catalogue().ready).values())
    decks = [random_deck(rng.getrandbits(32)) if kind == "random" else rng.choice(shelf) for _ in range(2)]
    rules = "tournament" if seed % 2 and kind == "starters" else "casual"  # the others may hold banned cards
    return Game.new(*decks, seed=seed, rules=rules, choosing=seed % 5 == 0)


def cases(seed, game=None, moves=LONGEST):
    """At some choices: two of the lines that `hard` would compare, then two options at random."""
    game, rng, bot = game or new_game(seed), random.Random(seed), make_bot("normal", seed)
    while (decision := game.decision) and game.view(1).moves < moves:
        view = game.view(decision.player)
        if len(decision.options) > 1 and rng.random() < SHARE:
            offered, lines = choices(view, seed), {}
            for candidate in offered.candidates:
                lines.setdefault(offered.move(candidate.line), candidate.line)
            first, *others = _found(lines.items())
            other = rng.choice(others or [None])
            yield Case(game.copy(), first, other, close=bool(other) and rng.random() < 0.2)
            yield Case(game.copy(), *_found((move, Line(move)) for move in rng.sample(decision.options, 2)))
            if win := win_in_sight(view, SOLVING):
                line = winning_line(view, win.move, SOLVING)
                yield Case(game.copy(), Finding(win.move, line, 1000), None, forced=win.sure)
        game.apply(bot.choose(view))


def edge_cases(seed):
    """What whole games seldom come to: every way to open, and a random board near the end of a deck."""
    game = new_game(seed)
    while game.decision.kind in ("first", "mulligan"):
        yield from (Case(game.copy(), *_found([(move, Line(move))])) for move in game.decision.options)
        game.apply(game.decision.options[0])
    position = random_position(seed, most=3)
    position["p2"]["deck"] = position["p2"]["deck"][: seed % 4]
    yield from cases(seed, Game.from_position(position, seed), moves=8)


def card_cases(number):
    """The card is played in a main step, it attacks, and it answers an attack, on a board dealt for it."""
    rng, card = random.Random(number), catalogue().card(number)
    spirits = [each.id for each in every_card() if each.type == "spirit"]

    def side(*more, **areas):
        field = [
            f"{each} {catalogue().card(each).min_cores + rng.randrange(3)}" for each in rng.sample(spirits, 2)
        ]
        field[0] += " exhausted" * rng.getrandbits(1)
        piles = {"top": rng.sample(spirits, 5), "trash": rng.sample(spirits, 3)}
        return Side(*field, *more, life=rng.randint(2, 5), reserve=12, spent=2, **piles, **areas)

    holding, other = side(hand=[number, rng.choice(spirits)]), side(hand=rng.sample(spirits, 2))
    games = [(Scenario(holding, other).game, "main")]
    if card.type == "spirit":
        games.append((Scenario(side(f"{number} lv{len(card.levels)}"), other).game, "attack"))
    if has_flash(card):
        games.append((Scenario(holding, other, active=2).game, "flash"))
    for game, kind in games:
        while (asked := game.decision) and (asked.player, asked.kind) != (1, kind) and game.view(1).moves < 9:
            game.apply(
                "end" if asked.kind == "main" else "pass" if asked.kind == "flash" else asked.options[0]
            )
        if asked and (asked.player, asked.kind) == (1, kind):
            idle = [each for each in asked.options if str(each) in ("end", "pass")]
            own = [each for each in asked.options if number in " ".join(str(each).split()[:2])]
            for move in {(type(each), getattr(each, "effect", 0)): each for each in own}.values():
                yield Case(game, *_found((each, Line(each)) for each in (move, *idle)))


@cache
def every_card():
    return [card for code in catalogue().sets for card in catalogue().set(code).values()]


def _found(lines):
    return [Finding(move, line, 600 - 50 * place) for place, (move, line) in enumerate(lines)]


def is_concrete(reason):
    return any(claim.kind not in VAGUE for claim in reason.claims)
