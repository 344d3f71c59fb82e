"""`stats`: the results of the saved games."""

import argparse
from collections.abc import Mapping

from rich.text import Text

from battlespirits.cli import CHECK_FAILED
from battlespirits.cli.context import Context
from battlespirits.cli.progress import progress_bar
from battlespirits.records.results import Index, Results
from battlespirits.records.saved import games_trouble
from battlespirits.records.standings import Standings, WinLoss, by, by_first_move, scores
from battlespirits.text import results as say
from battlespirits.text.plain import plain
from battlespirits.ui.results.report import report, title


def run(args: argparse.Namespace, context: Context) -> int:
    lang = context.lang
    if trouble := games_trouble():
        raise trouble
    results = _read(context)
    if results.damaged:
        context.err.print(say.SKIPPED(lang, count=len(results.damaged)))
        context.tell(log.word(lang) for log in results.damaged)
    standings = Standings(results.games, lang)
    for name in (args.player, args.opponent):
        if name is not None and standings.find(name) is None:
            context.err.print(say.NO_SUCH_PLAYER(lang, name=plain(name)))
            return CHECK_FAILED
    player, opponent = (name and standings.find(name) for name in (args.player, args.opponent))
    count = len(standings.of(player, opponent)) if player else len(results.games)
    if args.json:
        damaged = [{"file": plain(log.path, 4000), "cause": log.cause.text(lang)} for log in results.damaged]
        context.print_json({"games": count, **_as_json(standings, player, opponent), "damaged": damaged})
        return 0
    heading = Text.assemble((title(player, opponent, lang), "bold"), "   ", say.FINISHED(lang, count=count))
    for line in (heading, Text(), *report(standings, player, opponent, lang, context.out.width)):
        context.out.print(line, soft_wrap=True)
    return 0


def _read(context: Context) -> Results:
    index = Index()
    total = len(index.unread)
    try:
        with progress_bar(say.READING(context.lang), total, context) as show:
            while index.unread:
                index.read_next()
                show(total - len(index.unread))
    finally:
        index.save()  # so that Ctrl-C loses none of the reading
    return index.results()


def _as_json(standings: Standings, player: str | None, opponent: str | None) -> dict[str, object]:
    games = standings.of(player, opponent)
    first, second = by_first_move(games)
    met = scores(games) if player is None else {}
    if player is not None:
        met = {(player, name): score for name, score in by(lambda game: game.opponent, games).items()}
    return {
        "players": _named(by(lambda game: game.player, games)),
        "scores": [{"player": one, "opponent": two, **_figures(score)} for (one, two), score in met.items()],
        "going_first": _figures(first),
        "going_second": _figures(second),
        "decks": _named(by(lambda game: game.deck, games)),
        "opposing_decks": _named(by(lambda game: game.opposing_deck, games)),
    }


def _named(standings: Mapping[str, WinLoss]) -> list[dict[str, object]]:
    return [{"name": name, **_figures(standing)} for name, standing in standings.items()]


def _figures(standing: WinLoss) -> dict[str, object]:
    return {"games": standing.games, **standing._asdict()}
