"""The cards that `normal` never plays in 50 games that offer them: `python benchmarks/unplayed.py`.

It plays itself with random decks, each built around a few cards of one colour that are still in doubt. A game
offers a card if playing it is ever an option. A burst counts as played once it is activated.
"""

import argparse
import random
from collections import Counter
from time import process_time

from random_decks import random_deck

from battlespirits import Game
from battlespirits.bots import make_bot
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import Play

FEATURED = 6
PATIENCE = 4  # times as many games in a deck as offers wanted, after which a card is out of reach


def featuring(doubtful, rng):
    """Few dear ones, so that the deck can still be played."""
    first = rng.choice(doubtful)
    alike = [card for card in doubtful if card.colors == first.colors and card is not first]
    chosen = [first]
    for card in rng.sample(alike, len(alike)):
        if len(chosen) < FEATURED and sum(c.type != "spirit" or c.cost > 5 for c in (*chosen, card)) <= 4:
            chosen.append(card)
    return chosen


def offered_and_played(game, bot):
    offered, played = set(), set()
    while decision := game.decision:
        offered.update(option.card for option in decision.options if isinstance(option, Play))
        for event in game.apply(bot.choose(game.view(decision.player))):
            if event.kind in ("summoned", "placed", "used", "burst"):
                played.update(event.cards)
    return offered, played


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="that must offer a card")
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--seconds", type=float, default=float("inf"), help="of CPU, at most")
    args = parser.parse_args()
    rng, cards = random.Random(args.seed), list(catalogue().cards.values())
    offers, dealt, games = Counter(), Counter(), 0
    unplayed = doubtful = cards
    while doubtful and process_time() < args.seconds:
        chosen = [featuring(doubtful, rng) for _ in range(2)]
        decks = [random_deck(rng.getrandbits(32), featured) for featured in chosen]
        game = Game.new(*decks, seed=rng.getrandbits(32), open_lists=True)
        offered, played = offered_and_played(game, make_bot("normal", games))
        games += 1
        offers.update(offered)
        dealt.update({card.id for featured in chosen for card in featured})
        unplayed = [card for card in unplayed if card.id not in played]
        doubtful = [c for c in unplayed if offers[c.id] < args.games and dealt[c.id] < PATIENCE * args.games]
    for card in unplayed:
        print(f"{card.id:10} {card.name:40} {card.type:6} offered in {offers[card.id]} games")
    print(
        f"{len(unplayed)} of {len(cards)} cards ({len(unplayed) / len(cards):.1%}) unplayed in {games} games"
    )


if __name__ == "__main__":
    main()
