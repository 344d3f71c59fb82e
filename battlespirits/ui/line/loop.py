"""Plays a game in the line mode.

Two people at one terminal get the table's secrecy: a hand shows only behind a "look away", on the private
screen, and whether a prompt appears depends on public facts alone. Through a pipe there are no such gates,
and each decision with two or more options reads one line.
"""

import time

from rich.console import Console

from battlespirits.cards.catalogue import fold
from battlespirits.coach.hint import hint
from battlespirits.engine.actions import PASS, Action, FieldRef
from battlespirits.engine.board import SEATS
from battlespirits.engine.decision import Decision
from battlespirits.engine.events import Viewer
from battlespirits.engine.preview import Preview
from battlespirits.game import View
from battlespirits.live.game import LiveGame
from battlespirits.matches.match import standing_of
from battlespirits.text import line as say
from battlespirits.text import matches
from battlespirits.text.phrase import Phrase
from battlespirits.text.plain import for_the_shell
from battlespirits.text.records import YES_OR_NO, YES_WORDS
from battlespirits.ui import look
from battlespirits.ui.line.completion import MoveCompleter
from battlespirits.ui.line.printer import Printer
from battlespirits.ui.line.privacy import PrivateScreen, exiting_on_signals
from battlespirits.ui.line.reader import Reader, Suspended
from battlespirits.ui.settings import SECONDS_PER_MOVE, Settings

COMMANDS = ("help", "card", "undo", "quit", "board", "moves", "hand", "trash", "hint", "rules", "concede")
_IN_THE_OPEN = ("attack", "flash", "block", "burst")  # a hand that is showing is put away for these


class Superseded(Exception):
    """An undo or a concession has done away with the decision that was being asked."""


