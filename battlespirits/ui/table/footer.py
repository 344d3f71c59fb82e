"""The lines below the board: guidance, warnings, the question, and the keys that work now."""

from rich.text import Text

from battlespirits.engine.board import SEATS
from battlespirits.engine.state import opponent
from battlespirits.text import menus
from battlespirits.text import table as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui import look
from battlespirits.ui.board.status import LOW_DECK, shortened
from battlespirits.ui.table.autopilot import PLAYS, done_this_step
from battlespirits.ui.table.cursor import AREA_KEYS
from battlespirits.ui.table.mode import KeyList
from battlespirits.ui.table.recap import recap
from battlespirits.ui.table.table import Table
from battlespirits.ui.widgets.frame import key_line
from battlespirits.ui.widgets.lines import Line, fill, wrap

GUIDANCE_ROWS = 5
ASKING_ROWS = 7


def footer(table: Table, width: int) -> list[Text]:
    mode = table.mode
    asked = mode.speaks_to
    chip = Text.assemble((f" {table.name(asked)} ", look.ACCENT_CHIP)) if asked else ""
    question = wrap(look.join([chip, Text.assemble(mode.question(), style=look.STRONG)], " "), width, hang=2)
    said = [*table.notices, *mode.remarks(width - 1)]
    below = [Text.assemble(" ", line) for remark in said if remark for line in wrap(remark, width - 1)]
    asking = shortened([*question, *below], ASKING_ROWS, width)
    return [
        *_guidance(table, width),
        *_recap(table, width),
        *_deck_warning(table, width),
        *fill(asking, max(2, len(asking))),
        _keys(table, width),
    ]


def _guidance(table: Table, width: int) -> list[Text]:
    paragraphs = (
        table.coach.guidance(table.live, table.mode.moment(), table.words.lang) if table.coach else ()
    )
    styled: list[Line] = [
        *paragraphs[:-1],
        *(Text.assemble(last, style=look.GOOD) for last in paragraphs[-1:]),
    ]
    lines = [line for paragraph in styled for line in wrap(paragraph, width - 2)]
    bar = (look.glyphs(table.ascii).heavy.down + " ", look.GOOD)
    return [Text.assemble(bar, line) for line in shortened(lines, GUIDANCE_ROWS, width - 2)]


def _recap(table: Table, width: int) -> list[Text]:
    """It stays until the turn's first move, so that the board does not jump while a card is looked at."""
    prompt = table.prompt
    if prompt is None or prompt.kind != "main" or not table.asks_a_person or table.coach:
        return []
    if done_this_step(table.live.events, *PLAYS) or not (missed := table.news.missed(prompt.player)):
        return []
    return recap(missed, table.words, prompt.player, width)


def _deck_warning(table: Table, width: int) -> list[Text]:
    """Said where a player plans the turn; elsewhere the marked count has to do."""
    prompt, board = table.prompt, table.board("table")
    if prompt is None or prompt.kind not in ("main", "attack") or len(table.modes) > 1 or table.coach:
        return []
    counts = {player: len(board[seat]["deck"]) for player, seat in SEATS.items()}
    low = [player for player, count in counts.items() if count <= LOW_DECK]
    if len(low) == 2:
        warning = say.LOW_DECKS(
            table.words.lang, yours=counts[prompt.player], theirs=counts[opponent(prompt.player)]
        )
    elif low:
        warning = say.LOW_DECK(table.words.lang, name=table.name(low[0], 10), count=counts[low[0]])
    else:
        return []
    return [Text(look.cut(f"! {warning}", width), look.BAD)]


def _keys(table: Table, width: int) -> Text:
    """The mode's own keys, then the general ones in the order in which they would be missed."""
    mode, lang = table.mode, table.words.lang
    keys: KeyList = mode.keys()
    deciding = table.asks_a_person
    at_root = len(table.modes) == 1
    look_at = say.THEIR_CARDS if table.live.open_cards else say.HAND
    general: list[tuple[bool, str | Phrase, Phrase]] = [
        (not at_root, "Esc", menus.BACK),
        (table.live.can_undo, say.BACKSPACE, say.UNDO),
        (at_root, "Esc", say.MENU),
        (table.hot_seat and deciding and mode.viewer == "table", "Tab", say.HAND),
        (table.offers_hint, "!", say.HINT),
        (True, ".", say.CARD),
        (table.hot_seat and mode.viewer != "table" and not mode.tray, "Tab", say.HIDE),
        (deciding and mode.viewer != "table" and mode.tray is not None, "Tab", look_at),
        (at_root and mode.numbered and mode.decision.kind != "main", AREA_KEYS, say.AREAS),
        (True, "/", say.LOG),
        (True, ",", say.TRASH),
        (True, "?", say.HELP),
    ]
    taken = [key for key, _ in keys]
    keys += [(key, does) for works, key, does in general if works and key not in taken]

    def worded(words: str | Phrase) -> str:
        return words if isinstance(words, str) else words(lang)

    return key_line([(worded(key), worded(does)) for key, does in keys], width)
