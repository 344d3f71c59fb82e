"""What each kind of claim means on a board. Only the public API is used."""

from collections import Counter

from battlespirits.text.faces import faces
from battlespirits.text.terms import REMINDERS
from tests.coach.scenes import Scene, card, has_a_choice, number, surprise_of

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


def is_on_the_field(claim, scene):
    return all(name in scene.own.units | scene.rival.units for name in claim.cards if ":" in name)


def comes_true(claim, end):
    """Of a deed or a cost."""
    check = (DEEDS | COSTS)[claim.kind]
    if not is_on_the_field(claim, end.start):
        return False
    if claim.kind == "destroys" and Counter(claim.cards) - Counter(end.cards(end.rival, "destroyed")):
        return False
    return end.fought(claim) and all(check(end, name, **claim.numbers) for name in claim.cards or [None])
