"""`battlespirits cards`: look cards up."""

import argparse
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from rich.text import Text

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.cli import BAD_INPUT, CHECK_FAILED
from battlespirits.cli.context import Context
from battlespirits.decklists.spelling import unknown_card
from battlespirits.files.problems import Problems
from battlespirits.text import collection as say
from battlespirits.text.faces import Face, faces
from battlespirits.text.lookup import FILTERS, Value, choice, choices, ordered, search, suggest
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.plain import plain
from battlespirits.text.problems import word_problems
from battlespirits.text.terms import CARD_TYPES, KEYWORDS
from battlespirits.ui import look
from battlespirits.ui.board.detail import card_detail
from battlespirits.ui.board.pieces import gems
from battlespirits.ui.cardview.limits import limit_of, limit_tag
from battlespirits.ui.cardview.rows import all_names
from battlespirits.ui.collection.drawing import columns
from battlespirits.ui.collection.kinship import Tie, goes_with
from battlespirits.ui.widgets.lines import fit

_IN_FULL = 3  # more cards than this are listed a line each
_MOST_HINTS = 5
_NAMED_BY_THE_CARDS = ("set", "rarity", "family", "keyword")  # so the parser cannot check them


def run(args: argparse.Namespace, context: Context) -> int:
    lang = context.lang
    filters: dict[str, Value | None] = {name: getattr(args, name) for name in FILTERS}
    for name in _NAMED_BY_THE_CARDS:
        if (typed := getattr(args, name)) is not None:
            filters[name] = choice(name, typed)
            if filters[name] is None:
                context.err.print(_no_such_value(name, typed, lang))
                return BAD_INPUT
    found, ties = search(args.query, **filters), {}
    if args.goes_with is not None:
        meant = search(args.goes_with)
        if len(meant) != 1:
            context.err.print(say.WHICH_CARD(lang))
            _hint(say.DID_YOU_MEAN, meant[:_MOST_HINTS] or suggest(args.goes_with), context)
            return BAD_INPUT
        ties = goes_with(meant[0], found)
        found = [faces()[number] for number in ties]
    found = ordered(found, args.sort, lang)
    if args.json:
        context.print_json([_facts(face, lang) for face in found])
    elif ties or len(found) > _IN_FULL:
        _list(found, ties, context)
    else:
        for face in found:
            _show(face, context)
    if not found:
        _suggest(args.query, context)
    return 0 if found else CHECK_FAILED


def _no_such_value(name: str, typed: str, lang: Lang) -> str:
    words = {fold(word): word for word in choices(name, lang).values()}
    offered = get_close_matches(fold(plain(typed)), words) if name == "family" else []
    listed = ", ".join(words[word] for word in offered or words)
    return say.NO_SUCH_VALUE(lang, flag=f"--{name}", value=plain(typed), choices=listed)


def _show(face: Face, context: Context) -> None:
    lines = card_detail(face, context.lang, max(min(context.out.width, 76), 36), context.settings.ascii)
    if (limit := limit_of(face)) is not None:
        lines.append(Text(say.LIMITS[limit](context.lang), look.WARN))
    context.out.print(Text("\n").join(lines), soft_wrap=True)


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
        "set",
        "rarity",
    )
    levels = [{"cores": cores} if bp is None else {"cores": cores, "bp": bp} for cores, bp in face.levels]
    limit = {} if limit_of(face) is None else {"tournament_limit": limit_of(face)}
    return {**{key: getattr(face, key) for key in keys}, "levels": levels, "text": face.text(lang), **limit}


def _list(found: Sequence[Face], ties: Mapping[str, Tie], context: Context) -> None:
    lang, out = context.lang, context.out
    titles = (*say.COLUMNS[:-1], say.WHY) if ties else say.COLUMNS
    rows: list[Sequence[Text | str]] = [[Text(title(lang), look.FAINT) for title in titles]]
    for face in found:
        labels = [*face.family_names(lang), *(KEYWORDS[word](lang) for word in face.keywords)]
        name = face.title(lang)
        if out.is_terminal:  # a pipe gets every name whole
            name = look.cut_left(name, max(out.width // 3, 20), among=all_names(lang))
        rows.append(
            [
                face.id,
                look.join([gems(face.colors, lang), Text(name, look.STRONG), limit_tag(face, lang)], " "),
                f"{face.cost:>3}",
                CARD_TYPES[face.type](lang),
                face.rarity,
                ties[face.id].word(lang) if ties else ", ".join(labels),
            ]
        )
    lines = [
        fit(line, out.width) if out.is_terminal and line.cell_len > out.width else line
        for line in columns(rows)
    ]
    out.print(Text("\n").join(lines), soft_wrap=True)
    closing = say.ONE_IN_FULL(lang, count=len(found), number=found[0].id)
    context.out.print(Text(f"\n{closing}", look.FAINT), soft_wrap=True)


def _suggest(query: str, context: Context) -> None:
    lang, problem = context.lang, unknown_card(query, catalogue())
    if problem.code == "card_from_other_set":
        context.err.print(word_problems(Problems([problem]), lang))
        return
    context.err.print(say.NO_MATCH_FOR(lang, query=plain(query)) if query.strip() else say.NO_MATCH(lang))
    unfiltered = search(query) if query.strip() else []
    heading = say.FILTERED_OUT if unfiltered else say.DID_YOU_MEAN
    _hint(heading, unfiltered[:_MOST_HINTS] or suggest(query), context)


def _hint(heading: Phrase, near: Sequence[Face], context: Context) -> None:
    if near:
        context.err.print(heading(context.lang))
    for face in near:
        context.err.print(f"  {face.id}  {face.title(context.lang)}")
