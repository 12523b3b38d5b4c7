"""What the lesson costs each simulated learner, and who earns the medal.

python benchmarks/learners.py        (needs the test extra)
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import learners

TRIES = 100
REASONERS = (
    learners.LeftClicker,
    learners.LeftClickerWhoSlips,
    learners.Reasoner,
    learners.SlipsOneIn20,
    learners.SlipsOneIn10,
)


def cost(kind, first_step):
    """Take the lesson from that step to the next ending, many times, and print a row."""
    finished = medals = 0
    presses = []
    words = []
    for seed in range(TRIES):
        learner = kind(seed, first_step)
        finished += learners.finishes_the_lesson(learner)
        medals += learners.has_the_medal(learner)
        presses.append(learner.presses)
        words.append(learner.words)
    figures = f"{mean(presses):.0f} | {max(presses)} | {mean(words):.0f} | {max(words)}"
    print(f"| {kind.__name__} | {finished} | {figures} | {medals} |", flush=True)


def heading(title):
    print(f"\n{title}\n")
    print("| learner | finishes on the first board | presses | most | words | most | medals |")
    print("|---" * 7 + "|")


with tempfile.TemporaryDirectory() as home:
    os.environ.update(HOME=home, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
    heading("Chapter 4")
    for kind in learners.LeftClicker, learners.LeftClickerWhoSlips:
        cost(kind, "nim_map")
    heading("Chapters 1 and 2")
    for kind in REASONERS:
        cost(kind, "two")
    for kind in learners.Guesser, learners.Copier, learners.CrossesOutEverything:
        print(f"| {kind.__name__} | | | | | | {learners.medals(kind, TRIES)} |", flush=True)
