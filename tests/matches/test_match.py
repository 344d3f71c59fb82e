"""Rules 22.1 and 22.2, and a match that is left at any point."""

import json
import os
from dataclasses import replace

import pytest

from battlespirits import DeckError, Game, load_deck
from battlespirits.bots import BOT_NAMES, make_bot
from battlespirits.bots.sideboarding import swaps
from battlespirits.cards.deck import Deck
from battlespirits.coach.hint import hint
from battlespirits.engine.setup import lot
from battlespirits.engine.state import Result
from battlespirits.live.game import LiveGame
from battlespirits.live.resume import play_on
from battlespirits.live.verify import verify
from battlespirits.matches.drafts import draft_path
from battlespirits.matches.match import Match, goes_on, rematch, standing_of
from battlespirits.matches.resume import go_on
from battlespirits.records import LogError, read_record, saved_games
from battlespirits.records.results import Index
from battlespirits.records.saved import latest_unfinished
from tests.matches.kit import PLAYED, SPARE, lost_by, opening, own_deck, unchanged


@pytest.mark.parametrize(("answer", "first"), [("first", 2), ("second", 1)])
def test_the_chooser_has_seen_four_cards_and_then_it_is_the_game_with_that_first_player(answer, first):
    decks = load_deck("ST01"), load_deck("ST05")
    game = Game.new(*decks, seed=3, first=2, choosing=True)
    assert (game.decision.player, game.decision.kind, game.decision.prompt.hidden) == (2, "first", True)
    assert [len(game.view("all").to_dict()[seat]["hand"]) for seat in ("p1", "p2")] == [4, 4]
    game.apply(answer)
    single = Game.new(*decks, seed=3, first=first)
    for move in ("mulligan", "keep", "end"):
        assert game.view("all").board() == single.view("all").board()
        assert game.apply(move) == single.apply(move)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_every_bot_can_choose(name):
    game = Game.new(load_deck("ST01"), load_deck("ST05"), seed=3, first=1, choosing=True)
    assert str(hint(game.view(1)).action) == "first"
    game.apply(make_bot(name).choose(game.view(1)))
    assert game.decision.kind == "mulligan"


def test_the_lot_chooses_then_each_loser_and_two_wins_end_it():
    live = opening()
    seeds = {live.setup.seed}
    assert live.prompt[:2] == (lot(5), "first")
    for loser in (1, 2):
        live = unchanged(lost_by(loser, live))
        assert live.prompt[:2] == (loser, "first")
        seeds.add(live.setup.seed)
    live.concede(2)
    live.close()
    assert (standing_of(live).winner, goes_on(live), len(seeds)) == (1, False, 3)
    assert latest_unfinished() is None
    assert [verify(read_record(game.path)) for game in saved_games()] == [None] * 3
    with pytest.raises(LogError, match="match is already over"):
        go_on(saved_games()[-1].path)


def test_the_results_know_who_was_chosen_to_start():
    live = opening()
    live.play("second")
    lost_by(1, live).close()
    index = Index()
    index.read_next()
    assert [game.first for game in index.results().games] == [3 - lot(5)]


def test_naming_the_first_player_settles_only_the_first_game():
    live = opening(first=2)
    assert live.prompt[:2] == (2, "mulligan")
    assert unchanged(lost_by(1, live)).prompt[:2] == (1, "first")


@pytest.mark.parametrize("loser", [1, 2])
def test_a_drawn_game_counts_for_nobody_and_keeps_its_chooser(loser):
    second = unchanged(lost_by(loser, opening()))
    second.play("second")
    third = unchanged(Match(second.setup, Result(None, "loop"), second.events, None))
    match = third.setup.match
    assert (third.prompt.player, match.game, match.wins(loser), match.wins(3 - loser)) == (loser, 3, 0, 1)


def test_the_lists_must_be_legal_to_go_on_and_carry_over():
    match = lost_by(1, opening())
    copies = own_deck().cards[PLAYED]
    assert match.move(1, PLAYED, -1)
    with pytest.raises(DeckError, match="has 49"):
        match.finish(1)
    assert not match.move(1, SPARE, 5) and not match.move(1, SPARE, -1) and not match.move(1, "ST06-001", 1)
    assert match.move(1, SPARE, 2)
    live = unchanged(match)
    deck = read_record(live.path).header.players[0].deck
    assert (deck.size, deck.cards[SPARE], deck.cards.get(PLAYED, 0)) == (51, 2, copies - 1)
    assert deck.sideboard == {SPARE: 2, "ST03-005": 4, PLAYED: 1}
    match = lost_by(2, live)
    assert match.sideboards[1].deck.cards == deck.cards
    match.reset(1)
    assert match.sideboards[1].deck == own_deck()
    again = rematch(live.setup, 1)
    assert (again.seats[0].deck, again.match.game, again.sideboarded) == (own_deck(), 1, ())
    assert again.match.id != live.setup.match.id


def test_a_list_that_could_have_changed_is_secret_and_a_starter_stays_known():
    def public(live):
        return [side.list_is_public for side in live.view("all").sample_state(0).sides.values()]

    live = opening((load_deck("ST01"), load_deck("Storm Riders")), open_lists=True)
    assert public(live) == [True, True]
    match = lost_by(1, live)
    assert match.sideboarding == 2
    live = unchanged(match)
    live.close()
    assert public(live) == public(go_on(live.path)) == [True, False]


