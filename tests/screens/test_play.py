import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from brute import brutes
from driver import Driver, key_event, mouse_event
from gelfand import Board, Square
from gelfand.match.match import Match

MAN_FIRST = "man", "perfect"


@pytest.fixture
def ui():
    """The classic game, with the person to move from b2."""
    ui = Driver(Match(Board(8)))
    ui.settle()
    return ui


@pytest.mark.parametrize(
    ("square", "button", "pad"),
    [("b3", "left", "kp7"), ("c3", "up", "kp8"), ("c2", "right", "kp9")],
)
def test_every_way_of_moving(square, button, pad):
    for act in (
        lambda ui: ui.click(square),
        lambda ui: ui.click(button),
        lambda ui: ui.keys(button),
        lambda ui: ui.keys(pad),
        lambda ui: ui.drag("b2", square),
    ):
        ui = Driver(Match(Board(8)))
        ui.settle()
        act(ui)
        assert ui.path == f"a1 b2 {square}"


def test_com_pauses_and_the_title_offers_the_move_only_once_it_will_be_accepted():
    ui = Driver(Match(Board(8)))
    ui.wait(0.4)
    assert ui.title == "Gelfand's play - 8x8 - COM to move from a1"
    ui.wait(0.2)
    assert 0 < ui.scene.glide.share < 1
    assert "MAN to move" not in ui.title
    ui.wait(0.2)
    assert (ui.path, ui.title) == ("a1 b2", "Gelfand's play - 8x8 - MAN to move from b2")


def test_hovering_previews_a_move(ui):
    for target, preview in ("c3", Square(2, 2)), ("left", Square(1, 2)), ("h1", None):
        ui.hover(target)
        assert ui.scene.preview == preview


@pytest.mark.parametrize(("square", "why"), [("d4", "too far"), ("a1", "never back")])
def test_a_click_out_of_reach_says_why_and_changes_nothing(ui, square, why):
    ui.click(square)
    assert why in ui.words
    assert ui.path == "a1 b2"


def test_a_held_key_plays_one_move(ui):
    ui.send(key_event("up"))
    ui.wait(4)
    assert ui.path == "a1 b2 c3 d4"


def test_input_during_the_computers_turn_is_not_saved_up(ui):
    ui.click("up", "up", after=0.1)
    ui.keys("left left")
    ui.wait(4)
    assert ui.path == "a1 b2 c3 d4"


def test_a_double_click_plays_one_move_however_soon_the_next_is_accepted():
    ui = Driver(Match(Board(8), ("man", "man")))
    ui.click("up")
    ui.screen.session.glide = None  # no pause between the turns
    ui.click("up", after=0.2)
    assert ui.path == "a1 b2"


def test_the_end_says_who_won_and_offers_another_game(ui):
    ui.play("c3 e5 g7")
    assert ui.title.endswith("COM wins")
    assert "COM can always win 8×8 by starting. Can you see how?" in ui.words
    assert len(ui.scene.path) == 8
    ui.click("first")
    assert (ui.path, ui.match.seats) == ("a1", MAN_FIRST)
    ui.play_out()
    assert "You win!" in ui.words
    ui.click("again")
    assert (ui.path, ui.match.seats) == ("a1", MAN_FIRST)
    ui.click("menu")
    assert ui.at == "Start"


@pytest.mark.parametrize(
    ("n", "move", "line"),
    [(3, "b2", "always win 3×3 by going second"), (2, "a2", "You had a sure win")],
)
def test_the_line_after_a_loss_is_true_of_that_game(n, move, line):
    ui = Driver(Match(Board(n), MAN_FIRST))
    ui.play(move)
    assert line in ui.words


def test_a_large_board_zooms_in_follows_the_pawn_and_ends_whole():
    ui = Driver(Match(Board(100)))
    ui.settle()
    while not ui.match.over:
        view = ui.screen.view
        assert view.map.zoomed
        assert all(view.position_at(ui.pixel(square)) == square for square in ui.scene.reach)
        ui.play(str(ui.scene.reach[1]))
    assert not ui.screen.view.map.zoomed
    moves = ui.widget("moves")
    assert 99 in moves.cells
    ui.hover("moves")
    ui.wheel(100)
    assert min(moves.cells) == 1


