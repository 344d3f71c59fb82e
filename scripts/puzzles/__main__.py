"""`python -m scripts.puzzles mine` prints entries for puzzles.yaml, and `check` judges those that it has."""

import argparse
import sys

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.model import Card
from battlespirits.coach.puzzles.book import Puzzle, book
from battlespirits.positions.check import check_position
from scripts.puzzles.entries import as_yaml, entry
from scripts.puzzles.judging import THEMES, difficulty, is_puzzle, themes, wins_with_any_decks
from scripts.puzzles.mining import DECKS, Aim, mine
from scripts.puzzles.proving import ATTACKER, DEFENDER, keeps_the_win


def _card(number: str) -> Card:
    if number not in catalogue().cards:
        raise argparse.ArgumentTypeError(f"no card has the number {number}")
    return catalogue().cards[number]


def _puzzle(name: str) -> Puzzle:
    for puzzle in book():
        if puzzle.name == name:
            return puzzle
    raise argparse.ArgumentTypeError(f"no puzzle is called {name}")


def _mine(args: argparse.Namespace) -> int:
    holder = DEFENDER if args.defender or args.theme == "defence" else ATTACKER
    aim = Aim(args.decks, args.theme, holder, args.deeds, tuple(args.cards))
    for seed in range(args.seed, args.seed + args.games):
        if position := mine(aim, seed):
            found = entry(f"{args.decks}-{args.theme or 'any'}-{seed}", position)
            print(as_yaml(found), flush=True)
    return 0


def _check(args: argparse.Namespace) -> int:
    faults = 0
    for puzzle in args.puzzles or book():
        position = check_position(puzzle.position, catalogue())
        if not (is_puzzle(position) and wins_with_any_decks(position)):
            verdict = "is no puzzle"
        elif not keeps_the_win(position, puzzle.solution):
            verdict = "has a solution that does not force the win"
        elif (needed := themes(position)) != list(puzzle.themes):
            verdict = f"should have the themes {needed}"
        else:
            print(f"{puzzle.name}: grade {puzzle.grade}, difficulty {difficulty(position):.1f}")
            continue
        print(f"{puzzle.name}: {verdict}")
        faults += 1
    return int(faults > 0)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.puzzles", description=__doc__)
    commands = parser.add_subparsers(required=True)
    mining = commands.add_parser("mine", help="search games between bots")
    mining.add_argument("--decks", choices=DECKS, default="random")
    mining.add_argument("--theme", choices=THEMES, help="keep only these, and build random decks around it")
    mining.add_argument("--cards", nargs="+", type=_card, default=(), help="build random decks around these")
    mining.add_argument("--defender", action="store_true", help="the theme is to be the defender's")
    mining.add_argument("--deeds", type=int, default=1, help="the fewest cards and core moves in a solution")
    mining.add_argument("--seed", type=int, default=0, help="of the first game")
    mining.add_argument("--games", type=int, default=20)
    mining.set_defaults(run=_mine)
    checking = commands.add_parser("check", help="judge the book's puzzles afresh")
    checking.add_argument("puzzles", nargs="*", type=_puzzle, metavar="NAME", help="by default, all")
    checking.set_defaults(run=_check)
    args = parser.parse_args()
    return int(args.run(args))


if __name__ == "__main__":
    sys.exit(main())
