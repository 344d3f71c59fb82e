"""Sideboarding in progress: the one thing about a match that is in no log. See docs/logs.md."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field

from battlespirits.files.writing import write_whole
from battlespirits.home import home
from battlespirits.matches.sideboard import Sideboard, all_cards, with_cards
from battlespirits.records.errors import Flaw, Remark, refusal
from battlespirits.records.match import Standing
from battlespirits.records.reader import parsed
from battlespirits.records.shapes import Copies, Shape, checked
from battlespirits.text import matches as say

FORMAT = 1
_LARGEST = 100_000  # bytes


class _Version(Shape):
    format: Annotated[int, Field(ge=1)]


class _Player(Shape):
    cards: Copies
    ready: bool


class _Draft(Shape):
    game: int
    players: Annotated[list[_Player], Field(min_length=2, max_length=2)]


def draft_path(standing: Standing) -> Path:
    return home() / "matches" / f"{standing.id}.json"


def save(standing: Standing, sideboards: Mapping[int, Sideboard]) -> None:
    """Raises OSError."""
    players = [{"cards": dict(each.deck.cards), "ready": each.ready} for each in sideboards.values()]
    path = draft_path(standing)
    path.parent.mkdir(0o700, parents=True, exist_ok=True)  # the lists are secret
    draft = {"format": FORMAT, "game": standing.game, "players": players}
    write_whole(path, json.dumps(draft).encode() + b"\n", replace=True)


def restore(standing: Standing, sideboards: Mapping[int, Sideboard]) -> Remark | None:
    """Take up what was saved for this game, or say why not. Raises LogError for a later release's file."""
    path = draft_path(standing)
    try:
        with path.open("rb") as file:
            data = parsed(file.read(_LARGEST))
        if (version := checked(_Version, data).format) > FORMAT:
            raise refusal(path, say.NEWER_DRAFT, format=version, known=FORMAT)
        draft = checked(_Draft, data)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, Flaw):
        return Remark(say.BAD_DRAFT, {}, path)
    if draft.game != standing.game:
        return None
    pairs = list(zip(sideboards.values(), draft.players, strict=True))
    if any(n > all_cards(each.deck)[card] for each, saved in pairs for card, n in saved.cards.items()):
        return Remark(say.BAD_DRAFT, {}, path)
    for sideboard, saved in pairs:
        if not sideboard.ready:
            sideboard.deck = with_cards(sideboard.deck, saved.cards)
            sideboard.ready = saved.ready and not sideboard.problems
    return None


def discard(standing: Standing) -> None:
    with suppress(OSError):  # it is for a game that has begun, so it will never be read
        draft_path(standing).unlink()
