"""What changed between two boards, as new values by dotted path: `{"p1.field.0.cores": 3}`."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from battlespirits.records.errors import Flaw
from battlespirits.text import records as say


def differences(old: Any, new: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each place that differs, with both its values. A pile of cards counts as one value."""
    if old == new:
        return
    prefix = f"{path}." if path else ""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys() and _plain(old):
        for key in old:
            yield from differences(old[key], new[key], prefix + key)
    elif (
        isinstance(old, list) and isinstance(new, list) and len(old) == len(new) and isinstance(old[0], dict)
    ):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{prefix}{index}")
    else:
        yield path, old, new


def _plain(keys: Iterable[str]) -> bool:
    return not any("." in key for key in keys)


def changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    return {path: value for path, _, value in differences(old, new)}


def changed(old: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """A new board that shares with `old` all that is the same. Raises Flaw for a path that leads nowhere."""
    new = dict(old)
    for path, value in values.items():
        _put(new, path, value)
    return new


def _put(holder: Any, path: str, value: Any) -> None:
    names = path.split(".", 8)
    for depth, name in enumerate(names, 1):
        key: str | int
        if isinstance(holder, dict):
            if name not in holder and depth < len(names):
                return  # within a key that a later release added
            key = name
        elif isinstance(holder, list) and name.isdecimal() and len(name) < 9 and int(name) < len(holder):
            key = int(name)
        else:
            raise Flaw(say.NO_SUCH_PLACE, place=path)
        if depth == len(names):
            holder[key] = value
        else:
            inner = holder[key]
            holder[key] = inner.copy() if isinstance(inner, dict | list) else inner
            holder = holder[key]
