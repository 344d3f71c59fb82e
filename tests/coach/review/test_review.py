# ruff: noqa: F811 (a fixture is imported, and then named as an argument)
import shutil
from itertools import islice

import pytest

from battlespirits.coach import judging
from battlespirits.coach.judging import MISTAKE
from battlespirits.coach.puzzles.book import book
from battlespirits.coach.review import kept_review, review_of, reviewing_and_keeping, try_again, work
from battlespirits.coach.review.review import Review
from battlespirits.engine.actions import CONCEDE
from battlespirits.home import cache_folder
from battlespirits.records import LogError, read_record
from tests.bots.solver.odd_wins import ODD_WINS
from tests.coach.review.kit import (
    decisions,
    expecting,
    judge,  # noqa: F401
    missed_win,
    one_attack_from_winning,
    random_game,
    scripted,
)
from tests.records.games import entries, placed, write
from tests.test_released import FILES

RAISE, LOWER = "move reserve=1 to p1:ST01-004", "move p1:ST01-004=1 to reserve"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return random_game(tmp_path_factory.mktemp("logs") / "game.jsonl", whos=("easy", "human"))


def found(review):
    return review.chances, review.expected, review.verdicts


def finish(review):
    return [review, *reviewing_and_keeping(review, 1)][-1]


def dithering():
    """Alice moves a core to and fro in moves 1 to 4, ends her main step, and ends her turn in move 6."""
    alice = {"field": [{"card": "ST01-004", "cores": 1}], "hand": ["ST01-004"]}
    return scripted(None, placed(alice), RAISE, LOWER, RAISE, LOWER, "end", "end")


# With the real judge


def test_a_missed_win_is_the_one_mistake_with_any_number_of_jobs():
    record = scripted(None, one_attack_from_winning(), "end", "end", "end", "end", "end", 1)
    review = review_of(record)
    first = min(review.mistakes)
    assert (first.n, first.turn, first.player) == (2, 5, 1)
    assert (str(first.played), str(first.better), first.chances) == ("end", "attack p1:ST01-004", 1000)
    assert [mistake.n for mistake in review.mistakes if mistake.turn == 5] == [2]
    assert review.chance(1) == 990
    assert review.chance(6) == 0
    assert len(review.decisions) > 1
    assert found(review_of(record, jobs=2)) == found(review)


def is_plain_to_see(puzzle):
    """A hidden card might stop any other, and so might one of a private list as it is discarded."""
    defender, game = puzzle.position[f"p{3 - puzzle.player}"], puzzle.game()
    discards = any(event.kind == "discarded" for move in puzzle.solution for event in game.apply(move))
    return not (defender.get("hand") or defender.get("burst") or discards)


@pytest.mark.parametrize("puzzle", [*filter(is_plain_to_see, book())], ids=lambda puzzle: puzzle.name)
def test_a_puzzles_win_is_seen(puzzle):
    assert judging.judge(puzzle.game().view(puzzle.player), CONCEDE, 0).forced


def test_a_near_miss_is_no_missed_win():
    for _, _, failing in ODD_WINS.values():
        assert judging.judge(failing.game.view(1), CONCEDE, 0) is None


def test_taking_the_win_is_no_mistake():
    moves = "end", "attack p1:ST01-004", "pass", "pass", "take"
    review = review_of(scripted(None, one_attack_from_winning(), *moves))
    assert review.record.finished
    assert review.complete
    assert review.mistakes == []


def test_a_verdict_does_not_depend_on_what_the_player_could_not_see():
    cards = ["ST01-004", "ST01-015", "ST01-009"]
    one, other = (
        review_of(scripted(None, one_attack_from_winning(hand=each[:1], deck=each[1:]), "end", "end"), 1)
        for each in (cards, cards[::-1])
    )
    assert one.mistakes
    assert one.verdicts == other.verdicts


@pytest.mark.parametrize(("who", "life", "listed"), [(1, 1, 1), (1, 2, 0), (2, 1, 0)])
def test_conceding_is_a_mistake_only_with_a_win_in_hand(who, life, listed):
    mistakes = review_of(scripted(None, one_attack_from_winning(life=life), who)).mistakes
    assert [(each.missed_win, each.loss) for each in mistakes] == [(True, 1000)] * listed


