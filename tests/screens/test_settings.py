import os

import pygame
import pytest

from driver import Driver
from gelfand import Board
from gelfand.draw.window.display import open_window
from gelfand.match.match import Match
from gelfand.support import catalogue
from gelfand.support.platforms import WINDOWS

pytestmark = pytest.mark.usefixtures("two_languages")  # so that Vietnamese comes after English


def test_settings_are_remembered_but_the_start_screen_opens_on_the_classic_game(ui):
    ui.click("language", "settings", "light", "animation", "back", "opponent", "more", "play")
    ui.keys("m")
    ui.resize((900, 700))
    ui.window.close()
    catalogue.speak("en")
    again = Driver()
    assert again.app.settings[:7] == (900, 700, "vi", "light", False, False, True)
    assert "Kích thước bàn cờ" in again.words
    assert again.screen.preview.next_game.is_classic


def test_the_language_changes_at_once(ui):
    ui.keys("1 enter")
    ui.click("language")
    assert "cần ít nhất hai ô" in ui.words
    assert ui.title == "Trò chơi Gelfand"


def test_a_flag_wins_over_the_remembered_language_for_that_run_only(ui):
    ui.click("language")
    assert "Board size" in Driver(language="en").words
    assert "Board size" not in Driver().words


def test_with_animation_off_the_piece_is_never_between_squares(ui):
    ui.click("settings", "animation", "back", "play")
    seen = set()
    for _ in range(60):
        ui.send(after=0.02)
        seen.add(ui.scene.piece)
    assert seen == {(0, 0), (1, 1)}


def test_neither_full_screen_nor_maximised_is_taken_for_the_windows_size(ui):
    ui.resize((800, 600))
    ui.keys("f11")
    ui.wait(1)
    assert ui.screen.frame.stage.height > 600 or WINDOWS  # where only a real window grows
    ui.keys("f11")
    ui.send()
    ui.send(pygame.event.Event(pygame.WINDOWMAXIMIZED))
    ui.resize((1000, 700))
    ui.wait(1)
    assert ui.app.settings[:2] == (800, 600)


def test_f1_lists_the_keys_and_the_game_waits():
    ui = Driver(Match(Board(8)))
    ui.keys("f1")
    ui.wait(2)
    assert "Ctrl+Z" in ui.words or "Cmd+Z" in ui.words
    ui.keys("f1")
    assert ui.path == "a1"


@pytest.mark.parametrize(("answer", "kept"), [("keep", True), ("erase", False)])
def test_resetting_for_the_next_pupil_asks_first(ui, answer, kept):
    ui.click("challenges", "play")
    ui.play_out()
    ui.keys("enter enter")
    ui.settle()
    ui.right_click("a2")
    ui.keys("escape escape")
    ui.click("settings", "light", "reset", answer)
    again = Driver()
    assert (bool(again.app.pupil.progress.won), bool(again.widget("continue"))) == (kept, kept)
    assert again.app.settings.theme == "light"


@pytest.mark.parametrize(
    ("moves", "heard"),
    [("a2", "move move lose"), ("a1 b2", "move win")],
)
def test_the_sounds_of_a_game_and_mute(monkeypatch, moves, heard):
    played = []
    monkeypatch.setattr(
        "gelfand.draw.window.sound.Speaker.play", lambda _, name: played.append(name)
    )
    ui = Driver(Match(Board(2), ("man", "perfect")))
    ui.play(moves)
    assert " ".join(played) == heard
    ui.keys("m r")
    ui.play(moves)
    assert " ".join(played) == heard


def test_text_input_is_off_so_that_an_input_method_leaves_the_keys_alone(monkeypatch, ui):
    stopped = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stopped.append(True))
    open_window((800, 600))
    assert stopped


def test_sdl_is_told_that_ctrl_click_on_a_mac_is_a_right_click(monkeypatch, ui):
    monkeypatch.delenv("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", raising=False)
    open_window((800, 600))
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


def test_letter_keys_work_on_a_layout_with_no_latin_letters():
    ui = Driver(Match(Board(4), ("man", "perfect")))
    ui.send(pygame.event.Event(pygame.KEYDOWN, key=0x44B, scancode=pygame.KSCAN_S, mod=0))
    assert ui.scene.stars


def test_the_switch_in_settings_hides_the_answers_for_good_and_cannot_undo_the_flag(ui):
    ui.click("settings", "no_hints", "back")
    assert ui.widget("learn") is Driver().widget("learn") is None
    ui.click("settings", "no_hints", "back")
    forbidden = Driver(hints=False)
    forbidden.click("settings", "no_hints", "back")
    assert (bool(ui.widget("learn")), forbidden.widget("learn")) == (True, None)


def test_the_next_pupil_does_not_inherit_the_help_that_the_last_one_took(ui):
    ui.click("challenges", "odd-5", "play")
    ui.settle()
    ui.keys("h escape escape")
    ui.click("settings", "reset", "erase", "back", "challenges", "odd-5", "play")
    ui.play_out()
    assert ui.app.pupil.progress.medals == {"odd-5"}


def test_full_screen_is_remembered(ui, monkeypatch):
    asked = []
    monkeypatch.setattr(ui.display, "set_fullscreen", lambda on, maximised: asked.append(on))
    ui.click("settings", "full")
    ui.send()
    Driver()
    assert asked == [True, True]