def test_it_goes_on_from_wherever_it_was_left():
    first = opening()
    first.concede(2)
    first.close()
    match = go_on(latest_unfinished().path)
    match.move(1, SPARE, 1)
    match.finish(1)
    spare = next(iter(match.sideboards[2].deck.sideboard))
    match.move(2, spare, 1)
    with pytest.raises(LogError):  # a second window
        go_on(first.path)
    match.close()
    again = go_on(first.path)
    assert (again.sideboarding, again.chooser) == (2, 2)
    assert [each.deck for each in again.sideboards.values()] == [
        each.deck for each in match.sideboards.values()
    ]
    second = unchanged(again)
    second.play("second")
    second.close()
    assert not draft_path(again.standing).exists()
    os.utime(first.path, (2**31 - 1,) * 2)  # as after copying the folder
    assert latest_unfinished().path == second.path
    assert [game.path for game in saved_games() if game.resumable] == [second.path]
    resumed = go_on(first.path)
    assert resumed.whole_board() == second.whole_board()
    third = unchanged(lost_by(1, resumed))
    assert read_record(third.path).header.players[1].deck_name_zh == load_deck("Storm Riders").name_zh


def test_a_named_log_has_the_later_games_beside_it_and_overwrites_nothing(tmp_path):
    (tmp_path / "cup[1]-game3.jsonl").write_text("mine")
    second = unchanged(lost_by(1, opening(log=tmp_path / "cup[1].jsonl")))
    second.concede(2)
    second.close()
    assert second.path == tmp_path / "cup[1]-game2.jsonl"
    third = unchanged(go_on(tmp_path / "cup[1].jsonl"))
    third.close()
    assert (tmp_path / "cup[1]-game3.jsonl").read_text() == "mine"
    assert go_on(tmp_path / "cup[1].jsonl").path == third.path == latest_unfinished().path


def left_while_sideboarding():
    match = lost_by(1, opening())
    match.move(1, SPARE, 1)
    match.close()
    return match.path, draft_path(match.standing)


@pytest.mark.parametrize("damage", [lambda text: text[:40], lambda text: text.replace(SPARE, "ST06-001")])
def test_damaged_sideboarding_is_named_and_begun_again(damage):
    log, draft = left_while_sideboarding()
    draft.write_text(damage(draft.read_text()))
    match = go_on(log)
    assert match.sideboards[1].deck == own_deck()
    assert draft.name in match.take_notices("en")[0]


def test_a_later_releases_sideboarding_is_left_alone():
    log, draft = left_while_sideboarding()
    draft.write_text('{"format": 2}')
    with pytest.raises(LogError, match="format 2"):
        go_on(log)
    assert draft.read_text() == '{"format": 2}'


def test_sideboarding_goes_on_where_it_cannot_be_saved():
    match = lost_by(1, opening())
    draft_path(match.standing).parent.write_text("in the way")
    match.move(1, SPARE, 1), match.move(1, SPARE, 1)
    assert len(match.take_notices("en")) == 1
    assert unchanged(match).setup.seats[0].deck.size == 52


def test_a_match_id_cannot_name_another_file():
    live = opening()
    live.close()
    live.path.write_text(live.path.read_text("utf-8").replace(live.setup.match.id, "../settings"), "utf-8")
    with pytest.raises(LogError, match=r"match\.id"):
        go_on(live.path)


def test_playing_on_from_a_replay_is_outside_the_match_and_a_single_log_has_no_trace_of_one():
    live = opening()
    live.play("second")
    branch = play_on(read_record(live.path), 1, ("human", "human"))
    assert (branch.whole_board(), branch.setup.match) == (live.whole_board(), None)
    single = LiveGame.start(replace(live.setup, match=None, chooser=None))
    assert not {"match", "chooser", "sideboarded"} & set(json.loads(single.path.read_bytes().splitlines()[0]))


def test_only_cards_that_were_face_up_are_seen():
    live = opening(whos=("human", "easy"), first=1)
    live.play("keep"), live.play("keep")
    play = next(each for each in live.view(1).decision.options if str(each).startswith("play"))
    live.play(play)
    match = lost_by(1, live)
    assert (match.seen_by(2), match.seen_by(1)) == ((play.card,), ())
    assert lost_by(2, unchanged(match)).seen_by(2) == (play.card,)


def test_a_bot_brings_in_what_answers_the_cards_that_it_has_seen():
    red, purple = "BSS01-068", "BSS01-066"  # by the colour of their Armor
    deck = Deck("Green", load_deck("ST05").cards, {red: 2, purple: 2})
    for starter, wanted in (("ST01", red), ("ST02", purple)):
        assert [coming for _, coming in swaps(deck, load_deck(starter).cards)] == [wanted] * 2
    assert swaps(deck, ()) == []
    live = opening((load_deck("ST01"), deck), ("human", "easy"))
    standing = replace(live.setup.match, shown=(tuple(load_deck("ST01").cards), ()))
    played = (
        Match(replace(live.setup, match=standing), Result(1, "life"), (), None)
        .next_game()
        .setup.seats[1]
        .deck
    )
    assert (played.size, played.cards[red], played.sideboard[purple]) == (50, 2, 2)
