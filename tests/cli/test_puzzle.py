import json

import pytest

from battlespirits import Game
from battlespirits.coach.puzzles.progress import Progress
from battlespirits.home import home
from battlespirits.records import saved_games
from battlespirits.text import puzzles as say
from tests.cli.running import run
from tests.coach.small_book import SOLUTION, TWO_ATTACKERS, changed, turned_round, written
from tests.coach.small_book import small_book as small_book

pytestmark = pytest.mark.usefixtures("small_book")

WIN = ["play raineedle", "end", "attack p1:ST01-011", "attack p1:ST01-004"]


def test_the_list_in_words_and_as_json(small_book):
    Progress().note_solved(small_book[1])
    lines = [" ".join(line.split()) for line in run("puzzle", "--list").out.splitlines()]
    assert lines[:3] == ["First steps 1/2", "1 spare-core Cores, Swift", "2 second Cores, Swift ★ solved"]
    first, second, *_ = json.loads(run("puzzle", "--list", "--json").out)
    assert (first["name"], first["position"], first["solution"]) == ("spare-core", TWO_ATTACKERS, SOLUTION)
    assert (first["solved"], second["solved"], second["help"]) == (False, True, "none")


@pytest.mark.parametrize("position", [TWO_ATTACKERS, turned_round()], ids=["1", "2"])
def test_a_solution_plays_to_the_win(tmp_path, position):
    file = written(tmp_path, position)
    answer, game = json.loads(run("puzzle", file, "--solve", "--json").out), Game.from_position(position)
    for move in answer["solution"]:
        game.apply(move)
    assert answer["wins"] is True and game.result == (position["active"], "life")
    out = run("puzzle", file, "--solve").out
    assert out.startswith(f"Player {position['active']} wins this turn against every defence.")
    assert "Summon Raineedle" in out and "[play ST01-004 " in out


def test_an_answer_to_an_effect_names_the_card_that_asks(tmp_path):
    field = [{"card": "ST05-010", "cores": 1}, {"card": "ST05-007", "cores": 1, "exhausted": True}]
    position = changed("p1", reserve=3, hand=["ST05-015"]) | {"p2": changed("p2", field=field)["p2"]}
    out = run("puzzle", written(tmp_path, position), "--solve").out
    assert "Needle Shot: Choose Player 2's Caprihorn  [choose p2:ST05-010]" in out
    assert out.endswith("Player 2  Do not block  [take]\n")


def test_no_win_is_told(tmp_path):
    file = written(tmp_path, changed("p2", life=3))
    assert json.loads(run("puzzle", file, "--solve", "--json").out) == {"wins": False, "solution": []}
    assert run("puzzle", file, "--solve")[:2] == (0, "Player 1 cannot force a win this turn.\n")


def test_a_search_that_is_cut_short_says_so_and_effort_lengthens_it(monkeypatch):
    monkeypatch.setattr("battlespirits.cli.puzzle.WORK", 1)
    assert json.loads(run("puzzle", "1", "--solve", "--json").out) == {"wins": None, "solution": []}
    out = run("puzzle", "1", "--solve").out
    assert "budget ran out" in out and "--effort 10" in out
    assert not (home() / "puzzles.json").exists()
    assert json.loads(run("puzzle", "1", "--solve", "--json", "--effort", 100_000).out)["wins"]


@pytest.mark.parametrize("name", ["third", "THIRD", "3", "０３", "#3", "题目3"])
def test_a_puzzle_goes_by_its_name_number_or_title(name):
    assert run("puzzle", name).out.startswith("Puzzle 3: ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["spare-cor"], "Did you mean spare-core?"),
        (["zzz"], "no puzzle or file called 'zzz'"),
        ([""], "no puzzle or file called ''"),
        (["5"], "from 1 to 4"),
        (["0"], "from 1 to 4"),
        (["gone.yaml", "--solve"], "gone.yaml: there is no such file"),
        (["--list", "--solve"], "--list cannot be used with --solve"),
        (["--list", "third"], "--list cannot be used with NAME|FILE"),
        (["--list", "--json", "--plain"], "--json cannot be used with --plain"),
        (["--solve"], "--solve needs a position file"),
        (["third", "--json"], "--json needs --list or --solve"),
        (["third", "--effort", "2"], "--effort needs --solve"),
    ],
)
def test_mistakes_are_named(arguments, cause):
    status, out, err = run("puzzle", *arguments)
    assert (status, out) == (2, "") and cause in err


def test_through_a_pipe_one_puzzle_leads_to_the_next_and_then_to_a_game():
    ran = run("puzzle", lines=[*WIN, "next", *WIN, "1", *WIN, "game"])
    assert ran.out.count("Solved!") == 3 and ran.out.count("A whole game against the easy bot") == 1
    assert "Multiple Cores" in ran.out and "Porcu-Pine" in ran.out
    assert [player.who for game in saved_games() for player in game.header.players] == ["human", "easy"]
    assert "solved all 4" in run("puzzle", lines=WIN).out
    assert run("puzzle").out.startswith("You have solved all 4 puzzles.")


def test_hint_retry_and_solution(small_book):
    lines = ["hint", "hint", "end", "hint", "undo", "end", "end", "what", "solution", "hint", *WIN, "quit"]
    ran = run("puzzle", lines=lines)
    told = [
        "Hint: Count the attackers.",
        "Hint: Summon Raineedle",
        say.WIN_GONE.en,
        "Not solved",
        "[block p2:ST05-010]",
        say.RESTARTED.en,
        "Hint: Summon Raineedle",
        "Solved!",
    ]
    place = 0
    for words in told:
        place = ran.out.index(words, place)
    assert Progress().solved(small_book[0]) == "solution"
    assert ran.status == 0 and saved_games() == [] and "saved" not in ran.out


def test_conceding_can_be_retried():
    out = run("puzzle", lines=["concede", "retry", *WIN]).out
    assert out.index("Not solved") < out.index("Solved!")


def test_a_main_step_is_asked_though_it_lists_only_its_end(tmp_path):
    field = [{"card": "ST01-011", "cores": 1}, {"card": "ST01-004", "cores": 1}]
    position = changed("p1", hand=[], spent=1, soul="spent", field=field)
    assert len(Game.from_position(position).decision.options) == 1
    out = run("puzzle", written(tmp_path, position), lines=["move p1:ST01-004=1 to p1:ST01-011"]).out
    assert "self-destructs" in out


def test_leaving_the_defender_no_deck_is_a_win(tmp_path):
    out = run("puzzle", written(tmp_path, changed("p2", life=3, deck=[])), lines=["end", "end"]).out
    assert say.VERDICTS[True].en in out and "Solved!" in out


def test_ctrl_c_during_a_search_gives_130(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("battlespirits.cli.puzzle.solve", interrupted)
    assert run("puzzle", "1", "--solve")[:2] == (130, "")
