"""Choosing what to say: the most telling thing that one line makes sure of, and the other does not."""

from dataclasses import replace
from functools import cache
from itertools import islice

from battlespirits.bots.outlook import WON
from battlespirits.bots.search import Finding
from battlespirits.bots.solver import keeps_win
from battlespirits.coach.reasons import board
from battlespirits.coach.reasons.costs import Cost, cost_of
from battlespirits.coach.reasons.facts import Fact, affords, facts, own_fighter
from battlespirits.coach.reasons.outcome import Key
from battlespirits.coach.reasons.prospect import Prospect, Sequel
from battlespirits.coach.reasons.reason import Claim, Reason, Surprise
from battlespirits.engine.actions import END, NO, PASS, TAKE, Attack, Awaken, Choose
from battlespirits.engine.machine import question
from battlespirits.engine.state import opponent
from battlespirits.game import View

_DIFFERENT = 3  # a fact that the other line shares counts one part in so many
_WORTH_ADDING = 12  # as a second fact
_WORTH_ADDING_TO_A_WIN = 35
_WORTH_LOOKING_AHEAD = 70  # to what a plan's later cards do
_PROOF = 4000  # the solver's work, to show that only a hidden card could stop a win
_GLANCE = 400  # and to see that the other move wins as well
_DECIDED = 70  # chances
_IDLE = (PASS, NO, TAKE, END)
_AFTERWARDS = ("keeps", "guards", "spirits", "flash")  # what is left is told after what is done
_MERELY_KEPT = ("keeps.held", "keeps.burst", "keeps.spent")  # these say the move again, and not why
_WINS = ("wins", "all_out")
_THROUGH = (*_WINS, "forces", "takes", "toll", "presses")  # what a weak defence explains


def reason_for(
    view: View,
    better: Finding,
    other: Finding | None = None,
    *,
    close: bool = False,
    forced: bool = False,
    sequel: Sequel | None = None,
) -> Reason:
    """Why the asked player should make the `better` move. It depends on their view alone.

    `close` and `forced` are the search's word. Without a `sequel`, the player goes on as the line does.
    """
    deal = cache(view.sample_state)
    state = deal(0)
    asked = question(state)
    if asked.kind != "main" and len(asked.options(state)) == 1 and not forced:
        return Reason(Claim("only"))
    ours = Prospect(deal, better, sequel, advised=True)
    if forced:
        return _told(ours, _forcing(ours, frozenset()))
    theirs = Prospect(deal, other, advised=False) if other else None
    # Moves of one name differ only in their cores, which leaves nothing to say of the other.
    rival = theirs if theirs and theirs.move != ours.move else None
    close = close and rival is not None
    if asked.kind in ("first", "mulligan"):
        reason = Reason(board.opening(state, asked.player, better.move, asked.kind))
    elif better.line.sequel and keeps_win(view, better.move, 0, _PROOF, tricks=False):
        reason = _told(ours, _forcing(ours, frozenset(["hidden"])))
    else:
        reason = _compared(ours, rival, _ranked(ours, theirs), close)
    chances = [round(100 * finding.chances / WON) for finding in (better, other) if finding]
    is_ahead = rival and chances[0] > chances[-1] and not close
    if not reason.claims:
        reason = Reason(chances=tuple(chances if is_ahead else chances[:1]))
    elif is_ahead and all(claim.kind in _MERELY_KEPT for claim in reason.claims):
        reason = replace(reason, chances=tuple(chances))
    if rival is None or not (close or reason.cost or len(reason.chances) == 2):
        return reason
    is_early = rival.move.kind == "play" and rival.move.cards[0] in ours.cards
    named = replace(rival.move, kind="play.first") if is_early else rival.move
    # However slim the chances, a move that loses at once or wastes a card is not "about as good".
    closeness = _closeness(view, reason, better, rival) if close and not reason.cost else ""
    return replace(reason, other=named, close=closeness)


def _closeness(view: View, reason: Reason, better: Finding, rival: Prospect) -> str:
    """In a game that is all but decided, even a poor move costs little. That must not pass for praise."""
    if reason.chances or _DECIDED < better.chances < WON - _DECIDED:
        return "even"
    if reason.wins and keeps_win(view, rival.steps.move, 0, _GLANCE, tricks=False):
        return "even"
    return "ahead" if better.chances > _DECIDED else "behind"


def _ranked(ours: Prospect, theirs: Prospect | None) -> list[Fact]:
    return sorted(facts(ours, theirs), key=lambda fact: -fact.weight * (_DIFFERENT if fact.differs else 1))


def _compared(ours: Prospect, rival: Prospect | None, ranked: list[Fact], close: bool) -> Reason:
    if ranked and ranked[0].key.kind in _WINS:
        return _told(ours, _winning(ours, ranked[0], ranked))
    cost = cost_of(rival, ours, ranked, close) if rival else None
    sayable = [fact for fact in ranked if _is_worth_saying(ours, fact, cost, close)]
    # That a card is kept only repeats the move, and that it has a price goes without saying.
    if sayable and sayable[0].key.kind in ("held", "burst") and (not cost or cost.key.kind == "spent"):
        told = _chosen(ours, sayable, room=2)
        return _told(ours, told, cost if len(told) < 2 else None)
    return _told(ours, _chosen(ours, sayable, room=1 if cost or close else 2), cost)


