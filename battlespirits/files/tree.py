"""YAML or JSON from a user, as a tree that remembers its lines.

Values stay as they were written, so that `No` is still a name and `010` still ten. The tree is built from
the parser's events, which lets a file that is too deep or too big be refused before it costs anything.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import yaml

from battlespirits.cards.catalogue import fold
from battlespirits.files.problems import Problem, Problems

MAX_DEPTH = 20
MAX_NODES = 20_000  # with aliases expanded; a starter file, effects and all, has about 1,000

_MAX_REPEATED = 200_000  # characters that aliases stand for
_LONGEST_KEY = 300
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[][{}\n]|[^][{}\s,:"]+')
_WIDE_KEY = re.compile(r"""^([^\n:："'#]*+)：""", re.MULTILINE)
_TIGHT_KEY = re.compile(r"^(name(?=:\S)|[^\n:#]++(?=:[xX]?\d+[xX]?[ \t]*+(?:#|$))):", re.MULTILINE)
_SLASH_COMMENT = re.compile(r"^[ \t]*+//.*", re.MULTILINE)
_INDENT = re.compile(r"^[ \t\u3000\xa0]+", re.MULTILINE)


@dataclass(slots=True)
class Node:
    kind: Literal["text", "null", "list", "map"]
    line: int
    text: str = ""
    items: list[Node] = field(default_factory=list)
    pairs: list[tuple[Node, Node]] = field(default_factory=list)  # every key is text
    size: int = 1
    length: int = 0  # of all the text in it
    height: int = 0

    @property
    def key(self) -> str:
        """The text as a key is compared: `Card ID`, `card_id` and `cardId` are one."""
        return squeeze(self.text[:_LONGEST_KEY])


class _Event(NamedTuple):
    kind: Literal["text", "null", "list", "map", "end", "alias"]
    line: int
    text: str = ""
    anchor: str | None = None


def squeeze(text: str) -> str:
    """Only the letters and digits of a name, folded."""
    return "".join(filter(str.isalnum, fold(text)))


def read_tree(text: str, problems: list[Problem]) -> Node:
    """Duplicate keys are added to `problems`, and left out. Raises Problems if there is no tree to read."""
    text, json_mistake = _SLASH_COMMENT.sub("", text), None
    if text.lstrip().startswith(("{", "[")):
        try:
            json.loads(text, parse_int=str)
        except RecursionError:
            raise _refusal("file_too_deep", 1) from None
        except json.JSONDecodeError as error:
            if re.match(r'[\s\[{]*+"', text):  # otherwise it was meant as YAML
                json_mistake = _refusal("file_broken", error.lineno, language="JSON", cause=error.msg)
        else:
            return _Builder(problems).root(_json_events(text))
    try:
        return _Builder(problems).root(_yaml_events(_retyped(text)))
    except yaml.YAMLError as error:
        raise json_mistake or _yaml_mistake(error, text) from None
    except Problems:
        raise
    except (ValueError, OverflowError) as error:  # the pure Python parser, at an escape that is no character
        raise Problems([Problem("file_broken", {"language": "YAML", "cause": error})]) from None


def _refusal(code: str, line: int, **values: object) -> Problems:
    return Problems([Problem(code, values, line)])


def _yaml_mistake(error: yaml.YAMLError, text: str) -> Problems:
    if isinstance(error, yaml.MarkedYAMLError):
        if "nesting depth" in (error.problem or ""):  # the parser's own limit, met as it looks ahead
            return _refusal("file_too_deep", error.problem_mark.line + 1 if error.problem_mark else 1)
        # A bracket or quote that is never closed is noticed only further on.
        unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        return _refusal("file_broken", mark.line + 1 if mark else 1, language="YAML", cause=error.problem)
    bad = yaml.reader.Reader.NON_PRINTABLE.search(text)
    return _refusal("file_control_character", text.count("\n", 0, bad.start() if bad else 0) + 1)


def _retyped(text: str) -> str:
    """With colons and indents as YAML needs them, however they were typed: `：`, `ST01-004:4`, a tab."""
    level = min((len(indent) for indent in _INDENT.findall(text) if not indent.strip(" ")), default=2)
    blanks = str.maketrans({"\t": " " * min(level, 8), "\u3000": "  ", "\xa0": " "})
    return _TIGHT_KEY.sub(r"\1: ", _WIDE_KEY.sub(r"\1: ", text)).translate(blanks)


def _json_events(text: str) -> Iterator[_Event]:
    """For valid JSON only. YAML's parser would do, but for escaped emoji and long keys."""
    line = 1
    for match in _JSON_TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
        elif token in ("[", "{"):
            yield _Event("list" if token == "[" else "map", line)
        elif token in ("]", "}", "null"):
            yield _Event("null" if token == "null" else "end", line)
        else:
            yield _Event("text", line, json.loads(token) if token[0] == '"' else token)


def _yaml_events(text: str) -> Iterator[_Event]:
    for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            yield _Event("alias", line, event.anchor or "")
        elif isinstance(event, yaml.ScalarEvent):
            null = not event.style and event.value.lower() in ("", "~", "null")
            yield _Event("null" if null else "text", line, event.value, event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            kind: Literal["map", "list"] = "map" if isinstance(event, yaml.MappingStartEvent) else "list"
            yield _Event(kind, line, anchor=event.anchor)
        elif isinstance(event, yaml.CollectionEndEvent):
            yield _Event("end", line)


class _Builder:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.anchors: dict[str, Node] = {}
        self.count = self.repeated = 0

    def root(self, events: Iterator[_Event]) -> Node:
        roots = [node for event in events if (node := self.node(event, events, 0)).kind != "null"]
        if len(roots) > 1:
            raise _refusal("file_two_documents", roots[1].line)
        return roots[0] if roots else Node("null", 1)

    def node(self, event: _Event, events: Iterator[_Event], depth: int) -> Node:
        if event.kind == "alias" or event.kind == "end":
            if event.text not in self.anchors:  # which an alias inside its own anchor is not, yet
                raise _refusal("file_unknown_alias", event.line, name=event.text)
            node = self.anchors[event.text]
            self.repeated += node.length
            if self.repeated > _MAX_REPEATED:
                raise _refusal("file_alias_bomb", event.line)
        else:
            node = Node(event.kind, event.line, event.text, length=len(event.text))
        self.count += node.size
        if self.count > MAX_NODES:
            raise _refusal("file_alias_bomb" if node.size > 1 else "file_too_many_values", event.line)
        if depth + node.height > MAX_DEPTH:
            raise _refusal("file_too_deep", event.line)
        if event.kind in ("list", "map"):
            self.fill(node, events, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def fill(self, node: Node, events: Iterator[_Event], depth: int) -> None:
        children = []
        while (event := next(events)).kind != "end":
            children.append(self.node(event, events, depth + 1))
        node.size += sum(child.size for child in children)
        node.length += sum(child.length for child in children)
        node.height = 1 + max((child.height for child in children), default=0)
        if node.kind == "list":
            node.items = children
        else:
            node.pairs = self.pairs(children)

    def pairs(self, children: list[Node]) -> list[tuple[Node, Node]]:
        own: dict[str, tuple[Node, Node]] = {}
        merged: dict[str, tuple[Node, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            name = key.key or key.text
            if key.kind in ("list", "map"):
                raise _refusal("file_key_not_text", key.line)
            if name == "<<" and value.kind == "map":
                merged = {pair[0].key: pair for pair in value.pairs} | merged
            elif name in own:
                values = {"key": key.text, "first": own[name][0].line}
                self.problems.append(Problem("file_duplicate_key", values, key.line))
            else:
                own[name] = key, value
        return list((merged | own).values())