def test_the_small_map_and_the_wheel_move_the_view():
    ui = Driver(Match(Board(100), MAN_FIRST))
    ui.click_at((94, 34))
    assert ui.screen.view.stage.collidepoint(ui.pixel("cv100"))
    ui.wheel(-10)
    assert not ui.screen.view.stage.collidepoint(ui.pixel("cv100"))


@pytest.mark.parametrize(
    "size", [(1, 1), (2000, 3), (60, 60), (400, 300), (500, 1000), (2560, 1440)]
)
def test_the_game_goes_on_at_any_window_size(ui, size):
    ui.resize(size)
    ui.keys("up")
    ui.settle()
    assert ui.path == "a1 b2 c3 d4"


def test_nothing_is_redrawn_while_waiting_for_a_person(ui):
    last = ui.window.pen
    ui.wait(2)
    assert ui.window.pen is last
    assert ui.send(after=1) < 30


def test_closing_the_window_ends_the_loop(ui):
    ui.send(pygame.event.Event(pygame.QUIT))
    assert not ui.window.running


def test_undo_and_redo_by_button_and_key_also_after_the_end(ui):
    ui.play("c3 e5 g7")
    ui.keys("u")
    ui.click("undo")
    ui.keys("ctrl+z ctrl+z")
    ui.wait(1)
    assert ui.path == "a1 b2"
    ui.keys("ctrl+y gui+shift+z")
    ui.click("redo")
    assert ui.title.endswith("COM wins")


def test_a_click_in_the_list_shows_that_position_and_play_goes_on_from_it(ui):
    ui.play("c3 e5")
    ui.click_at(ui.widget("moves").cells[2].center)
    ui.wait(2)
    assert ui.path == "a1 b2 c3"
    ui.click("pause")
    ui.play("d5")
    assert ui.path == "a1 b2 c3 d4 d5 d6"
    assert ui.match.redo_ply is None


def test_the_default_game_shows_no_spoiler(ui):
    ui.hover("c3")
    assert (ui.scene.stars, ui.scene.tip, ui.scene.arrows) == (set(), None, ())


def test_hints_come_in_three_steps_and_start_over_after_a_move():
    ui = Driver(Match(Board(8), ("man", "easy")))
    ui.keys("h")
    assert "You can force a win" in ui.words
    assert not ui.scene.stars
    ui.click("hint")
    assert (5, 5) in ui.scene.stars
    assert (1, 1) not in ui.scene.stars
    ui.keys("h")
    assert "Go to b2" in ui.words
    assert ui.scene.arrows[0].end == (1, 1)
    ui.play("b2")
    assert not ui.scene.stars


def test_from_a_lost_square_the_hint_offers_the_best_try(ui):
    ui.keys("h")
    assert "No win can be forced from here. Your best try is b3" in ui.words


def test_safe_squares_show_the_moves_left_on_hover(ui):
    ui.keys("s")
    ui.hover("a1")
    assert len(ui.scene.stars) == 16
    assert ui.scene.tip[1] == "a1 is not safe · 13 moves left"
    assert "No ★ is in reach. COM can force a win" in ui.words
    ui.click("safe")
    assert not ui.scene.stars


def test_no_hints_keeps_the_answer_from_a_class():
    ui = Driver(hints=False)
    assert ui.widget("learn") is None
    ui.keys("enter")
    ui.settle()
    ui.keys("h h h s")
    assert not (ui.scene.stars or ui.scene.arrows)
    ui.play("c3 e5 g7")
    assert [ui.widget(name) for name in ("hint", "safe", "review", "why")] == [None] * 4
    assert "always win" not in ui.words


def test_after_a_game_lost_from_the_start_the_blue_button_is_why_and_then_the_other_seat():
    ui = Driver(Match(Board(4, 3, walls=[(0, 2)])))
    ui.play_out()
    landings = ui.match.path[1:][-3:]
    assert ui.buttons == ["why", "easier", "first", "again", "menu"]
    for square in ui.match.game.start, *reversed(landings):
        ui.keys("enter")
        assert ui.scene.cursor == square
    ui.keys("enter")
    assert "COM landed on a ★ every time" in ui.words
    assert ui.blue == "first"
    ui.keys("escape enter")
    assert (ui.path, ui.match.seats) == ("a1", MAN_FIRST)


