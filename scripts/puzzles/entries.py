"""A puzzle as puzzles.yaml has it."""

import textwrap
from typing import Any

import yaml

from battlespirits.cards.position import Position
from battlespirits.positions.reading import as_data
from scripts.puzzles.judging import FILLER, difficulty, grade, themes
from scripts.puzzles.mining import DECK
from scripts.puzzles.proving import proof

_WIDTH = 110
_USUAL_DECK = "*deck"  # the book's first puzzle has the anchor


def entry(name: str, position: Position) -> dict[str, Any]:
    """All but its title, hint and idea. The grade is a first guess."""
    return {
        "name": name,
        "grade": grade(position),
        "difficulty": round(difficulty(position), 1),
        "themes": themes(position),
        "position": _brief(as_data(position)),
        "solution": [*map(str, proof(position).line)],
    }


def as_yaml(found: dict[str, Any]) -> str:
    """Its solution comes last, and no move is broken across lines."""
    head = {key: value for key, value in found.items() if key != "solution"}
    head["position"] = position = dict(head["position"])
    for seat in ("p1", "p2"):
        if position[seat]["deck"] == [FILLER] * DECK:
            position[seat] = position[seat] | {"deck": _USUAL_DECK}
    text = yaml.safe_dump([head], sort_keys=False, default_flow_style=None, allow_unicode=True, width=_WIDTH)
    moves = ", ".join(_quoted(move).replace(" ", "\0") for move in found["solution"])
    solution = textwrap.fill(
        f"[{moves}]", _WIDTH, initial_indent="  solution: ", subsequent_indent="    ", break_on_hyphens=False
    )
    return text.replace(f"'{_USUAL_DECK}'", _USUAL_DECK) + solution.replace("\0", " ") + "\n"


def _quoted(move: str) -> str:
    return f"'{move}'" if ":" in move or move in ("yes", "no") else move


def _brief(data: Any) -> Any:
    """Without the keys that have their default."""
    if isinstance(data, dict):
        return {key: _brief(value) for key, value in data.items() if value or key == "reserve"}
    return [*map(_brief, data)] if isinstance(data, list) else data
