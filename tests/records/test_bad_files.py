import codecs
import copy
import json
import random

import pytest

from battlespirits.records import LogError, read_record
from battlespirits.records.account import account
from battlespirits.records.reader import MAX_MEGABYTES
from tests.records.games import FIXTURES, entries, write

SAMPLE = FIXTURES / "format1-unfinished.jsonl"
GOOD = SAMPLE.read_bytes()
LINES = GOOD.splitlines()
MIDDLE = next(n for n, line in enumerate(LINES, 1) if b'"p1.field":[{' in line)  # a card enters play


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "game.jsonl"
        path.write_bytes(content) if isinstance(content, bytes) else write(path, content)
        before = path.read_bytes()
        try:
            return read_record(path)
        finally:
            assert path.read_bytes() == before

    return read


def story(record):
    return [(step.move, step.events, step.board) for step in record.steps]


def joined(lines):
    return b"\n".join(lines) + b"\n"


@pytest.mark.parametrize(
    "variant",
    [
        pytest.param(GOOD.replace(b"\n", b"\r\n"), id="crlf"),
        pytest.param(GOOD.replace(b"\n", b"\r"), id="cr"),
        pytest.param(codecs.BOM_UTF8 + GOOD, id="bom"),
        pytest.param(codecs.BOM_UTF8 + b"\r\n " + GOOD.replace(b"\n", b" \r\n\t\r\n"), id="blank lines"),
        pytest.param(joined([*LINES[:9], *LINES[8:], LINES[-1]]), id="lines written twice"),
        pytest.param(joined([*LINES[:2], *LINES]), id="opening written twice"),
        pytest.param(GOOD.rstrip(), id="no last line break"),
        pytest.param(GOOD + bytes(500), id="zeros after a power cut"),
        pytest.param(GOOD.decode().encode("utf-16"), id="utf-16"),
        pytest.param(
            joined(json.dumps(json.loads(line), sort_keys=True).encode() for line in LINES), id="reformatted"
        ),
    ],
)
def test_another_way_of_saving_makes_no_difference(variant, read):
    record = read(variant)
    assert (story(record), record.notices("en")) == (story(read_record(SAMPLE)), [])
    assert record.header == read_record(SAMPLE).header


