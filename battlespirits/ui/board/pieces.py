"""Small things that both layouts draw: cores, life, symbols, BP."""

from collections.abc import Sequence

from rich.text import Text

from battlespirits.engine.setup import LIFE as STARTING_LIFE
from battlespirits.text.faces import Face
from battlespirits.text.terms import CARD_TYPES, KEYWORDS, TIMINGS
from battlespirits.ui import look
from battlespirits.ui.board.scene import InPlay, Scene
from battlespirits.ui.look import Glyphs


def pips(count: int, soul: bool, room: int, marks: Glyphs, sockets: int = 0) -> Text:
    """`count` cores, the soul core among them, in `room` cells: as a number where pips would not fit."""
    ordinary, star = count - soul, (marks.soul * soul, look.SOUL)
    if count > room:
        return Text.assemble((f"{ordinary}{'+' * soul}" if ordinary or not soul else "", look.CORE), star)
    empty = marks.socket * sockets if count + sockets <= room else ""
    return Text.assemble((marks.core * ordinary, look.CORE), star, (empty, look.FAINT))


def cores_on(card: InPlay, room: int, marks: Glyphs) -> Text:
    """A card's cores, and a socket for each that its next level needs."""
    held = card.state["cores"]
    missing = next((level.cores - held for level in card.face.levels if level.cores > held), 0)
    return pips(held, card.soul, room, marks, missing)


def pile(count: int, soul: bool, room: int, marks: Glyphs) -> Text:
    """The reserve or the spent cores: how many in all, then the pips if they fit."""
    if 0 < count <= room:
        return Text.assemble((str(count), look.STRONG), " ", pips(count, soul, room, marks))
    return Text.assemble((str(count), look.STRONG), (f" {marks.soul}" * soul, look.SOUL))


def life_bar(life: int, marks: Glyphs, gap: str = "") -> Text:
    full = min(life, STARTING_LIFE)
    return Text.assemble(
        (str(life), look.BAD if life <= 1 else look.STRONG),
        " ",
        ((marks.life + gap) * full, look.LIFE),
        ((marks.life_lost + gap) * (STARTING_LIFE - full), look.FAINT),
    )


def gems(colors: Sequence[str]) -> Text:
    """Symbols or reductions, one letter each."""
    return Text.assemble(*map(look.chip, colors))


def power_of(card: InPlay, scene: Scene) -> Text:
    """A spirit's BP, with an arrow if effects have changed it; for a card with no BP, its type."""
    state, marks = card.state, scene.glyphs
    if state["bp"] is None:
        return Text(CARD_TYPES[card.face.type](scene.lang), look.FAINT)
    change = sum(change["amount"] for change in state["bp_changes"])
    if not change:
        return Text.assemble((str(state["bp"]), look.STRONG))
    arrow, style = (marks.up, look.GOOD) if change > 0 else (marks.down, look.BAD)
    return Text.assemble((f"{arrow}{state['bp']}", style))


def price_of(face: Face, price: int | None) -> Text:
    """The cost, after what is to be paid if that differs."""
    if price is None or price == face.cost:
        return Text.assemble((str(face.cost), look.STRONG))
    return Text.assemble((str(price), look.GOOD), (f"/{face.cost}", look.FAINT))


def kind_of(face: Face, scene: Scene) -> str:
    """One word for how a card is played; in a battle, Flash matters more than a burst."""
    flash = "flash" in face.timings
    if "swift" in face.keywords:
        return KEYWORDS["swift"](scene.lang)
    if face.has_burst and not (flash and scene.board["battle"]):
        return TIMINGS["burst"](scene.lang).lower()
    return (TIMINGS["flash"] if flash else CARD_TYPES[face.type])(scene.lang).lower()
