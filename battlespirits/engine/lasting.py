"""What resolved effects leave behind, what a board calls it, and when it ends (18.3)."""

from collections.abc import Callable

from battlespirits.cards.language import modifiers, steps
from battlespirits.cards.language.effects import KeywordEffect, with_gained
from battlespirits.engine.source import Lasting, Source
from battlespirits.engine.state import State


def add(state: State, lasting: Lasting) -> None:
    state.lasting += (lasting,)
    state.keys |= with_gained(lasting.keys)


def last_turn(state: State, source: Source, until: steps.Until) -> int:
    if until != "next_turn":
        return state.turn
    return state.turn + (1 if state.active == source.player else 2)


def end(state: State, is_over: Callable[[Lasting], bool]) -> None:
    if state.lasting:
        state.lasting = tuple([lasting for lasting in state.lasting if not is_over(lasting)])


def use_up(state: State, source: Source) -> None:
    """End the modifier that came with this very source, if it was for one time only."""
    end(state, lambda lasting: lasting.once and lasting.source is source)


def count_use(state: State, source: Source) -> None:
    state.lasting += (Lasting(source, None, (), source.ident.uid, "turn", state.turn),)


_FORBIDDEN = {
    "destroyed": "protected",
    "attacks": "cannot_attack",
    "blocks": "cannot_block",
    "blocked": "unblockable",
    "selected": "unselectable",
}


def label(lasting: Lasting) -> tuple[str, int]:
    """Its kind and amount on a board. One with no short name is `other`, and is told by its card's text."""
    given = bool(lasting.uid)
    match rule := lasting.rule:
        case None:
            return "raided" if lasting.source.keyword == "raid" else "used", 0
        case modifiers.BP(amount=int(amount)) if given:
            return "bp", amount
        case modifiers.Treat(level="highest") if given:
            return "top_level", 0
        case modifiers.Treat(level=int(level)) if given:
            return "level", level
        case modifiers.Treat(spirit=True) if given:
            return "spirit", rule.bp or 0
        case modifiers.Gain(effect=KeywordEffect()) if given:
            return "keyword", 0
        case modifiers.Forbid(events=(first, *_)) if given and first.about_itself:
            return _FORBIDDEN.get(first.event, "other"), 0
        case modifiers.Forbid(events=(only,)) if only.event == "attacks" and only.who and only.who.bp:
            if [key for key, _ in only.who.tests] == ["type", "bp"] and isinstance(only.who.bp.max, int):
                return "forbid_attacks", only.who.bp.max
        case modifiers.Tax(events=(only,), pay=(steps.Cores(count=int(count), to="reserve"),)):
            if only.event == "attacks":
                return "tax_attacks", count
    return "other", 0
