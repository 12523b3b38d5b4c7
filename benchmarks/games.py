"""Making and solving a `Game`, beside a memoised recursion that also counts the moves left.

python benchmarks/games.py        (Linux)
"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import inf

from gelfand import Game, solve

Piles = tuple[int, ...]
Moves = Callable[[Piles], Iterator[Piles]]
RUNS = 5


def nim(piles: Piles) -> Iterator[Piles]:
    for i, pile in enumerate(piles):
        for left in range(pile):
            yield (*piles[:i], left, *piles[i + 1 :])


def chomp(rows: Piles) -> Iterator[Piles]:
    """Eat a square, with all above it and to its right, but never the poison in the corner."""
    for i, length in enumerate(rows):
        for left in range(1 if i == 0 else 0, length):
            yield rows[:i] + tuple(min(row, left) for row in rows[i:])


def lists(numbers: Piles, longest: float = 15) -> Iterator[Piles]:
    if len(numbers) < longest:
        for number in range(3):
            yield (*numbers, number)


GAMES = {"Chomp 10×8": ((10,) * 8, chomp), "Nim 15, 15, 15, 15": ((15,) * 4, nim)}
TOO_LARGE = {
    "Nim with five piles of 30: too many moves": ((30,) * 5, nim),
    "every list of up to 15 numbers below 3: too many positions": ((), lists),
    "lists that grow for ever: too much memory": ((), partial(lists, longest=inf)),
}


def by_recursion(start: Piles, moves: Moves) -> tuple[bool, int]:
    @cache
    def value(position: Piles) -> tuple[bool, int]:
        options = [value(move) for move in moves(position)]
        if wins := [left for winning, left in options if not winning]:
            return True, 1 + min(wins)
        return False, 1 + max((left for _, left in options), default=-1)

    return value(start)


def by_solve(start: Piles, moves: Moves) -> tuple[bool, int]:
    solution = solve(Game(start, moves))
    return solution.is_winning(start), solution.remoteness(start)


def until_refused(start: Piles, moves: Moves) -> tuple[str]:
    try:
        solve(Game(start, moves))
    except ValueError:
        return ("refused",)
    raise AssertionError("the game was solved")


WAYS: dict[str, Callable[[Piles, Moves], tuple[object, ...]]] = {
    "recursion": by_recursion,
    "solve": by_solve,
    "refusal": until_refused,
}


def measure(game: str, way: str) -> tuple[float, float, list[str]]:
    """Run one way in a process of its own, so that the peak of memory is its own too."""
    output = subprocess.check_output([sys.executable, __file__, game, way], text=True)
    seconds, megabytes, *answer = output.split()
    return float(seconds), float(megabytes), answer


def compare() -> None:
    print("| game | recursion | `solve` | ratio |\n|---|---|---|---|")
    for game in GAMES:
        # By turns, so that a busy machine slows both alike.
        runs = [(measure(game, "recursion"), measure(game, "solve")) for _ in range(RUNS)]
        theirs = min(run for run, _ in runs)
        ours = min(run for _, run in runs)
        assert ours[2] == theirs[2]
        figures = [f"{seconds:.2f} s, {size:.0f} MB" for seconds, size, _ in (theirs, ours)]
        print(f"| {game} | {' | '.join(figures)} | {ours[0] / theirs[0]:.2f}× |")


def refusals() -> None:
    print("\n| game | refused after |\n|---|---|")
    for game in TOO_LARGE:
        seconds, size, _ = measure(game, "refusal")
        print(f"| {game} | {seconds:.1f} s, {size:.0f} MB |")


def run_one(game: str, way: str) -> None:
    began = time.process_time()
    answer = WAYS[way](*(GAMES | TOO_LARGE)[game])
    seconds = time.process_time() - began
    print(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, *answer)


if __name__ == "__main__":
    if sys.argv[1:]:
        run_one(*sys.argv[1:])
    else:
        compare()
        refusals()
