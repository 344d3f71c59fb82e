"""Players that see only a view. How they think is in docs/bots.md."""

from battlespirits.bots.bot import Bot, RandomBot
from battlespirits.bots.easy import EasyBot
from battlespirits.bots.hard import HardBot
from battlespirits.bots.normal import NormalBot

__all__ = ["BOT_NAMES", "Bot", "make_bot"]

_BOTS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot, "random": RandomBot}
BOT_NAMES = tuple(_BOTS)


def make_bot(name: str, seed: int = 0) -> Bot:
    """The bot of that name: `easy`, `normal`, `hard` or `random`. Raises ValueError for any other."""
    if name not in _BOTS:
        raise ValueError(f"name must be one of {', '.join(map(repr, _BOTS))}, not {name!r}")
    return _BOTS[name](seed)
