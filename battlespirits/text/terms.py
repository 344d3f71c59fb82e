"""The game's own words: colours, card types, keywords, steps, rule sets and players."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Literal

from battlespirits.text.phrase import Phrase


class KeywordWords(Mapping[str, Phrase]):
    """One wording of each keyword in keywords.yaml, then some others. The file is read at first use."""

    def __init__(self, wording: Literal["name", "reminder", "mark"], **others: Phrase) -> None:
        self._wording, self._others = wording, others

    @cached_property
    def _words(self) -> dict[str, Phrase]:
        from battlespirits.cards.reading.keywords import keywords  # the menu does not wait for YAML

        read = {key: Phrase(**getattr(each, self._wording)) for key, each in keywords().items()}
        return read | self._others

    def __getitem__(self, key: str) -> Phrase:
        return self._words[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


COLORS: dict[str, Phrase] = {
    "red": Phrase("red", "红色"),
    "purple": Phrase("purple", "紫色"),
    "white": Phrase("white", "白色"),
    "yellow": Phrase("yellow", "黄色"),
    "green": Phrase("green", "绿色"),
    "blue": Phrase("blue", "蓝色"),
}

CARD_TYPES: dict[str, Phrase] = {
    "spirit": Phrase("spirit", "战魂"),
    "nexus": Phrase("nexus", "核心"),
    "magic": Phrase("magic", "魔法"),
}

KEYWORDS: Mapping[str, Phrase] = KeywordWords("name")

# When a magic card's effect can be used.
TIMINGS: dict[str, Phrase] = {
    "main": Phrase("Main", "主要"),
    "flash": Phrase("Flash", "灵动"),
    "burst": Phrase("Burst", "爆裂"),
}

# One for each keyword, and for `burst` and `flash`.
REMINDERS: Mapping[str, Phrase] = KeywordWords(
    "reminder",
    burst=Phrase(
        "Set it face down in your main step, and activate it for free when its condition happens.",
        "在己方主要阶段将它盖放，条件达成时可免费发动。",
    ),
    flash=Phrase(
        "Use it in a flash window of any battle, whether you are attacking or defending.",
        "可在任何战斗的灵动时机使用，攻击方和防御方均可。",
    ),
)

STEPS: dict[str, Phrase] = {
    "setup": Phrase("Setup", "准备"),
    "start": Phrase("Start", "开始"),
    "core": Phrase("Core", "晶核"),
    "draw": Phrase("Draw", "抽牌"),
    "refresh": Phrase("Refresh", "恢复"),
    "main": Phrase("Main", "主要"),
    "attack": Phrase("Attack", "攻击"),
    "end": Phrase("End", "结束"),
}

# Each is a whole clause, spoken to the burst's owner.
BURST_CONDITIONS: dict[str, Phrase] = {
    "spirit_destroyed": Phrase("when the opponent destroys a spirit of yours", "己方战魂被对手破坏时"),
    "life_lost": Phrase("when you lose life", "你的生命减少时"),
    "summon_effect_resolved": Phrase('after an opposing "when summoned" effect', "对手的“召唤时”效果结算后"),
}

RULE_SETS: dict[str, Phrase] = {
    "casual": Phrase("Casual", "休闲"),
    "tournament": Phrase("Tournament", "比赛"),
}

BOTS: dict[str, Phrase] = {
    "easy": Phrase("Easy", "简单"),
    "normal": Phrase("Normal", "普通"),
    "hard": Phrase("Hard", "困难"),
    "random": Phrase("Random", "随机"),
    "human": Phrase("Human", "真人"),
}
