"""Going on with a recorded game, which a changed rule or a damaged file may stand in the way of."""

from collections.abc import Callable
from functools import partial

from battlespirits.errors import WordedError
from battlespirits.live.game import LiveGame
from battlespirits.live.resume import Obstacle, play_on
from battlespirits.live.setup import Who
from battlespirits.matches.match import Match
from battlespirits.records import Record
from battlespirits.text import menus as say
from battlespirits.text import replay
from battlespirits.text.terms import BOTS
from battlespirits.ui import places
from battlespirits.ui.screen import Shell
from battlespirits.ui.widgets.dialog import Dialog, confirm
from battlespirits.ui.widgets.form import Button, Choice, Form, Row


def sit_down(shell: Shell, start: Callable[[], LiveGame | Match]) -> None:
    """Open the table on the game or match that `start` returns, or say why not and offer what can be done."""
    lang = shell.settings.lang
    try:
        live = start()
    except Obstacle as obstacle:
        accept = obstacle.accept
        question = f"{obstacle.word(lang)}\n\n{obstacle.offer(lang)}"
        shell.open(confirm(say.RESUME(lang), question, lang, lambda: sit_down(shell, accept)))
    except WordedError as error:
        apologise(shell, error)
    else:
        shell.open(places.Sideboarding(live) if isinstance(live, Match) else places.Table(live))


class PlayOn(Form):
    """Asks who takes each seat, and plays on from a step of a record, in a new log."""

    def __init__(self, record: Record, step: int) -> None:
        super().__init__()
        self._record, self._step = record, step
        self._whos: dict[int, Who] = {n: player.who for n, player in enumerate(record.header.players, 1)}
        if "human" not in self._whos.values():
            self._whos[1] = "human"

    def title(self) -> str:
        return replay.PLAY_ON(self.lang)

    def aside(self) -> str:
        return say.AT_TURN(self.lang, turn=self._record.steps[self._step].turn)

    def rows(self) -> list[Row]:
        lang, names = self.lang, self._record.header.names(self.lang)
        whos = {who: BOTS[who](lang) for who in ("human", *say.STRENGTH_HELP, "random")}
        seats = [
            Choice(names[player], whos, who, partial(self._whos.__setitem__, player), replay.SEAT_HELP(lang))
            for player, who in self._whos.items()
        ]
        return [*seats, Button(say.START(lang), self._start, replay.PLAY_ON_HELP(lang))]

    def _start(self) -> None:
        self.shell.close()
        sit_down(self.shell, lambda: play_on(self._record, self._step, (self._whos[1], self._whos[2])))


def apologise(shell: Shell, error: WordedError) -> None:
    lang = shell.settings.lang
    shell.open(Dialog(say.CANNOT_OPEN(lang), error.word(lang), [(say.BACK(lang).capitalize(), None)]))
