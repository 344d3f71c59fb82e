"""The public log, and which of it is new to the players."""

from collections.abc import Sequence

from rich.text import Text

from battlespirits.engine.events import Event
from battlespirits.text.words import Words
from battlespirits.ui import look
from battlespirits.ui.board import log_lines

RECENT = 40  # more lines than any layout shows

_HEADLINES = ("life_lost", "destroyed", "returned", "burst")
_SHOWS_A_CARD = ("summoned", "placed", "used", "burst", "triggered", "attacked", "blocked")


class News:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._told: list[tuple[Event, list[Text]]] = []
        self._read = 0  # events from before a person's last move

    def follow(self, events: Sequence[Event]) -> None:
        """Catch up with the game, which has either gone on or been undone."""
        del self._told[len(events) :]
        self._read = min(self._read, len(self._told))
        self._told += [(event, self._lines(event)) for event in events[len(self._told) :]]

    def _lines(self, event: Event) -> list[Text]:
        if event.kind == "game_over":
            return [Text(self._words.result(event.player, event.detail), look.STRONG)]
        return log_lines([event], self._words)

    def read(self) -> None:
        self._read = len(self._told)

    def whole(self) -> list[Text]:
        """Every line, with a gap before each turn."""
        gapped = ([Text(), *lines] if event.kind == "turn" else lines for event, lines in self._told)
        return [line for lines in gapped for line in lines]

    def recent(self) -> list[Text]:
        """The last lines; those from before a person's last move are faint."""
        lines = [(place, line) for place, (_, lines) in enumerate(self._told) for line in lines]
        return [
            line if place >= self._read else Text(line.plain, look.FAINT) for place, line in lines[-RECENT:]
        ]

    def headline(self) -> Text:
        """The latest loss or burst, while it is news and nothing has been played since."""
        for event, lines in reversed(self._told[self._read :]):
            if event.kind in _HEADLINES and lines:
                return lines[0]
            if event.kind in ("summoned", "placed", "attacked"):
                break
        return Text()

    def latest_card(self) -> str | None:
        """The card that last did something in this turn."""
        for event, _ in reversed(self._told):
            if event.kind == "turn":
                break
            if event.kind in _SHOWS_A_CARD:
                return event.seen_by("table").cards[0]
        return None
