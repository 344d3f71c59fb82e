"""One clause for each step, and how clauses are joined into sentences."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import singledispatch
from itertools import pairwise
from typing import NamedTuple

from battlespirits.cards.language import steps
from battlespirits.cards.language.parts import Step
from battlespirits.text.cardtext.grammar import join, say, when
from battlespirits.text.cardtext.nouns import referent_of
from battlespirits.text.cardtext.scope import Referent, Scope
from battlespirits.text.phrase import Phrase


class Clause(NamedTuple):
    text: Phrase
    order: Phrase | None = None  # as a command, if `text` is a statement
    done: Phrase | None = None  # what it does to its cards: "destroyed"
    apart: bool = False  # it governs all that follows it in its sentence, so it has one to itself
    link: Phrase | None = None  # what joins it to the clause before, if not "then"


@singledispatch
def worded(step: Step, scope: Scope) -> Clause:
    """Each kind of step registers its words."""
    raise NotImplementedError(f"no words for {type(step).__name__}")


def framed(scope: Scope, write: Callable[[], Clause]) -> Clause:
    """A clause, with the selections and the explanations of numbers that its words leave around it."""
    before, found, after = scope.said.around(write)
    text = join([before, found.text, after], "", "")
    order = found.order and join([before, found.order, after], "", "")
    if before.en.endswith(" and "):
        order = text
    elif before.en:
        order = say("do this: {}", "{}", text)
    return found._replace(text=text, order=order)


def clause(step: Step, scope: Scope) -> Clause:
    found = framed(scope, lambda: worded(step, scope))
    if step.as_:
        scope.names[step.as_] = _result(step, found, scope)
    return found


def _result(step: Step, found: Clause, scope: Scope) -> Referent:
    """The cards to which a step really did something."""
    known = Referent(many=True)
    match step:
        case steps.OnCards(cards=cards) | steps.Cores(from_cards=cards) if cards:
            known = referent_of(cards, scope)
        case steps.Cores(onto=cards) | steps.Apply(to=cards) if cards:
            known = referent_of(cards, scope)
        case steps.Play():
            kind = step.cards.type[0] if len(step.cards.type) == 1 else "card"
            known = Referent(kind, step.count != 1, "yours")
        case steps.Token():
            known = Referent("spirit", step.count != 1, "yours")
        case steps.Draw() | steps.Look():
            known = Referent("card", step.count != 1, area="hand")
    if isinstance(step, steps.Select):
        known.title = say("the {} found", "找到的{}", known.noun)
        selected = step.cards.select is not None and scope.said.latest.get(known.kind)
        return selected or scope.said.mention(known)
    if isinstance(step, steps.Move) and known.area != "field":
        known.area = step.to
    known.done = say("{} this way", "因此{}", found.done or Phrase("affected", "受影响"))
    if isinstance(step, steps.Destroy):
        known.fatal = known.done
    elif isinstance(step, steps.Cores) and step.from_cards:
        known.fatal = Phrase("destroyed by losing cores this way", "因此晶核不足而离场")
    known.cores = isinstance(step, steps.Cores)
    known.title = say("the {0} {1}", "{1}的{0}", known.noun, known.done)
    known.fixed = not isinstance(step, steps.Play | steps.Token)
    return known if known.fixed else scope.said.mention(known)


def stop(scope: Scope) -> Phrase:
    return Phrase("; ", "；") if scope.nested else Phrase(". ", "。")


def _sentences(listed: Sequence[Step], scope: Scope) -> list[list[tuple[Step, Clause]]]:
    """The steps' clauses, in groups that are short or alike enough to share a sentence."""
    groups: list[list[tuple[Step, Clause]]] = []
    for step in listed:
        this = clause(step, scope)
        group = groups[-1] if groups else []
        fits = len(group) < 2 or _is_list([*(each for each, _ in group), step])
        # What followed an "or else" would seem to be a part of it.
        fits = fits and not (group and group[-1][1].link)
        if group and not (this.apart or group[-1][1].apart) and (fits or this.link):
            group.append((step, this))
        else:
            groups.append([(step, this)])
    return groups


def _is_list(listed: Sequence[Step]) -> bool:
    """Steps that read as one action: a look and its sequel, selections and theirs, or several of a kind."""
    selections = all(isinstance(step, steps.Select) for step in listed[:-1])
    return (
        selections or any(isinstance(step, steps.Look) for step in listed) or len({*map(type, listed)}) == 1
    )


def _joined(group: Sequence[tuple[Step, Clause]]) -> Phrase:
    is_list = len(group) > 2 and not isinstance(group[0][0], steps.Select)
    parts = [group[0][1].text]
    for place, ((before, last), (step, this)) in enumerate(pairwise(group), 2):
        text, link = this.text, this.link
        if _selects(before) and _selects(step):
            more = place < len(group) and _selects(group[place][0])
            last_of_many = place > 2 and _selects(group[place - 3][0])
            link = say(", ", "，") if more else say(" and ", "，以及" if last_of_many else "和")
            text = Phrase(text.en.removeprefix("select "), text.zh.removeprefix("选择"))
        elif (
            last.text.en.startswith("the opponent ")
            and not this.order
            and text.en.startswith(("draw", "select"))
        ):
            text = Phrase(f"you {text.en}", re.sub("抽|选择", r"你\g<0>", text.zh, count=1))
        if is_list:
            link = link or say(", and " if place == len(group) else ", ", "，")
        parts += [link or say(", then ", "，然后"), text]
    return join(parts, "", "")


def _selects(step: Step) -> bool:
    return (
        isinstance(step, steps.Select)
        and step.cards.select is not None
        and step.cards.by == "you"
        and not step.cards.pick
    )


def run(listed: Sequence[Step], scope: Scope) -> Phrase:
    """Steps in their order, without a capital or a final stop."""
    groups = _sentences(listed, scope)
    parts = [_joined(group) for group in groups[:1]]
    for earlier, group in pairwise(groups):
        (before, last), first = earlier[-1], group[0][1]
        opens_if = first.apart and not last.apart and first.text.en.startswith("if ")
        follows = opens_if or isinstance(before, steps.Select)
        parts += [first.link or say("{}{}", "{}{}", stop(scope), when(not follows, "then ", "然后"))]
        parts += [_joined(group)]
    return join(parts, "", "")


def branch(listed: Sequence[Step], scope: Scope) -> Phrase:
    """Steps that must stay within one sentence, since they all hang on its opening."""
    return run(listed, replace(scope, nested=True, offered=False))


def orders(listed: Sequence[Step], scope: Scope) -> list[Phrase]:
    """Steps as commands, to follow "may" or "must"."""
    clauses = [clause(step, replace(scope, nested=True, offered=True)) for step in listed]
    return [each.order or each.text for each in clauses]
