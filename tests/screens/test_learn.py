import pytest

from gelfand import Board


@pytest.fixture
def ui(ui):
    ui.click("learn")
    return ui


def test_a_wrong_mark_is_answered_with_the_move_that_refutes_it(ui):
    ui.keys("3")
    ui.click("mark", "b1")
    assert "b1 is not safe: from there your opponent moves to c1" in ui.words
    assert ui.scene.arrows[0][:2] == ((1, 0), (2, 0))
    ui.click("c3", "a3", "show", "a1")
    assert "Wrong marks: 1 · Shown to you: 1" in ui.words
    assert "yourself" not in ui.words


def test_marking_by_keys_ends_with_playing_that_board_from_the_winning_seat(ui):
    ui.keys("3")
    ui.click("mark")
    ui.keys("down space down down left space right right space left down down space")
    assert "You found every ★ yourself" in ui.words
    ui.keys("enter")
    assert (ui.game.seats, len(ui.scene.noted_stars)) == (("tricky", "man"), 4)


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
    assert ui.scene.board == Board(12, 9, walls=[(2, 2)], piece="queen", misere=True)
    assert "Whoever lands there loses" in ui.words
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
    assert ui.at == "Working"
    ui.wait(12)
    assert ui.at == "Watch"
