"""The board as a table: two rows of bordered cards face each other, above the hand and the log."""

from collections.abc import Callable, Sequence

from rich.text import Text

from battlespirits.engine.board import SEATS
from battlespirits.text import board as say
from battlespirits.ui import look
from battlespirits.ui.board import cards, lines, status
from battlespirits.ui.board.detail import aside, summary
from battlespirits.ui.board.log import latest
from battlespirits.ui.board.scene import Area, Panel, Scene, Spot
from battlespirits.ui.widgets.lines import beside, fill, fit, spread

MIN_WIDTH, MIN_HEIGHT = 106, 35
WIDEST_CARD, NARROWEST_CARD = 16, 11
READING_ROWS = 7  # enough for any card's text
MARGIN = 3  # for the count of cards scrolled away


def draw(scene: Scene, width: int, height: int) -> list[Text]:
    near, far = scene.seats
    counts = _counts(scene, width)
    body = [
        status.header(scene, width, track=True),
        counts[far],
        *status.open_cards(scene, width),
        *_field(scene, far, width),
        _front(scene, width),
        *_field(scene, near, width),
        counts[near],
        *_row(scene, width),
    ]
    room = height - len(scene.footer)
    edge = (
        [look.rule("", width, scene.glyphs)] if scene.wants_edge and room - len(body) > READING_ROWS else []
    )
    body += _reading(scene, width, room - len(edge) - len(body) - 1)
    return [*fill(body, room - len(edge)), *edge, *scene.footer]


def _counts(scene: Scene, width: int) -> dict[int, Text]:
    """A line for each player, both in the roomiest form that fits."""
    for name, pips, gap in ((19, 24, 3), (19, 12, 2), (15, 8, 2), (12, 0, 1)):
        parts = {}
        for player in scene.seats:
            counts = status.Counts(scene, player)
            life, symbols = counts.life(" " * (gap == 3)), counts.symbols(label=gap > 1)
            left = look.join([counts.name(name), life, *counts.cores(pips), symbols], " " * gap)
            parts[player] = left, look.join(counts.piles(), " " * min(gap, 2))
        if all(left.cell_len + right.cell_len + 1 < width for left, right in parts.values()):
            break
    return {player: spread(left, right, width) for player, (left, right) in parts.items()}


def _front(scene: Scene, width: int) -> Text:
    """The line between the fields, which carries the battle."""
    fight = status.battle(scene, width - 4)
    fight = Text.assemble(" ", fight, " ") if fight else fight
    before, odd = divmod(max(0, width - fight.cell_len), 2)
    across = scene.glyphs.dashed.across
    return fit(
        Text.assemble((across * before, look.FAINT), fight, (across * (before + odd), look.FAINT)), width
    )


def _field(scene: Scene, player: int, width: int) -> list[Text]:
    """The field, between the burst and the deck while its cards leave room for them."""
    area, areas, lang = SEATS[player], scene.areas(player), scene.lang
    field = scene.fields[area]
    between = width - 2 * (cards.STACK_WIDTH + 1)
    inner = between if len(field) * WIDEST_CARD <= between else width
    if field:
        row = _strip(
            scene, area, inner, lambda spot, wide: cards.field_card(scene, field[spot.place], spot, wide)
        )
    else:
        row = _centered(say.EMPTY_FIELD(lang), inner, cards.FIELD_HEIGHT)
    if inner == width:
        return row
    burst = cards.stack(scene, say.BURST(lang), say.FACE_DOWN(lang) if areas["burst"] else "", look.WARN)
    deck = cards.stack(scene, say.DECK(lang), str(len(areas["deck"]) or ""))
    return beside((burst, cards.STACK_WIDTH), (row, inner), (deck, cards.STACK_WIDTH), gap=" ")


def _centered(text: str, width: int, height: int) -> list[Text]:
    return fill([*[Text()] * ((height - 1) // 2), fit(Text(text, look.FAINT), width, "center")], height)


def _strip(scene: Scene, area: Area, width: int, card: Callable[[Spot, int], Sequence[Text]]) -> list[Text]:
    """A row of cards: narrower as they grow in number, and then scrolling."""
    count = scene.count(area)
    room = count if count * NARROWEST_CARD <= width else (width - 2 * MARGIN) // NARROWEST_CARD
    shown = look.window(count, room, scene.in_sight(area))
    wide = min(WIDEST_CARD, width // count) if room == count else NARROWEST_CARD
    gap = " " * ((wide + 1) * room <= width and room == count)
    rows = [
        look.join(parts, gap)
        for parts in zip(*(card(Spot(area, place), wide) for place in shown), strict=True)
    ]
    before, after = divmod(width - rows[0].cell_len, 2)
    after += before
    left = Text(f"{scene.glyphs.left}{shown.start}" if shown.start else "", look.ACCENT)
    right = Text(f"{count - shown.stop}{scene.glyphs.right}" if shown.stop < count else "", look.ACCENT)
    return [
        Text.assemble(fit(left, before), row, fit(right, after, "right"))
        if number == len(rows) // 2
        else Text.assemble(" " * before, row)
        for number, row in enumerate(rows)
    ]


def _row(scene: Scene, width: int) -> list[Text]:
    """The hand, both hands, their backs, or what lies over them, under a heading."""
    marks, height, row = scene.glyphs, cards.HAND_HEIGHT, scene.row
    if isinstance(scene.over, Panel):
        return lines.panel(scene, scene.over, width, height)
    if scene.over:
        title = Text(scene.over.title, look.STRONG)
    elif isinstance(scene.viewer, int):
        title = status.hand_title(scene, scene.viewer)
    else:
        half = (width - 2) // 2
        hands = [
            [
                look.rule(status.hand_title(scene, player), half, marks),
                *fill(_held(scene, player, half), height),
            ]
            for player in scene.seats
        ]
        return beside(*((hand, half) for hand in hands))
    if not row:
        return [look.rule(title, width, marks), *_centered(say.NO_CARDS(scene.lang), width, height)]
    strip = _strip(
        scene, "row", width, lambda spot, wide: cards.hand_card(scene, row[spot.place], spot, wide)
    )
    return [look.rule(title, width, marks), *strip]


def _held(scene: Scene, player: int, width: int) -> list[Text]:
    hand, height = scene.areas(player)["hand"], cards.HAND_HEIGHT
    if scene.viewer == "table":
        return [fit(line, width, "center") for line in cards.card_backs(scene, len(hand), width)]
    if len(hand) <= height:
        return lines.hand_list(scene, hand, width, height)
    half = width // 2
    parts = [lines.hand_list(scene, part, half, height) for part in (hand[:height], hand[height:])]
    return beside(*((part, half) for part in parts), gap="")


def _reading(scene: Scene, width: int, rows: int) -> list[Text]:
    """A card's text beside the log, under their headings; running effects come first."""
    marks, card = scene.glyphs, scene.explained()
    effects = status.effects(scene, width, max(1, min(2, rows - 3)))
    rows -= len(effects)
    left = (width - 2) // 2
    right = width - 2 - left
    heading, detail = summary(scene, card, left) if card else aside(scene, left)
    columns = [
        [look.rule(heading, left, marks), *status.shortened(detail, rows, left)],
        [look.rule(Text(say.LOG(scene.lang), look.FAINT), right, marks), *latest(scene.log, right, rows)],
    ]
    return [*effects, *beside(*zip(columns, (left, right), strict=True))]
