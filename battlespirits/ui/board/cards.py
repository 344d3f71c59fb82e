"""Bordered cards, for the large layout."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from battlespirits.text import board as say
from battlespirits.text.faces import Face
from battlespirits.text.phrase import Lang
from battlespirits.text.terms import CARD_TYPES
from battlespirits.ui import look
from battlespirits.ui.board.pieces import badges_of, cores_on, gems, kind_of, posture_of, power_of, price_of
from battlespirits.ui.board.scene import NO_MARK, InPlay, Mark, Scene, Spot
from battlespirits.ui.cells import CUT, head
from battlespirits.ui.clicks import clickable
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


class _Place(NamedTuple):
    """All that a drawing depends on besides its card. Most cards look the same from one frame to the next."""

    lang: Lang
    ascii: bool
    spot: Spot
    width: int
    mark: Mark
    digit: str
    has_cursor: bool
    name: tuple[str, ...]  # in two lines, unlike those of any other card in sight

    @classmethod
    def of(cls, scene: Scene, spot: Spot, width: int, face: Face) -> "_Place":
        mark = scene.marks.get(spot, NO_MARK)
        name = _distinct_lines(face.short_title(scene.lang), width - 2, scene.titles)
        return cls(scene.lang, scene.ascii, spot, width, mark, scene.label(spot), spot == scene.cursor, name)


def field_card(scene: Scene, card: InPlay, spot: Spot, width: int) -> Sequence[Text]:
    return _field_card(card, _Place.of(scene, spot, width, card.face))


def hand_card(scene: Scene, number: str, spot: Spot, width: int) -> Sequence[Text]:
    face = scene.words.faces[number]
    return _hand_card(face, kind_of(face, scene), _Place.of(scene, spot, width, face))


@lru_cache(maxsize=256)
def _field_card(card: InPlay, place: _Place) -> Sequence[Text]:
    """An exhausted card lies lower and shorter, as if turned on its side, in a broken border."""
    lang, marks, state, face = place.lang, look.glyphs(place.ascii), card.state, card.face
    mark, colors, width, inner = place.mark, look.palette(face.colors), place.width, place.width - 2
    down = state["exhausted"] and not card.role
    border = _Border(marks.round if card.is_spirit else marks.square, colors.ink, width)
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
    power = power_of(card, lang, marks)
    level = f"Lv{state['level']}" if power.cell_len + 4 <= inner else f"L{state['level']}"
    body = [*_name(place, face, muted=down or mark.dim), _inset(Text(level), power, inner)]
    if down:  # a line shorter, so its keywords share one with the cores
        cores = cores_on(card, 3 if card.badges else inner - 2, marks)
        body.append(_inset(cores, badges_of(card, lang, inner - cores.cell_len - 1), inner))
    else:
        parts = (cores_on(card, inner - 2, marks), badges_of(card, lang, inner))
        body += [_inset(part, Text(), inner) for part in parts]
    posture = Text(posture_of(card, lang), look.FAINT)
    lines = _finish(place, border, body, bottom, posture, card.symbols)
    return [Text(" " * width), *lines] if down else lines


@lru_cache(maxsize=128)
def _hand_card(face: Face, note: str, place: _Place) -> Sequence[Text]:
    lang, marks, inner = place.lang, look.glyphs(place.ascii), place.width - 2
    cost = price_of(face, place.mark.price)
    reductions = gems(face.reductions, lang, inner - cost.cell_len - 1)
    if cost.cell_len + reductions.cell_len + 8 <= inner:
        cost = Text.assemble((say.COST(lang), look.FAINT), " ", cost)
    kind, bp = CARD_TYPES[face.type](lang), face.levels and face.levels[0].bp
    kind, note = (note, str(bp)) if bp else (kind, note.removeprefix(kind))
    if cell_len(kind + note) >= inner:
        kind = "BP" if bp else ""
    body = [
        *_name(place, face, muted=place.mark.dim),
        _inset(cost, reductions, inner),
        _inset(Text(kind, look.FAINT), Text(note), inner),
    ]
    box = marks.round if face.type == "spirit" else marks.square
    return _finish(place, _Border(box, look.palette(face.colors).ink, place.width), body, Text(), Text())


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
    place: _Place, border: _Border, body: list[Text], bottom: Text, posture: Text, symbols: Sequence[str] = ()
) -> list[Text]:
    """Put the border on, with the cursor, the card's digit, its mark and its symbols."""
    mark, label, marks = place.mark, place.digit and f" {place.digit} ", look.glyphs(place.ascii)
    if place.has_cursor:
        border = _Border(marks.heavy, look.STRONG, border.width)
        digit = Text.assemble((marks.cursor, look.STRONG), (label, look.SELECTED))
    else:
        border = border._replace(style=look.FAINT) if mark.dim else border
        digit = Text(label, look.FAINT if mark.dim else look.STRONG)
    if mark.tag:
        bottom = Text(f" {mark.tag} " if cell_len(mark.tag) + 4 <= border.width else mark.tag, mark.style)
    left = Text.assemble(digit, (mark.sign, mark.style or look.FAINT))
    right = Text.assemble(
        posture, gems(symbols, place.lang, border.width - 2 - left.cell_len - posture.cell_len)
    )
    return [clickable(line, place.spot.click) for line in border.around((left, right), body, bottom)]


def _inset(left: Text, right: Text, width: int) -> Text:
    """Two things at either edge, with a margin where there is room."""
    spare = width - left.cell_len - right.cell_len
    if spare < 0:
        return spread(left, right, width)
    margin = " " if spare >= 3 or (spare >= 2 and not right) else ""
    return Text.assemble(margin, left, " " * (spare - 2 * len(margin)), right, margin)


def _name(place: _Place, face: Face, *, muted: bool) -> list[Text]:
    """On a band of its colours, which a card with several has in stripes."""
    lines = [Text(line) for line in place.name]
    chips = [] if muted else [f"bold {look.palette([color]).chip}" for color in face.colors]
    for line in lines:
        stripes = chips or [look.MUTED_CHIP]
        edges = [
            len(head(line.plain, (place.width - 2) * n // len(stripes))) for n in range(len(stripes) + 1)
        ]
        for style, (start, end) in zip(stripes, pairwise(edges), strict=True):
            line.stylize(style, start, end)
    return lines


def _distinct_lines(name: str, width: int, among: Collection[str]) -> tuple[str, ...]:
    """Where the usual cut would read like another card's, the words give way to what tells them apart."""
    lines = _two_lines(name, width, CUT)
    if all(other == name or _two_lines(other, width, CUT) != lines for other in among):
        return lines
    short = look.cut_left(name, 2 * width - (not name.isascii()), among=among)
    first = head(short, width)
    return tuple(fit(line, width, "center").plain for line in (first, short[len(first) :]))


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
