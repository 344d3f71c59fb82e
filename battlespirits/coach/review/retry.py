"""Going back to a decision, to make it again."""

from battlespirits.live.game import LiveGame
from battlespirits.live.resume import play_on
from battlespirits.live.setup import Who
from battlespirits.records import Record
from battlespirits.records.errors import refusal
from battlespirits.text import review as say


def try_again(record: Record, n: int) -> LiveGame:
    """The game before move `n`, in a new log, with a person in the mover's seat. Raises as `play_on` does.

    A bot in the other seat stays, and `hard` takes a person's.
    """
    if not 0 < n < len(record.steps):
        raise refusal(record.path, say.NO_SUCH_MOVE, n=n, last=len(record.steps) - 1)
    one, two = (
        _who(player.who, tries=seat == record.steps[n].player)
        for seat, player in enumerate(record.header.players, 1)
    )
    return play_on(record, n - 1, (one, two))


def _who(was: Who, *, tries: bool) -> Who:
    return "human" if tries else "hard" if was == "human" else was
