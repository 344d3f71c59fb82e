"""Where saved games, decks and settings live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The user's data folder, or the one that BATTLESPIRITS_HOME names. It may not exist yet."""
    chosen = os.environ.get("BATTLESPIRITS_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("battlespirits", appauthor=False)
