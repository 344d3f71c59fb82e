"""A strong move for a person, from their own view."""

from dataclasses import dataclass
from functools import partial

from battlespirits.bots.hard import weigh
from battlespirits.bots.plans import Deed, Plan
from battlespirits.bots.search import Finding
from battlespirits.bots.trying import FROM_HIDING
from battlespirits.coach.reasons import Reason, Sequel, card_of, plan_after, reason_for
from battlespirits.engine.actions import PASS, Action, Play, Use
from battlespirits.game import View
from battlespirits.text.words import Words

_REHEARSALS = 3  # searches beyond the hint's own


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    why: Reason

    def reason(self, words: Words) -> str:
        """One sentence."""
        return self.why.word(words)


def hint(view: View, seed: int = 0) -> Hint:
    """What `hard` would do. Raises ValueError unless the view is that of the asked player."""
    if view.decision is None or view.viewer != view.decision.player:
        raise ValueError("a hint needs the view of the player who is asked")
    (best, *others), close, forced = weigh(view, seed)
    sequel = _rehearsed(view, seed, best)
    reason = partial(reason_for, view, best, *others[:1], close=close, forced=forced)
    why = reason(sequel=sequel)
    if why.aid and _goes_unused(view, seed, best.move, why.aid):
        why = reason(sequel=sequel._replace(tricks=False))
    return Hint(best.move, why)


def _goes_unused(view: View, seed: int, move: Action, aid: tuple[str, ...]) -> bool:
    """Whether the next hints would leave one of these cards alone, if the opponent only passed."""
    game, unused, searches = view.sample(seed), set(aid), _REHEARSALS
    while all(each.kind != "step" for each in game.apply(move)) and game.decision:
        asked = game.decision
        if asked.kind in ("main", "attack") or not searches:
            break
        if len(asked.options) == 1:
            move = asked.options[0]
        elif asked.player == view.viewer:
            searches -= 1
            move = weigh(own := game.view(asked.player), seed).findings[0].move
            unused.discard(card_of(move, own.sample_state(seed), asked.player))
        elif asked.kind in FROM_HIDING:
            move = PASS
        else:
            return False  # it hangs on what they choose
        if not unused:
            return False
    return True


def _rehearsed(view: View, seed: int, finding: Finding) -> Sequel:
    """The search settles only one move. To count on no other in vain, ask for the next hints."""
    game, move, searches = view.sample(seed), finding.move, _REHEARSALS
    plan, answers, rest = list[Deed](), list[Action](), plan_after(finding)
    while not any(each.unveils or each.kind == "step" for each in game.apply(move)) and game.decision:
        kind, options = game.decision.kind, game.decision.options
        if kind == "attack" or (kind == "main" and not rest):
            break
        if kind in FROM_HIDING or (len(options) == 1 and kind != "main"):
            move = PASS if kind in FROM_HIDING else options[0]
            continue
        if game.decision.player != view.viewer or kind == "block" or not searches:
            break
        searches -= 1
        finding = weigh(game.view(view.viewer), seed).findings[0]
        move, start = finding.move, finding.line.start
        if kind != "main":
            answers.append(move)
            continue
        if isinstance(move, Play | Use):
            plan.append(start.deeds[0] if isinstance(start, Plan) else move)
        rest = plan_after(finding)
    return Sequel(tuple(plan), tuple(answers))
