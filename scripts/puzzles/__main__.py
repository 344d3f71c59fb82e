"""`python -m scripts.puzzles mine` prints entries for puzzles.yaml, and `check` judges those that it has."""

import argparse
import sys
from typing import Any

import yaml

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.position import Position
from battlespirits.coach.puzzles.book import book
from battlespirits.positions.check import check_position
from battlespirits.positions.reading import as_data
from scripts.puzzles.judging import THEMES, difficulty, grade, is_puzzle, themes, wins_with_any_decks
from scripts.puzzles.mining import DECKS, Aim, mine
from scripts.puzzles.proving import ATTACKER, DEFENDER, proof


def entry(name: str, position: Position) -> dict[str, Any]:
    """All but its title, hint and idea."""
    return {
        "name": name,
        "grade": grade(position),
        "difficulty": round(difficulty(position), 1),
        "themes": themes(position),
        "position": _brief(as_data(position)),
        "solution": [*map(str, proof(position).line)],
    }


def _brief(data: Any) -> Any:
    """Without the keys that have their default."""
    if isinstance(data, dict):
        return {key: _brief(value) for key, value in data.items() if value or key == "reserve"}
    return [*map(_brief, data)] if isinstance(data, list) else data


def _mine(args: argparse.Namespace) -> int:
    holder = DEFENDER if args.defender or args.theme == "defence" else ATTACKER
    for seed in range(args.seed, args.seed + args.games):
        if position := mine(Aim(args.decks, args.theme, holder, args.deeds), seed):
            found = entry(f"{args.decks}-{args.theme or 'any'}-{seed}", position)
            print(yaml.safe_dump([found], sort_keys=False, default_flow_style=None), end="", flush=True)
    return 0


def _check(_: argparse.Namespace) -> int:
    faults = 0
    for puzzle in book():
        position = check_position(puzzle.position, catalogue())
        if not (is_puzzle(position) and wins_with_any_decks(position)):
            verdict = "is no puzzle"
        elif (judged := (grade(position), themes(position))) != (puzzle.grade, list(puzzle.themes)):
            verdict = f"should have the grade and themes {judged}"
        else:
            print(f"{puzzle.name}: difficulty {difficulty(position):.1f}")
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
    mining.add_argument("--defender", action="store_true", help="the theme is to be the defender's")
    mining.add_argument("--deeds", type=int, default=1, help="the fewest cards and core moves in a solution")
    mining.add_argument("--seed", type=int, default=0, help="of the first game")
    mining.add_argument("--games", type=int, default=20)
    mining.set_defaults(run=_mine)
    commands.add_parser("check", help="judge the book's puzzles afresh").set_defaults(run=_check)
    args = parser.parse_args()
    return int(args.run(args))


if __name__ == "__main__":
    sys.exit(main())
