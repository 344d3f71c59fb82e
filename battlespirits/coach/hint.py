"""A strong move for a person, from their own view."""

from dataclasses import dataclass

from battlespirits.bots.hard import weigh
from battlespirits.bots.plans import Deed, Plan
from battlespirits.bots.playout import Line
from battlespirits.bots.search import Finding, Weighing
from battlespirits.coach.reasons import Reason, plan_after, reason_for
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
    (best, *others), close, forced = advice(view, seed)
    return Hint(best.move, reason_for(view, best, next(iter(others), None), close=close, forced=forced))


def advice(view: View, seed: int) -> Weighing:
    """The search's findings, with the plan that the next hints will really follow."""
    if view.decision is None or view.viewer != view.decision.player:
        raise ValueError("a hint needs the view of the player who is asked")
    weighing = weigh(view, seed)
    best, *others = weighing.findings
    if plan_after(best) and not weighing.forced:
        best = best._replace(line=Line(best.move, best.line.attacks, Plan(_rehearsed(view, seed, best))))
    return weighing._replace(findings=(best, *others))


def _rehearsed(view: View, seed: int, finding: Finding) -> tuple[Deed, ...]:
    """The search settles only a plan's first card. To name no other in vain, ask for the next hints."""
    game, move, searches = view.sample(seed), finding.move, 0
    settled, rest = list[Deed](), plan_after(finding)
    while not any(event.unveils for event in game.apply(move)) and (decision := game.decision) and rest:
        if decision.player != view.viewer:
            move = PASS if PASS in decision.options else decision.options[0]
        elif decision.kind != "main" and len(decision.options) == 1:
            move = decision.options[0]
        elif (searches := searches + 1) <= _REHEARSALS:
            finding = weigh(game.view(decision.player), seed).findings[0]
            move = finding.move
            if decision.kind == "main":
                if not isinstance(finding.line.start, Plan):
                    return tuple(settled)
                settled += finding.line.start.deeds[: isinstance(move, Play | Use)]
                rest = plan_after(finding)
        else:
            return tuple(settled)
    # Once a new card is seen, any plan may change.
    return (*settled, *rest)
