"""Working on a review while the screen stays in use."""

from collections.abc import Callable
from threading import Event

from battlespirits.coach.review import Review, reviewing_and_keeping
from battlespirits.errors import WordedError
from battlespirits.ui.screen import Host

Outcome = Review | WordedError


class Background:
    """It begins at once. `found` is given each fuller review, or the error that ends the work."""

    def __init__(self, host: Host, review: Review, jobs: int, found: Callable[[Outcome], None]) -> None:
        self._host, self._found = host, found
        self._over = Event()  # the thread that waits for the workers reads it
        self._reviews = reviewing_and_keeping(review, jobs, lambda: self.running)
        host.work(self._next, self._arrived)

    @property
    def running(self) -> bool:
        return not self._over.is_set()

    def stop(self) -> None:
        self._over.set()

    def _next(self) -> Outcome | None:
        try:
            return next(self._reviews, None)
        except WordedError as error:
            return error

    def _arrived(self, outcome: Outcome | None) -> None:
        if outcome and self.running:
            self._found(outcome)
            self._host.work(self._next, self._arrived)
        else:
            self.stop()
            self._reviews.close()
