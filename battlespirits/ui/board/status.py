"""The lines around the cards: the turn, each player's counts, the battle and the running effects."""

from collections import Counter

from rich.text import Text

from battlespirits.engine.events import HIDDEN
from battlespirits.engine.state import opponent
from battlespirits.engine.turn import STEPS as TURN_STEPS
from battlespirits.text import board as say
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import STEPS
from battlespirits.ui import look
from battlespirits.ui.board.pieces import colors_chip, kind_of, life_bar, pile
from battlespirits.ui.board.scene import InPlay, Scene
from battlespirits.ui.cells import CUT
from battlespirits.ui.clicks import clickable
from battlespirits.ui.widgets.lines import fit, spread, wrap

LOW_DECK = 5
OPEN_ROWS = 2


def header(scene: Scene, width: int, *, track: bool) -> Text:
    """The turn and its step, as a track of all seven or in words."""
    board, lang = scene.board, scene.lang
    turn = Text.assemble((f" {say.TURN(lang, turn=board['turn'])} ", look.ACCENT_CHIP))
    name = scene.name(board["active"])
    if board["step"] == "setup":
        parts = [Text.assemble((f" {say.BEFORE_PLAY(lang)} ", look.ACCENT_CHIP))]
    elif board["result"]:
        parts = [turn, Text(say.GAME_OVER(lang), look.STRONG)]
    elif track:
        steps = [
            Text(f"[{STEPS[step](lang)}]", look.SELECTED)
            if step == board["step"]
            else Text(STEPS[step](lang), look.FAINT)
            for step in TURN_STEPS
        ]
        parts = [turn, Text(name, look.STRONG), look.join(steps, Text(f" {scene.glyphs.then} ", look.FAINT))]
    else:
        parts = [turn, Text(say.WHOSE_STEP(lang, name=name, step=STEPS[board["step"]](lang)), look.STRONG)]
    line, banner = look.join(parts), Text.assemble(scene.banner)
    scored = (look.join([Text(score, look.STRONG), banner]) for score in scene.score)
    fitting = next((each for each in scored if line.cell_len + each.cell_len + 2 <= width), None)
    if track and (line.cell_len + banner.cell_len >= width or (scene.score and fitting is None)):
        return header(scene, width, track=False)
    banner = fitting or banner
    return spread(line, banner, width)


class Counts:
    """One player's numbers, each with its label."""

    def __init__(self, scene: Scene, player: int) -> None:
        self.scene, self.player, self.areas = scene, player, scene.areas(player)

    def _labelled(self, label: Phrase, value: Text | tuple[str, str]) -> Text:
        return Text.assemble((label(self.scene.lang), look.FAINT), " ", value)

    def name(self, room: int) -> Text:
        """Marked in that player's turn."""
        name = self.scene.name(self.player, room - 3)
        if self.player == self.scene.board["active"]:
            return Text.assemble((f"{self.scene.glyphs.then} {name} ", look.ACCENT_CHIP))
        return Text.assemble((f"  {name} ", look.MUTED_CHIP))

    def life(self, gap: str = "") -> Text:
        return self._labelled(say.LIFE, life_bar(self.areas["life"], self.scene.glyphs, gap))

    def cores(self, room: int) -> list[Text]:
        """The reserve and the spent cores, with at most `room` pips between them."""
        areas, marks = self.areas, self.scene.glyphs
        left = room - areas["reserve"] if areas["reserve"] <= room else room
        gone = Text.assemble((f" {marks.soul}{say.IN_VOID(self.scene.lang)}", look.FAINT))
        return [
            self._labelled(say.RESERVE, pile(areas["reserve"], areas["soul"] == "reserve", room, marks)),
            self._labelled(say.SPENT, pile(areas["spent"], areas["soul"] == "spent", left, marks))
            + (gone if areas["soul"] == "void" else ""),
        ]

    def symbols(self, *, label: bool = True) -> Text:
        counts: Counter[str] = Counter()
        spelled: dict[frozenset[str], str] = {}  # P/W and W/P are one symbol
        for symbol, count in self.areas["symbols"].items():
            counts[spelled.setdefault(frozenset(symbol.split("/")), symbol)] += count
        chips = look.join([look.gem(symbol, self.scene.lang, n) for symbol, n in counts.items()], "")
        return self._labelled(say.SYMBOLS, chips or ("0", look.STRONG)) if label else chips

    def piles(self) -> list[Text]:
        areas = self.areas
        deck = len(areas["deck"])
        burst = (say.FACE_DOWN(self.scene.lang), look.WARN_CHIP) if areas["burst"] else ("-", look.FAINT)
        return [
            self._labelled(say.HAND, (str(len(areas["hand"])), look.STRONG)),
            self._labelled(
                say.DECK, (f"{deck}!", look.BAD) if deck <= LOW_DECK else (str(deck), look.STRONG)
            ),
            self._labelled(say.TRASH, (str(len(areas["trash"])), look.STRONG)),
            self._labelled(say.BURST, burst),
        ]


