"""Prints the moves of a few games between random bots.

After a deliberate change to the rules or to the order of options, pin them again:
`python -m tests.live.pinned_game > tests/live/pinned_game.txt`
"""

from battlespirits.live.game import LiveGame
from tests.records.games import dealt

if __name__ == "__main__":
    for decks in (("ST01", "ST02"), ("ST03", "ST04"), ("ST05", "ST06")):
        live = LiveGame(dealt(7, decks, ("random", "random")))
        while not live.result:
            move = live.think()()
            print(f"{live.prompt.player}: {move}")
            live.play(move)
        print(*live.result, end="\n\n")
