import pygame
import pytest

from driver import Driver, mouse_event
from gelfand import Board
from gelfand.match.marks import Mark
from gelfand.match.match import Match


@pytest.fixture
def match():
    return Driver(Match(Board(4, walls=[(0, 3)]), ("man", "perfect")))


def test_a_right_click_gives_a_cross_a_star_and_nothing_but_not_on_a_wall(match):
    match.right_click("b2", "b2", "c3", "d1", "d1", "d1", "a4")
    assert (match.marks, match.path) == (["b2", "c3"], "a1")


def test_a_click_puts_the_mark_in_hand_or_rubs_it_out_and_nothing_moves(match):
    match.click("pencil", "b2", "b1", "b1", "d1")
    assert {"put_star", "put_cross", "undo_mark"} <= set(match.buttons)
    match.click("put_cross", "a2", "d1", "c3", "c3")
    assert (match.marks, match.path) == (["b2", "a2 d1"], "a1")
    match.click("undo_mark")
    assert match.marks == ["b2", "a2 c3 d1"]
    match.click("pencil", "b2")
    assert match.path == "a1 b2"


@pytest.mark.parametrize("seconds", [0.3, 0.5, 3])
def test_how_long_a_press_lasts_means_nothing(match, seconds):
    match.click("pencil")
    match.send(mouse_event(pygame.MOUSEBUTTONDOWN, match.pixel("c3")), after=1)
    match.wait(seconds)
    match.send(mouse_event(pygame.MOUSEBUTTONUP, match.pixel("c3")))
    assert match.marks == ["c3", ""]


def test_a_drag_marks_the_empty_squares_and_is_undone_as_one(match):
    match.click("pencil", "b2", "put_cross")
    match.drag("d4", "a1")
    assert match.marks == ["b2", "a1 c3 d4"]
    match.keys("ctrl+z")
    assert match.marks == ["b2", ""]


def test_undo_and_redo_go_to_the_marks_while_a_mark_was_the_last_thing_done(match):
    match.right_click("d1")
    match.click("b2")
    match.right_click("c3")
    match.settle()
    path = match.path
    match.click("pencil", "rub")
    for keys, crosses in ("ctrl+z", "c3 d1"), ("ctrl+z", "d1"), ("ctrl+y ctrl+z", "d1"):
        match.keys(keys)
        assert (match.marks, match.path) == (["", crosses], path)
    match.keys("ctrl+z")
    assert (match.marks, match.path) == (["", "d1"], "a1")


def test_on_the_start_screen_undo_takes_back_the_mark_and_not_the_size(ui):
    ui.keys("5")
    ui.right_click("b2")
    ui.keys("ctrl+z")
    assert (ui.marks, ui.scene.game) == (["", ""], Board(5))


def test_by_keyboard_and_pointing_shows_the_moves(match):
    match.keys("p down space down down x")
    assert (match.marks, match.path) == (["d4", "c3"], "a1")
    assert {str(arrow.end) for arrow in match.scene.arrows} == {"c4", "d4", "d3"}
    match.hover("a3")
    assert set(map(str, match.scene.lit)) == {"b4", "b3"}
    match.keys("escape up")
    assert match.path == "a1 b2"


def test_marks_outlast_undo_restart_a_change_of_seat_and_closing():
    ui = Driver(Match(Board(4, walls=[(0, 3)]), ("perfect", "man")))
    ui.settle()
    ui.right_click("b2", "b2", "c3")
    ui.play([ui.match.moves[0]])
    ui.keys("u r")
    ui.play_out()
    ui.click("first")  # the other seat is offered after a loss
    assert ui.match.seats == ("man", "perfect")
    assert ui.marks == Driver(resume=True).marks == ["b2", "c3"]


