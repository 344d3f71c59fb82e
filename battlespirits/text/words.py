"""Puts one game's events, questions and moves into words. It needs only faces, so old logs read the same."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, repeat
from typing import Protocol

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.language.effects import Effect
from battlespirits.cards.language.parts import Step
from battlespirits.cards.model import TOKENS, set_of
from battlespirits.engine.actions import (
    Action,
    Attack,
    Awaken,
    Block,
    Choose,
    Cores,
    FieldRef,
    Loss,
    MoveCores,
    Play,
    Say,
    SetBurst,
    Use,
    Yes,
)
from battlespirits.engine.board import RunningEffect
from battlespirits.engine.decision import NO_LIMITS, Decision, Limits, Prompt
from battlespirits.engine.events import HIDDEN, Event
from battlespirits.engine.preview import Preview
from battlespirits.text import events, questions
from battlespirits.text.badges import badge
from battlespirits.text.cardtext import describe, describe_steps
from battlespirits.text.faces import Faces
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.plain import CUT, plain
from battlespirits.text.refusals import word_refusal
from battlespirits.text.terms import BOTS, BURST_CONDITIONS, KEYWORDS, REMINDERS

NAME_LIMIT = 24


class Seated(Protocol):
    @property
    def who(self) -> str: ...

    @property
    def name(self) -> str: ...


def seat_names(seats: Sequence[Seated], lang: Lang) -> dict[int, str]:
    """Both players' names as plain text, or their seats' defaults. Two alike are numbered."""
    names = {}
    for player, seat in enumerate(seats, 1):
        bot = seat.who in BOTS and seat.who != "human"
        default = (
            events.BOT(lang, strength=BOTS[seat.who](lang)) if bot else events.PLAYER(lang, number=player)
        )
        names[player] = plain(seat.name, NAME_LIMIT, CUT) or default
    if names[1] == names[2]:
        return {player: events.NUMBERED(lang, name=name, number=player) for player, name in names.items()}
    return names


def _variant(phrases: Mapping[str, Phrase], key: str, detail: str) -> Phrase | None:
    return phrases.get(f"{key}.{detail}") or phrases.get(key)


def _event_case(event: Event) -> str:
    """What tells this event's wording from others of its kind."""
    if event.kind in ("triggered", "activated") and event.detail in KEYWORDS:
        return "keyword"
    if event.kind == "cores_moved" and not event.cards:
        return "reserve"
    if event.kind == "cores_taken":  # at level 0, the next line says that it self-destructs
        return "drop" if event.detail.isdecimal() and 0 < event.level < int(event.detail) else ""
    only_tokens = {set_of(card) for card in event.cards} == {TOKENS}
    return "token" if only_tokens and event.kind in ("summoned", "returned", "sent") else event.detail


def _question_case(prompt: Prompt, limits: Limits) -> str:
    """The same for a question."""
    match prompt.kind:
        case "attack" | "block" | "summon" if limits.least and prompt.purpose != "token":
            return "must"
        case "summon" if prompt.keyword in ("immortal", "agile"):
            return prompt.keyword
        case "cards" | "order" if limits is not NO_LIMITS and not limits.most:
            return "none"
        case "order" if limits.least < len(limits.candidates):
            return "some_" + prompt.purpose
        case "place_cores" if limits.candidates:
            return "onto"
        case "may" if prompt.unit and prompt.unit.player != prompt.player:
            return "toll"
    return prompt.purpose


