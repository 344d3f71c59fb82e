"""What a card is worth wherever it is played, read from its effect data and never from its number.

All worths are whole points, so that every machine adds them up alike. A small spirit is about 100.
"""

from functools import cache

from battlespirits.cards import steps
from battlespirits.cards.effects import Continuous, FieldEffect, KeywordEffect, Triggered
from battlespirits.cards.model import Card
from battlespirits.cards.selectors import Selection

CARD = 70  # one more card in the hand
CORE = 40  # one more core, for the rest of the game

_BODY = 75  # any spirit: an attack or a block each turn, and a symbol
_SYMBOL = 65  # any nexus
_PER_1000_BP = 12
_ORDINARY = 25  # a step, keyword or rule that no table names, so a new one is neither prized nor shunned

_KEYWORDS = {"armor": 5, "awaken": 6, "confront": 10, "crush": 10, "luster": 5, "raid": 20, "swift": 0}
_STEPS = {
    "add_cores": CORE,
    "arrange": 10,
    "destroy": 80,
    "discard": 20,
    "draw": CARD,
    "gain_cores": CORE,
    "inherit_cores": 10,
    "recover_cores": 8,
    "remove_cores": 45,
    "retrieve": CARD,
    "return_to_hand": 45,
    "search": 45,
    "take_life": 90,
}


def bp_with(card: Card, cores: int) -> int:
    """The printed BP at the level that so many cores give; 0 for a nexus."""
    return card.levels[card.level_with(cores) - 1].bp or 0


def usual_worth(step: steps.Step) -> int:
    """What a step tends to be worth, whatever the board."""
    if isinstance(step, steps.May):
        return sum(map(usual_worth, step.steps)) * 2 // 3
    usual = _STEPS.get(step.do, _ORDINARY)
    many = isinstance(step, steps.Targeted) and isinstance(step.target, Selection) and step.target.select != 1
    return usual * 3 // 2 if many else usual


def _lasting_worth(effect: FieldEffect) -> int:
    """An effect that is spent on entering the field adds nothing afterwards."""
    if isinstance(effect, KeywordEffect):
        return _KEYWORDS.get(effect.keyword, _ORDINARY)
    if not isinstance(effect, Triggered):
        return _ORDINARY * 2 // 3
    if effect.about_itself and effect.when in ("summoned", "placed"):
        return 0
    return sum(map(usual_worth, effect.steps)) // (3 if effect.only_if else 2)


def _effects_at(card: Card, level: int) -> list[FieldEffect]:
    return [e for e in card.effects if isinstance(e, FieldEffect) and (not e.levels or level in e.levels)]


@cache
def level_worths(card: Card) -> tuple[int, ...]:
    """For each level, its BP and the effects that it turns on."""
    return tuple(
        (bp or 0) * _PER_1000_BP // 1000 + sum(map(_lasting_worth, _effects_at(card, level)))
        for level, (_, bp) in enumerate(card.levels, 1)
    )


@cache
def worth(card: Card) -> int:
    """On the field, where cores come and go, so at the mean of its levels. Magic is a card in hand."""
    if not card.levels:
        return CARD
    levels = level_worths(card)
    return (_BODY if card.type == "spirit" else _SYMBOL) + sum(levels) // len(levels)


@cache
def soul_worth(card: Card, level: int) -> int:
    """What the card gains at that level by holding the soul core."""
    return sum(_lasting_worth(effect) for effect in _effects_at(card, level) if _needs_soul(effect))


def _needs_soul(effect: FieldEffect) -> bool:
    if effect.only_if and effect.only_if.holds_soul:
        return True
    return isinstance(effect, Triggered) and any(
        isinstance(step, steps.May) and step.cost == steps.PaySoul(source="this") for step in effect.steps
    )


@cache
def favours_soul(card: Card) -> bool:
    """Whether the card does something for whichever spirit holds the soul core."""
    meant: list[object] = []
    for effect in card.effects:
        if isinstance(effect, Triggered):
            meant += [effect.who, *(step.target for step in effect.steps if isinstance(step, steps.Targeted))]
        elif isinstance(effect, Continuous):
            meant.append(getattr(effect.rule, "who", None))
    return any(getattr(who, "soul", None) for who in meant)


@cache
def has_flash(card: Card) -> bool:
    """Whether the card can be played from the hand in a flash window."""
    return "swift" in card.keywords or any("flash" in effect.timing for _, effect in card.magic)
