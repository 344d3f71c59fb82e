"""Why one move is better than another, in a sentence that is true: see docs/hints.md."""

from battlespirits.coach.reasons.comparing import reason_for
from battlespirits.coach.reasons.prospect import plan_after
from battlespirits.coach.reasons.reason import Claim, Move, Reason

__all__ = ["Claim", "Move", "Reason", "plan_after", "reason_for"]
