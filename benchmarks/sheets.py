"""A class's worksheets, beside the release that drew each page as one picture.

pip install -e ".[bench]" && python benchmarks/sheets.py        (in a clone with its history)
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PEER = "9578306"
FLAGS = "sheet 6 7 --walls 15 --copies 25 --seed 1 --out class.pdf"
RUNS = 3


def timed(checkout: Path, folder: Path) -> float:
    command = [sys.executable, "-m", "gelfand", *FLAGS.split()]
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    began = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - began


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    archive = subprocess.run(["git", "archive", PEER], cwd=ROOT, check=True, capture_output=True)
    subprocess.run(["tar", "x"], cwd=folder, input=archive.stdout, check=True)
    best = {"pictures": float("inf"), "today": float("inf")}
    sizes = {}
    for _ in range(RUNS):  # by turns, so that a busy machine slows both alike
        for name, checkout in ("pictures", folder), ("today", ROOT):
            best[name] = min(best[name], timed(checkout, folder))
            files = folder / "class.pdf", folder / "class-key.pdf"
            sizes[name] = " | ".join(f"{file.stat().st_size / 1000:,.0f} KB" for file in files)
    print("| way | time | faster by | sheets | key |\n|---|---|---|---|---|")
    for name, seconds in best.items():
        print(f"| {name} | {seconds:.2f} s | {best['pictures'] / seconds:.1f}× | {sizes[name]} |")
