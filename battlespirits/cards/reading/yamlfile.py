"""Reading a card file's YAML, and refusing what YAML itself would quietly misread."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from battlespirits.cards.reading.mistakes import CardFileError

DATA = Path(__file__).resolve().parent.parent / "data"

_CARD_ID = re.compile(r"^[ -]*id: *(\S+)", re.MULTILINE)


def read_yaml(path: Path) -> object:
    """The file's data. Raises CardFileError, naming the line and the card where it can."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CardFileError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise CardFileError(f"{path}: not UTF-8 text") from None
    try:
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text)  # nine times faster, where it was built
        root = loader.get_single_node()
        mistakes = [f"{path}: {mistake}" for mistake in _mistakes(root, "", (), set())]
        if not mistakes:
            return root and loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        mistakes = [f"{path}: {_syntax_mistake(error, text)}"]
    except (yaml.YAMLError, ValueError) as error:  # a forbidden character, or an impossible date
        mistakes = [f"{path}: broken YAML: {str(error).splitlines()[0]}"]
    raise CardFileError("\n".join(mistakes))


def _syntax_mistake(error: yaml.MarkedYAMLError, text: str) -> str:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    cause = f"line {line}: broken YAML: {error.problem}"
    if error.context_mark and error.context_mark.line + 1 < line:
        # A bracket or quote that is never closed is noticed only further on.
        cause += f", {error.context} from line {error.context_mark.line + 1}"
    above = _CARD_ID.findall("\n".join(text.splitlines()[:line]))
    return ": ".join([*above[-1:], cause])


def _mistakes(node: yaml.Node | None, card: str, field: tuple[str, ...], seen: set[int]) -> Iterator[str]:
    """Repeated keys, of which YAML keeps the last, and words that it takes for booleans."""

    def at(where: yaml.Node, *keys: str) -> str:
        return ": ".join(filter(None, (card, ".".join((*field, *keys)), f"line {where.start_mark.line + 1}")))

    if id(node) in seen:  # an alias, which may even hold itself
        return
    seen.add(id(node))
    if isinstance(node, yaml.ScalarNode):
        if node.tag.endswith(":bool") and node.value.lower() not in ("true", "false"):
            yield f"{at(node)}: a bare '{node.value}' is a boolean in YAML; write true or false, or quote it"
    elif isinstance(node, yaml.SequenceNode):
        for number, item in enumerate(node.value, 1):
            if field == ("cards",) and not card:
                yield from _mistakes(item, _card_id(item) or f"card {number}", (), seen)
            else:
                yield from _mistakes(item, card, (*field, str(number)), seen)
    elif isinstance(node, yaml.MappingNode):
        lines: dict[str, int] = {}
        for key, value in node.value:
            name = str(key.value)
            if name in lines:
                yield f"{at(key, name)}: duplicate key, first given on line {lines[name]}"
            lines.setdefault(name, key.start_mark.line + 1)
            yield from _mistakes(key, card, (*field, name), seen)
            yield from _mistakes(value, card, (*field, name), seen)


def _card_id(node: yaml.Node) -> str | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next(
        (value.value for key, value in pairs if key.value == "id" and isinstance(value.value, str)), None
    )
