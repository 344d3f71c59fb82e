"""Files that no reader should stumble over."""

from battlespirits.text.problems import word_problems

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
PIECES = (
    *"\n\n\n \t,;:|\"'[]{}#*&!?-=x×0٣²４：\\\0\x1b\x85\ufeff",
    *("cards:", "format: ", "Count,Name", "Sideboard", "ST01-004", "Leafwolf", "叶狼", "9" * 5000, "\\ud800"),
    *("{name}", "[/]", "<<: ", "&a ", "*a", "---\n", "!!python/object:os.system ", "null", "%YAML 9\n"),
)


def arbitrary(chance, originals):
    """Noise, or a good file with some damage."""
    text = chance.choice([*originals, ""])
    for _ in range(chance.randint(1, 4) if text else chance.randint(1, 25)):
        start = chance.randint(0, len(text))
        text = text[:start] + chance.choice(PIECES) + text[start + chance.choice((0, 0, 1, 12)) :]
    data = text.encode(chance.choice(("utf-8", "utf-8", "utf-16", "gb18030")))
    return chance.choice((data, data, data, data[:-1], chance.randbytes(20)))


def assert_clear(error):
    for lang in ("en", "zh"):
        lines = word_problems(error, lang).split("\n")
        assert len(lines) == len(error.problems) > 0
        assert all(line and line.isprintable() for line in lines)
