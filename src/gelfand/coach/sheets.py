"""What goes on a class's worksheets."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from gelfand.board import Board
from gelfand.coach.luck import pattern_is_enough
from gelfand.game import describe
from gelfand.game.analysis import Analysis, analyse
from gelfand.game.scatter import walled
from gelfand.game.scene import NONE, Scene
from gelfand.game.survey import piece_of
from gelfand.text.catalogue import say

MOST_COPIES = 200
MOST_ON_A_PAGE = 4

# Limits on the search for one random board.
MOST_TRIES = 300
MOST_SQUARES_TRIED = 15_000


class Exercise(NamedTuple):
    board: Board
    title: str = ""  # its file's, or its challenge's
    weak: bool = False  # no better random board was found

    @property
    def title_line(self) -> str:
        summary = describe.summary(self.board)
        return f"{self.title} · {summary}" if self.title else summary

    @property
    def rules(self) -> str:
        return describe.rules(self.board)

    def scene(self, key: bool) -> Scene:
        return Scene(self.board, stars=analyse(self.board).safe if key else NONE)

    def moves_scene(self) -> Scene:
        """Show the piece's moves, on a board that just fits each jump, and each slide twice."""
        files = [0]
        ranks = [0]
        for step in piece_of(self.board).steps:
            times = 2 if step.slides else 1
            files.append(step.files * times)
            ranks.append(step.ranks * times)
        file_count = max(files) - min(files) + 1
        rank_count = max(ranks) - min(ranks) + 1
        start = -min(files), -min(ranks)
        small = Board(file_count, rank_count, piece=self.board.piece, start=start)
        return Scene(small).with_moves(small.start, "man")

    @property
    def answer(self) -> str:
        solution = analyse(self.board).solution
        start = self.board.start
        if wins := solution.winning_moves(start):
            return say("sheet.first_wins", moves=describe.first_moves(self.board, wins))
        return say("watch.first.stuck" if solution.is_winning(start) else "sheet.second_wins")


class Page(NamedTuple):
    number: int  # the pupil's, which a second page shares
    exercises: Sequence[Exercise]
    seed: int | None = None  # if the walls are random
    before: int = 0  # exercises on the pupil's earlier pages


def pages(
    exercises: Sequence[Exercise], copies: int = 1, percent: int = 0, seed: int | None = None
) -> Iterator[Page]:
    """Yield every pupil's pages. With a percentage, each copy gets random walls of its own."""
    rng = Random(seed)
    seen: set[Board] = set()
    for number in range(1, copies + 1):
        own = list(exercises)
        if percent:
            own = [_worth_solving(exercise.board, percent, rng, seen) for exercise in exercises]
        for first in range(0, len(own), MOST_ON_A_PAGE):
            yield Page(number, own[first : first + MOST_ON_A_PAGE], seed, first)


class _Merits(NamedTuple):
    """What a random board has going for it. Tuples compare in order, so the first counts most."""

    new: bool
    instructive: bool  # the game lasts, and the plain pattern does not win it
    lasts: bool
    right_seat: bool


def _worth_solving(plain: Board, percent: int, rng: Random, seen: set[Board]) -> Exercise:
    """Find a new board whose game lasts and breaks the pattern. The winning seat is drawn first.

    A small board may have none, so the tries are counted and the best one is taken.
    """
    second_wins = rng.random() < 0.5
    shorter_side = min(plain.files, plain.ranks)
    long_enough = min(max(3, shorter_side), analyse(plain).longest)
    affordable = MOST_SQUARES_TRIED // (plain.files * plain.ranks)
    tries = max(2, min(MOST_TRIES, affordable))
    tried: list[tuple[_Merits, Board]] = []
    for _ in range(tries):
        board = walled(plain, percent, rng.getrandbits(32))
        analysis = Analysis(board)
        lasts = analysis.solution.remoteness(board.start) >= long_enough
        merits = _Merits(
            new=board not in seen,
            instructive=lasts and not pattern_is_enough(board),
            lasts=lasts,
            right_seat=(board.start in analysis.safe) == second_wins,
        )
        tried.append((merits, board))
        if all(merits):
            break
    merits, board = max(tried, key=lambda each: each[0])
    seen.add(board)
    return Exercise(board, weak=not (merits.new and merits.instructive))
