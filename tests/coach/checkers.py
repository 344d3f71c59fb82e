"""Whether a reason is true. Only the public API is used, and nothing of the code that gives reasons.

What a move is said to do must be within its player's power against every answer, in the true game and in
fresh deals. The answers include Awaken and hidden cards, unless the reason says that it bars them.
"""

import random
from math import comb

from battlespirits.bots.solver import forced_win
from tests.coach.claims import GROUNDS, comes_true, is_on_the_field
from tests.coach.scenes import End, Scene, number, surprise_of

WORK = 1500  # moves tried for one claim in one deal
LUCKY_DEALS = 20
WINDOWS = ("flash", "burst", "hand")
SURPRISES = ("awaken", "hidden")
UNUSED = ("keeps.held", "keeps.burst", "keeps.spent")  # these say only that the move does not use it up


class Undecided(Exception):
    """There were too many answers to try."""


class Trial:
    """Whether the `seekers` can make the claims come true after a move, whatever anyone else answers."""

    def __init__(self, claims, seekers, barring, *, plan=(), aid=()):
        self.claims, self.seekers, self.barring, self.plan, self.aid = claims, seekers, barring, plan, aid
        self.whole_turn = any(claim.kind in ("all_out", "loses.turn") for claim in claims)

    def passes(self, game, move):
        self.start, self.work, self.known = Scene(game, game.decision.player), WORK, {}
        return self._after(game, move, (), self.plan, ())

    def _after(self, game, move, events, plan, flashes):
        """`flashes` are the players of those that this battle has seen."""
        self.work -= 1
        if self.work < 0:
            raise Undecided
        game, over = game.copy(), False
        for event in game.apply(move):
            over = over or event.kind == ("turn" if self.whole_turn else "step")
            events += () if over else (event,)
        decision = None if over else game.decision
        if decision and decision.kind == "main" and plan:
            ways = [each for each in decision.options if _card_of(each, game) == plan[0]]
            if ways:
                return any(self._after(game, way, events, plan[1:], ()) for way in ways)
        if decision is None or (decision.kind in ("main", "attack") and not self.whole_turn):
            end = End(game, self.start, events)
            return not (over and self.whole_turn) and all(comes_true(claim, end) for claim in self.claims)
        if decision.kind != "attack":
            return self._answered(game, events, plan, flashes)
        if (board := str(game.view("all").board())) not in self.known:
            self.known[board] = self._answered(game, events, plan, ())
        return self.known[board]

    def _answered(self, game, events, plan, flashes):
        decision = game.decision
        more = (decision.player,) * (decision.kind in WINDOWS)
        results = (
            self._after(game, answer, events, plan, flashes + more * (answer != "pass"))
            for answer in self._answers(game, decision, flashes.count(decision.player))
        )
        return any(results) if decision.player in self.seekers else all(results)

    def _answers(self, game, decision, flashes):
        options = decision.options
        if decision.kind == "main":
            return ["end"]
        if decision.kind == "attack":
            view = game.view(decision.player)
            attacks = [option for option in options if str(option) != "end"]
            return sorted(attacks, key=lambda attack: view.preview(attack).bp or 0) or ["end"]
        if decision.kind not in WINDOWS:
            return unbarred(decision, self.barring) if decision.player != self.start.player else options
        # Cores can go back and forth for ever, so a few flashes must do.
        if decision.player in self.seekers:
            return ["pass", *(each for each in options if flashes < 4 and _card_of(each, game) in self.aid)]
        return [
            "pass",
            *(each for each in unbarred(decision, self.barring) if flashes < 1 and str(each) != "pass"),
        ]


def unbarred(decision, barring):
    """The options that a reason does not leave out."""
    options = decision.options
    if decision.kind not in WINDOWS:
        declining = [each for each in options if str(each) == "no"]
        return (decision.prompt.hidden and "hidden" in barring and declining) or options
    return [each for each in options if surprise_of(each) not in barring]


def _is_forced(game, move, claim, barring):
    """The solver's moves win against answers at random, from all that the reason does not bar."""
    start, rng = Scene(game, game.decision.player), random.Random(0)
    for _ in range(3):
        played = game.copy()
        events = played.apply(move)
        while (decision := played.decision) and all(event.kind != "turn" for event in events):
            if decision.player != start.player or (len(decision.options) == 1 and decision.kind != "main"):
                events += played.apply(
                    rng.choice(unbarred(decision, barring * (decision.player != start.player)))
                )
            elif found := forced_win(played.view(start.player), 0, 4 * WORK, tricks=not barring):
                events += played.apply(found)
            else:
                return False
        if not comes_true(claim, End(played, start, events)):
            return False
    return True


