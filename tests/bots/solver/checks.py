"""What the tests check on a few seeds, and benchmarks/solver.py on many. Each names what it saw, or fails."""

import random

from battlespirits import Game
from battlespirits.bots.solver import forced_win, keeps_win, solve
from battlespirits.bots.solver.ceiling import ceiling
from battlespirits.bots.solver.floor import is_sure
from battlespirits.bots.solver.keys import RESTS
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import END, NO, PASS, Attack, Awaken, Block, MoveCores
from tests.bots.solver import brute
from tests.bots.solver.brute import plain_position, small_position, state_of

WORK = 4000  # a bot's
LONGEST = 400  # moves in one turn


def replays_to_a_win(game, line):
    """Each move goes in as text, as a person would type it."""
    game, player = game.copy(), state_of(game).active
    for move in line:
        game.apply(str(move))
    return game.result is not None and game.result.winner == player


def against_brute_force(seed, moves=1000):
    game = Game.from_position(small_position(seed), rules=("casual", "tournament")[seed % 2])
    proof = solve(state_of(game), 30_000)
    assert not proof.wins or replays_to_a_win(game, proof.line)
    if proof.wins is None:
        return "undecided"
    try:
        assert brute.wins(game, moves) == proof.wins
    except brute.TooBigError:
        return "too big"
    return "wins" if proof.wins else "no win"


def follow(game, rng, *, tricks, work=WORK):
    """From a forced win, do as it says against a random defender. Without `tricks`, that one holds back."""
    first, hero = state_of(game), game.decision.player
    held = first.sides[3 - hero].hand or first.sides[3 - hero].burst
    for _ in range(LONGEST):
        if game.result or state_of(game).turn > first.turn:
            break
        options = game.decision.options
        if game.decision.player == hero:
            move = forced_win(game.view(hero), 0, work, tricks=tricks)
            if move is None and len(options) > 1:
                return "dropped"
            game.apply(move or options[0])
        elif game.decision.prompt.hidden and not tricks and (held or len(options) > 1):
            game.apply(next((each for each in (PASS, NO) if each in options), options[0]))
        else:
            game.apply(rng.choice(options))
    assert game.result and game.result.winner == hero
    return "finished"


def followed_in_a_position(seed):
    """The defender's hand and burst are the position's, which the attacker never sees."""
    game, tricks = Game.from_position(small_position(seed, 2 + seed % 2)), seed % 4 > 1
    if (move := forced_win(game.view(1), 0, WORK, tricks=tricks)) is None:
        return "none"
    assert keeps_win(game.view(1), move, 0, WORK, tricks=tricks) is not False
    return follow(game, random.Random(seed), tricks=tricks)


def under_the_ceiling(seed):
    """Against a defender who only blocks, no random line takes more than the ceiling said, at any point."""
    rng, position = random.Random(seed), plain_position(seed)
    cards = [card.id for card in catalogue().cards.values()]
    position["p1"] |= {"reserve": rng.randint(3, 14), "deck": rng.sample(cards, 8)}
    position["p1"]["trash"] += rng.sample(cards, 2)
    position["p2"] |= {"life": 9, "field": position["p2"]["field"][: rng.randint(1, 2)]}
    for _ in range(3):
        game, life, deck = Game.from_position(position), 0, 0  # the least that must be left
        while (decision := game.decision) and (state := state_of(game)).turn == position["turn"]:
            defender, options = state.sides[2], decision.options
            assert defender.life >= life and len(defender.deck) >= deck
            if decision.kind in RESTS:
                lives, milled = ceiling(state)
                life, deck = max(life, defender.life - lives), max(deck, len(defender.deck) - milled)
            if decision.player == 2:
                wanted = [each for each in options if isinstance(each, Block) or each in (PASS, NO)]
            else:
                wanted = [each for each in options if not isinstance(each, MoveCores | Awaken)]
                wanted = [
                    each for each in wanted if each not in (END, PASS, NO) or rng.random() < 0.2
                ] or wanted
                wanted = options if rng.random() < 0.2 else wanted
            game.apply(rng.choice(wanted or options))
    return "held"


def counted_win(seed):
    """Where counting says that attacking with everything wins, it does, whatever is done against it."""
    rng, position = random.Random(seed), small_position(seed, 3)
    deck = [card.id for card in rng.sample(list(catalogue().cards.values()), 12)]
    position["p2"] |= {"reserve": 6, "deck": deck, "field": position["p2"]["field"][:2]}
    ready = [sum(not unit["exhausted"] for unit in position[seat]["field"]) for seat in ("p1", "p2")]
    position["p2"]["life"] = max(1, ready[0] - ready[1])
    start = Game.from_position(position)
    if start.decision is None or start.decision.kind != "main":
        return "not counted"
    start.apply(END)
    if start.decision is None or start.decision.kind != "attack" or not is_sure(state_of(start)):
        return "not counted"
    for _ in range(4):
        game = start.copy()
        while decision := game.decision:
            assert state_of(game).turn == position["turn"]
            options = decision.options
            if decision.player == 1:
                wanted = [each for each in options if isinstance(each, Attack) or each in (PASS, NO)]
                options = wanted or options
            game.apply(rng.choice(options))
        assert game.result.winner == 1
    return "won"
