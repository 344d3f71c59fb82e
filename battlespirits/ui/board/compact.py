"""The board as lines, for 80x24 and for the line mode: the two players side by side."""

from rich.text import Text

from battlespirits.engine.board import SEATS
from battlespirits.text import board as say
from battlespirits.ui import look
from battlespirits.ui.board import lines, status
from battlespirits.ui.board.detail import aside, summary
from battlespirits.ui.board.log import latest
from battlespirits.ui.board.scene import Panel, Scene, Spot
from battlespirits.ui.clicks import clickable
from battlespirits.ui.widgets.lines import beside, fill, fit, spread

MAX_COLUMN = 52
FIELD_ROWS = 4  # at least, so that the first cards played do not push the hand about
NAME_ROOM = 13  # a name as long as "Normal bot" outlasts the label of the symbols
DETAIL_ROWS = LOG_ROWS = 5


def draw(scene: Scene, width: int, height: int | None) -> list[Text]:
    marks = scene.glyphs
    width = min(width, 2 * MAX_COLUMN + 2)
    column = (width - 2) // 2
    counts = [_counts(scene, player, column) for player in scene.seats]
    top = [status.header(scene, width, track=False), *_halves(scene, counts, column)]
    fight = status.battle(scene, width)
    middle = [fit(fight, width, "center")] if fight else []
    middle += status.effects(scene, width, None if height is None else 1)

    card = scene.explained() if height is not None else None
    heading, detail = summary(scene, card, width) if card else (Text(), [])
    wanted = {
        "fields": max(1 if height is None else FIELD_ROWS, *map(len, scene.fields.values())),
        "row": _row_height(scene),
        "detail": DETAIL_ROWS if card else 0,  # not its length, or the rest would move with the cursor
    }
    if height is None:
        rows, log = wanted, latest(scene.log, width, None)
    else:
        # One line for each heading, and one that is kept for the log.
        room = height - len(top) - len(middle) - len(scene.footer) - bool(wanted["row"]) - bool(detail) - 1
        rows = _share(room, wanted)
        rows["detail"] = min(rows["detail"], len(detail))
        spare = room - sum(rows.values()) + 1 + (bool(detail) and not rows["detail"])
        log = _spare_lines(scene, width, spare, explain=not card)

    fields = [fill(_field(scene, player, column, rows["fields"]), rows["fields"]) for player in scene.seats]
    body = [*top, *_halves(scene, fields, column), *middle]
    if wanted["row"]:
        body += _row(scene, width, column, rows["row"])
    if rows["detail"]:
        body += [look.rule(heading, width, marks), *status.shortened(detail, rows["detail"], width)]
    body += log
    return [*(body if height is None else fill(body, height - len(scene.footer))), *scene.footer]


def _spare_lines(scene: Scene, width: int, rows: int, *, explain: bool) -> list[Text]:
    """The log, under a heading if there is room; with more room, the aside before it."""
    marks = scene.glyphs
    if rows <= 2:
        return [
            Text.assemble((f"{marks.then} ", look.FAINT), line) for line in latest(scene.log, width - 2, rows)
        ]
    heading, told = aside(scene, width)
    before = (
        [look.rule(heading, width, marks), *told]
        if explain and heading and rows > len(told) + LOG_ROWS
        else []
    )
    title = look.rule(Text(say.LOG(scene.lang), look.FAINT), width, marks)
    edge = [look.rule("", width, marks)] if scene.wants_edge and rows - len(before) > LOG_ROWS else []
    left = rows - len(before) - len(edge) - 1
    return [*before, title, *fill(latest(scene.log, width, left), left), *edge]


def _share(room: int, wanted: dict[str, int]) -> dict[str, int]:
    """Deal out lines so that each part is usable before any is complete."""
    rows = dict.fromkeys(wanted, 0)
    stages = (("fields", 2), ("row", 2), ("fields", 4), ("row", 3), ("detail", 2), ("fields", 6), ("row", 4))
    for part, enough in (*stages, ("detail", 3), ("fields", 9), ("row", 99), ("fields", 99), ("detail", 99)):
        given = max(0, min(min(enough, wanted[part]) - rows[part], room))
        rows[part] += given
        room -= given
    return rows


