"""Each level's exact chance of winning, moving first.

python benchmarks/levels.py        (needs the test extra)
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from brute import Brute
from gelfand.match.players import LEVELS
from odds import beginner, chance, slipper

LADDER = "easy", "medium", "hard", "perfect"

print("| board | against |", " | ".join(LADDER), "|\n" + "|---" * 6 + "|")
for name, brute, opponent, person in (
    ("8×8", Brute(8, 8), "the person who slips", slipper),
    ("20×20", Brute(20, 20), "the person who slips", slipper),
    ("20×15, queen", Brute(20, 15, piece="queen"), "the person who slips", slipper),
    ("8×8", Brute(8, 8), "a beginner", beginner),
):
    cells = (f"{chance(LEVELS[level], brute, person):.1%} |" for level in LADDER)
    print(f"| {name} | {opponent} |", *cells)
