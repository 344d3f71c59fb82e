"""A game before and after a move, as the checkers of reasons read it."""

from collections import Counter

from battlespirits.cards.catalogue import catalogue


class Seat:
    """One player's half of a board."""

    def __init__(self, board, player):
        self.__dict__.update(board[f"p{player}"])
        self.player = player
        copies = Counter()
        self.units = {}
        for unit in self.field:
            copies[unit["card"]] += 1
            copy = copies[unit["card"]]
            self.units[f"p{player}:{unit['card']}" + (f"/{copy}" if copy > 1 else "")] = unit
        self.spirits = [unit for unit in self.field if unit["bp"] is not None]
        self.ready = [unit for unit in self.spirits if not unit["exhausted"]]
        self.cores = self.reserve + self.spent + sum(unit["cores"] for unit in self.field)
        self.spare = self.reserve + sum(max(0, u["cores"] - card(u["card"]).min_cores) for u in self.field)

    def copies(self, name):
        """Copies are numbered afresh when one leaves, so any of them may be the one that a name meant."""
        return [unit for unit in self.field if unit["card"] == number(name)]


class Scene:
    """A game as it stands, from one player's side."""

    def __init__(self, game, player):
        board = self.board = game.view("all").board()
        self.game, self.player = game, player
        self.own, self.rival = Seat(board, player), Seat(board, 3 - player)

    def preview(self, number):
        """Of playing a card, with any effect."""
        view = self.game.view(self.player)
        shown = [view.preview(f"play {number}{effect}") for effect in ("", " effect 1", " effect 2")]
        return next((each for each in shown if each.cost is not None), None)

    def needs(self, number):
        """The cores that it takes, by the printed reductions where the card cannot be played now."""
        shown = self.preview(number) if self.game.decision.kind == "main" else None
        if shown:
            return shown.cost + card(number).min_cores
        matched = Counter(card(number).reductions) & Counter(self.own.symbols)
        return max(0, card(number).cost - matched.total()) + card(number).min_cores


class End(Scene):
    """The same where a line ends, with how it began and what happened."""

    def __init__(self, game, start, events):
        super().__init__(game, start.player)
        self.start, self.events = start, events
        self.winner = game.result and game.result.winner

    def of(self, seat, *kinds):
        return [event for event in self.events if event.kind in kinds and event.player == seat.player]

    def cards(self, seat, *kinds):
        return [each for event in self.of(seat, *kinds) for each in event.cards]

    def total(self, seat, kind, number=None):
        return sum(event.amount for event in self.of(seat, kind) if number in (None, *event.cards))

    def lost(self, seat):
        left = self.of(seat, "destroyed", "returned") + [e for e in self.of(seat, "sent") if e.level]
        return [event.cards[0] for event in left]

    @property
    def battle(self):
        """The player's BP, and the opposing BP."""
        for event in self.events:
            if event.kind == "compared":
                return (event.bp, event.amount)[:: 1 if event.player == self.player else -1]
        return None

    def fought(self, claim):
        return "opposing" not in claim.numbers or self.battle == (
            claim.numbers["bp"],
            claim.numbers["opposing"],
        )


def has_a_choice(game):
    return len(game.decision.options) > 1 or game.decision.kind == "main"


def card(number):
    return catalogue().card(number)


def number(name):
    return name.split(":")[-1].split("/")[0]


def surprise_of(move):
    verb, _, rest = str(move).partition(" ")
    if verb == "awaken":
        return "awaken"
    return "hidden" if verb in ("play", "burst") or (verb == "use" and ":" not in rest) else None
