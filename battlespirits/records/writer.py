"""Turns a game's moves into the lines of a log."""

import json
from collections.abc import Sequence
from typing import Any

from battlespirits.engine.board import Board
from battlespirits.engine.events import Event
from battlespirits.records.changes import changes
from battlespirits.records.events import event_to_json
from battlespirits.records.header import Header
from battlespirits.records.logfile import LogFile


class Writer:
    """`n` is always how many moves stand after the line, and `board` the whole board then."""

    def __init__(self, file: LogFile) -> None:
        self.file = file
        self._board: Board | None = None

    def start(self, header: Header, events: Sequence[Event], board: Board) -> None:
        self._append(header.to_json(), self._step("start", 0, {}, events, board))

    def move(
        self, n: int, player: int, move: str, secret: bool, events: Sequence[Event], board: Board
    ) -> None:
        facts = {"player": player, "move": move, **({"secret": True} if secret else {})}
        self._append(self._step("move", n, facts, events, board))

    def concede(self, n: int, player: int, events: Sequence[Event], board: Board) -> None:
        self._append(self._step("concede", n, {"player": player}, events, board))

    def undo(self, n: int, board: Board) -> None:
        self._board = None  # an older release may have written that board, with other keys
        self._append({"type": "undo", "n": n, "turn": board["turn"]})

    def _step(
        self, kind: str, n: int, facts: dict[str, Any], events: Sequence[Event], board: Board
    ) -> dict[str, Any]:
        line = {"type": kind, "n": n, "turn": board["turn"], **facts}
        if events:
            line["events"] = [event_to_json(event) for event in events]
        before, self._board = self._board, board
        if before is None or before["turn"] != board["turn"]:
            return {**line, "board": board}
        return {**line, "changes": changes(before, board)}

    def _append(self, *lines: dict[str, Any]) -> None:
        text = "".join(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines)
        self.file.append(text.encode())
