"""The searching bot: it deals the hidden cards many ways, and plays each sensible move out in all of them."""

from battlespirits.bots import lines
from battlespirits.bots.bot import Bot
from battlespirits.bots.lines import Choices, choices
from battlespirits.bots.outlook import WON
from battlespirits.bots.search import Effort, Finding, Result, Weighing, compare, mean_chances
from battlespirits.bots.winning import win_in_sight, winning_line
from battlespirits.engine.actions import Action
from battlespirits.game import View

# Real games are foretold better by the next two turns than by later ones, in which imagined slips add up.
EFFORT = Effort(ahead=(1, 1), deals=160, work=170_000, doubt=17, trifle=2)

_ABOUT_EQUAL = 10  # in chances


class HardBot(Bot):
    def _decide(self, view: View, seed: int) -> Action:
        if (win := win_in_sight(view, lines.SOLVING)) and win.sure:
            return win.move
        offered = choices(view, self.seed, win.move if win else None)
        first, *others = offered.candidates
        if all(other.choice == first.choice for other in others):
            return offered.move(first.line)
        return offered.move(_compared(offered)[0].candidate.line)


def weigh(view: View, seed: int) -> Weighing:
    """The move that `hard` makes, and those that it was preferred to."""
    if (win := win_in_sight(view, lines.SOLVING)) and win.sure:
        return Weighing((Finding(win.move, winning_line(view, win.move, lines.SOLVING), WON),), forced=True)
    offered = choices(view, seed, win.move if win else None)
    results = _compared(offered)
    if len({each.choice for each in offered.candidates}) == 1:
        results = [each for each in results if each.candidate == offered.candidates[0]]
    best, by_move = results[0], dict[Action, Result]()
    for result in results:
        by_move.setdefault(offered.move(result.candidate.line), result)
    findings = tuple(
        Finding(
            move, offered.as_told(result.candidate.line), mean_chances(best.values, best.over(result).lead)
        )
        for move, result in by_move.items()
    )
    gaps = [best.over(result) for result in list(by_move.values())[1:2]]
    return Weighing(findings, close=any(lead < max(_ABOUT_EQUAL, noise) for lead, noise in gaps))


def _compared(offered: Choices) -> list[Result]:
    # Where the solver has found a win, it has had a part of the time.
    hoping = any(each.line.sequel for each in offered.candidates)
    effort = EFFORT._replace(work=EFFORT.work * 3 // 4) if hoping else EFFORT
    return compare(offered.deal, offered.player, offered.candidates, effort)