class Words:
    def __init__(self, lang: Lang, faces: Faces, names: Mapping[int, str]) -> None:
        self.lang: Lang = lang
        self.faces = faces
        self.names = names

    # Things

    def player(self, player: int) -> str:
        return plain(self.names.get(player, "")) or events.PLAYER(self.lang, number=player)

    def card(self, number: str) -> str:
        face = self.faces.get(number)
        return face.title(self.lang) if face else plain(number)

    def field_card(self, ref: FieldRef | str, *, owner: bool = False) -> str:
        """The name, with which copy it is where it is not the first. A board's text for it will do."""
        if isinstance(ref, str):
            seat, _, rest = ref.rpartition(":")
            number, _, copy = rest.partition("/")
            if seat not in ("p1", "p2"):
                return self.card(ref)
            ref = FieldRef(int(seat[1]), number, int(copy) if copy.isdecimal() else 1)
        name = self.card(ref.card)
        if ref.copy > 1:
            name = events.COPY(self.lang, card=name, copy=ref.copy)
        return events.OWNED(self.lang, player=self.player(ref.player), card=name) if owner else name

    def listed(self, items: Iterable[str]) -> str:
        return events.AND(self.lang).join(items)

    def card_count(self, count: int) -> str:
        return events.ONE_CARD(self.lang) if count == 1 else events.CARDS(self.lang, count=count)

    def core_count(self, count: int, *, soul: bool = False) -> str:
        """So many cores, the soul core among them if `soul`."""
        if soul and count <= 1:
            return events.SOUL_CORE(self.lang)
        if soul:
            return events.WITH_SOUL(self.lang, cores=self.core_count(count - 1))
        return events.ONE_CORE(self.lang) if count == 1 else events.CORES(self.lang, count=count)

    def _spent_count(self, count: int) -> str:
        return events.ONE_SPENT(self.lang) if count == 1 else events.SPENT(self.lang, count=count)

    def cores(self, cores: Cores) -> str:
        """Cores with where they come from."""
        lang = self.lang
        places = [(questions.RESERVE(lang), cores.reserve)]
        places += [(self.field_card(ref), count) for ref, count in cores.field]
        parts = [questions.FROM(lang, cores=self.core_count(n), place=place) for place, n in places if n]
        parts += [self._spent_count(cores.spent)] if cores.spent else []
        return questions.PLUS(lang).join(parts + [events.SOUL_CORE(lang)] * cores.soul)

    def level_and_bp(self, level: int, bp: int | None) -> str:
        return events.LEVEL_BP(self.lang, level=level, bp=bp) if bp else events.LEVEL(self.lang, level=level)

    # What happened

    def event(self, event: Event) -> str | None:
        """A line of the log, or None where the event is not worth one. Pass it through `seen_by` first."""
        phrase = _variant(events.EVENTS, event.kind, _event_case(event))
        if phrase is None:
            return None
        names = [
            events.COPY(self.lang, card=self.card(number), copy=copy) if copy else self.card(number)
            for number, copy in zip(event.cards, chain(event.copies, repeat(0)), strict=False)
        ]
        line = phrase(
            self.lang,
            player=self.player(event.player),
            cards=self.card_count(len(names)) if HIDDEN in event.cards else self.listed(names),
            first=names[0] if names else "",
            last=names[-1] if names else "",
            amount=event.amount,
            cores=self.core_count(event.amount, soul=event.detail == "soul"),
            spent=self._spent_count(event.amount),
            level=event.level,
            bp=event.bp,
            state=self.level_and_bp(event.level, event.bp),
            detail=event.detail,
            until=events.UNTIL.get(event.until, events.FOR_NOW)(self.lang),
            keyword=badge(event.detail, self.lang).name if "{keyword}" in phrase.en else "",
        )
        return (
            self._quoting(line, event.cards[0], event.amount) if event.kind == "lasting" and names else line
        )

    def result(self, winner: int | None, reason: str) -> str:
        """Who wins, and why."""
        if not winner:
            return events.DRAWS.get(reason, events.OTHER_DRAW)(self.lang)
        phrase = events.RESULTS.get(reason, events.OTHER_WIN)
        return phrase(self.lang, winner=self.player(winner), loser=self.player(3 - winner))

    def running_effect(self, effect: RunningEffect) -> str:
        other = events.OTHER_ON if effect["target"] else events.OTHER_RUNNING
        return events.RUNNING.get(effect["kind"], other)(
            self.lang,
            target=self.field_card(effect["target"] or ""),
            source=self.field_card(effect.get("lender", effect["source"])),
            amount=effect["amount"],
            cores=self.core_count(effect["amount"]),
        )

    def running_in_full(self, effect: RunningEffect) -> str:
        """The same with the effect's text, where it has no short name."""
        return self._quoting(self.running_effect(effect), effect["source"], effect.get("effect", 0))

    def _quoting(self, what: str, number: str, effect: int) -> str:
        face = self.faces.get(number)
        if not (face and 0 < effect <= len(face.effects)):
            return what
        return events.QUOTING(self.lang, what=what.rstrip(".。"), text=self.effect(number, effect))

    # What is asked

    def question(self, prompt: Prompt, limits: Limits = NO_LIMITS) -> str:
        """The question, after the name of the card that asks it. Without `limits` it holds no secret."""
        lang, case = self.lang, _question_case(prompt, limits)
        phrase = _variant(questions.QUESTIONS, "cards" if case == "none" else prompt.kind, case)
        assert phrase is not None
        question = phrase(
            lang,
            count=self._how_many(limits),
            conditions=questions.OR(lang).join(BURST_CONDITIONS[cue](lang) for cue in prompt.conditions),
            target=self.field_card(limits.candidates[0]) if case == "onto" else "",
        )
        asker = prompt.unit or prompt.card
        return questions.ASKED_BY(lang, card=self.field_card(asker), question=question) if asker else question

    def activate(self, burst: str) -> str:
        """The question at a burst, for its owner alone."""
        return questions.ACTIVATE(self.lang, card=self.card(burst))

    def _how_many(self, limits: Limits) -> str:
        if limits.total_cost is not None:
            return questions.WITHIN_COST(self.lang, total=limits.total_cost)
        if limits.total_bp is not None:
            return questions.WITHIN_BP(self.lang, total=limits.total_bp)
        if not limits.most:
            return questions.SOME_CARDS(self.lang)
        cards = self.card_count(limits.most)
        if limits.most == 1 and not limits.least:
            return questions.UP_TO_ONE(self.lang)
        if limits.distinct and limits.most > 1:
            cards = questions.DISTINCT(self.lang, cards=cards)
        return cards if limits.least == limits.most else questions.UP_TO(self.lang, cards=cards)

    def effect(self, number: str, effect: int, line: Effect | None = None) -> str:
        """The text of a card's effect, counted from 1. One that it has gained is told from its `line`."""
        if effect <= len(printed := self.faces[number].effects):
            return printed[effect - 1].text(self.lang)
        card = catalogue().card(number)
        return (describe(line, card) if line and card else questions.GAINED_EFFECT).text(self.lang)

    def asking_effect(self, decision: Decision) -> str:
        """The text of the effect that asks, if one does; for a keyword, what it means."""
        prompt = decision.prompt
        if prompt.keyword:
            return REMINDERS[prompt.keyword](self.lang)
        if not (prompt.card and prompt.effect):
            return ""
        return self.effect(prompt.card, prompt.effect, next(iter(decision.limits.effects), None))

    def _steps(self, steps: Sequence[Step], number: str | None) -> str:
        card = catalogue().card(number or "")
        assert card is not None
        return describe_steps(steps, card).text(self.lang)

    def magic_effect(self, number: str, effect: int) -> str:
        """The same, counted as `play` counts them: without the burst, which comes first."""
        return self.effect(number, effect + self.faces[number].has_burst)

    def option(self, action: Action, decision: Decision) -> str:
        """A move as a label. What it costs and does is for `preview` to say."""
        lang, prompt = self.lang, decision.prompt
        match action:
            case Play():
                return self._play(action, decision)
            case Use():
                what = questions.USE(lang, card=self.field_card(action.card))
                return questions.WITH_EFFECT(lang, what=what, effect=self.used_effect(action, decision))
            case SetBurst():
                return questions.SET(lang, card=self.card(action.card))
            case MoveCores():
                to = self.field_card(action.to) if action.to else questions.RESERVE(lang)
                return questions.MOVE(lang, cores=self.cores(action.cores), to=to)
            case Attack():
                return questions.ATTACK(lang, card=self.field_card(action.spirit))
            case Block():
                return questions.BLOCK(lang, card=self.field_card(action.spirit))
            case Awaken():
                return questions.AWAKEN(
                    lang, card=self.field_card(action.spirit), cores=self.cores(action.cores)
                )
            case Yes(pay=Cores() as pay) if pay.total:
                return questions.YES_PAYING(lang, cores=self.cores(pay))
            case Yes(place=Cores() as place) if place.total:
                return questions.YES_PLACING(lang, cores=self.cores(place))
            case Yes() if prompt.kind == "may":
                return questions.YES_TO(lang, offer=self._steps(decision.limits.modes[0], prompt.card))
            case Yes():
                return questions.YES(lang)
            case Choose(amount=int(mode)) if prompt.kind == "mode":
                return self._steps(decision.limits.modes[mode - 1], prompt.card)
            case Choose():
                return self._choice(action, decision)
            case Say():
                phrase = _variant(questions.SAYINGS, action.word, prompt.kind)
                return phrase(lang) if phrase else plain(action.word)

    def play(self, play: Play) -> str:
        """Which card and which of its effects, whatever pays for it."""
        face = self.faces[play.card]
        label = questions.PLAYS[face.type](self.lang, card=face.title(self.lang))
        if not play.effect:
            return label
        return questions.WITH_EFFECT(self.lang, what=label, effect=self.magic_effect(face.id, play.effect))

    def _play(self, play: Play, decision: Decision) -> str:
        """With all that tells it from the card's other plays."""
        lang, label = self.lang, self.play(play)
        if play.ascend:
            label = questions.ASCENDING(lang, what=label, cards=self.ascended(play, decision.player))
        if play.place and decision.limits.cores.total:
            return questions.WITH_CORES(lang, what=label, cores=self.cores(play.place))
        others = (other for other in decision.options if isinstance(other, Play) and other != play)
        has_twin = any((o.card, o.effect, o.ascend) == (play.card, play.effect, play.ascend) for o in others)
        return questions.WITH_SOUL(lang, what=label) if has_twin and play.pay and play.pay.soul else label

    def ascended(self, play: Play, player: int) -> str:
        return self.listed(self.field_card(ref, owner=ref.player != player) for ref in play.ascend)

    def used_effect(self, action: Use | Choose, decision: Decision) -> str:
        """The text of the effect that an option names."""
        card = action.card if isinstance(action, Use) else action.cards[0]
        naming = (option for option in decision.options if isinstance(option, type(action)))
        line = dict(zip(naming, decision.limits.effects, strict=False)).get(action)
        return self.effect(card if isinstance(card, str) else card.card, action.effect or 1, line)

    def _choice(self, choice: Choose, decision: Decision) -> str:
        if choice.cores is not None:
            return self.cores(choice.cores)
        if choice.amount is not None:
            remove = questions.REMOVE if choice.amount else questions.REMOVE_NONE
            return remove(self.lang, cores=self.core_count(choice.amount))
        names = self.listed(self.field_card(card, owner=True) for card in choice.cards)
        if not choice.effect:
            return names or questions.NONE(self.lang)
        return questions.WITH_EFFECT(self.lang, what=names, effect=self.used_effect(choice, decision))

    # What a move would do

    def preview(self, preview: Preview) -> str:
        """Such as "cost 6 - 2 = 4, place 1: level 1, 4000 BP; reserve 6 to 1". Losses are worded apart."""
        lang = self.lang
        if preview.refusal is not None:
            return word_refusal(preview.refusal, lang)
        parts = []
        if preview.cost is not None:
            parts.append(self._payment(preview))
        elif preview.outcome:
            parts.append(
                questions.OUTCOMES[preview.outcome](lang, bp=preview.bp, opposing=preview.opposing_bp)
            )
            parts += [questions.CURSED(lang)] * preview.cursed
        elif preview.level is not None:
            parts.append(self.level_and_bp(preview.level, preview.bp))
        elif preview.life_after is not None:
            parts.append(
                (questions.LIFE_AFTER if preview.life_after else questions.LAST_LIFE)(
                    lang, life=preview.life_after
                )
            )
        if preview.reserve_before != preview.reserve_after:
            parts.append(
                questions.RESERVE_CHANGE(lang, before=preview.reserve_before, after=preview.reserve_after)
            )
        return questions.THEN(lang).join(parts)

    def _payment(self, preview: Preview) -> str:
        lang, base = self.lang, preview.base_cost or 0
        cost = preview.pay.total if preview.pay else preview.cost or 0  # a reduction may have been declined
        phrase = questions.REDUCED if cost < base else questions.RAISED if cost > base else questions.COST
        text = phrase(lang, base=base, reduction=base - cost, extra=cost - base, cost=cost)
        if preview.pay and preview.pay.soul:
            text = questions.SOUL_PAID(lang, cost=text)
        if preview.level is None or preview.place is None:
            return text
        total = preview.place.total
        count = questions.PLACE_SOUL(lang, count=total) if preview.place.soul else total
        return questions.PLACE(
            lang, cost=text, count=count, state=self.level_and_bp(preview.level, preview.bp)
        )

    def warning(self, preview: Preview) -> str:
        """Why a player might think twice about a legal move; empty where there is no cause."""
        causes = [questions.FUTILE(self.lang)] * preview.futile + [self.losses(preview.losses)]
        return questions.THEN(self.lang).join(filter(None, causes))

    def losses(self, losses: Iterable[Loss]) -> str:
        """The levels and spirits that a move gives up; empty where there are none."""
        return questions.THEN(self.lang).join(
            (questions.DROPS if loss.after else questions.DIES)(
                self.lang, card=self.field_card(loss.card), level=loss.after
            )
            for loss in losses
        )
