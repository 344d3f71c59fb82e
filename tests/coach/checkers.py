"""Whether a reason is true. Only the public API is used, and nothing of the code that gives reasons.

What a move is said to do must be within its player's power against every answer, in the true game and in
fresh deals. The answers include Awaken and hidden cards, unless the reason says that it bars them.
"""

import random
from collections import Counter
from math import comb

from battlespirits.bots.solver import forced_win
from battlespirits.cards.catalogue import catalogue
from battlespirits.text.faces import faces
from battlespirits.text.terms import REMINDERS

WORK = 1500  # moves tried for one claim in one deal
LUCKY_DEALS = 20
WINDOWS = ("flash", "burst", "hand")
SURPRISES = ("awaken", "hidden")
UNUSED = ("keeps.held", "keeps.burst", "keeps.spent")  # these say only that the move does not use it up


class Undecided(Exception):
    """There were too many answers to try."""


class Seat:
    """One player's half of a board."""

    def __init__(self, board, player):
        self.__dict__.update(board[f"p{player}"])
        self.player = player
        copies = Counter()
        self.units = {}
        for unit in self.field:
            copies[unit["card"]] += 1
            copy = copies[unit["card"]]
            self.units[f"p{player}:{unit['card']}" + (f"/{copy}" if copy > 1 else "")] = unit
        self.spirits = [unit for unit in self.field if unit["bp"] is not None]
        self.ready = [unit for unit in self.spirits if not unit["exhausted"]]
        self.cores = self.reserve + self.spent + sum(unit["cores"] for unit in self.field)
        self.spare = self.reserve + sum(max(0, u["cores"] - card(u["card"]).min_cores) for u in self.field)

    def copies(self, name):
        """Copies are numbered afresh when one leaves, so any of them may be the one that a name meant."""
        return [unit for unit in self.field if unit["card"] == number(name)]


class Scene:
    """A game as it stands, from one player's side."""

    def __init__(self, game, player):
        board = self.board = game.view("all").board()
        self.game, self.player = game, player
        self.own, self.rival = Seat(board, player), Seat(board, 3 - player)

    def preview(self, number):
        """Of playing a card, with any effect."""
        view = self.game.view(self.player)
        shown = [view.preview(f"play {number}{effect}") for effect in ("", " effect 1", " effect 2")]
        return next((each for each in shown if each.cost is not None), None)

    def needs(self, number):
        """The cores that it takes, by the printed reductions where the card cannot be played now."""
        shown = self.preview(number) if self.game.decision.kind == "main" else None
        if shown:
            return shown.cost + card(number).min_cores
        matched = Counter(card(number).reductions) & Counter(self.own.symbols)
        return max(0, card(number).cost - matched.total()) + card(number).min_cores


class End(Scene):
    """The same where a line ends, with how it began and what happened."""

    def __init__(self, game, start, events):
        super().__init__(game, start.player)
        self.start, self.events = start, events
        self.winner = game.result and game.result.winner

    def of(self, seat, *kinds):
        return [event for event in self.events if event.kind in kinds and event.player == seat.player]

    def cards(self, seat, *kinds):
        return [each for event in self.of(seat, *kinds) for each in event.cards]

    def total(self, seat, kind, number=None):
        return sum(event.amount for event in self.of(seat, kind) if number in (None, *event.cards))

    def lost(self, seat):
        left = self.of(seat, "destroyed", "returned") + [e for e in self.of(seat, "sent") if e.level]
        return [event.cards[0] for event in left]

    @property
    def battle(self):
        """The player's BP, and the opposing BP."""
        for event in self.events:
            if event.kind == "compared":
                return (event.bp, event.amount)[:: 1 if event.player == self.player else -1]
        return None

    def fought(self, claim):
        return "opposing" not in claim.numbers or self.battle == (
            claim.numbers["bp"],
            claim.numbers["opposing"],
        )


def has_a_choice(game):
    return len(game.decision.options) > 1 or game.decision.kind == "main"


def card(number):
    return catalogue().card(number)


def number(name):
    return name.split(":")[-1].split("/")[0]


# Facts on the board: each is given the scene, the claim's card and its numbers.


