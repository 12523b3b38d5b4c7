"""Frames at 3840×2160 beside a bare full-window blit and flip, and memory through resizing.

python benchmarks/frames.py        (Linux, with Xvfb; needs the test extra)
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median, quantiles

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from driver import Driver
from gelfand import Board
from gelfand.game.scatter import walled
from gelfand.game.state import Game
from xserver import xvfb

SIZE, FRAMES = (3840, 2160), 300


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def compare(name, ui, counts, between=lambda: None):
    """By turns, on the same window. The bare frame shows the picture that is there already."""
    window, ours, bare = pygame.display.get_surface(), [], []
    while len(ours) < FRAMES:
        between()
        last, seconds = ui.window.pen, timed(lambda: ui.send(after=1 / 60))
        if ui.window.pen is not last and counts():
            picture = window.copy()
            ours.append(seconds)
            bare.append(timed(lambda p=picture: (window.blit(p, (0, 0)), pygame.display.flip())))
    times = f"{median(bare) * 1e3:.1f} ms | {median(ours) * 1e3:.1f} ms"
    figures = median(ours), mean(ours), quantiles(ours, n=10)[-1]
    ratios = " | ".join(f"{each / median(bare):.1f}×" for each in figures)
    print(f"| {name} | {times} | {ratios} |", flush=True)


def moving(name, board):
    ui = Driver(Game(board, ("easy", "easy")), size=SIZE)
    session = ui.screen.session
    compare(
        name,
        ui,
        lambda: session.glide,
        lambda: session.game.over and not session.glide and session.restart(),
    )


def watching():
    ui = Driver(size=SIZE)
    ui.keys("1 0 0")
    ui.click("learn", "watch")
    ui.wait(12)
    ui.keys("up " * 9 + "space")
    compare("Watch it solve, 100×100, at full speed", ui, lambda: True)


def resizing():
    """Out to 4K and back, twice, on the board with the largest pictures."""
    ui = Driver(Game(Board(2), ("man", "perfect")))
    ui.keys("s")
    ui.right_click("a1", "a2", "b1", "b1")
    ui.hover("b2")
    widths = [*range(400, SIZE[0] + 1, 40)]
    for width in [*widths, *widths[::-1]] * 2:
        ui.resize((width, width * 9 // 16))
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    print(f"Peak memory while the corner of a 2×2 game is dragged: {peak:.0f} MB.\n")


if __name__ == "__main__":
    with xvfb("3840x2160") as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, XDG_DATA_HOME=home, SDL_AUDIODRIVER="dummy")
        resizing()
        print("| a frame of | bare | Gelfand | median | mean | 90th percentile |")
        print("|---" * 6 + "|")
        for n in 2, 8, 20, 40, 100:
            moving(f"a pawn on {n}×{n}", Board(n))
        moving("a queen on 100×99 with walls", walled(Board(100, 99, piece="queen"), 10, 0))
        watching()
        pygame.display.quit()
