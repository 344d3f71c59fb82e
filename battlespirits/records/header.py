"""A log's first line: who plays, how the game starts, and what is printed on its cards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from battlespirits.cards.deck import Deck, ReadyDeck, Starter
from battlespirits.engine.state import RuleSet
from battlespirits.files.controls import without_controls
from battlespirits.records.errors import Flaw
from battlespirits.records.events import FORMAT_1_KINDS, KINDS
from battlespirits.records.match import Standing, StoredStanding
from battlespirits.records.shapes import MAX_NUMBER, Copies, PlayerNumber, Several, Shape, Word, checked
from battlespirits.text import records as say
from battlespirits.text.faces import Face, Faces
from battlespirits.text.phrase import Lang
from battlespirits.text.plain import plain
from battlespirits.text.terms import KEYWORDS, TIMINGS
from battlespirits.text.words import seat_names
from battlespirits.version import __version__

KIND = "battlespirits"
FORMAT = 2

Who = Literal["human", "easy", "normal", "hard", "random"]


@dataclass(frozen=True, slots=True)
class Player:
    who: Who
    name: str
    deck: Deck | None
    deck_name_zh: str = ""

    @classmethod
    def of(cls, who: Who, name: str, deck: Deck | None) -> Player:
        return cls(who, name, deck, deck.name_zh if isinstance(deck, Starter | ReadyDeck) else "")

    def deck_name(self, lang: Lang) -> str:
        """Empty for a player who began from a position."""
        return (lang == "zh" and self.deck_name_zh) or (self.deck.name if self.deck else "")

    def to_json(self) -> dict[str, Any]:
        deck = self.deck and {
            "name": plain(self.deck.name),
            "name_zh": self.deck_name_zh,
            "cards": dict(self.deck.cards),
            "sideboard": dict(self.deck.sideboard),
        }
        return {"who": self.who, "name": plain(self.name), "deck": deck}


@dataclass(frozen=True, slots=True, kw_only=True)
class Header:
    format: int = FORMAT
    program: str = __version__
    date: datetime  # in local time
    rules: RuleSet
    players: tuple[Player, Player]
    seed: int
    first: int | None
    position: Mapping[str, Any] | None
    faces: Faces
    open_lists: bool = False
    chooser: int | None = None  # who is asked who starts, in place of `first` and the lot
    sideboarded: tuple[int, ...] = ()  # whose lists are secret, whatever they are
    match: Standing | None = None
    event_kinds: frozenset[str] = frozenset(KINDS)  # those that the release which began the log could tell
    continues: str | None = None  # the fingerprint of the log that this one has taken over from
    branch: bool = False  # it was played on from a replay

    def names(self, lang: Lang) -> dict[int, str]:
        return seat_names(self.players, lang)

    def to_json(self) -> dict[str, Any]:
        return {
            "log": KIND,
            "format": self.format,
            "program": self.program,
            "date": self.date.isoformat(timespec="seconds"),
            "rules": self.rules,
            "players": [player.to_json() for player in self.players],
            "start": {"seed": self.seed, "first": self.first, "position": self.position},
            **({"open_lists": True} if self.open_lists else {}),
            **({"chooser": self.chooser} if self.chooser else {}),
            **({"sideboarded": list(self.sideboarded)} if self.sideboarded else {}),
            **({"match": self.match.to_json()} if self.match else {}),
            **({"continues": self.continues} if self.continues else {}),
            **({"branch": True} if self.branch else {}),
            "event_kinds": sorted(self.event_kinds),
            "faces": [face.to_json() for face in self.faces.values()],
        }

    @classmethod
    def from_json(cls, data: object) -> Header:
        """Raises Flaw."""
        if not isinstance(data, dict) or data.get("log") != KIND:
            raise Flaw(say.NOT_A_LOG)
        if (version := checked(_Version, data).format) > FORMAT:
            raise Flaw(say.NEWER_FORMAT, format=version, known=FORMAT)
        stored = checked(_Header, data)
        one, two = map(_player, stored.players)
        if stored.start.position is None and not (one.deck and two.deck):
            raise Flaw(say.MISSING, place=f"players.{int(bool(one.deck))}.deck")
        faces = [_face(face, index) for index, face in enumerate(stored.faces)]
        if version > 1 and stored.event_kinds is None:
            raise Flaw(say.MISSING, place="event_kinds")
        return cls(
            format=version,
            program=plain(stored.program),
            date=_date(stored.date),
            rules=stored.rules,
            players=(one, two),
            seed=stored.start.seed,
            first=stored.start.first,
            position=stored.start.position,
            faces={face.id: face for face in faces},
            event_kinds=frozenset(stored.event_kinds or ()) if version > 1 else FORMAT_1_KINDS,
            open_lists=stored.open_lists,
            chooser=stored.chooser,
            sideboarded=tuple(stored.sideboarded),
            match=stored.match.read() if stored.match and one.deck and two.deck else None,
            continues=stored.continues,
            branch=stored.branch,
        )


class _Version(Shape):
    format: Annotated[int, Field(ge=1)]


class _Deck(Shape):
    name: str
    name_zh: str = ""
    cards: Copies
    sideboard: Copies = Field(default_factory=dict)


class _Player(Shape):
    who: Who
    name: str = ""
    deck: _Deck | None = None


class _Start(Shape):
    seed: int
    first: PlayerNumber | None = None
    position: dict[str, Any] | None = None  # the rules check it, if the moves are played again


class _Header(Shape):
    program: str
    date: str
    rules: RuleSet
    players: Annotated[list[_Player], Field(min_length=2, max_length=2)]
    start: _Start
    open_lists: bool = False
    chooser: PlayerNumber | None = None
    sideboarded: Several[PlayerNumber] = Field(default_factory=list)
    match: StoredStanding | None = None
    continues: str | None = None
    branch: bool = False
    event_kinds: Several[Word] | None = None
    faces: Several[dict[str, Any]]


def _player(stored: _Player) -> Player:
    if stored.deck is None:
        return Player(stored.who, plain(stored.name), None)
    deck = Deck(plain(stored.deck.name), stored.deck.cards, stored.deck.sideboard)
    return Player(stored.who, plain(stored.name), deck, plain(stored.deck.name_zh))


def _date(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text).astimezone()
    except (ValueError, OverflowError, OSError):
        raise Flaw(say.BAD_VALUE, place="date") from None


_FACE_KEYS = frozenset(field.name for field in fields(Face) if field.compare)


def _face(data: dict[str, Any], index: int) -> Face:
    try:
        kept = {key: _tamed(value) for key, value in data.items() if key in _FACE_KEYS}
        for key, known in (("keywords", KEYWORDS), ("timings", TIMINGS)):
            if isinstance(words := kept.get(key), list):  # a later one is still in the card's text
                kept[key] = [word for word in words if not isinstance(word, str) or word in known]
        return Face.from_json(kept)
    except ValueError as error:
        raise Flaw(
            say.BAD_FACE, place=f"faces.{index}", cause=str(error).removeprefix("card face: ")
        ) from None


def _tamed(value: object, depth: int = 0) -> object:
    """The value without control characters. Raises ValueError if it is larger than any card's."""
    if isinstance(value, str) and len(value) <= 2000:
        return without_controls(value)
    if isinstance(value, list) and len(value) <= 40 and depth < 3:
        return [_tamed(item, depth + 1) for item in value]
    if isinstance(value, str | list) or (isinstance(value, int) and abs(value) > MAX_NUMBER):
        raise ValueError("too large")
    return value
