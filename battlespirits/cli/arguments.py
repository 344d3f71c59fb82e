"""The commands and their flags, with help in the player's language."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from battlespirits.text import commands as words
from battlespirits.text.phrase import Lang
from battlespirits.text.plain import plain
from battlespirits.ui.settings import Settings
from battlespirits.version import __version__

PROGRAM = "battlespirits"
BOTS = ("easy", "normal", "hard", "random")
DEFAULT_GAMES = 10

_EXAMPLES = {
    "play": (
        "play --p2 normal --deck1 red --deck2 ST05",
        "play --name1 Alice --name2 Bob --plain",
        "play --best-of 3 --p2 normal",
        "play --position puzzle.yaml --p2 hard",
    ),
    "resume": ("resume", "resume game.jsonl --plain"),
    "replay": ("replay", "replay game.jsonl --as all --text", "replay game.jsonl --verify"),
    "review": ("review", "review game.jsonl --as 1 --text", "review game.jsonl --retry 40"),
    "puzzle": ("puzzle", "puzzle --list", "puzzle position.yaml --solve"),
    "stats": ("stats", "stats Alice", "stats Alice Bob", "stats Alice hard --json"),
    "simulate": (
        "simulate --p1 normal --p2 easy --games 20",
        "simulate --p1 hard --p2 normal --deck1 blue --json",
    ),
    "cards": (
        "cards siegwurm",
        "cards --color green --type magic",
        "cards --keyword swift --sort cost",
        "cards --with ST01-003",
        "cards ST01-004 --json",
    ),
    "deck": ("deck show red", "deck import my-list.txt", "deck export ST03 --format csv"),
}


def language(argv: Sequence[str]) -> Lang | None:
    """What `--lang` says. It is needed before the rest, to word the help and the errors."""
    lang: Lang | None = None
    for flag, value in zip(argv, [*argv[1:], ""], strict=False):
        chosen = (value if flag == "--lang" else flag.removeprefix("--lang=") if "=" in flag else "").lower()
        if chosen in ("en", "zh"):
            lang = "zh" if chosen == "zh" else "en"
    return lang


def parse(argv: Sequence[str], settings: Settings) -> argparse.Namespace:
    """Read the arguments, and apply `--ascii` to `settings`. Exits for help or a mistake."""
    args = _build(settings.lang).parse_args(argv)
    settings.ascii = getattr(args, "ascii", settings.ascii)
    return args


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str, lang: Lang) -> None:
        super().__init__(prog, max_help_position=30)
        self._lang: Lang = lang

    def add_usage(
        self, usage: str | None, actions: Iterable[Any], groups: Iterable[Any], prefix: Any = None
    ) -> None:
        super().add_usage(usage, actions, groups, words.USAGE(self._lang) if prefix is None else prefix)


class _Parser(argparse.ArgumentParser):
    """A parser that speaks `lang`, and has the flags that work on every command."""

    def __init__(self, lang: Lang, examples: Sequence[str] = (), **options: Any) -> None:
        epilog = "\n  ".join([words.EXAMPLES(lang), *(f"{PROGRAM} {line}" for line in examples)])
        formatter: Any = partial(_Formatter, lang=lang)
        super().__init__(
            add_help=False,
            allow_abbrev=False,
            epilog=epilog if examples else None,
            formatter_class=formatter,
            **options,
        )
        self.lang: Lang = lang
        self._positionals.title, self._optionals.title = (
            words.ARGUMENTS_TITLE(lang),
            words.OPTIONS_TITLE(lang),
        )
        self.flag("-h", "--help", says="help", action="help")
        # Suppressed defaults, or a command would undo a flag given before it.
        self.flag("--lang", says="lang", choices=("en", "zh"), type=str.lower, default=argparse.SUPPRESS)
        self.flag("--ascii", says="ascii", action="store_true", default=argparse.SUPPRESS)

    def flag(self, *names: str, says: str, **options: Any) -> None:
        choices = ", ".join(map(str, options.get("choices", ())))
        self.add_argument(
            *names, help=words.HELP[says](self.lang, choices=choices, games=DEFAULT_GAMES), **options
        )

    def commands(self, dest: str, *, required: bool) -> Callable[..., "_Parser"]:
        title = words.COMMANDS_TITLE(self.lang)
        group = self.add_subparsers(dest=dest, required=required, title=title, metavar=dest.upper())

        def add(name: str, examples: Sequence[str] = ()) -> _Parser:
            about = words.COMMANDS[name](self.lang)
            shown = examples or _EXAMPLES[name]
            return group.add_parser(name, help=about, description=about, lang=self.lang, examples=shown)

        return add

    def at_least(self, least: int) -> Callable[[str], int]:
        def number(text: str) -> int:
            if not text.isdecimal() or len(text) > 12 or int(text) < least:
                raise argparse.ArgumentTypeError(words.AT_LEAST(self.lang, value=text, least=least))
            return int(text)

        return number

    def error(self, message: str) -> NoReturn:
        for piece in words.ARGPARSE:
            message = message.replace(piece.en, piece(self.lang))
        self.print_usage(sys.stderr)
        self.exit(2, f"{self.prog}: {words.BAD_ARGUMENTS(self.lang, cause=plain(message, 400))}\n")


def _build(lang: Lang) -> _Parser:
    examples = [lines[0] for lines in _EXAMPLES.values()]
    parser = _Parser(lang, examples, prog=PROGRAM, description=words.ABOUT(lang))
    parser.flag("--version", says="version", action="version", version=f"{PROGRAM} {__version__}")
    command = parser.commands("command", required=False)
    _play(command("play"))
    _resume(command("resume"))
    _replay(command("replay"))
    _review(command("review"))
    _puzzle(command("puzzle"))
    _stats(command("stats"))
    _simulate(command("simulate"))
    _cards(command("cards"))
    _deck(command("deck"))
    return parser


def _path(text: str) -> Path:
    """With `~` for the home folder, which a shell leaves alone in `--log=~/game` and on Windows."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (never raises)


