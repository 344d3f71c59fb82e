"""A rough worth for a card wherever it is played, from the general parts of its effects, never its number.

It says which cards to keep and which answers to try first. What an effect does now is learnt by trying it.
All worths are whole points, so that every machine adds them up alike. A small spirit is about 100.
"""

from functools import cache

from battlespirits.cards.language import steps
from battlespirits.cards.language.effects import Activated, Burst, Effect, KeywordEffect, Triggered, steps_of
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Part, parts_of
from battlespirits.cards.model import Card

CARD = 70  # one more card in the hand

_BODY = 75  # any spirit: an attack or a block each turn, and a symbol
_SYMBOL = 65  # any nexus
_MORE_SYMBOLS = 35
_PER_1000_BP = 12
_RULE = 16  # an effect that has no steps
_KEYWORD = 10
_STEP = 25  # one that the table does not name, so a new one is neither prized nor shunned
_LIFE = 90
_CORES = 40
_MOVES = {"hand": 50, "trash": 20, "top": 8, "bottom": 8}
_STEPS: dict[type, int] = {
    steps.Destroy: 80,
    steps.Draw: CARD,
    steps.Token: CARD,
    steps.Play: 50,
    steps.Refresh: 40,
    steps.Look: 5,
    steps.Select: 0,
}


def bp_with(card: Card, cores: int) -> int:
    """The printed BP at the level that so many cores give; 0 for a nexus."""
    return card.levels[card.level_with(cores) - 1].bp or 0


def _of_steps(todo: tuple[Part, ...]) -> int:
    total = 0
    for step in todo:
        match step:
            case steps.May():
                total += _of_steps(step.then or step.cost) * 2 // 3
            case steps.If():
                total += (_of_steps(step.then) + _of_steps(step.else_)) // 2
            case steps.OneOf():
                total += max(_of_steps(mode.do) for mode in step.modes)
            case steps.Move():
                total += _MOVES[step.to]
            case steps.Cores():
                total += _LIFE if "life" in (*step.from_, step.to) else _CORES
            case _:
                total += _STEPS.get(type(step), _STEP)
    return total


def usual_worth(effect: Effect) -> int:
    """What one resolution tends to be worth, whatever the board."""
    if isinstance(effect, KeywordEffect):
        return sum(map(usual_worth, effect.meaning))
    return min(2 * CARD, _of_steps(steps_of(effect))) * (2 if effect.if_ else 3) // 3


def _lasting_worth(effect: Effect) -> int:
    """An effect that is spent on entering the field, or works elsewhere, adds nothing there."""
    if isinstance(effect, KeywordEffect):
        return _KEYWORD
    if effect.from_ or isinstance(effect, Burst):
        return 0
    if isinstance(effect, Triggered) and all(
        each.about_itself and each.event in ("summoned", "placed", "destroyed") for each in effect.when
    ):
        return 0
    return usual_worth(effect) // 2 or _RULE


def _effects_at(card: Card, level: int) -> list[Effect]:
    return [effect for effect in card.effects if not effect.levels or level in effect.levels]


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
    body = _BODY + _MORE_SYMBOLS * (len(card.symbols) - 1) if card.type == "spirit" else _SYMBOL
    return body + sum(levels) // len(levels)


@cache
def trigger_worth(card: Card, event: str, level: int = 1) -> int:
    """What the card's own When Summoned, When Attacks or the like tends to bring."""
    return sum(
        usual_worth(each.effect)
        for each in card.abilities.get("when " + event, ())
        if isinstance(each.effect, Triggered)
        and each.effect.is_own(event)
        and level in (each.line.levels or (level,))
    )


@cache
def hand_worth(card: Card, cores: int) -> int:
    """In the hand of a player who has so many cores. A card that waits for its moment is worth keeping."""
    if card.type == "magic":
        value = CARD if has_flash(card) or card.burst else 45
    else:
        value = (55 if card.type == "spirit" else 30) + (worth(card) + trigger_worth(card, "summoned")) // 6
    return value - 4 * max(0, min(5, card.cost - len(card.reductions) // 2 + card.min_cores - cores))


def _soul_filters(effect: Effect) -> list[Filter]:
    """The cards that the effect wants the soul core on."""
    found = [each for each in parts_of(effect) if isinstance(each, Filter) and each.soul]
    paid = (each.from_cards for each in parts_of(effect) if isinstance(each, steps.Cores) and each.soul)
    return [wanted for wanted in (*found, *paid) if wanted and wanted.side != "opposing"]


@cache
def soul_worth(card: Card, level: int) -> int:
    """What the card gains at that level by holding the soul core."""
    return sum(
        max(_RULE, _lasting_worth(effect))
        for effect in _effects_at(card, level)
        if any(wanted.in_ == ("this",) for wanted in _soul_filters(effect))
    )


@cache
def favours_soul(card: Card) -> bool:
    """Whether the card does something for whichever spirit holds the soul core."""
    return any(wanted.in_ != ("this",) for effect in card.effects for wanted in _soul_filters(effect))


@cache
def has_flash(card: Card) -> bool:
    """Whether the card can be played from the hand in a flash window."""
    return "swift" in card.keywords or (
        card.type == "magic"
        and any(isinstance(effect, Activated) and "flash" in effect.timing for effect in card.effects)
    )