class LineGame:
    commands: tuple[str, ...] = COMMANDS
    help: tuple[Phrase, ...] = (say.HELP,)

    def __init__(self, live: LiveGame, out: Console, reader: Reader, settings: Settings) -> None:
        self.live, self.reader, self.lang = live, reader, settings.lang
        self.words = live.words(self.lang)
        self.print = Printer(out, self.words, settings)
        self.private = PrivateScreen(out)
        self.guarded = reader.on_terminal and len(live.humans) == 2
        self._out = out
        self._pause = SECONDS_PER_MOVE[settings.pace] if reader.on_terminal else 0.0
        watching = live.view(live.humans[0] if len(live.humans) == 1 else "table").viewer
        self._audience: Viewer = "all" if live.open_cards else watching
        self._told = max(0, len(live.events) - 12)  # events printed in the open; a resumed game recaps a few
        self._passed = False  # the last move was a pass in this flash window
        self._answer: str | None = None  # given in advance, at the window's shared prompt
        self._last_asked: tuple[int, str] | None = None

    def play(self) -> None:
        """Until the game ends, the player quits, or input ends. The game is saved in any case."""
        try:
            with exiting_on_signals():
                self._open()
                while self._goes_on:
                    try:
                        self._step()
                    except Superseded:
                        pass
                    except Suspended as suspended:
                        self.private.close()
                        suspended.wait()
        except EOFError:
            pass
        finally:
            self.private.close()
            self._close()

    @property
    def _goes_on(self) -> bool:
        return self.live.result is None

    def _open(self) -> None:
        if score := self._score():
            self.print.say(score[0], look.STRONG)
        if self.live.humans:
            self.print.say(say.PROMPT_HINT(self.lang), look.FAINT)
        if self.guarded and not self.private.is_sure:
            self.print.say(say.SCROLLBACK_MAY_KEEP(self.lang), look.WARN)
        elif len(self.live.humans) == 2 and not self.guarded and self._out.file.isatty():
            self.print.say(say.HANDS_STAY(self.lang), look.WARN)

    def _close(self) -> None:
        result, saved = self.live.result, self.live.saved
        self._tell()
        if result:
            self._score()
            self.print.board(self.live.view("table"))
        if saved:
            path = for_the_shell(self.live.path)
            self.print.say((say.KEPT if result else say.SAVED)(self.lang, path=path), look.FAINT)
            if result:
                self.print.say(say.TO_REVIEW(self.lang, path=path), look.FAINT)
        else:
            self.print.say(say.NOT_SAVED(self.lang), look.WARN)
        if result:
            self.print.say(self.words.result(*result), look.STRONG)
        if result and (standing := standing_of(self.live)):
            self.print.say(matches.verdict(standing, self._names, self.lang), look.STRONG)

    @property
    def _names(self) -> dict[int, str]:
        return {player: self.words.player(player) for player in SEATS}

    def _score(self) -> tuple[str, ...]:
        """Bring the board's score up to date. A single game has none."""
        if match := self.live.setup.match:
            self.print.score = matches.scores(
                match.after(self.live.result), match.game, self._names, self.lang
            )
        return self.print.score

    def _tell(self) -> None:
        """Print in the open what has happened since it last was."""
        news, self._told = self.live.events[self._told :], len(self.live.events)
        self.print.events(news, self._audience)
        for notice in self.live.take_notices(self.lang):
            self.print.say(notice, look.WARN)

    # One decision

    def _step(self) -> None:
        decision = self.live.view("all").decision
        assert decision is not None
        if not self.live.bot_to_move and self._is_unasked(decision):
            return self._move(decision, decision.options[0])
        if self.private.player != decision.player or decision.kind in _IN_THE_OPEN:
            self.private.close()
        if self.private.player is None:
            self._tell()
        if self.live.bot_to_move:
            return self._bot_move(decision)
        if self.guarded and decision.prompt.hidden and self.private.player is None:
            if (self._answer or self._ask_openly(decision)) == "pass":
                return self._move(decision, PASS)
            self._look_away(decision, decision.player)
        return self._ask(decision)

    def _is_unasked(self, decision: Decision) -> bool:
        if len(decision.options) > 1 or (self.reader.on_terminal and decision.kind == "main"):
            return False
        return not (self.guarded and decision.prompt.hidden) or self.live.forced() is not None

    def _move(self, decision: Decision, action: Action) -> None:
        self.live.play(action)
        self._passed = decision.kind == "flash" and action == PASS and not self._passed
        if not self._passed:
            self._answer = None

    def _bot_move(self, decision: Decision) -> None:
        # The pause depends on public facts alone, so a quick pass says nothing of the bot's hand.
        might_act = decision.prompt.hidden and self.live.view("table").could_act()
        due = time.monotonic() + self._pause * (might_act or decision.kind in ("attack", "block"))
        action = self.live.think()()
        time.sleep(max(0.0, due - time.monotonic()))
        self._move(decision, action)

    def _ask(self, decision: Decision) -> None:
        """Show the decision, and read lines until one changes the game."""
        view = self.live.view(decision.player)
        self._show(decision)
        while True:
            line = self._read(decision)
            if self._command(line, decision):
                continue
            number = fold(line)
            if not number.isdecimal():
                preview = view.preview(line)
            elif len(number) < 5 and 1 <= int(number) <= len(decision.options):
                preview = view.preview(decision.options[int(number) - 1])
            else:
                self.print.say(say.NO_SUCH_OPTION(self.lang, most=len(decision.options)), look.BAD)
                continue
            if not preview.legal:
                self.print.say(self.words.preview(preview), look.BAD)
            elif self._accepts_losses(preview, decision):
                return self._move(decision, preview.action)

    def _accepts_losses(self, preview: Preview, decision: Decision) -> bool:
        """A person is asked before a card is given up for its cores. A script is told, and reads no line."""
        if all(loss.after for loss in preview.losses):
            return True
        losses = self.words.losses(preview.losses)
        if not self.reader.on_terminal:
            self.print.say(say.GIVES_UP(self.lang, losses=losses), look.WARN)
            return True
        self.print.say(YES_OR_NO(self.lang, question=say.GIVE_UP(self.lang, losses=losses)), look.WARN)
        answer = fold(self.reader.read())
        if answer in YES_WORDS:
            return True
        if not self._command(answer, decision):
            self.print.say(say.NOT_PLAYED(self.lang))
        return False

    def _in_sight(self, decision: Decision) -> View:
        """The view that may be on screen now."""
        if self.live.open_cards:
            return self.live.view("all")
        return self.live.view((self.private.player or "table") if self.guarded else decision.player)

    def _banner(self) -> str:
        player = self.private.player
        return say.SHOWING(self.lang, player=self.words.player(player).upper()) if player else ""

    def _show(self, decision: Decision) -> None:
        view = self._in_sight(decision)
        if self.private.player:
            self.private.clear()
            self.print.events(self.live.events[self._told :][-3:], view.viewer)
        used = self.print.board(view, self._banner())
        self.print.question(decision)
        room = self._out.height - used - 5 if self.reader.on_terminal else None
        self.print.options(self.live.view(decision.player), decision, room)

    def _read(self, decision: Decision, *, in_the_open: bool = False, tab_enters: bool = False) -> str:
        asked = (decision.player, "gate" if in_the_open else decision.kind)
        if asked != self._last_asked and self.guarded:
            self.reader.drop_typeahead()
        self._last_asked = asked
        board = self._in_sight(decision).board()
        cards = [card["card"] for seat in SEATS.values() for card in board[seat]["field"]]
        cards += board[SEATS[decision.player]]["hand"]
        options = [] if in_the_open else decision.options
        if options:
            cards += [card.card if isinstance(card, FieldRef) else card for card in decision.candidates]
        completer = MoveCompleter(self.words, self.commands, map(str, options), cards)
        return self.reader.read(completer, tab_enters=tab_enters)

    # Hidden decisions between two people

    def _ask_openly(self, decision: Decision) -> str:
        """Either "pass" or "look". At a flash window, the other player's answer may be given with it."""
        names = {
            "player": self.words.player(decision.player),
            "other": self.words.player(3 - decision.player),
        }
        answers: dict[str, tuple[str, str | None]] = {"pass": ("pass", None), "1": ("look", None)}
        if decision.kind == "flash":
            text = (say.FLASH_FOR_ONE if self._passed else say.FLASH_FOR_BOTH)(self.lang, **names)
            answers |= {"": ("pass", "pass")} | ({} if self._passed else {"2": ("pass", "look")})
        elif decision.kind in ("burst", "hand"):
            question = say.ASKED(
                self.lang, player=names["player"], question=self.words.question(decision.prompt)
            )
            text = say.IN_THE_OPEN[decision.kind](self.lang, question=question)
            answers["0"] = ("pass", None)
        else:
            return "look"
        while True:
            self.print.say(text, look.ACCENT)
            line = self._read(decision, in_the_open=True)
            if fold(line) in answers:
                answer, self._answer = answers[fold(line)]
                return answer
            self._command(line, decision, in_the_open=True)

    def _look_away(self, decision: Decision, player: int) -> None:
        """Open the private screen once `player` is ready."""
        while True:
            names = {"player": self.words.player(player), "other": self.words.player(3 - player)}
            self.print.say(say.LOOK_AWAY(self.lang, **names), look.WARN)
            self._last_asked = None
            line = self._read(decision, in_the_open=True, tab_enters=True)
            if not line:
                self.private.open(player)
                return
            self._command(line, decision, in_the_open=True)

    def _peek(self, decision: Decision, whose: str) -> None:
        """A look at one's own hand and burst, which decides nothing."""
        player = int(whose) if whose in ("1", "2") else decision.player
        if not self.guarded or self.private.player:
            self.print.board(self._in_sight(decision), self._banner())
        else:
            self._look_away(decision, player)
            self.print.board(self.live.view(player), self._banner())
            self.print.say(say.HIDE_AGAIN(self.lang))
            self.reader.read()
            self.private.close()

    # Lines that are not moves

    def _command(self, line: str, decision: Decision, *, in_the_open: bool = False) -> bool:
        """Carry out the line if it is a command, and say whether it was."""
        word, _, rest = fold(line).partition(" ")
        match word, bool(rest):
            case ("hand", _):
                self._peek(decision, rest)
            case ("concede", False):
                self.live.concede(decision.player)
                raise Superseded
            case ("board" | "moves", False) if in_the_open:
                self.print.board(self.live.view("table"))
            case ("board", False):
                self._show(decision)
            case ("moves", False):
                self.print.options(self.live.view(decision.player), decision)
            case ("hint", False):
                self._hint(decision)
            case _:
                return self._general(word, rest)
        return True

    def _general(self, word: str, rest: str) -> bool:
        """The same for the commands that need no decision."""
        match word, bool(rest):
            case ("quit" | "exit", False):
                raise EOFError
            case ("help" | "?", _):
                self.print.say("\n".join(part(self.lang) for part in self.help))
            case ("card", _):
                self.print.card(rest)
            case ("trash", False):
                self.print.trashes(self.live.view("table"))
            case ("rules", False):
                self.print.rules()
            case ("undo", False):
                self._undo()
            case _:
                return False
        return True

    def _undo(self) -> None:
        if not self.live.can_undo:
            self.print.say(say.CANNOT_UNDO(self.lang), look.BAD)
            return
        self.live.undo()
        while self.live.can_undo and (asked := self.live.view("all").decision) and self._is_unasked(asked):
            self.live.undo()  # or the move that nobody was asked for would only be made again
        self._told = min(self._told, len(self.live.events))
        self._passed, self._answer = False, None
        self.print.say(say.UNDONE(self.lang))
        raise Superseded

    def _hint(self, decision: Decision) -> None:
        if len(self.live.humans) > 1:
            self.print.say(say.NO_HINT(self.lang))
            return
        advice = hint(self.live.view(decision.player), self.live.setup.seed)
        move = self.words.option(advice.action, decision)
        self.print.hint(move, advice.action, advice.reason(self.words))
