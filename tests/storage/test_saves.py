import json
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
from gelfand.coach.progress import Progress
from gelfand.games.board_facts import walls_of
from gelfand.match.match import Match
from gelfand.match.setup.scatter import scatter
from gelfand.storage.saves import from_document, to_document


def started(n, moves=""):
    ui = Driver(Match(Board(n)))
    ui.play(moves)
    return ui


@given(brutes(smallest=2), st.randoms())
def test_a_game_comes_back_whole(brute, rng):
    match = Match(brute.game, (rng.choice(["man", "easy"]), "man"))
    while not match.over:
        match.play(rng.choice(match.game.moves(match.position)))
    match.go_to(rng.randrange(len(match.path)))
    match.challenge = rng.choice(["", "odd-3"])
    match.pencilled, match.help.taken = rng.choices([False, True], k=2)
    match.marks_then = {ply: rng.getrandbits(64) for ply in range(match.ply)}
    back = from_document(json.loads(json.dumps(to_document(match))))
    assert vars(vars(back).pop("help")) == vars(vars(match).pop("help"))
    vars(match).pop("analysis", None)
    assert vars(back) == vars(match)


def test_the_files_of_format_1_still_open(home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "v1", home)
    ui = Driver(resume=True)
    assert ui.notice == ""
    assert ui.match.game == Board(6, 4, walls=[(2, 2)], piece="queen", misere=True)
    assert (ui.match.seats, ui.path, len(ui.match.path)) == (("man", "hard"), "a1 b1 b2", 5)
    assert ui.app.settings[:7] == (900, 640, "vi", "light", False, True, True)
    assert ui.app.pupil.progress == Progress(
        {"two", "three_first"}, {"odd-3", "fresh-1"}, {"odd-3"}
    )


def test_continue_brings_back_the_game_and_its_redo_and_enter_still_starts_anew():
    started(10, "c3 e5").keys("u")
    fresh = Driver()
    fresh.keys("enter")
    assert fresh.match.game == Board(8)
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
    started(6, "c3")
    Driver(resume=True).play_out()
    assert Driver().widget("continue") is None


@pytest.mark.parametrize(("keys", "medals"), [("", {"odd-5"}), ("h", set())])
def test_a_resumed_challenge_counts_and_remembers_any_help(ui, keys, medals):
    ui.click("challenges", "odd-5", "play")
    ui.settle()
    ui.play([ui.match.analysis.solution.best_move(ui.match.position)])
    ui.keys(keys)
    ui = Driver(resume=True)
    ui.play_out()
    assert (ui.app.pupil.progress.won, ui.app.pupil.progress.medals) == ({"odd-5"}, medals)


def test_two_windows_each_keep_their_game():
    started(6, "c3"), started(10, "c3")
    sizes = set()
    for _ in range(2):
        ui = Driver(resume=True)
        sizes.add(ui.match.game.files)
        ui.play_out()
    assert sizes == {6, 10}


def test_no_clock_decides_which_game_is_newest(home, monkeypatch):
    for n in range(5):
        before = set(home.glob("game-*"))
        monkeypatch.setattr(time, "time_ns", lambda n=n: 10**18 - n)
        started(6 + 2 * n, "c3")
        for path in set(home.glob("game-*")) - before:
            os.utime(path, (10**9 - 1000 * n,) * 2)
    for _ in range(2):
        assert [each.open().game.files for each in Driver().app.pupil.games.all()] == [
            14,
            12,
            10,
            8,
            6,
        ]
        (home / "recent.json").unlink()


@pytest.mark.parametrize(
    "slip",
    [
        "r escape",
        "p up space p r escape",
        "p up space p escape 1 2 enter wait",
        "h r wait up wait u u",
        "r wait escape",
        "r wait left r",
        "r r r r wait r",
    ],
)
def test_a_game_that_is_restarted_stays_stored_and_can_be_chosen(slip):
    ui = started(12, "c3 e5 g7")
    for key in slip.split():
        ui.settle() if key == "wait" else ui.keys(key)
    ui = Driver()
    if "left" in slip:  # the newest game is the one that was played in between
        ui.click("games")
        ui.keys("down enter")
    else:
        ui.click("continue")
    assert ui.path == "a1 b2 c3 d4 e5 f6 g7 h8"