def test_a_missed_win_is_found_even_where_the_game_is_still_all_but_won():
    alice = {"life": 5, "reserve": 1, "field": [{"card": "ST01-004", "cores": 1}] * 3}
    record = scripted(
        None, placed(alice, {"life": 1, "reserve": 0, "soul": "spent", "spent": 1}), "end", "end", 2
    )
    (mistake,) = review_of(record).mistakes
    assert (mistake.n, mistake.missed_win) == (2, True)
    assert 0 < mistake.loss < MISTAKE


def test_a_win_that_comes_in_the_same_turn_was_not_missed(judge):
    judge.losses, judge.forced = {1: 100}, {1}
    moves = "end", "attack p1:ST01-004", "pass", "pass", "take"
    setup = one_attack_from_winning()
    assert not review_of(scripted(None, setup, *moves)).mistakes
    assert review_of(scripted(None, setup, "end", "end", 2)).mistakes


# What is judged, and in what order


def test_only_real_choices_are_judged_the_persons_first_and_the_steepest_fall_first(game, judge):
    review = review_of(game)
    course = review.course
    asked = {n: course.games[n - 1].decision for n in review.moves[1:]}
    assert sorted(judge.asked) == [
        n for n, each in asked.items() if len(each.options) > 1 or each.kind == "main"
    ]
    movers = [course.mover(n) for n in judge.asked]
    assert movers == sorted(movers, reverse=True)
    drawless = [n for n in judge.asked if course.mover(n) == 2 and n not in review.expected]
    changes = [review.chance(n, 2) - review.chance(n - 1, 2) for n in drawless]
    assert changes == sorted(changes)
    assert changes[0] < 0


def test_the_graph_is_whole_before_any_decision_is_judged(game, judge):
    reviews = work.reviewing(Review.begun(game), 1)
    first = next(reviews)
    assert None not in map(first.chance, first.moves)
    assert not first.graphed
    next(review for review in reviews if review.graphed)
    assert judge.asked == []


def test_one_players_review_judges_only_theirs(game, judge):
    judge.losses = dict.fromkeys(decisions(game), 100)
    assert {mistake.player for mistake in review_of(game, 1).mistakes} == {1}
    assert {game.steps[n].player for n in judge.asked} == {1}


def test_undone_moves_have_no_number(judge):
    record = scripted(None, one_attack_from_winning(), "end", "undo", "end", "undo", "end", "end", 1)
    judge.losses = {2: 300}
    (mistake,) = review_of(record).mistakes
    assert [line["n"] for line in entries(record.path)[1:] if line.get("move") == "end"][-1] == mistake.n == 2


def test_a_win_missed_at_several_decisions_is_listed_where_it_was_let_go(judge):
    judge.losses, judge.forced = {1: 500, 3: 400, 6: 300}, {1, 3, 6}
    assert [mistake.n for mistake in review_of(dithering()).mistakes] == [6]


def test_one_thing_left_undone_is_one_mistake_and_another_is_another(judge):
    judge.losses = {1: 100, 2: 200, 3: 150, 6: 120}
    judge.better = dict.fromkeys((1, 2, 3), "play ST01-004")
    assert [mistake.n for mistake in review_of(dithering()).mistakes] == [2, 6]


def test_a_missed_win_is_among_the_worst_however_little_it_cost(game, judge):
    *others, last = list({game.steps[n - 1].turn: n for n in decisions(game, 2)}.values())[:5]
    judge.losses, judge.forced = dict(zip(others, (400, 300, 200, 100), strict=True)) | {last: 5}, {last}
    review = review_of(game)
    assert [mistake.loss for mistake in review.mistakes] == [400, 300, 200, 100, 5]
    assert [mistake.loss for mistake in review.worst(2)] == [400, 300, 5]


