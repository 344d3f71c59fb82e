"""Keeping a review in the cache, so that it opens at once the next time, or goes on where it was left."""

import json
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from hashlib import sha256
from typing import get_args

from battlespirits.cards.catalogue import catalogue
from battlespirits.coach.reasons import Reason
from battlespirits.coach.review.review import Mistake, Review
from battlespirits.coach.review.work import reviewing
from battlespirits.engine.actions import Action, Cores, FieldRef, Loss
from battlespirits.records import Record

_PREFIX = "review-"
_MOST = 200  # games, of a few kilobytes each
_MOVE_CLASSES = (*get_args(Action), Cores, FieldRef, Loss)
_DEAL = ("rules", "start", "open_lists", "chooser", "sideboarded")  # the header's keys that shape the game


def kept_review(record: Record, player: int | None = None) -> Review:
    """With all that this version of the program has found out about this game before, in any log."""
    review = Review.begun(record, player)
    kept = catalogue().cache.find(_name(review), *_MOVE_CLASSES)
    if kept is None:
        return review
    chances, expected, verdicts = kept
    verdicts = {
        n: each and Mistake(**each | {"reason": Reason.from_json(each["reason"])})
        for n, each in verdicts.items()
    }
    return replace(review, chances=chances, expected=expected, verdicts=verdicts)


def reviewing_and_keeping(
    review: Review, jobs: int, wanted: Callable[[], bool] = lambda: True
) -> Generator[Review, None, None]:
    """As `reviewing`. Each is kept before it is given, so nothing is lost however the work ends."""
    cache, name = catalogue().cache, _name(review)
    cache.trim(_PREFIX, _MOST - (not review.chances))
    with closing(reviewing(review, jobs, wanted)) as reviews:
        for fuller in reviews:
            verdicts = {
                n: each and each._asdict() | {"reason": each.reason.to_json()}
                for n, each in fuller.verdicts.items()
            }
            cache.keep(name, (fuller.chances, fuller.expected, verdicts))
            yield fuller


def _name(review: Review) -> str:
    """The same for the same deal and moves, whatever the file, the date and the players."""
    header = review.record.header.to_json()
    decks = [player["deck"] for player in header["players"]]
    game = [[header.get(key) for key in _DEAL], decks, review.course.moves, len(review.moves)]
    return _PREFIX + sha256(json.dumps(game, sort_keys=True).encode()).hexdigest()[:32]
