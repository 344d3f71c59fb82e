"""The table with a coach behind the player."""

from functools import partial

from battlespirits.engine.actions import Action
from battlespirits.live.game import LiveGame
from battlespirits.text import guide as say
from battlespirits.text.phrase import Lang
from battlespirits.ui import look, places
from battlespirits.ui.guide.pointer import GO_BACK, Pointer, next_key
from battlespirits.ui.guide.script import CAST, SCRIPT, ScriptedMatch
from battlespirits.ui.table import Moment, Offer, TableScreen
from battlespirits.ui.table.ending import Ending
from battlespirits.ui.table.mode import Mode
from battlespirits.ui.table.onward import Onward, easy_game
from battlespirits.ui.widgets.dialog import Dialog

_LESSONS = [cue for cue in SCRIPT if cue.lesson != say.WATCH]


class GuidedGame(TableScreen):
    """It is its own coach, since naming the next key takes knowing what the table has open."""

    live: ScriptedMatch

    def __init__(self, lang: Lang) -> None:
        super().__init__(ScriptedMatch(lang), coach=self)
        self._strayed: Mode | None = None  # where a move was refused, a changed payment perhaps

    def opened(self) -> None:
        super().opened()
        lang = self.lang
        self.shell.open(Dialog(say.TITLE(lang), say.WELCOME(lang), [(say.TO_THE_TABLE(lang), None)]))

    def ending(self) -> Mode:
        onward = partial(self.shell.replace, places.Puzzles(onward=True))
        offers = [Offer("1", say.PUZZLES, say.FIRST_PUZZLES, onward), easy_game("2", self.shell)]
        return Onward(self.table, Ending(self.table).over(), offers)

    def guidance(self, live: LiveGame, moment: Moment, lang: Lang) -> list[str]:
        if live.result:
            if live.result.winner == 1:
                return [say.WON(lang), self._worded(Pointer("1", say.TO_PUZZLES))]
            return [say.GAVE_UP(lang), self._worded(Pointer("0", say.TO_LEAVE))]
        if live.bot_to_move:
            return [say.WATCH(lang)]
        cue, words = self.live.cue, self.table.words
        names = {role: words.card(number) for role, number in CAST.items()}
        lesson = cue.lesson(lang, soul=look.glyphs(self.table.ascii).soul, **names)
        strayed = self._strayed in self.table.modes[1:]
        pointer = GO_BACK if strayed else next_key(self.table, moment, self.live.next_move)
        return [f"{_LESSONS.index(cue) + 1}/{len(_LESSONS)}  {lesson}", self._worded(pointer)]

    def _worded(self, pointer: Pointer) -> str:
        lang, named = self.lang, say.KEY_NAMES.get(pointer.key)
        why = pointer.why(lang, card=self.table.words.card(pointer.card))
        press = say.PRESS(lang, key=named(lang) if named else pointer.key, why=why)
        return f"{look.glyphs(self.table.ascii).cursor} {press}"

    def veto(self, live: LiveGame, action: Action, lang: Lang) -> str | None:
        if action == self.live.next_move:
            return None
        self._strayed = self.table.mode
        return say.NOT_NOW(lang)
