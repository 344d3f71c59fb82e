"""`deck compare`, `deck test` and `deck hands`: what bots' games say of a list."""

import argparse
import secrets
from collections.abc import Iterable
from contextlib import nullcontext

from rich.text import Text

from battlespirits.cards.deck import Deck
from battlespirits.cli import INTERRUPTED
from battlespirits.cli.context import Context
from battlespirits.cli.keypress import key_now, next_key, single_keys
from battlespirits.cli.playable import playable_deck, playable_decks
from battlespirits.cli.progress import progress_bar
from battlespirits.live.simulation import Rate
from battlespirits.live.trials import openings
from battlespirits.live.trials.findings import Findings, ListFindings
from battlespirits.live.trials.games import Trial
from battlespirits.live.trials.openings import Chances, Sample, opening, sample
from battlespirits.live.workers import usable_cores
from battlespirits.text import trials as say
from battlespirits.text.decks import deck_name
from battlespirits.text.faces import faces
from battlespirits.text.simulation import PLAYING
from battlespirits.ui import look
from battlespirits.ui.collection.trials import report
from battlespirits.ui.widgets.lines import beside

_WIDEST_HAND = 56


def run(args: argparse.Namespace, context: Context) -> int:
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed
    if args.action == "hands":
        return _hands(playable_deck(args.deck, "casual", context), seed, args, context)
    names = (args.a, args.b) if args.action == "compare" else (args.deck,)
    lists = [playable_deck(name, args.rules, context) for name in names]
    against = [
        deck for name in args.against or ["ready"] for deck in playable_decks(name, args.rules, context)
    ]
    findings = Findings(Trial(lists, against, seed, args.bot, args.rules))
    by_keys = context.interactive and not args.json
    with single_keys() if by_keys else nullcontext():
        return _rounds(findings, args, context, by_keys)


def _rounds(findings: Findings, args: argparse.Namespace, context: Context, by_keys: bool) -> int:
    lang, each_round = context.lang, args.games * len(findings.trial.opponents)
    while True:
        wanted = findings.deals - findings.deals % each_round + each_round
        interrupted = not _play(findings, wanted, args.jobs or usable_cores(), context, by_keys)
        if args.json:
            context.print_json({**_as_json(findings), "interrupted": interrupted})
        elif findings.deals:
            _report(findings, context)
        if findings.deals < wanted:
            context.err.print(say.STOPPED(lang, count=findings.deals, total=wanted))
        if interrupted or not by_keys:
            return INTERRUPTED if interrupted else 0
        key_now()  # one that was typed ahead answers nothing
        context.out.print(Text(say.MORE(lang, count=each_round - findings.deals % each_round), look.ACCENT))
        if next_key() not in ("\n", "\r"):
            return 0
        context.out.print()


def _play(findings: Findings, wanted: int, jobs: int, context: Context, by_keys: bool) -> bool:
    """False at Ctrl-C."""
    try:
        with progress_bar((say.PLAYING if by_keys else PLAYING)(context.lang), wanted, context) as show:

            def go_on() -> bool:
                show(findings.deals)
                return not (by_keys and key_now())

            show(findings.deals)
            findings.play_until(wanted, jobs, go_on)
    except KeyboardInterrupt:
        return False
    return True


def _print(context: Context, *parts: Iterable[Text]) -> None:
    for index, part in enumerate(filter(None, parts)):
        for line in (*[Text()] * bool(index), *part):
            line.rstrip()
            context.out.print(line, soft_wrap=True)


def _report(findings: Findings, context: Context) -> None:
    """The verdict comes last, where it is still in sight."""
    lang, width = context.lang, context.out.width
    comparing = len(findings.lists) > 1
    title = (say.COMPARISON if comparing else say.TEST)(lang, name=deck_name(findings.trial.lists[0], lang))
    _print(
        context,
        [Text(title, look.STRONG)],
        report.cards(findings, lang, width, only_differing=comparing),
        report.opponents(findings, lang, width, context.settings.ascii),
        [*report.verdict(findings, lang, width), *report.bots_games(findings, lang, width)],
    )


