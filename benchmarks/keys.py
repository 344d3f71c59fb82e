"""Keys and look-aways over ten scripted games: `python benchmarks/keys.py [--beside OTHER_CHECKOUT]`.

The moves are fixed first, so each version of the table plays the very same games, by its fewest keys. The
scripted player fills the field, sets a burst and raises one level a turn, and fights as the normal bot does.
Nobody bluffs or looks things up. Each game is played against a bot, and then by two people.
"""

import argparse
import json
import sys
from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from beside import FIRST_VERSION, LiveGame, Seat, Setup, measure_in

from battlespirits import Game, load_deck
from battlespirits.bots import make_bot
from battlespirits.engine.actions import (
    END,
    PASS,
    TAKE,
    Action,
    Attack,
    Awaken,
    Block,
    Choose,
    Cores,
    FieldRef,
    MoveCores,
    Play,
    SetBurst,
    Yes,
)
from battlespirits.game import View
from battlespirits.text.faces import faces
from battlespirits.ui.board import Spot
from battlespirits.ui.screen import Shell
from battlespirits.ui.settings import Settings
from battlespirits.ui.table import TableScreen
from battlespirits.ui.table.cursor import moved

GAMES = [(f"ST0{seed % 6 + 1}", f"ST0{(seed + 1 + seed // 6) % 6 + 1}", seed) for seed in range(10)]
WAYS = {
    "against a bot": ("normal", False),
    "the same, with Space at every chance": ("normal", True),
    "two people": ("human", False),
}
Script = list[tuple[int, int, str, str]]  # each move's turn, player, kind of decision and notation

# The script


def write_script(one: str, two: str, seed: int) -> Script:
    game, script = Game.new(load_deck(one), load_deck(two), seed), Script()
    while asked := game.decision:
        view = game.view(asked.player)
        turn = view.board()["turn"]
        raised = any(when == turn and move.startswith("move") for when, _, _, move in script)
        move = main_step(view, raised) if asked.kind == "main" else fight(view)
        script.append((turn, asked.player, asked.kind, str(game.exact(move))))
        game.apply(move)
    return script


def main_step(view: View, raised: bool) -> Action:
    assert view.decision is not None
    player, options = view.decision.player, view.decision.options
    areas = view.board()["p1" if player == 1 else "p2"]
    plays = [move for move in options if isinstance(move, Play) and not move.losses]
    cards = [move for move in plays if faces()[move.card].type != "magic"]
    bursts = [move for move in options if isinstance(move, SetBurst) and not areas["burst"]]
    magic = [move for move in plays if move.effect == 1 or faces()[move.card].timings == ("main",)]
    wanted: list[Action] = [*sorted(cards, key=lambda move: -faces()[move.card].cost), *bursts]
    wanted += [move for move in magic if not view.preview(move).futile]
    copies: Counter[str] = Counter()
    for card in () if raised else areas["field"]:
        copies[card["card"]] += 1
        needs = [level.cores - card["cores"] for level in faces()[card["card"]].levels[card["level"] :]]
        if needs and 0 < needs[0] <= areas["reserve"] - (areas["soul"] == "reserve"):
            wanted.append(MoveCores(Cores(needs[0]), FieldRef(player, card["card"], copies[card["card"]])))
    return wanted[0] if wanted else END


def fight(view: View) -> Action:
    """The normal bot's move, with default payments, and attackers from the left where all would go."""
    from battlespirits.live.stops import could_matter  # only this version writes scripts

    assert view.decision is not None
    options, move = view.decision.options, make_bot("normal", 0).choose(view)
    if view.decision.kind == "flash" and (isinstance(move, Awaken) or not could_matter(view, faces())):
        return PASS
    if isinstance(move, Play):
        return next(
            o for o in options if isinstance(o, Play) and (o.card, o.effect) == (move.card, move.effect)
        )
    if isinstance(move, Attack) and sends_all(view):
        return options[0]
    return move if move in options or (isinstance(move, Choose) and move.cards) else options[0]


def sends_all(view: View) -> bool:
    game, attacker = view.sample(0), view.viewer
    while asked := game.decision:
        declining = [move for move in asked.options if move in (PASS, TAKE)]
        move = declining[0] if declining else make_bot("normal", 0).choose(game.view(asked.player))
        if move == END and asked.player == attacker:
            return asked.options == [END]
        game.apply(move)
    return True


# Playing it by keys


