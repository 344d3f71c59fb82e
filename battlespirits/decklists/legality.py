"""Whether a deck list may be played (2.1)."""

from collections import Counter

from battlespirits.cards.catalogue import Catalogue
from battlespirits.cards.deck import MAX_CARDS, MAX_COPIES, MAX_SIDEBOARD, MIN_CARDS, Deck
from battlespirits.files.problems import Problem


def deck_problems(deck: Deck, catalogue: Catalogue, *, tournament: bool = False) -> list[Problem]:
    """All that makes the deck illegal; nothing for a legal one."""
    problems = ban_problems(deck, catalogue) if tournament else []
    for number, count in (*deck.cards.items(), *deck.sideboard.items()):
        if number not in catalogue.cards:
            problems.append(Problem("card_unknown_number", {"name": number}))
        elif count < 1:
            problems.append(Problem("deck_bad_count", {"card": number, "count": count}))
    held = Counter(deck.cards) + Counter(deck.sideboard) if deck.sideboard else deck.cards
    for number, count in held.items():
        if count > MAX_COPIES and number in catalogue.cards:
            problems.append(
                Problem("deck_too_many_copies", {"card": number, "count": count, "most": MAX_COPIES})
            )
    if not MIN_CARDS <= deck.size <= MAX_CARDS:
        problems.append(Problem("deck_size", {"count": deck.size, "least": MIN_CARDS, "most": MAX_CARDS}))
    if (size := sum(deck.sideboard.values())) > MAX_SIDEBOARD:
        problems.append(Problem("deck_sideboard_size", {"count": size, "most": MAX_SIDEBOARD}))
    return problems


def ban_problems(deck: Deck, catalogue: Catalogue) -> list[Problem]:
    """What a tournament's ban list holds against it (22.4)."""
    held = Counter(deck.cards) + Counter(deck.sideboard)
    return [
        Problem(
            "deck_limited" if most else "deck_banned", {"card": number, "count": held[number], "most": most}
        )
        for number, most in catalogue.limits.items()
        if held[number] > most
    ]