def test_luck_is_what_a_draw_changed_beyond_what_was_expected(judge, monkeypatch):
    record = scripted(None, placed(), "end", "end", "end", "end", "end", "end")
    monkeypatch.setattr(
        work, "chance_to_win", lambda view, seed: [500, 500, 300, 300, 330, 330, 420][view.moves]
    )
    expecting(monkeypatch, lambda view: {1: 450, 3: 300, 5: 330}[view.moves])
    review = review_of(record)
    assert (review.luck(1), review.luck(2)) == (30, 150 - 90)
    assert [swing[:4] for swing in review.swings] == [(2, 6, 2, 150), (6, 8, 2, -90)]


# Logs


@pytest.mark.parametrize("name", ["logs/0-finished.jsonl", "logs/7-unfinished.jsonl"])
def test_a_released_log_is_reviewed_to_its_end(name, tmp_path, judge):
    (path := tmp_path / "log.jsonl").write_bytes(FILES[name])
    review = review_of(record := read_record(path))
    assert review.complete
    assert review.course.games[-1].result == record.result
    assert len(review.moves) == len(record.steps)


@pytest.mark.parametrize("n", [0, 20])
def test_a_log_is_reviewed_as_far_as_the_rules_repeat_it(game, tmp_path, judge, n):
    lines = entries(game.path)
    lines[n + 1]["events"] = [{"kind": "kept", "player": 1}] * 3
    review = review_of(read_record(write(tmp_path / "log.jsonl", lines)))
    assert (review.difference.step, review.moves, review.complete) == (n, range(n), True)
    assert review.chance(n) is None
    assert sorted(judge.asked) == [each for each in decisions(game) if each < n]


# The cache


def test_a_review_goes_on_where_it_was_left_and_then_needs_no_work(game, judge, tmp_path):
    judge.losses = dict.fromkeys(decisions(game), 100)
    whole, before = review_of(game), game.path.read_bytes()
    judge.asked.clear()
    judged = (review for review in reviewing_and_keeping(kept_review(game), 1) if review.verdicts)
    assert len(list(islice(judged, 5))) == kept_review(game).progress[0] == 5
    finish(kept_review(game, 1))
    finish(kept_review(game))
    assert sorted(judge.asked) == whole.decisions
    again = kept_review(read_record(shutil.copy(game.path, tmp_path)))
    assert (again.complete, found(again)) == (True, found(whole))
    assert game.path.read_bytes() == before


def test_another_deal_or_other_moves_are_another_review(judge):
    finish(kept_review(missed_win()))
    assert kept_review(missed_win(whos=("human", "easy"))).complete
    assert not kept_review(scripted(None, one_attack_from_winning(), "end", "end", 2)).chances
    assert not kept_review(scripted(None, one_attack_from_winning(life=2), "end", "end", 1)).chances


def test_a_damaged_or_unwritable_cache_costs_only_time(judge, monkeypatch):
    judge.losses = {2: 300}
    whole = finish(kept_review(record := missed_win()))
    (file,) = cache_folder().glob("review-*")
    file.write_bytes(file.read_bytes()[:-9])
    assert not kept_review(record).chances
    monkeypatch.setenv("BATTLESPIRITS_CACHE", str(file / "below a file"))
    assert found(finish(kept_review(record))) == found(whole)


def test_only_so_many_reviews_are_kept(judge, monkeypatch):
    monkeypatch.setattr("battlespirits.coach.review.keeping._MOST", 2)
    for life in (1, 2, 3, 4):
        finish(kept_review(record := scripted(None, one_attack_from_winning(life=life), "end")))
    assert len(list(cache_folder().glob("review-*"))) == 2
    assert kept_review(record).complete


# Trying again


@pytest.mark.parametrize(
    ("whos", "then"),
    [(("human", "easy"), "easy"), (("human", "human"), "hard"), (("normal", "human"), "hard")],
)
def test_a_move_is_tried_again_by_a_person_against_a_bot(whos, then):
    record = missed_win(whos=whos)
    live = try_again(record, 2)
    live.close()
    assert [seat.who for seat in live.setup.seats] == ["human", then]
    assert live.whole_board() == record.board(1)
    assert live.path != record.path
    with pytest.raises(LogError, match="there is no move 4: this game has 3"):
        try_again(record, 4)
