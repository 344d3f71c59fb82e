"""Short forms, which keep a common card to a line or two. Each becomes ordinary parts as it is read."""

import re
from collections.abc import Callable
from typing import Any, get_args

from battlespirits.cards.language import effects, steps
from battlespirits.cards.language.events import PLAYER_EVENTS, EventName, Pattern
from battlespirits.cards.language.filters import Filter, Range, Shares, Stat, Total
from battlespirits.cards.language.parts import Condition, Modifier, Number, Part, Step
from battlespirits.cards.reading.keywords import keywords, with_meaning
from battlespirits.cards.reading.mistakes import Mistake, found

Data = dict[str, Any]

_BOUND = re.compile(r"(\d+)([+-])")
_SIDES = ("yours", "opposing")
_MEASURES = (*get_args(Stat), "gale")
_OPERATORS = ("sum", "times", "minus", "divide", "least")
_MODIFIERS = (
    *("bp", "treat", "gain", "lose", "allow", "price"),
    *("forbid", "require", "tax", "cap", "divert", "take_over", "extra"),
)


def _split(raw: Any) -> tuple[str, Any, Data]:
    """A part's first key, its value, and the other keys."""
    if not isinstance(raw, dict) or not raw:
        raise Mistake(f"should be keys with values{found(raw)}")
    word = next(iter(raw))
    return word, raw[word], {key: value for key, value in raw.items() if key != word}


def _listed(raw: Any) -> list[Any]:
    return raw if isinstance(raw, list) else [raw]


def _cards(raw: Any, **defaults: Any) -> Data:
    """A filter as keys, with `defaults` for those that it lacks."""
    if isinstance(raw, str | list):
        raw = {"side": raw} if raw in (*_SIDES, "either") else {"in": raw}
    if not isinstance(raw, dict):
        raise Mistake(f"should be a name, an area or keys with values{found(raw)}")
    return {**defaults, **raw}


def _filter(raw: Any) -> Data:
    data = _cards(raw)
    for side in _SIDES:
        if side in data:
            count = data.pop(side)
            data |= {"side": side} if count == "all" else {"side": side, "select": count}
    if "top" in data:
        data.setdefault("in", "deck")
    # On the field a filter means spirits unless it says otherwise; elsewhere, and inside another, any card.
    default = data.pop("type", "spirit" if data.get("in", "field") == "field" else "any")
    if "not" in data:
        data["not"] = [_cards(each, type="any") for each in _listed(data["not"])]
    if "any" in data:
        data["any"] = [_cards(each, type="any") for each in _listed(data["any"])]
        if any(each["type"] != "any" for each in data["any"]):
            data["any"] = [
                each | {"type": default} if each["type"] == "any" else each for each in data["any"]
            ]
            default = "any"
    return (data if default == "any" else data | {"type": default}) or {"side": "either"}


def _range(raw: Any) -> Any:
    if isinstance(raw, str) and (bound := _BOUND.fullmatch(raw)):
        return {"min" if bound[2] == "+" else "max": int(bound[1])}
    if isinstance(raw, dict) and raw.keys() & {"one_of", "min", "max", "above", "below"}:
        return raw
    return {"one_of": raw}


def _shares(raw: Any) -> Data:
    trait, cards, rest = _split(raw)
    return {"trait": trait, "with": cards, **rest}


def _total(raw: Any) -> Data:
    stat, most, rest = _split(raw)
    return {"stat": stat, "max": most, **rest}


def _number(raw: Any) -> Any:
    if raw in ("life", "opposing_life"):
        return {"life": "you" if raw == "life" else "opponent"}
    if raw in ("hand", "opposing_hand", "trash", "opposing_trash"):
        side, _, area = raw.rpartition("_")
        return {"count": {"in": area, "side": side or "yours"}}
    if not isinstance(raw, dict):
        raise Mistake(f"should be a whole number or a value{found(raw)}")
    word, value, rest = _split(raw)
    if word in _MEASURES:
        return {"measure": word, "of": value, **rest}
    return {"arithmetic": word, "of": value, **rest} if word in _OPERATORS else raw


def _condition(raw: Any) -> Any:
    if raw == "holds_soul":
        return {"exists": {"in": "this", "soul": True}}
    if isinstance(raw, str):
        return {"fact": raw}
    if isinstance(raw, list):
        return {"all": raw}
    word, value, rest = _split(raw)
    if word == "none":
        return {"not": {"exists": value, **rest}}
    if word in ("exists", "not", "any", "all", "value"):
        return raw
    wanted = rest.pop("is", "1+")
    return {"value": {word: value, **rest}, "is": wanted}


def _pattern(raw: Any) -> Data:
    if raw == "destroyed_by_opponent":
        raw = {"destroyed": "this", "by": "opponent"}
    elif isinstance(raw, str):
        raw = {raw: "any" if raw in PLAYER_EVENTS else "this"}
    event, who, rest = _split(raw)
    match event:
        case "wins":
            event, who, rest = "destroyed", "opposing", {"by": who, "how": "comparison", **rest}
        case "returned":
            event, rest = "moved", {"from": "field", "to": ["hand", "deck"], **rest}
            who = who if who == "any" else _cards(who)
        case "discarded":
            event, rest = "moved", {"from": ["hand", "deck"], "to": "trash", **rest}
            who = who if who == "any" else _cards(who, type="any")
        case "placed" | "used" | "burst" if who not in ("any", "you", "opponent", "this"):
            who = _cards(who, type={"placed": "nexus", "used": "magic", "burst": "any"}[event])
        case _ if event not in get_args(EventName):
            raise Mistake(f"not an event; expected one of {', '.join(get_args(EventName))}", str(event))
    if rest.get("by") in ("you", "opponent"):
        rest["by"] = {"side": "yours" if rest["by"] == "you" else "opposing", "type": "any"}
    subject = {} if who == "any" else {"player": who} if who in ("you", "opponent") else {"who": who}
    return {"event": event, **subject, **rest}


