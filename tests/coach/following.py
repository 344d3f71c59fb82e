"""Games in which one player follows every hint, to see whether a hint goes back on an earlier one."""

from time import process_time
from typing import NamedTuple
from unittest.mock import patch

from battlespirits.bots import make_bot
from battlespirits.coach import hint as hints
from battlespirits.coach.reasons import Reason
from battlespirits.engine.actions import MoveCores
from tests.coach.cases import LONGEST, Case
from tests.coach.claims import comes_true
from tests.coach.scenes import End, Scene, has_a_choice, surprise_of

PLAYER = 1
WINS = ("all_out", "forces")

# What later hints must leave standing, or bring about.
PROMISES = ("affords", "flash", "level", "nears", "soul", *WINS, "last_life")
PROMISES += ("destroys", "returns", "removes", "trades", "exhausts", "drains", "weakens", "boosts", "marks")
PROMISES += ("refreshes", "fetches", "takes", "outclasses", "toll", "keeps.card", "keeps.life", "shields")


class Hinted(NamedTuple):
    case: Case  # what the search told
    reason: Reason
    seconds: float


class Promise(NamedTuple):
    hinted: Hinted
    start: Scene
    events: list

    @property
    def claims(self):
        """Once the main step is over, only a win is still to come of it."""
        is_over = self.start.game.decision.kind == "main" and str(self.hinted.case.better.move) == "end"
        kinds = WINS if is_over else PROMISES
        return [claim for claim in self.hinted.reason.deeds if claim.kind.startswith(kinds)]

    def is_due(self, game, move):
        """Before this move."""
        if game.result:
            return True
        if any(claim.kind.startswith(WINS) for claim in self.claims):
            return any(event.kind == "turn" for event in self.events)
        if self.start.game.decision.kind == "main":
            return game.decision.kind == "main" and str(move) == "end"
        return game.decision.kind in ("main", "attack")

    def is_kept(self, game):
        end = End(game, self.start, self.events)
        played = end.cards(end.own, "summoned", "placed", "used", "activated")
        if end.winner == PLAYER and not any(claim.kind == "forces.with" for claim in self.claims):
            return True
        return all(card in played for card in self.hinted.reason.then) and all(
            _stands(c, end) for c in self.claims
        )


def _stands(claim, end):
    """A better level, price or battle than was promised will do."""
    if claim.kind.startswith("level"):
        return any(unit["level"] >= claim.numbers["level"] for unit in end.own.copies(claim.cards[0]))
    if claim.kind == "shields.risks":
        return end.own.life >= claim.numbers["life"]
    if claim.kind == "nears":
        return _stands(type(claim)("level", claim.cards, claim.numbers), end)
    if claim.kind.startswith(("affords", "destroys", "trades", "keeps.card", "forces.with")):
        kind = (
            "affords"
            if claim.kind.startswith(("affords", "forces"))
            else claim.kind.replace("trades", "destroys")
        )
        return comes_true(type(claim)(kind, claim.cards), end)
    return comes_true(claim, end)


def hinted(game, seed):
    with patch.object(hints, "reason_for", wraps=hints.reason_for) as told:
        start = process_time()
        reason = hints.hint(game.view(game.decision.player), seed).why
    (_, *findings), given = told.call_args
    return Hinted(Case(game.copy(), *findings, **given), reason, process_time() - start)


def followed(game, seed):
    """Yields ("hint", hinted) for each choice, and ("kept" or "broken", hinted) once that shows.

    A promise lapses when the player sees a new card, or the opponent uses a hidden one or Awaken: the next
    hint then knows more. A hint that moves cores back to where an earlier one found them is "broken" too.
    """
    bot, promises, boards = make_bot("normal", seed), [], []
    while True:
        decision, move, given = game.decision, None, None
        if decision and decision.player == PLAYER and has_a_choice(game):
            yield "hint", (given := hinted(game, seed))
            move = given.case.better.move
        elif decision:
            move = bot.choose(game.view(decision.player))
        for promise in [each for each in promises if each.is_due(game, move)]:
            promises.remove(promise)
            yield "kept" if promise.is_kept(game) else "broken", promise.hinted
        if decision is None or game.view(PLAYER).moves > LONGEST:
            return
        if given and (promise := Promise(given, Scene(given.case.game, PLAYER), [])).claims:
            promises.append(promise)
        moves_cores = given and isinstance(move, MoveCores)
        boards = [*boards, game.view(PLAYER).board()] if moves_cores else []
        events = game.apply(move)
        if moves_cores and game.view(PLAYER).board() in boards:
            yield "broken", given
        for promise in promises:
            promise.events.extend(events)
        this_turn = events[: next((n for n, event in enumerate(events) if event.kind == "turn"), None)]
        if any(event.unveils for event in this_turn) or (decision.player != PLAYER and surprise_of(move)):
            promises.clear()
