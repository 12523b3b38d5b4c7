import pytest

from gelfand.coach.lesson import STEPS
from learners import Clicker, Copier, Guesser, Reasoner, finishes_the_lesson, passes


@pytest.mark.parametrize("seed", range(4))
def test_a_learner_who_applies_the_two_rules_finishes_the_whole_lesson(seed):
    assert finishes_the_lesson(learner := Reasoner(seed))
    assert learner.ui.app.pupil.progress.lesson == {step.name for step in STEPS}


@pytest.mark.parametrize("step", ["five_mark", "together"])
def test_one_who_clicks_every_square_gets_through_no_marking_step(step):
    learner, boards = Clicker(0, step), set()
    for _ in range(6):
        boards.add(learner.ui.scene.board)
        assert not learner.try_once()
        learner.ui.keys("enter")
    assert len(boards) > 2
    assert not learner.ui.app.pupil.progress.lesson


def test_one_who_only_copies_wins_the_final_board_at_most_1_time_in_20():
    assert passes(Copier, "eight", 5) == 5
    assert passes(Copier, "fresh", 60) <= 3


def test_the_whole_lesson_by_keyboard_alone():
    learner = Reasoner(0)
    ui = learner.ui

    def press(target):
        if isinstance(target, str):
            ui.keys({"star": "left", "cross": "right"}.get(target) or ui.tabs_to(target) + " enter")
        else:
            file, rank = ui.scene.piece
            ui.keys("left" if target.file == file else "right" if target.rank == rank else "up")

    ui.click, learner.prepare = press, lambda: None
    assert finishes_the_lesson(learner)


def test_a_lost_step_gives_a_nudge_and_another_try(ui):
    ui.click("learn", "lesson", "a2")
    assert "gave the win away" in ui.words
    ui.settle()
    assert "one step from the flag" in ui.words
    assert not ui.app.pupil.progress.lesson
    ui.keys("enter")
    ui.play("b2")
    ui.click("leave", "lesson")
    assert "step 2 of" in ui.words


def test_on_3x3_the_same_opening_three_times_is_not_enough():
    ui = Guesser(0, "three_first").ui
    for opening in "b2", "b2", "b2", "a2", "b1":
        assert not ui.app.pupil.progress.lesson
        ui.play(opening)
        ui.play_out()
        ui.keys("enter")
    assert ui.app.pupil.progress.lesson == {"three_first"}


def test_4x4_turns_into_3x3():
    ui = Guesser(0, "four").ui
    ui.play("b2")
    assert len(ui.scene.shaded) == 4 * 4 - 3 * 3


def test_a_missed_star_is_remarked_on_at_once():
    ui = Guesser(0, "eight").ui
    ui.click("a2")
    assert "a2 is not a ★. You missed the one on b2" in ui.words
    assert (ui.scene.stars, ui.scene.arrows[0].end) == ({(1, 1)}, (1, 1))


def test_wrong_answers_look_wrong_are_explained_and_do_not_count():
    ui = Guesser(0, "five_seat").ui
    ui.click("first")
    assert "no move leads from one ★ to another" in ui.words
    assert (ui.widget("first").wrong, ui.widget("first").selected) == (True, False)
    ui.click(*["skip"] * 4, "c3")
    assert "c3 is not safe" in ui.words
    assert not ui.app.pupil.progress.lesson


def test_working_back_refutes_a_wrong_answer_and_allows_two():
    learner = Reasoner(0, "five_mark")
    ui = learner.ui
    ui.click("cross", "star", "star")
    assert "From d5 your opponent can reach the ★ on e5" in ui.words
    assert ui.scene.arrows[0][:2] == ((3, 4), (4, 4))
    assert learner.try_once()


def test_the_final_board_has_no_help_and_a_loss_is_explained_on_it_and_followed_by_a_new_one():
    learner = Reasoner(3, "fresh")
    ui, board = learner.ui, learner.ui.scene.board
    wrong_seat = "first" if learner.goes_second() else "second"
    ui.click(board.goal, board.goal, wrong_seat)
    ui.keys("h s u")
    assert (ui.widget("check"), ui.scene.stars, ui.game.opponent) == (None, set(), "tricky")
    ui.play_out()
    assert "this board is won by going" in ui.words
    assert (ui.scene.board, ui.scene.flagged) == (board, {board.goal})
    assert ui.scene.stars == ui.game.analysis.safe
    ui.keys("enter")
    assert ui.scene.board != board
    assert not (ui.scene.noted_crosses or ui.app.pupil.progress.lesson)


def test_a_look_at_another_step_costs_neither_the_board_nor_its_marks():
    ui = Guesser(0, "fresh").ui
    board = ui.scene.board
    ui.click(board.goal, "previous", "skip")
    assert (ui.scene.board, ui.scene.noted_stars) == (board, {board.goal})
