"""Matching symbols to colours, where a split symbol serves any one of its own (15.2)."""

from functools import lru_cache

from battlespirits.cards.terms import Color, Symbol


@lru_cache(maxsize=4096)
def matched(colors: tuple[Color, ...], symbols: tuple[Symbol, ...]) -> int:
    """How many of the colours can each be given a symbol of its own."""
    if not any("/" in symbol for symbol in symbols):
        return sum([min(colors.count(color), symbols.count(color)) for color in set(colors)])
    serving: dict[int, int] = {}  # for a symbol, the colour that it serves

    def serve(wanted: int, tried: set[int]) -> bool:
        for index, symbol in enumerate(symbols):
            if colors[wanted] in symbol and index not in tried:
                tried.add(index)
                if index not in serving or serve(serving[index], tried):
                    serving[index] = wanted
                    return True
        return False

    return sum(serve(wanted, set()) for wanted in range(len(colors)))