def _cheapest_spirit(scene, name, cores):
    held = [each for each in scene.own.hand if card(each).type == "spirit"]
    return name in held and cores == scene.needs(name) == min(map(scene.needs, held))


def _no_spirit_in_hand(scene, _):
    return all(card(each).type != "spirit" for each in scene.own.hand)


def _all_exhausted(scene, _, count):
    return len(scene.rival.spirits) == count and not scene.rival.ready


def _to_next_level(unit):
    return min((n - unit["cores"] for n in card(unit["card"]).thresholds if n > unit["cores"]), default=99)


def _short(scene, name, cores, spare):
    cheapest = min(map(scene.needs, scene.own.hand))
    return name in scene.own.hand and cheapest == scene.needs(name) == cores > spare == scene.own.spare


def _outnumbered(scene, _, attackers, blockers):
    decision = (_after(scene, "end") if scene.game.decision.kind == "main" else scene).game.decision
    able = sum(str(option).startswith("attack") for option in decision.options)
    if decision.kind != "attack":  # an effect comes first
        able = min(attackers, len(scene.own.ready))
    return attackers == able > blockers == len(scene.rival.ready)


def _after(scene, move):
    game = scene.game.copy()
    game.apply(move)
    return Scene(game, scene.player)


def _keeping_draws(scene, _):
    if scene.game.decision.kind != "mulligan":
        return False
    return [len(_first_main_step(scene, move).own.hand) for move in ("keep", "mulligan")] in ([5, 4], [6, 5])


def _first_main_step(scene, move):
    game = _after(scene, move).game
    while game.decision.kind != "main":
        game.apply(game.decision.options[0])
    return Scene(game, scene.player)


def _goes_first(scene, _):
    return (
        scene.game.decision.kind == "first"
        and _first_main_step(scene, "first").board["active"] == scene.player
    )


def _second_gets_more(scene, _):
    """By the player's first turn, the opponent has had one with no new core and no attack step."""
    if scene.game.decision.kind != "first":
        return False
    first = _first_main_step(scene, "second")
    game, steps = first.game, []
    while game.decision.player != scene.player or game.decision.kind != "main":
        steps += [event.detail for event in game.apply("end") if event.kind == "step"]
    later = Scene(game, scene.player)
    return "attack" not in steps and later.own.cores > later.rival.cores == scene.rival.cores


def _opener(scene, name, cores):
    return (
        name in scene.own.hand
        and scene.needs(name) <= cores == scene.own.reserve
        and _keeping_draws(scene, None)
    )


def _awakening_fighter(scene):
    """The player's spirit in this battle, if Awaken could bring it cores."""
    battle = scene.board["battle"]
    name = battle["attacker" if scene.board["active"] == scene.player else "blocker"]
    return name if name and "awaken" in scene.own.units[name]["keywords"] else None


def _awaken_idle(scene, _):
    offered = any(surprise_of(each) == "awaken" for each in scene.game.decision.options)
    return offered and not _awakening_fighter(scene)


def _awaken_short(scene, name, cores, spare):
    unit = scene.own.units[name]
    others = [each for each in scene.own.spirits if each is not unit]
    spared = sum(max(0, each["cores"] - card(each["card"]).min_cores) for each in others)
    return name == _awakening_fighter(scene) and _to_next_level(unit) == cores > spare == spared


GROUNDS = {
    "only": lambda s, _: not has_a_choice(s.game),
    "first": _goes_first,
    "second": _second_gets_more,
    "opener": _opener,
    "slow": _cheapest_spirit,
    "slow.kept": lambda s, name, cores: _cheapest_spirit(s, name, cores) and _keeping_draws(s, None),
    "fifth_card": _keeping_draws,
    "no_spirit": _no_spirit_in_hand,
    "decked": lambda s, _: not s.rival.deck,
    "undefended": lambda s, _: not s.rival.spirits,
    "exhausted": _all_exhausted,
    "exhausted.one": lambda s, _, count: count == 1 and _all_exhausted(s, _, 1),
    "exhausted.both": lambda s, _, count: count == 2 and _all_exhausted(s, _, 2),
    "outnumbered": _outnumbered,
    "awaken.idle": _awaken_idle,
    "awaken.top": lambda s, name: name == _awakening_fighter(s) and _to_next_level(s.own.units[name]) == 99,
    "awaken.short": _awaken_short,
    "short": _short,
    "short.none": lambda s, name, cores, spare: spare == 0 and _short(s, name, cores, 0),
    "no_level": lambda s, name, cores, reserve: (
        min(map(_to_next_level, s.own.field))
        == _to_next_level(s.own.units[name])
        == cores
        > reserve
        == s.own.reserve
    ),
    "top_levels": lambda s, _: not s.own.hand and {*map(_to_next_level, s.own.field)} == {99},
}


