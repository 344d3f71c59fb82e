"""The real terminal as the shell's host. Every way out hides the hand, saves, and restores the terminal."""

import asyncio
import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from prompt_toolkit.application import Application, in_terminal
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth
from rich.text import Text

from battlespirits.text.menus import DOUBLE_WIDTH, TOO_SMALL
from battlespirits.ui.canvas import Canvas
from battlespirits.ui.cells import head
from battlespirits.ui.clicks import key_at
from battlespirits.ui.keyboard import key_name
from battlespirits.ui.repeats import Repeats
from battlespirits.ui.router import screen_for
from battlespirits.ui.screen import MIN_HEIGHT, MIN_WIDTH, Screen, Shell
from battlespirits.ui.sequences import read_whole_sequences
from battlespirits.ui.settings import Settings
from battlespirits.ui.stopping import stop
from battlespirits.ui.widgets.lines import middle, wrap

T = TypeVar("T")

_INTERRUPTED, _HUNG_UP = 130, 129
_ESCAPE_SECONDS = 0.04  # how long to wait for the rest of an arrow key's sequence
_NEVER_DROPPED = (Keys.ControlC, Keys.ControlZ, Keys.CPRResponse)
_WHEEL = {MouseEventType.SCROLL_UP: "wheelup", MouseEventType.SCROLL_DOWN: "wheeldown"}
_PROBE = "─●★"  # glyphs of ambiguous width, which some terminals draw in two cells


def run_fullscreen(first: Screen, settings: Settings) -> int:
    """Show `first` until the last screen closes, and return the exit status.

    That is 0, or 128 plus the signal that ended it (130 for Ctrl-C). An exception from a screen is raised
    again once the screens are closed and the terminal is restored.
    """
    terminal = _Terminal(settings)
    try:
        return asyncio.run(terminal.run(first))
    finally:
        with suppress(OSError):  # the terminal may have gone
            for line in [*terminal.advice, *terminal.shell.farewell]:
                print(line, flush=True)


