"""Adds the sample logs that are missing from fixtures/: `python -m tests.records.make_fixtures`.

A sample that a release has shipped with is never made again, since it stands for the logs that users have.
Its facts are taken from the live game, not from reading the log.
"""

import json
import random
from contextlib import closing

from battlespirits.live.game import LiveGame
from battlespirits.records.header import FORMAT
from tests.records.games import FIXTURES, dealt, pick, placed


def glance(board):
    """Enough of a board to tell that it was read rightly."""
    parts = [board["turn"], board["step"]]
    for areas in (board["p1"], board["p2"]):
        parts += ["|", areas["life"], areas["reserve"], *(len(areas[pile]) for pile in ("hand", "deck"))]
        parts += [f"{card['card']}={card['cores']},{card['bp']}" for card in areas["field"]]
    return " ".join(map(str, parts))


def make(name, setup, moves, conceder=None):
    path = FIXTURES / f"format{FORMAT}-{name}.jsonl"
    if path.exists():
        return
    rng = random.Random(0)
    with closing(LiveGame.start(setup, path)) as live:
        boards = [glance(live.whole_board())]
        while not live.result and len(boards) <= moves:
            stops_here = live.forced() is None
            live.play(pick(live, rng))
            if stops_here and live.can_undo and rng.random() < 0.2:
                live.undo()
            else:
                boards.append(glance(live.whole_board()))
        if conceder:
            live.concede(conceder)
            boards.append(glance(live.whole_board()))
    facts = {"names": live.words("en").names, "result": live.result, "events": len(live.events)}
    text = json.dumps({**facts, "boards": boards}, ensure_ascii=False, indent=0)
    path.with_suffix(".json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    make("finished", dealt(3, ("ST02", "ST03")), 10_000)
    make(
        "unfinished", dealt(5, ("ST04", "ST06"), ("human", "random"), ("小明", "Bob"), rules="tournament"), 40
    )
    hand = {"hand": ["ST01-004", "ST01-015"], "field": [{"card": "ST01-009", "cores": 2}]}
    make("conceded", placed(hand, {"burst": "ST05-014"}), 8, conceder=2)
    later = {"hand": ["BSS06-107", "BSS01-059", "BSS05-051"], "field": [{"card": "BSS06-049", "cores": 1}]}
    make("tokens", placed(later | {"reserve": 14}, {"soul": "void"}), 60)