# What a move does, or costs: each is given an end, the claim's card and its numbers.


def _blocker_falls(end):
    blockers = end.cards(end.rival, "blocked")
    return (
        blockers[0] in end.cards(end.rival, "destroyed") if blockers else bool(end.of(end.rival, "life_lost"))
    )


def _outclasses(end, _, bp):
    if not end.of(end.rival, "blocked"):
        return _blocker_falls(end)
    own, opposing = end.battle or (0, 0)
    unhurt = end.cards(end.own, "attacked")[0] not in end.lost(end.own)
    return _blocker_falls(end) and own >= bp and own > opposing and unhurt


def _marked(detail, *, own):
    return lambda e, name: any(
        name in each.cards and each.detail == detail for each in e.of(e.own if own else e.rival, "marked")
    )


def _discarded(end, detail):
    return sum(len(each.cards) for each in end.of(end.rival, "discarded") if each.detail == detail)


def _bp_changed(end, seat, name, sign):
    return sum(max(0, sign * each.amount) for each in end.of(seat, "bp_changed") if name in each.cards)


def _fields(end, name, bp):
    return any(each.cards == (name,) and each.bp == bp for each in end.of(end.own, "summoned"))


def _raised(end, name, level, bp=None):
    rose = end.start.own.units[name]["level"] < level
    return rose and any((unit["level"], unit["bp"]) == (level, bp) for unit in end.own.copies(name))


def _tops(end, bp, best):
    return bp > best == max(unit["bp"] for unit in end.start.rival.spirits)


def _soul(end, name):
    texts = [effect.en for unit in end.own.field for effect in faces()[unit["card"]].effects]
    texts += [REMINDERS[keyword].en for unit in end.own.field for keyword in unit["keywords"]]
    moved = end.start.own.soul != name and number(end.own.soul) == number(name)
    return moved and any("soul core" in text for text in texts)


def _frees_soul(end, name):
    least = card(number(name)).min_cores
    holder = end.own.units.get(end.own.soul)
    return (
        holder
        and number(name) == holder["card"]
        and end.start.own.units[name]["cores"] <= least < holder["cores"]
    )


def _sets(condition):
    return lambda e, name: e.own.burst == name and card(name).burst[1].burst == condition


def _is_flash(name):
    return "swift" in card(name).keywords or any("flash" in effect.timing for _, effect in card(name).magic)


def _played(end):
    return end.cards(end.own, "summoned", "placed", "used", "activated")


def _cheapens(end, name, base, cost):
    least = card(name).min_cores
    return name in end.own.hand and end.start.needs(name) - least == base > cost == end.needs(name) - least


def _follows_cheaper(end, name, base, cost):
    plays = end.of(end.own, "summoned", "placed", "used")
    paid = [each.amount for each in plays if each.cards == (name,)]
    return end.start.needs(name) - card(name).min_cores == base > cost and cost in paid


def _drawn_next(end, name):
    drawn = end.own.deck[:1]
    return name in drawn or (end.board["step"] == "main" and name in end.own.hand)


def _unchanged(end, _):
    """But for the card that was used, and the cores that paid for it."""

    def standing(scene):
        own = scene.own
        field = [(unit["card"], unit["exhausted"], unit["keywords"]) for unit in own.field]
        cards = len(own.hand) + len(own.trash) + bool(own.burst)
        rival = scene.board[f"p{scene.rival.player}"]
        return field, own.life, own.cores, own.deck, cards, rival

    rose = any(
        (new["bp"] or 0) > (old["bp"] or 0)
        for old, new in zip(end.start.own.field, end.own.field, strict=False)
    )
    is_used = len(end.own.trash) == len(end.start.own.trash) + 1
    return is_used and standing(end) == standing(end.start) and not rose and len(end.events) == 1


