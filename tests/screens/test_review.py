import pytest

from driver import Driver
from gelfand import Board, Square
from gelfand.match.match import Match


def reviewed(board, seats, moves):
    ui = Driver(Match(board, seats))
    ui.play(moves)
    ui.play_out()
    assert ui.blue == "review"
    ui.keys("enter")
    return ui


def test_review_opens_on_the_mistake_and_the_arrows_step_through():
    ui = reviewed(Board(4), ("man", "perfect"), "b2 c3")
    assert "c3 was a mistake" in ui.words
    assert ui.title == "Gelfand's play - Review"
    assert ui.scene.queried == [(2, 2)]
    assert ui.scene.arrows[0].end in ui.scene.stars
    ui.keys("left left")
    assert "You moved to b2, a safe square" in ui.words
    ui.keys("right right right right")
    assert ui.scene.piece == (3, 3)
    ui.keys("escape")
    assert ui.title.endswith("COM wins")


def test_try_again_refutes_a_losing_move_and_accepts_any_winning_one():
    board = Board(4, 3, piece="queen")
    for winning in "b2", "c1":
        ui = reviewed(board, ("man", "perfect"), "a2")
        ui.click("retry", "a3")
        assert "your opponent can reach the ★ on d3, so a3 is a ×" in ui.words
        assert ui.path == "a1"
        ui.play(winning)
        assert f"Yes, {winning} keeps the win" in ui.words


def test_a_win_that_com_gave_away_and_got_back_was_not_lost_from_the_start():
    ui = reviewed(Board(8), ("diagonal", "man"), "b3 d3")
    assert "d3 was a mistake" in ui.words


def test_try_again_goes_back_to_the_mistake_that_is_nearest_to_the_move_on_show():
    match = Match(Board(8), ("man", "easy"))
    for name in ["a2", "a3", "b3", "c3", "d3", "d4", "e5", "f6", "g7", "h8"]:
        match.play(Square.parse(name))
    ui = Driver(match)
    ui.click("review")
    assert "d3 was a mistake" in ui.words  # the last, which is the one that lost the game
    ui.keys("left left")
    assert "b3 was a mistake" in ui.words
    ui.click("retry")
    assert ui.path == "a1 a2 a3"


def test_review_draws_and_judges_the_marks_as_they_stood_at_the_move():
    ui = Driver(Match(Board(4), ("man", "perfect")))
    ui.click("pencil")
    ui.mark("a2", "b2")
    ui.click("pencil", "a2", "pencil", "rub", "pencil")
    ui.play_out()
    ui.click("review")
    assert "a2 was a mistake" in ui.words and "It follows from your × on b2" in ui.words
    assert ui.marks == ["a2", "b2"]


@pytest.mark.parametrize("hints", [True, False])
def test_why_opens_on_the_verdict_which_is_hidden_when_hints_are(hints):
    ui = Driver(Match(Board(4)), hints=hints)
    ui.play_out()
    assert (bool(ui.widget("why")), "the start is" in ui.words) == (hints, False)
    if hints:
        ui.click("why")
        assert "Going second lost the game: the start is a ×, so go first." in ui.words
