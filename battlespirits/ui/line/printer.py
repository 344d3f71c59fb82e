"""What the line mode prints: the board, a decision's options, what happened, and what is looked up."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from battlespirits.cards.catalogue import catalogue
from battlespirits.decklists.spelling import other_number, unknown_card
from battlespirits.engine.actions import Action, MoveCores
from battlespirits.engine.board import SEATS
from battlespirits.engine.decision import Decision
from battlespirits.engine.events import Event, Viewer
from battlespirits.game import View
from battlespirits.text import line as say
from battlespirits.text.lookup import search, suggest
from battlespirits.text.plain import plain
from battlespirits.text.problems import word_problem
from battlespirits.text.rulebook import CHAPTERS
from battlespirits.text.table import HINT_IS
from battlespirits.text.words import Words
from battlespirits.ui import look
from battlespirits.ui.board import Scene, card_detail, draw_board, log_lines
from battlespirits.ui.screen import MIN_WIDTH
from battlespirits.ui.settings import Settings
from battlespirits.ui.widgets.lines import wrap

_CARD_WIDTH = 64
_CARDS_SHOWN_WHOLE = 3


class Printer:
    def __init__(self, out: Console, words: Words, settings: Settings) -> None:
        self._out, self.words, self._ascii = out, words, settings.ascii
        self._width = max(out.width, MIN_WIDTH)
        self.score: tuple[str, ...] = ()  # for the board, in a match

    def say(self, text: str, style: str = "") -> None:
        self._out.print(Text(text, style), soft_wrap=True)

    def hint(self, label: str, move: Action, reason: str) -> None:
        """The notation is never broken, so that it can be copied."""
        lines = wrap(HINT_IS(self.words.lang, move=label), self._width)
        noted = Text.assemble(lines[-1], f"  [{move}]")
        last = [noted] if noted.cell_len < self._width else [lines[-1], Text(f"[{move}]")]
        self.lines([*lines[:-1], *last, *wrap(reason, self._width)])

    def lines(self, lines: Iterable[Text]) -> None:
        for line in lines:
            line.rstrip()
            self._out.print(line, soft_wrap=True)

    def events(self, events: Iterable[Event], viewer: Viewer) -> None:
        self.lines(log_lines(events, self.words, viewer))

    def board(self, view: View, banner: str = "") -> int:
        """Returns how many lines it took."""
        scene = Scene(
            view.board(),
            self.words,
            view.viewer,
            self._ascii,
            banner=Text(banner, look.WARN),
            score=self.score,
        )
        lines = [Text(), *draw_board(scene, self._width)]
        self.lines(lines)
        return len(lines)

    def question(self, decision: Decision) -> None:
        words = self.words
        question = words.question(decision.prompt, decision.limits)
        self.say(say.ASKED(words.lang, player=words.player(decision.player), question=question), look.ACCENT)
        if effect := words.asking_effect(decision):
            self.lines(wrap(Text(effect, look.FAINT), self._width))
        if decision.limits.shown:
            self.say(words.listed(map(words.card, decision.limits.shown)))

    def options(self, view: View, decision: Decision, room: int | None = None) -> None:
        """The numbered options. Core moves are left for `moves` where all would not fit `room` lines."""
        listed = [
            (option, self._option(view, decision, n, option)) for n, option in enumerate(decision.options, 1)
        ]
        crowded = room is not None and sum(len(lines) for _, lines in listed) > room
        kept = [lines for option, lines in listed if not (crowded and isinstance(option, MoveCores))]
        self.lines(line for lines in kept for line in lines)
        if len(kept) < len(listed):
            self.say(f"{len(kept) + 1:3}-{len(listed)}  {say.MORE_MOVES(self.words.lang)}", look.FAINT)

    def _option(self, view: View, decision: Decision, number: int, option: Action) -> list[Text]:
        preview = view.preview(option)
        parts = [
            Text(f"{number:3}", look.STRONG),
            Text(self.words.option(option, decision)),
            Text(self.words.preview(preview), look.FAINT),
            Text(self.words.warning(preview), look.BAD),
        ]
        line = look.join(parts)
        noted = look.join([line, Text(f"[{option}]", look.FAINT)])
        # The notation teaches itself wherever there is room for it; a script's output has all the room.
        if not self._out.is_terminal:
            return [noted]
        return [noted] if noted.cell_len < self._width else wrap(line, self._width, hang=5)

    def card(self, query: str) -> None:
        lang, found = self.words.lang, search(query)
        if len(found) > _CARDS_SHOWN_WHOLE:
            self.lines(Text(f"{face.id} {face.title(lang)}") for face in found)
        elif found:
            self.lines(line for face in found for line in card_detail(face, lang, _CARD_WIDTH, self._ascii))
        elif other_number(query):
            self.say(word_problem(unknown_card(query, catalogue()), lang))
        else:
            self.say(say.NO_SUCH_CARD(lang, query=plain(query)))
            if near := suggest(query):
                self.say(say.DID_YOU_MEAN(lang, cards=self.words.listed(face.title(lang) for face in near)))

    def trashes(self, view: View) -> None:
        words, board = self.words, view.board()
        for player, seat in SEATS.items():
            cards = words.listed(map(words.card, board[seat]["trash"])) or say.EMPTY(words.lang)
            self.lines(
                wrap(say.TRASH(words.lang, player=words.player(player), cards=cards), self._width, hang=2)
            )

    def rules(self) -> None:
        for title, body in CHAPTERS:
            self.say(f"\n{title(self.words.lang)}", look.ACCENT)
            self.lines(
                line for part in body(self.words.lang).splitlines() for line in wrap(part, self._width)
            )
