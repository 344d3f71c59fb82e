"""An effect that would load and then be ignored or misplayed is refused, but not its nearest sound form."""

import pytest
import yaml

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.reading.checks import Glossary
from battlespirits.cards.reading.files import read_card
from battlespirits.cards.reading.mistakes import Mistake

SPIRIT = {"id": "XX01-001", "name": "Newt", "name_zh": "蝾螈", "type": "spirit", "colors": "red", "cost": 1}


def load(effect):
    known = catalogue()
    raw = SPIRIT | {"levels": {"cores": 1, "bp": 1000}, "effects": [yaml.safe_load(effect)]}
    return read_card(raw, Glossary(known.families_zh, known.names_zh, known.tokens))


def step(steps):
    return f"{{when: attacks, do: {steps}}}"


def rule(modifier):
    return f"{{rule: {modifier}}}"


def when(event):
    return f"{{when: {event}, do: {{draw: 1}}}}"


# In each, `<A|B>` is refused with A and loads with B.
@pytest.mark.parametrize(
    ("effect", "complaint"),
    [
        (step("{draw: <0|1>}"), "do.draw: should be at least 1"),
        (step("{mill: <-1|1>}"), "at least 1"),
        (step("{destroy: {opposing: <0|1>}}"), "select: should be at least 1"),
        (step("{cores: <-2|2>, from: void, to: this}"), "at least 1"),
        (step("{token: TOKEN-MECHA, count: <0|2>}"), "count: should be at least 1"),
        (step("{draw: {divide: [life, <0|2>]}}"), "divide by 0"),
        (step("{destroy: {cost: {min: 3, max: <2|3>}}}"), "no number is in this range"),
        (rule("{bp: <0|-1>}"), "should not be 0"),
        ("{keyword: <gale|crush>, amount: 0}", "amount: should be at least 1"),
        ("{when: attacks, limit: <0|1>, do: {draw: 1}}", "limit: should be at least 1"),
        # What an event never tells
        (when("{<attacks|blocks>: this, by: opposing}"), "by: here 'attacks' is caused by no card"),
        (when("{attacks: this<, how: first|>}"), "how: here 'attacks' takes none"),
        (when("{summoned: this, from: <void|trash>}"), "from: here 'summoned' takes hand, deck, trash"),
        (when("{cores_placed: <this|you>, to: life}"), "to: here 'cores_placed' takes field"),
        (when("{destroyed: <this|yours>, at_least: 2}"), "at_least"),
        (when("<placed|summoned>"), "a spirit card is summoned"),
        (rule("{forbid: {summoned: any<, how: effect|>}}"), "how: here 'summoned' takes none"),
        (rule("{forbid: {destroyed: this, how: <bp|destroy>}}"), "how: here 'destroyed' takes battle"),
        (rule("{forbid: {draws: any, how: <step|effect>}}"), "how: here 'draws' takes effect"),
        (rule("{divert: {cores_placed: you, to: <reserve|life>}, to: void}"), "only cores that go to life"),
        ("{when: <life_lost|attacks>, do: {destroy: it}}", "'it' is no area"),
        ("{when: <attacks|blocked>, do: {destroy: cause}}", "'cause' is no area"),
        ("{when: <attacks|summoned>, if: paid_soul, do: {draw: 1}}", "'paid_soul' is known only to"),
        # Keys that would not be read
        ("{keyword: <swift|confront>, if: your_turn}", "a conditional Swift"),
        ("{keyword: <awaken|confront>, during: your_turn}", "a timing of its own"),
        ("{keyword: ascend, cards: yours<, if: your_turn|>}", "cannot have a condition"),
        ("{keyword: curse<, from: hand|>}", "says itself where it works"),
        (rule("{gain: <agile|curse>}"), "agile cannot be gained"),
        (rule("{bp: 1000, who: <hand|yours>}"), "off the field a card has no BP"),
        (rule("{allow: <link_twice|block_exhausted>, against: opposing}"), "against"),
        (rule("{cap: {discarded: yours}, <leave|at>: 1}"), "leave: only for life"),
        (rule("{extra: <core|draw>, then: {discard: 1}}"), "then: only for a draw"),
        (step("{bp: 1000<, once: true|>}"), "once: nothing ends it"),
        (step("{if: your_turn, then: {draw: 1}<, as: a|>}"), "as: this step has no cards"),
        (step("{return: {in: <trash|field>, exhausted: true}}"), "only a card on the field has this"),
        (step("{move: trash, to: <trash|hand>}"), "there already"),
        (step("{attack: {opposing: <2|1>}}"), "one spirit is attacked"),
        (step("{cores: 1, from: opposing, to: spent<, of: opponent|>}"), "of: the cards say whose"),
        # Hidden cards
        (
            "{from: <hand|trash>, limit: 1, when: {attacks: yours}, do: {draw: 1}}",
            "has no `limit`",
        ),
        ("{from: <hand|trash>, when: {used: you, first: true}, do: {draw: 1}}", "`first`"),
        (step("{draw: {count: <hand|trash>, distinct: name}}"), "counted, but not read"),
        (step("{destroy: {shares: {cost: <hand|trash>}}}"), "counted, but not read"),
    ],
)
def test_a_refusal(effect, complaint):
    before, rest = effect.split("<")
    words, after = rest.split(">")
    bad, good = words.split("|")
    with pytest.raises(Mistake) as refused:
        load(before + bad + after)
    assert complaint in str(refused.value)
    assert load(before + good + after).effects
