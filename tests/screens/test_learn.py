import pytest

from gelfand import Board
from gelfand.coach.lesson import STEPS


@pytest.fixture
def ui(ui):
    ui.click("learn")
    return ui


def mark_by_keys(ui):
    """The cursor starts on the flag. Stars on 5×5 are two presses apart along a row."""
    ui.keys("down space down down left space right right space")
    ui.keys("down down right space left left space left left space")
    ui.keys("right right down down left space right right space left down down space")


def test_the_whole_lesson_by_keyboard_alone(ui):
    def win():
        ui.settle()
        while not ui.game.over:
            (file, rank), here = ui.game.analysis.solution.best_move(ui.game.square), ui.game.square
            ui.keys("left" if file == here.file else "right" if rank == here.rank else "up")
            ui.settle()

    def press(keys):
        return lambda: ui.keys(keys)

    first, second = press("tab enter"), press("tab tab enter")
    tasks = [win] * 4 + [lambda: mark_by_keys(ui), second, win, first, second]
    ui.keys("enter")
    for step, task in zip(STEPS, [*tasks, press("left up right"), win], strict=True):
        assert "Skip" in ui.words
        task()
        assert str(step.phrase("done")) in ui.words
        ui.keys("enter")
    assert "11 of 11 steps done" in ui.words


def test_a_lost_step_gives_a_nudge_and_another_try(ui):
    ui.click("lesson")
    ui.play("a2")
    assert "one step from the flag" in ui.words
    assert not ui.app.progress.lesson
    ui.click("retry")
    ui.play("b2")
    ui.click("leave", "lesson")
    assert "step 2 of" in ui.words


def test_4x4_turns_into_3x3(ui):
    ui.click("lesson", "next", "next", "next")
    ui.play("b2")
    assert len(ui.scene.shaded) == 4 * 4 - 3 * 3


def test_wrong_answers_are_explained_and_do_not_count(ui):
    ui.click("lesson", *["next"] * 5, "first")
    assert "no move leads from one ★ to another" in ui.words
    ui.click(*["next"] * 4, "c3")
    assert "c3 is not safe" in ui.words
    assert not ui.app.progress.lesson


def test_a_wrong_mark_is_answered_with_the_move_that_refutes_it(ui):
    ui.keys("3")
    ui.click("mark", "b1")
    assert "b1 is not safe: from there your opponent moves to c1" in ui.words
    assert ui.scene.arrows[0][:2] == ((1, 0), (2, 0))
    ui.click("c3", "a3", "show", "a1")
    assert "You found them all" in ui.words


def test_watching_plays_pauses_steps_and_speeds_up_on_any_board(ui):
    ui.click("rules", "queen", "misere", "c3", "back", "watch")
    ui.send()
    assert ui.scene.board == Board(12, 9, walls=[(2, 2)], piece="queen", misere=True)
    assert "Whoever lands there moves last and loses" in ui.words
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
    assert ui.at == "Learn"
    ui.wait(12)
    assert ui.at == "Watch"
