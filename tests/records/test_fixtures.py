"""Logs of each format open in every release, whether or not today's rules still agree with them."""

import json
from typing import get_args

import pytest

from battlespirits.cards.terms import CardType, Color
from battlespirits.engine.decision import Kind
from battlespirits.engine.events import EventKind
from battlespirits.engine.state import Reason, RuleSet, TurnStep
from battlespirits.records import read_record
from battlespirits.records.account import account
from battlespirits.records.header import Who
from battlespirits.text.terms import KEYWORDS
from tests.records.games import FIXTURES, VIEWPOINTS
from tests.records.make_fixtures import glance

GAMES = ("finished", "unfinished", "conceded")


@pytest.mark.parametrize("name", [f"format{n}-{game}" for n in (1, 2) for game in GAMES] + ["format2-tokens"])
def test_an_old_log_opens_and_replays(name):
    record = read_record(FIXTURES / f"{name}.jsonl")
    facts = json.loads((FIXTURES / f"{name}.json").read_bytes())
    assert record.notices("en") == []
    assert list(record.header.names("en").values()) == list(facts["names"].values())
    assert (record.result and list(record.result)) == facts["result"]
    assert [glance(step.board) for step in record.steps] == facts["boards"]
    assert sum(len(step.events) for step in record.steps) == facts["events"]
    for viewer in VIEWPOINTS:
        for lang, ending in (("en", ("wins", "unfinished")), ("zh", ("获胜", "尚未结束"))):
            assert ending[not record.finished] in list(account(record, viewer, lang))[-1]


@pytest.mark.parametrize(
    ("known", "stored"),
    [
        (Who, "human easy normal hard random"),
        (RuleSet, "casual tournament"),
        (Reason, "life deck concession"),
        (TurnStep, "setup start core draw refresh main attack end"),
        (Color, "red purple white yellow green blue"),
        (CardType, "spirit nexus magic"),
        (
            Kind,
            "mulligan main attack flash block burst burst_cost may place_cores summon targets cards order "
            "cores amount trigger",
        ),
        (
            EventKind,
            "turn step game_over shuffled kept mulliganed drew viewed revealed discarded added put_back "
            "summoned placed used burst_set burst_replaced burst triggered soul_paid cores_moved awakened "
            "cores_gained cores_recovered cores_added cores_removed exhausted refreshed bp_changed marked "
            "attacks_forbidden attacks_taxed attacked blocked unblocked compared survived life_lost "
            "destroyed rescued returned",
        ),
    ],
)
def test_every_word_that_format_1_stores_is_still_known(known, stored):
    assert set(stored.split()) <= set(get_args(known))


def test_every_keyword_that_format_1_stores_is_still_known():
    assert {"armor", "awaken", "confront", "crush", "curse", "luster", "raid", "swift"} <= set(KEYWORDS)
