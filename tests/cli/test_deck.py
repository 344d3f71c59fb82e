import io
import json
from contextlib import redirect_stdout

import pytest

from battlespirits import load_deck
from battlespirits.cli import main
from battlespirits.decklists.shelf import saved_decks, shelf_folder
from battlespirits.decklists.writing import FORMATS
from tests.cli.running import run
from tests.decklists.wings import SAMPLES, WINGS, sample

TYPED = SAMPLES / "typed.txt"


@pytest.fixture
def changed(tmp_path):
    def write(old, new):
        path = tmp_path / "changed.txt"
        path.write_text(sample("typed.txt").replace(old, new), "utf-8")
        return path

    return write


def test_show_has_the_list_and_its_bars():
    status, out, _ = run("deck", "show", TYPED, "--ascii")
    assert status == 0 and out.isascii()
    for part in (
        "Wings and Whiskers",
        "50 cards, sideboard 5",
        "Legal",
        "Rooster Zodiac Emperor Gale Phoenix",
    ):
        assert part in out
    bars = {
        words[-3]: (len(words[-2]), int(words[-1]))
        for line in out.splitlines()
        if "#" in line
        for words in [line.split()]
    }
    assert {
        name: bars[name][1] for name in ("green", "yellow", "white", "blue", "spirit", "nexus", "magic")
    } == {"green": 29, "yellow": 17, "white": 3, "blue": 1, "spirit": 36, "nexus": 5, "magic": 9}
    assert bars["green"][0] > bars["yellow"][0] > bars["blue"][0] > 0
    assert sum(count for name, (_, count) in bars.items() if name.isdigit()) == 50


def test_show_json():
    shown = json.loads(run("deck", "show", TYPED, "--json").out)
    assert shown == {"name": WINGS.name, "cards": WINGS.cards, "sideboard": WINGS.sideboard}


def test_show_says_what_is_illegal(changed):
    status, out, _ = run("deck", "show", changed("4 Leafwolf", "999999999 Leafwolf"))
    assert status == 0 and "999999999 copies" in out and max(map(len, out.splitlines())) <= 100


def test_check_tells_illegal_from_unreadable(changed):
    assert run("deck", "check", TYPED) == (0, "'Wings and Whiskers' is legal: 50 cards, sideboard 5.\n", "")
    path = changed("4 Leafwolf", "3 Leafwolf")
    assert run("deck", "check", path) == (
        1,
        "",
        f"{path}: line 16: the deck needs 50 to 60 cards, and has 49\n",
    )
    status, _, err = run("deck", "check", changed("Leafwolf", "叶浪"), "--lang", "zh")
    assert (status, err) == (2, f"{path}: 第10行: 没有“叶浪”这张卡牌；是不是 ST05-006 叶狼？\n")
    assert run("deck", "check", path.with_name("gone.txt")).status == 2


def test_import_then_use_it_by_name():
    assert "None yet" in run("deck", "list").out
    assert run("deck", "import", TYPED).status == 0
    assert run("deck", "import", SAMPLES / "companion.csv", "--name", "[/]翼\x1b").status == 0
    assert load_deck("wings and whiskers") == WINGS
    (shelf_folder() / "torn.txt").write_text("4 what")
    listed = run("deck", "list").out
    assert all(
        part in listed
        for part in ("ST06", "Bodies of Steel", "Wings and Whiskers", "[/]翼 ", "Cannot be read")
    )


def test_import_never_replaces_unasked(changed):
    run("deck", "import", TYPED)
    assert "already saved" in run("deck", "import", TYPED).out
    other = changed("Leafwolf", "Raineedle")
    status, _, err = run("deck", "import", other)
    assert (status, load_deck(WINGS.name)) == (2, WINGS) and "--force" in err
    assert run("deck", "import", other, "--force").status == 0
    assert load_deck(WINGS.name).cards["ST01-004"] == 4


def test_import_saves_an_unfinished_list_and_nothing_unreadable(changed):
    assert run("deck", "import", changed("Leafwolf", "Leafwulf")).status == 2
    status, _, err = run("deck", "import", TYPED, "--name", "Green")
    assert status == 2 and "--name" in err and saved_decks() == []
    status, _, err = run("deck", "import", changed("4 Leafwolf", ""))
    assert status == 1 and "has 46" in err and load_deck(WINGS.name).size == 46


@pytest.mark.parametrize("format", FORMATS)
def test_export_reads_back_whatever_the_systems_encoding(format, tmp_path):
    run("deck", "import", TYPED, "--name", "=翼")
    path = tmp_path / "out"
    assert run("deck", "export", "=翼", "--format", format, "--output", path).status == 0
    assert load_deck(path) == load_deck("=翼")
    piped = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    with redirect_stdout(piped):
        assert main(["deck", "export", "=翼", "--format", format]) == 0
    assert piped.buffer.getvalue() == path.read_bytes()


def test_importing_an_exported_starter_is_no_mistake(tmp_path):
    run("deck", "export", "red", "-o", tmp_path / "red")
    status, out, _ = run("deck", "import", tmp_path / "red")
    assert (status, saved_decks()) == (0, []) and "starter deck ST01" in out
    run("deck", "import", tmp_path / "red", "--name", "Mine")
    assert load_deck("mine").cards == load_deck("red").cards


def test_export_never_replaces_a_file_unasked(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("mine")
    status, _, err = run("deck", "export", "red", "-o", path)
    assert (status, path.read_text()) == (2, "mine") and "--force" in err
    assert run("deck", "export", "red", "-o", path, "--force").status == 0
    assert path.read_text() == run("deck", "export", "red").out
    assert run("deck", "export", "red", "-o", tmp_path / "no" / "folder").status == 2


def test_import_reads_standard_input_and_links():
    link = run("deck", "export", SAMPLES / "typed.txt", "--format", "link").out.strip()
    assert run("deck", "import", link).status == 0
    assert run("deck", "import", "-", lines=sample("bssdb-text.txt").splitlines()).status == 0
    assert [(saved.name, saved.deck.cards) for saved in saved_decks()] == [
        ("Imported deck", WINGS.cards),
        (WINGS.name, WINGS.cards),
    ]
    assert run("deck", "import", "-") == (2, "", "standard input: the file is empty\n")


@pytest.mark.parametrize(
    "command", ["deck check", "deck show", "deck import", "deck export", "play --deck2 red --deck1"]
)
def test_every_command_says_how_a_doubtful_list_was_read(command, tmp_path):
    (tmp_path / "gap.txt").write_text(sample("typed.txt").replace("Sideboard", ""), "utf-8")
    ran = run(*command.split(), tmp_path / "gap.txt")
    assert (ran.status, ran.err.count("is taken as a sideboard of 5")) == (0, 1)


def test_export_to_a_link_that_loops_is_refused(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    ran = run("deck", "export", "red", "--force", "--output", tmp_path / "loop")
    assert (ran.status, "cannot be written" in ran.err, (tmp_path / "loop").is_symlink()) == (2, True, True)


@pytest.mark.parametrize("command", [["list"], ["show", "Mine"], ["import", SAMPLES / "typed.txt"]])
def test_a_folder_that_cannot_be_read_is_not_called_empty(command):
    shelf_folder().symlink_to(shelf_folder())  # unlike a lack of permission, this stops root too
    ran = run("deck", *command)
    assert (ran.status, "folder of saved decks cannot be read" in ran.err) == (2, True)
    assert "None yet" not in ran.out