class _Terminal:
    def __init__(self, settings: Settings) -> None:
        self.shell = Shell(settings, self, screen_for)
        self._status: int | None = None  # set once the program is ending
        self._error: BaseException | None = None
        self._size = (MIN_WIDTH, MIN_HEIGHT)
        self._lines: list[Text] | None = None  # None: something has happened since the last draw
        self._dropping = False
        self._suspending = False
        self._modules = 0
        self._probed = False
        self.advice: list[str] = []  # to print once the terminal is restored
        self._keyboard, self._mouse = (Repeats(self.shell, time.monotonic, self._give_key) for _ in range(2))
        self._app: Application[None] = Application(
            layout=Layout(Canvas(self._draw, self._point)),
            key_bindings=self._bindings(),
            full_screen=True,
            mouse_support=Condition(lambda: settings.mouse),
            before_render=self._probe,
            erase_when_done=True,
            color_depth=_color_depth(),
            include_default_pygments_style=False,
            max_render_postpone_time=None,
        )
        self._app.ttimeoutlen = _ESCAPE_SECONDS
        read_whole_sequences(self._app.input)

    async def run(self, first: Screen) -> int:
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(lambda _, context: self._fail(context.get("exception")))
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
                self._loop.add_signal_handler(number, self._end, 128 + number)
            self._loop.add_signal_handler(signal.SIGTSTP, self._suspend, os.getpid())
        try:
            self.shell.open(first)
            if self._status is None:
                await self._app.run_async(set_exception_handler=False)
        except (EOFError, OSError):
            if os.isatty(0):
                raise
            self._status, self._error = _HUNG_UP, None
        finally:
            self._status = self._status or 0
            self.shell.close_all()
        if self._error:
            raise self._error
        return self._status

    # The shell's host

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        self._loop.call_later(seconds, self._do, callback)

    def work(self, job: Callable[[], T], done: Callable[[T], None]) -> None:
        def think() -> None:
            try:
                outcome = partial(self._do, partial(done, job()))
            except Exception as error:
                outcome = partial(self._fail, error)
            with suppress(RuntimeError):  # the program has ended meanwhile
                self._loop.call_soon_threadsafe(outcome)

        # A daemon, not an executor's worker, since Python waits for those before it exits.
        threading.Thread(target=think, daemon=True).start()

    def drop_typeahead(self) -> None:
        self._dropping = True

    def stop(self) -> None:
        self._end(0)

    # Drawing

    def _draw(self, width: int, height: int) -> list[Text]:
        if (width, height) != self._size:
            self._size, self._lines = (width, height), None
        lines = self._frame()
        self._drain()
        self._spare_the_collector()
        return lines

    def _probe(self, app: Application[None]) -> None:
        """Write a few glyphs, ask where the cursor then is, and wipe them. Nothing waits for the answer."""
        if not self._probed and not self.shell.settings.ascii and app.output.responds_to_cpr:
            app.output.write_raw(f"\r{_PROBE}\x1b[6n\r\x1b[K")
        self._probed = True

    def _measured(self, event: KeyPressEvent) -> None:
        settings, column = self.shell.settings, int(event.data[:-1].rpartition(";")[2])
        if len(_PROBE) < column - 1 <= 2 * len(_PROBE) and not settings.ascii:
            settings.ascii = True  # for this run alone: the next may be in another terminal
            self.advice.append(DOUBLE_WIDTH(settings.lang))
            self._do(self._app.renderer.clear)

    def _frame(self) -> list[Text]:
        if self._status is not None or self._suspending:
            return []
        if self._lines is None:
            width, height = self._size
            try:
                self._lines = self._plea() if self._too_small else self.shell.draw(width, height)
            except Exception as error:
                self._fail(error)
                return []
        return self._lines

    @property
    def _too_small(self) -> bool:
        return self._size[0] < MIN_WIDTH or self._size[1] < MIN_HEIGHT

    def _plea(self) -> list[Text]:
        width, height = self._size
        words = TOO_SMALL(
            self.shell.settings.lang, now=f"{width}x{height}", least=f"{MIN_WIDTH}x{MIN_HEIGHT}"
        )
        return middle(wrap(words, width), width, height)

    def _spare_the_collector(self) -> None:
        """A full collection that walks every imported module takes longer than a whole frame."""
        if self._modules != len(sys.modules):
            self._modules = len(sys.modules)
            gc.freeze()

    def _drain(self) -> None:
        """Drop typeahead just before a frame goes out, so that no key pressed in sight of it is lost."""
        if self._dropping and self._status is None:
            self._dropping = False
            keyboard, processor = self._app.input, self._app.key_processor
            while pressed := keyboard.read_keys() or keyboard.flush_keys():
                processor.feed_multiple([press for press in pressed if press.key in _NEVER_DROPPED])
                for press in pressed:
                    if press.key not in (*_NEVER_DROPPED, Keys.Vt100MouseEvent):
                        self._keyboard.dropped(self._name(press))
            self._loop.call_soon(processor.process_keys)

    # Keys

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        bindings.add(Keys.Any)(self._press)
        bindings.add(Keys.Escape, eager=True)(self._press)
        bindings.add(Keys.BracketedPaste)(self._paste)
        bindings.add(Keys.CPRResponse)(self._measured)
        bindings.add(Keys.ControlC)(lambda _: self._end(_INTERRUPTED))
        bindings.add(Keys.SIGINT)(lambda _: self._end(_INTERRUPTED))
        bindings.add(Keys.ControlZ)(lambda _: self._suspend(0))
        bindings.add(Keys.ControlL)(lambda event: event.app.renderer.clear())
        return bindings

    def _name(self, press: KeyPress) -> str | None:
        typing = self._status is None and self.shell.top.typing
        return key_name(press.key.value if isinstance(press.key, Keys) else press.key, typing)

    def _press(self, event: KeyPressEvent) -> None:
        key = self._name(event.key_sequence[0])
        if self._dropping:
            self._keyboard.dropped(key)
        else:
            self._give(lambda _: self._keyboard.press(key))

    def _point(self, event: MouseEvent) -> object:
        kind, (column, row) = event.event_type, event.position
        if kind in _WHEEL:
            self._give_key(_WHEEL[kind])
        elif kind == MouseEventType.MOUSE_DOWN and event.button == MouseButton.LEFT:
            lines = self._frame()
            if row < len(lines) and (key := key_at(lines[row], len(head(lines[row].plain, column)))):
                self._give(lambda _: self._mouse.press(key, "click"))
        else:
            return NotImplemented  # so that moving the mouse draws nothing
        return None

    def _give_key(self, key: str) -> None:
        self._give(lambda _: self.shell.key(key))

    def _paste(self, event: KeyPressEvent) -> None:
        self._give(lambda screen: screen.paste(event.data))

    def _give(self, deliver: Callable[[Screen], None]) -> None:
        if not (self._dropping or self._suspending or self._too_small):
            self._frame()  # a screen is drawn between any two keys, even if they arrived together
            self._do(lambda: deliver(self.shell.top))

    def _do(self, callback: Callable[[], None]) -> None:
        if self._status is not None:
            return
        try:
            callback()
        except Exception as error:
            self._fail(error)
        self._lines = None
        self._app.invalidate()

    # Ways out

    def _fail(self, error: BaseException | None) -> None:
        if error is not None and self._status is None:
            self._error = error
            self._end(1)

    def _end(self, status: int) -> None:
        if self._status is None:
            self._status = status
            self._loop.call_soon(self._leave)

    def _leave(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._blank()
            self._app.exit()

    def _blank(self) -> None:
        """Paint over the last frame, which some terminals would keep in their scrollback."""
        with suppress(OSError):
            self._app.renderer.render(self._app, self._app.layout)

    def _suspend(self, pid: int) -> None:
        """Stop the process `pid`, or with 0 the whole job, as Ctrl-Z does elsewhere."""
        if sys.platform == "win32" or self._suspending:
            return

        async def pause() -> None:
            self._blank()
            async with in_terminal():
                if ending := stop(pid):
                    self._end_in_background(128 + ending)
                self._suspending, self._dropping = False, True

        self._suspending = True
        for screen in list(self.shell.screens):
            self._do(screen.conceal)
        self._app.create_background_task(pause())

    def _end_in_background(self, status: int) -> None:
        """The usual way out would set the terminal's modes, which are the shell's by now."""
        self._status = status
        try:
            self.shell.close_all()
            for line in self.shell.farewell:
                print(line, flush=True)
        finally:
            os._exit(status)


def _color_depth() -> ColorDepth | None:
    """None leaves it to prompt_toolkit, which goes by the kind of terminal."""
    if os.environ.get("NO_COLOR"):
        return ColorDepth.MONOCHROME
    return ColorDepth.TRUE_COLOR if os.environ.get("COLORTERM") in ("truecolor", "24bit") else None
