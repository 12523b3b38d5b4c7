import pytest

from gelfand import Board
from gelfand.coach.challenges import fresh


@pytest.fixture
def ui(ui):
    ui.click("challenges")
    return ui


def test_a_win_with_no_help_earns_a_medal_and_leads_on(ui):
    ui.keys("enter")
    ui.play_out()
    ui.keys("s")
    assert "you earn a medal" in ui.words
    ui.keys("enter")
    assert ui.widget("odd-3").medal
    assert ui.scene.board == Board(5)


@pytest.mark.parametrize("help_", ["h", "s s", "s r s", "u", "r u"])
def test_a_helped_win_counts_but_earns_no_medal(ui, help_):
    ui.click("odd-5", "play")
    ui.settle()
    ui.play(str(ui.game.analysis.solution.best_move(ui.game.square)))
    assert "Challenge 2 · help would cost the medal" in ui.words
    ui.keys(help_)
    ui.play_out()
    assert (ui.app.progress.won, ui.app.progress.medals) == ({"odd-5"}, set())


def test_the_wrong_seat_loses_and_can_be_swapped(ui):
    ui.click("seat-6", "second")
    ui.play_out()
    assert not ui.app.progress.won
    ui.click("swap")
    ui.play_out()
    assert ui.app.progress.medals == {"seat-6"}


def test_diagonal_is_beaten_from_its_own_seat_only(ui):
    ui.click("diagonal-8", "play")
    ui.play("b3")
    ui.play_out()
    assert ui.app.progress.won == {"diagonal-8"}
    assert ui.widget("swap") is None


def test_fresh_boards_follow_one_another(ui):
    ui.keys("down " * 4)
    for number in 1, 2:
        assert ui.scene.board == fresh(number).board
        analysis = fresh(number).game(0).analysis
        ui.keys("2" if (0, 0) in analysis.safe else "enter enter")
        ui.play_out()
        ui.keys("enter")
    assert ui.app.progress.won == {"fresh-1", "fresh-2"}


def test_a_lost_challenge_offers_the_lesson_but_no_other_seat_or_level(ui):
    ui.click("diagonal-8", "play")
    ui.play("c3 e5 g7")
    assert ui.widget("why")
    assert ui.widget("easier") is ui.widget("swap") is None
    ui.click("review")
    assert ui.widget("swap") is None


def test_looking_at_the_keys_leaves_a_won_challenge_selected(ui):
    ui.keys("enter")
    ui.play_out()
    ui.keys("enter left f1 f1")
    assert ui.scene.board == Board(3)