class Typist:
    """The table's host, and the people at it."""

    def __init__(self, game: tuple[str, str, int], script: Script, opponent: str, spaces: bool) -> None:
        seats = (Seat("human", load_deck(game[0])), Seat(opponent, load_deck(game[1])))
        self.live = LiveGame.start(Setup(seats, game[2]), save=False)
        self.script, self.spaces, self.counts = script, spaces, Counter[str]()
        self._make, self.live.play = self.live.play, self._checked
        self.live.think = lambda: lambda: self.move
        self._due: deque[Any] = deque()
        host: Any = SimpleNamespace(
            later=lambda _, then: self._due.append(then),
            work=lambda job, done: self._due.append(lambda: done(self.move)),
            drop_typeahead=lambda: None,
        )
        self.screen = TableScreen(self.live)
        Shell(Settings(), host, *[None] * (not FIRST_VERSION)).open(self.screen)

    @property
    def ahead(self) -> Script:
        return self.script[self.live.view("table").moves :]

    @property
    def move(self) -> Any:
        return self.live.view("all").preview(self.ahead[0][3]).action

    @property
    def mode(self) -> Any:
        return self.screen.table.mode

    @property
    def at(self) -> str:
        return type(self.mode).__name__

    def _checked(self, action: Action) -> Any:
        made = str(self.live.view("all").preview(action).action)
        assert made == self.ahead[0][3], f"the table played {made}, not {self.ahead[0]}"
        return self._make(action)

    def play(self) -> Counter[str]:
        while True:
            while self._due:
                self._due.popleft()()
            if self.live.result:
                return self.counts
            kind = self.ahead[0][2]
            for key in self.keys():
                self.counts.update(["keys", kind] + ["look-aways"] * (self.at == "Gate"))
                self.screen.key(key)
            assert self.counts["keys"] < 9999, f"stuck at {self.at}, before {self.ahead[0]}"

    def keys(self) -> Iterator[str]:
        """Those for the next move, or for the way to it."""
        move, mode, at = self.move, self.mode, self.at
        if at in ("Gate", "Confirm"):
            yield "tab" if at == "Gate" else "enter"
        elif at == "SharedFlash":
            (_, first, _, _), (_, _, then, answer) = self.ahead[0], self.ahead[min(1, len(self.ahead) - 1)]
            second_acts = move == PASS and then == "flash" and answer != "pass"
            yield str(first) if move != PASS else str(3 - first) if second_acts else "enter"
        elif at == "SharedBurst":
            yield "0" if move == PASS else "tab"
        elif at == "Mulligan":
            yield "enter" if str(move) == "keep" else "0"
        elif at == "Menu":
            yield mode.answers[mode.decision.options.index(move) if move != PASS else -1].digit
        elif at == "FlashWindow" and self.spaces and self._passes_all_turn():
            yield " "
        elif (
            isinstance(move, Attack) and hasattr(self.screen.table, "autopilot") and self._attacks_with_all()
        ):
            yield from ("*", "enter")
        else:
            yield from self._with_cards(move)

    def _with_cards(self, move: Action) -> Iterator[str]:
        mode = self.mode
        match move:
            case Play() | SetBurst():
                ways = mode.ways[move.card]
                yield from self._pick(Spot("row", list(mode.scene.row).index(move.card)), takes_up=True)
                if self.at == "Menu":
                    yield self.mode.answers[ways.index(move) - len(ways)].digit
                yield from ["enter"] * isinstance(move, Play)
            case MoveCores():
                yield from self._pick(mode.scene.spot_of(move.to), takes_up=True)
                yield from ("right", "enter")
            case Attack() | Block():
                yield from self._pick(mode.scene.spot_of(move.spirit))
                yield "enter"
            case Choose(cards=cards) if cards:
                for card in cards:
                    spots = [
                        spot for spot, name in mode.names.items() if name == card and spot not in mode.picks
                    ]
                    yield from self._pick(spots[0], takes_up=mode.limits.most > 1)
                yield "enter"
            case _:
                yield "enter" if isinstance(move, Yes) else "0"

    def _pick(self, goal: Spot, *, takes_up: bool = False) -> Iterator[str]:
        """The fewest keys to a card. `takes_up`: one more is needed even with the cursor on it."""
        mode, last = self.mode, " " if hasattr(self.mode, "picks") else "enter"
        ways: list[tuple[Spot | None, list[str]]] = [(mode.cursor, [])]
        for spot, keys in ways:  # it grows as it is walked
            if spot == goal or (spot and spot.area == goal.area and goal.place < 9):
                yield from keys
                yield from [last] * takes_up if spot == goal else [str(goal.place + 1)]
                return
            for key in ("up", "down", "left", "right", "end", *"<>;"):
                reached = moved(mode.scene, spot, key, large=False)
                if reached and all(reached != known for known, _ in ways):
                    ways.append((reached, [*keys, key]))

    def _passes_all_turn(self) -> bool:
        turn = self.ahead[0][0]
        for when, player, kind, move in self.ahead:
            if when != turn or (player == 2 and kind in ("flash", "burst") and move != "pass"):
                break
            if player == 1 and kind == "flash" and move != "pass":
                return False
        return True

    def _attacks_with_all(self) -> bool:
        """Whether the script goes on from the left, with no flash, for as long as `*` would.

        For a single attack that key saves nothing.
        """
        game, attacker = self.live.view("all").sample(0), self.ahead[0][1]
        attacks = 0
        for _, player, kind, move in self.ahead:
            if kind == "attack":
                view = game.view(player)
                free = [o for o in view.decision.options if o != END and not view.preview(o).losses]
                if not free or move != str(free[0]):
                    return not free and attacks > 1
                attacks += 1
            elif player == attacker and kind == "flash" and move != "pass":
                return False
            events = game.apply(move)
            triggered = any(event.kind == "triggered" and event.player != attacker for event in events)
            if triggered or (player != attacker and move not in ("pass", "take")):
                break
        return attacks > 1


def count(scripts: list[Script]) -> dict[str, Counter[str]]:
    totals = {way: Counter[str]() for way in WAYS}
    for way, (opponent, spaces) in WAYS.items():
        for game, script in zip(GAMES, scripts, strict=True):
            totals[way] += Typist(game, script, opponent, spaces).play()
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="another version's checkout, to play the same games")
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.measure:
        print(json.dumps(count(json.load(sys.stdin))))
        return
    scripts = [write_script(*game) for game in GAMES]
    here, there = count(scripts), measure_in(args.beside, __file__, scripts) if args.beside else None
    print(f"{len(GAMES)} games, {sum(script[-1][0] for script in scripts)} turns")
    for way, counts in here.items():
        print(f"\n{way:40}  this" + "  other  ratio" * bool(there))
        for what in ("keys", "main", "attack", "flash", "block", "look-aways"):
            other = there[way].get(what, 0) if there else 0
            label = what if what in ("keys", "look-aways") else f"  at {what}"
            if counts[what] or other:
                print(
                    f"  {label:38}{counts[what]:6}"
                    + (f"{other:7}{counts[what] / other:7.2f}" if other else "")
                )


if __name__ == "__main__":
    main()
