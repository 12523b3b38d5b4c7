"""The sharp window, on a screen with two pixels to a point: Weston, inside an X server."""

import json
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pygame
import pytest

from gelfand import Board, Square
from gelfand.draw.window.display import open_window
from gelfand.draw.window.geometry import DiamondGeometry
from gelfand.draw.window.layout import Frame
from xserver import environment, need, until, xvfb

# Wayland tells no one else a window's title or size, so the game reports them itself.
REPORTING = """
import json, pathlib
from gelfand.cli import main
from gelfand.storage.files import write_whole
from gelfand.draw.window.display import SharpDisplay
show = SharpDisplay.show
def report(self, part):
    show(self, part)
    state = [self._window.title, self.size, self.surface.get_size()]
    write_whole(pathlib.Path("state"), json.dumps(state).encode())
SharpDisplay.show = report
raise SystemExit(main(["--size", "4", "--first", "man", "--second", "man"]))
"""


@pytest.fixture
def weston():
    """The environment of a program that is to run under it."""
    if not hasattr(pygame, "Window"):
        pytest.skip("only pygame-ce has this window")
    need(Xvfb="xvfb", xdotool="xdotool", weston="weston")
    with xvfb("1600x1200") as display, tempfile.TemporaryDirectory() as runtime:
        env = environment(DISPLAY=display, XDG_RUNTIME_DIR=runtime)
        options = "--backend=x11-backend.so --use-pixman --width=800 --height=600 --scale=2"
        command = ["weston", *options.split(), "--socket=test", "--no-config", "--idle-time=0"]
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as server:
            try:
                until(Path(runtime, "test").exists)
                yield env | {"WAYLAND_DISPLAY": "test", "SDL_VIDEODRIVER": "wayland"}
            finally:
                server.terminate()


def test_every_pixel_is_used_and_clicks_land(weston):
    def state():
        return json.loads(until(lambda: Path("state").exists() and Path("state").read_text()))

    def xdotool(*arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=weston, check=True)

    def pressed(key, done):
        """The desktop may still be fading in, and deaf."""
        for _ in range(20):
            xdotool("key", key)
            with suppress(AssertionError):
                return until(done, 3)
        raise AssertionError(f"{key} did nothing")

    with subprocess.Popen([sys.executable, "-c", REPORTING], env=weston) as game:
        try:
            _, points, pixels = state()
            assert pixels == [2 * side for side in points] == [1600, 1080]
            pressed("F11", lambda: state()[2] == [1600, 1200])  # then its place is known
            # Weston's pointer copies X's steps, but may start elsewhere. They meet in a corner.
            xdotool("mousemove", 1599, 1199, "mousemove", 0, 0)
            frame = Frame.of((1600, 1200))
            centre = DiamondGeometry.fit(Board(4), frame.stage, frame.scale).centre
            for name in "a2", "b3", "c3":
                xdotool("mousemove", *centre(Square.parse(name)), "click", 1)
                until(lambda name=name: state()[0].endswith(f"to move from {name}"))
            xdotool("key", "ctrl+q")
            assert game.wait(30) == 0
        finally:
            game.kill()


@pytest.mark.parametrize(("driver", "waits"), [("cocoa", 1), ("x11", 0), ("windows", 0)])
def test_closing_waits_only_on_macos_where_a_window_fades_out(driver, waits, monkeypatch):
    waited = []
    window = open_window((640, 480))
    monkeypatch.setattr("pygame.display.get_driver", lambda: driver)
    monkeypatch.setattr(
        "gelfand.draw.window.display._wait_for_the_fade", lambda: waited.append(driver)
    )
    window.close()
    assert len(waited) == waits
