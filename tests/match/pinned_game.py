"""Prints the moves of a few games between random bots.

After a deliberate change to the rules or to the order of options, pin them again:
`python -m tests.match.pinned_game > tests/match/pinned_game.txt`
"""

from battlespirits.match.match import Match
from tests.records.games import dealt

if __name__ == "__main__":
    for decks in (("ST01", "ST02"), ("ST03", "ST04"), ("ST05", "ST06")):
        match = Match(dealt(7, decks, ("random", "random")))
        while not match.result:
            move = match.think()()
            print(f"{match.prompt.player}: {move}")
            match.play(move)
        print(*match.result, end="\n\n")
