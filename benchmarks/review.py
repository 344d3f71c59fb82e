"""What a review finds and costs: `python benchmarks/review.py {blunders,time} [--games N] [--seed N]`.

blunders  `hard` plays itself, but for one move that loses 20 points or more when it and the real move are
          played to the end of the game in 200 deals. Is it among that player's three worst?
time      A whole review by the clock, on every core, against the time that `hard` took to play both sides.
"""

import argparse
import os
import random
from contextlib import closing
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from strength import dealt

from battlespirits.bots import make_bot
from battlespirits.bots.hard import weigh
from battlespirits.bots.playout import Line, play_out
from battlespirits.bots.trying import Budget
from battlespirits.coach.review import Review, review_of
from battlespirits.coach.review.work import reviewing
from battlespirits.engine.actions import MoveCores
from battlespirits.engine.chance import mix
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.live.simulation import Rate
from battlespirits.live.workers import in_parallel, usable_cores
from battlespirits.records import read_record

BLUNDER = 0.2
STAGES = ((6, 0.15), (30, 0.18), (200, BLUNDER))  # new deals, and the loss that must show in them
LONGEST = 200_000  # the work for one imagined game


def setup_of(seed, number):
    """Starters and ready-made decks in turn."""
    *decks, game_seed, first = dealt(("hard-starters", "hard-ready")[number % 2], seed, 14 * number)
    return Setup(tuple(Seat("hard", deck) for deck in decks), game_seed, first)


def wins(state, line, player):
    state = state.copy()
    for _ in play_out(state, line, Budget(LONGEST)):
        pass
    return 0.5 if not (state.result and state.result.winner) else float(state.result.winner == player)


def loss_by(view, worse, better, rng):
    """None unless it is a blunder."""
    player = view.decision.player
    for count, least in STAGES:
        deals = [view.sample_state(rng.getrandbits(32)) for _ in range(count)]
        loss = sum(wins(each, better, player) - wins(each, Line(worse), player) for each in deals) / count
        if loss < least:
            return None
    return loss


def played(setup, rng=None):
    """The record. With `rng`, other moves are tried from a random turn on, and the first blunder is made."""
    planted, from_turn = None, rng.randrange(2, 9) if rng else None
    with closing(LiveGame.start(setup, None, durable=False)) as live:
        while asked := live.prompt:
            view, seed = live.view(asked.player), setup.bot_seed(asked.player)
            decision = view.decision
            if rng and not planted and view.board()["turn"] >= from_turn and len(decision.options) > 1:
                move, line, _ = weigh(view, seed).findings[0]
                others = [
                    each for each in decision.options if each != move and not isinstance(each, MoveCores)
                ]
                if others and (loss := loss_by(view, worse := rng.choice(others), line, rng)):
                    move, planted = worse, (view.moves + 1, decision.player, loss)
            else:
                move = make_bot("hard", seed).choose(view)
            live.play(str(move))
        return read_record(live.path), planted


def find_blunder(seed, number):
    """Whether the move is among the three worst, and a line on it. Some games offer no blunder."""
    rng, planted = random.Random(mix(seed, number)), None
    while not planted:
        record, planted = played(setup_of(seed, number + 1000 * rng.randrange(1000)), rng)
    n, player, loss = planted
    review = review_of(record, player)
    found = [each for each in review.worst(player) if each.n == n]
    verdict = f"found, at {found[0].loss / 1000:.0%}" if found else "MISSED"
    others = len(review.mistakes) - len(found)
    return bool(found), f"{record.steps[n].move}: loses {loss:.0%}; {verdict}; {others} other mistakes"


def blunders(args):
    hits = 0
    for found, told in in_parallel(partial(find_blunder, args.seed), args.games or 40, args.jobs):
        hits += found
        print(told, flush=True)
    rate = Rate(hits, args.games or 40)
    print(f"{hits} of {rate.games}: {rate.share:.1%} ({rate.interval[0]:.1%} to {rate.interval[1]:.1%})")


def time(args):
    ratios = []
    for number in range(args.games or 6):
        start = perf_counter()
        record, _ = played(setup_of(args.seed, number))
        playing, start, graph = perf_counter() - start, perf_counter(), None
        for review in reviewing(Review.begun(record), args.jobs):
            graph = graph or (review.graphed and perf_counter() - start)
        took = perf_counter() - start
        ratios.append(took / playing)
        print(
            f"{len(review.decisions)} decisions: played in {playing:.1f} s, graph after {graph:.1f} s, "
            f"reviewed in {took:.1f} s ({ratios[-1]:.2f} times), {len(review.mistakes)} mistakes",
            flush=True,
        )
    print(f"median {median(ratios):.2f} times, worst {max(ratios):.2f}")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=("blunders", "time"))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ["BATTLESPIRITS_HOME"] = home  # where the games are saved
        {"blunders": blunders, "time": time}[args.measure](args)


if __name__ == "__main__":
    main()
