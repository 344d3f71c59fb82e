"""`battlespirits cards`: look cards up."""

import argparse
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from battlespirits.cards.catalogue import catalogue
from battlespirits.cli import CHECK_FAILED
from battlespirits.cli.context import Context
from battlespirits.decklists.spelling import unknown_card
from battlespirits.files.problems import Problems
from battlespirits.text import collection as say
from battlespirits.text.faces import Face
from battlespirits.text.lookup import search, suggest
from battlespirits.text.phrase import Lang
from battlespirits.text.plain import plain
from battlespirits.text.problems import word_problems
from battlespirits.text.terms import CARD_TYPES, KEYWORDS
from battlespirits.ui import look
from battlespirits.ui.board.detail import card_detail
from battlespirits.ui.board.pieces import gems
from battlespirits.ui.collection.drawing import columns
from battlespirits.ui.widgets.lines import fit

_IN_FULL = 3  # more cards than this are listed a line each
_MOST_HINTS = 5


def run(args: argparse.Namespace, context: Context) -> int:
    found = search(args.query, color=args.color, type=args.type, cost=args.cost)
    if args.json:
        context.print_json([_facts(face, context.lang) for face in found])
    elif len(found) > _IN_FULL:
        _list(found, context)
    else:
        width = max(min(context.out.width, 76), 36)
        for face in found:
            for line in card_detail(face, context.lang, width, context.settings.ascii):
                context.out.print(line, soft_wrap=True)
    if not found:
        _suggest(args.query, context)
    return 0 if found else CHECK_FAILED


def _facts(face: Face, lang: Lang) -> dict[str, Any]:
    keys = (
        "id",
        "name",
        "name_zh",
        "type",
        "colors",
        "cost",
        "reductions",
        "symbols",
        "families",
        "keywords",
    )
    levels = [{"cores": cores} if bp is None else {"cores": cores, "bp": bp} for cores, bp in face.levels]
    return {**{key: getattr(face, key) for key in keys}, "levels": levels, "text": face.text(lang)}


def _list(found: Sequence[Face], context: Context) -> None:
    lang = context.lang
    rows: list[Sequence[Text | str]] = [[Text(title(lang), look.FAINT) for title in say.COLUMNS]]
    for face in found:
        labels = [*face.family_names(lang), *(KEYWORDS[word](lang) for word in face.keywords)]
        rows.append(
            [
                face.id,
                Text.assemble(gems(face.colors, lang), " ", (face.title(lang), look.STRONG)),
                f"{face.cost:>3}",
                CARD_TYPES[face.type](lang),
                ", ".join(labels),
            ]
        )
    for line in columns(rows):
        if context.out.is_terminal and line.cell_len > context.out.width:
            line = fit(line, context.out.width)
        context.out.print(line, soft_wrap=True)
    closing = say.ONE_IN_FULL(lang, count=len(found), number=found[0].id)
    context.out.print(Text(f"\n{closing}", look.FAINT), soft_wrap=True)


def _suggest(query: str, context: Context) -> None:
    lang, problem = context.lang, unknown_card(query, catalogue())
    if problem.code == "card_from_later_set":
        context.err.print(word_problems(Problems([problem]), lang))
        return
    context.err.print(say.NO_MATCH_FOR(lang, query=plain(query)) if query.strip() else say.NO_MATCH(lang))
    unfiltered = search(query) if query.strip() else []
    if near := unfiltered[:_MOST_HINTS] or suggest(query):
        context.err.print((say.FILTERED_OUT if unfiltered else say.DID_YOU_MEAN)(lang))
        for face in near:
            context.err.print(f"  {face.id}  {face.title(lang)}")
