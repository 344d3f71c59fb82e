"""The player's saved settings, and what is used where they have saved none."""

import json
import locale
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args

from battlespirits.files.writing import write_whole
from battlespirits.home import home
from battlespirits.text.phrase import Lang

Pace = Literal["slow", "normal", "fast", "instant"]
# Where a game against a bot waits for the player: wherever they have a move, only where one could change
# something, or besides that never in their own attacks' flash windows.
Stops = Literal["always", "useful", "defending"]
Setting = Literal["lang", "ascii", "pace", "stops", "mouse"]

SECONDS_PER_MOVE: dict[Pace, float] = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "instant": 0.0}

_FORMAT = 1
_ALLOWED: dict[str, tuple[object, ...]] = {
    "lang": get_args(Lang),
    "ascii": (True, False),
    "pace": get_args(Pace),
    "stops": get_args(Stops),
    "mouse": (True, False),
}


@dataclass(slots=True)
class Settings:
    lang: Lang = "en"
    ascii: bool = False
    pace: Pace = "normal"
    stops: Stops = "useful"
    mouse: bool = True

    @classmethod
    def load(cls) -> "Settings":
        """What is saved, over the locale's language. A value that cannot be read is left at its default."""
        settings = cls(locale_language())
        for key, value in _saved().items():
            if value in _ALLOWED.get(key, ()):
                setattr(settings, key, value)
        return settings

    def save(self, key: Setting) -> None:
        """Save one setting, so that a flag given for this run is not saved with it. Raises OSError."""
        path = _path()
        path.parent.mkdir(parents=True, exist_ok=True)
        saved = {"format": _FORMAT, **_saved(), key: getattr(self, key)}
        write_whole(path, json.dumps(saved).encode(), replace=True)


def locale_language() -> Lang:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    try:
        chosen = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:  # a locale that Python does not know
        chosen = ""
    return "zh" if chosen.lower().startswith(("zh", "chinese")) else "en"


def _path() -> Path:
    return home() / "settings.json"


def _saved() -> dict[str, Any]:
    try:
        saved = json.loads(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return saved if isinstance(saved, dict) else {}
