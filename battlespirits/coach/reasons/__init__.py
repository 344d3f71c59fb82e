"""Why one move is better than another, in a sentence that is true: see docs/hints.md."""

from battlespirits.coach.reasons.comparing import reason_for
from battlespirits.coach.reasons.forecast import card_of
from battlespirits.coach.reasons.prospect import Sequel, plan_after
from battlespirits.coach.reasons.reason import Claim, Move, Reason

__all__ = ["Claim", "Move", "Reason", "Sequel", "card_of", "plan_after", "reason_for"]
