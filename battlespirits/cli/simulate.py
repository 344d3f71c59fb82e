"""`simulate`: bots play many games, and the win table is printed."""

import argparse
import secrets
from dataclasses import asdict
from pathlib import Path

from rich import box
from rich.table import Table
from rich.text import Text

from battlespirits.cards.deck import Deck, Starter
from battlespirits.cli import BAD_INPUT, INTERRUPTED
from battlespirits.cli.context import Context
from battlespirits.cli.playable import playable_decks
from battlespirits.cli.progress import progress_bar
from battlespirits.engine.state import Reason
from battlespirits.live.simulation import Rate, Score, Series, Tally, simulate
from battlespirits.live.workers import usable_cores
from battlespirits.text import simulation as say
from battlespirits.text.decks import deck_name
from battlespirits.text.phrase import Lang
from battlespirits.text.plain import plain
from battlespirits.text.terms import BOTS, COLORS, RULE_SETS

_COLUMNS = 6
_ROW_NAME = 15  # with six decks and the total beside it, the table just fits 80 columns
_ENDINGS: tuple[Reason, ...] = ("life", "deck", "loop")
_ASCII_LINES = box.Box(str(box.SIMPLE_HEAD).replace("─", "-"), ascii=True)


def run(args: argparse.Namespace, context: Context) -> int:
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed
    decks = playable_decks(args.deck1, args.rules, context), playable_decks(args.deck2, args.rules, context)
    series = Series((args.p1, args.p2), *decks, args.games, seed, args.rules, args.log_dir)
    if args.log_dir and (trouble := _prepare_folder(args.log_dir, series, context.lang)):
        context.err.print(trouble)
        return BAD_INPUT

    tally = _play(series, args.jobs or usable_cores(), context)
    if args.json:
        context.print_json(_as_json(series, tally))
    elif tally.games:
        _report(series, tally, context)
    if tally.unsaved:
        context.err.print(say.UNSAVED(context.lang, folder=plain(args.log_dir, 400), count=tally.unsaved))
    if tally.interrupted:
        context.err.print(say.INTERRUPTED(context.lang, games=tally.games, total=series.total))
        return INTERRUPTED
    return BAD_INPUT if tally.unsaved else 0


