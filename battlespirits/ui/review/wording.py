"""A review's findings in words, for the screen and the text alike."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from battlespirits.bots.outlook import WON
from battlespirits.coach.review import Mistake, Review, Swing
from battlespirits.coach.review.course import FREE_CHOICES
from battlespirits.matches.resume import match_goes_on
from battlespirits.records import Record
from battlespirits.text import review as say
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.ui import look
from battlespirits.ui.widgets.lines import fit, wrap

MISTAKE, MISSED_WIN, LUCK = "?", "!", "*"


def secrets_warning(record: Record) -> Phrase | None:
    if not record.finished:
        return say.UNFINISHED
    return say.MATCH_GOES_ON if match_goes_on(record) else None


def notices(review: Review, lang: Lang) -> list[str]:
    """Why the review covers less than the game, if it does."""
    record, moves = review.record, review.moves
    causes = [record.damage.word(lang)] if record.damage else record.notices(lang)
    if review.difference:
        causes.append(review.difference.word(lang))
    if record.damage or review.difference:
        causes.append(
            say.AS_FAR_AS(lang, turn=record.steps[moves[-1]].turn) if moves else say.NOT_AT_ALL(lang)
        )
    return causes


def percent(chances: int) -> int:
    """To the nearest whole one. A half goes to the even one, so that two players' add up."""
    return round(chances * 100 / WON)


def points_lost(mistake: Mistake) -> int:
    return percent(mistake.chances) - percent(mistake.chances - mistake.loss)


def _points(count: int, lang: Lang) -> str:
    return say.ONE_POINT(lang) if count == 1 else say.POINTS(lang, count=count)


def when(turn: int, lang: Lang) -> str:
    return say.IN_TURN(lang, turn=turn) if turn else say.OPENING(lang)


def sign(finding: Mistake | Swing) -> Text:
    """What stands for it on the graph."""
    if isinstance(finding, Swing):
        return Text(LUCK, look.GOOD_CHIP if finding.gain > 0 else look.MUTED_CHIP)
    return Text(MISSED_WIN, look.ALERT_CHIP) if finding.missed_win else Text(MISTAKE, look.WARN_CHIP)


def kind(finding: Mistake | Swing, lang: Lang) -> str:
    if isinstance(finding, Swing):
        return (say.GOOD_LUCK if finding.gain > 0 else say.BAD_LUCK)(lang)
    return (say.MISSED_WIN if finding.missed_win else say.MISTAKE)(lang)


def size(finding: Mistake | Swing, lang: Lang) -> str:
    """How much it changed."""
    if isinstance(finding, Swing):
        phrase = say.ABOVE if finding.gain > 0 else say.BELOW
        return phrase(lang, points=_points(percent(abs(finding.gain)), lang))
    before, lost = percent(finding.chances), points_lost(finding)
    return say.COST(lang, points=_points(lost, lang), before=before, after=before - lost)


def no_mistakes(review: Review, player: int, lang: Lang) -> str:
    if player not in review.players or not review.moves:
        return say.NOT_JUDGED(lang)
    return (say.NONE_YET if review.unjudged(player) else say.NO_MISTAKES)(lang)


def what_came(review: Review, swing: Swing, lang: Lang) -> str:
    return review.record.words(lang).event(swing.event) or ""


def luck(review: Review, player: int) -> str:
    """In points, with its sign."""
    points = percent(review.luck(player))
    return f"{points:+}" if points else "0"


class Account(NamedTuple):
    """The lines that tell of a mistake."""

    asked: list[Text]  # none where the moves speak for themselves
    played: list[Text]
    better: list[Text]
    why: list[Text]


def account(review: Review, mistake: Mistake, lang: Lang, width: int) -> Account:
    words, view = review.record.words(lang), review.course.games[mistake.n - 1].view(mistake.player)
    decision = view.decision
    assert decision is not None
    moves = mistake.played, mistake.better
    labels = [words.option(move, decision) for move in moves]
    alike = labels[0] == labels[1]  # they differ only in their cores
    for place, preview in enumerate(map(view.preview, moves)):
        raised = preview.place and (preview.level or 0) > 1  # a summon is at level 1 unless it says more
        level = words.level_and_bp(preview.level or 0, preview.bp) if raised else ""
        if remark := words.losses(preview.losses) or alike * words.preview(preview) or level:
            labels[place] = say.WITH_REMARK(lang, move=labels[place], remark=remark)
    if later := [words.field_card(move.card) for move in mistake.then]:
        labels[1] = say.THEN(lang, move=labels[1], cards=words.listed(later))
    asked = "" if decision.kind in FREE_CHOICES else words.question(decision.prompt, decision.limits)
    column = max(cell_len(label(lang)) for label in (say.ASKED, say.PLAYED, say.BETTER, say.WHY)) + 1

    def row(label: Phrase, text: str, style: str = "") -> list[Text]:
        line = Text.assemble(fit(Text(label(lang), look.FAINT), column), (text, style))
        return wrap(line, width, column) if text else []

    return Account(
        row(say.ASKED, asked),
        row(say.PLAYED, labels[0], look.BAD),
        row(say.BETTER, labels[1], look.GOOD),
        row(say.WHY, mistake.reason.word(words)),
    )
