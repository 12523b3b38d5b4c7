"""The window beside a bare pygame window: start, idle CPU, memory and frame time.

python benchmarks/window.py        (Linux, with Xvfb)
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from xserver import environment, xvfb

STARTS, IDLE_SECONDS = 31, 20

# Both programs report their first frame the same way.
ANNOUNCE = """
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

# Plays 100×100 to the end in the real loop, timing every frame that is drawn. A frame is timed
# on the CPU as well, since on a shared machine the clock also counts the neighbours' time.
FRAMES = """
import resource, time
from gelfand import cli
from gelfand import ui
frame, times = ui.Window.frame, []
def timed(window, events, now):
    table, last = window.app.screen.session, window.pen
    if table.phase is ui.Phase.PERSON:
        key = pygame.K_UP if table.game.ply % 8 > 2 else pygame.K_LEFT
        key = key if table.game.square.rank < 99 else pygame.K_RIGHT
        events = [pygame.event.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0)]
    window.app.running = table.phase is not ui.Phase.FINISHED
    began = time.perf_counter(), time.thread_time()
    rate = frame(window, events, now)
    if last and window.pen is not last and rate == ui.ANIMATED_RATE:
        times.extend([time.perf_counter() - began[0], time.thread_time() - began[1]])
    return rate
ui.Window.frame, ui.COM_PAUSE_SECONDS = timed, 0
cli.main(["--size", "100"])
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, *times)
"""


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


def measure(env: dict[str, str]) -> None:
    programs = {
        "bare pygame window": (BARE, env | {"SDL_FRAMEBUFFER_ACCELERATION": "0"}),
        "`gelfand`": (GAME.format([]), env),
        "`gelfand --size 100`": (GAME.format(["--size", "100"]), env),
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

    process, _ = start(FRAMES, env)
    assert process.stdout
    kilobytes, *seconds = map(float, process.stdout.read().split())
    process.wait()
    frames, peak = len(seconds) // 2, kilobytes / 1024
    print(f"\nA whole game on 100×100: {frames:,} animated frames, peak memory {peak:.0f} MB.")
    print("\n| a frame | median | 99th percentile | slowest |\n|---|---|---|---|")
    for name, times in ("by the clock", seconds[::2]), ("on the CPU", seconds[1::2]):
        figures = median(times), quantiles(times, n=100)[-1], max(times)
        print(f"| {name} |", *(f"{each * 1000:.1f} ms |" for each in figures))


if __name__ == "__main__":
    with xvfb() as display, tempfile.TemporaryDirectory() as home:
        measure(
            environment(
                DISPLAY=display,
                XDG_DATA_HOME=home,
                PYGAME_HIDE_SUPPORT_PROMPT="1",
                PYTHONWARNINGS="ignore",
                PYTHONDONTWRITEBYTECODE="",
            )
        )