def _shields(end, name, life):
    fell = end.cards(end.own, "blocked") == [name] and name in end.lost(end.own)
    return fell and end.own.life == life == end.start.own.life


def _priced_out(end, name):
    return name in end.own.hand and end.needs(name) > end.own.spare


DEEDS = {
    "last_life": lambda e, _: e.winner == e.player and e.rival.life == 0,
    "all_out": lambda e, _, last: e.winner == e.player and e.rival.life == 0 and e.start.rival.life == last,
    "forces": lambda e, _: e.winner == e.player,
    "forces.with": lambda e, name: (
        e.winner == e.player and (name in e.start.own.hand or e.start.own.copies(name))
    ),
    "forces.now": lambda e, _: e.winner == e.player and e.rival.life == 0,
    "takes": lambda e, _, life: e.total(e.rival, "life_lost") >= life,
    "outclasses": _outclasses,
    "toll": lambda e, _: _blocker_falls(e),
    "presses": lambda e, _: e.of(e.rival, "blocked", "life_lost"),
    "destroys": lambda e, name, **_: name in e.cards(e.rival, "destroyed"),
    "trades": lambda e, name, **_: name in e.cards(e.rival, "destroyed") and e.cards(e.own, "destroyed"),
    "returns": lambda e, name: name in e.cards(e.rival, "returned"),
    "removes": lambda e, name: name in e.lost(e.rival),
    "exhausts": lambda e, name: name in e.cards(e.rival, "exhausted"),
    "drains": lambda e, name, cores: e.total(e.rival, "cores_removed", name) >= cores,
    "weakens": lambda e, name, bp: _bp_changed(e, e.rival, name, -1) >= bp,
    "mills": lambda e, _, cards: _discarded(e, "") >= cards <= len(e.start.rival.deck) - len(e.rival.deck),
    "mills.all": lambda e, _: e.start.rival.deck and not e.rival.deck and e.board["active"] == e.player,
    "discards": lambda e, _, cards: _discarded(e, "hand") >= cards,
    "marks.skip_refresh": _marked("skip_refresh", own=False),
    "marks.cannot_attack": _marked("cannot_attack", own=False),
    "marks.cannot_block": _marked("cannot_block", own=False),
    "marks.unblockable": _marked("unblockable", own=True),
    "marks.protected": _marked("protected", own=True),
    "hinders.ends": lambda e, _: e.of(e.rival, "step_ended"),
    "hinders.taxes": lambda e, _: e.of(e.rival, "attacks_taxed"),
    "forbids": lambda e, _, bp: any(each.amount == bp for each in e.of(e.own, "attacks_forbidden")),
    "lasting": lambda e, name: name in e.cards(e.own, "lasting"),
    "life": lambda e, _, life: e.own.life >= e.start.own.life + life,
    "cores": lambda e, _, cores: e.own.cores >= e.start.own.cores + cores,
    "life_to_cores": lambda e, _, cores, life: (
        e.own.cores >= e.start.own.cores + cores and e.own.life == life < e.start.own.life
    ),
    "recovers": lambda e, _, cores: e.own.spent <= e.start.own.spent - cores,
    "draws": lambda e, _, cards: len(e.cards(e.own, "drew")) >= cards,
    "finds": lambda e, _, cards: len(e.cards(e.own, "added")) >= cards,
    "fetches": lambda e, name: name in e.cards(e.own, "added"),
    "looks": lambda e, _, cards: len(e.cards(e.own, "viewed", "revealed")) >= cards,
    "top": _drawn_next,
    "refreshes": lambda e, name: name in e.cards(e.own, "refreshed"),
    "boosts": lambda e, name, bp: _bp_changed(e, e.own, name, 1) >= bp,
    "summons": _fields,
    "summons.tops": lambda e, name, bp, best: _fields(e, name, bp) and _tops(e, bp, best),
    "places": lambda e, name: name in e.cards(e.own, "placed") and card(name).symbols,
    "spirits": lambda e, _, spirits, rivals: (len(e.own.spirits), len(e.rival.spirits)) == (spirits, rivals),
    "level": _raised,
    "level.tops": lambda e, name, level, bp, best: _raised(e, name, level, bp) and _tops(e, bp, best),
    "level.nexus": _raised,
    "nears": lambda e, name, count, level, cores: (
        e.start.own.units[name]["cores"] < e.own.units[name]["cores"] == count < cores
        and card(number(name)).level_with(cores - 1) < level == card(number(name)).level_with(cores)
    ),
    "soul": _soul,
    "frees_soul": _frees_soul,
    "sets.spirit_destroyed": _sets("spirit_destroyed"),
    "sets.life_lost": _sets("life_lost"),
    "sets.summon_effect_resolved": _sets("summon_effect_resolved"),
    "cheapens": _cheapens,
    "affords": lambda e, name: name in _played(e),
    "affords.cheaper": _follows_cheaper,
    "flash": lambda e, name, cores: (
        name in e.own.hand and _is_flash(name) and e.start.needs(name) == cores <= e.own.reserve
    ),
    "guards": lambda e, _, blockers, spirits, life: (
        len(e.own.ready) >= blockers and (len(e.start.rival.spirits), e.start.own.life) == (spirits, life)
    ),
    "guards.hand": lambda e, _, blockers, cards, life: (
        len(e.own.ready) >= blockers and (len(e.start.rival.hand), e.start.own.life) == (cards, life)
    ),
    "guards.now": lambda e, _, blockers, attackers: (
        len(e.own.ready) >= blockers and len(e.start.rival.ready) == attackers
    ),
    "shields": _shields,
    "shields.risks": _shields,
    "keeps.card": lambda e, name, **_: e.start.own.copies(name) and name not in e.lost(e.own),
    "keeps.life": lambda e, _, life: e.own.life == life,
    "keeps.held": lambda e, name: name in e.own.hand,
    "keeps.burst": lambda e, name: e.own.burst == name,
    "keeps.drop": lambda e, name: any(
        u["level"] >= e.start.own.units[name]["level"] for u in e.own.copies(name)
    ),
    "keeps.spent": lambda e, _: e.own.spent <= e.start.own.spent,
}

