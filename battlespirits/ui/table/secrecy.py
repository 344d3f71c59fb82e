"""Two people at one screen: the gate before a hand is shown, and the prompts that both may watch.

Nothing here reads a hidden card until its gate has been passed.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, cast

from rich.text import Text

from battlespirits.engine.actions import PASS
from battlespirits.engine.decision import Prompt
from battlespirits.engine.events import Viewer
from battlespirits.engine.state import opponent
from battlespirits.text import board
from battlespirits.text import table as say
from battlespirits.ui import look
from battlespirits.ui.board import Panel, Spot, Tray
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


class Gate(Mode):
    """ "Bob, look away", then Tab. The asked player goes on to a hidden decision; anyone else only looks."""

    doing = "looking"

    def __init__(self, table: Table, prompt: Prompt, looker: int | None = None) -> None:
        super().__init__(table)
        self._prompt = prompt
        self._looker = looker or prompt.player

    @property
    def speaks_to(self) -> int:
        return self._looker

    @property
    def _decides(self) -> bool:
        return self._prompt.hidden and self._looker == self._prompt.player

    def question(self) -> str:
        prompt = self._prompt
        if not self._decides:
            return say.JUST_LOOKING(self.lang)
        return say.GATES.get(prompt.kind, say.SECRET_CHOICE)(
            self.lang, card=self.words.card(prompt.card or "")
        )

    def over(self) -> Panel:
        away = say.LOOK_AWAY(self.lang, name=self.table.name(opponent(self._looker)))
        then = say.THEN_TAB(self.lang, name=self.table.name(self._looker))
        return Panel("", [Text.assemble((f"   {away}   ", look.WARN_CHIP)), Text(then)], centered=True)

    def keys(self) -> KeyList:
        other = opponent(self._looker)
        return [
            ("Tab", say.SHOW_HAND(self.lang, name=self.table.name(self._looker, 10))),
            (str(other), say.LOOKS_INSTEAD(self.lang, name=self.table.name(other, 10))),
        ]

    def key(self, key: str) -> bool:
        table = self.table
        if key == str(opponent(self._looker)):
            if table.modes[0] is not self:
                table.back()
            if isinstance(table.mode, Gate) and table.mode is not self:
                return True  # back at the asked player's own gate
            table.push(Gate(table, self._prompt, opponent(self._looker)))
        elif key == "tab" and self._decides:
            table.show(self._looker)
        elif key == "tab":
            table.back()
            table.push(Peek(table, self._looker))
        else:
            return super().key(key)
        return True


class Peek(Mode):
    """One's own hand and burst. They are shown only while this mode is on top."""

    doing = "looking"

    def __init__(self, table: Table, player: int) -> None:
        super().__init__(table)
        self._player = player
        self.cursor = Spot("row", 0) if self.scene.row else None

    @property
    def viewer(self) -> Viewer:
        return cast(Viewer, self._player)

    @property
    def speaks_to(self) -> int:
        return self._player

    def question(self) -> str:
        return say.JUST_LOOKING(self.lang)

    def subject(self) -> InPlay | str | None:
        return None if self.cursor else self.scene.areas(self._player)["burst"]

    def keys(self) -> KeyList:
        return [("Tab", say.HIDE), (say.ARROWS, say.LOOK_AROUND)]

    def key(self, key: str) -> bool:
        if key == "tab":
            self.table.back()
            self.table.hide()  # beneath may lie cards that an effect lets only this player see
        return key == "tab" or super().key(key)


class OpenCards(Mode):
    """Where the game is played with open cards: the opponent's hand and burst, laid out to be read."""

    doing = "looking"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        other = opponent(table.near)
        areas, name = table.scene(table.viewer).areas(other), table.name(other)
        title = (say.HAND_THEN_BURST if areas["burst"] else board.HAND_OF)(self.lang, name=name)
        self.tray = Tray(title, [*areas["hand"], *filter(None, [areas["burst"]])], "hand", other)
        self.cursor = Spot("row", 0) if self.tray.cards else None

    def question(self) -> str:
        return say.OPEN_CARDS(self.lang)

    def keys(self) -> KeyList:
        return [(say.ARROWS, say.LOOK_AROUND), ("Tab", say.OWN_HAND)]

    def key(self, key: str) -> bool:
        if key == "tab":
            self.table.back()
        return key == "tab" or super().key(key)


class SharedFlash(Mode):
    """One prompt for both players. Each has their seat's number as their key."""

    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table)
        self._first, self._second = prompt.player, opponent(prompt.player)

    @cached_property
    def _for_both(self) -> bool:
        """Whether a pass would leave the other player a say, as far as the table can tell."""
        game = self.table.live.view("table").sample(0)
        game.apply(PASS)
        return game.decision is not None and game.decision.kind == "flash" and game.view("table").could_act()

    @property
    def speaks_to(self) -> int | None:
        return None if self._for_both else self._first

    def question(self) -> str:
        return (say.SHARED_FLASH if self._for_both else say.LAST_FLASH)(self.lang)

    def remarks(self, width: int) -> Sequence[Line]:
        return [Text(say.BLUFF(self.lang), look.FAINT)]

    def keys(self) -> KeyList:
        first, second = (self.table.name(player, 9) for player in (self._first, self._second))
        acts = (str(self._first), say.ACTS(self.lang, name=first))
        if not self._for_both:
            return [("Enter", say.PASS), acts]
        then = (str(self._second), say.PASSES_THEN(self.lang, first=first, name=second))
        return [("Enter", say.BOTH_PASS), acts, then]

    def key(self, key: str) -> bool:
        table, both = self.table, self._for_both
        if key in ("enter", "0"):
            if table.play(PASS) and both:
                table.play(PASS)
        elif key == str(self._first) or (both and key == str(self._second) and table.play(PASS)):
            assert table.prompt is not None
            table.push(Gate(table, table.prompt))
        else:
            return super().key(key)
        return True


class SharedOffer(Mode):
    """A burst, or an effect in the hand: asked whatever the cards are. Tab leads to them, by the screen."""

    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table)
        self._prompt = prompt
        self._burst = prompt.kind == "burst"

    def question(self) -> str:
        return self.words.question(self._prompt)

    def remarks(self, width: int) -> Sequence[Line]:
        return [Text((say.LOOK_FIRST if self._burst else say.LOOK_AT_HAND)(self.lang), look.FAINT)]

    def keys(self) -> KeyList:
        return [("0", say.LEAVE_IT if self._burst else say.PASS), ("Tab", say.LOOK)]

    def key(self, key: str) -> bool:
        if key == "0":
            self.table.play(PASS)
        return key == "0" or super().key(key)