@pytest.mark.parametrize("after", [b"", b"\n", b"\r\n\r\n", bytes(40)])
def test_a_last_line_that_was_cut_off_is_dropped_with_a_notice(after, read):
    expected = story(read(joined(LINES[:-1])))
    for kept in (1, 9, len(LINES[-1]) // 2, len(LINES[-1]) - 1):
        record = read(joined(LINES[:-1]) + LINES[-1][:kept] + after)
        assert story(record) == expected
        assert record.damage is None
        assert record.notices("en") == [
            f"{record.path}: line {len(LINES)}: the last line was cut off, and is left out"
        ]


def test_a_line_is_known_as_cut_off_wherever_the_cut_falls(read):
    line = '{"a": "魂\\u9b42\\n", "b":[-12,true,false,null,{}],"c":{"d":1}}'.encode()
    assert {read(joined(LINES[:2]) + line[:kept]).cut_line for kept in range(1, len(line))} == {3}


@pytest.mark.parametrize("last", [LINES[-1][:-1] + b",}", LINES[-1] + b"x", b"the end"], ids=range(3))
def test_a_last_line_that_was_edited_is_damage_and_not_dropped(last, read):
    assert read(joined([*LINES[:-1], last])).damage.line == len(LINES)


def test_the_date_is_shown_in_local_time(read):
    dates = ("2026-01-01T12:00:00+00:00", "2026-01-01T17:30:00+05:30")
    assert len({str(read(with_header(date=date)).header.date) for date in dates}) == 1


def with_changes(changes):
    line = json.loads(LINES[MIDDLE - 1])
    return {"changes": line["changes"] | changes}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (b'{"type":"mo', "not complete JSON"),
        (b'{"move":"\xff\xfe"}', "not UTF-8"),
        (b"{}{}", "not valid JSON"),
        (b"[1, 2]", "not a JSON object"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="nesting"),
        pytest.param(b'{"n":' + b"9" * 5000 + b"}", "far too large", id="digits"),
        pytest.param(b'{"n":"' + b"9" * 3_000_000 + b'"}', "far too long", id="length"),
        (b"{}", "'type' is missing"),
        pytest.param(LINES[MIDDLE - 3], "missing, repeated or out of order", id="repeated"),
        pytest.param(LINES[1], "missing, repeated or out of order", id="second start"),
        ({"type": "undo", "n": 999}, "out of order"),
        ({"type": "dance"}, "'type' has an impossible value"),
        ({"player": 3}, "'player' has an impossible value"),
        ({"player": None}, "'player' is missing"),
        ({"move": None}, "'move' is missing"),
        ({"turn": 99}, "'turn' has an impossible value"),
        ({"changes": None}, "'changes' is missing"),
        ({"board": {"turn": 1}}, "'board.active' is missing"),
        ({"events": [{"kind": "drew", "player": 1, "cards": ["XX"]}]}, "no card 'XX'"),
        ({"events": [{"kind": "drew", "player": 0}]}, "'events.0.player'"),
        ({"events": [{"kind": "turn", "player": 1, "amount": 10**30}]}, "'events.0.amount'"),
        ({"events": [{"kind": "step", "player": 1, "detail": "lunch"}]}, "'events.0.detail'"),
        (with_changes({"p1.life": 10**30}), "'board.p1.life'"),
        (with_changes({"p1.life": True}), "'board.p1.life'"),
        (with_changes({"p1.reserve": float("nan")}), "'board.p1.reserve'"),
        (with_changes({"p2.hand": ["ST99-001"]}), "no card 'ST99-001'"),
        (with_changes({"p2.hand": ["\x1b[2J"]}), "no card '[2J'"),
        (with_changes({"p1.field.7.cores": 1}), "no 'p1.field.7.cores'"),
        (with_changes({"p1.life.more": 1}), "no 'p1.life.more'"),
        (with_changes({"p1.field.0.level": 9}), "'board.p1.field.0.level'"),
        (with_changes({"p1.field.0.card": "ST04-016"}), "'board.p1.field.0.card'"),
        (with_changes({"p1.soul": "p1:ST04-001/9"}), "'p1:ST04-001/9' is not on the field"),
        (with_changes({"p1.symbols": {"pink": 1}}), "'board.p1.symbols'"),
        (with_changes({"pending": None}), "'board.pending'"),
        (
            with_changes(
                {"battle": {"stage": "attack", "attacker": "p9", "blocker": None, "blocked": False}}
            ),
            "'p9' is not on the field",
        ),
    ],
)
def test_damage_names_its_line_and_leaves_what_precedes(damage, cause, read):
    if isinstance(damage, dict):
        damage = json.dumps(json.loads(LINES[MIDDLE - 1]) | damage).encode()
    record = read(joined([*LINES[: MIDDLE - 1], damage, *LINES[MIDDLE:]]))
    assert record.notices("en")[0].startswith(f"{record.path}: line {MIDDLE}: ")
    assert cause in record.notices("en")[0]
    assert f"第{MIDDLE}行" in record.notices("zh")[0]
    assert story(record) == story(read(joined(LINES[: MIDDLE - 1])))


def test_blank_lines_count_in_a_line_number(read):
    assert read(b"\r\n".join([b"", *LINES[:3], b"", b"", b"?", *LINES[3:]])).damage.line == 7


def test_nothing_follows_the_end_of_a_game(read):
    lines = entries(FIXTURES / "format1-conceded.jsonl")
    record = read([*lines, {"type": "undo", "n": 0, "turn": 5}])
    assert record.finished
    assert "already over" in record.notices("en")[0]


def with_header(**changes):
    return joined([json.dumps(json.loads(LINES[0]) | changes).encode(), *LINES[1:]])


def with_face(**changes):
    first, *others = json.loads(LINES[0])["faces"]
    return with_header(faces=[first | changes, *others])


