"""Whole games in a real window, with a real X server sending the clicks and keys."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gelfand import Board
from xserver import RealWindow, environment, need, until, xvfb


@pytest.fixture(scope="module")
def display():
    need(Xvfb="xvfb", xdotool="xdotool")
    with xvfb() as name:
        yield name


def test_a_whole_game_by_keys_from_the_start_screen(display):
    with RealWindow(display) as window:
        window.keys("Return")
        assert window.wait_for("from b2") == "Gelfand's play - 8x8 - MAN to move from b2"
        for key, square in ("Left", "b4"), ("KP_Prior", "d4"), ("Up", "f6"):
            window.keys(key)
            window.wait_for(f"MAN to move from {square}")
        window.keys("Up")
        assert window.wait_for("wins") == "Gelfand's play - 8x8 - COM wins"
        assert window.end(signal.SIGTERM) == (0, "")


def test_a_whole_game_by_mouse_in_a_resized_window(display):
    with RealWindow(display, "--size", "4", "--first", "man") as window:
        window.resize(1, 1)
        window.resize(800, 600)
        window.wait_for("MAN to move from a1")
        window.click(Board(4), "b2")
        here = window.wait_for("from b3", "from c2")[-2:]
        window.wait_for(f"MAN to move from {here}")
        window.click(Board(4), safe := {"b3": "b4", "c2": "d2"}[here])
        window.wait_for({"b4": "MAN to move from c4", "d2": "MAN to move from d3"}[safe])
        window.click(Board(4), "d4")
        window.wait_for("MAN wins")
        assert window.end(signal.SIGINT) == (0, "")


def test_a_held_key_plays_one_move(display):
    with RealWindow(display, "--size", "8") as window:
        window.wait_for("MAN to move from b2")
        window.xdotool("keydown", "Up")
        window.wait_for("MAN to move from d4")
        time.sleep(0.5)  # the X server is repeating the key all this while
        window.xdotool("keyup", "Up")
        assert window.title.endswith("MAN to move from d4")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_exits(tmp_path):
    command, env = [sys.executable, "-m", "gelfand"], environment(XDG_RUNTIME_DIR=str(tmp_path))
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("gelfand: There is no display")


def test_a_killed_game_is_resumed_in_a_window_of_the_same_size(display, home):
    with RealWindow(display, "--size", "10", SDL_AUDIODRIVER="alsa") as window:
        window.resize(900, 640)
        window.wait_for("MAN to move from b2")
        window.keys("Up")
        window.wait_for("MAN to move from d4")
        until((home / "settings.json").exists)
        assert window.end(signal.SIGKILL)[1] == ""
    with RealWindow(display, "--resume", "--lang", "vi") as window:
        assert window.wait_for("d4") == "Trò chơi Gelfand - 10x10 - Đến lượt MAN đi từ d4"
        assert window.real_size == "900x640"


def test_a_vietnamese_title_outside_a_utf8_locale_loses_only_its_accents(display):
    with RealWindow(display, "--size", "2", "--lang", "vi", LC_ALL="C") as window:
        assert window.wait_for("thang") == "Tro choi Gelfand - 2x2 - COM thang"


def test_an_azerty_keyboard(display):
    need(setxkbmap="x11-xkb-utils")
    with xvfb() as french:
        subprocess.run(["setxkbmap", "-display", french, "fr"], check=True)
        with RealWindow(french) as window:
            window.keys("15 Return")  # the key that QWERTY calls 6, with no Shift
            window.wait_for("6x6 - MAN to move from b2")
            window.keys("Up")
            window.wait_for("MAN to move from d4")
            window.keys("ctrl+25")  # the key that AZERTY calls Z
            window.wait_for("MAN to move from b2")


@pytest.mark.parametrize(
    ("layout", "keys", "size"),
    [
        ("us", "8 asterisk 6", "8x6"),
        ("lt", "1 2", "12x12"),  # which need AltGr
        ("lt", "1 8 x 9", "18x9"),
        ("cz", "1 8", "18x18"),  # which need Shift
        ("cz", "1 6 x 8", "16x8"),
        ("cz", "6 minus 1 5 minus 7", "6x6"),
        ("de", "8 asterisk 6", "8x6"),
        (
            "us -variant dvp",
            "KP_1 KP_0 KP_Multiply KP_6",
            "10x6",
        ),  # its top row is in another order
        ("fr", "1 8 asterisk 6", "18x6"),
        ("fr", "1 6", "16x16"),
        ("fr", "6 minus 1 5 minus 7", "6x6"),  # a board's code. The dash is on the key of 6
        ("th", "10 11", "12x12"),  # by their places, since there are none of our digits
    ],
)
def test_a_size_is_read_from_the_characters_typed(layout, keys, size):
    need(Xvfb="xvfb", xdotool="xdotool", setxkbmap="x11-xkb-utils")
    with xvfb() as display:
        subprocess.run(["setxkbmap", "-display", display, *layout.split()], check=True)
        with RealWindow(display) as window:
            window.keys(f"{keys} Return")
            assert until(lambda: window.title.split(" - ")[1:2], 10) == [size]


def test_a_sheets_line_is_typed_on_azerty():
    need(Xvfb="xvfb", xdotool="xdotool", setxkbmap="x11-xkb-utils")
    with xvfb() as display:
        subprocess.run(["setxkbmap", "-display", display, "fr"], check=True)
        with RealWindow(display) as window:
            window.xdotool("type", "7-15-1988601454 --piece rook --misere")
            window.keys("ctrl+c Return")
            assert until(lambda: window.title.split(" - ")[1:2], 10) == ["7x7"]


@pytest.fixture
def managed():
    """A display with a window manager."""
    need(Xvfb="xvfb", xdotool="xdotool", openbox="openbox", wmctrl="wmctrl")
    with xvfb() as display:
        env = environment(DISPLAY=display, XDG_CACHE_HOME=str(Path.cwd()))
        manager = subprocess.Popen(["openbox", "--startup", f"touch {Path.cwd()}/ready"], env=env)
        try:
            until(Path("ready").exists)
            yield display
        finally:
            manager.kill()
            manager.wait()


@pytest.mark.parametrize("maximised", [False, True])
def test_full_screen_and_back_leaves_the_window_as_it_was(managed, home, maximised):
    with RealWindow(managed) as window:
        if maximised:
            subprocess.run(
                ["wmctrl", "-ir", window.id, "-b", "add,maximized_vert,maximized_horz"],
                env=window.env,
                check=True,
            )
            until(lambda: window.real_size.startswith("1280x"))
        before = window.xdotool("getwindowgeometry", window.id)
        for _ in range(2):
            window.keys("F11")
            window.wait_for_size(1280, 900)
            window.keys("F11")
            until(lambda: window.xdotool("getwindowgeometry", window.id) == before)
        window.keys("m")
        until((home / "settings.json").exists)
        assert window.end(signal.SIGTERM) == (0, "")
    assert json.loads((home / "settings.json").read_text())["width"] in (0, 1120)


@pytest.mark.parametrize("stays_maximised", [True, False])
def test_minimising_does_not_change_what_full_screen_goes_back_to(managed, stays_maximised):
    def maximise(how):
        flags = f"{how},maximized_vert,maximized_horz"
        subprocess.run(["wmctrl", "-ir", window.id, "-b", flags], env=window.env, check=True)
        until(lambda: window.real_size.startswith("1280x") == (how == "add"))

    with RealWindow(managed) as window:
        maximise("add")
        window.minimise()
        window.activate()
        window.keys("Return")
        window.wait_for("MAN to move from b2")
        if not stays_maximised:
            maximise("remove")
        window.keys("Up")
        window.wait_for("MAN to move from d4")
        before = window.real_size
        window.keys("F11")
        window.wait_for_size(1280, 900)
        window.keys("F11")
        until(lambda: window.real_size != "1280x900")
        window.keys("Up")
        window.wait_for("MAN to move from f6")
        assert window.real_size == before


def test_the_click_that_focuses_the_window_also_moves(managed):
    with (
        RealWindow(managed, "--size", "4", "--first", "man") as window,
        RealWindow(managed) as other,
    ):
        other.xdotool("windowsize", "--sync", other.id, 100, 100, "windowmove", other.id, 0, 0)
        other.activate()
        window.click(Board(4), "b1")
        window.wait_for("MAN to move from b2", "MAN to move from c2", "MAN to move from c1")


def test_started_by_its_icon_an_error_appears_in_a_window(display):
    program = "import os; from gelfand import cli; os.dup2(os.open(os.devnull, os.O_WRONLY), 2)\n"
    command = sys.executable, "-c", program + "raise SystemExit(cli.main_by_icon())"
    with RealWindow(display, "--board", "gone.txt", command=command) as window:
        assert window.real_size == "560x280"
        window.keys("Return")
        assert window.process.wait(30) == 2
