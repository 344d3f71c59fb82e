"""Events as lines of the log."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from battlespirits.engine.events import HIDDEN, Event, Viewer
from battlespirits.text.words import Words
from battlespirits.ui import look
from battlespirits.ui.widgets.lines import fit, wrap

_STYLES = {
    "turn": look.ACCENT,
    "life_lost": look.BAD,
    "destroyed": look.WARN,
    "burst": look.WARN,
}
_SHOWS_A_CARD = (
    "summoned",
    "placed",
    "used",
    "burst",
    "burst_set",
    "triggered",
    "activated",
    "attacked",
    "blocked",
)


def log_lines(events: Iterable[Event], words: Words, viewer: Viewer = "table") -> list[Text]:
    """A line for each event that is worth one, as `viewer` may know it."""
    told = ((event.kind, words.event(event.seen_by(viewer))) for event in events)
    return [Text.assemble((line, _STYLES.get(kind, ""))) for kind, line in told if line]


def faded(line: Text) -> Text:
    """A line that is no longer news."""
    return Text.assemble((line.plain, look.FAINT))


def in_action(events: Iterable[Event]) -> str | None:
    """The first card in sight that these events show doing something."""
    cards = (event.cards[0] for event in events if event.cards and event.kind in _SHOWS_A_CARD)
    return next((card for card in cards if card != HIDDEN), None)


def latest(log: Sequence[Text | str], width: int, rows: int | None) -> list[Text]:
    """The end of the log, wrapped into at most `rows` lines. No entry is shown without its start."""
    lines: list[Text] = []
    for entry in reversed(log):
        wrapped = wrap(entry, width, hang=2)
        if rows is not None and len(lines) + len(wrapped) > rows:
            return [fit(entry, width), *lines] if len(lines) < rows else lines
        lines[:0] = wrapped
    return lines
