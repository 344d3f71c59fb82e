"""Sets up a virtual environment on first use, then starts the game, or runs the tests.

python3 run.py [ARGUMENTS FOR THE GAME]
python3 run.py test [ARGUMENTS FOR PYTEST]

The environment is .venv beside this file, or the folder that BATTLESPIRITS_VENV names.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def python_with(extras: str) -> str:
    """The environment's Python, with the project installed. It installs again when pyproject.toml changes."""
    folder = Path(os.environ.get("BATTLESPIRITS_VENV") or ROOT / ".venv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / f"installed{extras}.txt"
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text('utf-8')}"
    if not (python.exists() and stamp.exists() and stamp.read_text("utf-8") == wanted):
        print(f"Setting up {folder}, once ...", file=sys.stderr)
        if not (python.exists() and any(python.parent.glob("pip*"))):
            venv.create(folder, with_pip=True, symlinks=os.name != "nt")
        install = ["install", "--quiet", "--disable-pip-version-check", "--editable", f"{ROOT}{extras}"]
        if subprocess.call([str(python), "-m", "pip", *install], stdin=subprocess.DEVNULL, stdout=sys.stderr):
            sys.exit("The libraries could not be installed. See pip's message above, then try again.")
        stamp.write_text(wanted, "utf-8")
    return str(python)


def main(arguments: list) -> int:  # a bare `list`, so that an old Python gets as far as the message below
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("battlespirits needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command = [python_with("[test]"), "-m", "pytest", "-q", "-n", "auto", *arguments[1:]]
    else:
        command = [python_with(""), "-m", "battlespirits", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # so that signals reach the game itself
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
