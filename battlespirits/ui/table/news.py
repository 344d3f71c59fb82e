"""The log as those at the table may know it, and which of it is new to them."""

from collections.abc import Sequence
from itertools import takewhile

from rich.text import Text

from battlespirits.engine.events import Event, Viewer
from battlespirits.text.words import Words
from battlespirits.ui import look
from battlespirits.ui.board import log_lines
from battlespirits.ui.board.log import faded, in_action

RECENT = 40  # more lines than any layout shows

_HEADLINES = ("life_lost", "destroyed", "returned", "burst")


class News:
    def __init__(self, words: Words, viewer: Viewer) -> None:
        self._words, self._viewer = words, viewer
        self.decided: dict[int, int] = {}  # for each person, how many events came before their last decision
        self._told: list[tuple[Event, list[Text]]] = []
        self._read = 0  # events from before a person's last move

    def follow(self, events: Sequence[Event]) -> None:
        """Catch up with the game, which has either gone on or been undone."""
        del self._told[len(events) :]
        self._read = min(self._read, len(self._told))
        seen = (event.seen_by(self._viewer) for event in events[len(self._told) :])
        self._told += [(event, self._lines(event)) for event in seen]

    def _lines(self, event: Event) -> list[Text]:
        if event.kind == "game_over":
            return [Text(self._words.result(event.player, event.detail), look.STRONG)]
        return log_lines([event], self._words, self._viewer)

    def read(self) -> None:
        self._read = len(self._told)

    def whole(self) -> list[Text]:
        """Every line, with a gap before each turn."""
        gapped = ([Text(), *lines] if event.kind == "turn" else lines for event, lines in self._told)
        return [line for lines in gapped for line in lines]

    def recent(self) -> list[Text]:
        """The last lines; those from before a person's last move are faint."""
        lines = [(place, line) for place, (_, lines) in enumerate(self._told) for line in lines]
        return [line if place >= self._read else faded(line) for place, line in lines[-RECENT:]]

    def missed(self, player: int) -> list[Event]:
        """In the player's own turn: the opponent's whole turn, and all else since their last decision."""
        turns = [place for place, (event, _) in enumerate(self._told) if event.kind == "turn"]
        if not turns or self._told[turns[-1]][0].amount == 1:
            return []
        last_turn = turns[-2] if len(turns) > 1 else 0
        decided = self.decided.get(player, last_turn)
        # Neither the deal nor a turn before their own last one is news.
        start = min(decided, last_turn) if len(turns) > 2 and decided >= turns[-3] else last_turn
        return [event for event, _ in self._told[start:]]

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
        latest_first = (event for event, _ in reversed(self._told))
        return in_action(takewhile(lambda event: event.kind != "turn", latest_first))
