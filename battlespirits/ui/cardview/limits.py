"""Showing which cards a tournament bans or limits (22.4)."""

from rich.text import Text

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.text import collection as say
from battlespirits.text.faces import Face, faces
from battlespirits.text.phrase import Lang
from battlespirits.ui import look


def limit_of(face: Face) -> int | None:
    return catalogue().limits.get(face.id)


def limit_tag(face: Face, lang: Lang) -> Text:
    """A few cells for the end of its row; none for a card without a limit."""
    limit = limit_of(face)
    if limit is None:
        return Text()
    return Text.assemble((say.LIMIT_TAGS[limit](lang), look.WARN_CHIP if limit else look.ALERT_CHIP))


def casual_only(deck: Deck, lang: Lang) -> str:
    """What keeps the deck out of a tournament; empty if nothing does."""
    over = [
        say.OVER_LIMIT[limit](lang, card=faces()[number].title(lang))
        for number, limit in catalogue().limits.items()
        if deck.cards.get(number, 0) + deck.sideboard.get(number, 0) > limit
    ]
    return say.CASUAL_ONLY(lang, cards=("；" if lang == "zh" else "; ").join(over)) if over else ""
