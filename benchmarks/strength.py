"""How often each bot beats the one below it: `python benchmarks/strength.py [--seed N] [ROW ...]`.

Most rows are played over all pairings of the first six starter decks. In `normal-easy-random` both sides have
the same random deck, and `hard-normal-ready` takes the pairings of the ready-made decks. Each deal is
played from both seats, and the first bot's thinking is timed where it has two or more options.
"""

import argparse
import json
from functools import partial
from pathlib import Path
from statistics import mean
from time import process_time

from other_version import move_of
from random_decks import random_deck

from battlespirits import Game
from battlespirits.bots import Bot, make_bot, script
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import END, KEEP, PASS, TAKE, Play
from battlespirits.engine.chance import mix
from battlespirits.engine.machine import question
from battlespirits.live.simulation import Rate
from battlespirits.live.workers import in_parallel, usable_cores

ROWS = {  # games, and the least share of wins wanted
    "normal-random": (720, 0.98),
    "normal-easy": (720, 0.75),
    "easy-random": (720, 0.85),
    "normal-rush": (720, 0.80),
    "hard-normal": (216, 0.65),
    "normal-easy-random": (300, 0.72),
    "hard-normal-ready": (144, 0.70),
    "hard-beside": (216, 0.60),
}


class RushBot(Bot):
    """Cheapest spirit first, never sacrifices, always attacks, blocks only at one life.

    Where a card leaves it no choice but to answer, it answers as well as `easy` does.
    """

    def _decide(self, view, seed):
        decision, state = view.decision, view.sample_state(seed)
        options, cards = decision.options, catalogue().cards
        match decision.kind:
            case "mulligan":
                return KEEP
            case "main":
                plays = [o for o in options if isinstance(o, Play) and cards[o.card].type == "spirit"]
                safe = [play for play in plays if all(loss.after for loss in play.losses)]
                return min(safe, key=lambda play: play.pay.total, default=END)
            case "attack":
                return options[0]
            case "flash":
                return PASS
            case "block" if state.sides[decision.player].life > 1 and TAKE in options:
                return TAKE
        return script.answer(state, question(state))


def decks_for(row, seed, deal):
    """Any run of deals as long as the list of decks has each of them once on each side."""
    if row == "normal-easy-random":
        return [random_deck(mix(seed, deal))] * 2
    decks = (
        list(catalogue().ready.values())
        if row.endswith("-ready")
        else list(catalogue().starters.values())[:6]
    )
    return decks[deal % len(decks)], decks[(deal + deal // len(decks)) % len(decks)]


def dealt(row, seed, number):
    """The arguments of `Game.new`. Two games in a row have one deal."""
    deal = number // 2
    return *decks_for(row, seed, deal), mix(seed, deal) >> 16, 1 + (deal + deal // 36) % 2


def play(row, seed, checkout, numbers, index):
    """One game, with the seconds of CPU that each move of the row's first bot took."""
    number = numbers[index]
    *decks, game_seed, first = dealt(row, seed, number)
    game, seat = Game.new(*decks, game_seed, first), 1 + number % 2
    names = dict(zip((seat, 3 - seat), row.split("-"), strict=False))
    moves, times = [], []
    while decision := game.decision:
        name, bot_seed = names[decision.player], mix(seed, number, decision.player)
        start = process_time()
        if name != "beside":
            bot = RushBot() if name == "rush" else make_bot(name, bot_seed)
            action = bot.choose(game.view(decision.player))
        elif len(decision.options) == 1 and decision.kind != "main":
            action = decision.options[0]
        else:
            setup = {"decks": [deck.name for deck in decks], "seed": game_seed, "first": first}
            action = move_of(checkout, **setup, moves=moves, bot="hard", bot_seed=bot_seed)
        if decision.player == seat and len(decision.options) > 1:
            times.append(round(process_time() - start, 4))
        game.apply(action)
        moves.append(str(action))
    won = game.result.winner == seat
    return {
        "row": row,
        "seed": seed,
        "number": number,
        "seat": seat,
        "won": won,
        "moves": moves,
        "times": times,
    }


def kept_games(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()] if path.exists() else []


def games_of(row, count, args):
    kept = kept_games(args.keep) if args.keep else []
    done = {game["number"]: game for game in kept if (game["row"], game["seed"]) == (row, args.seed)}
    numbers = [number for number in range(count) if number not in done]
    for game in in_parallel(partial(play, row, args.seed, args.beside, numbers), len(numbers), args.jobs):
        done[game["number"]] = game
        if args.keep:
            with args.keep.open("a", encoding="utf-8") as file:
                print(json.dumps(game), file=file)
    return [done[number] for number in range(count)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--games", type=int, help="for each row")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="whose `hard` plays in hard-beside")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="add the games to it, and skip those there")
    args = parser.parse_args()
    if unknown := [row for row in args.rows if row not in ROWS]:
        parser.error(f"no such row: {', '.join(unknown)}")
    if "hard-beside" in args.rows and not args.beside:
        parser.error("hard-beside needs --beside")
    for row in args.rows or [row for row in ROWS if args.beside or row != "hard-beside"]:
        games, target = ROWS[row]
        played = games_of(row, args.games or games, args)
        rate = Rate(sum(game["won"] for game in played), len(played))
        times = [seconds * 1e3 for game in played for seconds in game["times"]]
        low, high = rate.interval
        print(
            f"{row:18} {rate.wins:4} of {rate.games}  {rate.share:6.1%}  ({low:.1%} to {high:.1%})"
            f"  target {target:.0%}: {'met' if rate.share >= target else 'MISSED'}"
            f"  mean {mean(times):.1f} ms  worst {max(times):.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