def test_marks_made_before_choosing_a_seat_come_along_and_cost_no_medal(ui):
    ui.right_click("b2", "b2")
    ui.keys("enter")
    assert ui.marks == ["b2", ""]
    ui.click("menu", "challenges", "seat-6")
    ui.right_click("c3", "c3")
    ui.click("first")
    assert (ui.marks, ui.scene.queried) == (["c3", ""], ())
    ui.play_out()
    assert ui.app.pupil.progress.medals == {"seat-6"}


def test_they_are_judged_only_on_asking_which_is_help(ui):
    ui.click("challenges", "seat-6")
    ui.right_click("f6", "e6", "e6", "c3", "c3")
    ui.click("check")
    assert "Landing on f6 ends the game and wins" in ui.words
    assert (ui.scene.queried, ui.scene.faded) == ([(5, 5)], {(4, 5)})
    ui.click("first")
    ui.play_out()
    assert (ui.app.pupil.progress.won, ui.app.pupil.progress.medals) == ({"seat-6"}, set())


def test_with_hints_off_they_cannot_be_checked():
    ui = Driver(hints=False)
    ui.right_click("b2")
    assert (ui.marks, ui.widget("check")) == (["", "b2"], None)


def test_rubbing_them_all_out_can_be_taken_back(match):
    match.click("pencil", "b2", "rub")
    assert match.marks == ["", ""]
    match.click("undo_mark")
    assert match.marks == ["b2", ""]


def test_no_ghost_of_the_piece_hides_a_mark_just_made_by_a_right_click(match):
    match.hover("b2")
    assert str(match.scene.preview) == "b2"
    match.right_click("b2")
    assert (match.marks, match.scene.preview) == (["", "b2"], None)


@pytest.mark.parametrize("slip", ["right click", "ctrl+z"])
def test_a_mark_that_is_out_of_sight_cannot_be_changed(ui, slip):
    ui.right_click("d4", "d4")
    ui.keys("enter escape")
    assert ui.marks == ["", ""]
    ui.right_click("d4") if slip == "right click" else ui.keys("ctrl+z p")
    assert ui.marks == ["d4", ""]


def test_a_pencil_that_is_carried_to_the_classic_board_shows_its_marks(ui):
    ui.right_click("d4")
    again = Driver()
    again.keys("kp_plus p minus")
    again.click("e5")
    assert again.marks == ["e5", "d4"]


def test_undo_during_coms_glide_takes_back_the_move_that_was_just_chosen():
    ui = Driver(Match(Board(6)))
    ui.right_click("e5", "e5")
    while not ui.screen.session.glide:
        ui.send(after=0.1)
    ui.click("c3", after=0.01)
    ui.keys("ctrl+z")
    ui.settle()
    assert (ui.marks, ui.path) == (["e5", ""], "a1 b2")


def test_a_check_of_a_large_board_is_worked_out_between_frames():
    board = Board(40, piece="queen")
    ui = Driver(Match(board, ("man", "perfect")))
    ui.finish_work()
    ui.screen.pencil.put(Mark.CROSS, board.squares_from_goal())
    ui.keys("p")
    ui.click("check")
    assert "Working it out" in ui.words
    ui.finish_work()
    assert ui.scene.queried == [board.goal]


def listed_keys(ui):
    ui.keys("f1")
    lines = ui.words.split("\n")[1:-1]
    ui.keys("f1")
    return {
        key: does
        for keys, does in zip(lines[::2], lines[1::2], strict=True)
        for key in keys.split()
    }


def test_f1_lists_the_keys_that_work_on_this_screen(ui):
    assert listed_keys(ui).keys().isdisjoint("XHSR")
    ui.keys("p")
    assert listed_keys(ui)["X"] == "Pencil a ×"
    ui.keys("p enter")
    ui.settle()
    assert listed_keys(ui).keys() >= set("PHSR←") and "X" not in listed_keys(ui)
    ui.click("menu", "learn", "map", "five_mark")
    keys = listed_keys(ui)
    assert (keys["←"], keys["→"], keys.keys() & set("XPHSR")) == ("No: ★", "Yes: ×", set())
