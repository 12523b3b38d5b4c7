"""Nothing that a person made is lost."""

import json
import os
import subprocess
import sys

import pytest

from driver import Driver
from gelfand import Board
from gelfand.coach.challenges import find
from gelfand.games.board_facts import walls_of
from gelfand.match.match import Match
from gelfand.storage import boards

MAN_FIRST = "man", "perfect"


def boards_to_open():
    """What Open shows in a new window: each board, with its crosses."""
    ui = Driver()
    ui.click("shelf", "rules", "open")
    found = {}
    while ui.at == "Picker" and ui.screen.index == len(found):
        found[ui.scene.game] = crosses(ui)
        ui.keys("down")
    return found


def crosses(ui):
    return " ".join(map(str, sorted(ui.scene.noted_crosses)))


def test_marks_on_the_start_screen_and_of_a_finished_game_outlast_closing(ui):
    ui.keys("5")
    ui.right_click("c3")
    match = Driver(Match(Board(4)))
    match.right_click("a4")
    match.play_out()
    for size, marked in ("5", "c3"), ("4", "a4"):
        again = Driver()
        again.keys(size)
        assert crosses(again) == marked


def test_so_does_the_help_of_having_them_checked_until_a_win(ui):
    ui.click("challenges", "odd-5")
    ui.right_click("c3")
    ui.click("check")
    for medals in set(), {"odd-5"}:
        again = Driver()
        again.click("challenges", "odd-5", "play")
        again.play_out()
        assert (crosses(again), again.app.pupil.progress.medals) == ("c3", medals)


def test_a_new_classic_game_shows_old_marks_only_when_the_pencil_is_picked_up(ui):
    ui.keys("enter")
    ui.right_click("f6")
    ui.play_out()
    ui.keys("escape")
    for window in ui, Driver():
        assert crosses(window) == ""
        window.keys("enter")
        assert (crosses(window), window.widget("check")) == ("", None)
        window.keys("p")
        assert crosses(window) == "f6"


def test_the_lessons_marks_stay_in_the_lesson_and_the_next_pupil_gets_none(ui, home):
    ui.click("learn", "map", "five")
    ui.right_click("b5")
    ui.keys("escape escape 5")
    assert crosses(ui) == ""
    ui.right_click("a2")
    ui.click("settings", "reset", "erase", "back")
    assert (crosses(ui), [path.name for path in home.glob("*.json")]) == ("", ["pupil.json"])


def test_two_windows_that_mark_one_board_keep_each_others_marks():
    one, other = Driver(Match(Board(6), MAN_FIRST)), Driver(Match(Board(6), MAN_FIRST))
    one.right_click("c3")
    other.right_click("d4")
    assert crosses(Driver(Match(Board(6), MAN_FIRST))) == "c3 d4"


def test_a_built_board_outlasts_any_number_of_shuffles(ui):
    ui.click("shelf", "rules", "c3", "back")
    ui = Driver()
    ui.draw_only_when_asked()
    ui.click("shelf", "rules", *["shuffle", "clear"] * 22)
    stored = [recipe.game for _, recipe in Driver().app.edited_boards.stored]
    assert stored[-1] == Board(8, walls=["c3"])


@pytest.mark.parametrize("ending", ["wait", "close"])
def test_what_a_full_disk_refused_is_stored_once_there_is_room(ui, full_disk, ending):
    with full_disk():
        ui.click("shelf", "rules", "c3", "play")
        ui.right_click("f6")
        ui.settle()
        ui.play(str(ui.scene.reach[0]))
        path = ui.path
        ui.click("menu", "learn", "map", "fresh")
        lesson_board = ui.scene.game
        ui.click("leave")
    ui.wait(3) if ending == "wait" else ui.window.close()
    again = Driver(resume=True)
    assert (again.path, crosses(again)) == (path, "f6")
    assert again.app.edited_boards.stored.latest()[1].game == Board(8, walls=["c3"])
    assert Driver(lesson=0, seed=5).scene.game == lesson_board


def test_a_board_is_stored_when_play_is_pressed_at_once(ui):
    ui.click("shelf", "rules", "c3")
    ui.click("play", after=0.1)
    assert Driver().app.edited_boards.stored.latest()[1].game == Board(8, walls=["c3"])


SAVER = """
import pathlib, sys
from gelfand import Board
from gelfand.storage import boards
boards.boards_folder = lambda: pathlib.Path("saved")
print(flush=True)
sys.stdin.read()
for _ in range(15):
    boards.save(Board(4))
"""


