"""Wins and losses, counted in the ways that players ask for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple
from unicodedata import normalize

from battlespirits.records.results import Played
from battlespirits.text.phrase import Lang
from battlespirits.text.words import seat_names

Outcome = Literal["win", "loss", "draw"]

RECENT = 10


class Showing(NamedTuple):
    """One game, from one of its seats."""

    player: str
    opponent: str
    deck: str
    opposing_deck: str
    went_first: bool
    outcome: Outcome


class WinLoss(NamedTuple):
    wins: int
    losses: int
    draws: int
    form: tuple[Outcome, ...]  # the latest last

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @classmethod
    def of(cls, showings: Iterable[Showing]) -> "WinLoss":
        outcomes = [showing.outcome for showing in showings]
        count = Counter(outcomes)
        return cls(count["win"], count["loss"], count["draw"], tuple(outcomes[-RECENT:]))


class Standings:
    """Both sides of each game. A name is one player in any case or width, and is spelt as it last was."""

    def __init__(self, games: Sequence[Played], lang: Lang) -> None:
        names = {seats: seat_names(seats, lang) for seats in {game.entrants for game in games}}
        self._spellings = {_folded(name): name for game in games for name in names[game.entrants].values()}
        self._bots = {
            seat.who: name
            for seats, named in names.items()
            for seat, name in zip(seats, named.values(), strict=True)
            if seat.who != "human" and not seat.name and seats[0].who != seats[1].who
        }
        self.showings: list[Showing] = []
        for game in games:
            players = [self._spellings[_folded(name)] for name in names[game.entrants].values()]
            decks = [entrant.deck.text(lang) for entrant in game.entrants]
            for own, other in ((0, 1), (1, 0)):
                won = game.winner == own + 1
                outcome: Outcome = "win" if won else "loss" if game.winner else "draw"
                first = game.first == own + 1
                self.showings.append(
                    Showing(players[own], players[other], decks[own], decks[other], first, outcome)
                )

    def find(self, name: str) -> str | None:
        """The player of that name. A bot also goes by its strength."""
        bots = {str(who): known for who, known in self._bots.items()}
        return self._spellings.get(_folded(name)) or bots.get(_folded(name))

    def of(self, player: str | None = None, opponent: str | None = None) -> list[Showing]:
        return [
            showing
            for showing in self.showings
            if player in (None, showing.player) and opponent in (None, showing.opponent)
        ]


def by(key: Callable[[Showing], str], showings: Iterable[Showing]) -> dict[str, WinLoss]:
    """Those with most games first."""
    groups = defaultdict(list)
    for showing in showings:
        groups[key(showing)].append(showing)
    in_order = sorted(groups, key=lambda name: (-len(groups[name]), name))
    return {name: WinLoss.of(groups[name]) for name in in_order}


def by_first_move(showings: Sequence[Showing]) -> tuple[WinLoss, WinLoss]:
    """Going first, and going second."""
    return (
        WinLoss.of(showing for showing in showings if showing.went_first),
        WinLoss.of(showing for showing in showings if not showing.went_first),
    )


def scores(showings: Sequence[Showing]) -> dict[tuple[str, str], WinLoss]:
    """Each two who have met, once, from the side of the one who is ahead. Those with most games first."""
    pairs = defaultdict(list)
    for showing in showings:
        pairs[showing.player, showing.opponent].append(showing)
    standings = {pair: WinLoss.of(games) for pair, games in pairs.items()}
    ahead = [
        (one, two)
        for (one, two), standing in standings.items()
        if (standing.wins, two) > (standing.losses, one)
    ]
    return {pair: standings[pair] for pair in sorted(ahead, key=lambda pair: (-standings[pair].games, pair))}


def _folded(name: str) -> str:
    return normalize("NFKC", name).casefold().strip()
