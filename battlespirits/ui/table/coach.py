"""Someone who stands behind the player."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from battlespirits.engine.actions import Action
from battlespirits.live.game import LiveGame
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.ui.widgets.lines import Line

Doing = Literal[
    "deciding",  # at the game's prompt itself
    "listing",  # at a list of answers, such as use or set
    "paying",  # at the preview of a payment
    "cores",  # moving cores on or off a card
    "sources",  # saying where each core comes from
    "confirming",
    "looking",  # at a gate, a hand or a hint
    "waiting",  # for the bot
    "over",
]


class Moment(NamedTuple):
    """Where the player is, so that guidance can name the next key."""

    doing: Doing
    card: str | None  # being paid for or edited, or else under the cursor


class Offer(NamedTuple):
    """Something that a coach adds to what the table can do."""

    key: str
    word: Phrase  # for a line of keys
    label: Phrase  # for a list
    take: Callable[[], object]


class Coach(Protocol):
    """Under a coach the table makes no move for the player but the forced passes."""

    def guidance(self, live: LiveGame, moment: Moment, lang: Lang) -> Sequence[Line]:
        """Paragraphs to show above the question, the last saying what to do. Five lines of 78 cells fit."""

    def veto(self, live: LiveGame, action: Action, lang: Lang) -> str | None:
        """Why the player should not make this legal, exact move; None lets it through.

        It is not asked about the bot's moves, forced passes or a concession.
        """
