"""Input does what was meant."""

import pygame
import pytest

from driver import Driver, key_event, mouse_event
from gelfand import Board
from gelfand.match.match import Match
from gelfand.match.session import Phase

DOWN, UP, MOTION = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION


@pytest.fixture
def gliding():
    """COM's first move, to b2, is under way."""
    ui = Driver(Match(Board(8)))
    ui.wait(0.5)
    assert ui.screen.session.phase is Phase.MOVING
    return ui


@pytest.mark.parametrize("how", ["key", "button", "square", "a1", "b2"])
def test_a_fresh_press_while_coms_piece_glides_is_played_when_it_lands(gliding, how):
    ui = gliding
    if how == "key":
        ui.keys("left right")
    elif how in ("button", "square"):
        ui.click("left" if how == "button" else "b3", after=0.01)
    else:
        ui.send(mouse_event(DOWN, ui.pixel(how)), mouse_event(UP, ui.pixel("b3")))
    assert ui.path == "a1 b2"
    ui.settle()
    assert ui.path == "a1 b2 b3 b4"


def test_the_second_half_of_a_double_click_is_not():
    ui = Driver(Match(Board(8)))
    for target in "up", "c3":
        ui.keys("r")
        ui.click(target, after=0.41)
        ui.wait(0.1)
        ui.click(target, after=0.05)
        ui.settle()
        assert ui.path == "a1 b2"


@pytest.mark.parametrize("route", [["b2", "b2"], ["b2", "c3", "b2"]])
def test_picking_the_piece_up_and_putting_it_back_lights_up_its_moves(gliding, route):
    ui = gliding
    ui.settle()
    ui.drag(*route)
    assert (ui.screen.session.refusal, len(ui.scene.lit), len(ui.scene.arrows)) == (None, 3, 3)


@pytest.mark.parametrize("screen", ["play", "shelf rules"])
@pytest.mark.parametrize("cut", ["focus", "f1", "motion", "outside"])
def test_a_held_piece_goes_back_when_the_release_goes_elsewhere(ui, screen, cut):
    ui.click("you", *screen.split())
    ui.send(mouse_event(DOWN, ui.pixel("a1")), mouse_event(MOTION, ui.pixel("b2"), True), after=1)
    assert ui.scene.carried
    if cut == "f1":
        ui.keys("f1")
        ui.send(mouse_event(UP, ui.pixel("b2")))
        ui.keys("f1")
    else:
        lost = pygame.event.Event(pygame.WINDOWFOCUSLOST)
        ui.send(
            {"focus": lost, "motion": mouse_event(MOTION, (9, 9))}.get(
                cut, mouse_event(UP, (-50, 9))
            )
        )
    assert (ui.scene.carried, ui.scene.piece) == (None, (0, 0))


@pytest.mark.parametrize("seats", [("perfect", "man"), ("man", "man")])
@pytest.mark.parametrize("size", [(1120, 720), (2240, 1440)])
def test_a_drifting_finger_never_taps_the_result_away(seats, size):
    ui = Driver(Match(Board(4), seats), size=size)
    (x, y), drift = ui.pixel("up"), size[1] // 72
    for tap in range(14):
        ui.click_at((x + drift * (tap % 2), y - drift * (tap % 3 == 0)), after=0.5)
    assert ui.title.endswith("wins")


def test_a_quick_click_on_the_next_button_along_still_lands(ui):
    ui.click("challenges", "odd-5", "odd-7", after=0.5)
    assert ui.scene.game == Board(7)


def test_quick_clicks_on_the_pencils_undo_each_take_back_a_mark(ui):
    ui.click("pencil", "a1", "b1", "c1", "d1")
    ui.click(*["undo_mark"] * 3, after=0.3)
    assert ui.marks == ["a1", ""]


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ("8 shift+8 5", (8, 5)),
        ("8 space 5", (8, 5)),
        ("8 space x space 5", (8, 5)),
        ("kp_8 kp_multiply kp_5", (8, 5)),
        ("kp_8 space kp_5", (8, 5)),
        ("8 shift+plus 5", (8, 5)),
        ("shift+1 shift+8", (18, 18)),
    ],
)
def test_a_size_with_a_star_or_a_space(ui, keys, size):
    ui.keys(f"{keys} enter")
    assert ui.match.game == Board(*size)


@pytest.mark.parametrize("keys", ["ctrl+alt+q", "alt+q", "gui+c", "ctrl+alt+z", "alt+r"])
def test_altgr_and_copying_do_nothing(keys):
    ui = Driver(Match(Board(8)))
    ui.play("c3")
    ui.send(key_event(keys))
    assert (ui.window.running, ui.path) == (True, "a1 b2 c3 d4")
    ui.keys("ctrl+q")
    assert not ui.window.running


def test_what_was_being_waited_for_does_not_open_after_something_else_has(ui):
    ui.click("learn")
    ui.keys("9 3")
    ui.click("watch", "back", "lesson", "leave")
    ui.wait(15)
    assert ui.at == "Learn"


def test_an_impatient_run_of_clicks_on_the_blue_button_gets_through():
    ui = Driver(Match(Board(4)))
    ui.play("c3")
    ui.click("why", after=2)
    spot = ui.pixel("next")
    for _ in range(5):
        ui.click_at(spot, after=0.5)
    assert ui.at == "Lesson"


def test_letting_go_of_a_button_costs_no_frame(ui):
    pixel = ui.pixel("settings")
    ui.send(mouse_event(pygame.MOUSEBUTTONDOWN, pixel), after=1)
    pen_of_the_last_frame = ui.window.pen
    ui.send(mouse_event(pygame.MOUSEBUTTONUP, pixel))
    assert (ui.at, ui.window.pen) == ("SettingsPanel", pen_of_the_last_frame)
