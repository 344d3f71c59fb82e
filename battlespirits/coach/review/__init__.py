"""Where a recorded game was won and lost: the chances over it, the mistakes, and the luck."""

from battlespirits.coach.review.keeping import kept_review, reviewing_and_keeping
from battlespirits.coach.review.retry import try_again
from battlespirits.coach.review.review import Mistake, Review, Swing
from battlespirits.coach.review.work import review_of

__all__ = ["Mistake", "Review", "Swing", "kept_review", "review_of", "reviewing_and_keeping", "try_again"]
