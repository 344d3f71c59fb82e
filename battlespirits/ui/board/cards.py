"""Bordered cards, for the large layout."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from battlespirits.text import board as say
from battlespirits.text.faces import Face
from battlespirits.text.terms import CARD_TYPES, KEYWORDS
from battlespirits.ui import look
from battlespirits.ui.board.pieces import cores_on, gems, kind_of, power_of, price_of
from battlespirits.ui.board.scene import NO_MARK, InPlay, Scene, Spot
from battlespirits.ui.look import Box
from battlespirits.ui.widgets.lines import fit, spread, wrap

FIELD_HEIGHT = 7
HAND_HEIGHT = 6
STACK_WIDTH = 9


class _Border(NamedTuple):
    box: Box
    style: str
    width: int

    def around(self, top: tuple[Text, Text], body: list[Text], bottom: Text) -> list[Text]:
        box, style, inner = self.box, self.style, self.width - 2
        left, right = top
        across = box.across * (inner - left.cell_len - right.cell_len)
        if bottom.cell_len > inner:
            bottom = fit(bottom, inner)
        before, odd = divmod(inner - bottom.cell_len, 2)
        side = (box.down, style)
        return [
            Text.assemble((box.top_left, style), left, (across, style), right, (box.top_right, style)),
            *(Text.assemble(side, line, side) for line in body),
            Text.assemble(
                (box.bottom_left + box.across * before, style),
                bottom,
                (box.across * (before + odd) + box.bottom_right, style),
            ),
        ]


def field_card(scene: Scene, card: InPlay, spot: Spot, width: int) -> list[Text]:
    """An exhausted card lies lower and shorter, as if turned on its side, in a broken border."""
    lang, marks, state, face = scene.lang, scene.glyphs, card.state, card.face
    mark, colors, inner = scene.marks.get(spot, NO_MARK), look.palette(face.colors), width - 2
    down = state["exhausted"] and not card.role
    border = _Border(marks.round if face.type == "spirit" else marks.square, colors.ink, width)
    bottom = Text(say.STAYS_EXHAUSTED(lang) if state["skip_refresh"] else "", look.WARN)
    if card.role == "attacker":
        border, bottom = (
            _Border(marks.double, look.BAD, width),
            Text(f" {say.ATTACKING(lang)} ", look.ALERT_CHIP),
        )
    elif card.role == "blocker":
        border, bottom = (
            _Border(marks.double, look.ACCENT, width),
            Text(f" {say.BLOCKING(lang)} ", look.ACCENT_CHIP),
        )
    elif down:
        border, bottom = (
            _Border(marks.dashed, look.FAINT, width),
            bottom or Text(say.EXHAUSTED(lang), look.FAINT),
        )
    power = power_of(card, scene)
    level = f"Lv{state['level']}" if power.cell_len + 4 <= inner else f"L{state['level']}"
    keywords = " ".join(KEYWORDS[word](lang) for word in state["keywords"])
    body = [
        *_name(scene, face, inner, muted=down or mark.dim),
        _inset(Text(level), power, inner),
        _inset(cores_on(card, inner - 2, marks), Text(), inner),
    ]
    if not down:
        body.append(_inset(Text(look.cut(keywords, inner - 1, marks.cut), colors.ink), Text(), inner))
    corner = Text.assemble(("z" * state["exhausted"], look.FAINT), gems(face.symbols))
    lines = _finish(scene, spot, border, corner, body, bottom)
    return [Text(" " * width), *lines] if down else lines


def hand_card(scene: Scene, number: str, spot: Spot, width: int) -> list[Text]:
    lang, face, mark, inner = scene.lang, scene.words.faces[number], scene.marks.get(spot, NO_MARK), width - 2
    box = scene.glyphs.round if face.type == "spirit" else scene.glyphs.square
    cost = price_of(face, mark.price)
    reductions = gems(face.reductions)
    if cost.cell_len + reductions.cell_len + 8 <= inner:
        cost = Text.assemble((say.COST(lang), look.FAINT), " ", cost)
    kind, note, bp = CARD_TYPES[face.type](lang), kind_of(face, scene), face.levels and face.levels[0].bp
    kind, note = (note, str(bp)) if bp else (kind, note.removeprefix(kind))
    if cell_len(kind + note) >= inner:
        kind = "BP" if bp else ""
    body = [
        *_name(scene, face, inner, muted=mark.dim),
        _inset(cost, reductions, inner),
        _inset(Text(kind, look.FAINT), Text(note), inner),
    ]
    return _finish(scene, spot, _Border(box, look.palette(face.colors).ink, width), Text(), body, Text())


def card_backs(scene: Scene, count: int, width: int) -> list[Text]:
    """A fan of face-down cards, as many as fit."""
    box, back = scene.glyphs.round, scene.glyphs.back
    under = max(0, min(count - 1, (width - 7) // 3))
    edges = [
        (box.top_left, box.across, box.top_right),
        *[(box.down, back, box.down)] * 3,
        (box.bottom_left, box.across, box.bottom_right),
    ]
    return [
        Text.assemble(((left + fill * 2) * under + left + fill * 5 + right if count else "", look.FAINT))
        for left, fill, right in edges
    ]


def stack(scene: Scene, label: str, count: str, style: str = look.FAINT) -> list[Text]:
    """A face-down pile with its label, or its empty place if there is no `count`."""
    marks, inner = scene.glyphs, STACK_WIDTH - 2
    border = (
        _Border(marks.round, style, STACK_WIDTH) if count else _Border(marks.dashed, look.FAINT, STACK_WIDTH)
    )
    back = Text(marks.back * inner if count else " " * inner, border.style)
    words = [fit(Text(text, border.style), inner, "center") for text in (label, count)]
    return [Text(" " * STACK_WIDTH), *border.around((Text(), Text()), [back, *words, back], Text())]


def _finish(
    scene: Scene, spot: Spot, border: _Border, corner: Text, body: list[Text], bottom: Text
) -> list[Text]:
    """Put the border on, with the cursor, the card's digit and its mark."""
    mark, label = scene.marks.get(spot, NO_MARK), scene.label(spot)
    if spot == scene.cursor:
        border = _Border(scene.glyphs.heavy, look.STRONG, border.width)
        digit = Text.assemble((scene.glyphs.cursor, look.STRONG), (label and f" {label} ", look.SELECTED))
    else:
        border = border._replace(style=look.FAINT) if mark.dim else border
        digit = Text(label and f" {label} ", look.FAINT if mark.dim else look.STRONG)
    sign = (mark.sign, mark.style or look.FAINT)
    if mark.tag:
        bottom = Text(f" {mark.tag} " if cell_len(mark.tag) + 4 <= border.width else mark.tag, mark.style)
    return border.around((Text.assemble(digit, sign), corner), body, bottom)


