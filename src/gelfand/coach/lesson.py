"""The lesson's steps. Their words are in the catalogues, and their answers come from the solver."""

from enum import Enum, auto
from typing import NamedTuple

from gelfand import Board, Square
from gelfand.coach.progress import Progress
from gelfand.game.state import CLASSIC_SEATS, Game
from gelfand.text.catalogue import Phrase


class Task(Enum):
    WIN = auto()  # beat perfect COM
    TRY = auto()  # play to the end, from the seat that cannot win
    MARK = auto()  # mark the safe squares
    CHOOSE = auto()  # say which seat wins
    COPY = auto()  # from a safe square, find the answer to each of the three moves


class Step(NamedTuple):
    name: str
    task: Task
    side: int
    seat: int = 0  # the learner's
    stars: bool = False
    shrinks: bool = False  # what the first move leaves behind is shaded

    @property
    def board(self) -> Board:
        return Board(self.side)

    def game(self) -> Game:
        return Game(self.board, CLASSIC_SEATS if self.seat else CLASSIC_SEATS[::-1])

    def passed_by(self, game: Game) -> bool:
        return self.task is Task.TRY or not game.lost_to_com

    def left_behind(self, game: Game) -> frozenset[Square]:
        if not (self.shrinks and game.ply and game.path[1] in game.analysis.safe):
            return frozenset()
        file, rank = game.path[1]
        return frozenset(s for s in game.board.squares_from_goal() if s[0] < file or s[1] < rank)

    def phrase(self, part: str) -> Phrase:
        return Phrase(f"lesson.{self.name}.{part}")


STEPS = (
    Step("two", Task.WIN, 2),
    Step("three_first", Task.TRY, 3),
    Step("three_second", Task.WIN, 3, seat=1),
    Step("four", Task.WIN, 4, shrinks=True),
    Step("five_mark", Task.MARK, 5),
    Step("five_seat", Task.CHOOSE, 5, stars=True),
    Step("five", Task.WIN, 5, seat=1, stars=True),
    Step("even", Task.CHOOSE, 6, stars=True),
    Step("odd", Task.CHOOSE, 9),
    Step("copy", Task.COPY, 8, stars=True),
    Step("eight", Task.WIN, 8),
)


def first_undone(progress: Progress) -> int:
    """Where to take up the lesson. A finished one starts over."""
    return next((i for i, step in enumerate(STEPS) if step.name not in progress.lesson), 0)
