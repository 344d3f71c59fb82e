"""Saved games for the menus and the replay viewer to open."""

from contextlib import closing

from battlespirits import load_deck
from battlespirits.bots import make_bot
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup


def save_game(moves, *, winner=None, names=("Alice", "Bob"), path=None):
    """Red against green for so many random moves; with a `winner`, the other then concedes."""
    seats = (Seat("human", load_deck("red"), names[0]), Seat("human", load_deck("green"), names[1]))
    with closing(LiveGame.start(Setup(seats, seed=3, first=1), path, durable=False)) as live:
        bot = make_bot("random", 3)
        for _ in range(moves):
            live.play(bot.choose(live.view(live.prompt.player)))
        if winner:
            live.concede(3 - winner)
        return live.path


def spoil(path, line, old, new):
    """Change the text of one line, counted from 1."""
    lines = path.read_text("utf-8").splitlines(keepends=True)
    assert old in lines[line - 1]
    lines[line - 1] = lines[line - 1].replace(old, new, 1)
    path.write_text("".join(lines), "utf-8")
