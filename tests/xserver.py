"""A real X server with the real game in it, worked through xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from gelfand import Square
from gelfand.draw.window.geometry import DiamondGeometry
from gelfand.draw.window.layout import DEFAULT_SIZE, Frame


def need(**packages):
    if sys.platform != "linux":
        pytest.skip("this needs programs that only Linux has")
    for program, package in packages.items():
        if not shutil.which(program):
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(f"this needs {program}, from Debian's {package}")


def environment(**extra):
    """Ours, less what would point the game at another display."""
    hidden = "SDL_", "PYGAME_", "DISPLAY", "WAYLAND_DISPLAY"
    kept = {k: v for k, v in os.environ.items() if not k.startswith(hidden)}
    return kept | {"LC_ALL": "C.UTF-8"} | extra


@contextmanager
def xvfb(size="1280x900"):
    """Start a server and give its DISPLAY."""
    read, write = os.pipe()
    options = f"-displayfd {write} -screen 0 {size}x24 -nolisten tcp -noreset"
    server = subprocess.Popen(
        ["Xvfb", *options.split()], pass_fds=[write], stderr=subprocess.DEVNULL
    )
    os.close(write)
    try:
        with os.fdopen(read) as pipe:
            yield f":{pipe.readline().strip()}"
    finally:
        server.terminate()
        server.wait()


def until(condition, seconds=30, complaint=lambda: "gave up waiting"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, complaint()
        time.sleep(0.02)
    return result


class RealWindow:
    def __init__(
        self, display, *flags, command=(sys.executable, "-m", "gelfand"), name="", **variables
    ):
        """Give a `name` to find the window by, if it belongs to another process."""
        self._name = name
        self.env = environment(DISPLAY=display, **variables)
        self.size = DEFAULT_SIZE
        self.process = subprocess.Popen(
            [*command, *flags],
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def __enter__(self):
        try:
            which = ("--name", self._name) if self._name else ("--pid", self.process.pid)
            search = "search", "--onlyvisible", *which
            self.id = until(lambda: self.xdotool(*search), 60)
            self.xdotool("windowfocus", "--sync", self.id)
            until(lambda: "Gelfand" in self.title)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()  # not read to its end: Wine's services may hold it open

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True).stdout.decode().strip()

    @property
    def title(self):
        return self.xdotool("getwindowname", self.id)

    @property
    def real_size(self):
        return self.xdotool("getwindowgeometry", self.id).rpartition(" ")[2]

    def __str__(self):
        return f"{self.title!r} at {self.real_size}, exit status {self.process.poll()}"

    def wait_for(self, *endings):
        return until(
            lambda: (title := self.title).endswith(endings) and title,
            complaint=lambda: f"wanted {endings}, but found {self}",
        )

    def wait_for_size(self, width, height):
        size = f"{width}x{height}"
        until(lambda: self.real_size == size, complaint=lambda: f"wanted {size}, but found {self}")

    def keys(self, names):
        self.xdotool("key", *names.split())

    def click(self, board, square):
        frame = Frame.of(self.size)
        x, y = DiamondGeometry.fit(board, frame.stage, frame.scale).centre(Square.parse(square))
        self.xdotool("mousemove", "--window", self.id, x, y, "click", 1)

    def resize(self, *size):
        self.size = size
        self.xdotool("windowsize", "--sync", self.id, *size)

    def minimise(self):
        """Wait for the focus to go too: Openbox never gives it to a window restored before that."""
        self.xdotool("windowminimize", self.id)
        until(lambda: self.xdotool("getactivewindow") != self.id)

    def activate(self):
        """Wait until keys reach the window, which `--sync` does not when no window is active."""
        self.xdotool("windowactivate", self.id)
        until(lambda: self.xdotool("getwindowfocus") == self.id)

    def end(self, signal):
        """The exit status and all that the game printed."""
        self.process.send_signal(signal)
        printed, _ = self.process.communicate(timeout=30)
        return self.process.returncode, printed.decode()
