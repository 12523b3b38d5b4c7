import pytest

from driver import Driver
from gelfand import Board


@pytest.fixture
def ui(ui):
    ui.click("learn")
    return ui


def test_marking_is_guided_uses_the_boards_own_marks_and_counts_as_a_check(ui):
    ui.keys("3")
    ui.click("mark", "c3", "b3")
    assert "If you land on b3, your opponent can reach the ★ on c3" in ui.words
    ui.click("undo_mark")
    ui.mark(crosses="b3")
    assert "Cross out every square" in ui.words
    again = Driver()
    again.click("challenges", "odd-3", "play")
    again.play_out()
    assert (again.marks, again.app.pupil.progress.medals) == (["c3", "b3"], set())


@pytest.mark.parametrize("misere", [False, True])
def test_doing_as_the_guide_says_ends_in_a_game_from_the_winning_seat(ui, misere):
    ui.keys("4")
    ui.click("rules", "b3", "c3", "d3", *["misere"] * misere, "back", "mark")
    assert ("cross out every flag" in ui.words) == misere
    while not ui.widget("first"):
        crossing = "ross out" in ui.words
        ui.click("put_cross" if crossing else "put_star", ui.scene.follow)
        assert not ui.scene.queried
    marks = ui.marks
    ui.click("second" if "a1" in marks[0] else "first")
    ui.play_out()
    assert (ui.match.beat_com, ui.marks) == (True, marks)


def test_watching_can_ask_the_class_first_and_takes_a_clicker(ui):
    ui.click("watch", "ask")
    ui.keys("pagedown pagedown")
    assert "Is g8 a ★ or a ×?" in ui.words
    assert (ui.scene.lit, ui.scene.crosses) == (((7, 7),), set())
    ui.keys("pagedown")
    assert ui.scene.crosses == {(6, 7)}
    ui.keys("pageup")
    assert not ui.scene.crosses


def test_watching_plays_pauses_steps_and_speeds_up_on_any_board(ui):
    ui.click("rules", "queen", "misere", "c3", "back", "watch")
    ui.send()
    assert ui.scene.game == Board(12, 9, walls=[(2, 2)], piece="queen", misere=True)
    assert "ends the game and loses" in ui.words
    ui.wait(5)
    assert "Square 1 of" in ui.words
    ui.keys("space")
    ui.wait(4.5)
    ui.keys("space")
    ui.wait(4)
    assert "Square 3 of 107" in ui.words
    ui.keys("right")
    assert "can reach the ★ on k9" in ui.words
    assert ui.scene.arrows[0].end == (10, 8)
    ui.click("previous", "previous")
    assert len(ui.scene.stars | ui.scene.crosses) == 2
    ui.keys("up " * 9 + "space")
    ui.wait(1)
    assert "Square 107 of 107" in ui.words
    assert "so the second player wins" in ui.words


def test_a_large_board_is_solved_between_frames_before_it_is_watched(ui):
    ui.keys("9 7")
    ui.click("watch")
    assert ui.at == "Waiting"
    ui.wait(12)
    assert ui.at == "Watch"
