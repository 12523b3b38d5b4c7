"""The window beside a bare pygame window: start, idle CPU and memory.

python benchmarks/window.py        (Linux, with Xvfb)
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from gelfand import Board
from gelfand.match.match import Match
from gelfand.storage.folder import Folder
from gelfand.storage.pupil import Pupil
from xserver import environment, xvfb

STARTS, IDLE_SECONDS = 31, 20
STORED_GAMES = 1000

# Both programs report their first frame the same way.
ANNOUNCE = """
import sys
sys.modules["pkg_resources"] = None  # Gelfand skips this slow import, so its peer does too
import pygame
flip = pygame.display.flip
def first():
    flip(); print(flush=True); pygame.display.flip = flip
pygame.display.flip = first
"""
BARE = """
pygame.display.init()
pygame.display.set_mode((1120, 720), pygame.RESIZABLE).fill("#161b24")
pygame.display.flip()
clock = pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    clock.tick(30)
"""
GAME = "from gelfand.cli import main; main({})"


def start(code: str, env: dict[str, str]) -> tuple[subprocess.Popen[str], float]:
    began = time.perf_counter()
    command = [sys.executable, "-c", ANNOUNCE + code]
    process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
    assert process.stdout and process.stdout.readline()
    return process, time.perf_counter() - began


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def store_games(data_home: str) -> None:
    """Leave games of many sizes unfinished, each after ten moves."""
    games = Pupil(Folder(Path(data_home, "gelfand"), print)).games
    for number in range(STORED_GAMES):
        match = Match(Board(12 + number % 20), ("man", "man"))
        for _ in range(10):
            match.play(match.moves[0])
        games.keep(match)
    assert len(games.all()) == STORED_GAMES


def measure(env: dict[str, str], full_home: str) -> None:
    programs = {
        "bare pygame window": (BARE, env | {"SDL_FRAMEBUFFER_ACCELERATION": "0"}),
        "`gelfand`": (GAME.format([]), env),
        "`gelfand --size 100`": (GAME.format(["--size", "100"]), env),
        f"`gelfand` with {STORED_GAMES:,} stored games": (
            GAME.format([]),
            env | {"XDG_DATA_HOME": full_home},
        ),
    }
    starts: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(STARTS):
        for name, program in programs.items():
            process, seconds = start(*program)
            starts[name].append(seconds)
            process.terminate()
            process.wait()
    print(
        "| program | first frame | against bare | idle CPU | peak memory |\n|---|---|---|---|---|"
    )
    for name, program in programs.items():
        process, _ = start(*program)
        time.sleep(3)
        before = cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        idle = (cpu_seconds(process.pid) - before) / IDLE_SECONDS
        first, bare = median(starts[name]), median(starts["bare pygame window"])
        cells = f"{first * 1000:.0f} ms | {first / bare:.2f}× | {idle:.2%}"
        print(f"| {name} | {cells} | {peak_megabytes(process.pid):.0f} MB |")
        process.terminate()
        process.wait()


if __name__ == "__main__":
    with xvfb() as display, TemporaryDirectory() as home, TemporaryDirectory() as full_home:
        store_games(full_home)
        measure(
            environment(
                DISPLAY=display,
                XDG_DATA_HOME=home,
                PYGAME_HIDE_SUPPORT_PROMPT="1",
                PYTHONWARNINGS="ignore",
                PYTHONDONTWRITEBYTECODE="",
            ),
            full_home,
        )
