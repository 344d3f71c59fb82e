import pytest

from battlespirits.cards.catalogue import catalogue
from battlespirits.files.textfile import decode, decoded, doubt
from battlespirits.text.problems import word_problem

CHINESE = ("魔女", "红龙", "小猫", "【红】牌组", "牌组（1）", "ST01改", "红色Rush")
WESTERN = ("Coração", "AÇÃO", "Größe", "Café", "¡Olé!", "smörgåsbord", "Bob’s “Wings”", "déjà-vu", "4×Leaf")
OTHERS = ("Дракон", "Ωmega", "δράκος", "Łódź", "Dvořák", "שלום", "½", "⚔️Dragons⚔️")


@pytest.mark.parametrize("locale", ["C", "en_US.UTF-8", "zh_CN.UTF-8", "zh_CN.GBK"])
@pytest.mark.parametrize(
    ("encoding", "names"), [("gbk", CHINESE), ("cp1252", WESTERN), ("utf-8", CHINESE + WESTERN + OTHERS)]
)
def test_a_name_is_read_in_the_encoding_that_it_was_saved_in(locale, encoding, names, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    texts = [f"# {name}\n4 Leafwolf\n" for name in names]
    assert [decode(text.encode(encoding)) for text in texts] == texts


def test_every_card_can_be_named_in_a_gbk_move():
    moves = [f"play {card.name_zh}\n" for card in catalogue().cards.values()]
    assert [decode(move.encode("gb18030")) for move in moves] == moves


@pytest.mark.parametrize(
    ("locale", "encoding", "name"),
    [
        ("zh_TW.Big5", "big5", "我的牌組"),
        ("zh_TW.UTF-8", "big5", "詛咒"),
        ("ru_RU.CP1251", "cp1251", "Дракон"),
    ],
)
def test_the_locale_s_own_encoding_is_read(locale, encoding, name, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    assert decode(f"# {name}\n".encode(encoding)) == f"# {name}\n"


def test_only_a_close_call_is_told(monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    (notice,) = doubt(decoded("4 Leafwolf\n# Name: да\n".encode()))
    assert notice.line == 2
    assert word_problem(notice, "en").startswith(
        "read as UTF-8: '# Name: да'. If it should be '# Name: 写邪' (GB18030)"
    )
    for clear in ("да".encode("utf-8-sig"), "Coração".encode(), "魔女".encode(), "魔女".encode("gbk")):
        assert doubt(decoded(clear)) == []
