"""How often each simulated learner passes the lesson's steps at the first try.

python benchmarks/learners.py        (needs the test extra)
"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from learners import Clicker, Copier, Guesser, Reasoner, finishes_the_lesson, passes

TRIES, STEPS = 100, ("five_mark", "together", "fresh")

with tempfile.TemporaryDirectory() as home:
    os.environ.update(HOME=home, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
    print("| learner |", " | ".join(STEPS), "| the whole lesson |\n" + "|---" * 5 + "|")
    for kind in Reasoner, Clicker, Copier, Guesser:
        whole = sum(finishes_the_lesson(kind(seed)) for seed in range(TRIES))
        cells = *(passes(kind, step, TRIES) for step in STEPS), whole
        print(f"| {kind.__name__} |", *(f"{cell} |" for cell in cells), flush=True)