def test_three_windows_that_save_at_once_lose_no_file(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    savers = [subprocess.Popen([sys.executable, "-c", SAVER], **pipes) for _ in range(3)]
    for saver in savers:
        saver.stdout.readline()
    for saver in savers:
        saver.stdin.close()
    assert [saver.wait() for saver in savers] == [0, 0, 0]
    assert [path.suffix for path in (tmp_path / "saved").iterdir()] == [".txt"] * 45


def test_shuffled_walls_stay_for_another_piece_or_start_and_are_stored_so(ui):
    ui.click("shelf", "rules", "shuffle")
    walls = walls_of(ui.scene.game)
    start = next(each for each in ui.scene.game.moves("a1"))
    ui.click("queen", "knight")
    ui.drag("a1", start)
    assert ui.scene.game == Board(8, walls=walls, piece="knight", start=start)
    ui.click("back")
    assert Driver().app.edited_boards.stored.latest()[1].game == ui.scene.game


def test_a_later_run_clears_its_own_old_drafts_and_nothing_else(home):
    ours = ["gelfand-0123456789abcdef.tmp", "progress.json.812.tmp", "sheet-2-key.pdf.7.tmp"]
    for folder in home, boards.boards_folder():
        folder.mkdir(parents=True)
        for name in *ours, "essay.tmp", "notes.txt.5.tmp":
            (folder / name).touch()
            os.utime(folder / name, (1e9, 1e9))
        (folder / "gelfand-fedcba9876543210.tmp").touch()  # another window is writing it now
    Driver()
    for folder in home, boards.boards_folder():
        left = sorted(path.name for path in folder.glob("*.tmp"))
        assert left == ["essay.tmp", "gelfand-fedcba9876543210.tmp", "notes.txt.5.tmp"]


@pytest.mark.parametrize("order", ["9" * 4300, "-1"], ids=len)
def test_an_impossible_order_is_damage(home, order):
    Driver(Match(Board(6), MAN_FIRST)).play("b2")
    [path] = home.glob("game-*")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"order": "?"}).replace('"?"', order))
    ui = Driver(Match(Board(7), MAN_FIRST))
    ui.play("b2")
    assert ("damaged" in ui.notice, Driver(resume=True).match.game) == (True, Board(7))


def test_the_list_tells_games_apart_and_an_entry_is_deleted_and_brought_back():
    for seats, misere in (("easy", "man"), False), (MAN_FIRST, False), (MAN_FIRST, True):
        ui = Driver(Match(Board(9, misere=misere), seats))
        ui.settle()
        ui.play(str(ui.scene.reach[0]))
    ui = Driver()
    ui.click("games")
    lines = [ui.widget(f"entry{index}") for index in range(3)]
    assert [(line.label, line.caption.split(" · ")[0]) for line in lines] == [
        ("9×9, pawn, misère", "Perfect, you first"),
        ("9×9, pawn", "Perfect, you first"),
        ("9×9, pawn", "Easy, you second"),
    ]
    ui.click("delete", "delete", "delete")
    assert ("empty" in ui.words, Driver().app.pupil.games.all()) == (True, [])
    ui.keys("ctrl+z ctrl+z enter")
    assert (ui.match.seats, len(Driver().app.pupil.games.all())) == (MAN_FIRST, 2)


def test_open_lists_whatever_a_drop_would_load_and_pages_by_keys(ui):
    for side in range(2, 9):
        boards.save(Board(side))
    for name, text in ("MAZE.TXT", "...\n.#."), ("maze.csv", ".,.\n.,."), ("sheet-1.pdf", "%PDF"):
        (boards.boards_folder() / name).write_text(text)
    ui.click("shelf", "rules", "open")
    ui.keys("pagedown")
    assert ("MAZE.TXT" in ui.words, "maze.csv" in ui.words, "pdf" in ui.words) == (
        True,
        True,
        False,
    )
    ui.keys("end")
    assert ui.scene.game == Board(2)


def test_the_editor_counts_walls_built_by_hand_and_lets_the_person_choose_a_seat(ui):
    ui.click("shelf", "rules", "c3", "d4")
    assert ("Walls: 2" in ui.words, ui.widget("percent").label) == (True, "+0%")
    ui.click("other_seat")
    assert ui.match.seats == MAN_FIRST


def test_undo_on_the_start_screen_leaves_the_marks_of_a_game_alone(ui):
    ui.keys("7")
    ui.right_click("c3")
    ui.keys("enter")
    ui.right_click("d4", "e5")
    ui.keys("escape ctrl+z")
    assert crosses(ui) == "d4 e5"


def test_a_pencilled_board_outlasts_the_next_shuffle(ui):
    ui.click("shelf", "rules", "shuffle", "back")
    board = ui.scene.game
    ui.right_click(board.goal)
    ui.click("shelf", "rules", "shuffle", "back")
    assert board in boards_to_open()


