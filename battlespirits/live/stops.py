"""Whether a flash window is worth a stop. Each play is tried on a copy, made from the player's own view."""

from collections.abc import Iterator

from battlespirits.engine.actions import PASS, Action, Awaken
from battlespirits.engine.board import SEATS, Board, FieldCard
from battlespirits.engine.events import Event
from battlespirits.game import Game, View
from battlespirits.text.faces import Faces

MOST_TRIALS = 200  # for one play; one with more ways to choose is taken to matter

# Paying for a play, and changing BP. Any other event is a change in itself.
_QUIET = frozenset(
    {
        "used",
        "activated",
        "soul_paid",
        "cores_taken",
        "destroyed.self",
        "awakened",
        "bp_changed",
        "marked.top_level",
    },
)


def could_matter(view: View, faces: Faces) -> bool:
    """Whether some play in this window could change more than BP, or change BP where that counts now.

    BP counts for a fighter who is not ahead, and where it decides who may block. Otherwise it can wait:
    every block, and every play of the opponent's, opens another window.
    """
    decision, board = view.decision, view.board()
    assert decision is not None
    plays = [option for option in decision.options if option != PASS and not view.preview(option).futile]
    if not plays:
        return False
    if _not_ahead(board, decision.player):
        return True
    game = view.sample(0)
    attacking, answers = board["active"] == decision.player, _answers_at_block(game.copy())
    for play in plays:
        if isinstance(play, Awaken) and _could_gain_an_effect(board, play, faces):
            return True
        for trial, (after, events) in enumerate(_outcomes(game, play, decision.player)):
            if trial == MOST_TRIALS or not all(map(_is_quiet, events)):
                return True
            then = _answers_at_block(after)
            if answers and then and (then < answers if attacking else then > answers):
                return True
    return False


def _is_quiet(event: Event) -> bool:
    return event.kind in _QUIET or f"{event.kind}.{event.detail}" in _QUIET


def _outcomes(game: Game, action: Action, player: int) -> Iterator[tuple[Game, list[Event]]]:
    """The game once the play has resolved, for each way to answer what it asks its player."""
    game = game.copy()
    events = game.apply(action)
    asked = game.decision
    if asked is None or asked.player != player or asked.kind in ("flash", "block", "attack", "main"):
        yield game, events
        return
    for option in asked.options:
        for after, later in _outcomes(game, option, player):
            yield after, events + later


def _answers_at_block(game: Game) -> int:
    """How many answers the defender would have if both passed; 0 if no block is to come."""
    while game.decision and game.decision.kind == "flash":
        game.apply(PASS)
    return len(game.decision.options) if game.decision and game.decision.kind == "block" else 0


def _copies(board: Board, player: int, card: str) -> list[FieldCard]:
    return [each for each in board[SEATS[player]]["field"] if each["card"] == card]


def _bp(board: Board, name: str) -> int:
    card, _, copy = name[3:].partition("/")
    return _copies(board, int(name[1]), card)[int(copy or 1) - 1]["bp"] or 0


def _not_ahead(board: Board, player: int) -> bool:
    """Whether two spirits are about to be compared, and the player's does not have more BP."""
    battle = board["battle"]
    if not (battle and battle["attacker"] and battle["blocker"]):
        return False
    lead = _bp(board, battle["attacker"]) - _bp(board, battle["blocker"])
    return lead <= 0 if board["active"] == player else lead >= 0


def _could_gain_an_effect(board: Board, play: Awaken, faces: Faces) -> bool:
    """Whether all the spirits' cores together reach a level with an effect that this one lacks now."""
    ref, face = play.spirit, faces[play.spirit.card]
    now = _copies(board, ref.player, ref.card)[ref.copy - 1]["level"]
    cores = sum(card["cores"] for card in board[SEATS[ref.player]]["field"] if card["bp"] is not None)
    higher = {number for number, level in enumerate(face.levels, 1) if number > now and level.cores <= cores}
    return any(now not in effect.levels and higher.intersection(effect.levels) for effect in face.effects)
