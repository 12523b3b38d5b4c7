"""What the lesson's two chapters cost each simulated learner, and who earns the medal.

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

with tempfile.TemporaryDirectory() as home:
    os.environ.update(HOME=home, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
    print("| learner | finishes on the first board | presses | most | words | most | medals |")
    print("|---" * 7 + "|")
    for kind in REASONERS:
        finished = medals = 0
        presses = []
        words = []
        for seed in range(TRIES):
            learner = kind(seed)
            finished += learners.finishes_the_lesson(learner)
            medals += learners.has_the_medal(learner)
            presses.append(learner.presses)
            words.append(learner.words)
        cost = f"{mean(presses):.0f} | {max(presses)} | {mean(words):.0f} | {max(words)}"
        print(f"| {kind.__name__} | {finished} | {cost} | {medals} |", flush=True)
    for kind in learners.Guesser, learners.Copier, learners.CrossesOutEverything:
        print(f"| {kind.__name__} | | | | | | {learners.medals(kind, TRIES)} |", flush=True)