COSTS = {
    "loses.game": lambda e, _: e.winner == e.rival.player,
    "loses.turn": lambda e, _: e.winner == e.rival.player,
    "idle": _unchanged,
    "loses.life": lambda e, _, life: e.own.life == life < e.start.own.life,
    "loses.card": lambda e, name, **_: name in e.lost(e.own),
    "loses.trade": lambda e, name, **_: name in e.lost(e.own) and e.lost(e.rival),
    "pays.card": lambda e, name: name in e.cards(e.own, "destroyed") and not e.battle,
    "pays.level": lambda e, name: any(
        u["level"] < e.start.own.units[name]["level"] for u in e.own.copies(name)
    ),
    "pays.cores": lambda e, _, cores: e.own.spent >= e.start.own.spent + cores,
    "loses.gifts": lambda e, _, cores: (
        e.rival.cores >= e.start.rival.cores + cores and e.of(e.rival, "life_lost")
    ),
    "loses.priced_out": _priced_out,
}


def _is_on_the_field(claim, scene):
    return all(name in scene.own.units | scene.rival.units for name in claim.cards if ":" in name)


def comes_true(claim, end):
    """Of a deed or a cost."""
    check = (DEEDS | COSTS)[claim.kind]
    if not _is_on_the_field(claim, end.start):
        return False
    if claim.kind == "destroys" and Counter(claim.cards) - Counter(end.cards(end.rival, "destroyed")):
        return False
    return end.fought(claim) and all(check(end, name, **claim.numbers) for name in claim.cards or [None])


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


def surprise_of(move):
    verb, _, rest = str(move).partition(" ")
    if verb == "awaken":
        return "awaken"
    return "hidden" if verb in ("play", "burst") or (verb == "use" and ":" not in rest) else None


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
        if not (_is_on_the_field(claim, scene) and GROUNDS[claim.kind](scene, name, **claim.numbers)):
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
