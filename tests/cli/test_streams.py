"""The real program, with standard streams that are closed, full, unread or oddly encoded."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from battlespirits.cli import main
from battlespirits.records import read_record
from tests.records.games import ROOT, logged, placed, python

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the redirections need a POSIX shell")


def shell(line, typed=b"", stderr=subprocess.PIPE, **environment):
    inherited = {key: value for key, value in os.environ.items() if key != "PYTHONIOENCODING"}
    return subprocess.run(
        ["sh", "-c", f'"$0" -m battlespirits {line}', sys.executable],
        input=typed,
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=inherited | environment,
        cwd=ROOT,
        timeout=120,
        check=False,
    )


def test_closed_streams_are_like_empty_ones():
    ran = shell("play --deck1 red --deck2 red <&- >&-")
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device that is always full")
@pytest.mark.parametrize("command", ["deck export red", "cards"])
def test_output_to_a_full_disk_is_an_error_in_one_line(command):
    ran = shell(f"{command} >/dev/full")
    assert (ran.returncode, ran.stderr) == (2, b"the output cannot be written: No space left on device\n")


@pytest.mark.parametrize(("command", "status"), [("deck check nothing", 2), ("cards nothing-at-all", 1)])
def test_the_status_stands_though_nobody_reads_the_message(command, status):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as unread:
        assert shell(command, stderr=unread).returncode == status


def test_chinese_is_written_in_utf8_where_the_locale_has_none():
    ran = shell("deck check red --lang zh", LC_ALL="C", PYTHONCOERCECLOCALE="0", PYTHONUTF8="0")
    assert "龙之猛攻" in ran.stdout.decode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_file_of_moves_may_be_saved_by_any_editor(encoding, tmp_path):
    log = logged(tmp_path / "log", 0, placed({"hand": ["ST01-004"]})).path
    assert shell(f'resume "{log}"', "play 雨针龙\r\nconcede\r\n".encode(encoding)).returncode == 0
    assert [step.move.split()[0] for step in read_record(log).steps[1:]] == ["play", "concede"]


def test_ctrl_c_while_the_program_loads_is_quiet():
    ran = python(
        "-c",
        "import sys\n"
        "def interrupt(event, details):\n"
        "    if event == 'import' and details[0].startswith('rich'):\n"
        "        raise KeyboardInterrupt\n"
        "sys.addaudithook(interrupt)\n"
        "from battlespirits.cli import main\n"
        "sys.exit(main(['cards']))",
    )
    assert (ran.returncode, ran.stderr) == (130, "")


@pytest.mark.parametrize(("locale", "written"), [("big5", "utf-8"), ("shift_jis", "utf-8"), ("gbk", "gbk")])
def test_redirected_chinese_is_whole_in_any_east_asian_locale(locale, written, monkeypatch):
    out = io.TextIOWrapper(io.BytesIO(), locale)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name, stream in (("stdin", io.StringIO()), ("stdout", out), ("stderr", io.StringIO())):
        monkeypatch.setattr(sys, name, stream)
    assert main(["deck", "check", "red", "--lang", "zh"]) == 0
    assert out.buffer.getvalue().decode(written) == "“龙之猛攻”合法：50张。\n"
