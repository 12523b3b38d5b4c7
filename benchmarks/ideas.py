"""Whole commands that answer from an idea, each beside a peer.

python benchmarks/ideas.py
"""

import subprocess
import sys
import time
from random import Random

RUNS = 15
LARGEST = 10**18

PLAIN_LOOP = """
worths = [0]
for pile in range(1, 3001):
    moves = {MOVES}
    worths.append(next(worth for worth in range(len(moves) + 1) if worth not in moves))
print(worths[-1])
"""
KAYLES = "worths[a] ^ worths[n - a] for n in (pile - 1, pile - 2) for a in range(n // 2 + 1)"
GRUNDY = "worths[a] ^ worths[pile - a] for a in range(1, (pile + 1) // 2)"


def solve(flags: str) -> list[str]:
    return [sys.executable, "-m", "gelfand", "solve", *flags.split()]


def plain_loop(moves: str) -> list[str]:
    return [sys.executable, "-c", PLAIN_LOOP.replace("MOVES", moves)]


def seconds(command: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def main() -> None:
    rng = Random(0)
    piles = ",".join(str(rng.randint(1, LARGEST)) for _ in range(100))
    small = "`solve --piles 3,4,5`", solve("--piles 3,4,5")
    games = [
        ("Nim with 100 piles of up to 10¹⁸", f"--piles {piles}", *small),
        ("Wythoff's game at 10¹⁸", f"--game wythoff --piles {LARGEST - 1},{LARGEST}", *small),
        ("Kayles 3,000", "--game kayles --piles 3000", "a plain loop", plain_loop(KAYLES)),
        ("Grundy's game 3,000", "--game grundy --piles 3000", "a plain loop", plain_loop(GRUNDY)),
    ]
    print("| game | `gelfand solve` | peer | ratio |\n|---|---|---|---|")
    for game, flags, peer, command in games:
        # By turns, so that a busy machine slows both alike.
        runs = [(seconds(solve(flags)), seconds(command)) for _ in range(RUNS)]
        ours, theirs = map(min, zip(*runs, strict=True))
        print(f"| {game} | {ours:.2f} s | {peer}, {theirs:.2f} s | {ours / theirs:.2f}× |")


if __name__ == "__main__":
    main()
