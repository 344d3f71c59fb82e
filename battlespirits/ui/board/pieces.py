"""Small things that both layouts draw: cores, life, symbols, BP."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from battlespirits.engine.setup import LIFE as STARTING_LIFE
from battlespirits.text import badges
from battlespirits.text.faces import Face
from battlespirits.text.phrase import Lang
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


def gems(symbols: Sequence[str], lang: Lang, room: int = 99) -> Text:
    """Symbols or reductions, a letter each. In less room those alike are counted, and at last all are."""
    each = Text.assemble(*(look.gem(symbol, lang) for symbol in symbols))
    if each.cell_len <= room:
        return each
    counted = Text.assemble(*(look.gem(one, lang, n if n > 1 else "") for one, n in Counter(symbols).items()))
    return counted if counted.cell_len <= room else Text(str(len(symbols)), look.palette(symbols).chip)


def colors_chip(face: Face, lang: Lang) -> Text:
    """A card's colours, in one or two letters."""
    if len(face.colors) > 2:
        return Text.assemble((badges.MANY_COLORS(lang), look.MUTED_CHIP))
    return gems(face.colors, lang)


def badges_of(card: InPlay, lang: Lang, room: int, ample: int | None = None) -> Text:
    """Its keywords: by name if `ample` cells hold them, else by mark, ending in + if `room` holds too few."""
    worded = [badges.badge(word, lang) for word in card.badges]
    marks = [badge.mark for badge in worded]
    names = " ".join(badge.name for badge in worded)
    forms = [names] if cell_len(names) <= (room if ample is None else ample) else []
    forms += [" ".join(marks), "".join(marks)]
    forms += ["".join(marks[:count]) + "+" for count in reversed(range(len(marks)))]
    return Text(next((form for form in forms if cell_len(form) <= room), ""), look.KEYWORD)


def posture_of(card: InPlay, lang: Lang) -> str:
    """The sign of an exhausted card; empty for a refreshed one."""
    if card.state["skip_refresh"]:
        return badges.STAYS_EXHAUSTED(lang)
    return badges.EXHAUSTED(lang) if card.state["exhausted"] else ""


def power_of(card: InPlay, lang: Lang, marks: Glyphs) -> Text:
    """A spirit's BP, with an arrow if effects have changed it; for a card with no BP, its type."""
    state = card.state
    if state["bp"] is None:
        return Text(CARD_TYPES[card.face.type](lang), look.FAINT)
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
    flash = face.type == "magic" and "flash" in face.timings  # another card's Flash works from the field
    if "swift" in face.keywords:
        return KEYWORDS["swift"](scene.lang)
    if face.has_burst and not (flash and scene.board["battle"]):
        return TIMINGS["burst"](scene.lang).lower()
    return (TIMINGS["flash"] if flash else CARD_TYPES[face.type])(scene.lang).lower()
