"""A mode is what the keys do at one moment. The table keeps a stack: a decision, then the steps within it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rich.text import Text

from battlespirits.engine.actions import Action, Attack, Awaken, Block, MoveCores, Play, SetBurst, Use
from battlespirits.engine.board import SEATS
from battlespirits.engine.decision import Decision
from battlespirits.engine.events import Viewer
from battlespirits.engine.preview import Preview
from battlespirits.text import table as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui import look
from battlespirits.ui.board import Mark, Panel, Scene, Spot, Tray
from battlespirits.ui.board.scene import Area, InPlay
from battlespirits.ui.table.coach import Doing, Moment
from battlespirits.ui.table.cursor import moved
from battlespirits.ui.widgets.lines import Line
from battlespirits.ui.widgets.picker import DIGITS

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table

KeyList = list[tuple[str | Phrase, str | Phrase]]  # each a key's name and what it does


def subject_of(action: Action | None, scene: Scene) -> InPlay | str | None:
    """The card that a move is about."""
    match action:
        case Play(card=number) | SetBurst(card=number) | Use(card=str(number)):
            return number
        case Attack(spirit=ref) | Block(spirit=ref) | Awaken(spirit=ref) | MoveCores(to=ref) | Use(card=ref):
            return scene.in_play(ref)
    return None


class Mode:
    """By itself it lets the cursor wander. It lives no longer than one decision."""

    doing: Doing = "deciding"
    numbered = False  # whether digits pick cards

    def __init__(self, table: Table) -> None:
        self.table = table
        self.words = table.words
        self.lang = table.words.lang
        self.cursor: Spot | None = None
        self.tray: Tray | None = None

    # What the screen asks

    @property
    def viewer(self) -> Viewer:
        """Whose secrets are on the screen."""
        return self.table.viewer

    @property
    def speaks_to(self) -> int | None:
        """The player named before the question."""
        return self.table.prompt.player if self.table.prompt else None

    @property
    def asking(self) -> object:
        """Differs whenever the same key would answer something else."""
        return self

    def question(self) -> Line:
        return self.words.question(self.decision.prompt, self.decision.limits)

    def remarks(self, width: int) -> Sequence[Line]:
        """What stands below the question."""
        return ()

    def keys(self) -> KeyList:
        return []

    def marks(self) -> Mapping[Spot, Mark]:
        """A step within a decision keeps that decision's marks."""
        root = self.table.modes[0]
        return (
            root.marks() if root is not self and (root.viewer, root.tray) == (self.viewer, self.tray) else {}
        )

    def over(self) -> Tray | Panel | None:
        return self.tray

    def subject(self) -> InPlay | str | None:
        """The card to explain, if not the one under the cursor."""
        return None

    def moment(self) -> Moment:
        card = self.subject() or self.scene.at(self.cursor)
        return Moment(self.doing, card.face.id if isinstance(card, InPlay) else card)

    def key(self, key: str) -> bool:
        """False leaves the key to the screen."""
        if self.numbered and self.cursor and key in DIGITS:
            spot = Spot(self.cursor.area, DIGITS.index(key))
            if self.scene.at(spot):
                self.cursor = spot
                self.picked(spot)
            else:
                self.table.tell(say.NO_SUCH_CARD(self.lang, number=key))
            return True
        if (clicked := Spot.clicked(key)) and self.scene.at(clicked):
            self.clicked(clicked)
            return True
        if to := moved(self.scene, self.cursor, key, large=self.table.large):
            self.cursor = to
        return to is not None

    def picked(self, spot: Spot) -> None:
        """A digit has taken the cursor to this card."""

    def clicked(self, spot: Spot) -> None:
        self.cursor = spot
        self.picked(spot)

    # For subclasses

    @cached_property
    def scene(self) -> Scene:
        """The board as this mode sees it, with nothing laid on it but the tray."""
        return self.table.scene(self.viewer, self.tray)

    @property
    def decision(self) -> Decision:
        decision = self.table.deciders_view.decision
        assert decision is not None
        return decision

    @property
    def own(self) -> Area:
        """The deciding player's field."""
        return SEATS[self.decision.player]

    def preview(self, action: Action) -> Preview:
        return self.table.deciders_view.preview(action)

    def spots(self, area: Area) -> list[Spot]:
        return [Spot(area, place) for place in range(self.scene.count(area))]

    def digits(self) -> KeyList:
        """The digits that pick a card now, and the area that they serve."""
        if self.cursor is None or not (count := min(self.scene.count(self.cursor.area), len(DIGITS))):
            return []
        row = say.LAID_OUT if self.tray else say.IN_HAND
        area = {"row": row, self.own: say.OWN_FIELD}.get(self.cursor.area, say.OTHER_FIELD)
        return [("1" if count == 1 else f"1-{count}", area)]

    def asking_effect(self, width: int, rows: int = 3) -> Text:
        """The text of the effect that asks, in so many lines at most."""
        told = self.words.asking_effect(self.decision)
        return Text(look.cut(told, rows * (width - 6), self.scene.glyphs.cut), look.FAINT)

    def described(self, preview: Preview) -> Text:
        """What a move would do and what it would lose, or why it is refused."""
        if not preview.legal:
            return Text(self.words.preview(preview), look.FAINT)
        told, losses = self.words.preview(preview), self.words.warning(preview)
        return look.join([told[:1].upper() + told[1:], Text(losses and f"! {losses}", look.WARN)], "\n")
