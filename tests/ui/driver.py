"""Two ways to play the screens by keys: `Driver` in this process, and `Program` through a real terminal."""

import copy
import os
import re
import signal
import sys
import time
from collections import deque
from pathlib import Path
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from battlespirits.ui.clicks import key_at
from battlespirits.ui.fragments import fragments
from battlespirits.ui.keyboard import key_name
from battlespirits.ui.repeats import Repeats
from battlespirits.ui.router import screen_for
from battlespirits.ui.screen import Shell
from battlespirits.ui.sequences import Sequences
from battlespirits.ui.settings import Settings

ROOT = Path(__file__).parents[2]
SEQUENCES = {
    "enter": "\r",
    "escape": "\x1b",
    "tab": "\t",
    "backtab": "\x1b[Z",
    "backspace": "\x7f",
    "delete": "\x1b[3~",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "home": "\x1b[H",
    "end": "\x1b[F",
}
KEYS = (*SEQUENCES, *"0123456789 +-*/?.,[]<>=;")  # for pressing at random

needs_pty = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


class Driver:
    """A host without a terminal. Every frame is drawn and checked to fit the window.

    Timers and jobs run straight after the key that caused them; with `stepwise`, only at `step` or `settle`.
    """

    def __init__(
        self, first, *, lang="en", size=(80, 24), ascii=False, pace="normal", stops="useful", stepwise=False
    ):
        self.size = size
        self.stepwise = stepwise
        self.pending = deque()  # (seconds, callback); a job takes 0 seconds
        self.drops = 0  # how often typeahead was dropped
        self.stopped = False
        self.frame = []  # the screen, as Rich lines
        self.on_frame = None  # called with the driver after each draw
        self.shell = Shell(Settings(lang, ascii, pace, stops), self, screen_for)
        self.shell.open(first)
        self._after_key()

    def later(self, seconds, callback):
        self.pending.append((seconds, callback))

    def work(self, job, done):
        self.pending.append((0, lambda: done(job())))

    def drop_typeahead(self):
        self.drops += 1

    def stop(self):
        self.stopped = True

    @property
    def top(self):
        return self.shell.top

    @property
    def lines(self):
        return [line.plain.rstrip() for line in self.frame]

    @property
    def text(self):
        return "\n".join(self.lines)

    def press(self, *keys):
        """Each key is a character or a name such as "enter". Returns the screen's text."""
        for key in keys:
            assert len(key) == 1 or key in SEQUENCES, f"no such key: {key}"
            assert not self.stopped, "the program has ended"
            self.shell.key(key)
            self._after_key()
        return self.text

    @property
    def prose(self):
        """The screen's words in one line, for text that wraps wherever a temporary path makes it."""
        return " ".join(re.sub("[│|]", " ", self.text).split())

    def type(self, text):
        return self.press(*text)

    def click(self, text, nth=0):
        """Click where this text begins, or where it stands for the `nth` time after that."""
        found = [(line, at.start()) for line in self.frame for at in re.finditer(re.escape(text), line.plain)]
        assert len(found) > nth, f"no {text!r} on the screen:\n{self.text}"
        return self.give(key_at(*found[nth]))

    def give(self, *keys):
        """Keys that only the mouse sends; None is a click on nothing."""
        for key in filter(None, keys):
            self.shell.key(key)
            self._after_key()
        return self.text

    def paste(self, text):
        self.top.paste(text)
        self._after_key()

    def resize(self, width, height):
        self.size = (width, height)
        self.redraw()

    def step(self):
        """Run the oldest timer or job, and return the pause that it asked for."""
        seconds, callback = self.pending.popleft()
        callback()
        self.redraw()
        return seconds

    def settle(self, limit=20_000):
        for _ in range(limit):
            if self.stopped or not self.pending:
                return
            self.step()
        raise AssertionError("the timers never stop")

    def redraw(self):
        self.frame = [] if self.stopped else self.shell.draw(*self.size)
        width, height = self.size
        assert len(self.frame) <= height, f"{len(self.frame)} lines:\n{self.text}"
        settings = self.shell.settings
        for line in self.frame:
            assert cell_len(line.plain) <= width, f"too wide: {line.plain!r}\n{self.text}"
            assert not re.search("[\x00-\x1f\x7f-\x9f]", line.plain), f"control character: {line.plain!r}"
            if settings.ascii:  # arrows, boxes, blocks and shapes
                assert not re.search("[\u2190-\u2bff]|(?<!…)…(?!…)", line.plain), f"not ASCII: {line.plain!r}"
        if self.on_frame:
            self.on_frame(self)

    def ansi(self):
        """The screen with its colours, for scripts/picture.py. It fails on a style that is not one."""
        from rich.console import Console

        console = Console(width=self.size[0], force_terminal=True, color_system="truecolor", no_color=False)
        with console.capture() as capture:
            for line in self.frame:
                fragments(line)
                console.print(line, soft_wrap=True)
        return capture.get()

    def _after_key(self):
        self.redraw()
        if not self.stepwise:
            self.settle()


