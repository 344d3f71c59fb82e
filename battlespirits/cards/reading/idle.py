"""Refuses a number that means nothing, and a key that the engine would not read where it stands."""

from battlespirits.cards.language import effects, modifiers, steps, values
from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import Filter, Range, Total
from battlespirits.cards.language.parts import Modifier, Part, Step
from battlespirits.cards.reading.mistakes import need

# The least that each field may be, where it is written as a number.
_LEAST: dict[type[Part], dict[str, int]] = {
    Filter: {"select": 1, "top": 1},
    Range: {"min": 0, "max": 0, "above": 0, "below": 1},
    Total: {"max": 0},
    Pattern: {"at_least": 1},
    effects.Triggered: {"limit": 1},
    effects.Replacement: {"limit": 1},
    effects.Activated: {"limit": 1},
    effects.KeywordEffect: {"amount": 0},
    steps.Look: {"count": 1},
    steps.Draw: {"count": 1},
    steps.Cores: {"count": 1},
    steps.Play: {"count": 1, "total_cost": 0},
    steps.Token: {"count": 1},
    steps.Activate: {"times": 1},
    modifiers.Treat: {
        "level": 1,
        "bp": 1,
        "cost": 0,
        "ascend_cost": 0,
        "symbols_times": 2,
        "extra_symbols": 1,
    },
    modifiers.Price: {"cost": 0, "less": 1},
    modifiers.Cap: {"at": 0, "leave": 1},
}
_NAMELESS = (steps.If, steps.OneOf, steps.ForEach, steps.Later, steps.End, steps.Activate)


def check_idle(part: Part) -> None:
    """Raises Mistake."""
    for name, least in _LEAST.get(type(part), {}).items():
        if isinstance(number := getattr(part, name), int) and number < least:
            need(False, f"should be at least {least}", part.word if name == part.head else name)
    match part:
        case Filter():
            need(not (part.lowest and part.highest), "use `lowest` or `highest`, not both")
            need(not (part.up_to and part.select == "any"), "`any` is already up to all", "up_to")
        case Range():
            need(all(each >= 0 for each in part.one_of if isinstance(each, int)), "cannot be below 0")
            if isinstance(part.min, int) and isinstance(part.max, int):
                need(part.min <= part.max, "no number is in this range")
            need(part != Range(), "should not be empty")
        case values.Arithmetic():
            need(len(part.of) == 2 or part.op in ("sum", "times"), f"{part.op} takes two values")
            need(part.op != "divide" or part.of[1] != 0, "cannot divide by 0")
        case values.Measure():
            need(part.color is None or part.stat == "symbols", "only symbols have a colour", "color")
        case Step():
            _step(part)
        case Modifier():
            _modifier(part)


def _step(step: Step) -> None:
    nameless = isinstance(step, _NAMELESS) or (isinstance(step, steps.Apply) and step.to is None)
    need(not (step.as_ and nameless), "this step has no cards or amount to name", "as")
    match step:
        case steps.Select():
            need(step.as_ or step.cards.as_, "needs `as`, to name the cards")
        case steps.Move():
            need(step.by == "you" or step.to in ("top", "bottom"), "only for ordering a deck", "by")
            need(step.cards.in_ != (step.to,), "the cards are there already", "to")
        case steps.Attack():
            is_one = step.cards.select == 1 or (step.cards.select is None and step.cards.in_)
            need(is_one, "one spirit is attacked: select or name it")
        case steps.Cores():
            _cores(step)
        case steps.Play():
            need(step.count != "any" or step.total_cost, "`count: any` needs `total_cost`")
            need(not (step.free and step.reserve_only), "a free play has no price", "reserve_only")
        case steps.Token():
            need(not {"life", "field"} & set(step.from_), "should be void, reserve or spent", "from")
            need(len(step.from_) < 2 or "void" not in step.from_, "the void cannot be mixed in", "from")
        case steps.Activate():
            need(step.of.is_this or step.effect in ("summoned", "crush"), "not for this effect", "of")
            need(not step.with_this or step.effect == "summoned", "only for `summoned`", "with_this")
        case steps.Apply():
            need(not step.once or step.playing or all(map(_is_used_up, step.rule)), "nothing ends it", "once")
            whose = [rule.who for rule in step.rule if isinstance(rule, modifiers.OnCards)]
            need(step.to is None or all(who.is_this for who in whose), "use `to` or `who`, not both")
        case steps.If():
            need(step.then or step.else_, "needs `then` or `else`")
        case steps.May():
            blocks = steps.If | steps.May | steps.OneOf | steps.ForEach
            need(not isinstance(step.cost[0], blocks), "an offer begins with an action")
        case steps.OneOf():
            need(len(step.modes) > 1, "needs two or more")


def _is_used_up(rule: Modifier) -> bool:
    """Whether a selection or a battle can end it."""
    return isinstance(rule, modifiers.TakeOver) or rule.keys() == ("allow compare_costs",)


def _cores(step: steps.Cores) -> None:
    need(bool(step.from_) != (step.from_cards is not None), "say where the cores come from")
    need((step.to == "field") == (step.onto is not None), "say where the cores go")
    need(step.to == "field" or step.to not in step.from_, "the cores are there already", "to")
    need(len(set(step.from_)) == len(step.from_), "name each pile once", "from")
    alone = len(step.from_) == 1 or not {"void", "life"} & set(step.from_)
    need(alone, "the void and life cannot be mixed with other piles", "from")
    endless = step.from_ == ("void",) and (step.count == "all" or step.limit)
    need(not endless, "the void is endless: give a number")
    need(not (step.limit == "all_but" and step.count == "all"), "`all_but` needs a number")
    need(not (step.soul and {"void", "life"} & {*step.from_}), "the soul core is never there")
    need(not (step.soul and step.to == "life"), "the soul core never goes to life")
    need(not step.soul or (step.count == 1 and not step.limit), "there is one soul core", "soul")
    need(not (step.from_ == ("life",) and step.limit), "life is taken by an exact number")
    by_cards = step.from_cards or (step.onto and step.from_ == ("void",))
    need(step.of == "you" or not by_cards, "the cards say whose cores they are", "of")


def _modifier(rule: Modifier) -> None:
    match rule:
        case modifiers.BP():
            need(rule.amount != 0, "should not be 0")
        case modifiers.Treat():
            need(rule.keys(), "should not be empty")
            need(not rule.spirit or rule.bp, "a nexus that is a spirit needs `bp`")
            need(rule.extra_symbol or rule.extra_symbols == 1, "needs `extra_symbol`", "extra_symbols")
        case modifiers.Allow():
            need(not rule.against or rule.permit == "block_exhausted", "only for block_exhausted", "against")
        case modifiers.Price():
            need(rule != modifiers.Price(), "should not be empty")
        case modifiers.Require():
            need(len(rule.events) == 1, "give each event a rule of its own")
        case modifiers.Tax() if "tax draws" in rule.keys():  # noqa: SIM118
            pay = rule.pay[0]
            count = pay.count if isinstance(pay, steps.Cores) and isinstance(pay.count, int) else 0
            plain = steps.Cores(count=count, from_=("reserve", "field"), to="spent")
            need(rule.pay == (plain,), "a draw can be taxed only with `pay: N`", "pay")
        case modifiers.Cap():
            need((rule.at is None) != (rule.leave is None), "needs `at` or `leave`")
            need(rule.leave is None or rule.keys() == ("cap life_lost",), "only for life", "leave")
        case modifiers.Extra():
            need(not rule.then or rule.what == "draw", "only for a draw", "then")
            need(not rule.instead or rule.what != "refresh_step", "only for a core or a draw", "instead")