def test_restarting_with_pencil_marks_piles_up_no_games(home):
    ui = started(8)
    ui.right_click("f6")
    for _ in range(3):
        ui.keys("r escape enter")
        ui.settle()
    assert len(list(home.glob("game-*"))) <= 2
    assert Driver(resume=True).match.pencilled


def test_the_files_of_format_2_still_open(home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "v2", home)
    ui = Driver()
    ui.open_unfinished("editor")
    assert ui.scene.game == Board(5, 4, walls=["c3"], piece="1,0 0,1+", start="b1", misere=True)
    ui = Driver(resume=True)
    assert ui.match.game == Board(6, 4, walls=["a1"], piece="knight", start="b1")
    assert (ui.match.seats, ui.path, ui.notice) == (("man", "tricky"), "b1 a3 c4", "")
    assert (ui.scene.noted_stars, ui.scene.noted_crosses) == ({(5, 3)}, {(3, 2)})
    assert ui.app.settings[:7] == (900, 640, "en", "light", False, True, True)
    assert ui.app.pupil.progress == Progress({"two", "fresh"}, {"rook-8"}, {"rook-8"})


def test_the_files_of_format_3_still_open(home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "v3", home)
    ui = Driver()
    ui.open_unfinished("editor")
    assert (ui.scene.game.piece, walls_of(ui.scene.game)) == (
        "knight",
        scatter(Board(5), 15, 3626764237),
    )
    ui.click("back")
    ui.open_unfinished("Continue the lesson")
    assert (ui.screen.step.name, (1, 4) in ui.scene.noted_crosses) == ("five", True)
    ui = Driver(resume=True)
    [pile] = ui.scene.notation.figure(ui.screen.view.close_up.subject).counts
    assert (pile.number, ui.match.game, ui.notice) == (19, Board.from_piles(21), "")
    assert (ui.scene.noted_crosses, ui.screen.pencil.checked) == ({(21, 0)}, True)
    assert (ui.app.settings.paper, ui.app.settings.pupils) == ("letter", 2)


def test_the_files_of_format_4_still_open(home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "v4", home)
    ui = Driver()
    lines = [entry.words()[0] for entry in ui.screen._unfinished]
    assert lines[1].startswith("6×6")  # recent.json puts that board before the lesson
    ui.click("continue")
    assert (ui.match.game, ui.path) == (Board.from_race(100, add="1-10", start=2), "c1 m1 n1")
    assert "total" in ui.words
    [coded] = [each for _, each in ui.app.edited_boards.stored if each.code]
    assert (coded.seed, coded.percent, coded.piece) == (7, 15, "knight")
    ui = Driver()
    ui.open_unfinished("5×5")
    assert (ui.match.game, ui.path, ui.notice) == (Board(5, walls=["c3"]), "a1 a2 b3", "")
    assert (ui.marks, ui.screen.pencil.checked) == (["a2 e5", "d4"], True)
    assert ui.screen.pencil.recall(ui.match.marks_then[1]) == ui.screen.pencil.marks
    ui = Driver(lesson=0)
    assert (ui.screen.step.name, "b5" in ui.marks[1]) == ("five", True)
    assert (ui.app.settings.theme, ui.app.pupil.progress.lesson) == ("light", {"two"})


def test_a_game_in_which_no_person_has_done_anything_is_not_stored(home):
    started(10, "c3")
    started(6)
    Driver(Match(Board(20), ("easy", "easy"))).wait(2)
    assert len(list(home.glob("game-*"))) == 1
    assert Driver(resume=True).match.game == Board(10)
