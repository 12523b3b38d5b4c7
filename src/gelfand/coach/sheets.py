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

MOST_COPIES, MOST_ON_A_PAGE = 200, 4
MOST_TRIES, MOST_SQUARES_TRIED = 300, 15_000  # for one board


class Exercise(NamedTuple):
    board: Board
    title: str = ""  # its file's, or its challenge's
    weak: bool = False  # no better random board was found

    @property
    def title_line(self) -> str:
        return " · ".join(filter(None, [self.title, describe.summary(self.board)]))

    @property
    def rules(self) -> str:
        return describe.rules(self.board)

    def scene(self, key: bool) -> Scene:
        return Scene(self.board, stars=analyse(self.board).safe if key else NONE)

    def moves_scene(self) -> Scene:
        """How the piece moves, on a board just big enough for each jump, and each slide twice."""
        files = [0]
        ranks = [0]
        for step in piece_of(self.board).steps:
            times = 2 if step.slides else 1
            files.append(step.files * times)
            ranks.append(step.ranks * times)
        sides = max(files) - min(files) + 1, max(ranks) - min(ranks) + 1
        small = Board(*sides, piece=self.board.piece, start=(-min(files), -min(ranks)))
        return Scene(small).with_moves(small.start, "man")

    @property
    def answer(self) -> str:
        solution, start = analyse(self.board).solution, self.board.start
        if wins := solution.winning_moves(start):
            return say("sheet.first_wins", moves=describe.listed(wins))
        return say("watch.first.stuck" if solution.is_winning(start) else "sheet.second_wins")


class Page(NamedTuple):
    number: int  # the pupil's, which a second page shares
    exercises: Sequence[Exercise]
    seed: int | None = None  # if the walls are random
    before: int = 0  # exercises on the pupil's earlier pages


def pages(
    exercises: Sequence[Exercise], copies: int = 1, percent: int = 0, seed: int | None = None
) -> Iterator[Page]:
    """With a percentage, each copy gets walls of its own on these open boards."""
    rng, seen = Random(seed), set[Board]()
    for number in range(1, copies + 1):
        own = [_worth_solving(e.board, percent, rng, seen) if percent else e for e in exercises]
        for first in range(0, len(own), MOST_ON_A_PAGE):
            yield Page(number, own[first : first + MOST_ON_A_PAGE], seed, first)


def _worth_solving(plain: Board, percent: int, rng: Random, seen: set[Board]) -> Exercise:
    """A new board whose game lasts and breaks the pattern, won by a seat that is drawn first.

    A small board may have none, so the tries are counted and the best one is taken.
    """
    second_wins = rng.random() < 0.5
    long_enough = min(max(3, min(plain.files, plain.ranks)), analyse(plain).longest)
    tried: list[tuple[tuple[bool, ...], Board]] = []
    for _ in range(max(2, min(MOST_TRIES, MOST_SQUARES_TRIED // (plain.files * plain.ranks)))):
        analysis = Analysis(board := walled(plain, percent, rng.getrandbits(32)))
        lasts = analysis.solution.remoteness(board.start) >= long_enough
        right_seat = (board.start in analysis.safe) == second_wins
        new = board not in seen
        tried.append(((new, lasts and not pattern_is_enough(board), lasts, right_seat), board))
        if all(tried[-1][0]):
            break
    merits, board = max(tried, key=lambda each: each[0])
    seen.add(board)
    return Exercise(board, weak=not all(merits[:3]))
