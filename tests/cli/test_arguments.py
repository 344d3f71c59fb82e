import re
import subprocess
import sys

import pytest

from battlespirits import __version__
from battlespirits.ui.settings import Settings
from tests.cli.running import run

COMMANDS = ["", "play", "resume", "replay", "simulate", "cards", "deck", "deck show", "deck export"]
CHINESE = re.compile("[一-鿿]")


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_examples_in_either_language(command):
    english, chinese = (run(*command.split(), "--help", "--lang", lang) for lang in ("en", "zh"))
    assert (english.status, chinese.status) == (0, 0)
    assert f"examples:\n  battlespirits {command}" in english.out
    assert not CHINESE.search(english.out)
    assert "示例" in chinese.out and "usage" not in chinese.out


def test_version():
    assert run("--version") == (0, f"battlespirits {__version__}\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("fly", "invalid choice: 'fly'"),
        ("play --p1 wizard", "--p1: invalid choice: 'wizard'"),
        ("play --seed soon", "--seed: invalid int value"),
        ("play --first 3", "--first: invalid choice"),
        ("simulate --p1 easy", "required: --p2"),
        ("simulate --p1 easy --p2 easy --games 0", "'0' is not a whole number of 1 or more"),
        ("deck", "required"),
    ],
)
def test_a_mistake_is_named_with_status_2(arguments, cause):
    english, chinese = run(*arguments.split()), run("--lang=zh", *arguments.split())
    assert (english.status, english.out) == (2, "")
    assert cause in english.err
    assert chinese.status == 2
    assert "参数有误" in chinese.err and not re.search("invalid|required|argument", chinese.err)


def test_a_flag_beats_the_saved_language_which_beats_the_locale(monkeypatch):
    def speaks_chinese(*flags):
        return bool(CHINESE.search(run(*flags, "deck", "--help").out))

    assert not speaks_chinese()
    monkeypatch.setenv("LC_MESSAGES", "zh_CN.UTF-8")
    assert speaks_chinese()
    Settings("en").save("lang")
    assert not speaks_chinese()
    assert speaks_chinese("--lang", "ZH")


def test_output_that_cannot_encode_the_glyphs_gets_ascii(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-m", "battlespirits", "cards", "ST01-003"]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    assert b"Siegwurm" in printed and b"?" not in printed
