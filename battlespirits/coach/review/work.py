"""Working a review out: first the graph, then the decisions, beginning with those that look worst on it."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from battlespirits.bots.plans import Plan
from battlespirits.coach.chances import chance_to_win, luck_of
from battlespirits.coach.judging import judge
from battlespirits.coach.reasons import reason_for
from battlespirits.coach.review.course import Course
from battlespirits.coach.review.review import Mistake, Review, from_a_deck, own
from battlespirits.live.workers import in_parallel
from battlespirits.records import Record

# One seed for all, so that two chances differ by what has changed and not by the deals that were imagined.
# It is not the game's own, which stands for the hidden cards.
_SEED = 1
_POINTS_AT_ONCE = 12


def review_of(record: Record, player: int | None = None, jobs: int = 1) -> Review:
    """The whole review of one player's decisions or of both's, without the cache."""
    begun = Review.begun(record, player)
    return [begun, *reviewing(begun, jobs)][-1]


def reviewing(
    review: Review, jobs: int, wanted: Callable[[], bool] = lambda: True
) -> Generator[Review, None, None]:
    """Ever fuller reviews, for as long as they are `wanted`. The complete one does not depend on `jobs`."""
    turn_starts = set(review.record.turn_starts.values())  # these give the graph its shape at once
    points = sorted(set(review.points) - set(review.chances), key=lambda n: (n not in turn_starts, n))
    for start in range(0, len(points), _POINTS_AT_ONCE):
        yield (review := _with_points(review, points[start : start + _POINTS_AT_ONCE]))
    waiting = sorted(review.unjudged(), key=partial(_urgency, review))
    job = partial(_judged, review.course, waiting)
    with closing(in_parallel(job, len(waiting), jobs, wanted)) as verdicts:
        for n, mistake in verdicts:
            yield (review := replace(review, verdicts={**review.verdicts, n: mistake}))


def _with_points(review: Review, points: Sequence[int]) -> Review:
    course, steps = review.course, review.record.steps
    views = {n: course.games[n].view("all") for n in points}
    chances = {n: chance_to_win(views[n], _SEED) for n in points}
    expected = {
        n: chances[n] - luck_of(course.games[n - 1].view("all"), course.action(n), views[n], _SEED)
        for n in points
        if n and any(map(from_a_deck, steps[n].events))
    }
    return replace(review, chances={**review.chances, **chances}, expected={**review.expected, **expected})


def _urgency(review: Review, n: int) -> tuple[bool, int]:
    """A person's moves before a bot's, and the steepest fall first. Bad luck is no fall."""
    player, before = review.course.mover(n), review.chance(n - 1)
    assert before is not None
    after = review.expected.get(n, review.chances[n])
    return not review.is_person(player), own(after, player) - own(before, player)


def _judged(course: Course, moves: Sequence[int], job: int) -> tuple[int, Mistake | None]:
    n = moves[job]
    player, played = course.mover(n), course.action(n)
    view = course.games[n - 1].view(player)
    verdict = judge(view, played, _SEED)
    if verdict is None or (verdict.forced and course.is_won_in_that_turn(n)):
        return n, None
    better, plan = verdict.better, verdict.better.line.start
    return n, Mistake(
        n=n,
        turn=view.board()["turn"],
        player=player,
        played=played,
        better=better.move,
        then=plan.deeds[1:] if isinstance(plan, Plan) else (),
        chances=better.chances,
        loss=verdict.loss,
        missed_win=verdict.forced,
        reason=reason_for(view, better, verdict.played, forced=verdict.forced),
    )
