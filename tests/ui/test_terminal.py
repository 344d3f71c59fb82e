"""The terminal host, on a real pseudo-terminal."""

import os
import signal

import pytest
from rich.style import Style
from rich.text import Text

from battlespirits.ui.fragments import fragments
from battlespirits.ui.keyboard import key_name
from tests.ui.driver import SEQUENCES, Program, needs_pty

# A screen with a secret, which lists the keys it gets and can fail in each place where a screen runs.
SCRIPT = """
import select, sys, time
from rich.text import Text
from battlespirits.home import home
from battlespirits.ui.screen import Screen
from battlespirits.ui.settings import Settings
from battlespirits.ui.terminal import run_fullscreen

class Probe(Screen):
    heard, hand = [], "SECRET"

    def draw(self, width, height):
        assert "d" not in self.heard, "broken"
        hand = [Text(self.hand, "bold #ff0000 on blue")] * (height - 2)
        return [Text(f"{width} by {height}"), *hand, Text("heard " + " ".join(self.heard) + ";")]

    def key(self, key):
        host = self.shell.host
        self.heard.append(key)
        match key:
            case "k": self.fail()
            case "t": host.later(0, self.fail)
            case "j": host.work(self.fail, print)
            case "r": host.work(int, self.fail)
            case "s": host.work(lambda: time.sleep(600), print)
            case "w": host.work(lambda: "worked", lambda word: host.later(0.01, lambda: self.key(word)))
            case "g": host.drop_typeahead()
            case "G": (home() / "busy").touch(); select.select([0], [], []); host.drop_typeahead()
            case "q": self.shell.close()

    def fail(self, *_):
        raise RuntimeError("broken")

    def paste(self, text):
        self.heard.append(f"<{ascii(text)}>")

    def conceal(self):
        self.hand = "hidden"

    def closed(self):
        (home() / "saved").touch()
        self.shell.farewell.append("Goodbye")

sys.exit(run_fullscreen(Probe(), Settings()))
"""


@pytest.fixture
def probe(tmp_path):
    with Program(home=tmp_path, script=SCRIPT) as program:
        program.wait_for("SECRET")
        yield program


@needs_pty
@pytest.mark.parametrize(
    ("way", "status"),
    [("q", 0), ("\x03", 130), ("g\x03", 130), ("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)]
    + [(failure, 1) for failure in "kdtjr"],
)
def test_every_way_out_hides_saves_and_restores(probe, tmp_path, way, status):
    assert not probe.restored
    probe.press("s")  # a thread that would think for ten minutes
    assert probe.end_by(way) == status
    assert probe.restored
    assert "SECRET" not in probe.everything
    assert "Goodbye" in probe.everything
    assert ("Error: broken" in probe.everything) == (status == 1)
    assert (tmp_path / "saved").exists()


@needs_pty
def test_closing_the_window_saves(probe, tmp_path):
    probe.child.ptyproc.fileobj.close()
    assert probe.child.wait() == 129
    assert (tmp_path / "saved").exists()


@needs_pty
def test_suspending_hides_the_hand(tmp_path):
    # As a shell would: only a foreground job with a parent in its session can be stopped.
    job_control = """
import os, signal
if job := os.fork():
    assert os.WIFSTOPPED(os.waitpid(job, os.WUNTRACED)[1])
    print("Stopped", job, flush=True)
    os._exit(os.waitstatus_to_exitcode(os.waitpid(job, 0)[1]))
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
os.setpgid(0, 0)
os.tcsetpgrp(0, os.getpid())
"""
    with Program(home=tmp_path, script=job_control + SCRIPT) as program:
        program.wait_for("SECRET")
        program.send("\x1a")
        job = int(program.wait_for("Stopped").split()[-1])
        assert program.restored
        assert "SECRET" not in program.everything
        os.kill(job, signal.SIGCONT)
        assert "SECRET" not in program.wait_for("hidden")
        program.send("q")
        assert program.finish() == 0


@needs_pty
def test_keys_pastes_jobs_and_resizing(probe):
    probe.resize(160, 30)
    probe.wait_for("160 by 30")
    probe.press(*SEQUENCES, "１", "。", "\x01", "\x1b[200~q\r\n1\x07\x1b[201~", "w")
    probe.wait_for(f"heard {' '.join(SEQUENCES)} 1 . <'q\\r\\n1\\x07'> w worked;")

    probe.resize(60, 20)
    assert "SECRET" not in probe.wait_for("This window is 60x20")
    probe.press("q")
    probe.resize(160, 24)
    probe.wait_for("w worked;")


@needs_pty
def test_typeahead_is_dropped_whether_read_already_or_not(probe, tmp_path):
    probe.send("1g23")
    probe.wait_for("heard 1 g;")
    probe.send("G")
    probe.wait_for(lambda _: (tmp_path / "busy").exists())
    probe.send("45\x1b")
    probe.wait_for("heard 1 g G;")
    probe.send("6")
    probe.wait_for("heard 1 g G 6;")


@needs_pty
@pytest.mark.parametrize(("env", "colors"), [({}, ("ff0000", "blue")), ({"NO_COLOR": "1"}, ("default",) * 2)])
def test_colors(tmp_path, env, colors):
    with Program(home=tmp_path, script=SCRIPT, env=env) as program:
        program.wait_for("SECRET")
        cell = program.emulator.screen.buffer[1][0]
        assert (cell.fg, cell.bg, cell.bold) == (*colors, True)


def test_an_input_methods_characters_are_folded():
    assert "".join(map(key_name, "１０＋－＊？。，、【】《》\u3000战a")) == "10+-*?.,/[]<> 战a"
    assert "".join(key_name(key, typing=True) for key in "【红】牌组（１）") == "【红】牌组（１）"
    assert [key_name(key) for key in ("c-a", "\u200b", "\udcff")] == [None] * 3


def test_later_spans_win_in_fragments():
    line = Text("abcd", "bold")
    line.stylize("red on color(17)", 1, 3)
    line.stylize(Style(bold=False, color="#123456"), 2, 9)
    assert [(style.split(), text) for style, text in fragments(line)] == [
        (["bold"], "a"),
        (["bold", "fg:ansired", "bg:#00005f"], "b"),
        (["bold", "fg:ansired", "bg:#00005f", "nobold", "fg:#123456"], "c"),
        (["bold", "nobold", "fg:#123456"], "d"),
    ]
    assert fragments(Text()) == []
