"""A recorded game told as text, from one viewpoint."""

from collections.abc import Iterator

from battlespirits.engine.board import SEATS, Board, hide
from battlespirits.engine.events import HIDDEN, Viewer
from battlespirits.records.record import Record
from battlespirits.text import records as say
from battlespirits.text.phrase import Lang
from battlespirits.text.terms import RULE_SETS
from battlespirits.text.words import Words

_INDENT = "  "


def account(record: Record, viewer: Viewer, lang: Lang) -> Iterator[str]:
    """Its lines. The last says who wins and why, or that the game is unfinished."""
    words = record.words(lang)
    yield from _heading(record, words, viewer)
    for before, step in zip((None, *record.steps), record.steps, strict=False):
        for event in step.events:
            if event.kind == "turn" and before and before.turn:
                yield from _standings(hide(before.board, viewer), words)
            if line := words.event(event.seen_by(viewer)):
                yield from ("", line) if event.kind == "turn" else (_INDENT + line,)
    yield from _standings(hide(record.board(-1), viewer), words)
    yield ""
    result = record.result
    yield words.result(*result) if result else say.UNFINISHED(lang, turn=record.steps[-1].turn)


def _heading(record: Record, words: Words, viewer: Viewer) -> Iterator[str]:
    header, lang = record.header, words.lang
    one, two = (
        say.WITH_DECK(lang, player=words.player(n), deck=deck)
        if (deck := player.deck_name(lang))
        else words.player(n)
        for n, player in enumerate(header.players, 1)
    )
    yield say.TITLE(lang, one=one, two=two)
    if isinstance(viewer, int):
        viewpoint = say.AS_PLAYER(lang, player=words.player(viewer))
    else:
        viewpoint = (say.AS_ALL if viewer == "all" else say.AS_TABLE)(lang)
    date = header.date.strftime("%Y-%m-%d %H:%M")
    yield say.FACTS(lang, date=date, rules=RULE_SETS[header.rules](lang), viewpoint=viewpoint)
    yield ""
    if header.position is not None:
        start = hide(record.board(0), viewer)
        yield say.FROM_POSITION(lang, turn=start["turn"], player=words.player(start["active"]))
        yield from _standings(start, words)


def _standings(board: Board, words: Words) -> Iterator[str]:
    lang = words.lang
    for player, seat in SEATS.items():
        areas = board[seat]
        hand = areas["hand"]
        line = say.STANDING(
            lang,
            player=words.player(player),
            life=areas["life"],
            deck=len(areas["deck"]),
            hand=words.listed(map(words.card, hand)) if hand and HIDDEN not in hand else len(hand),
            field=words.listed(words.card(card["card"]) for card in areas["field"]) or say.EMPTY_FIELD(lang),
        )
        yield f"{_INDENT}[{line}]"
