"""Cards as single lines, and the lists and panels made of lines."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from battlespirits.text import badges
from battlespirits.text import board as say
from battlespirits.text.faces import Face
from battlespirits.ui import look
from battlespirits.ui.board.pieces import (
    badges_of,
    colors_chip,
    cores_on,
    kind_of,
    posture_of,
    power_of,
    price_of,
)
from battlespirits.ui.board.scene import NO_MARK, InPlay, Panel, Scene, Spot
from battlespirits.ui.clicks import clicks
from battlespirits.ui.widgets.lines import fill, fit

SHORTEST_NAME = 7  # that is still worth reading; keywords have the rest


def field_line(scene: Scene, card: InPlay, spot: Spot, width: int) -> Text:
    lang, marks, state = scene.lang, scene.glyphs, card.state
    if card.role:
        posture = (marks.attacker, look.BAD) if card.role == "attacker" else (marks.blocker, look.ACCENT)
    else:
        posture = (posture_of(card, lang), look.FAINT)
    numbers = Text.assemble(
        (f"L{state['level']}", look.FAINT),
        fit(power_of(card, lang, marks), 6, "right"),
        " ",
        fit(cores_on(card, 5, marks), 5),
    )
    style = posture[1] if card.role or state["exhausted"] else ""
    return _line(scene, card, spot, Text(*posture), style, numbers, width)


def hand_line(scene: Scene, number: str, spot: Spot | None, width: int) -> Text:
    face, mark = scene.words.faces[number], scene.marks.get(spot, NO_MARK) if spot else NO_MARK
    numbers = Text.assemble(price_of(face, mark.price), " ", fit(Text(kind_of(face, scene), look.FAINT), 6))
    return _line(scene, face, spot, Text(), "", numbers, width)


def _line(
    scene: Scene, card: InPlay | Face, spot: Spot | None, posture: Text, style: str, numbers: Text, width: int
) -> Text:
    lang, mark = scene.lang, scene.marks.get(spot, NO_MARK) if spot else NO_MARK
    face = card.face if isinstance(card, InPlay) else card
    here = spot is not None and spot == scene.cursor
    label = (scene.glyphs.cursor if here else " ") + (scene.label(spot) if spot else "").ljust(1)
    signs = Text.assemble(posture, ("" if mark.dim and posture else mark.sign, mark.style or look.FAINT))
    column = cell_len(badges.EXHAUSTED(lang)) if isinstance(card, InPlay) else 1
    start = Text.assemble(fit(signs, max(column, signs.cell_len), "right"), colors_chip(face, lang))
    # A line has no room for a tag that only repeats its sign.
    tag = Text.assemble((mark.tag, mark.style), " ") if mark.tag and not mark.sign else Text()
    room, title = width - 4 - start.cell_len - tag.cell_len - numbers.cell_len, face.short_title(lang)
    if isinstance(card, InPlay) and card.badges:
        ample = room - 1 - min(cell_len(title), 2 * SHORTEST_NAME)
        keywords = badges_of(card, lang, max(room - 1 - SHORTEST_NAME, 4), ample)
        tag, room = Text.assemble(keywords, " ", tag), room - keywords.cell_len - 1
    name = look.cut_left(title, room, among=scene.titles)
    return Text.assemble(
        (label, look.FAINT if mark.dim and not here else look.STRONG),
        start,
        " ",
        fit(Text(name, look.SELECTED if here else look.FAINT if mark.dim else style), room + 1),
        tag,
        numbers,
        style=clicks(spot.click) if spot else "",
    )


def more(scene: Scene, shown: range, count: int) -> Text:
    """How many cards are scrolled out of sight, before and after."""
    hidden = ((scene.glyphs.up, shown.start), (scene.glyphs.down, count - shown.stop))
    return look.join(
        Text(f"{arrow} {say.MORE(scene.lang, count=n)}", look.ACCENT) for arrow, n in hidden if n
    )


def hand_list(scene: Scene, cards: Sequence[str], width: int, rows: int) -> list[Text]:
    """A hand that has no cursor, in one column."""
    shown = range(len(cards) if len(cards) <= rows else rows - 1)
    lines = [hand_line(scene, cards[place], None, width) for place in shown]
    if len(shown) < len(cards):
        lines.append(Text.assemble("   ", more(scene, shown, len(cards))))
    return lines or [Text.assemble("   ", (say.NO_CARDS(scene.lang), look.FAINT))]


def panel(scene: Scene, shown: Panel, width: int, rows: int) -> list[Text]:
    """Its title, then exactly `rows` lines."""
    marks, count = scene.glyphs, len(shown.lines)
    visible = look.window(count, rows, shown.keep)
    arrows = Text(marks.up * (visible.start > 0) + marks.down * (visible.stop < count), look.ACCENT)
    lines = [fit(shown.lines[row], width, "center" if shown.centered else "left") for row in visible]
    above = [Text()] * ((rows - len(lines)) // 2 if shown.centered else 0)
    return [look.rule(Text(shown.title, look.STRONG), width, marks, arrows), *fill([*above, *lines], rows)]