class Fingers:
    """Types bytes at a driver, through the program's own reading of keys, by a clock of its own."""

    def __init__(self, driver):
        self.driver, self.now, self._timers = driver, 0.0, []
        host = SimpleNamespace(later=lambda seconds, then: self._timers.append((self.now + seconds, then)))
        shell = Shell(driver.shell.settings, host, screen_for)
        shell.screens = driver.shell.screens
        repeats = Repeats(shell, lambda: self.now, driver.give)
        self._parser = Sequences(
            lambda press: repeats.press(key_name(getattr(press.key, "value", press.key)))
        )

    def wait(self, seconds):
        self.now += seconds
        while self._timers and self._timers[0][0] <= self.now:
            self._timers.pop(0)[1]()
        self.driver.redraw()

    def type(self, *keys, apart):
        """Each key is a name or the bytes to send. Returns the screen's text once all has settled."""
        for key in keys:
            self._parser.feed_and_flush(SEQUENCES.get(key, key))
            self.wait(apart)
        self.wait(2)
        return self.driver.text

    def hold(self, key, delay, apart=0.033):
        """The key repeats for a second, after `delay`."""
        self._parser.feed_and_flush(SEQUENCES.get(key, key))
        self.wait(delay)
        return self.type(*[key] * int(1 / apart), apart=apart)


class Emulator:
    """pyte, with the alternate screen that it lacks, and a scrollback.

    It is as careless as the worst real terminals: whatever scrolls off the alternate screen, or is on it when
    the program leaves it, goes into the scrollback too.
    """

    def __init__(self, width, height):
        import pyte

        emulator = self

        class Glass(pyte.Screen):
            def index(self):
                if self.cursor.y == self.lines - 1:
                    emulator.scrollback.append(emulator.lines[0])
                super().index()

            def set_mode(self, *modes, private=False):
                if private and 1049 in modes and not emulator.alternate:
                    emulator._main = copy.deepcopy(dict(self.buffer)), copy.copy(self.cursor)
                    self.buffer.clear()
                super().set_mode(*modes, private=private)

            def reset_mode(self, *modes, private=False):
                if private and 1049 in modes and emulator.alternate:
                    emulator.scrollback += filter(None, emulator.lines)
                    (rows, self.cursor), emulator._main = emulator._main, None
                    self.buffer.clear()
                    self.buffer.update(rows)
                super().reset_mode(*modes, private=private)

        self._main = None
        self.scrollback = []
        self.screen = Glass(width, height)
        self.feed = pyte.ByteStream(self.screen).feed

    @property
    def alternate(self):
        return self._main is not None

    @property
    def lines(self):
        screen = self.screen
        rows = (screen.buffer[y] for y in range(screen.lines))
        return ["".join(row[x].data for x in range(screen.columns)).rstrip() for row in rows]


