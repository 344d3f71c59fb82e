import re

import pytest

from battlespirits.cards.deck import MAX_CARDS, MAX_COPIES, MIN_CARDS
from battlespirits.text.rulebook import CHAPTERS, STEP_HELP
from battlespirits.text.terms import KEYWORDS, RULE_SETS, STEPS


def test_every_step_and_interruption_has_a_few_lines_of_help():
    assert set(STEP_HELP) == {*STEPS, "first", "flash", "block", "burst"}
    assert all(len(en) <= 4 * 78 and len(zh) <= 4 * 39 for en, zh in STEP_HELP.values())


@pytest.mark.parametrize("body", [body for _, body in CHAPTERS], ids=[title.en for title, _ in CHAPTERS])
def test_a_chapter_is_the_same_plain_paragraphs_in_both_languages(body):
    en, zh = body("en").split("\n\n"), body("zh").split("\n\n")
    assert len(en) == len(zh) > 1
    assert not any(re.search(r"\n|  |[\[\]*#]", paragraph) for paragraph in en + zh)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_book_covers_every_keyword_step_and_rule_set(lang):
    book = " ".join(part(lang) for chapter in CHAPTERS for part in chapter).lower()
    words = [*KEYWORDS.values(), *RULE_SETS.values(), *(STEPS[key] for key in STEPS if key != "setup")]
    assert [word(lang) for word in words if word(lang).lower() not in book] == []
    assert re.search(rf"{MIN_CARDS}\D+{MAX_CARDS}\D+{MAX_COPIES}", book)
