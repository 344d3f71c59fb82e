"""The lines between the board and the graph: what was found in all, or one finding in full."""

from collections.abc import Sequence

from rich.text import Text

from battlespirits.coach.review import Mistake, Review, Swing
from battlespirits.text import review as say
from battlespirits.text.phrase import Lang
from battlespirits.ui import clicks, look
from battlespirits.ui.board.status import shortened
from battlespirits.ui.review import wording
from battlespirits.ui.review.graph import COLORS, key_for
from battlespirits.ui.widgets.lines import fit, spread, wrap

ALL = "*"  # the key that shows every mistake
_NAME = 12
_BAR = 10


def overview(
    review: Review, shown: Sequence[Mistake], current: object, width: int, lang: Lang, marks: look.Glyphs
) -> list[Text]:
    """A heading with the progress, and a line for each player."""
    title = Text(say.MISTAKES_AND_LUCK(lang), look.FAINT)
    lines = [look.rule(title, width, marks, _progress(review, lang, marks))]
    for player, color in zip(review.seats, COLORS, strict=True):
        name = fit(Text(look.cut(review.record.words(lang).player(player), _NAME), f"bold {color}"), _NAME)
        luck = Text(say.LUCK(lang, points=wording.luck(review, player)) + " " if review.graphed else "")
        own = [mistake for mistake in shown if mistake.player == player]
        room = width - _NAME - luck.cell_len - 4
        found = _listed(own, len(review.worst(player, None)), current, room, lang)
        none = Text(wording.no_mistakes(review, player, lang), look.FAINT)
        lines.append(spread(Text.assemble(" ", name, " ", found or none), luck, width))
    return lines


def judged(review: Review, lang: Lang) -> str:
    done, total = review.progress
    return say.JUDGED(lang, done=done, total=total)


def _progress(review: Review, lang: Lang, marks: look.Glyphs) -> Text:
    if review.complete:
        return Text()
    done, total = review.progress
    behind = _BAR * done // total if total else 0
    return Text.assemble(
        (judged(review, lang), look.ACCENT),
        " ",
        (marks.life * behind, look.ACCENT),
        (marks.life_lost * (_BAR - behind), look.FAINT),
    )


def _listed(mistakes: Sequence[Mistake], total: int, current: object, room: int, lang: Lang) -> Text:
    """As many as fit, and how many more there are."""
    entries = [_entry(mistake, mistake == current, lang) for mistake in mistakes]
    while True:
        more = Text(say.MORE(lang, count=total - len(entries)) * (total > len(entries)), look.FAINT)
        line = look.join([*entries, clicks.clickable(more, ALL) if len(mistakes) < total else more])
        if line.cell_len <= room or not entries:
            return line
        entries.pop()


def _entry(mistake: Mistake, current: bool, lang: Lang) -> Text:
    turn = wording.when(mistake.turn, lang), look.SELECTED if current else ""
    entry = Text.assemble(wording.sign(mistake), " ", turn, (f" -{wording.points_lost(mistake)}", look.BAD))
    return clicks.clickable(entry, key_for(mistake))


def in_full(
    review: Review,
    finding: Mistake | Swing,
    among: Sequence[Mistake | Swing],
    width: int,
    heights: range,
    lang: Lang,
    marks: look.Glyphs,
) -> list[Text]:
    """A heading, and what there is to say under it: if possible in the first of these heights."""
    number = among.index(finding) + 1
    which = say.WHICH(lang, what=wording.kind(finding, lang), number=number, count=len(among))
    name = look.cut(review.record.words(lang).player(finding.player), _NAME)
    title = Text.assemble(wording.sign(finding), " ", (which, look.STRONG), "  ", name)
    if isinstance(finding, Swing):
        lines = wrap(wording.what_came(review, finding, lang), width - 2)
    else:
        lines = _fitted(wording.account(review, finding, lang, width - 2), width - 2, heights)
    body = [Text.assemble(" ", line) for line in shortened(lines, heights[-1] - 1, width - 2)]
    return [look.rule(title, width, marks, wording.size(finding, lang)), *body]


def _fitted(account: wording.Account, width: int, heights: range) -> list[Text]:
    """To save room the two moves share a line, and at last they are cut, before the reason is."""
    asked, played, better, why = account
    moves = [*played, *better]
    if len([*asked, *moves, *why]) >= heights[0] and len(moves) == 2:
        both = look.join(moves, "   ")
        moves = [both] if both.cell_len <= width else moves
    if len(lines := [*asked, *moves, *why]) < heights[-1]:
        return lines
    moves = moves if len(moves) <= 2 else [*shortened(played, 1, width), *shortened(better, 1, width)]
    return [*shortened(asked, 1, width), *moves, *why]
