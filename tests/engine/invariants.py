"""What must hold at every decision of every game. The tests and benchmarks/soak.py share these checks.

`Ledger` is cheap enough for every decision of a long run. `Audit` costs a hundred times as much.
"""

import random
from collections import Counter

from battlespirits import Game, IllegalAction
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.state import RESERVE, SPENT, VOID
from tests.engine.random_play import CARDS, field_names, state_of

MOST_DECISIONS = 20_000
ALWAYS_ASKED = ("main", "attack", "flash", "block", "burst")
SECRET_EVENTS = ("drew", "viewed", "burst_set")
VIEWERS = (1, 2, "table")


def play_checked(fixture, share=1.0, moves=None):
    """Play a game out, or for so many moves, auditing `share` of its decisions. Returns both counts."""
    game, player = fixture.start(), fixture.player()
    rng = random.Random(f"audit {fixture.number}")
    ledger, audit = Ledger(game), Audit(fixture, rng)
    history, audits = [], 0
    try:
        ledger.check(game, [])
        while game.decision is not None and len(history) != moves:
            assert len(history) < MOST_DECISIONS, "the game does not end"
            move = player.choose(game)
            audited = rng.random() < share
            events = audit.apply(game, move, history) if audited else game.apply(move)
            history.append((move, events))
            audits += audited
            ledger.check(game, events)
        if game.result:
            check_ending(game)
        if rng.random() < share * 5:
            check_replay(fixture, history, game)
    except Exception as error:
        last = "; ".join(str(move) for move, _ in history[-5:])
        error.add_note(f"in {fixture}, after {len(history)} moves, the last being: {last}")
        raise
    return len(history), audits


def snapshot(game):
    decision = game.decision
    return game.view("all").board(), decision and (decision.prompt, decision.limits, list(decision.options))


def _owned(side):
    """A player's cards, wherever they are. A token is no card while it is on the field."""
    cards = [*side.hand, *side.deck, *side.trash, *side.resolving]
    cards += [unit.card for unit in side.field if not unit.card.is_token]
    return [*cards, side.burst] if side.burst else cards


def _cores(side):
    """How many lie in each place."""
    piles = {RESERVE: side.reserve, SPENT: side.spent, "life": side.life}
    return piles | {unit.uid: unit.cores for unit in side.field}


class Ledger:
    """Counts cards and cores, and looks at what is asked."""

    def __init__(self, game):
        sides = state_of(game).sides
        self.cards = {player: sorted(map(id, _owned(side))) for player, side in sides.items()}
        self.cores = {player: sum(_cores(side).values()) for player, side in sides.items()}
        self.voided = set()  # players whose soul core has left the game
        self.diverting = False

    def check(self, game, events):
        state = state_of(game)
        doubt = {1: 0, 2: 0}  # no event says whether new life, or a token's core, came from the void
        for event in events:
            if event.kind in ("cores_gained", "cores_added", "life_gained"):
                self.cores[event.player] += event.amount
                doubt[event.player] += event.amount * (event.kind == "life_gained")
            elif event.kind == "summoned" and event.cards[0] in catalogue().tokens:
                self.cores[event.player] += 1
                doubt[event.player] += 1
            elif event.detail == "void":
                self.cores[event.player] -= event.amount
            elif event.kind in SECRET_EVENTS:
                for viewer in (3 - event.player, "table"):
                    assert set(event.seen_by(viewer).cards) == {"?"}, f"{event.kind} shows a secret"
        diverted, self.diverting = self.diverting, "divert cores_placed" in state.keys
        for player, side in state.sides.items():
            assert sorted(map(id, _owned(side))) == self.cards[player], "cards are not conserved"
            assert len(side.seen) == len(side.deck) >= side.looking, "what is known of a deck does not fit it"
            assert len(side.trash_uids) == len(side.trash), "a card in the trash has no identity"
            cores = _cores(side)
            assert min(cores.values()) >= 0, "a count of cores is negative"
            missing, self.cores[player] = self.cores[player] - sum(cores.values()), sum(cores.values())
            assert 0 <= missing <= doubt[player] or diverted or self.diverting, (
                "cores changed, and not through the void"
            )
            if side.soul == VOID:
                self.voided.add(player)
            else:
                assert cores.get(side.soul), "the soul core lies where there is no core"
                assert player not in self.voided, "the soul core came back from the void"

        decision = game.decision
        assert (decision is None) != (game.result is None), "exactly one of decision and result is None"
        if decision is not None:
            assert decision.options, "there are no options"
            # A summon has more payments than are listed.
            forced = len(decision.options) == 1 and decision.kind not in (*ALWAYS_ASKED, "summon")
            assert decision.prompt.hidden or not forced, "a question with one answer was asked"


