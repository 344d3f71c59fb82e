"""Lists with a card on each line, or numbers in brackets: from bssdb, the Companion app, or typed."""

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from battlespirits.cards.catalogue import fold, narrow
from battlespirits.decklists.draft import SECTIONS, Draft, Pile
from battlespirits.decklists.outline import Outline
from battlespirits.decklists.spelling import NUMBER, OTHER_NUMBER, find_card, nearest_card
from battlespirits.files.tree import squeeze

# A spreadsheet's #N/A or #REF! stands where a value should be, and is no comment.
COMMENT = re.compile(r"\s*+(?!#(?:N/A|[A-Z/0]{3,7}[!?]))(?:[#＃]|//)+")

_LONGEST_ENTRY = 300
_REMARK = re.compile(r"\s(?:#|//)")
_BULLET = re.compile(r"^(?:[-*•·] |[0-9]{1,2}[.)] (?=[x×]?[0-9]+[x×]? ))")
_ORDINAL = re.compile(r"^[0-9]{1,2}(?:[.)] |、|\.(?![0-9]))")
_NAMED = re.compile(r"(?:name|deck|deck ?name|title|名称|牌组|卡组|牌组名称?)\s*[:：]\s*(\S.*)", re.I)
_RULED = re.compile(r"[=\-*_~]{2,}+(.*[^=\-*_~])[=\-*_~]{2,}")
_TALLY = re.compile(r"[0-9]+(?:cards?|张)?$")
_COUNTED = re.compile(r"^[0-9]{1,3}(?![0-9])(?:x|cards?|张)?")
_ASIDE = re.compile(r"(?<=\S) ?[(（][^()（）0-9]*[)）]")
_LONG_WORD = re.compile(r"[A-Za-z0-9+$%-]{30}")
_CAPTIONS = (
    *("spirit", "spirits", "nexus", "nexuses", "magic", "magics", "战魂", "精灵", "核心", "据点", "魔法"),
    *("total", "totalcards", "sum", "合计", "总计", "共"),
)
_CELL_MARKS = ',;\t" '
_FILLER = f"{_CELL_MARKS}=-*_~|'`:[]"
_NOTHING = f"{_FILLER}#\u3000\xa0"

_AMOUNT = r"[-+]?[0-9]+(?:\.[0-9]+)?"
_COUNT_FIRST = re.compile(
    rf"\(?(?:[x×] ?)?({_AMOUNT})(?: ?[x×*](?![a-z])|x| ?[张枚]| cop(?:y|ies)(?: of)?)?(.*)", re.I
)
_COUNT_LAST = re.compile(
    rf"(.*?)(?:(?:(?<![a-z])x|[×*]) ?|x|(?<![-+.a-z0-9]))({_AMOUNT})(?: ?[x×张枚])?[)\]]?", re.I
)
_NUMBER = re.compile(NUMBER.pattern, re.I)
_OTHER_NUMBER = re.compile(OTHER_NUMBER.pattern, re.I)
_AWKWARD = re.compile(r"[0-9,]")
_PLAIN_COUNT_FIRST = re.compile(r"([0-9]{1,3})(?: ?[x×*张枚] ?|[ ,;\t])(.+)", re.I)
_PLAIN_COUNT_LAST = re.compile(r"(.+?)(?: ?[x×*] ?|[ ,;\t]+)([0-9]{1,3})[张枚]?", re.I)
_SEPARATORS = re.compile(r"[,;|、\t]")
_DASHES = str.maketrans("‐‑–—−", "-----")
_AROUND = " :\"'“”()[]【】-."


class Written(NamedTuple):
    """The parts of one entry. Any may be empty."""

    copies: str
    number: str
    name: str


def split_entry(text: str) -> Written:
    """`4x ST01-004: Raineedle`, `Raineedle x4`, `ST01-004;4` and the like."""
    text = " ".join(_SEPARATORS.sub(" ", text).replace('"', " ").split())
    number = ""
    text = re.sub(r"^([0-9]+x)(?=[a-z])", r"\1 ", text, flags=re.I)
    if match := _NUMBER.search(text) or _OTHER_NUMBER.search(text):
        number, text = match[0], f"{text[: match.start()]} {text[match.end() :]}".strip(" :()[]")
    if match := _COUNT_FIRST.fullmatch(text):
        return Written(match[1], number, match[2].strip(_AROUND))
    if match := _COUNT_LAST.fullmatch(text):
        return Written(match[2], number, match[1].strip(_AROUND))
    return Written("", number, text.strip(_AROUND))


@lru_cache(maxsize=256)
def heading(text: str) -> Pile | None:
    """The section that `=== Sideboard ===`, `Main deck (50):` or `// side` begins."""
    return SECTIONS.get(_TALLY.sub("", squeeze(text[:_LONGEST_ENTRY])))


def line_heading(text: str) -> Pile | None:
    """The same for a whole line, which may also be `50 Main` or `Sideboard (against red)`."""
    text = text[:_LONGEST_ENTRY]
    bare = _ASIDE.sub("", text)
    pile = heading(text) or heading(_COUNTED.sub("", squeeze(bare)))
    return heading(text) if pile == "cards" and bare != text else pile  # `Deck (red)` is a title


def names_a_card(lines: list[str], draft: Draft) -> bool:
    """Whether one of the first lines does, outside a comment or a link."""
    for line in islice(filter(str.strip, lines), 100):
        if not (COMMENT.match(line) or _LONG_WORD.search(line[:_LONGEST_ENTRY])):
            _, number, name = split_entry(narrow(line[:_LONGEST_ENTRY]))
            if "-" in number or find_card(number or name, draft.catalogue):
                return True
    return False


