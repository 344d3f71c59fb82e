import json

import pytest

from battlespirits.coach.puzzles.progress import Progress
from battlespirits.home import home
from tests.coach.small_book import small_book as small_book


@pytest.fixture
def file():
    return home() / "puzzles.json"


def test_help_that_was_seen_in_an_earlier_run_counts(small_book):
    first, second, third, _ = small_book
    Progress().note_help(second, "hint")
    Progress().note_help(third, "solution")
    Progress().note_help(third, "hint")
    for puzzle in (first, second, third):
        Progress().note_solved(puzzle)
    assert [*map(Progress().solved, small_book)] == ["none", "hint", "solution", None]


def test_looking_at_the_solution_afterwards_takes_nothing_away(small_book):
    progress, first = Progress(), small_book[0]
    progress.note_solved(first)
    progress.note_help(first, "solution")
    progress.note_solved(first)
    assert progress.solved(first) == Progress().solved(first) == "none"


def test_the_next_unsolved_goes_round(small_book):
    progress = Progress()
    for place in (0, 3):
        progress.note_solved(small_book[place])
    assert progress.next_unsolved() == progress.next_unsolved(small_book[2]) == small_book[1]
    assert progress.next_unsolved(small_book[1]) == small_book[2]


def test_two_runs_lose_nothing_of_each_other_or_of_what_they_do_not_know(small_book, file):
    unknown = {"format": 1, "streak": 4, "puzzles": {"retired": {"solved": "none"}, "second": {"tries": 2}}}
    file.write_text(json.dumps(unknown))
    one, other = Progress(), Progress()
    one.note_solved(small_book[0])
    other.note_solved(small_book[1])
    solved = {"solved": "none"}
    assert json.loads(file.read_text()) == unknown | {
        "puzzles": {"retired": solved, "second": {"tries": 2, **solved}, "spare-core": solved}
    }
    assert Progress().count == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_is_read(small_book, file, encoding):
    file.write_text('{"format": 1,\r\n"puzzles": {"third": {"solved": "hint"}}}', encoding)
    assert Progress().solved(small_book[2]) == "hint"


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'{"format": 1, "puzz',
        b"[]",
        b"\0\1\2\0\0\7",
        b"[" * 100_000,
        b'{"puzzles": {}}',
        b'{"format": 1, "puzzles": {"second": true}}',
        b'{"format": 1, "puzzles": {"second": {"solved": []}}}',
    ],
    ids=range(8),
)
def test_a_damaged_file_is_reported_and_set_aside(small_book, file, data):
    file.write_bytes(data)
    earlier = home() / "puzzles-damaged-1.json"
    earlier.write_text("an earlier one")
    progress = Progress()
    (notice,) = progress.take_notices("en")
    assert str(file) in notice and "damaged" in notice
    assert file.read_bytes() == data
    progress.note_solved(small_book[0])
    assert "puzzles-damaged-2.json" in progress.take_notices("en")[0]
    assert (home() / "puzzles-damaged-2.json").read_bytes() == data
    assert earlier.read_text() == "an earlier one"
    assert Progress().count == 1


def test_a_later_format_is_left_alone_and_told_once(small_book, file):
    file.write_text(later := '{"format": 2, "puzzles": []}')
    progress = Progress()
    progress.note_solved(small_book[0])
    (notice,) = progress.take_notices("en")
    assert "format 2" in notice
    assert (file.read_text(), progress.count, progress.take_notices("en")) == (later, 1, [])


def test_what_cannot_be_saved_holds_for_the_run(small_book, file):
    file.mkdir()
    progress = Progress()
    progress.note_solved(small_book[0])
    assert "not saved" in progress.take_notices("en")[0]
    assert progress.count == 1 and file.is_dir()


def test_a_failed_write_is_told_and_made_up_for(small_book, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    progress = Progress()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        progress.note_solved(small_book[0])
    assert "No space left" in progress.take_notices("en")[0]
    progress.note_solved(small_book[1])
    assert Progress().count == 2