class Audit:
    """The costly checks, around one move."""

    def __init__(self, fixture, rng):
        self.decks, self.rng = fixture.decks, rng

    def apply(self, game, move, history):
        """Check the decision, make the move, and check that the move touched nothing else."""
        before = snapshot(game)
        check_field(game)
        check_options(game)
        viewer = self.rng.choice(VIEWERS)
        self.check_secrets(game, viewer)
        self.check_sample(game, viewer)
        play_on(game.copy(), self.rng, 5)
        assert snapshot(game) == before, "looking at a game, or playing on in a copy, changed it"

        refused = self.after_refusals(game, history)
        copy, view, unread = game.copy(), game.view(viewer), game.view(viewer)
        seen = sight(view)
        events = game.apply(move)
        assert snapshot(copy) == before, "a copy changed when its game went on"
        assert sight(view) == sight(unread) == seen, "a view changed when its game went on"
        assert refused.apply(move) == events, "a refused move changed what happens next"
        assert snapshot(refused) == snapshot(game), "a refused move changed what happens next"
        return events

    def after_refusals(self, game, history):
        """A copy that has been given earlier moves and spoilt options, and has refused them."""
        before, tried = snapshot(game), game.copy()
        earlier = [str(move) for move, _ in self.rng.sample(history, min(4, len(history)))]
        option = str(self.rng.choice(game.decision.options))
        for text in [*earlier, option.replace("=", "=9"), f"{option} soul", f"{option} with spent=1"]:
            if not game.view("all").preview(text).legal:
                try:
                    tried.apply(text)
                except IllegalAction:
                    continue
                raise AssertionError(f"the preview refuses '{text}', and the game takes it")
        assert snapshot(tried) == before, "a refused move changed the game"
        return tried

    def check_secrets(self, game, viewer):
        view, whole = game.view(viewer), game.view("all").to_dict()
        for player in (1, 2):
            shown, true = view.to_dict()[f"p{player}"], whole[f"p{player}"]
            hidden = {"deck": ["?"] * len(true["deck"])}
            if player != viewer:
                hidden |= {"hand": ["?"] * len(true["hand"]), "burst": true["burst"] and "?"}
            assert shown == true | hidden, "a view shows a secret, or hides what is public"
        assert view.decision == (game.decision if viewer == game.decision.player else None)

        other = with_other_secrets(game, viewer, self.rng).view(viewer)
        assert sight(other) == sight(view), "a view depends on a secret"
        for text in ("burst", *(f"play {card}" for card in whole[f"p{game.decision.player}"]["hand"][:2])):
            assert other.preview(text).reason == view.preview(text).reason, "a refusal depends on a secret"
        seed = self.rng.getrandbits(32)
        samples = [view.sample(seed), other.sample(seed)]
        assert snapshot(samples[0]) == snapshot(samples[1]), "a sample depends on a secret"
        futures = [play_on(sample, random.Random(seed), 4) for sample in samples]
        assert futures[0] == futures[1], "a sample's future depends on a secret"

    def check_sample(self, game, viewer):
        view = game.view(viewer)
        sample = view.sample(self.rng.getrandbits(32))
        assert sample.decision.prompt == game.decision.prompt, "a sample stands at another decision"
        assert sight(sample.view(viewer)) == sight(view), "a sample looks different to its viewer"
        for player, deck in enumerate(self.decks, 1):
            side = state_of(sample).sides[player]
            if player == viewer or deck.cards in catalogue().published:
                assert Counter(card.id for card in _owned(side)) == Counter(deck.cards), (
                    "a sample does not keep to a known list"
                )
            assert side.burst is None or side.burst.burst, "a sample's set card has no burst"


