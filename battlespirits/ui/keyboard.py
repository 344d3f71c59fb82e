"""From what a terminal sends to the keys that screens know."""

_NAMED = {
    "c-m": "enter",
    "c-j": "enter",
    "c-i": "tab",
    "s-tab": "backtab",
    "c-h": "backspace",
    "f1": "?",
} | {
    name: name
    for name in ("escape", "delete", "up", "down", "left", "right", "pageup", "pagedown", "home", "end")
}

_FULL_WIDTH = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
# What a Chinese input method types for a key, where that is not simply its full-width form.
_INPUT_METHOD = dict(zip("\u3000。、【】「」《》‘’“”—…￥×", " ./[][]<>''\"\"_^$*", strict=True))
_FOLDED = _FULL_WIDTH | _INPUT_METHOD


def key_name(pressed: str, typing: bool = False) -> str | None:
    """The key for one of prompt_toolkit's key names or characters; None if no screen has a use for it."""
    if len(pressed) != 1:
        return _NAMED.get(pressed)
    key = pressed if typing else _FOLDED.get(pressed, pressed)
    return key if key.isprintable() or key == "\u3000" else None
