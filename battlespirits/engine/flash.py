"""A flash window: magic, Swift and Awaken in turns, until two passes in a row (8.2)."""

from dataclasses import dataclass
from typing import ClassVar

from battlespirits.engine import cores, playing
from battlespirits.engine.actions import PASS, Action, Awaken, Play
from battlespirits.engine.cost import Bill
from battlespirits.engine.decision import Kind
from battlespirits.engine.derived import has_keyword, report
from battlespirits.engine.frames import Question
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.sampling import possible_cards
from battlespirits.engine.settle import SETTLE
from battlespirits.engine.state import State, opponent


@dataclass(frozen=True, slots=True)
class Flash(Question):
    kind: ClassVar[Kind] = "flash"
    hidden: ClassVar[bool] = True

    after_pass: bool = False  # so a pass now closes the window

    def bill(self, state: State, play: Play) -> Bill:
        return playing.bill(state, self.player, play, "flash")

    def options(self, state: State) -> list[Action]:
        hand = state.sides[self.player].hand
        return [*playing.plays(state, self.player, hand, "flash"), PASS, *_awakenings(state, self.player)]

    def could_act(self, state: State) -> bool:
        cards = possible_cards(state, self.player) if state.sides[self.player].hand else ()
        return bool(_awakenings(state, self.player) or playing.plays(state, self.player, cards, "flash"))

    def exact(self, state: State, action: Action) -> Action:
        match action:
            case Play():
                return playing.exact(state, self.player, action, "flash")
            case Awaken():
                return exact_awaken(state, self.player, action)
        if action != PASS:
            raise self.not_asked()
        return PASS

    def answer(self, state: State, action: Action) -> None:
        other = opponent(self.player)
        match action:
            case Play():
                state.next(SETTLE, Flash(other))
                playing.play_card(state, self.player, action, "flash")
            case Awaken():
                state.next(SETTLE, Flash(other))
                spirit = cores.own_unit(state, self.player, action.spirit)
                cores.move(state, self.player, action.cores, spirit)
                report(state, "awakened", spirit, action.cores.total)
            case _ if not self.after_pass:
                state.next(Flash(other, after_pass=True))


def _awakenings(state: State, player: int) -> list[Action]:
    """From each other spirit: one core, what reaches the next level, and all."""
    spirits = state.sides[player].field
    options: list[Action] = []
    for spirit in spirits:
        if "awaken" in spirit.card.keywords and has_keyword(state, spirit, "awaken"):
            ref = state.ref(spirit)
            to_next = next((n - spirit.cores for n, _ in spirit.card.levels if n > spirit.cores), 1)
            for donor in spirits:
                if donor is not spirit and donor.card.type == "spirit" and donor.cores:
                    pool = cores.lying(state, player, donor)
                    for count in sorted({1, min(to_next, donor.cores), donor.cores}):
                        options.append(Awaken(ref, cores.parts(pool, count)[0]))
    return options


def exact_awaken(state: State, player: int, action: Awaken) -> Awaken:
    spirit = cores.own_unit(state, player, action.spirit)
    if not has_keyword(state, spirit, "awaken"):
        raise Refusal("no_awaken", card=spirit.card.id)
    moved = cores.combined(action.cores)
    if not moved.total:
        raise Refusal("no_cores_named")
    donors = [cores.own_unit(state, player, ref) for ref, _ in moved.field]
    soul = [state.unit(state.sides[player].soul)] if moved.soul else []
    if moved.reserve or any(d is None or d is spirit or d.card.type != "spirit" for d in [*donors, *soul]):
        raise Refusal("awaken_source")
    cores.require(state, player, moved)
    return Awaken(action.spirit, moved)