def _inset(left: Text, right: Text, width: int) -> Text:
    """Two things at either edge, with a margin where there is room."""
    spare = width - left.cell_len - right.cell_len
    if spare < 0:
        return spread(left, right, width)
    margin = " " if spare >= 3 or (spare >= 2 and not right) else ""
    return Text.assemble(margin, left, " " * (spare - 2 * len(margin)), right, margin)


def _name(scene: Scene, face: Face, width: int, *, muted: bool) -> list[Text]:
    style = look.MUTED_CHIP if muted else f"bold {look.palette(face.colors).chip}"
    return [Text(line, style) for line in _two_lines(face.title(scene.lang), width, scene.glyphs.cut)]


@lru_cache(maxsize=512)
def _two_lines(name: str, width: int, cut: str) -> tuple[str, ...]:
    """A name in two centred lines. A long one loses its start."""
    lines = [line.plain for line in wrap(name, width)]
    first, _, last = name.rpartition(" ")
    if len(lines) > 1 and not first:  # one word, as in Chinese: two even halves
        last = look.cut_left(name, min(width, cell_len(name) // 2 + 1), "")
        lines = [look.cut_left(name.removesuffix(last), width, cut), last]
    elif len(lines) > 2 or any(cell_len(word) > width for word in name.split()):
        lines = [look.cut_left(first, width, cut), look.cut_left(last, width, cut)]
    return tuple(fit(line, width, "center").plain for line in [*lines, ""][:2])