def _is_worth_saying(ours: Prospect, fact: Fact, cost: Cost | None, close: bool) -> bool:
    """Nothing is said twice, and nothing that the next hint may well undo."""
    if fact.then and not ours.steps.plan and (close or not fact.differs or ours.steps.move == PASS):
        return False  # the choice does not hang on this flash or burst, so it may never be advised
    if fact.then and ours.steps.plan and fact.weight < _WORTH_LOOKING_AHEAD:
        return False
    if not fact.claim.kind.startswith("keeps"):
        return True
    if ours.kind == "attack" or (ours.kind == "main" and ours.steps.move != END):
        return False  # what is kept now may be used at the next move
    if isinstance(ours.steps.move, Awaken) and fact.key != Key("card", own_fighter(ours)):
        return False  # and so may another spirit's cores, at the next Awaken
    return cost is None or cost.mood == "still" or cost.key.kind != fact.key.kind


def _winning(ours: Prospect, win: Fact, ranked: list[Fact]) -> list[Fact]:
    """The win, after what this move does towards it."""
    steps = (
        fact
        for fact in ranked
        if fact.key.kind not in _WINS and fact.weight >= _WORTH_ADDING_TO_A_WIN and fact.topic != "attack"
        if not (fact.then or fact.deals or fact.claim.kind.startswith(_AFTERWARDS))
        if fact.barring <= win.barring and (fact.differs or ours.kind == "main") and ours.steps.move != END
    )
    if ours.steps.move in (PASS, NO):
        return [_anyway(win)]
    is_far = win.key.kind != "wins" and not (win.then or win.deals)
    return [*map(_briefly, islice(steps, is_far)), win]


def _forcing(ours: Prospect, barring: frozenset[Surprise]) -> list[Fact]:
    """A win that the solver has proved."""
    sure = [fact for fact in _ranked(ours, None) if not (fact.then or fact.deals) and fact.barring <= barring]
    claim = Claim("forces.with", ours.cards) if ours.cards else Claim("forces")
    if ends_it := any(fact.claim.kind == "last_life" for fact in sure):
        claim = Claim("forces.now")
    win = Fact(claim, Key("forces"), 0, "", True, (), barring, ())
    return _winning(ours, win, [] if ends_it else sure)


def _chosen(ours: Prospect, ranked: list[Fact], room: int) -> list[Fact]:
    """The first fact, and a second that is as sure. A step of a plan always says what comes next."""
    if (rest := affords(ours)) and not (ranked and ranked[0].then):
        sure = [fact for fact in ranked if not (fact.then or fact.deals)]
        for fact in sure:
            if fact.topic == "cheapens" and fact.claim.cards == rest.claim.cards:
                rest = rest._replace(claim=replace(fact.claim, kind="affords.cheaper"))
        return [*islice((_briefly(fact) for fact in sure if fact.topic != "cheapens"), 1), rest]
    if not ranked:
        return []
    move = ours.steps.move
    first = _with_its_like(ranked, move in _IDLE)
    others = (
        fact
        for fact in ranked
        if fact.topic != first.topic and fact.weight >= _WORTH_ADDING
        if (fact.then, fact.deals) == (first.then, first.deals)
        if fact.differs or not isinstance(move, Choose)
    )
    chosen = sorted([first, *islice(others, room - 1)], key=lambda f: f.claim.kind.startswith(_AFTERWARDS))
    # Doing nothing gets no credit for what would happen anyway.
    anyway = [f for f in chosen if move in _IDLE and not (f.differs or f.claim.kind.startswith(_AFTERWARDS))]
    own = [fact for fact in chosen if fact not in anyway]
    return [*own, *map(_anyway, anyway[:1])]


def _briefly(fact: Fact) -> Fact:
    """On the way to something more, a BP needs no comparing."""
    numbers = {name: count for name, count in fact.claim.numbers.items() if name != "best"}
    return fact._replace(
        claim=replace(fact.claim, kind=fact.claim.kind.removesuffix(".tops"), numbers=numbers)
    )


def _anyway(fact: Fact) -> Fact:
    return fact._replace(claim=replace(fact.claim, still=True))


def _with_its_like(ranked: list[Fact], is_idle: bool) -> Fact:
    """The first fact, naming every card that meets the same fate."""
    first = ranked[0]
    if first.topic != "harm" or first.claim.numbers:
        return first
    like = [
        fact
        for fact in ranked
        if (fact.claim.kind, fact.claim.numbers, fact.then) == (first.claim.kind, {}, first.then)
        if not (fact.deals or first.deals) and fact.barring == first.barring
        if fact.differs == first.differs or not is_idle
    ]
    cards = tuple(card for fact in like for card in fact.claim.cards)
    return first._replace(claim=replace(first.claim, cards=cards)) if like else first


def _told(ours: Prospect, told: list[Fact], cost: Cost | None = None) -> Reason:
    move, ground = ours.steps.move, None
    ends_main = ours.kind == "main" and move == END
    gets_through = told[0].key.kind in _THROUGH if told else not ends_main
    if told and told[0].key.kind == "forces" and not ours.state.sides[opponent(ours.player)].deck:
        ground = Claim("decked")
    elif gets_through and (isinstance(move, Attack) or ends_main):
        ground = board.defence(ours.state)
    elif ends_main and not told:
        ground = board.nothing_left(ours.state)
    elif ours.kind == "flash" and move == PASS and not told:
        ground = board.no_awakening(ours.state, ours.player)
    then = told[0].then if told else ()
    return Reason(
        ground,
        tuple(fact.claim for fact in told),
        then=then if ours.steps.plan else (),
        aid=() if ours.steps.plan else then,
        cost=cost.claim if cost else None,
        mood=cost.mood if cost else "would",
        barring=tuple(sorted({surprise for each in (*told, cost) if each for surprise in each.barring})),
        deals=told[0].deals if told else (),
    )
