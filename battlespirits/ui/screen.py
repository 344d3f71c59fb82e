"""A screen draws lines and takes keys; the shell holds a stack of them. Neither knows of a terminal."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple, Protocol, TypeVar

from rich.style import Style
from rich.text import Text

from battlespirits.text.phrase import Lang
from battlespirits.ui.cells import in_ascii
from battlespirits.ui.places import Place
from battlespirits.ui.settings import Settings

T = TypeVar("T")

MIN_WIDTH, MIN_HEIGHT = 80, 24

# The cell where typing goes. The terminal's cursor waits there, and so does an input method's window.
CARET = Style(reverse=True, meta={"caret": True})


class Host(Protocol):
    """What runs the shell: a terminal, or a test. It redraws after each key and each callback."""

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        """Call back after a pause, between keys."""

    def work(self, job: Callable[[], T], done: Callable[[T], None]) -> None:
        """Run `job` without freezing the screen, then pass its result to `done`, between keys."""

    def drop_typeahead(self) -> None:
        """Forget keys that were pressed before the player could see what is now on screen."""

    def stop(self) -> None:
        """End the program."""


class Question(NamedTuple):
    """What a key would answer now."""

    person: int | None  # where two people share the keyboard, who is asked; None if both are
    what: object


class Screen:
    shell: Shell  # set just before `opened`
    leaves_on_q = False  # whether `q` stands for Esc

    @property
    def typing(self) -> bool:
        """Whether a text field has the keys. Then every character arrives as it was typed."""
        return False

    @property
    def question(self) -> Question | None:
        """A screen whose answers are final says what it asks, and is then spared doubled and held keys."""
        return None

    @property
    def lang(self) -> Lang:
        return self.shell.settings.lang

    def opened(self) -> None:
        """It has been put on the stack."""

    def resumed(self) -> None:
        """The screen above it has closed."""

    def draw(self, width: int, height: int) -> list[Text]:
        """At most `height` lines of at most `width` cells. The last names the keys that work now."""
        raise NotImplementedError

    def key(self, key: str) -> None:
        """One character, or: enter, escape, tab, backtab, backspace, delete, up, down, left, right,
        pageup, pagedown, home, end. A space is " ". Full-width characters arrive folded, unless `typing`.

        The mouse sends wheelup, wheeldown, and the key that the clicked text stands for (see clicks.py).
        """

    def repeated(self) -> None:
        """A key was ignored, since it was doubled or held."""

    def paste(self, text: str) -> None:
        """Pasted text, line ends and all. It never arrives as keys, so it cannot play a turn."""

    def conceal(self) -> None:
        """Stop showing secrets: the program is about to be suspended."""

    def closed(self) -> None:
        """It has left the stack, or the program is ending, for whatever reason. Release what it holds."""


class Shell:
    def __init__(
        self, settings: Settings, host: Host, screen_for: Callable[[Place, Settings], Screen]
    ) -> None:
        self.settings = settings
        self.host = host
        self._screen_for = screen_for
        self.screens: list[Screen] = []
        self.farewell: list[str] = []  # public lines to print once the terminal is restored

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def draw(self, width: int, height: int) -> list[Text]:
        lines = self.top.draw(width, height)
        return list(map(in_ascii, lines)) if self.settings.ascii else lines

    def key(self, key: str) -> None:
        leaving = key in ("q", "Q") and self.top.leaves_on_q and not self.top.typing
        self.top.key("escape" if leaving else key)

    def open(self, where: Screen | Place) -> None:
        """Show a screen of the caller's own part of `ui/`, or go to a place in another."""
        screen = where if isinstance(where, Screen) else self._screen_for(where, self.settings)
        screen.shell = self
        self.screens.append(screen)
        screen.opened()

    def replace(self, where: Screen | Place) -> None:
        self.screens.pop().closed()
        self.open(where)

    def close(self) -> None:
        """Go back one screen; from the last, end the program."""
        self.screens.pop().closed()
        if self.screens:
            self.top.resumed()
        else:
            self.host.stop()

    def close_all(self) -> None:
        """Close every screen, top first, even if one of them raises."""
        with ExitStack() as stack:
            for screen in self.screens:
                stack.callback(screen.closed)
            self.screens.clear()
