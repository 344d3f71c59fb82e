"""Plays a log's moves again under today's rules and cards, and finds where the two first part."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from battlespirits.decklists.shipped import as_shipped
from battlespirits.engine.board import SEATS, Board, hide
from battlespirits.engine.events import Event, Viewer
from battlespirits.errors import DeckError, IllegalAction, PositionError, WordedError
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup, Who
from battlespirits.records import Moment, Record
from battlespirits.records.agreement import board_as_recorded, events_as_recorded
from battlespirits.records.changes import differences
from battlespirits.records.errors import Remark
from battlespirits.records.events import event_to_json
from battlespirits.text import records as say
from battlespirits.text.faces import faces
from battlespirits.text.phrase import Lang
from battlespirits.text.plain import plain

# The keys of a face that can change a game.
_FACTS = ("type", "colors", "cost", "reductions", "symbols", "families", "levels", "keywords", "timings")


@dataclass(frozen=True)
class Difference:
    """At `record.steps[step]` the game was refused, or gave these other events or this other board."""

    record: Record
    step: int
    refused: WordedError | None = None
    events: Sequence[Event] = ()  # like the board, cut down to what the log recorded
    board: Board | None = None

    @property
    def _recorded(self) -> Moment:
        return self.record.steps[self.step]

    @property
    def _viewer(self) -> Viewer:
        return "all" if self.record.finished else "table"

    def word(self, lang: Lang) -> str:
        """Where, and what differs, in several lines. It keeps the secrets of an unfinished game."""
        recorded, words = self._recorded, self.record.words(lang)
        turn = self.record.steps[max(self.step - 1, 0)].turn
        phrase = say.DIFFERS if self.step else say.DIFFERS_AT_START
        lines = [Remark(phrase, {"turn": turn}, self.record.path, recorded.line).word(lang)]
        if self.step:
            move = recorded.move_seen_by(self._viewer) or say.SECRET_MOVE(lang)
            lines.append(say.DIFFERING_MOVE(lang, player=words.player(recorded.player), move=move))
        lines += self._what(lang)
        lines += self._changed_cards(lang)
        return "\n  ".join(lines)

    def _what(self, lang: Lang) -> list[str]:
        if self.refused:
            if self._recorded.move_seen_by(self._viewer) is None:
                return [say.NOW_REFUSED_IN_SECRET(lang)]
            return [say.NOW_REFUSED(lang, reason=plain(self.refused.word(lang), 400))]
        pair = next(self._in_events(lang), None) or next(self._on_board(), None)
        if pair is None:
            return [say.HIDDEN_DIFFER(lang)]
        return [say.RECORDED(lang, what=pair[0]), say.NOW(lang, what=pair[1])]

    def _in_events(self, lang: Lang) -> Iterator[tuple[str, str]]:
        words = self.record.words(lang)
        recorded = _comparable(self.record, self._recorded)
        then, now = ([e.seen_by(self._viewer) for e in told] for told in (recorded, self.events))
        for pair in zip_longest(then, now):
            if pair[0] != pair[1]:
                old, new = (words.event(event) if event else say.NOTHING_MORE(lang) for event in pair)
                if not (old and new and old != new):
                    old, new = (_brief(event_to_json(e)) if e else say.NOTHING_MORE(lang) for e in pair)
                yield old, new

    def _on_board(self) -> Iterator[tuple[str, str]]:
        assert self.board is not None
        then, now = hide(self._recorded.board, self._viewer), hide(self.board, self._viewer)
        for place, old, new in differences(then, now):
            yield f"{place} = {_brief(old)}", f"{place} = {_brief(new)}"

    def _changed_cards(self, lang: Lang) -> Iterator[str]:
        """The likely cause: cards in play here whose faces are not what they were."""
        recorded = self._recorded
        in_play = {card for event in recorded.events for card in event.seen_by(self._viewer).cards}
        in_play |= {card["card"] for seat in SEATS.values() for card in recorded.board[seat]["field"]}
        # Format 1 worded its cards otherwise, so there a change of text says nothing.
        keys = _FACTS if self.record.header.format == 1 else (*_FACTS, "effects")
        for number in sorted(card for card in in_play if card in self.record.faces and card in faces()):
            face = self.record.faces[number]
            then, now = face.to_json(), faces()[number].to_json()
            for key in keys:
                if then.get(key) != now.get(key):
                    phrase = say.TEXT_CHANGED if key == "effects" else say.CARD_CHANGED
                    card = f"{number} {face.title(lang)}"
                    yield phrase(
                        lang, card=card, key=key, old=_brief(then.get(key)), new=_brief(now.get(key))
                    )


def _brief(value: object) -> str:
    return plain(json.dumps(value, ensure_ascii=False), 200)


def setup_of(record: Record, whos: tuple[Who, Who] | None = None) -> Setup:
    """How the recorded game began. A seat that `whos` gives to another kind of player loses its name."""
    header = record.header
    one, two = (
        Seat(who, player.deck and as_shipped(player.deck), player.name if who == player.who else "")
        for player, who in zip(header.players, whos or [p.who for p in header.players], strict=True)
    )
    return Setup(
        (one, two),
        header.seed,
        header.first,
        header.rules,
        header.position,
        header.open_lists,
        header.chooser,
        header.sideboarded,
        header.match,
    )


def repeat(live: LiveGame, step: Moment) -> list[Event]:
    return live.concede(step.player) if step.move == "concede" else live.play(step.move)


def _comparable(record: Record, step: Moment) -> list[Event]:
    """Without the kinds that a later release added on resuming, of which the earlier lines have none."""
    return [event for event in step.events if event.kind in record.header.event_kinds]


def replayed(record: Record, setup: Setup, last: int) -> LiveGame | Difference:
    """An unsaved game after `record.steps[last]`, or the first difference on the way there."""
    try:
        live = LiveGame(setup)
    except (DeckError, PositionError) as error:
        return Difference(record, 0, error)
    for index, step in enumerate(record.steps[: last + 1]):
        try:
            events = repeat(live, step) if index else live.events
        except IllegalAction as error:
            return Difference(record, index, error)
        recorded = _comparable(record, step)
        told = events_as_recorded(events, recorded, record.header.event_kinds)
        board = board_as_recorded(live.whole_board(), step.board)
        if told != recorded or board != step.board:
            return Difference(record, index, None, told, board)
    return live


def verify(record: Record) -> Difference | None:
    """None if each move still gives the recorded events and board, whatever it tells besides."""
    outcome = replayed(record, setup_of(record), len(record.steps) - 1)
    return outcome if isinstance(outcome, Difference) else None