def _seed_and_rules(parser: _Parser) -> None:
    parser.flag("--seed", says="seed", type=int, metavar="N")
    _rules(parser)


def _rules(parser: _Parser) -> None:
    parser.flag("--rules", says="rules", choices=("casual", "tournament"), type=str.lower, default="casual")


def _play(parser: _Parser) -> None:
    for seat in "12":
        parser.flag(
            f"--p{seat}", says="who", choices=("human", *BOTS), type=str.lower, default="human", metavar="WHO"
        )
        parser.flag(f"--deck{seat}", says="deck", metavar="DECK")
        parser.flag(f"--name{seat}", says="name", default="", metavar="NAME")
    parser.flag("--first", says="first", choices=(1, 2), type=int)
    _seed_and_rules(parser)
    parser.flag("--best-of", says="best_of", choices=(1, 3), type=int, default=1)
    parser.flag("--open-lists", says="open_lists", action="store_true")
    parser.flag("--position", says="position", type=_path, metavar="FILE")
    parser.flag("--log", says="log", type=_path, metavar="FILE")
    parser.flag("--plain", says="plain", action="store_true")


def _resume(parser: _Parser) -> None:
    parser.flag("file", says="unfinished", nargs="?", type=_path, metavar="FILE")
    parser.flag("--plain", says="plain", action="store_true")


def _replay(parser: _Parser) -> None:
    parser.flag("file", says="saved", nargs="?", type=_path, metavar="FILE")
    viewpoints = ("table", "1", "2", "all")
    parser.flag("--as", says="as", dest="viewpoint", choices=viewpoints, type=str.lower, default="table")
    parser.flag("--text", says="text", action="store_true")
    parser.flag("--verify", says="verify", action="store_true")


def _review(parser: _Parser) -> None:
    parser.flag("file", says="saved", nargs="?", type=_path, metavar="FILE")
    parser.flag("--as", says="reviewed", dest="player", choices=(1, 2), type=int)
    parser.flag("--text", says="review_text", action="store_true")
    parser.flag("--retry", says="retry", type=parser.at_least(1), metavar="N")
    parser.flag("--plain", says="plain", action="store_true")
    parser.flag("--json", says="json", action="store_true")
    parser.flag("--jobs", says="jobs", type=parser.at_least(1), metavar="N")


def _puzzle(parser: _Parser) -> None:
    parser.flag("puzzle", says="puzzle", nargs="?", metavar="NAME|FILE")
    parser.flag("--list", says="puzzles", action="store_true")
    parser.flag("--solve", says="solve", action="store_true")
    parser.flag("--effort", says="effort", type=parser.at_least(1), default=1, metavar="N")
    parser.flag("--json", says="json", action="store_true")
    parser.flag("--plain", says="plain", action="store_true")