def test_marks_that_were_rubbed_out_do_not_come_back_with_a_saved_game(ui):
    ui.keys("6 enter")
    ui.right_click("e5")
    ui.play("c3")
    ui.click("menu", "pencil", "rub", "continue")
    assert (ui.path, crosses(ui)) == ("a1 b2 c3 d4", "")


def test_a_second_window_leaves_the_lessons_other_steps_as_they_are():
    one, other = Driver(), Driver()
    one.click("learn", "map", "five")
    one.right_click("b5")
    other.click("learn", "lesson")
    again = Driver()
    again.click("learn", "map", "five")
    assert "b5" in crosses(again)


def test_a_game_that_is_finished_on_a_full_disk_is_not_offered_again(full_disk):
    Driver(Match(Board(6))).play("c3")
    with full_disk():
        Driver(resume=True).play_out()
    assert Driver().widget("continue") is None


def test_two_windows_at_one_lesson_step_keep_all_the_marks():
    older, newer = Driver(), Driver()
    for window in older, newer:
        window.click("learn", "map", "five")
    newer.click("b5")
    newer.window.close()
    older.click("b4")
    assert crosses(Driver(lesson=0)) == "b4 b5 d4 d5 e4"


def test_a_window_reads_a_boards_marks_when_it_comes_to_that_board(ui):
    ui.keys("5 enter escape")
    other = Driver(Match(Board(5), MAN_FIRST))
    other.play("b2")
    other.right_click("e4")
    other.window.close()
    ui.keys("f1 f1")
    ui.click("continue")
    assert crosses(ui) == "e4"


def test_help_that_was_taken_in_another_window_stays_taken(ui):
    other = Driver()
    for window in ui, other:
        window.click("challenges", "odd-5")
    ui.click("play")
    other.right_click("c3")
    other.click("check")
    ui.right_click("d4")
    ui.play_out()
    assert ui.app.pupil.progress[1:3] == ({"odd-5"}, set())


def test_a_marked_board_is_in_open_however_it_was_left_until_it_is_deleted():
    board = Board(6, walls=["c3"])
    for each in board, Board(7), find("walls-5").game:
        ui = Driver(Match(each, MAN_FIRST))
        ui.right_click("a2")
        ui.play_out()
        ui.window.close()
    assert boards_to_open() == {board: "a2"}
    ui = Driver()
    ui.click("shelf", "rules", "open", "delete")
    assert (boards_to_open(), crosses(Driver(Match(board)))) == ({}, "")
    ui.click("undelete")
    assert boards_to_open() == {board: "a2"}


def test_a_built_board_keeps_its_marks_when_a_wall_is_added_and_is_listed_once(ui):
    ui.click("shelf", "rules", "c3", "back")
    ui.right_click("a2")
    assert boards_to_open() == {Board(8, walls=["c3"]): "a2"}
    ui.click("shelf", "rules", "d4", "back")
    assert boards_to_open() == {Board(8, walls=["c3", "d4"]): "", Board(8, walls=["c3"]): "a2"}


def test_a_marks_file_that_is_damaged_meanwhile_gets_all_that_the_window_holds(home):
    ui = Driver(Match(Board(6), MAN_FIRST))
    ui.right_click("c3")
    next(home.glob("marks-*")).write_text("{")
    ui.right_click("d4")
    assert crosses(Driver(Match(Board(6), MAN_FIRST))) == "c3 d4"


def two_steps_under_way():
    ui = Driver()
    ui.click("learn", "map", "five", "b5", "map", "pile_small", "k1")
    return ui


def test_so_does_the_lessons_file(home):
    ui = two_steps_under_way()
    (home / "lesson.json").write_text("{")
    ui.mark(crosses="j1")
    again = Driver(lesson=0)
    assert again.marks == ["k1", "j1"]
    again.click("map", "five")
    assert "b5" in crosses(again)


def test_a_damaged_step_costs_that_step_alone(home):
    two_steps_under_way()
    document = json.loads((home / "lesson.json").read_text())
    document["attempts"]["five"]["stars"] = 7
    (home / "lesson.json").write_text(json.dumps(document))
    again = Driver(lesson=0)
    assert (again.marks, "Part of a saved file" in again.notice) == (["k1", ""], True)


@pytest.mark.parametrize("ending", ["click", "close"])
def test_what_a_reset_erased_is_not_written_back_by_another_window(ui, home, ending):
    playing, learning = Driver(Match(Board(6), MAN_FIRST)), two_steps_under_way()
    playing.right_click("c3")
    playing.click("b2")
    ui.click("settings", "reset", "erase")
    playing.wait(3)
    for window in playing, learning:
        window.right_click("d1") if ending == "click" else window.window.close()
    assert [path.name for path in home.glob("*.json")] == ["pupil.json"]