REFUSED = {
    "empty": (b"", "the file is empty"),
    "blank": (codecs.BOM_UTF8 + b" \r\n\n", "the file is empty"),
    "text": (b"turn: 5\nactive: 1\n", "not a battlespirits game log"),
    "picture": (b"\x89PNG\r\n\x1a\n\x00\xff", "not a battlespirits game log"),
    "other JSON": (b'{"format": 1}\n', "not a battlespirits game log"),
    "no header": (joined(LINES[1:]), "not a battlespirits game log"),
    "nesting": (b'{"a":' * 200_000, "nested too deeply"),
    "newer": (b'{"log":"battlespirits","format":3}\n', "format 3, newer than the format 2"),
    "no kinds": (with_header(format=2), "'event_kinds' is missing"),
    "format as text": (with_header(format="1"), "line 1: damaged: 'format'"),
    "cut header": (LINES[0][:500], "line 1: damaged: this is not complete JSON"),
    "header alone": (joined(LINES[:1]), "the start of the game is missing"),
    "no start": (joined([LINES[0], *LINES[2:]]), "line 2: the start of the game is missing"),
    "one player": (with_header(players=[{"who": "human"}]), "'players' has an impossible value"),
    "no decks": (with_header(players=[{"who": "human"}] * 2), "'players.0.deck' is missing"),
    "date": (with_header(date="0001-01-01T00:00+23:00"), "'date' has an impossible value"),
    "no faces": (with_header(faces=[]), "line 2: damaged: the log has no card"),
    "huge cost": (with_face(cost=10**400), "'faces.0' is not a card (too large)"),
    "no levels": (with_face(levels=[]), "'faces.0' is not a card (levels"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_with_no_game_in_it_is_refused(kind, read):
    content, cause = REFUSED[kind]
    with pytest.raises(LogError) as refused:
        read(content)
    assert "game.jsonl: " in str(refused.value)
    assert cause in str(refused.value)
    assert refused.value.word("zh") != str(refused.value)


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.write(GOOD)
        file.truncate(MAX_MEGABYTES * 1_000_000 + 1)
    for name, cause in (("absent", "no such file"), (".", "a folder"), ("huge", "over 50 MB")):
        with pytest.raises(LogError, match=cause):
            read_record(tmp_path / name)


def test_text_from_a_log_is_only_text(read):
    nasty = "[/]{0}\x1b[2J\u202e\n\ud800x"
    lines = entries(SAMPLE)
    lines[0]["players"][0]["name"] = lines[0]["players"][1]["deck"]["name"] = nasty
    lines[2]["move"] = "keep\x1b[2J"
    for face in lines[0]["faces"]:
        face["name"] = nasty
    record = read(lines)
    told = list(account(record, "all", "en"))
    assert told[0].startswith("[/]{0}[2J x (")
    assert "[/]{0}[2Jx" in told[3]
    assert all(line.isprintable() for line in (*told, record.steps[1].move))


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    2,
    10**20,
    1.5,
    "",
    "?",
    "p1:ST01-009",
    "ST01-015",
    "\x1b",
    [],
    [[]],
    {},
    {"a": 1},
]


def places(value):
    """Each (holder, key) within a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoiled(lines, rng):
    """The lines with one value replaced or removed."""
    lines, index = list(lines), rng.choice([0, 1, rng.randrange(len(lines))])
    lines[index] = copy.deepcopy(lines[index])
    holder, key = rng.choice(list(places(lines[index])))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return lines


def test_any_value_in_any_place_is_refused_or_can_be_shown(read):
    lines, rng, outcomes = entries(FIXTURES / "format1-conceded.jsonl"), random.Random(1), set()
    for _ in range(300):
        try:
            record = read(spoiled(lines, rng))
        except LogError as error:
            outcomes.add("refused")
            told = [str(error)]
        else:
            outcomes.add("damaged" if record.damage else "opened")
            told = [*account(record, "all", "zh"), *record.notices("en")]
        assert all(line.isprintable() for line in told)
    assert outcomes == {"refused", "damaged", "opened"}


@pytest.mark.parametrize("encoding", ["utf-16", "gb18030"])
def test_a_log_that_windows_saved_again_opens_even_if_cut_within_a_character(encoding, read):
    whole, data = read(GOOD), GOOD.decode().encode(encoding)
    again, cut = read(data), read(data[:-7])
    assert (story(again), again.faces, again.size) == (story(whole), whole.faces, None)
    assert (cut.cut_line, cut.damage) == (len(LINES), None)
