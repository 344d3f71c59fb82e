"""Games in which one player follows every hint, to see whether a hint goes back on an earlier one."""

from typing import NamedTuple
from unittest.mock import patch

from battlespirits.bots import make_bot
from battlespirits.coach import hint as hints
from tests.coach.cases import LONGEST, Case
from tests.coach.checkers import End, Scene, comes_true, surprise_of

PLAYER = 1

# What later hints must leave standing, or bring about.
PROMISES = ("affords", "flash", "level", "nears", "soul", "all_out", "forces", "wins", "last_life")
PROMISES += ("destroys", "returns", "removes", "trades", "exhausts", "drains", "weakens", "boosts", "marks")
PROMISES += ("refreshes", "fetches", "takes", "outclasses", "toll", "keeps.card", "keeps.life", "shields")


class Promise(NamedTuple):
    reason: object
    start: Scene
    events: list

    @property
    def claims(self):
        return [claim for claim in self.reason.deeds if claim.kind.startswith(PROMISES)]

    def is_due(self, game, move):
        """Before this move."""
        if game.result:
            return True
        if any(claim.kind.startswith(("all_out", "forces")) for claim in self.claims):
            return any(event.kind == "turn" for event in self.events)
        if self.start.game.decision.kind == "main":
            return game.decision.kind == "main" and str(move) == "end"
        return game.decision.kind in ("main", "attack")

    def is_kept(self, game):
        end = End(game, self.start, self.events)
        played = end.cards(end.own, "summoned", "placed", "used", "activated")
        if end.winner == PLAYER and not any(claim.kind == "forces.with" for claim in self.claims):
            return True
        return all(card in played for card in self.reason.then) and all(_stands(c, end) for c in self.claims)


def _stands(claim, end):
    """A better level, price or battle than was promised will do."""
    if claim.kind.startswith("level"):
        return any(unit["level"] >= claim.numbers["level"] for unit in end.own.copies(claim.cards[0]))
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
    """A real hint's reason, with what the search told it."""
    with patch.object(hints, "reason_for", wraps=hints.reason_for) as told:
        reason = hints.hint(game.view(game.decision.player), seed).why
    (_, better, *other), given = told.call_args
    return Case(game.copy(), better, next(iter(other), None), **given), reason


def followed(game, seed):
    """Yields ("hint", case, reason) for each choice, and ("kept" or "broken", case, reason) once that shows.

    A promise lapses when the player sees a new card, as the next hint then knows more.
    """
    bot, open_promises = make_bot("normal", seed), []
    while True:
        decision, move, given = game.decision, None, None
        if decision and decision.player == PLAYER and (len(decision.options) > 1 or decision.kind == "main"):
            given, reason = hinted(game, seed)
            move = given.better.move
            yield "hint", given, reason
        elif decision:
            move = bot.choose(game.view(decision.player))
        for case, promise in [each for each in open_promises if each[1].is_due(game, move)]:
            open_promises.remove((case, promise))
            yield "kept" if promise.is_kept(game) else "broken", case, promise.reason
        if decision is None or game.view(PLAYER).moves > LONGEST:
            return
        if given and (promise := Promise(reason, Scene(given.game, PLAYER), [])).claims:
            is_over = decision.kind == "main" and str(move) == "end" and promise.claims[0].kind == "flash"
            open_promises += [] if is_over else [(given, promise)]
        events = game.apply(move)
        for _, promise in open_promises:
            promise.events.extend(events)
        this_turn = events[: next((n for n, event in enumerate(events) if event.kind == "turn"), None)]
        if any(event.unveils for event in this_turn) or (decision.player != PLAYER and surprise_of(move)):
            open_promises.clear()
