"""What a resolving effect does: its actions, and the few steps that choose among them."""

from typing import Literal

from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import IT, THIS, Filter
from battlespirits.cards.language.parts import Condition, Modifier, Part, Step, Value, part
from battlespirits.cards.terms import Color, Who

Pile = Literal["void", "reserve", "spent", "life", "field"]
Until = Literal["turn", "battle", "step", "next_turn"]  # `next_turn`: the opponent's next has ended


@part
class OnCards(Step):
    """An action on cards, which are found or selected just before it."""

    head = "cards"

    cards: Filter


@part
class Select(OnCards):
    """Only finds the cards, so that later steps can use their name."""

    word = "find"


@part
class Destroy(OnCards):
    word = "destroy"

    silent: bool = False  # the opponent's triggers and bursts do not see it (17.5)


@part
class Exhaust(OnCards):
    word = "exhaust"


@part
class Refresh(OnCards):
    word = "refresh"


@part
class SkipRefresh(OnCards):
    """They do not refresh in their owner's next refresh step."""

    word = "skip_refresh"


@part
class Move(OnCards):
    """To their owner's hand or trash, or the top or bottom of their owner's deck."""

    word = "move"

    to: Literal["hand", "trash", "top", "bottom"]
    by: Who = "you"  # who orders several that go to a deck


@part
class Show(OnCards):
    """Reveals cards in a hand or a burst area, which stay there."""

    word = "show"


@part
class Attack(OnCards):
    """Your attacker attacks that spirit (19.1)."""

    word = "attack"


@part
class Link(OnCards):
    """Exhausts a spirit to lend its BP and symbols to a spirit in the battle."""

    word = "link"

    to: Filter = IT


@part
class Look(Step):
    """Your deck's top cards become the area `looked`. Those that no step moves stay on top."""

    word, head = "look", "count"

    count: Value
    reveal: bool = False


@part
class Draw(Step):
    word, head = "draw", "count"

    count: Value
    by: Who = "you"


@part
class Cores(Step):
    """Moves cores from piles or from each of some cards, to their owner's pile or onto each of some cards."""

    word, head = "cores", "count"

    count: Value | Literal["all"]
    limit: Literal["up_to", "all_but"] | None = None
    soul: bool | None = None  # only the soul core, or never it
    from_: tuple[Pile, ...] = ()
    from_cards: Filter | None = None
    of: Who = "you"  # whose piles; from the void, who gains them
    to: Pile = "field"
    onto: Filter | None = None


@part
class Play(Step):
    """Summons, places or uses a card, at its usual price unless it is `free` (14.3)."""

    word, head = "play", "cards"

    cards: Filter
    count: int | Literal["any"] = 1
    total_cost: int | None = None
    optional: bool = False
    free: bool = False
    reserve_only: bool = False
    exhausted: bool = False
    silent: bool = False  # its When Summoned effects do not trigger


@part
class Token(Step):
    """Summons tokens (16): those with this number, or copies of the token with this name."""

    word, head = "token", "token"

    token: str
    count: Value = 1
    exhausted: bool = False
    from_: tuple[Pile, ...] = ()  # where the text supplies its one ordinary core


@part
class Apply(Step):
    """Modifiers that last.

    With `to` each of those cards is given them, with their amounts fixed, and is `this` in them.
    Without, they are a rule for all.
    """

    word, head = "apply", "rule"

    rule: tuple[Modifier, ...]
    to: Filter | None = None
    until: Until = "turn"
    while_: Condition | None = None
    playing: Filter | None = None  # only while the price of such a card is worked out
    once: bool = False  # ends with the next play, selection or battle that it changes


@part
class Later(Step):
    """A trigger that lasts, whatever becomes of this card."""

    word, head = "later", "when"

    when: tuple[Pattern, ...]
    do: tuple[Step, ...]
    until: Until = "turn"
    once: bool = False


@part
class Activate(Step):
    """Resolves another effect: a card's When Summoned, Crush or main effect, or Feast (18.7)."""

    word, head = "activate", "effect"

    effect: Literal["summoned", "crush", "main", "feast"]
    of: Filter = THIS
    with_this: bool = False  # "this spirit" in it means this card, not its own
    times: Value = 1
    meaning: tuple[Step, ...] = ()  # Feast's definition, filled in as it is read


@part
class End(Step):
    """Ends the attack step after this battle (19.5)."""

    word, head = "end", "step"

    step: Literal["attack_step"]


# Control


@part
class If(Step):
    word, head = "if", "condition"

    condition: Condition
    then: tuple[Step, ...] = ()
    else_: tuple[Step, ...] = ()
    chain: Color | None = None  # it is printed as that Chain


@part
class May(Step):
    """An offer. With `then` or `else` it is a cost, and is made only if it can be done in full (5.7)."""

    word, head = "may", "cost"

    cost: tuple[Step, ...]
    then: tuple[Step, ...] = ()
    else_: tuple[Step, ...] = ()
    by: Who = "you"  # who is asked, and is "you" in the cost
    must: bool = False  # nobody is asked: it is done if it can be
    lenient: bool = False  # it need not be done in full, though something follows

    @property
    def is_cost(self) -> bool:
        return bool(self.then or self.else_) and not self.lenient


@part
class Mode(Part):
    do: tuple[Step, ...]


@part
class OneOf(Step):
    word, head = "one_of", "modes"

    modes: tuple[Mode, ...]
    by: Who = "you"


@part
class ForEach(Step):
    """Does its steps once for each of the cards, which is `each` in them."""

    word, head = "for_each", "cards"

    cards: Filter
    do: tuple[Step, ...]
