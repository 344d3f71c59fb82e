"""Sets up a virtual environment on first use, then starts the game, or runs the tests.

python3 run.py [ARGUMENTS FOR THE GAME]
python3 run.py test [ARGUMENTS FOR PYTEST]

The environment is .venv beside this file, or the folder that BATTLESPIRITS_VENV names.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
INTERRUPTED = 130
NO_PIP = 3
PROBE = f"import importlib.util, sys; sys.exit(0 if importlib.util.find_spec('pip') else {NO_PIP})"


def python_with(extras: str) -> str:
    """The environment's Python, with the project installed. It installs again when pyproject.toml changes."""
    folder = Path(os.environ.get("BATTLESPIRITS_VENV") or ROOT / ".venv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / f"installed{extras}.txt"
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    point_to_project(folder)
    health = probe(python)
    if health or not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Setting up {folder}, once ...", file=sys.stderr)
        if health:
            create(folder, python, broken=health != NO_PIP)
        install = ["install", "--quiet", "--disable-pip-version-check", "--editable", f"{ROOT}{extras}"]
        if set_up([str(python), "-m", "pip", *install], folder):
            sys.exit("The libraries could not be installed. See pip's message above, then try again.")
        point_to_project(folder)
        stamp.write_bytes(wanted)
    return str(python)


def probe(python: Path) -> int:
    """0 if it starts and finds its libraries, which it may not once its base Python has been upgraded."""
    try:
        return subprocess.call(
            [str(python), "-I", "-c", PROBE], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
    except OSError:
        return 1


def create(folder: Path, python: Path, broken: bool) -> None:
    if (folder / "pyvenv.cfg").exists():  # nothing is removed from a folder that is not an environment
        for stamp in folder.glob("installed*.txt"):
            stamp.unlink()
        for link in python.parent.glob("python*"):
            if link.is_symlink():  # venv would keep it, wherever it leads
                link.unlink()
        for libraries in site_folders(folder) if broken else ():
            shutil.rmtree(libraries)
    base = getattr(sys, "_base_executable", sys.executable)
    try:
        if set_up([base, "-m", "venv", str(folder)], folder):
            sys.exit("The environment could not be made. See the message above, then try again.")
    except KeyboardInterrupt:
        for libraries in site_folders(folder):  # half of pip would pass for all of it
            for part in (libraries / "pip", *libraries.glob("pip-*.dist-info")):
                shutil.rmtree(part, ignore_errors=True)
        raise


def set_up(command: list, folder: Path) -> int:
    """Run venv or pip. They choke on a path that the locale misreads, so one in UTF-8 is read as that."""
    try:
        os.fsencode(f"{ROOT} {folder.resolve()}").decode()
        environment = {**os.environ, "PYTHONUTF8": "1"}
    except UnicodeDecodeError:
        environment = dict(os.environ)
    # What they print is held back until they fail, since at Ctrl-C it is a traceback.
    done = subprocess.run(command, input=b"", capture_output=True, env=environment, check=False)
    if done.returncode:
        sys.stderr.flush()
        sys.stderr.buffer.write(done.stdout + done.stderr)
    return done.returncode


def site_folders(folder: Path) -> list:
    return [*folder.glob("lib/*/site-packages"), *folder.glob("Lib/site-packages")]


def point_to_project(folder: Path) -> None:
    """Spell the editable install's path in ASCII.

    pip writes it in UTF-8. Python 3.11 reads it in the locale's encoding, and under GBK cannot even start.
    """
    for libraries in site_folders(folder):
        for pointer in libraries.glob("*battlespirits*.pth"):
            if not pointer.read_bytes().isascii():
                line = f"import os, sys; sys.path.append(os.fsdecode({os.fsencode(ROOT)!r}))\n"
                pointer.write_text(line, "ascii")


def main(arguments: list) -> int:  # a bare `list`, so that an old Python gets as far as the message below
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("battlespirits needs Python 3.11 or later.")
    try:
        if arguments[:1] == ["test"]:
            os.chdir(ROOT)
            command = [python_with("[test]"), "-m", "pytest", "-q", "-n", "auto", *arguments[1:]]
        else:
            command = [python_with(""), "-m", "battlespirits", *arguments]
    except KeyboardInterrupt:  # the stamp is written last, so the next run finishes the work
        return INTERRUPTED
    except OSError as error:
        sys.exit(f"Setting up failed: {error}")
    if os.name != "nt":
        os.execv(command[0], command)  # so that signals reach the game itself
    signal.signal(signal.SIGINT, lambda *_: None)  # the game gets Ctrl-C too, and decides
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
