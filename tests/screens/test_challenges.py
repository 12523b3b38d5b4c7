import re

import pytest

from driver import Driver
from gelfand import Board
from gelfand.coach.challenges import fresh, ladder
from gelfand.match.match import Match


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
    assert ui.scene.game == Board(5)


@pytest.mark.parametrize("help_", ["h", "s s", "s r s", "u", "r u", "s s r", "h escape enter"])
def test_a_helped_win_counts_but_earns_no_medal(ui, help_):
    ui.click("odd-5", "play")
    ui.settle()
    ui.play(str(ui.match.analysis.solution.best_move(ui.match.position)))
    assert "Challenge 2 · a hint, the ★s, a check or an undo would cost the medal" in ui.words
    ui.keys(help_)
    ui.play_out()
    assert (ui.app.pupil.progress.won, ui.app.pupil.progress.medals) == ({"odd-5"}, set())


def test_the_wrong_seat_loses_and_can_be_swapped(ui):
    ui.click("seat-6", "second")
    ui.play_out()
    assert not ui.app.pupil.progress.won
    ui.click("first")
    ui.play_out()
    assert ui.app.pupil.progress.medals == {"seat-6"}


def test_diagonal_is_beaten_from_its_own_seat_only(ui):
    ui.click("diagonal-8", "play")
    ui.play("b3")
    ui.play_out()
    assert ui.app.pupil.progress.won == {"diagonal-8"}
    assert ui.buttons == ["next_challenge", "undo", "again", "review", "menu"]


def test_fresh_boards_follow_one_another(ui):
    ui.keys("down " * 9)
    for number in 1, 2:
        assert ui.scene.game == fresh(number).game
        analysis = fresh(number).match(0).analysis
        ui.keys("2" if (0, 0) in analysis.safe else "enter enter")
        ui.play_out()
        ui.keys("enter")
    assert ui.app.pupil.progress.won == {"fresh-1", "fresh-2"}


def test_losing_to_the_diagonal_promises_neither_a_sure_loss_nor_another_seat(ui):
    ui.click("diagonal-8", "play")
    ui.play("c3 e5 g7")
    assert "always" not in ui.words
    assert ui.buttons == ["why", "undo", "again", "menu"]
    ui.keys("enter " * 4)
    assert "That can be you" not in ui.words
    assert ui.widget("first") is None


@pytest.mark.parametrize(("seat", "look"), [("second", "why"), ("first", "review")])
def test_an_explanation_is_help_until_the_challenge_is_won(ui, seat, look):
    ui.click("seat-6", seat)
    ui.play_out(lambda at: ui.match.game.moves(at)[0])
    ui.click(look, "back", "menu", "seat-6", "first")
    ui.play_out()
    assert (ui.app.pupil.progress.won, ui.app.pupil.progress.medals) == ({"seat-6"}, set())
    ui.click("again")
    ui.play_out()
    assert ui.app.pupil.progress.medals == {"seat-6"}


def test_a_challenge_saved_against_perfect_still_counts():
    Driver(Match(Board(5), ("perfect", "man"), challenge="odd-5")).right_click("a5")
    ui = Driver(resume=True)
    ui.play_out()
    assert ui.app.pupil.progress.medals == {"odd-5"}


def test_looking_at_the_keys_leaves_a_won_challenge_selected(ui):
    ui.keys("enter")
    ui.play_out()
    ui.keys("enter left f1 f1")
    assert ui.scene.game == Board(3)


def test_a_screen_warns_once_of_what_would_cost_the_medal_until_it_is_lost(ui):
    def warnings():
        captions = " ".join(getattr(each, "caption", "") for each in ui.screen.widgets)
        return len(re.findall("costs? the medal", f"{ui.words} {captions}"))

    ui.click("seat-6")
    ui.right_click("c3")
    assert warnings() == 1
    ui.click("second")
    assert warnings() == 1
    ui.play_out()
    assert warnings() == 1
    ui.click("why", "back")
    assert warnings() == 0


def test_each_challenge_has_a_title_of_its_own():
    assert len({challenge.own_title for challenge in ladder()}) == len(ladder())