def _card_of(option, game):
    verb, _, rest = str(option).partition(" ")
    if verb == "burst":
        return game.view("all").to_dict()[f"p{game.decision.player}"]["burst"]
    return number(rest.split(" ")[0]) if verb in ("play", "use", "awaken") else None


def _deals(case, count):
    return [case.view.sample(1000 + seed) for seed in range(count)]


def _could_be_luck(claimed, of, found, among):
    """Whether two counts of deals may come from one rate, by Fisher's exact test."""
    total, both = claimed + found, of + among
    tail = sum(comb(of, n) * comb(among, total - n) for n in range(claimed, min(of, total) + 1))
    return 1000 * tail >= comb(both, total)


def _deeds_hold(case, reason):
    seekers, move = [case.game.decision.player], case.better.move
    apart = [each for each in reason.deeds if each.kind.startswith(("affords", "all_out", "forces", *UNUSED))]
    groups = [[claim for claim in reason.deeds if claim not in apart], *([claim] for claim in apart)]

    def holds(claims, game):
        if claims[0].kind.startswith("forces"):
            return _is_forced(game, move, claims[0], reason.barring)
        plan = claims[0].cards if claims[0].kind.startswith("affords") else reason.then
        barring = SURPRISES if claims[0].kind in UNUSED else reason.barring
        return Trial(claims, seekers, barring, plan=plan, aid=reason.aid).passes(game, move)

    def hold(game):
        return all(holds(claims, game) for claims in groups if claims)

    if reason.deals:
        return _could_be_luck(*reason.deals, sum(map(hold, _deals(case, LUCKY_DEALS))), LUCKY_DEALS)
    return all(map(hold, [case.game, *_deals(case, 2)]))


def _cost_holds(case, reason):
    """What "could" happen is in the opponent's power with open cards, unless the player has a surprise."""
    if reason.cost.kind.startswith(("pays", "idle")):
        start, game = Scene(case.game, case.game.decision.player), case.game.copy()
        events = game.apply(case.other.move)
        return comes_true(reason.cost, End(game, start, events))
    seekers = [3 - case.game.decision.player] if reason.mood == "could" else []
    trial = Trial([reason.cost], seekers, SURPRISES if seekers else reason.barring)
    return all(trial.passes(game, case.other.move) for game in [case.game, *_deals(case, 2)])


def _names_the_other_move(case, reason):
    move, named = str(case.other.move), reason.other
    verb = {"cores": "choose", "order": "choose", "amount": "choose", "mode": "choose"}
    word = named.kind.partition(".")[0]
    return move.split()[0] == verb.get(word, word) and all(number(each) in move for each in named.cards[:1])


def faults(case, reason):
    """The parts of the reason that are false. Raises Undecided."""
    found = []
    if claim := reason.ground:
        scene = Scene(case.game, case.game.decision.player)
        name = next(iter(claim.cards), None)
        if not (is_on_the_field(claim, scene) and GROUNDS[claim.kind](scene, name, **claim.numbers)):
            found.append("ground")
    if reason.deeds and not _deeds_hold(case, reason):
        found.append("deeds")
    if reason.cost and not _cost_holds(case, reason):
        found.append("cost")
    if reason.other and not _names_the_other_move(case, reason):
        found.append("other")
    if not _agrees_with_the_search(case, reason):
        found.append("search")
    return found


def _agrees_with_the_search(case, reason):
    is_sure = not reason.barring and any(claim.kind.startswith("forces") for claim in reason.deeds)
    percents = [each.chances / 10 for each in (case.better, case.other) if each]
    low, high = {"ahead": (90, 100), "behind": (0, 10)}.get(reason.close, (0, 100))
    # Two moves that read alike cannot be told apart in words, however close they are.
    moves = [str(each.move).split() for each in (case.better, case.other) if each]
    is_alike = moves[0][:2] == moves[-1][:2] or moves[0][0] == moves[-1][0] in ("move", "choose", "yes")
    is_no_rival = reason.cost and reason.cost.kind in ("loses.game", "idle")
    return (
        is_sure == case.forced
        and (bool(reason.close) == case.close or (case.close and (is_alike or is_no_rival)))
        and low <= percents[0] <= high
        and all(abs(said - true) <= 0.5 for said, true in zip(reason.chances, percents, strict=False))
    )