def _prepare_folder(folder: Path, series: Series, lang: Lang) -> str | None:
    """What is wrong with the folder, found before any game is played."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        return say.NOT_A_FOLDER(lang, folder=plain(folder, 400))
    if any(path.name.startswith(series.log_prefix) for path in folder.iterdir()):
        return say.LOGS_EXIST(lang, folder=plain(folder, 400), seed=series.seed)
    return None


def _play(series: Series, jobs: int, context: Context) -> Tally:
    with progress_bar(say.PLAYING(context.lang), series.total, context) as show:
        return simulate(series, jobs, lambda tally: show(tally.games))


def _report(series: Series, tally: Tally, context: Context) -> None:
    lang, score, out = context.lang, tally.score, context.out
    games = say.ONE_GAME(lang) if tally.games == 1 else say.GAMES(lang, count=tally.games)
    p1, p2 = (BOTS[bot](lang) for bot in series.bots)
    rules = RULE_SETS[series.rules](lang)
    out.print(Text(say.HEADING(lang, p1=p1, p2=p2, games=games, rules=rules, seed=series.seed), "bold"))
    out.print(f"\n{say.TABLE(lang)}\n")
    for start in range(0, len(series.decks2), _COLUMNS):
        out.print(*[""] * bool(start), _win_table(series, tally, start, context))

    def wins(rate: Rate) -> str:
        low, high = rate.interval
        return say.WINS(
            lang, wins=rate.wins, share=f"{rate.share:.1%}", interval=f"{low * 100:.1f}-{high:.1%}"
        )

    lengths = {"mean": f"{tally.mean_turns:.1f}", "least": min(tally.lengths), "most": max(tally.lengths)}
    facts = Table.grid(padding=(0, 2))
    facts.add_row(say.P1_WINS(lang), wins(score.rate(1)))
    facts.add_row(say.P2_WINS(lang), wins(score.rate(2)))
    facts.add_row(say.DRAWS(lang), str(score.draws))
    facts.add_row(say.FIRST_WINS(lang), wins(tally.first_player))
    facts.add_row(say.LENGTH(lang), say.TURNS(lang, **lengths))
    endings: dict[str, int] = {reason: tally.endings[reason] for reason in _ENDINGS}
    facts.add_row(say.ENDINGS(lang), (say.ENDED_OR_LOOPED if endings["loop"] else say.ENDED)(lang, **endings))
    out.print()
    out.print(facts)
    out.print(f"\n{say.INTERVALS(lang)}")
    if series.log_dir and not tally.unsaved:
        out.print(say.LOGS(lang, folder=plain(series.log_dir, 400)), soft_wrap=True)


def _win_table(series: Series, tally: Tally, start: int, context: Context) -> Table:
    """The columns from `start` on, as many as fit. The last part has the totals."""
    lang = context.lang
    rows = [(_label(deck, lang), row) for deck, row in zip(series.decks1, tally.table, strict=True)]
    heads = [_label(deck, lang).replace(" ", "\n", isinstance(deck, Starter)) for deck in series.decks2]
    if len(rows) > 1:
        rows.append((say.ALL(lang), [Score.total(column) for column in zip(*tally.table, strict=True)]))
    if len(heads) > 1 and start + _COLUMNS >= len(heads):
        heads.append(say.ALL(lang))
        rows = [(name, [*row, Score.total(row)]) for name, row in rows]

    shown = slice(start, start + _COLUMNS if start + _COLUMNS < len(series.decks2) else None)
    lines = _ASCII_LINES if context.settings.ascii else box.SIMPLE_HEAD
    table = Table(box=lines, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(max_width=_ROW_NAME, overflow="fold")
    for head in heads[shown]:
        table.add_column(Text(head), justify="right", overflow="fold")
    for name, row in rows:
        table.add_row(Text(name, "bold"), *(_cell(score.rate()) for score in row[shown]))
    return table


def _label(deck: Deck, lang: Lang) -> str:
    if isinstance(deck, Starter):
        return f"{deck.code} {COLORS[deck.color](lang)}"
    return plain(deck_name(deck, lang), 2 * _ROW_NAME)


def _cell(rate: Rate) -> Text:
    if not rate.games:
        return Text("-")
    low, high = rate.interval
    return Text.assemble(f"{rate.share:.0%}\n", (f"{low * 100:.0f}-{high:.0%}", "dim"))


def _as_json(series: Series, tally: Tally) -> dict[str, object]:
    return {
        "p1": series.bots[0],
        "p2": series.bots[1],
        "seed": series.seed,
        "rules": series.rules,
        **_score_json(tally.score),
        "first_player_wins": tally.first_player_wins,
        **_rate_json("first_player", tally.first_player),
        "turns": {
            "mean": round(tally.mean_turns, 2) if tally.games else None,
            "min": min(tally.lengths, default=None),
            "max": max(tally.lengths, default=None),
        },
        "endings": {reason: tally.endings[reason] for reason in _ENDINGS},
        "interrupted": tally.interrupted,
        "pairings": [
            {"deck1": _name(deck1), "deck2": _name(deck2), **_score_json(score)}
            for deck1, row in zip(series.decks1, tally.table, strict=True)
            for deck2, score in zip(series.decks2, row, strict=True)
        ],
    }


def _name(deck: Deck) -> str:
    return deck.code if isinstance(deck, Starter) else deck.name


def _score_json(score: Score) -> dict[str, object]:
    return {"games": score.games, **asdict(score), **_rate_json("p1", score.rate())}


def _rate_json(who: str, rate: Rate) -> dict[str, object]:
    return {
        f"{who}_win_rate": round(rate.share, 4) if rate.games else None,
        f"{who}_interval": [round(bound, 4) for bound in rate.interval],
    }
