"""`solve` beside its peers. Every peer's answers are checked.

pip install -e ".[bench]" && python benchmarks/solver.py        (Linux, with gcc)
"""

import ctypes
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from math import inf
from pathlib import Path
from random import Random
from typing import Any

from gelfand import Board, solve
from gelfand.boards.walls import Walls
from gelfand.games.solving.sweep import Sweep


def walled(n: int, piece: str = "pawn") -> Board:
    """An eighth of the squares are walls."""
    bits = Random(n).getrandbits
    masks = [bits(n) | bits(n) | bits(n) for _ in range(n)]
    masks[0] |= 1 << n - 1
    masks[-1] |= 1
    return Board(n, walls=Walls(n, tuple(masks)), piece=piece)


def best_time(work: Callable[..., Any], *arguments: object, runs: int = 5) -> tuple[float, Any]:
    times = []
    for _ in range(runs):
        result = None  # so that freeing the last result is not timed
        began = time.perf_counter()
        result = work(*arguments)
        times.append(time.perf_counter() - began)
    return min(times), result


def as_bytes(masks: Any, n: int) -> bytes:
    """A byte a square, with a spare file and rank of 0s."""
    rows = "".join(f"{mask:0{n}b}0" for mask in [*masks, 0])
    return rows.encode().translate(bytes.maketrans(b"01", b"\0\1"))


def python_loop(n: int, grid: bytes) -> bytes:
    rows = [[0] * (n + 1)]
    for rank in reversed(range(n)):
        open_, above, row = grid[rank * (n + 1) : (rank + 1) * (n + 1)], rows[-1], [0] * (n + 1)
        for file in reversed(range(n)):
            if open_[file] and not (row[file + 1] or above[file] or above[file + 1]):
                row[file] = 1
        rows.append(row)
    return b"".join(map(bytes, reversed(rows)))


def numpy_diagonals(n: int, grid: bytes) -> Any:
    import numpy as np

    open_, safe = np.frombuffer(grid, bool), np.zeros(len(grid), bool)
    for row in reversed(range(2 * n - 1)):
        first, last = max(0, row - n + 1), min(row, n - 1)  # its lowest and highest rank
        a, b = first * n + row, last * n + row + 1
        seen = safe[a + 1 : b + 1 : n] | safe[a + n + 1 : b + n + 1 : n]
        safe[a:b:n] = open_[a:b:n] & ~(seen | safe[a + n + 2 : b + n + 2 : n])
    return safe


def c_loop(folder: str) -> Callable[[int, bytes], Any]:
    source, built = Path(__file__).with_name("loop.c"), f"{folder}/loop.so"
    subprocess.run(["gcc", "-O2", "-shared", "-fPIC", source, "-o", built], check=True)
    library = ctypes.CDLL(built)

    def run(n: int, grid: bytes) -> Any:
        safe = ctypes.create_string_buffer(len(grid))
        library.solve(ctypes.c_long(n), grid, safe)
        return safe

    return run


def easyai_wins(n: int, grid: bytes) -> bool:
    """easyAI's depth-first solver with its table. It answers for the start alone."""
    from easyAI import TranspositionTable, TwoPlayerGame, solve_with_depth_first_search

    class Pawn(TwoPlayerGame):  # type: ignore[misc]
        def __init__(self) -> None:
            self.players, self.current_player, self.at = [None, None], 1, 0

        def possible_moves(self) -> list[int]:
            return [step for step in (n + 1, n + 2, 1) if grid[self.at + step]]

        def make_move(self, step: int) -> None:
            self.at += step

        def unmake_move(self, step: int) -> None:
            self.at -= step

        def is_over(self) -> bool:
            return not self.possible_moves()

        def scoring(self) -> int:
            return -100

        def ttentry(self) -> int:
            return self.at

    sys.setrecursionlimit(10 * n + 1000)
    table = TranspositionTable()
    return bool(solve_with_depth_first_search(Pawn(), 100, maxdepth=2 * n, tt=table) == 1)


def compare(folder: str) -> None:
    c = c_loop(folder)
    print("| side | peer | peer's time | `solve` | `solve` is faster by |\n|---|---|---|---|---|")
    for n, name, peer in (
        (500, "easyAI, the start alone", easyai_wins),
        (2000, "plain Python loop", python_loop),
        (2000, "NumPy anti-diagonals", numpy_diagonals),
        (2000, "C byte loop, `gcc -O2`", c),
        (10_000, "NumPy anti-diagonals", numpy_diagonals),
        (10_000, "C byte loop, `gcc -O2`", c),
    ):
        board = walled(n)
        grid, ours, theirs = as_bytes(board.open_masks, n), inf, inf
        for _ in range(7):  # by turns, so that a busy machine slows both alike
            seconds, solution = best_time(solve, board, runs=1)
            ours = min(ours, seconds)
            seconds, answer = best_time(peer, n, grid, runs=1)
            theirs = min(theirs, seconds)
        if peer is easyai_wins:
            assert answer == solution.is_winning(board.start)
        else:
            assert bytes(answer) == as_bytes(Sweep(board).safe_masks, n)
        times = f"{theirs * 1e3:,.1f} ms | {ours * 1e3:.2f} ms"
        print(f"| {n:,} | {name} | {times} | {theirs / ours:,.1f}× |")


def textbook(n: int, slides: bool) -> dict[tuple[int, int], tuple[bool, int]]:
    """The loop that a student would write, with the moves left."""
    table: dict[tuple[int, int], tuple[bool, int]] = {}
    for file in reversed(range(n)):
        for rank in reversed(range(n)):
            options = []
            for across, up in (0, 1), (1, 1), (1, 0):
                f, r = file + across, rank + up
                while f < n and r < n:
                    options.append(table[f, r])
                    if not slides:
                        break
                    f, r = f + across, r + up
            if wins := [left for winning, left in options if not winning]:
                table[file, rank] = True, 1 + min(wins)
            else:
                table[file, rank] = False, 1 + max((left for _, left in options), default=-1)
    return table


def played() -> None:
    print("| piece | textbook loop | `solve(Board(100))` | ratio |\n|---|---|---|---|")
    for piece in "pawn", "queen":
        ours = theirs = inf
        for _ in range(15):
            seconds, solution = best_time(lambda p: solve(Board(100, piece=p)), piece, runs=1)
            ours = min(ours, seconds)
            seconds, table = best_time(textbook, 100, piece == "queen", runs=1)
            theirs = min(theirs, seconds)
        assert table == {s: (solution.is_winning(s), solution.remoteness(s)) for s in table}
        print(f"| {piece} | {theirs * 1e3:.0f} ms | {ours * 1e3:.0f} ms | {ours / theirs:.1f}× |")
    print()


def growth() -> None:
    print("\n| side | pawn | a square | queen | a square |\n|---|---|---|---|---|")
    for n in 2500, 5000, 10_000, 20_000:
        times = [best_time(solve, walled(n, piece))[0] for piece in ("pawn", "queen")]
        print(f"| {n:,} |", *(f"{t * 1e3:.1f} ms | {t * 1e9 / n**2:,.2f} ns |" for t in times))


if __name__ == "__main__":
    # First, before the peers have taken any memory.
    solve(walled(20_000, "queen"))
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    played()
    with tempfile.TemporaryDirectory() as scratch:
        compare(scratch)
    growth()
    print(f"Peak memory of a process that builds and solves 20,000 a side: {peak:.0f} MB.")
