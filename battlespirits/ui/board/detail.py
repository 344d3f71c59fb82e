"""One card in words: the whole of it, or as much as fits beside the board."""

from collections.abc import Iterable

from rich.text import Text

from battlespirits.text import board as say
from battlespirits.text.badges import badge
from battlespirits.text.events import CORES, ONE_CORE
from battlespirits.text.faces import Face, Faces
from battlespirits.text.phrase import Lang
from battlespirits.text.terms import CARD_TYPES, COLORS, KEYWORDS, REMINDERS, TIMINGS
from battlespirits.ui import look
from battlespirits.ui.board.pieces import gems, pips
from battlespirits.ui.board.scene import InPlay, Scene
from battlespirits.ui.look import Glyphs
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import box
from battlespirits.ui.widgets.lines import fit, wrap


def card_detail(
    face: Face,
    lang: Lang,
    width: int,
    ascii: bool = False,
    in_play: InPlay | None = None,
    faces: Faces | None = None,
) -> list[Text]:
    """The whole card in a border, `width` cells wide: its numbers, text and keyword reminders.

    For a card `in_play` it marks the level and explains the BP, naming other cards from `faces`.
    """
    marks, inner, colors = look.glyphs(ascii), width - 4, look.palette(face.colors)
    kind = look.join([*(COLORS[color](lang) for color in face.colors), CARD_TYPES[face.type](lang)], " ")
    title = [fit(Text.assemble(" ", line), inner) for line in wrap(face.title(lang), inner - 2)]
    for line in title:
        line.stylize(f"bold {colors.chip}")
    families = " / ".join(face.family_names(lang))
    facts = [
        look.join([Text(face.id, look.FAINT), kind]),
        Text(families),
        look.join([_cost(face, lang), _labelled(say.SYMBOL(lang), gems(face.symbols, lang))]),
    ]
    sections = [
        [*title, *(line for fact in facts if fact for line in wrap(fact, inner))],
        _levels(face, lang, marks, in_play),
        _effects(face, lang, inner, in_play),
        [line for note in _now(in_play, lang, faces or {}) for line in wrap(note, inner)] if in_play else [],
        [line for note in _reminders(_terms(face, in_play), lang) for line in wrap(note, inner, hang=2)],
    ]
    lines = [line for section in sections if section for line in (Text(), *section)][1:]
    return box(lines, width, theme.marks(ascii), style=colors.ink)


def summary(scene: Scene, card: InPlay | str, width: int) -> tuple[Text, list[Text]]:
    """A heading and a few lines about one card."""
    lang, marks = scene.lang, scene.glyphs
    face, in_play = (scene.words.faces[card], None) if isinstance(card, str) else (card.face, card)
    levels = [
        Text.assemble(
            (f"[Lv{number}]", look.SELECTED) if _is_at(in_play, number) else (f"Lv{number}", look.FAINT),
            " ",
            pips(level.cores, False, 7 if width > 70 else 5, marks) or "0",
            f" {level.bp}" if level.bp else "",
        )
        for number, level in enumerate(face.levels, 1)
    ]
    heading = look.join(
        [
            Text(f" {face.title(lang)} ", look.palette(face.colors).chip),
            gems(face.colors, lang) if len(face.colors) > 1 else "",
            Text(" / ".join(face.family_names(lang)) or CARD_TYPES[face.type](lang), look.FAINT),
        ],
        " ",
    )
    cost = look.join(
        [_labelled(say.COST(lang), Text(str(face.cost), look.STRONG)), gems(face.reductions, lang)], " "
    )
    lines = [fit(look.join([cost, *levels]), width), *_effects(face, lang, width, in_play)]
    if in_play and in_play.state["bp_changes"]:
        lines += wrap(_why_bp(in_play, lang, scene.words.faces), width)
    lines += [line for note in (in_play.under if in_play else ()) for line in wrap(note, width, hang=2)]
    notes = _reminders([*face.keywords, *(in_play.state["keywords"] if in_play else ())], lang)
    return heading, lines + [line for note in notes for line in wrap(note, width, hang=2)]


def aside(scene: Scene, width: int) -> tuple[Text, list[Text]]:
    """The same for the scene's aside."""
    title, paragraph = scene.aside
    return Text(title, look.FAINT), wrap(Text(paragraph, look.FAINT), width)


