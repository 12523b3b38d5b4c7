"""Whole games in a real window, with a real X server sending the clicks and keys."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from gelfand import Board
from xserver import RealWindow, environment, xvfb


@pytest.fixture(scope="module")
def display():
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"a real window needs {' and '.join(missing)} (Debian: xvfb, xdotool)")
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