def _modifier(raw: Any) -> Any:
    word, value, rest = _split(raw)
    if word in ("treat", "price"):
        if not isinstance(value, dict):
            raise Mistake(f"should be keys with values{found(value)}", word)
        return {word: None, **value, **rest}
    if word == "gain" and isinstance(value, str):
        taken = {key: rest.pop(key) for key in ("amount", "colors") if key in rest}
        return {"gain": {"keyword": value, **taken}, **rest}
    if word == "bp" and "per" in rest:
        return {"bp": {"times": [value, _counted(rest.pop("per"))]}, **rest}
    return raw


def _counted(raw: Any) -> Any:
    """A value, or the number of some cards."""
    is_value = isinstance(raw, dict) and next(iter(raw), None) in ("count", "amount", *_MEASURES, *_OPERATORS)
    return raw if is_value else {"count": raw}


def _step(raw: Any) -> Any:
    word, value, rest = _split(raw)
    match word:
        case "select":
            return {"find": raw}
        case "return":
            return {"move": value, "to": "hand", **rest}
        case "mill":
            side = "opposing" if rest.get("of") == "opponent" else "yours"
            others = {key: each for key, each in rest.items() if (key, each) != ("of", "opponent")}
            return {"move": {"top": value, "side": side}, "to": "trash", **others}
        case "discard":
            return _discard(value, rest)
        case "reveal":
            return {"look": value, "reveal": True, **rest}
        case "pay":
            return _cores(value, {"from": ["reserve", "field"], "to": "spent", **rest})
        case "cores":
            return _cores(value, rest)
        case "chain":
            has_symbol = {"symbols": {"side": "yours", "type": "any"}, "color": value}
            return {"if": has_symbol, "chain": value, **rest}
        case "activate" if value == "feast":
            return {**raw, "meaning": keywords()["feast"].do}
        case "must":
            return {"may": value, "must": True, **rest}
        case "may" if not rest and isinstance(value, dict) and next(iter(value), None) == "play":
            return {**value, "optional": True}
        case "later" if value == "battle_end":
            return {"later": {"battle_ends": "any"}, "until": "battle", "once": True, **rest}
        case "later" if value == "turn_end":
            return {"later": {"step_begins": "any", "how": "end"}, "once": True, **rest}
        case _ if word in _MODIFIERS:
            return _apply(word, value, rest)
    return raw


def _discard(what: Any, rest: Data) -> Data:
    """`discard: 2`, `all`, or one card that matches a filter; with `by`, from the opponent's hand."""
    is_count = not isinstance(what, dict) or next(iter(what), None) in ("count", "amount", *_OPERATORS)
    cards = {} if what == "all" else {"select": what} if is_count else {"select": 1, **what}
    if rest.get("by") == "opponent":
        del rest["by"]
        cards |= {"side": "opposing"} | ({"by": "opponent"} if cards else {})
    return {"move": {"in": "hand", **cards}, "to": "trash", **rest}


def _cores(count: Any, rest: Data) -> Data:
    data: Data = {"cores": count}
    if count == "soul":
        data = {"cores": 1, "soul": True}
    elif count == "any":
        data = {"cores": "all", "limit": "up_to"}
    elif isinstance(count, dict) and next(iter(count), None) in ("up_to", "all_but"):
        limit, amount, _ = _split(count)
        data = {"cores": amount, "limit": limit}
    piles = get_args(steps.Pile)
    if "from" in rest and not all(each in piles for each in _listed(rest["from"])):
        rest["from_cards"] = rest.pop("from")
    if "to" in rest and rest["to"] not in piles:
        rest["onto"] = rest.pop("to")
    return data | rest


def _apply(word: str, value: Any, rest: Data) -> Data:
    """A modifier written as a step. One that says nothing of whom it concerns is given to this card."""
    keys = ("until", "while", "playing", "once", "as", *(() if word == "divert" else ("to",)))
    applied = {key: rest.pop(key) for key in keys if key in rest}
    on_cards = word in ("bp", "treat", "gain", "lose", "allow") and "who" not in rest
    if on_cards or (word in ("forbid", "require") and isinstance(value, str)):
        applied.setdefault("to", "this")
    return {"apply": {word: value, **rest}, **applied}


def _mode(raw: Any) -> Data:
    return {"do": raw}


def _effect(raw: Any) -> Any:
    raw = {"keyword": raw} if isinstance(raw, str) else raw
    return with_meaning(raw) if isinstance(raw, dict) and "keyword" in raw else raw


SHORT_FORMS: dict[type[Part], Callable[[Any], Any]] = {
    Filter: _filter,
    Range: _range,
    Shares: _shares,
    Total: _total,
    Number: _number,
    Condition: _condition,
    Pattern: _pattern,
    Modifier: _modifier,
    Step: _step,
    steps.Mode: _mode,
    effects.Effect: _effect,
}
