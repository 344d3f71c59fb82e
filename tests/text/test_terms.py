import subprocess
import sys
from typing import get_args

import pytest

from battlespirits.cards.reading.keywords import keywords
from battlespirits.cards.terms import BurstCondition, CardType, Color, Timing
from battlespirits.text import terms


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        (terms.COLORS, get_args(Color)),
        (terms.CARD_TYPES, get_args(CardType)),
        (terms.KEYWORDS, keywords()),
        (terms.TIMINGS, (*get_args(Timing), "burst")),
        (terms.REMINDERS, (*keywords(), "burst", "flash")),
        (terms.BURST_CONDITIONS, get_args(BurstCondition)),
        (terms.STEPS, ("setup", "start", "core", "draw", "refresh", "main", "attack", "end")),
        (terms.RULE_SETS, ("casual", "tournament")),
        (terms.BOTS, ("easy", "normal", "hard", "random", "human")),
    ],
)
def test_each_key_has_a_word_of_its_own(table, keys):
    assert set(table) == set(keys)
    assert len({word.en for word in table.values()}) == len({word.zh for word in table.values()}) == len(keys)


def test_a_reminder_is_one_sentence():
    for en, zh in terms.REMINDERS.values():
        assert (en.index("."), zh.index("。")) == (len(en) - 1, len(zh) - 1)


def test_the_established_chinese_terms():
    assert [word.zh for word in terms.CARD_TYPES.values()] == ["战魂", "核心", "魔法"]
    assert [word.zh for word in terms.TIMINGS.values()] == ["主要", "灵动", "爆裂"]
    assert " ".join(word.zh for word in terms.STEPS.values()) == "准备 开始 晶核 抽牌 恢复 主要 攻击 结束"
    assert terms.KEYWORDS["swift"].zh == "神速"


def test_keyword_words_are_those_of_the_keyword_file():
    for key, definition in keywords().items():
        assert terms.KEYWORDS[key]._asdict() == definition.name
        assert terms.REMINDERS[key]._asdict() == definition.reminder


def test_importing_the_terms_reads_no_yaml():
    code = "import sys, battlespirits.text.terms; sys.exit('yaml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
