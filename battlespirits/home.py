"""Where saved games, decks and settings live, and the cache."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path


def home() -> Path:
    """The user's data folder, or the one that BATTLESPIRITS_HOME names. It may not exist yet."""
    return _named("BATTLESPIRITS_HOME") or user_data_path("battlespirits", appauthor=False)


def cache_folder() -> Path:
    """The one that BATTLESPIRITS_CACHE names, or `cache` in BATTLESPIRITS_HOME, or else the user's."""
    if chosen := _named("BATTLESPIRITS_CACHE"):
        return chosen
    own_home = _named("BATTLESPIRITS_HOME")
    return own_home / "cache" if own_home else user_cache_path("battlespirits", appauthor=False)


def _named(variable: str) -> Path | None:
    chosen = os.environ.get(variable)
    # Unlike Path.expanduser, this leaves an unknown user's ~name as it is.
    return Path(os.path.expanduser(chosen)) if chosen else None  # noqa: PTH111
