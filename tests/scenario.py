"""Set a board, script the moves, assert on what is left. Only the public API is used.

    game = Scenario(Side("Dragron Trooper lv2", hand=["Landmine"]), Side("Demo Bones 3 soul"))
    game.play("end; attack Trooper; no flash; block Demo Bones; no flash")
    assert game.p2.trash == ["Demo Bones"]
    assert game["Trooper"].exhausted

A script is moves in the notation of docs/notation.md, with semicolons between them. It must answer every
decision that has two or more options, and every move in it must be used. Besides the notation:

- `no flash`: both players pass until the flash window closes.
- `p2 pass`: a move may start with its player, and then only that player can make it.
- A card or token goes by its number, its name, or any words of its name that no other has: "Elk", "Altar".
  Words mean a card of ST01 to ST06 if one has them. Keep their capitals, and put commas between names.
  In a script, a name with anything but capitalised words and "of" must be shortened, or given by number.
"""

import re
from functools import cache
from types import SimpleNamespace

import pytest

from battlespirits import Game, IllegalAction
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.model import TOKENS

both_rules = pytest.mark.parametrize("rules", ["casual", "tournament"])

FILLER = "Mithril Golem"  # no effect and no use in a flash window, so drawing it raises no question
FIRST_SETS = ("ST01", "ST02", "ST03", "ST04", "ST05", "ST06")
RESTING = ("main", "attack")  # a script stops at these, and only its own `end` leaves them
# A slip in the test, a move misspelt or made at the wrong moment, must not pass for a rule.
SLIPS = ("not_asked", "not_on_field", "not_in_hand", "unknown_verb", "unknown_word", "usage")

_NAME = re.compile(r"[A-Z][\w'-]*(?: (?:of )?[A-Z][\w'-]*)*")
_FIELD_CARD = re.compile(r"(.+?)(?: (lv)?(\d+))?((?: soul| exhausted| skip_refresh)*)")
_MOVE = re.compile(r"(?:p([12]) )?(.*)")


@cache
def card(name):
    """The card or token that a number, a name, or some words of a name mean."""
    known = catalogue()
    if found := known.card(name):
        return found

    def with_words(sets):
        return [each for code in sets for each in known.set(code).values() if f" {name} " in f" {each.name} "]

    fitting = with_words(FIRST_SETS)
    if len(fitting) != 1 and (found := known.find(name, tokens=True)):
        return found
    fitting = fitting or with_words((*known.sets, TOKENS))
    assert len(fitting) == 1, f"{name!r} should name one card, and names {fitting}"
    return fitting[0]


def notation(text):
    """`text` with a number for each card name."""
    return _NAME.sub(lambda name: card(name[0]).id, text)


class Side:
    """One player's half of a position. As there, each count of cores includes the soul core where it lies.

    A field card is "NAME [CORES | lvN] [soul] [exhausted] [skip_refresh]", by default at level 1. The soul
    core is on the card that says so, else in the reserve, else (or with `soul="spent"`) it is spent;
    `soul="void"` leaves it out. `top` lies on twenty filler cards; `deck` is the whole deck.
    """

    def __init__(self, *field, life=5, reserve=10, spent=0, soul=None, top=(), deck=None, **areas):
        self.field, self.soul = field, soul or ("reserve" if reserve else "spent")
        self.counts = {"life": life, "reserve": reserve, "spent": spent}
        self.areas = {"deck": [*top, *[FILLER] * 20] if deck is None else deck, **areas}

    def position(self, seat):
        side = {**self.counts, "soul": self.soul, "field": []}
        for area, held in self.areas.items():
            if area in ("hand", "deck", "trash"):
                side[area] = [card(name).id for name in held]
            else:
                side[area] = card(held).id if area == "burst" and held else held
        for text in self.field:
            name, by_level, amount, flags = _FIELD_CARD.fullmatch(text).groups()
            found = card(name)
            cores = found.levels[int(amount or 1) - 1].cores if by_level or not amount else int(amount)
            states = {flag: flag in flags for flag in ("exhausted", "skip_refresh")}
            side["field"].append({"card": found.id, "cores": cores, **states})
            if "soul" in flags:
                side["soul"] = _references(seat, side["field"])[-1]
        if side["soul"] == "spent":
            side["spent"] = max(side["spent"], 1)
        return side