def test_on_the_classic_board_why_leads_into_the_lesson(ui):
    ui.play("c3 e5 g7")
    ui.keys("enter " * 6)
    assert "step 1" in ui.words
    ui.keys("escape")
    assert ui.widget("easier").caption == "It seldom makes a mistake"
    ui.click("easier")
    assert (ui.path, ui.match.seats) == ("a1", ("hard", "man"))


def test_after_each_win_the_blue_button_is_the_next_harder_thing():
    ui = Driver(Match(Board(4), ("man", "hard")))
    for level in "hard", "perfect", "tricky":
        assert ui.match.seats == ("man", level)
        ui.play_out()
        assert len(ui.buttons) <= 5
        ui.keys("enter")
    assert ui.at == "Challenges"


def test_two_people_share_the_screen_and_a_doubled_press_plays_once():
    ui = Driver()
    ui.choose("man")
    ui.click("play")
    assert ui.title.endswith("MAN 1 to move from a1")
    ui.keys("up up")
    ui.settle()
    assert ui.title.endswith("MAN 2 to move from b2")
    ui.play_out()
    assert ui.title.endswith("MAN 1 wins")
    assert "Player 1 reached the flag." in ui.words


def test_com_plays_com_with_pause_and_single_step():
    ui = Driver()
    ui.choose("watch")
    ui.click("level2", "level2", "level2", "play")
    assert ui.match.seats == ("perfect", "easy")
    ui.keys("space")
    ui.wait(3)
    assert ui.match.ply == 0
    for ply in 1, 2:
        ui.click("step")
        ui.wait(3)
        assert ui.match.ply == ply
    ui.click("pause")
    ui.settle()
    assert ui.title.endswith("COM 1 wins")


def test_diagonal_says_that_it_is_for_the_classic_rules_only():
    ui = Driver()
    ui.choose("diagonal")
    ui.keys("8 x 5 enter")
    assert ui.at == "Start"
    assert "classic rules only" in ui.words


def test_a_restart_by_accident_is_undone(ui):
    ui.play("c3")
    ui.keys("r")
    assert ui.path == "a1"
    ui.settle()
    ui.keys("u")
    assert ui.path == "a1 b2 c3 d4"


def test_a_click_in_the_same_frame_as_a_restart_finds_no_old_move_in_the_list(ui):
    ui.play("c3 e5")
    old_move = ui.widget("moves").cells[5].center
    ui.send(
        key_event("r"),
        key_event("f1"),
        key_event("f1"),
        mouse_event(pygame.MOUSEBUTTONDOWN, old_move),
    )
    assert ui.path == "a1"


def test_undo_takes_back_only_the_last_restart_with_its_redo(ui):
    ui.play("c3")
    ui.keys("u r r u ctrl+y")
    assert ui.path == "a1 b2 c3 d4"
    ui.keys("r")
    ui.play_out()
    ui.click("again")
    ui.keys("u")
    assert ui.path == "a1"


def test_a_focused_move_button_shows_what_hovering_would(ui):
    ui.keys("s tab tab")
    assert ui.scene.tip[1].startswith("c3 is not safe")


def test_tapping_a_move_button_never_taps_the_result_away(ui):
    spot = ui.pixel("up")
    for _ in range(20):
        ui.click_at(spot, after=0.5)
    assert ui.title.endswith("COM wins")
    ui.click_at(spot, after=2)
    assert ui.at == "Why"


@given(brutes(smallest=2), st.sampled_from(["easy", "perfect", "tricky"]))
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_piece_is_hinted_pencilled_saved_and_reviewed(brute, level):
    Driver().app.pupil.forget()
    ui = Driver(Match(brute.game, ("man", level)), size=(640, 480))
    ui.finish_work()
    if not ui.match.over:
        ui.right_click(brute.game.goal)
        ui.keys("h h h s")
        assert ui.scene.arrows[0].end == brute.best_move(brute.start)
        assert Driver(resume=True, size=(640, 480)).scene.game == brute.game
    ui.play_out()
    assert ui.match.beat_com or not brute.wins(brute.start)
    ui.click("review" if ui.widget("review") else "why")
    ui.keys("right " * 3)
    assert ui.window.pen.cut == []
