"""The review screen: the replay viewer, with the graph for its track."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text

from battlespirits.coach.review import Mistake, Review, Swing, kept_review, try_again
from battlespirits.coach.review.review import WORST
from battlespirits.engine.events import HIDDEN, Viewer
from battlespirits.live.workers import usable_cores
from battlespirits.records import Record
from battlespirits.text import menus, records, replay
from battlespirits.text import review as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui import clicks, look
from battlespirits.ui.board import Mark, Scene, Spot, is_large
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.menus.seating import sit_down
from battlespirits.ui.replay import ReplayViewer
from battlespirits.ui.review import graph, panel, wording
from battlespirits.ui.review.background import Background, Outcome
from battlespirits.ui.review.graph import Graph, key_for, step_of
from battlespirits.ui.table.mode import subject_of
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys, key_line
from battlespirits.ui.widgets.pager import KeyHelp

_COMPACT_BOARD, _LARGE_BOARD = 13, 25  # the lines in which each layout still shows the fields and a hand
_LEAST_ROOM = 9  # that those leave for the graph and the panel in the smallest window
_TALLEST_HALF = 6
_EXPLAINING = 30  # in a lower window, the fields need the lines that a card's text would take


class ReviewScreen(ReplayViewer):
    title = say.REVIEW
    banners = (say.AS_TABLE, say.AS_PLAYER, say.AS_ALL)

    def __init__(self, record: Record, player: int | None = None, jobs: int | None = None) -> None:
        super().__init__(record)
        self._review = kept_review(record, player)
        self._jobs = jobs or usable_cores()
        self._warning = wording.secrets_warning(record)
        self._may_show_secrets = self._warning is None
        self._background: Background | None = None
        self._explains = False
        self._count: int | None = WORST  # of each player's mistakes
        self._picked: Mistake | Swing | None = None  # the last that a key led to
        self._looking_about: int | None = None  # a mistake's step, at which another viewpoint was asked for

    def opened(self) -> None:
        if self._warning and not self._may_show_secrets:
            self._warn(f"{self._warning(self.lang)}\n{records.SHOW_THEM(self.lang)}", self.opened)
            return
        self._chosen = 1 if self._review.seats[0] == 1 else 2
        self._reel.wind(to_end=True)
        self._note(self._review)
        self._work()
        self._tell(wording.notices(self._review, self.lang))

    def resumed(self) -> None:
        self.shell.host.later(0, self._go_on)  # not at once: a question closes before its answer counts

    def _go_on(self) -> None:
        if self.shell.screens[-1:] == [self]:
            (self._work if self._may_show_secrets else self.shell.close)()

    def conceal(self) -> None:
        super().conceal()
        self._looking_about = self._reel.step

    def closed(self) -> None:
        super().closed()
        self._rest()

    # The work

    def _work(self) -> None:
        if not (self._review.complete or (self._background and self._background.running)):
            self._background = Background(self.shell.host, self._review, self._jobs, self._note)

    def _rest(self) -> None:
        if self._background:
            self._background.stop()

    def _note(self, outcome: Outcome) -> None:
        if isinstance(outcome, Review):
            self._review = outcome
            self._reel.also_stop_at(map(step_of, self._mistakes))
        else:
            self._notice = outcome.word(self.lang)

    # What is shown

    @property
    def _mistakes(self) -> list[Mistake]:
        """In the order in which the keys go through them."""
        review = self._review
        return [mistake for player in review.seats for mistake in review.worst(player, self._count)]

    @property
    def _findings(self) -> list[Mistake | Swing]:
        return [*self._mistakes, *self._review.swings]

    @property
    def _finding(self) -> Mistake | Swing | None:
        """The one at the cursor."""
        here = [finding for finding in self._findings if step_of(finding) == self._reel.step]
        return self._picked if self._picked in here else next(iter(here), None)

    @property
    def _mistake(self) -> Mistake | None:
        return finding if isinstance(finding := self._finding, Mistake) else None

    @property
    def _viewer(self) -> Viewer:
        finding = self._finding
        if finding is None or self._looking_about == self._reel.step:
            return self._chosen
        return 1 if finding.player == 1 else 2

    def _view(self, viewer: Viewer) -> None:
        super()._view(viewer)
        self._looking_about = self._reel.step

    # Drawing

    def draw(self, width: int, height: int) -> list[Text]:
        self._explains = height >= _EXPLAINING
        return super().draw(width, height) if self._may_show_secrets else []

    def _scene(self) -> Scene:
        scene = super()._scene()
        scene.near, scene.ruled = self._review.seats[0], True
        if self._reel.at_end:
            scene.headline = self._ending()
        if self._finding and not self._review.complete:  # it may have taken the place of the progress
            scene.score = [panel.judged(self._review, self.lang)]
        if (mistake := self._mistake) and self._viewer == mistake.player:
            played = Mark(wording.MISTAKE, say.PLAYED_TAG(self.lang), look.BAD)
            better = Mark(scene.glyphs.picked, say.BETTER_TAG(self.lang), look.GOOD)
            spots = (_spot(subject_of(move, scene), scene) for move in (mistake.played, mistake.better))
            scene.marks = {spot: mark for spot, mark in zip(spots, (played, better), strict=True) if spot}
            scene.cursor, scene.numbered = next(reversed(scene.marks), None), False  # it is kept in sight
        return scene

    def _subject(self, scene: Scene) -> InPlay | str | None:
        if not self._explains:
            return HIDDEN  # None would leave it to the scene, which explains the attacker
        if (mistake := self._mistake) and self._viewer == mistake.player:
            return subject_of(mistake.better, scene) or subject_of(mistake.played, scene)
        return super()._subject(scene)

    def _footer(self, width: int, height: int) -> list[Text]:
        review, lang, finding, ascii = self._review, self.lang, self._finding, self.shell.settings.ascii
        marks = look.glyphs(ascii)
        room = height - (_LARGE_BOARD if is_large(width, height) else _COMPACT_BOARD) - 2
        half = max(2, min(2 + (room - _LEAST_ROOM) // 4, _TALLEST_HALF))  # the graph's rows for each player
        above = panel.overview(review, self._mistakes, finding, width, lang, marks)
        if finding:
            above *= room >= 2 * _LEAST_ROOM
            room += not (self._explains or self._record.board(self._reel.step)["battle"])  # its line is free
            left = room - len(above)
            among = self._mistakes if isinstance(finding, Mistake) else review.swings
            above += panel.in_full(
                review, finding, among, width, range(left - 2 * half, left - 1), lang, marks
            )
            half = min(half, (room - len(above)) // 2)  # a long reason matters more than a tall graph
        drawn = Graph(review, lang, graph.ASCII if ascii else graph.FINE, width, self._reel.step)
        return [
            *above,
            *drawn.plot(half, self._findings),
            *(self._status(width) if self._turn or self._notice else [drawn.axis()]),
            key_line(self._keys(), width),
        ]

    def _keys(self) -> Keys:
        if self._turn:
            return super()._keys()
        review, marks = self._review, theme.marks(self.shell.settings.ascii)
        many = len(review.mistakes) > sum(len(review.worst(player)) for player in review.seats)
        keys = [
            *[("[ ]", say.MISTAKES_KEY)] * bool(review.mistakes),
            *[("Enter", say.RETRY_KEY)] * bool(self._mistake),
            *[(panel.ALL, say.ALL_KEY if self._count else say.FEWER_KEY)] * many,
            (marks.left_right, replay.STEP),
            ("Esc", menus.BACK),
            *[("< >", say.LUCK_KEY)] * bool(review.swings),
            (marks.up_down, replay.TURN),
            ("Tab", replay.VIEW),
            (".", replay.CARDS_KEY),
            ("?", say.HELP_KEY),
        ]
        return [(key, meaning(self.lang)) for key, meaning in keys]

    # Keys

    def key(self, key: str) -> None:
        if marked := next((finding for finding in self._findings if key_for(finding) == key), None):
            self._show(marked)
        elif (step := clicks.clicked(key, graph.STEP)) is not None:
            self._go_to(step)
        elif self._may_show_secrets:
            super().key(key)

    def _actions(self) -> dict[str, Callable[[], None]]:
        review = self._review
        none = say.NOTHING_TO_SHOW if review.complete else say.NOTHING_YET
        actions: dict[str, Callable[[], None]] = {
            **super()._actions(),
            "[": partial(self._visit, self._mistakes, -1, none),
            "]": partial(self._visit, self._mistakes, 1, none),
            "<": partial(self._visit, review.swings, -1, say.NO_SWINGS),
            ">": partial(self._visit, review.swings, 1, say.NO_SWINGS),
            panel.ALL: self._all_or_worst,
        }
        del actions["!"]
        return actions

    def _go_to(self, step: int) -> None:
        self._run = self._turn = self._looking_about = None
        self._reel.step, self._notice = step, ""

    def _show(self, finding: Mistake | Swing) -> None:
        self._picked = finding
        self._go_to(step_of(finding))

    def _visit(self, findings: Sequence[Mistake | Swing], onward: int, none: Phrase) -> None:
        """The one after or before the last that was visited, even if the cursor has since left it."""
        if not findings:
            self._notice = none(self.lang)
            return
        here = self._finding
        last = here if here in findings else self._picked
        place = findings.index(last) + onward if last in findings else min(onward, 0)
        self._show(findings[place % len(findings)])

    def _all_or_worst(self) -> None:
        self._count = None if self._count else WORST
        self._note(self._review)

    def _play_on(self) -> None:
        if mistake := self._mistake:
            self._run = None
            sit_down(self.shell, partial(try_again, self._record, mistake.n))
        else:
            super()._play_on()
        if self.shell.top is not self:
            self._rest()  # the game's bot needs the cores now

    def _help(self) -> None:
        keys = {key: does for key, does in replay.KEYS.items() if key not in ("Enter", "!")}
        self._open(KeyHelp(say.KEYS_TITLE, say.KEYS | keys | {"Esc, q": say.LEAVE}, self.lang))


def _spot(card: InPlay | str | None, scene: Scene) -> Spot | None:
    if isinstance(card, InPlay):
        return scene.spot_of(card.ref)
    return Spot("row", scene.row.index(card)) if card in scene.row else None