def is_caption(text: str) -> bool:
    """A line that holds no cards: a rule, `Spirits (30)`, `14 Magic` or `Total: 50`."""
    word = squeeze(text[:_LONGEST_ENTRY])
    label = _TALLY.sub("", word).lstrip("0123456789")
    return label in _CAPTIONS or (word.endswith(("cards", "张")) and not label) or not text.strip(_FILLER)


def _with_awkward_name(text: str, draft: Draft) -> Written | None:
    """The entry, if it is a count and one card whose name has digits or commas, such as `4 13th Angel`."""
    if len(text) > _LONGEST_ENTRY:
        return None
    number = ""
    if match := _NUMBER.search(text):
        number, text = match[0], f"{text[: match.start()]} {text[match.end() :]}".strip(" :")
    readings = [("", text)]
    if match := _PLAIN_COUNT_FIRST.fullmatch(text):
        readings.append((match[1], match[2]))
    if match := _PLAIN_COUNT_LAST.fullmatch(text):
        readings.append((match[2], match[1]))
    for count, name in readings:
        card = _AWKWARD.search(name) and not _NUMBER.search(name) and find_card(name, draft.catalogue)
        if card and _AWKWARD.search(card.name + card.name_zh):
            return Written(count, number, name.strip(" :"))
    return None


def add_entry(draft: Draft, line: int, section: Pile, text: str) -> None:
    """Add what one line or list item names. A card without a count is one copy."""
    text = narrow(text).translate(_DASHES).strip()
    text = _BULLET.sub("", _REMARK.split(text, 1)[0])
    if (unnumbered := _ORDINAL.sub("", text)) != text and split_entry(unnumbered[:_LONGEST_ENTRY]).copies:
        text = unnumbered  # in `1. Raineedle x4` the first number only counts the lines
    label, _, rest = text.partition(":")
    if rest and (named := heading(label)):  # SB: 2 Fire Wall
        section, text = named, rest.strip()
    if whole := _with_awkward_name(text, draft):
        draft.add(line, section, whole.copies or "1", whole.number, whole.name)
        return
    cells = [cell for part in _SEPARATORS.split(text) if (cell := part.strip(" \"'[]"))]
    if len(cells) > 1 and (named := heading(cells[-1])):
        section, cells = named, cells[:-1]
        text = ",".join(cells)
    words = " ".join(cells).split()
    if all(map(_NUMBER.fullmatch, words)):
        entries = words
    elif (text.startswith("[") and text.endswith("]")) or len(_NUMBER.findall(text)) > 1:
        entries = cells
    elif len(cells) > 3 and section != "maybe":
        draft.skip("deck_row_without_header", line, text=text)
        return
    else:
        entries = [text]
    for entry in entries:
        count, number, name = split_entry(entry) if len(entry) <= _LONGEST_ENTRY else ("", "", entry)
        if (count and (number or name)) or (number and not name) or find_card(name, draft.catalogue):
            draft.add(line, section, count or "1", number, name)
        elif section == "maybe":
            draft.add(line, section, "1", number, name)
        else:
            draft.skip("deck_line_not_understood", line, text=entry, near=nearest_card(name, draft.catalogue))


def read_lines(text: str, draft: Draft, *, above_table: bool = False) -> Pile:
    """Add every line of `text`, and return the section that it ends in."""
    lines = [(number, raw.strip()) for number, raw in enumerate(text.split("\n"), 1) if raw.strip(_NOTHING)]
    main_heading = next((number for number, line in lines[:10] if line_heading(line) == "cards"), 0)
    section: Pile = "cards"
    outline = Outline(draft, [number for number, _ in lines])
    title = comment = ""
    begun = False
    for number, line in lines:
        remark = COMMENT.match(line)
        bare = line[remark.end() :].strip() if remark else line
        if not remark:
            draft.weigh(number, line)
        # Above a table or the main deck's heading a title may fill several lines; otherwise only one.
        above = above_table or number < main_heading
        may_be_title = not begun and (above or not (title or number == lines[-1][0]))
        if is_caption(bare) and bare.strip(_FILLER):
            outline.caption(number)
        if named := line_heading(bare):
            section, draft.is_list, begun = named, True, True
            outline.heading(number, named, bare[:_LONGEST_ENTRY])
        elif (name := _NAMED.fullmatch(bare)) and (remark or not _NUMBER.search(name[1])):
            draft.name = draft.name or name[1]
        elif remark:
            if number == lines[0][0] and not _NUMBER.search(bare):
                comment = bare.strip("#=-* ")
        elif is_caption(line):
            continue
        elif (ruled := _RULED.fullmatch(line[:_LONGEST_ENTRY].strip(_CELL_MARKS))) and _is_title(
            ruled[1], draft, True
        ):
            if begun:
                draft.skip("deck_unknown_section", number, name=ruled[1])
            title = title or ruled[1]
        elif may_be_title and _is_title(line, draft, above):
            title = title or line.strip(_CELL_MARKS)
        else:
            begun = True
            add_entry(draft, number, section, line)
    if not above_table:
        outline.finish()
    draft.name = draft.name or title or comment
    return section


def _is_title(line: str, draft: Draft, sure: bool) -> bool:
    """Whether an opening line is not meant as a card. `sure` says that the cards should begin later."""
    if len(line) > _LONGEST_ENTRY:
        return False
    folded = fold(line)
    count, number, name = split_entry(folded)
    if number:
        return False
    if sure:
        return not (count and nearest_card(name, draft.catalogue, 0.8))
    if len(count) == 4 and count.isdecimal():  # a year
        return not nearest_card(name, draft.catalogue, 0.8)
    counted = count and (_COUNT_FIRST.match(folded) or re.search(r"[x×*,;] ?-?[0-9]+$", folded))
    return not counted and not nearest_card(name, draft.catalogue, 0.8)