class Program:
    """The real program on a pseudo-terminal. Use it in a `with` block.

    `args` follow `battlespirits`; with `script`, Python runs that source instead.
    """

    def __init__(self, *args, home, size=(80, 24), env=None, script=None):
        import pexpect

        inherited = {
            name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "COLUMNS", "LINES")
        }
        self.emulator = Emulator(*size)
        self.raw = b""  # all that the program has written
        self.child = pexpect.spawn(
            sys.executable,
            [*(["-c", script] if script else ["-m", "battlespirits"]), *map(str, args)],
            dimensions=size[::-1],
            cwd=ROOT,
            env=inherited
            | {"BATTLESPIRITS_HOME": str(home), "TERM": "xterm-256color", "LC_ALL": "C", "PYTHONUTF8": "1"}
            | (env or {}),
        )
        self.child.delaybeforesend = None
        self.ended = False
        self._last_key = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.ptyproc.delayafterclose = 0
        if self.child.isalive():
            self.child.terminate(force=True)
        self.child.close()

    @property
    def lines(self):
        return self.emulator.lines

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def everything(self):
        """What someone could find by looking at the terminal and scrolling back."""
        return "\n".join([*self.emulator.scrollback, *self.lines])

    @property
    def restored(self):
        """Whether it is as a shell needs it: main screen, cursor, echo, lines, wrapping, no mouse."""
        import termios

        from pyte import modes

        wanted = termios.ECHO | termios.ICANON | termios.ISIG
        cooked = termios.tcgetattr(self.child.child_fd)[3] & wanted == wanted
        screen = self.emulator.screen
        visible = modes.DECTCEM in screen.mode and modes.DECAWM in screen.mode
        mouse = 1000 << 5 in screen.mode  # pyte's number for that private mode
        return cooked and visible and not mouse and not self.emulator.alternate

    def send(self, text):
        """Type it all at once, without waiting."""
        self.child.send(text)

    def send_afresh(self, key):
        """A key that repeats comes after one that nothing uses, so that it does not count as doubled."""
        self.send("\x01" * (key == self._last_key) + SEQUENCES.get(key, key))
        self._last_key = key

    def press(self, *keys):
        """Press each key, and wait for the frame that answers it. Returns the screen's text."""
        for key in keys:
            while self.read(0):
                pass
            self.send_afresh(key)
            self.read(10)
            self._read_to_frame_end()
        return self.text

    def _read_to_frame_end(self):
        # prompt_toolkit ends each frame by resetting the colours.
        while self.read(1 if self.emulator.alternate and not self.raw.endswith(b"\x1b[0m") else 0.005):
            pass

    def read(self, timeout):
        """Take in what the program writes next. False if it writes nothing in that time."""
        import pexpect

        try:
            data = self.child.read_nonblocking(65536, timeout)
        except pexpect.TIMEOUT:
            return False
        except pexpect.EOF:
            self.ended = True
            return False
        self.raw += data
        self.emulator.feed(data)
        return True

    def wait_for(self, wanted, timeout=30):
        """Wait until the screen holds this text, or until this function of the program is true."""
        deadline = time.monotonic() + timeout
        while not (wanted(self) if callable(wanted) else wanted in self.text):
            assert not self.ended and time.monotonic() < deadline, f"never saw {wanted!r}:\n{self.everything}"
            self.read(0.05)
        self._read_to_frame_end()
        return self.text

    def resize(self, width, height):
        self.emulator.screen.resize(height, width)
        self.child.setwinsize(height, width)

    def signal(self, number):
        self.child.kill(number)

    def end_by(self, way):
        """Send the signal of this name, or else type it, and return the exit status."""
        if way.startswith("SIG"):
            self.signal(signal.Signals[way])
        else:
            self.send(way)
        return self.finish()

    def finish(self, timeout=30):
        """Wait for the program to end, and return its exit status."""
        self.wait_for(lambda program: program.ended, timeout)
        return self.child.wait()