def _halves(scene: Scene, columns: list[list[Text]], column: int) -> list[Text]:
    return beside(
        *((half, column) for half in columns), gap=Text.assemble((f" {scene.glyphs.square.down}", look.FAINT))
    )


def _counts(scene: Scene, player: int, width: int) -> list[Text]:
    counts = status.Counts(scene, player)
    cores = look.join(counts.cores(width - 25))
    life, symbols = counts.life(), counts.symbols()
    if life.cell_len + symbols.cell_len + counts.name(NAME_ROOM).cell_len + 3 > width:
        symbols = counts.symbols(label=False)
        symbols = fit(symbols, min(symbols.cell_len, width - life.cell_len - 8))
    name = counts.name(max(5, width - life.cell_len - symbols.cell_len - 3))
    piles = look.join(counts.piles())
    return [
        spread(look.join([name, life], " "), symbols, width),
        Text.assemble(" ", cores),
        Text.assemble(" ", piles if piles.cell_len < width else look.join(counts.piles(), " ")),
    ]


def _field(scene: Scene, player: int, width: int, rows: int) -> list[Text]:
    area = SEATS[player]
    cards = scene.fields[area]
    if not cards:
        return [Text.assemble("   ", (say.EMPTY_FIELD(scene.lang), look.FAINT))]
    shown = look.window(len(cards), rows if len(cards) <= rows else max(1, rows - 1), scene.in_sight(area))
    drawn = [lines.field_line(scene, cards[place], Spot(area, place), width) for place in shown]
    return [*drawn, Text.assemble("   ", lines.more(scene, shown, len(cards)))]


def _row_height(scene: Scene) -> int:
    if isinstance(scene.over, Panel):
        return len(scene.over.lines)
    if scene.two_hands:
        held = (len(scene.areas(player)["hand"]) + bool(scene.areas(player)["burst"]) for player in SEATS)
        return max(1, *held)
    return max(1, (len(scene.row) + 1) // 2) if scene.over or isinstance(scene.viewer, int) else 0


def _row(scene: Scene, width: int, column: int, rows: int) -> list[Text]:
    """The hand, both hands, or what lies over them, under a heading."""
    marks, cards = scene.glyphs, scene.row
    if isinstance(scene.over, Panel):
        return lines.panel(scene, scene.over, width, rows)
    if scene.two_hands:
        return _halves(scene, [_held(scene, player, column, rows) for player in scene.seats], column)
    if scene.over:
        title = Text(scene.over.title, look.STRONG)
    else:
        assert isinstance(scene.viewer, int)
        title = status.hand_title(scene, scene.viewer)
    drawn, note = _in_reach(scene, column, 2 * rows)
    body = (
        _halves(scene, [drawn[:rows], drawn[rows:]], column)
        if cards
        else lines.hand_list(scene, (), width, 1)
    )
    return [look.rule(title, width, marks, note), *body]


def _in_reach(scene: Scene, column: int, room: int) -> tuple[list[Text], Text]:
    """So many of the row's cards, around the cursor, and a note for their heading."""
    cards = scene.row
    shown = look.window(len(cards), room, scene.in_sight("row"))
    drawn = [lines.hand_line(scene, cards[place], Spot("row", place), column) for place in shown]
    priced = any(mark.price is not None for mark in scene.marks.values())
    note = lines.more(scene, shown, len(cards)) or Text(say.PAY_OF_COST(scene.lang) * priced, look.FAINT)
    return drawn, note


def _held(scene: Scene, player: int, column: int, rows: int) -> list[Text]:
    """One of two hands under its heading, and below it the burst, whose name would not fit up there."""
    hand, burst = scene.areas(player)["hand"], status.set_burst(scene, player)
    below = [Text.assemble("   ", burst)] if burst and (rows > 1 or not hand) else []
    room, note = rows - len(below), Text()
    if hand and player == scene.viewer:
        drawn, note = _in_reach(scene, column, room)
    else:
        drawn = lines.hand_list(scene, hand, column, room) if room else []
    heading = look.rule(status.hand_title(scene, player, burst=not below), column, scene.glyphs, note)
    held = [heading, *drawn, *below]
    return [clickable(line, "tab") for line in held] if scene.open_cards and player != scene.near else held
