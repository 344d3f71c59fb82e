"""A review as lines of text. The graph can be printed before any decision is judged."""

from collections.abc import Iterator

from rich.text import Text

from battlespirits.coach.review import Mistake, Review, Swing
from battlespirits.text import records
from battlespirits.text import review as say
from battlespirits.text.phrase import Lang
from battlespirits.text.plain import for_the_shell
from battlespirits.ui import look
from battlespirits.ui.review import graph, wording
from battlespirits.ui.review.graph import Graph
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.lines import fit, wrap

_HALF = 5


class Report:
    def __init__(self, lang: Lang, width: int, ascii: bool) -> None:
        self._lang: Lang = lang
        self._width = width
        self._pen = graph.ASCII if ascii else graph.PLAIN

    def _graph(self, review: Review) -> Graph:
        return Graph(review, self._lang, self._pen, self._width)

    def chances(self, review: Review) -> Iterator[Text]:
        lang, words, drawn = self._lang, review.record.words(self._lang), self._graph(review)
        yield Text(records.TITLE(lang, one=words.player(1), two=words.player(2)), look.STRONG)
        if review.moves:
            yield from (Text(), Text(say.CHANCE_TO_WIN(lang), theme.HEADING))
            yield from (*drawn.plot(_HALF, ()), drawn.axis())

    def findings(self, review: Review) -> Iterator[Text]:
        """They go on from the graph, with its marks. The last line says who wins and why."""
        lang, record = self._lang, review.record
        if review.moves:
            yield from self._marks(review)
            for player in (player for player in review.seats if player in review.players):
                yield from (Text(), *self._mistakes(review, player))
            yield from (Text(), *self._luck(review))
        if worst := next((each for player in review.seats for each in review.worst(player)), None):
            yield from (Text(), Text(say.HOW_TO_RETRY(lang, n=worst.n, path=for_the_shell(record.path))))
        result = record.result
        ending = (
            record.words(lang).result(*result)
            if result
            else records.UNFINISHED(lang, turn=record.steps[-1].turn)
        )
        yield from (Text(), Text(ending))

    def _marks(self, review: Review) -> Iterator[Text]:
        words = review.record.words(self._lang)
        for player in review.seats:
            own: list[Mistake | Swing] = [*review.worst(player, None)]
            own += [swing for swing in review.swings if swing.player == player]
            if own:
                yield self._graph(review).marks(words.player(player), own)
        if review.mistakes or review.swings:
            legend = say.LEGEND(
                self._lang, mistake=wording.MISTAKE, missed=wording.MISSED_WIN, luck=wording.LUCK
            )
            yield fit(Text(legend, look.FAINT), self._width - 1, "right")

    def _mistakes(self, review: Review, player: int) -> Iterator[Text]:
        """The worst in full, and any others without the reason."""
        lang, name, worst = self._lang, review.record.words(self._lang).player(player), review.worst(player)
        if not worst:
            none = wording.no_mistakes(review, player, lang)
            yield Text(say.OF_PLAYER(lang, name=name, what=none), theme.HEADING)
            return
        yield Text(say.MISTAKES_OF(lang, name=name), theme.HEADING)
        for mistake in (*worst, *(each for each in review.worst(player, None) if each not in worst)):
            yield self._heading(mistake)
            account = wording.account(review, mistake, lang, self._width - 5)
            for lines in account if mistake in worst else account._replace(why=[]):
                yield from (Text.assemble("    ", line) for line in lines)

    def _heading(self, mistake: Mistake) -> Text:
        move = say.MOVE(self._lang, n=mistake.n, when=wording.when(mistake.turn, self._lang))
        return Text.assemble(
            "  ", wording.sign(mistake), " ", (move, look.STRONG), "  ", wording.size(mistake, self._lang)
        )

    def _luck(self, review: Review) -> Iterator[Text]:
        lang, words = self._lang, review.record.words(self._lang)
        yield Text(say.LUCK_TITLE(lang), theme.HEADING)
        for player in review.seats:
            yield Text(
                "  " + say.OF_PLAYER(lang, name=words.player(player), what=wording.luck(review, player))
            )
        for swing in review.swings:
            when = say.MOVE(lang, n=swing.n, when=wording.when(swing.turn, lang))
            yield Text.assemble(
                "  ", wording.sign(swing), " ", (when, look.STRONG), "  ", wording.size(swing, lang)
            )
            yield from (
                Text.assemble("    ", line)
                for line in wrap(wording.what_came(review, swing, lang), self._width - 5)
            )
