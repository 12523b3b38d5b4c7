import os
import shutil
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute import brutes
from driver import Driver
from gelfand import Board
from gelfand.game.state import Game
from gelfand.storage.saves import MOST_KEPT, from_document, to_document


def started(n, moves=""):
    ui = Driver(Game(Board(n)))
    ui.play(moves)
    return ui


@given(brutes(smallest=2), st.randoms())
def test_a_game_comes_back_whole(brute, rng):
    game = Game(brute.board, (rng.choice(["man", "easy"]), "man"))
    while not game.over:
        game.move(rng.choice(game.board.moves(game.square)))
    game.go_to(rng.randrange(len(game.path)))
    for square in rng.choices(sorted(game.board.squares_from_goal()), k=6):
        game.notes.cycle(square)
    back = from_document(to_document(game))
    assert vars(back) | {"notes": vars(back.notes)} == vars(game) | {"notes": vars(game.notes)}


def test_the_files_of_format_1_still_open(home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "v1", home)
    ui = Driver(resume=True)
    assert ui.notice == ""
    assert ui.game.board == Board(6, 4, walls=[(2, 2)], piece="queen", misere=True)
    assert (ui.game.seats, ui.path, len(ui.game.path)) == (("man", "hard"), "a1 b1 b2", 5)
    assert ui.app.settings == (900, 640, "vi", "light", False, True)
    assert ui.app.progress == ({"two", "three_first"}, {"odd-3", "fresh-1"}, {"odd-3"})


def test_continue_brings_back_the_game_and_its_redo_and_enter_still_starts_anew():
    started(10, "c3 e5").keys("u")
    fresh = Driver()
    fresh.keys("enter")
    assert fresh.game.board == Board(8)
    ui = Driver()
    ui.click("continue")
    assert ui.path == "a1 b2 c3 d4"
    ui.click("redo")
    assert ui.path == "a1 b2 c3 d4 e5 f6"


def test_with_nothing_to_resume_the_start_screen_says_so():
    started(4, "c3")
    ui = Driver(resume=True)
    assert (ui.at, ui.widget("continue")) == ("Start", None)
    assert "no unfinished game" in ui.notice


def test_a_resumed_game_that_is_finished_is_not_offered_again():
    started(4)
    Driver(resume=True).play_out()
    assert Driver().widget("continue") is None


@pytest.mark.parametrize(("keys", "medals"), [("", {"odd-5"}), ("h", set())])
def test_a_resumed_challenge_counts_and_remembers_any_help(ui, keys, medals):
    ui.click("challenges", "odd-5", "play")
    ui.settle()
    ui.keys(keys)
    ui = Driver(resume=True)
    ui.play_out()
    assert (ui.app.progress.won, ui.app.progress.medals) == ({"odd-5"}, medals)


def test_two_windows_each_keep_their_game():
    started(6), started(10)
    sizes = set()
    for _ in range(2):
        ui = Driver(resume=True)
        sizes.add(ui.game.board.files)
        ui.play_out()
    assert sizes == {6, 10}


def test_a_window_keeps_its_game_even_if_another_finishes_a_copy():
    first = started(8, "c3")
    Driver(resume=True).play_out()
    first.wait(3)
    assert Driver(resume=True).path == "a1 b2 c3 d4"


def test_a_save_dated_in_the_future_does_not_hide_newer_games(home):
    started(6, "c3")
    os.utime(next(home.glob("game-*")), (time.time() + 3600,) * 2)
    started(10, "c3")
    assert Driver(resume=True).game.board == Board(10)


def test_stray_games_neither_pile_up_nor_push_out_one_that_a_person_played(home):
    started(10, "c3")
    for _ in range(MOST_KEPT + 3):
        started(4)
    assert len(list(home.glob("game-*"))) == MOST_KEPT
    assert Driver(resume=True).game.board == Board(10)
