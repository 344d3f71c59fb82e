"""What must hold at every decision of every game. The tests and benchmarks/soak.py share these checks.

`Ledger` is cheap enough for every decision of a long run. `Audit` costs a hundred times as much.
"""

import random
from collections import Counter

from battlespirits import Game, IllegalAction
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.state import RESERVE, SPENT
from tests.engine.random_play import CARDS, STARTERS, RandomPlayer, field_names

MOST_DECISIONS = 20_000
ALWAYS_ASKED = ("main", "attack", "flash", "block", "burst")
SECRET_EVENTS = ("drew", "viewed", "burst_set")
VIEWERS = (1, 2, "table")


def play_checked(fixture, share=1.0, witness=None):
    """Play one game to its end, with an audit at `share` of its decisions. Returns both counts."""
    game, player = fixture.start(), RandomPlayer(fixture.number)
    rng = random.Random(f"audit {fixture.number}")
    ledger, audit = Ledger(fixture), Audit(fixture, rng)
    history, audits = [], 0
    try:
        ledger.check(game, [])
        while game.decision is not None:
            assert len(history) < MOST_DECISIONS, "the game does not end"
            move = player.choose(game)
            audited = rng.random() < share
            before = game.copy() if witness else None
            events = audit.apply(game, move, history) if audited else game.apply(move)
            history.append((move, events))
            audits += audited
            ledger.check(game, events)
            if witness:
                witness.watch(before, move, events, game)
        check_ending(game)
        if rng.random() < share * 5:
            check_replay(fixture, history, game)
    except Exception as error:
        last = "; ".join(str(move) for move, _ in history[-5:])
        error.add_note(f"in {fixture}, after {len(history)} moves, the last being: {last}")
        raise
    return len(history), audits


def state_of(game):
    """The engine's own state: far quicker to count than a position, and a copy of it can be doctored."""
    return game._state


def snapshot(game):
    decision = game.decision
    return game.view("all").board(), decision and (decision.prompt, decision.limits, list(decision.options))


class Ledger:
    """Counts cards and cores, and looks at what is asked."""

    def __init__(self, fixture):
        self.cards = {
            player: sorted(id(CARDS[number]) for number in Counter(deck.cards).elements())
            for player, deck in enumerate(fixture.decks, 1)
        }
        self.cores = {1: 9, 2: 9}  # five life, three cores and the soul core
        for player in (1, 2) if fixture.position else ():
            side = fixture.position[f"p{player}"]
            self.cards[player] = sorted(id(CARDS[number]) for number in cards_of(side).elements())
            on_field = sum(entry["cores"] for entry in side["field"])
            self.cores[player] = side["life"] + side["reserve"] + side["spent"] + on_field

    def check(self, game, events):
        for event in events:
            if event.kind in ("cores_gained", "cores_added"):
                self.cores[event.player] += event.amount
            elif event.kind in SECRET_EVENTS:
                for viewer in (3 - event.player, "table"):
                    assert set(event.seen_by(viewer).cards) == {"?"}, f"{event.kind} shows a secret"
        for player, side in state_of(game).sides.items():
            cards = [*side.hand, *side.deck, *side.trash, *filter(None, (side.burst, side.resolving))]
            cores = {"reserve": side.reserve, "spent": side.spent, "life": side.life}
            for unit in side.field:
                cards.append(unit.card)
                cores[unit.uid] = unit.cores
            assert sorted(map(id, cards)) == self.cards[player], "cards are not conserved"
            assert min(cores.values()) >= 0, "a count of cores is negative"
            assert sum(cores.values()) == self.cores[player], "cores changed, and not through the void"
            soul = {RESERVE: "reserve", SPENT: "spent"}.get(side.soul, side.soul)
            assert cores.get(soul), "the soul core lies where there is no core"

        decision = game.decision
        assert (decision is None) != (game.result is None), "exactly one of decision and result is None"
        if decision is not None:
            assert decision.options, "there are no options"
            assert len(decision.options) > 1 or decision.kind in ALWAYS_ASKED or decision.prompt.hidden, (
                "a question with one answer was asked"
            )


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
        dealt = sample.view("all").to_dict()
        for player, deck in enumerate(self.decks, 1):
            side = dealt[f"p{player}"]
            if player == viewer or deck in STARTERS.values():
                assert cards_of(side) == Counter(deck.cards), "a sample does not keep to a known list"
            assert side["burst"] is None or CARDS[side["burst"]].burst, "a sample's set card has no burst"


def cards_of(side):
    loose = filter(None, (side["burst"], side.get("resolving")))
    return Counter(
        [*side["hand"], *side["deck"], *side["trash"], *loose, *(c["card"] for c in side["field"])]
    )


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
    return Game(state, catalogue())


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
    position = game.view("table").to_dict()
    raised = {effect["target"] for effect in position.get("effects", ()) if effect["kind"] == "top_level"}
    for player in (1, 2):
        assert position[f"p{player}"]["life"] > 0, "the game goes on at no life"
        for name, entry in field_names(position, player).items():
            levels = CARDS[entry["card"]].levels
            met = sum(entry["cores"] >= level.cores for level in levels)
            assert entry["level"] == (len(levels) if met and name in raised else met), f"{name}: wrong level"
            if game.decision.kind in ALWAYS_ASKED:
                assert met and (entry["bp"] is None or entry["bp"] > 0), f"{name} should have been destroyed"


def check_ending(game):
    position, (winner, reason) = game.view("all").to_dict(), game.result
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