def cards_of(side):
    loose = filter(None, (side["burst"], side.get("resolving")))
    field = [entry["card"] for entry in side["field"] if entry["card"] in CARDS]
    return Counter([*side["hand"], *side["deck"], *side["trash"], *loose, *field])


def sight(view):
    """All that a view tells."""
    return view.board(), view.prompt, view.decision, view.could_act(), view.result, view.moves


def play_on(game, rng, moves):
    events = []
    while moves and game.decision is not None:
        events += game.apply(rng.choice(game.decision.options))
        moves -= 1
    return events


def with_other_secrets(game, viewer, rng):
    """The same game for all that `viewer` knows, with the unseen cards swapped about and other luck."""
    state = state_of(game).copy()
    state.seed = rng.getrandbits(64)
    eyes = 3 if viewer == "table" else viewer
    for player, side in state.sides.items():
        deck, hand = list(side.deck), list(side.hand)
        slots = [(deck, index) for index, seen in enumerate(side.seen) if seen & eyes != eyes]
        if player != viewer:
            slots += [(hand, index) for index, card in enumerate(hand) if card not in side.shown]
        cards = [pile[index] for pile, index in slots]
        rng.shuffle(cards)
        if player != viewer and side.burst and side.burst not in side.shown:
            for index in [index for index, card in enumerate(cards) if card.burst][:1]:
                side.burst, cards[index] = cards[index], side.burst
        for (pile, index), card in zip(slots, cards, strict=True):
            pile[index] = card
        if player != viewer:
            rng.shuffle(hand)
        side.deck, side.hand = tuple(deck), tuple(hand)
    return Game(state, state.pool)


def check_options(game):
    options, view = game.decision.options, game.view(game.decision.player)
    assert len({str(option) for option in options}) == len(options), "an option is listed twice"
    for option in options:
        preview = view.preview(option)
        assert preview.legal, f"the option '{option}' is refused: {preview.reason}"
        by_value, by_text = game.copy(), game.copy()
        assert by_value.apply(option) == by_text.apply(str(option)), f"the text of '{option}' does otherwise"
        assert by_value.view("all").board() == by_text.view("all").board(), f"'{option}' does otherwise"


def check_field(game):
    """Levels follow cores, and nobody is asked to act beside a card that should have been destroyed."""
    position, state = game.view("table").to_dict(), state_of(game)
    resting = game.decision.kind in ALWAYS_ASKED
    for player in (1, 2):
        assert position[f"p{player}"]["life"] > 0 or not resting, "the game goes on at no life"
        for name, entry in field_names(position, player).items():
            levels = state.pool.card(entry["card"]).levels
            met = sum(entry["cores"] >= level.cores for level in levels)
            if "level" in state.keys:
                assert bool(met) <= entry["level"] <= len(levels), f"{name}: no such level"
            else:
                assert entry["level"] == met, f"{name}: wrong level"
            if resting:
                assert met and (entry["bp"] is None or entry["bp"] > 0), f"{name} should have been destroyed"


def check_ending(game):
    position, (winner, reason) = game.view("all").to_dict(), game.result
    if winner is None:
        assert reason == "loop" or position["p1"]["life"] == position["p2"]["life"] == 0, (
            "drawn for no reason"
        )
        return
    loser = position[f"p{3 - winner}"]
    assert position[f"p{winner}"]["life"] > 0, "the winner has no life"
    if reason == "life":
        assert loser["life"] == 0, "lost on life with some left"
    else:
        assert (reason, loser["deck"], position["step"], position["active"]) == (
            "deck",
            [],
            "start",
            3 - winner,
        )


def check_replay(fixture, history, game):
    """The seed and the moves' text make the whole game, whatever was looked at or refused on the way."""
    again = fixture.start()
    for move, events in history:
        assert again.apply(str(move)) == events, f"'{move}' does otherwise when the game is played again"
    assert snapshot(again) == snapshot(game), "the game ends otherwise when it is played again"
