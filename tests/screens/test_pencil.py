import pygame
import pytest

from driver import Driver, mouse_event
from gelfand import Board
from gelfand.game.state import Game


def marks(ui):
    return [
        " ".join(map(str, sorted(each))) for each in (ui.scene.noted_stars, ui.scene.noted_crosses)
    ]


@pytest.fixture
def game():
    return Driver(Game(Board(4, walls=[(0, 3)]), ("man", "perfect")))


def test_a_right_click_gives_a_cross_a_star_and_nothing_but_not_on_a_wall(game):
    game.right_click("b2", "b2", "c3", "d1", "d1", "d1", "a4")
    assert (marks(game), game.path) == (["b2", "c3"], "a1")


def test_with_the_switch_on_either_mark_is_one_press_and_nothing_moves(game):
    game.click("pencil", "b2", "b1")
    game.click("b1", after=0.1)
    game.right_click("a2")
    game.send(mouse_event(pygame.MOUSEBUTTONDOWN, game.pixel("c3")), after=1)
    game.wait(1)
    game.send(mouse_event(pygame.MOUSEBUTTONUP, game.pixel("c3")))
    assert (marks(game), game.path) == (["b2", "a2 c3"], "a1")
    game.click("pencil", "b2")
    assert game.path == "a1 b2"


def test_a_drag_crosses_out_the_empty_squares_and_is_undone_as_one(game):
    game.click("pencil", "b2")
    game.drag("d4", "a1")
    assert marks(game) == ["b2", "a1 c3 d4"]
    game.keys("ctrl+z")
    assert marks(game) == ["b2", ""]


def test_undo_and_redo_go_to_the_marks_while_a_mark_was_the_last_thing_done(game):
    game.right_click("d1")
    game.click("b2")
    game.right_click("c3")
    game.settle()
    path = game.path
    game.click("pencil", "rub")
    for keys, crosses in ("ctrl+z", "c3 d1"), ("ctrl+z", "d1"), ("ctrl+y ctrl+z", "d1"):
        game.keys(keys)
        assert (marks(game), game.path) == (["", crosses], path)
    game.keys("ctrl+z")
    assert (marks(game), game.path) == (["", "d1"], "a1")


def test_on_the_start_screen_undo_takes_back_the_mark_and_not_the_size(ui):
    ui.keys("5")
    ui.right_click("b2")
    ui.keys("ctrl+z")
    assert (marks(ui), ui.scene.board) == (["", ""], Board(5))


def test_by_keyboard_and_pointing_shows_the_moves(game):
    game.keys("p down space down down x")
    assert (marks(game), game.path) == (["d4", "c3"], "a1")
    assert {str(arrow.end) for arrow in game.scene.arrows} == {"c4", "d4", "d3"}
    game.hover("a3")
    assert set(map(str, game.scene.lit)) == {"b4", "b3"}
    game.keys("escape up")
    assert game.path == "a1 b2"


def test_marks_outlast_undo_restart_a_change_of_seat_and_closing(game):
    game.right_click("b2", "b2", "c3")
    game.play("b2")
    game.keys("u r")
    game.play_out()
    game.click("second")
    assert marks(game) == marks(Driver(resume=True)) == ["b2", "c3"]


def test_marks_made_before_choosing_a_seat_come_along_and_cost_no_medal(ui):
    ui.right_click("b2", "b2")
    ui.keys("enter")
    assert marks(ui) == ["b2", ""]
    ui.click("menu", "challenges", "seat-6")
    ui.right_click("c3", "c3")
    ui.click("first")
    assert (marks(ui), ui.scene.flagged) == (["c3", ""], ())
    ui.play_out()
    assert ui.app.pupil.progress.medals == {"seat-6"}


def test_they_are_judged_only_on_asking_which_is_help(ui):
    ui.click("challenges", "seat-6")
    ui.right_click("f6", "e6", "e6", "c3", "c3")
    ui.click("check")
    assert "Landing on f6 ends the game and wins" in ui.words
    assert (ui.scene.flagged, ui.scene.faded) == ([(5, 5)], {(4, 5)})
    ui.click("first")
    ui.play_out()
    assert (ui.app.pupil.progress.won, ui.app.pupil.progress.medals) == ({"seat-6"}, set())


def test_with_hints_off_they_cannot_be_checked():
    ui = Driver(hints=False)
    ui.right_click("b2")
    assert (marks(ui), ui.widget("check")) == (["", "b2"], None)


def test_rubbing_them_all_out_can_be_taken_back(game):
    game.click("pencil", "b2", "rub")
    assert marks(game) == ["", ""]
    game.click("unrub")
    assert marks(game) == ["b2", ""]


def test_no_ghost_of_the_piece_hides_a_mark_just_made_by_a_right_click(game):
    game.hover("b2")
    assert str(game.scene.preview) == "b2"
    game.right_click("b2")
    assert (marks(game), game.scene.preview) == (["", "b2"], None)
