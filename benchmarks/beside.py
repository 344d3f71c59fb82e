"""Running a benchmark of the table on another version's checkout, to compare the two in one run."""

import json
import os
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

HERE = Path(__file__).parents[1]

# Version 0.1.0 has other names for these, and no router.
FIRST_VERSION = (
    find_spec("battlespirits.match") is not None and find_spec("battlespirits.match.match") is not None
)
_setup = import_module("battlespirits.match.setup" if FIRST_VERSION else "battlespirits.live.setup")
_games = import_module("battlespirits.match.match" if FIRST_VERSION else "battlespirits.live.game")
Seat, Setup, LiveGame = _setup.Seat, _setup.Setup, _games.Match if FIRST_VERSION else _games.LiveGame


def measure_in(checkout: Path, script: str, given: object) -> Any:
    """Run `script --measure` in a new process. It reads `given` and prints its answer, both as JSON."""
    done = subprocess.run(
        [sys.executable, script, "--measure"],
        input=json.dumps(given),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        env=os.environ | {"PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": "1"},
    )
    return json.loads(done.stdout)
