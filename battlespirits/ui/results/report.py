"""The results as lines, which the page and the command share."""

from collections.abc import Mapping

from rich.text import Text

from battlespirits.records.standings import Standings, WinLoss, by, by_first_move, scores
from battlespirits.text import results as say
from battlespirits.text.menus import VERSUS
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.ui import look
from battlespirits.ui.widgets.grid import grid, headings
from battlespirits.ui.widgets.lines import Line, chain, wrap

_STYLES = {"win": look.GOOD, "loss": look.BAD, "draw": look.FAINT}


def title(player: str | None, opponent: str | None, lang: Lang) -> str:
    if player is None:
        return say.RESULTS(lang)
    return say.RESULTS_OF(lang, name=VERSUS(lang, one=player, two=opponent) if opponent else player)


def report(
    standings: Standings, player: str | None, opponent: str | None, lang: Lang, width: int
) -> list[Text]:
    """Everyone's results, one player's, or those between two."""
    games = standings.of(player, opponent)
    footnote = [Text(), *wrap(Text(say.NOT_COUNTED(lang), look.FAINT), width)]
    if not games:
        nothing = say.NEVER_MET(lang, one=player, two=opponent) if opponent else say.NONE_YET(lang)
        return [*wrap(nothing, width), *footnote]

    first, second = by_first_move(games)
    sections: dict[Phrase, Mapping[str, WinLoss]] = {say.PLAYER: by(lambda game: game.player, games)}
    if player is None:
        met = scores(games).items()
        sections[say.SCORE] = {VERSUS(lang, one=one, two=two): score for (one, two), score in met}
    elif opponent is None:
        sections[say.OPPONENT] = by(lambda game: game.opponent, games)
    sections[say.FIRST_MOVE] = {say.GOING_FIRST(lang): first, say.GOING_SECOND(lang): second}
    sections[say.DECK] = by(lambda game: game.deck, games)
    if player is not None:
        sections[say.OPPOSING_DECK] = by(lambda game: game.opposing_deck, games)

    draws = bool(first.draws or second.draws)
    columns = [name(lang) for name in (say.WON, say.LOST, *[say.DRAWN] * draws, say.SHARE, say.FORM)]
    rows: list[list[Line]] = []
    for heading, section in sections.items():
        rows += [[], headings(heading(lang), *columns)]
        rows += [_row(name, standing, draws, lang) for name, standing in section.items()]
    lead = [*wrap(_lead(player, opponent, WinLoss.of(games), lang), width), Text()] if opponent else []
    return [*lead, *grid(rows[1:], width), *footnote]


def _row(name: str, standing: WinLoss, draws: bool, lang: Lang) -> list[Line]:
    counts = (standing.wins, standing.losses, *[standing.draws] * draws)
    share = f"{standing.wins / standing.games:.0%}" if standing.games else "-"
    form = chain(*(Text(say.OUTCOMES[outcome](lang), _STYLES[outcome]) for outcome in standing.form))
    return [name, *map(str, counts), share, form]


def _lead(one: str | None, two: str, score: WinLoss, lang: Lang) -> Text:
    leader, other = (two, one) if score.losses > score.wins else (one, two)
    losses, wins = sorted((score.wins, score.losses))
    words = say.LEVEL if wins == losses else say.LEADS
    return Text(words(lang, one=leader, two=other, wins=wins, losses=losses), look.STRONG)
