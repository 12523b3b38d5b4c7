import pytest

from driver import Driver
from gelfand import Board
from gelfand.game.state import Game


def marks(ui):
    return [
        " ".join(map(str, sorted(each))) for each in (ui.scene.noted_stars, ui.scene.noted_crosses)
    ]


@pytest.fixture
def game():
    return Driver(Game(Board(4, walls=[(0, 3)]), ("man", "perfect")))


def test_a_right_click_gives_a_star_a_cross_and_nothing_but_not_on_a_wall(game):
    game.right_click("b2", "c3", "c3", "d1", "d1", "d1", "a4")
    assert (marks(game), game.path) == (["b2", "c3"], "a1")


def test_with_the_switch_on_a_tap_marks_and_does_not_move(game):
    game.click("pencil", "b2", "a2")
    game.click("a2", after=0.1)
    assert (marks(game), game.path) == (["b2", "a2"], "a1")
    game.click("pencil", "b2")
    assert game.path == "a1 b2"


def test_by_keyboard_and_pointing_shows_the_moves(game):
    game.keys("p down space down down space space")
    assert (marks(game), game.path) == (["d4", "c3"], "a1")
    assert {str(arrow.end) for arrow in game.scene.arrows} == {"c4", "d4", "d3"}
    game.hover("a3")
    assert set(map(str, game.scene.lit)) == {"b4", "b3"}
    game.keys("escape up")
    assert game.path == "a1 b2"


def test_marks_outlast_undo_restart_a_change_of_seat_and_closing(game):
    game.right_click("b2", "c3", "c3")
    game.play("b2")
    game.keys("u r")
    game.play_out()
    game.click("second")
    assert marks(game) == marks(Driver(resume=True)) == ["b2", "c3"]


def test_marks_made_before_choosing_a_seat_come_along_and_cost_no_medal(ui):
    ui.right_click("b2")
    ui.keys("enter")
    assert marks(ui) == ["b2", ""]
    ui.click("menu", "challenges", "seat-6")
    ui.right_click("c3")
    ui.click("first")
    assert (marks(ui), ui.scene.flagged) == (["c3", ""], ())
    ui.play_out()
    assert ui.app.pupil.progress.medals == {"seat-6"}


def test_they_are_judged_only_on_asking_which_is_help(ui):
    ui.click("challenges", "seat-6")
    ui.right_click("c3", "d4", "f6", "f6")
    ui.click("check")
    assert "2 of your marks are wrong" in ui.words
    assert ui.scene.flagged == {(2, 2), (5, 5)}
    ui.click("first")
    ui.play_out()
    assert (ui.app.pupil.progress.won, ui.app.pupil.progress.medals) == ({"seat-6"}, set())


def test_with_hints_off_they_cannot_be_checked():
    ui = Driver(hints=False)
    ui.right_click("b2")
    assert (marks(ui), ui.widget("check")) == (["b2", ""], None)


def test_rubbing_them_all_out_can_be_taken_back(game):
    game.click("pencil", "b2", "rub")
    assert marks(game) == ["", ""]
    game.click("unrub")
    assert marks(game) == ["b2", ""]


def test_no_ghost_of_the_piece_hides_a_mark_just_made_by_a_right_click(game):
    game.hover("b2")
    assert str(game.scene.preview) == "b2"
    game.right_click("b2")
    assert (marks(game), game.scene.preview) == (["b2", ""], None)
