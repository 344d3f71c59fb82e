"""What happened, as plain data for the screen and the log."""

from typing import Literal, NamedTuple

HIDDEN = "?"

Viewer = Literal[1, 2, "table", "all"]

# `player` owns the cards or cores concerned. The comments name the other fields that each kind fills.
EventKind = Literal[
    "turn",  # amount: its number
    "step",  # detail: which. `setup` is told only once a choice has made `player` the first
    "game_over",  # player: the winner, or 0; detail: life, deck, concession or loop
    "shuffled",
    "kept",
    "mulliganed",
    "drew",  # cards, secret
    "viewed",  # cards, secret
    "revealed",  # cards
    "discarded",  # cards; detail: hand, if not from the deck
    "shown",  # cards; detail: hand or burst, where they stay
    "added",  # cards; detail: from the deck or the trash
    "put_back",  # cards, secret if viewed; detail: top or bottom
    "summoned",  # cards, level, bp; amount: the cost paid
    "placed",  # cards, level; amount: the cost paid
    "used",  # cards; amount: the cost paid; detail: hand or burst
    "burst_set",  # cards, secret
    "burst_replaced",  # cards
    "burst",  # cards
    "triggered",  # cards; amount: the effect's number; detail: its keyword, if it is one
    "soul_paid",
    "cores_moved",  # cards, level, bp: where to (none: the reserve); amount; detail: soul, if it moved
    "awakened",  # cards, level, bp, amount
    "cores_gained",  # amount; detail: to the reserve or spent
    "cores_recovered",  # amount
    "cores_added",  # cards, level, bp, amount
    "cores_removed",  # cards, level, bp, amount; detail: to the reserve, spent, void or life
    "cores_taken",  # cards, level, bp, amount: for a payment; detail: its level before
    "cores_shifted",  # amount; detail: from a pile to spent, the void, the reserve or life
    "life_gained",  # amount; level: the life now
    "exhausted",  # cards
    "refreshed",  # cards
    "bp_changed",  # cards, level, bp, amount
    "marked",  # cards; detail: skip_refresh, or a kind of running effect (see lasting.py)
    "gained",  # cards; detail: the keyword
    "lasting",  # cards, amount: the card and the number of the effect that now lasts
    "activated",  # cards; amount: the number of the effect that its owner started
    "ascended",  # cards: given up for Ascend
    "linked",  # cards: the lender, and the spirit that it lends to; bp: the latter's
    "replaced",  # cards: the spirit that was not destroyed
    "step_ended",  # the attack step, by an effect
    "attacks_forbidden",  # amount: the BP limit
    "attacks_taxed",  # amount
    "attacked",  # cards, level, bp
    "blocked",  # cards, level, bp
    "unblocked",
    "compared",  # cards: attacker and blocker; bp: the attacker's; amount: the blocker's
    "survived",  # cards
    "life_lost",  # amount; detail: to the reserve, spent or void; level: the life left
    "destroyed",  # cards, and its last level and bp; detail: battle, effect, bp, cores or self
    "rescued",  # cards
    "returned",  # cards, and its last level and bp
    "sent",  # cards, from the field or the trash; detail: to the deck's top or bottom, or the trash
]

_UNVEILING = frozenset({"shuffled", "drew", "viewed", "revealed", "discarded", "shown"})


class Event(NamedTuple):
    kind: EventKind
    player: int
    cards: tuple[str, ...] = ()
    amount: int = 0
    detail: str = ""
    level: int = 0
    bp: int = 0
    secret: bool = False  # only `player` may see which cards
    copies: tuple[int, ...] = ()  # beside `cards`: which of like field cards, or 0 for one that is alone
    until: str = ""  # for what lasts, if not simply this turn: battle, step, next_turn or sooner

    def seen_by(self, viewer: Viewer) -> "Event":
        """This event with "?" for each card that `viewer` may not see."""
        if self.secret and viewer not in (self.player, "all"):
            return self._replace(cards=(HIDDEN,) * len(self.cards))
        return self

    @property
    def unveils(self) -> bool:
        """Whether someone saw into a deck or it was shuffled, which cannot be taken back."""
        return self.kind in _UNVEILING