class Scenario:
    """A game in `active`'s main step. `game` is the Game itself, and `events` all that has happened."""

    def __init__(self, p1=None, p2=None, *, active=1, turn=5, rules="casual", seed=0):
        sides = {"p1": (p1 or Side()).position("p1"), "p2": (p2 or Side()).position("p2")}
        position = {"turn": turn, "active": active, "step": "main", **sides}
        self.game = Game.from_position(position, seed=seed, rules=rules)
        self.events = []

    # Moves

    def play(self, script="", *, until=None):
        """Make the moves, then go on to the next main or attack decision, or to the end of the game.

        With `until`, go on only to the next decision of that kind ("block") or player and kind ("p1 flash"),
        or to the next that would need an answer ("choice").
        """
        __tracebackhide__ = True
        for move in filter(None, map(str.strip, script.split(";"))):
            self._close_flash_window() if move == "no flash" else self._make(move)
        self._go_on_to(until)
        return self

    def refuses(self, move, code=None):
        """Assert that the open decision refuses `move`, with `code` if given, and that nothing changes."""
        __tracebackhide__ = True
        before = self.position, self.asked, self.options
        with pytest.raises(IllegalAction) as raised:
            self.game.apply(notation(move))
        given = raised.value.refusal.code
        assert given == code if code else given not in SLIPS, f"{move!r} was refused as {given}"
        assert (self.position, self.asked, self.options) == before
        return self

    def allows(self, move):
        """Whether the open decision would take `move`."""
        try:
            self.game.exact(notation(move))
        except IllegalAction as refused:
            assert refused.refusal.code not in SLIPS, f"{move!r} was refused as {refused.refusal.code}"
            return False
        return True

    def _make(self, move):
        __tracebackhide__ = True
        player, text = _MOVE.fullmatch(move).groups()
        while self.game.decision:
            reason = f"it is for p{player}"
            if player is None or int(player) == self.game.decision.player:
                try:
                    self.events += self.game.apply(notation(text))
                    return
                except IllegalAction as refusal:
                    reason = refusal
            self._make_forced_move(f"{move!r} cannot be used ({reason})")
        pytest.fail(f"{move!r} is unused: the game is over")

    def _close_flash_window(self):
        __tracebackhide__ = True
        self._go_on_to("flash")
        while self._is_at("flash"):
            self.events += self.game.apply("pass")

    def _go_on_to(self, until):
        __tracebackhide__ = True
        while self.game.decision and not self._is_at(*([until] if until else RESTING)):
            self._make_forced_move(f"no {until} decision came" if until else "the script has no answer")
        assert self.game.decision or not until, f"the game ended before a {until} decision"

    def _make_forced_move(self, otherwise):
        __tracebackhide__ = True
        if self._is_at(*RESTING) or len(self.options) > 1:
            pytest.fail(f"{otherwise}; at {self.asked} the options are {self.options}")
        self.events += self.game.apply(self.game.decision.options[0])

    def _is_at(self, *wanted):
        if "choice" in wanted:
            return len(self.options) > 1 or self._is_at(*RESTING)
        return self.asked is not None and (self.asked in wanted or self.game.decision.kind in wanted)

    # What to assert on. Cards come back as their full names.

    @property
    def asked(self):
        """Who must decide what, as "p2 block"; None once the game is over."""
        decision = self.game.decision
        return decision and f"p{decision.player} {decision.kind}"

    @property
    def options(self):
        """The open decision's options, in notation."""
        return [str(option) for option in self.game.decision.options] if self.game.decision else []

    @property
    def result(self):
        """(winner, reason), or None while the game goes on."""
        result = self.game.result
        return result and (result.winner, result.reason)

    @property
    def position(self):
        return self.game.view("all").to_dict()

    @property
    def p1(self):
        """life, reserve, spent, soul, hand, deck, trash, burst and field."""
        return self._side("p1")

    @property
    def p2(self):
        return self._side("p2")

    def __getitem__(self, name):
        """A field card ("Elk", or "p2:Elk/2" among copies): cores, soul, level, bp, exhausted, keywords."""
        board, wanted, found = self.game.view("all").board(), notation(name), []
        for seat in ("p1", "p2"):
            side = board[seat]
            for reference, entry in zip(_references(seat, side["field"]), side["field"], strict=True):
                if wanted in (reference, reference.removeprefix(f"{seat}:")):
                    found.append(SimpleNamespace(**entry, soul=side["soul"] == reference))
        assert len(found) == 1, f"{name!r} should name one field card, and names {len(found)}"
        return found[0]

    def _side(self, seat):
        side = self.position[seat]
        names = {area: [card(number).name for number in side[area]] for area in ("hand", "deck", "trash")}
        names["field"] = [card(entry["card"]).name for entry in side["field"]]
        names["burst"] = side["burst"] and card(side["burst"]).name
        return SimpleNamespace(**side | names)


def names(*cards):
    """The full names of these cards, to compare with an area."""
    return [card(name).name for name in cards]


def _references(seat, field):
    """How the notation names each card of a field."""
    numbers = [entry["card"] for entry in field]
    copies = [numbers[: index + 1].count(number) for index, number in enumerate(numbers)]
    return [f"{seat}:{n}" + (f"/{copy}" if copy > 1 else "") for n, copy in zip(numbers, copies, strict=True)]
