"""The position that the guided game starts from, and every move from there to the win."""

from collections.abc import Callable
from typing import NamedTuple

from battlespirits.engine.actions import PASS, Action
from battlespirits.engine.events import Event
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.text import guide as say
from battlespirits.text.phrase import Lang, Phrase

# The lessons and the moves call the cards by these names.
CAST = {
    "goat": "ST05-010",
    "toucan": "ST05-003",
    "porcupine": "ST05-007",
    "trap": "ST05-016",
    "boost": "ST05-014",
    "captain": "ST01-011",
    "dragon": "ST01-005",
    "boar": "ST01-008",
    "needle": "ST01-004",
}
_DECK = 40

POSITION = {
    "turn": 5,
    "active": 1,
    "step": "main",
    "p1": {
        "life": 2,
        "reserve": 8,
        "soul": "reserve",
        "hand": [CAST[card] for card in ("goat", "toucan", "trap", "boost")],
        "deck": [CAST["porcupine"]] * _DECK,
    },
    "p2": {
        "life": 3,
        "reserve": 0,
        "spent": 3,
        "soul": "spent",
        "hand": [CAST["boar"]],
        "deck": [CAST["dragon"]] * _DECK,
        "trash": [CAST["needle"]],
        "field": [
            {"card": CAST["captain"], "cores": 4, "exhausted": True},
            {"card": CAST["dragon"], "cores": 1, "exhausted": True},
        ],
    },
}


class Cue(NamedTuple):
    move: str
    lesson: Phrase = say.WATCH  # the rival's moves have none of their own


# Left out: the rival's passes, and the passes that the table makes for the pupil.
SCRIPT = (
    Cue("play {goat}", say.SUMMON),
    Cue("play {toucan}", say.REDUCTIONS),
    Cue("move reserve=2 to p1:{toucan}", say.LEVELS),
    Cue("move soul to p1:{goat}", say.SOUL_CORE),
    Cue("set {trap}", say.SET_BURST),
    Cue("end", say.END_MAIN),
    Cue("attack p1:{toucan}", say.ATTACK),
    Cue("pass", say.PASS_FLASH),
    Cue("take"),
    Cue("end", say.END_TURN),
    Cue("play {boar}"),
    Cue("burst", say.SPRING),
    Cue("choose p2:{captain}", say.AIM),
    Cue("no", say.DECLINE),
    Cue("end"),
    Cue("attack p2:{dragon}"),
    Cue("pass", say.WAIT),
    Cue("block p1:{goat}", say.BLOCK),
    Cue("play {boost}", say.FLASH),
    Cue("choose p1:{goat}", say.BOOST),
    Cue("end"),
    Cue("play {porcupine}", say.NEW_TURN),
    Cue("end", say.COUNT),
    Cue("attack p1:{toucan}", say.DRAW_OUT),
    Cue("block p2:{boar}"),
    Cue("attack p1:{porcupine}", say.PRESS_ON),
    Cue("take"),
    Cue("attack p1:{goat}", say.FINISH),
    Cue("take"),
)


class ScriptedMatch(LiveGame):
    """The rival follows the script, and the coach's veto keeps the pupil to it. It is not saved."""

    def __init__(self, lang: Lang) -> None:
        seats = (Seat("human", name=say.PUPIL(lang)), Seat("easy", name=say.RIVAL(lang)))
        super().__init__(Setup(seats, seed=0, position=POSITION))
        self._place = 0

    @property
    def _scripted(self) -> bool:
        rival_passes = self.bot_to_move and self.prompt is not None and self.prompt.kind == "flash"
        return not rival_passes and self.forced() is None

    @property
    def cue(self) -> Cue:
        return SCRIPT[self._place] if self._scripted else Cue(str(PASS))

    @property
    def next_move(self) -> Action:
        return self.view("all").preview(self.cue.move.format_map(CAST)).action

    def think(self) -> Callable[[], Action]:
        move = self.next_move
        return lambda: move

    def play(self, action: Action | str) -> list[Event]:
        scripted = self._scripted
        events = super().play(action)
        self._place += scripted
        return events

    def undo(self) -> None:
        self._place -= self.can_undo
        super().undo()
