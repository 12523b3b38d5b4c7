"""The rules: what a board is, and which moves are legal on it.

The board stands on its corner. Files run up-right, ranks run up-left, and every move goes up:

            c3           the goal
         b3    c2
      a3    b2    c1
         a2    b1
            a1           the start

A piece moves by steps, each of which goes some files and some ranks. The pawn's steps are (0, 1),
(1, 1) and (1, 0): up-left, up and up-right. `boards/piece.py` lists every piece's steps.

The game ends when a player has no move. That player loses, or under misère wins.
"""

import warnings
from collections.abc import Iterator
from typing import Literal, Self

from gelfand.boards.data import BoardData
from gelfand.boards.grid import COUNTERS, RACE, Grid, read_grid
from gelfand.boards.own_rule import Rule
from gelfand.boards.piles import Amounts, check_race, piece_for_a_race, piece_for_piles, size_for
from gelfand.boards.square import Direction, Place, Square, as_place, direction_of
from gelfand.boards.walls import MAX_SIDE
from gelfand.support.catalogue import ENGLISH
from gelfand.support.errors import check_switch
from gelfand.support.tracebacks import hide_our_frames


class Board(BoardData):
    """A board knows its rules, and never changes. A subclass may override `moves` or `ray`."""

    def moves(self, square: Place | str) -> tuple[Square, ...]:
        """Return every legal move, from left to right, nearest first. At the end there is none."""
        here = self.check(square)
        moves: list[Square] = []
        for direction in self._piece.steps_from(here):
            moves += self.ray(here, direction)
        return tuple(moves)

    def ray(self, square: Place | str, direction: Direction) -> list[Square]:
        """Return the squares that the piece's steps reach in one direction, nearest first."""
        here = as_place(square)
        from_file, from_rank = here
        open_square = self._walls.open_square  # gives None for a wall, and off the board
        steps = self._piece.steps_from(here).get(tuple(direction), ())
        ray = []
        for files, ranks, slides in steps:
            file, rank = from_file + files, from_rank + ranks
            while landing := open_square((file, rank)):
                ray.append(landing)
                if not slides:
                    break
                file, rank = file + files, rank + ranks
        if len(ray) > 1 and self._piece.steps_overlap:  # two steps may reach the same square
            return sorted(set(ray), key=sum)
        return ray

    def squares_from_goal(self) -> Iterator[Square]:
        """Yield the open squares, top row first, so each comes after all that it can move to."""
        open_square = self._walls.open_square
        for row in reversed(range(self.files + self.ranks - 1)):
            for file in range(max(0, row - self.ranks + 1), min(row + 1, self.files)):
                if square := open_square((file, row - file)):
                    yield square

    # Those are all the rules. Next come more ways to make a board than `Board(files, ranks)`.

    @classmethod
    def from_text(
        cls,
        text: str,
        start: Place | str | None = None,
        top_left: bool = False,
        *,
        piece: str | None = None,
        misere: bool | None = None,
    ) -> Self:
        """Read a board file. Each line is a rank, in which `.` is a square and `#` a wall."""
        grid = read_grid(text, MAX_SIDE, check_switch("top_left", top_left))
        board = cls.from_grid(grid, piece, misere, start)
        for doubt in grid.warnings:
            warnings.warn(doubt.text(ENGLISH), stacklevel=2)
        return board

    @classmethod
    def from_grid(
        cls,
        grid: Grid,
        piece: str | None = None,
        misere: bool | None = None,
        start: Place | str | None = None,
    ) -> Self:
        """Make the board from a file that has been read. Arguments override the file's rules."""
        if piece is None:
            piece = "pawn" if grid.piece is None else grid.piece
        if misere is None:
            misere = bool(grid.misere)
        if start is None:
            start = grid.start
        with grid.suggesting_top_left():
            board = cls(*grid.walls.size, walls=grid.walls, piece=piece, misere=misere, start=start)
        return board.retold(grid.told_in)

    @classmethod
    @hide_our_frames
    def from_piles(
        cls,
        *piles: int,
        take: Amounts | Rule = None,
        piece: str | None = None,
        misere: bool = False,
    ) -> Self:
        """Make the board of a game with one pile of counters, or two. The goal has none left.

        A turn takes one of the numbers in `take` from one pile, or a step of `piece` from each.
        `take` may be a function, which is given what is left and returns what may be taken.
        """
        files, ranks = size_for(piles)
        steps = piece_for_piles(files, ranks, take, piece)
        return cls(files, ranks, piece=steps, misere=misere).retold(COUNTERS)

    @classmethod
    @hide_our_frames
    def from_race(
        cls, goal: int, *, add: Amounts | Rule = None, start: int = 0, misere: bool = False
    ) -> Self:
        """Make the board of a race from the total `start` to `goal`. A square's file is its total.

        A turn adds one of the numbers in `add`, which may be a function of the total.
        """
        goal, start = check_race(goal, start)
        steps = piece_for_a_race(goal, start, add)
        return cls(goal + 1, 1, piece=steps, misere=misere, start=(start, 0)).retold(RACE)

    # The rest is what the program asks of every game. `Rules`, in game.py, explains each method.

    def played_moves(self, square: Square) -> tuple[Square, ...]:
        return self.moves(square)

    def is_same_as_played(self, one: Square, other: Square) -> bool:
        return one == other

    def is_ending(self, square: Place | str) -> bool:
        if type(self) is Board:  # a subclass may move in ways that the piece's steps do not show
            return not self._has_a_step(self.check(square))
        return not self.moves(square)

    def result_at(self, ending: Square) -> Literal["win", "loss"]:
        return "win" if self.misere else "loss"

    def positions_from_end(self) -> Iterator[Square]:
        return self.squares_from_goal()

    def explore_a_little(self) -> bool:
        return False  # every square is known from the start

    @property
    def positions_found(self) -> int:
        return self.files * self.ranks - len(self._walls)

    def height(self, square: Square) -> int:
        return square.file + square.rank

    def kind_of_move(self, before: Square, after: Square) -> Direction:
        return direction_of(before, after)