def hand_title(scene: Scene, player: int, *, burst: bool = True) -> Text:
    """Whose hand it is, and their set burst."""
    title = Text(say.HAND_OF(scene.lang, name=scene.name(player)), look.STRONG)
    return look.join([title, set_burst(scene, player) if burst else ""])


def set_burst(scene: Scene, player: int) -> Text:
    """Empty unless there is one, and it may be seen."""
    burst = scene.areas(player)["burst"]
    if not burst or burst == HIDDEN:
        return Text()
    return Text(say.SET_BURST(scene.lang, card=scene.words.faces[burst].title(scene.lang)), look.WARN)


def open_cards(scene: Scene, width: int) -> list[Text]:
    """The far player's burst and hand, if they are open. A click stands for Tab."""
    far, lang = scene.seats[1], scene.lang
    hand = scene.areas(far)["hand"]
    if not scene.open_cards:
        return []

    def named(number: str, copies: int) -> Text:
        face = scene.words.faces[number]
        name = face.short_title(lang) + f" x{copies}" * (copies > 1)
        told = (f" {face.cost} {kind_of(face, scene)}", look.FAINT)
        return Text.assemble(colors_chip(face, lang), " ", name, told)

    cards = look.join(named(*each) for each in Counter(hand).items()) or Text(say.NO_CARDS(lang), look.FAINT)
    whole = look.join([hand_title(scene, far, burst=False), cards, set_burst(scene, far)])
    return [clickable(line, "tab") for line in shortened(wrap(whole, width, hang=2), OPEN_ROWS, width)]


def battle(scene: Scene, width: int) -> Text:
    """The battle under way and the magic being used, or else the scene's headline."""
    lang = scene.lang
    line = _fight(scene, width)
    if line.cell_len > width:
        line = _fight(scene, width // 2 - 18)
    for player in scene.seats:
        if card := scene.areas(player)["resolving"]:
            using = say.RESOLVING(lang, name=scene.name(player), card=scene.words.card(card))
            if (longer := look.join([line, Text(using, look.WARN)])).cell_len <= width:
                line = longer
    return line or Text.assemble(scene.headline)


def _fight(scene: Scene, name_width: int) -> Text:
    lang, marks, fight = scene.lang, scene.glyphs, scene.board["battle"]
    if not fight or scene.board["result"]:
        return Text()

    def fighter(card: InPlay, glyph: str, style: str) -> Text:
        name = look.cut_left(card.face.short_title(lang), name_width, among=scene.titles)
        return Text.assemble((f" {glyph} {say.WITH_BP(lang, card=name, bp=card.state['bp'])} ", style))

    attacker, blocker = scene.in_play(fight["attacker"]), scene.in_play(fight["blocker"])
    attacks = fighter(attacker, marks.attacker, look.ALERT_CHIP) if attacker else None
    blocks = fighter(blocker, marks.blocker, look.ACCENT_CHIP) if blocker else None
    if attacks and blocks:
        return look.join([attacks, say.VERSUS(lang), blocks], " ")
    if attacker and attacks:
        defender = scene.name(opponent(attacker.ref.player))
        return look.join(
            [attacks, say.BLOCKER_GONE(lang) if fight["blocked"] else say.ATTACKS(lang, name=defender)], " "
        )
    return look.join([blocks, say.ATTACKER_GONE(lang)], " ") if blocks else Text(say.BATTLE_ENDING(lang))


def effects(scene: Scene, width: int, most: int | None) -> list[Text]:
    """What lasts for now, newest first, in at most `most` lines.

    A text that is on no card to be read there is quoted, and goes last so that it hides nothing.
    """
    words, running = scene.words, scene.board["effects"][::-1]
    quoted = [effect for effect in running if "effect" in effect and not effect["target"]]
    told = [words.running_effect(effect) for effect in running if effect not in quoted]
    told += dict.fromkeys(map(words.running_in_full, quoted))
    if not any(told):
        return []
    whole = Text.assemble((say.IN_FORCE(scene.lang), look.WARN), look.join(filter(None, told), "  "))
    return shortened(wrap(whole, width), most, width)


def shortened(lines: list[Text], most: int | None, width: int) -> list[Text]:
    """The first `most` lines, marked as cut if more follow."""
    if most is None or len(lines) <= most:
        return lines
    return [*lines[: most - 1], fit(lines[most - 1] + CUT, width)] if most > 0 else []
