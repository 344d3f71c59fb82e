"""Lists with a header row: CSV from the Companion app, a spreadsheet, or our own export."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from battlespirits.decklists.draft import ROLES, SECTIONS, Draft
from battlespirits.decklists.lines import COMMENT, is_caption, line_heading, read_lines
from battlespirits.decklists.spelling import find_card, whole_number
from battlespirits.files.tree import squeeze

_DELIMITERS = ",;\t|，；"
_HEADER_WITHIN = 50  # lines that hold something
_LONGEST_LABEL = 40
_MOST_COLUMNS = 100
BEFORE_A_FORMULA = r"""(?=\s*+['"=+\-@＝＋－＠])"""
_GUARD = re.compile(f";'{BEFORE_A_FORMULA}")
_EXCEL_HINT = re.compile(r'\A"?sep=.?"?$', re.I | re.M)


class Header(NamedTuple):
    line: int  # from 1
    delimiter: str
    roles: list[str | None]  # one for each column


def find_header(lines: list[str]) -> Header | None:
    """The first row that names a column of cards and at least one other that we know."""
    filled = ((index, line) for index, line in enumerate(lines) if line.strip(_DELIMITERS + " "))
    for _, (index, line) in zip(range(_HEADER_WITHIN), filled, strict=False):
        for delimiter in _DELIMITERS:
            roles = _roles(line[:2000].split(delimiter))
            if _is_header(roles) and (not COMMENT.match(line) or line.startswith(f"#{delimiter}")):
                return Header(index + 1, delimiter, roles)
    return None


def read_table(lines: list[str], header: Header, draft: Draft) -> None:
    above = _EXCEL_HINT.sub("", "\n".join(lines[: header.line - 1]))
    section = read_lines(above, draft, above_table=True)
    draft.is_list = True
    roles = header.roles
    if "count" not in roles and "main" not in roles:
        draft.skip("deck_no_count_column", header.line)
        return
    for line, cells in _rows(lines, header, draft):
        filled = [cell for cell in cells if cell]
        if not filled:
            continue
        if len(filled) == 1 and COMMENT.match(filled[0]):
            section = line_heading(filled[0]) or section
            continue
        draft.weigh(line, "".join(cell for role, cell in zip(roles, cells, strict=False) if role))
        if _is_header(_roles(cells)):
            roles = _roles(cells)
        elif len(filled) == 1 and (named := line_heading(filled[0])):
            section = named
        elif len(filled) == 1 and draft.is_total(filled[0], section):
            continue
        elif not COMMENT.match(filled[0]) and not is_caption(" ".join(filled)):
            if any(cells[len(roles) :]) and not COMMENT.match(next(filter(None, cells[len(roles) :]))):
                draft.skip("deck_row_too_long", line, count=len(cells), most=len(roles))
            elif fields := _fields(line, roles, cells, draft):
                others = [cell for role, cell in zip(roles, cells, strict=False) if not role]
                draft.add_record(line, section, fields, others)


def _roles(cells: list[str]) -> list[str | None]:
    words = [squeeze(cell[:_LONGEST_LABEL]) for cell in cells[:_MOST_COLUMNS]]
    roles = [ROLES.get(word) for word in words]
    # Beside a column of card numbers, "No." counts the rows and "Number" the copies.
    for vague, other in (("no", None), ("number", None if "count" in roles else "count"), ("id", None)):
        if vague in words and roles.count("number") > 1:
            roles[words.index(vague)] = other
    return roles


def _is_header(roles: list[str | None]) -> bool:
    piles = {"main", "side"}  # either alone is also what a row's section says
    known = set(filter(None, roles))
    return bool(known & {"number", "name"}) and (len(known - piles) > 1 or known > piles)


def _rows(lines: list[str], header: Header, draft: Draft) -> Iterator[tuple[int, list[str]]]:
    """Each row after the header, with the line that it begins on."""
    first = header.line
    # A quotation mark in a comment must not open a cell.
    rest = (f"{line.replace(chr(34), '') if COMMENT.match(line) else line}\n" for line in lines[first:])
    reader = csv.reader(rest, delimiter=header.delimiter, skipinitialspace=True)
    line = first + 1
    try:
        for cells in reader:
            if not any(cells):
                pass  # a spreadsheet may save a great many empty rows
            elif _swallowed_rows(cells, header):
                draft.skip("deck_open_quote", line)
            else:
                yield line, [_text(cell) for cell in cells]
            line = first + reader.line_num + 1
    except csv.Error:
        draft.skip("deck_open_quote", line)


def _swallowed_rows(cells: list[str], header: Header) -> bool:
    """Whether a cell of several lines holds what look like further rows, rather than a note."""
    return "\n" in "".join(cells) and any(
        header.delimiter in line and re.search("[0-9]", line)
        for cell in cells
        for line in cell.split("\n")[1:]
    )


def _text(cell: str) -> str:
    """Without the marks that make a spreadsheet take it as text."""
    cell = cell.strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return _GUARD.sub(";", cell.removeprefix("'"))


def _fields(line: int, roles: list[str | None], cells: list[str], draft: Draft) -> dict[str, str] | None:
    fields: dict[str, str] = {}
    for role, cell in zip(roles, cells, strict=False):
        if role and cell and not _agree(fields.setdefault(role, cell), cell, draft):
            draft.skip("deck_columns_disagree", line, one=fields[role], other=cell)
            return None
    if deck := fields.pop("deck", ""):
        if "section" not in roles and squeeze(deck) in SECTIONS:
            fields["section"] = deck
        else:
            draft.name = deck
    if "name" in fields and whole_number(fields.get("number", "")) is not None:
        del fields["number"]  # only the row's own number
    return fields or {"count": ""}


def _agree(one: str, other: str, draft: Draft) -> bool:
    card = find_card(one, draft.catalogue) if one != other else None
    return one == other or (card is not None and card is find_card(other, draft.catalogue))