def _is_at(in_play: InPlay | None, level: int) -> bool:
    return in_play is not None and in_play.state["level"] == level


def _labelled(label: str, value: Text) -> Text:
    return Text.assemble((label, look.FAINT), " ", value) if value else value


def _cost(face: Face, lang: Lang) -> Text:
    cost = _labelled(say.COST(lang), Text(str(face.cost), look.STRONG))
    return look.join([cost, _labelled(say.REDUCTIONS(lang), gems(face.reductions, lang))])


def _levels(face: Face, lang: Lang, marks: Glyphs, in_play: InPlay | None) -> list[Text]:
    lines = []
    for number, level in enumerate(face.levels, 1):
        active = _is_at(in_play, number)
        cores = ONE_CORE(lang) if level.cores == 1 else CORES(lang, count=level.cores)
        lines.append(
            Text.assemble(
                marks.cursor if active else " ",
                (f"Lv{number}", look.SELECTED if active else look.STRONG),
                "  ",
                fit(cores, 8),
                f"{level.bp:>6} BP " if level.bp else "",
                " ",
                (marks.core * min(level.cores, 8), look.CORE),
            )
        )
    return lines


def _effects(face: Face, lang: Lang, width: int, in_play: InPlay | None) -> list[Text]:
    """Each effect after its levels. One that the card's level does not give is faint, in brackets."""
    lines = []
    for effect in face.effects:
        if in_play and effect.levels and in_play.state["level"] not in effect.levels:
            line = Text.assemble((f"({effect.prefix}) {effect.text(lang)}", look.FAINT))
        else:
            line = look.join([Text(effect.prefix, look.ACCENT), effect.text(lang)], " ")
        lines += wrap(line, width, hang=2)
    return lines or [Text.assemble((say.NO_EFFECTS(lang), look.FAINT))]


def _why_bp(card: InPlay, lang: Lang, faces: Faces) -> Text:
    state = card.state
    base = (state["bp"] or 0) - sum(change["amount"] for change in state["bp_changes"])
    parts = [say.BP_OF_LEVEL(lang, bp=base, level=state["level"])]
    for change in state["bp_changes"]:
        source, amount = change["source"], change["amount"]
        name = faces[source].title(lang) if source in faces else source
        parts.append(say.BP_CHANGE(lang, amount=f"{'+' if amount >= 0 else '-'} {abs(amount)}", card=name))
    return Text.assemble((say.BP_NOW(lang, bp=state["bp"]), look.STRONG), " = ", " ".join(parts))


def _now(card: InPlay, lang: Lang, faces: Faces) -> list[Text | str]:
    state = card.state
    gained = [badge(word, lang).name for word in state["keywords"] if word not in card.face.keywords]
    notes: list[tuple[object, Text | str]] = [
        (state["bp"] is not None, _why_bp(card, lang, faces)),
        (gained, say.GAINED(lang, keywords=", ".join(gained))),
        ("symbols" in state, _labelled(say.SYMBOLS_NOW(lang), gems(card.symbols, lang) or Text("0"))),
        (card.soul, say.HOLDS_SOUL(lang)),
        (state["exhausted"], say.IS_EXHAUSTED(lang)),
        (state["skip_refresh"], say.WILL_NOT_REFRESH(lang)),
    ]
    return [note for applies, note in notes if applies] + [*card.under]


def _terms(face: Face, in_play: InPlay | None) -> list[str]:
    """Its keywords, those that its text names, and its timings."""
    text = face.text("en")
    terms = [word for word, name in KEYWORDS.items() if word in face.keywords or name.en in text]
    terms += in_play.state["keywords"] if in_play else []
    return terms + ["burst"] * face.has_burst + ["flash"] * ("flash" in face.timings)


def _reminders(terms: Iterable[str], lang: Lang) -> list[Text]:
    names = {**KEYWORDS, **TIMINGS}
    return [
        Text(say.REMINDER(lang, term=names[term](lang), meaning=REMINDERS[term](lang)), look.FAINT)
        for term in dict.fromkeys(terms)
        if term in names and term in REMINDERS
    ]