def _as_json(findings: Findings) -> dict[str, object]:
    trial = findings.trial
    common = {"games": findings.deals, "bot": trial.bot, "seed": trial.seed, "rules": trial.rules}
    if len(findings.lists) == 1:
        return common | _list_json(findings.lists[0], trial)
    (a, b), gap = findings.lists, findings.difference
    return common | {
        "a_wins": a.overall.wins,
        "b_wins": b.overall.wins,
        "difference": round(gap.value, 4),
        "interval": _rounded(gap[1:]),
        "better": "ab"[gap.value < 0] if gap.clear else None,
        "a": _list_json(a, trial),
        "b": _list_json(b, trial),
    }


def _list_json(findings: ListFindings, trial: Trial) -> dict[str, object]:
    against = zip(trial.opponents, findings.against, strict=True)
    return {
        "name": findings.deck.name,
        "wins": findings.overall.wins,
        "interval": _rounded(findings.overall.interval),
        "opponents": [{"name": deck.name, **rate._asdict()} for deck, rate in against],
        "cards": [_card_json(findings, number) for number in findings.cards],
    }


def _card_json(findings: ListFindings, number: str) -> dict[str, object]:
    count, gain = findings.cards[number], findings.gain(number)
    drawn, not_drawn = findings.wins_with(number)
    return {
        "id": number,
        "name": faces()[number].name,
        "copies": findings.deck.cards[number],
        "drawn": count.drawn,
        "played": count.played,
        "mean_turn": count.mean_turn and round(count.mean_turn, 2),
        "wins_drawn": drawn.wins,
        "wins_not_drawn": not_drawn.wins,
        "interval": gain and _rounded(gain[1:]),
    }


def _rounded(shares: Iterable[float]) -> list[float]:
    return [round(share, 4) for share in shares]


def _hands(deck: Deck, seed: int, args: argparse.Namespace, context: Context) -> int:
    lang, width = context.lang, context.out.width
    samples = [sample(deck, seed, number) for number in range(args.hands)]
    chances = Chances()
    with progress_bar(PLAYING(lang), openings.DEALS, context) as show:
        for number in range(openings.DEALS):
            chances.openings.append(opening(deck, seed, number))
            show(number + 1)
    if args.json:
        context.print_json(_hands_json(samples, chances, seed))
        return 0
    half, hands = min(width // 2 - 1, _WIDEST_HAND), []
    for number, each in enumerate(samples, 1):
        heading, start = (say.KEPT, each.kept) if each.bot_keeps else (say.MULLIGANED, each.mulliganed)
        dealt = report.hand(say.HAND(lang, number=number), each.dealt, lang, half)
        dealt.append(Text(say.BOT_KEEPS[each.bot_keeps](lang), look.FAINT))
        hands.append(beside((dealt, half), (report.hand(heading(lang), start.hand, lang, half), half)))
    title = Text(say.OPENINGS(lang, name=deck_name(deck, lang)), look.STRONG)
    _print(context, [title], *hands, report.chances(chances, lang, width))
    return 0


def _hands_json(samples: Iterable[Sample], chances: Chances, seed: int) -> dict[str, object]:
    def chance(rate: Rate) -> dict[str, object]:
        return {"chance": round(rate.share, 4), "interval": _rounded(rate.interval)}

    return {
        "seed": seed,
        "hands": [
            each._asdict() | {"kept": each.kept._asdict(), "mulliganed": each.mulliganed._asdict()}
            for each in samples
        ],
        "deals": len(chances.openings),
        "mulligan": chance(chances.mulligans),
        "going_first": list(map(chance, chances.of_a_play(going_first=True))),
        "going_second": list(map(chance, chances.of_a_play(going_first=False))),
    }
