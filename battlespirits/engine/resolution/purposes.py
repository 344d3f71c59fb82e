"""A word for what a step is for, so that its question can say so."""

from battlespirits.cards.language import modifiers, steps
from battlespirits.cards.language.parts import Modifier, Step


def purpose(step: Step) -> str:
    match step:
        case steps.Move(to="hand"):
            return "return_to_hand"
        case steps.Move():
            return "discard" if step.to == "trash" else step.to
        case steps.Cores():
            return _of_cores(step)
        case steps.Apply():
            return _of_modifier(step.rule[0])
    return step.word


def _of_cores(step: steps.Cores) -> str:
    if step.to == "spent" and not (step.from_cards and step.from_cards.side == "opposing"):
        return "pay_soul" if step.soul else "pay_cores"
    if step.from_cards:
        return "release_cores" if step.from_cards.is_this else "remove_cores"
    return "recover_cores" if (step.from_, step.to) == (("spent",), "reserve") else "move_cores"


def _of_modifier(rule: Modifier) -> str:
    match rule:
        case modifiers.BP():
            return "change_bp"
        case modifiers.Treat(level="highest"):
            return "top_level"
        case modifiers.Forbid(events=(first, *_)) if first.about_itself and first.event in (
            "attacks",
            "blocks",
        ):
            return "forbid_" + first.event.removesuffix("s")
    return rule.word
