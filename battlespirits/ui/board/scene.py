"""What is to be drawn: a board, and what a screen lays over it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from rich.text import Text

from battlespirits.cards.model import TOKENS, set_of
from battlespirits.engine.actions import FieldRef, numbered
from battlespirits.engine.board import SEATS, Areas, Board, FieldCard
from battlespirits.engine.events import HIDDEN, Viewer
from battlespirits.engine.state import opponent
from battlespirits.text.badges import in_order
from battlespirits.text.faces import Face
from battlespirits.text.phrase import Lang
from battlespirits.text.words import Words
from battlespirits.ui import clicks
from battlespirits.ui.look import Glyphs, cut, glyphs

NAME_WIDTH = 16

# A player's field, or the row of cards below the fields: the hand, unless a tray lies over it.
Area = Literal["p1", "p2", "row"]


class Spot(NamedTuple):
    area: Area
    place: int  # from 0, in the order drawn

    @property
    def click(self) -> str:
        """The key that a click on its card stands for."""
        return clicks.click(self.area, self.place)

    @classmethod
    def clicked(cls, key: str) -> "Spot | None":
        places = ((area, clicks.clicked(key, area)) for area in get_args(Area))
        return next((cls(area, place) for area, place in places if place is not None), None)


class Mark(NamedTuple):
    """What a screen says about one card."""

    sign: str = ""  # one character
    tag: str = ""  # a word or two
    style: str = ""  # of the sign and the tag
    dim: bool = False
    price: int | None = None  # after reductions


NO_MARK = Mark()
BARRED = Mark("-", dim=True)


class Tray(NamedTuple):
    """Cards that an effect lays out in place of the hand."""

    title: str
    cards: Sequence[str]
    pile: Literal["deck", "trash", "hand"]
    owner: int | None = None  # if they are another player's open cards, and no effect's


class Panel(NamedTuple):
    """Lines in place of the hand. Where they scroll, line `keep` stays in sight."""

    title: str
    lines: Sequence[Text]
    keep: int = 0
    centered: bool = False


class InPlay(NamedTuple):
    """A field card, with all that is drawn on it."""

    ref: FieldRef
    face: Face
    state: FieldCard
    soul: bool
    role: Literal["attacker", "blocker"] | None
    badges: tuple[str, ...] = ()  # its keywords, and whether it is a token or linked
    under: tuple[str, ...] = ()  # in words, the effects left on it that have no short name

    @property
    def is_spirit(self) -> bool:
        """An effect can make a nexus one."""
        return self.state["bp"] is not None

    @property
    def symbols(self) -> Sequence[str]:
        return self.state.get("symbols", self.face.symbols)

    def __hash__(self) -> int:
        """So that its drawing can be kept. `state` has no hash, but counts when two are compared."""
        return hash((self.ref, self.role, self.state["cores"], self.state["exhausted"]))


@dataclass
class Scene:
    board: Board  # already through `hide`
    words: Words
    viewer: Viewer = "table"  # whose hands are laid out
    ascii: bool = False
    log: Sequence[Text | str] = ()  # oldest first
    footer: Sequence[Text] = ()  # drawn last, and never cut
    ruled: bool = False  # whether the footer begins with a rule of its own
    banner: Text | str = ""  # in the top right corner
    score: Sequence[str] = ()  # of a match, in ever shorter words; the first that fits goes beside the banner
    headline: Text | str = ""  # between the fields, while there is no battle
    near: int = 1  # who sits at the bottom, or on the left
    cursor: Spot | None = None
    marks: Mapping[Spot, Mark] = field(default_factory=dict)
    over: Tray | Panel | None = None
    subject: InPlay | str | None = None  # the card to explain, if not the one under the cursor
    aside: tuple[str, str] = ("", "")  # a title and a paragraph, for when no card is explained
    numbered: bool = True  # whether digits pick cards in the cursor's area

    @property
    def lang(self) -> Lang:
        return self.words.lang

    @property
    def glyphs(self) -> Glyphs:
        return glyphs(self.ascii)

    @property
    def wants_edge(self) -> bool:
        return bool(self.footer) and not self.ruled

    @property
    def seats(self) -> tuple[int, int]:
        return self.near, opponent(self.near)

    def areas(self, player: int) -> Areas:
        return self.board[SEATS[player]]

    @cached_property
    def fields(self) -> dict[Area, list[InPlay]]:
        """Each field as it is drawn: spirits, then nexuses."""
        return {seat: self._field(player) for player, seat in SEATS.items()}

    @property
    def row(self) -> Sequence[str]:
        """The cards in the row below the fields."""
        if isinstance(self.over, Tray):
            return self.over.cards
        return self.areas(self.viewer)["hand"] if isinstance(self.viewer, int) else ()

    @property
    def open_cards(self) -> bool:
        """Whether the near player's board shows cards that the far one holds, as in a puzzle."""
        far = self.areas(self.seats[1])
        held = [*far["hand"], *filter(None, [far["burst"]])]
        return self.viewer == self.near and bool(held) and HIDDEN not in held

    @property
    def two_hands(self) -> bool:
        """Whether, in lines, each hand lies in one column below its owner's field."""
        return self.over is None and (self.viewer == "all" or self.open_cards)

    @cached_property
    def titles(self) -> set[str]:
        """The names of the cards laid out, which must stay distinct when they are cut."""
        faces = [card.face for field in self.fields.values() for card in field]
        return {
            face.short_title(self.lang) for face in (*faces, *(self.words.faces[card] for card in self.row))
        }

    def name(self, player: int, room: int = NAME_WIDTH) -> str:
        return cut(self.words.player(player), room)

    def count(self, area: Area) -> int:
        return len(self.row if area == "row" else self.fields[area])

    def at(self, spot: Spot | None) -> InPlay | str | None:
        """The field card, or the number of the card in the row, that lies there."""
        if spot is None or not 0 <= spot.place < self.count(spot.area):
            return None
        return self.row[spot.place] if spot.area == "row" else self.fields[spot.area][spot.place]

    def spot_of(self, ref: FieldRef | str | None) -> Spot | None:
        """Where a field card lies; it may be named in notation."""
        for area, cards in self.fields.items():
            for place, card in enumerate(cards):
                if ref in (card.ref, str(card.ref)):
                    return Spot(area, place)
        return None

    def in_play(self, ref: FieldRef | str | None) -> InPlay | None:
        found = self.at(self.spot_of(ref))
        return found if isinstance(found, InPlay) else None

    def explained(self) -> InPlay | str | None:
        """The card whose text is shown: the subject, the cursor's, the one that asks, or the attacker."""
        pending, battle = self.board["pending"], self.board["battle"]
        card = (
            self.subject
            or self.at(self.cursor)
            or (pending["card"] if pending else None)
            or (self.in_play(battle["attacker"]) if battle else None)
        )
        return None if card == HIDDEN else card

    def label(self, spot: Spot) -> str:
        """The digit that picks this card now, if one does."""
        focused = self.numbered and self.cursor is not None and self.cursor.area == spot.area
        return str(spot.place + 1) if focused and spot.place < 9 else ""

    def in_sight(self, area: Area) -> int:
        """The card that scrolling must not hide: the cursor's, or else one in battle."""
        if self.cursor and self.cursor.area == area:
            return self.cursor.place
        return next((place for place, card in enumerate(self.fields.get(area, ())) if card.role), 0)

    def _field(self, player: int) -> list[InPlay]:
        areas, battle = self.areas(player), self.board["battle"]
        refs = numbered(player, tuple(state["card"] for state in areas["field"]))
        cards = []
        for ref, state in zip(refs, areas["field"], strict=True):
            card = InPlay(ref, self.words.faces[ref.card], state, areas["soul"] == str(ref), None)
            if battle and str(ref) in (battle["attacker"], battle["blocker"]):
                card = card._replace(role="attacker" if str(ref) == battle["attacker"] else "blocker")
            cards.append(card)
        links = [effect for effect in self.board["effects"] if effect["kind"] == "link"]
        linked = {name for link in links for name in (link["target"], link.get("lender"))}
        unnamed = [effect for effect in self.board["effects"] if effect["kind"] == "other"]
        for place, card in enumerate(cards):
            states = ["linked"] * (str(card.ref) in linked) + ["token"] * (set_of(card.ref.card) == TOKENS)
            cards[place] = card._replace(
                badges=tuple(in_order([*card.state["keywords"], *states])),
                under=tuple(
                    self.words.running_in_full(each) for each in unnamed if each["target"] == str(card.ref)
                ),
            )
        return sorted(cards, key=lambda card: not card.is_spirit)
