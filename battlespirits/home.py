"""Where saved games, decks and settings live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The user's data folder, or the one that BATTLESPIRITS_HOME names. It may not exist yet."""
    chosen = os.environ.get("BATTLESPIRITS_HOME")
    # Unlike Path.expanduser, this leaves an unknown user's ~name as it is.
    return Path(os.path.expanduser(chosen)) if chosen else user_data_path("battlespirits", appauthor=False)  # noqa: PTH111