def _stats(parser: _Parser) -> None:
    parser.flag("player", says="player", nargs="?", metavar="NAME")
    parser.flag("opponent", says="opponent", nargs="?", metavar="OPPONENT")
    parser.flag("--json", says="json", action="store_true")


def _simulate(parser: _Parser) -> None:
    for seat in "12":
        parser.flag(f"--p{seat}", says="bot", choices=BOTS, type=str.lower, required=True, metavar="BOT")
        parser.flag(f"--deck{seat}", says="decks", default="all", metavar="DECK")
    parser.flag("--games", says="games", type=parser.at_least(1), default=DEFAULT_GAMES, metavar="N")
    _seed_and_rules(parser)
    parser.flag("--jobs", says="jobs", type=parser.at_least(1), metavar="N")
    parser.flag("--log-dir", says="log_dir", type=_path, metavar="DIR")
    parser.flag("--json", says="json", action="store_true")


def _cards(parser: _Parser) -> None:
    colors = ("red", "purple", "white", "yellow", "green", "blue")
    parser.flag("query", says="query", nargs="*", action=_Joined, metavar="QUERY")
    parser.flag("--color", "--colour", says="color", choices=colors, type=str.lower, metavar="COLOR")
    parser.flag("--type", says="type", choices=("spirit", "nexus", "magic"), type=str.lower, metavar="TYPE")
    parser.flag("--cost", says="cost", type=parser.at_least(0), metavar="N")
    for name in ("set", "rarity", "family", "keyword"):
        parser.flag(f"--{name}", says=name, metavar=name.upper())
    parser.flag("--with", says="with", dest="goes_with", metavar="CARD")
    orders = ("number", "name", "cost", "bp", "color", "rarity")
    parser.flag("--sort", says="sort", choices=orders, type=str.lower, metavar="ORDER")
    parser.flag("--json", says="json", action="store_true")


class _Joined(argparse.Action):
    """Several words as one, so that a name needs no quotes."""

    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, option: Any = None) -> None:
        setattr(namespace, self.dest, " ".join(values or ()))


def _deck(parser: _Parser) -> None:
    action = parser.commands("action", required=True)
    action("list", ["deck list"]).flag("--json", says="json", action="store_true")

    show = action("show", ["deck show red", "deck show my-list.txt --json"])
    show.flag("deck", says="deck", metavar="DECK")
    show.flag("--json", says="json", action="store_true")

    check = action("check", ["deck check my-list.txt --rules tournament"])
    check.flag("deck", says="deck", metavar="DECK")
    _rules(check)

    bring = action("import", ["deck import my-list.csv --name Dragons"])
    bring.flag("file", says="file", metavar="FILE")
    bring.flag("--name", says="deck_name", metavar="NAME")
    bring.flag("--force", says="force", action="store_true")

    export = action("export", ["deck export Dragons --format csv --output dragons.csv"])
    export.flag("deck", says="deck", metavar="DECK")
    export.flag(
        "--format", says="format", choices=("yaml", "bssdb", "csv", "link"), type=str.lower, default="yaml"
    )
    export.flag("-o", "--output", says="output", type=_path, metavar="FILE")
    export.flag("--force", says="force", action="store_true")

    test = action("test", ["deck test Dragons", "deck test Dragons --against all --games 30"])
    test.flag("deck", says="deck", metavar="DECK")
    _trial(test)

    compare = action("compare", ["deck compare new.txt Dragons", "deck compare A B --against red blue"])
    compare.flag("a", says="deck", metavar="A")
    compare.flag("b", says="other_deck", metavar="B")
    _trial(compare)

    hands = action("hands", ["deck hands Dragons --hands 5"])
    hands.flag("deck", says="deck", metavar="DECK")
    hands.flag("--hands", says="hands", type=hands.at_least(0), default=3, metavar="N")
    hands.flag("--seed", says="seed", type=int, metavar="N")
    hands.flag("--json", says="json", action="store_true")


def _trial(parser: _Parser) -> None:
    parser.flag("--against", says="against", nargs="+", action="extend", metavar="DECK")
    parser.flag("--games", says="games", type=parser.at_least(1), default=DEFAULT_GAMES, metavar="N")
    parser.flag("--bot", says="both_bots", choices=BOTS, type=str.lower, default="normal", metavar="BOT")
    _seed_and_rules(parser)
    parser.flag("--jobs", says="jobs", type=parser.at_least(1), metavar="N")
    parser.flag("--json", says="json", action="store_true")
