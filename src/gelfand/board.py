"""The rules: a board, and its legal moves.

The board stands on its corner. Files run up-right, ranks run up-left, and every move goes up:

            c3           the goal
         b3    c2
      a3    b2    c1
         a2    b1
            a1           the start
"""

import warnings
from collections.abc import Iterable, Iterator
from copy import copy
from math import dist
from typing import Self

from gelfand.boards.asking import Rule
from gelfand.boards.grid import COUNTERS, RACE, SQUARES, Grid, read_grid
from gelfand.boards.piece import OwnRule, Piece, Step, screen_order
from gelfand.boards.piles import (
    Amounts,
    check_race,
    piece_for,
    rule_for_a_race,
    rule_for_piles,
    size_for,
)
from gelfand.boards.square import Direction, Place, Square, as_place, direction_of
from gelfand.boards.walls import MAX_SIDE, Walls, check_side
from gelfand.text.catalogue import ENGLISH
from gelfand.text.errors import BadInput, check_switch, quote


def stuck_player_wins(board: "Board") -> bool:
    """The game ends when a player has no move. That player loses, or under misère wins."""
    return board.misere


class Board:
    """An immutable board with its rules. A variant of the game is only different data here."""

    def moves(self, square: Place | str) -> tuple[Square, ...]:
        """Every legal move: from left to right, nearest first. Empty when the game is over."""
        here = self.check(square)
        moves = self._reached_from(here)
        if self._piece.steps_overlap:
            moves = sorted(set(moves), key=lambda to: screen_order(*here.offset_to(to)))
        return tuple(moves)

    def _reached_from(self, here: Square) -> Iterable[Square]:
        return self._landings(here, self._piece.steps_from(here))

    def _landings(self, here: Place, steps: Iterable[Step]) -> Iterator[Square]:
        """Where those steps lead: a jump once, and a slide while the next square is open."""
        open_square = self._walls.open_square
        from_file, from_rank = here
        for across, up, slides in steps:
            file, rank = from_file + across, from_rank + up
            while square := open_square((file, rank)):
                yield square
                if not slides:
                    break
                file, rank = file + across, rank + up

    def squares_from_goal(self) -> Iterator[Square]:
        """The open squares, top row first, so that each comes after all that it can move to."""
        open_square = self._walls.open_square
        for row in reversed(range(self.files + self.ranks - 1)):
            for file in range(max(0, row - self.ranks + 1), min(row + 1, self.files)):
                if square := open_square((file, row - file)):
                    yield square

    @property
    def played_start(self) -> Square:
        return self.start

    def played_moves(self, square: Square) -> tuple[Square, ...]:
        return self.moves(square)

    def positions_from_end(self) -> Iterator[Square]:
        return self.squares_from_goal()

    def height(self, square: Square) -> int:
        return square.file + square.rank

    def kind_of_move(self, before: Square, after: Square) -> Direction:
        return direction_of(before, after)

    # Those are all the rules. The rest makes a board, and checks what it is given.

    def __init__(
        self,
        files: int,
        ranks: int | None = None,
        *,
        walls: Iterable[Place | str] = (),
        piece: str | Piece = "pawn",
        misere: bool = False,
        start: Place | str | None = None,
        in_counters: bool = False,
    ) -> None:
        """Make a board of `files` by `ranks` squares, or a square one if there is no `ranks`.

        `walls` are the squares that nothing may land on. `piece` is a name such as "queen", or
        steps such as "1,0 0,1+". Under `misere`, whoever moves last loses. The piece begins on
        `start`, or else on a1. `in_counters` changes only how the game is told: see `from_piles`.
        What cannot be used raises a ValueError that says why.
        """
        self._files = check_side(files)
        self._ranks = self._files if ranks is None else check_side(ranks)
        self._piece = Piece.parse(piece, on_a_strip=self._ranks == 1)
        self._misere = check_switch("misere", misere)
        self._start = self._on_board((0, 0) if start is None else start)
        self._walls = self._as_walls(walls)
        self._told_in = COUNTERS if check_switch("in_counters", in_counters) else SQUARES
        self._rule_in_words = ""
        self._check_the_telling()
        if self.is_wall(self.start):
            raise BadInput("is_wall" if any(self.start) else "wall_on_start", position=self.start)
        if self.is_wall(self.goal):
            raise BadInput("wall_on_goal", position=self.goal)

    def __init_subclass__(cls, **options: object) -> None:
        """A subclass that changes `ray` changes the moves too."""
        super().__init_subclass__(**options)
        if cls.ray is not Board.ray:
            cls._reached_from = cls._along_rays  # type: ignore[method-assign]

    def _along_rays(self, here: Square) -> Iterable[Square]:
        ways = dict.fromkeys(step.direction for step in self._piece.steps_from(here))
        return [move for way in ways for move in self.ray(here, way)]

    def _check_the_telling(self) -> None:
        if self._told_in != SQUARES and len(self._walls):
            raise BadInput(f"{self._told_in}_and_walls")
        if self._told_in == RACE and self.ranks > 1:
            raise BadInput("race_ranks", count=self.ranks)

    def _as_walls(self, walls: Iterable[Place | str]) -> Walls:
        if isinstance(walls, Walls) and walls.size == (self.files, self.ranks):
            return walls
        try:
            squares = iter(walls.split() if isinstance(walls, str) else walls)
        except TypeError:
            raise BadInput("walls", text=quote(walls)) from None
        return Walls.on(self.files, self.ranks, map(self._on_board, squares))

    @staticmethod
    def from_text(
        text: str,
        start: Place | str | None = None,
        top_left: bool = False,
        *,
        piece: str | None = None,
        misere: bool | None = None,
    ) -> "Board":
        """A board file's text: one line a rank, `.` a square and `#` a wall, a1 at bottom left."""
        grid = read_grid(text, MAX_SIDE, check_switch("top_left", top_left))
        board = from_grid(grid, piece, misere, start)
        for doubt in grid.warnings:
            warnings.warn(doubt.text(ENGLISH), stacklevel=2)
        return board

    @classmethod
    def from_piles(
        cls,
        *piles: int,
        take: Amounts | Rule = None,
        piece: str | None = None,
        misere: bool = False,
    ) -> Self:
        """The board of a game with one pile of counters, or two. Nothing is left on the goal.

        A turn takes one of the numbers in `take` from one pile, or a step of `piece` from each.
        `take` may be a function, which is given what is left and returns what may be taken.
        """
        files, ranks = size_for(piles)
        if piece is not None and take is not None:
            raise BadInput("take_and_piece")
        if callable(take):
            rule: str | Piece = rule_for_piles(take, files, ranks)
        else:
            rule = str(piece_for(take, len(piles))) if piece is None else piece
        return cls(files, ranks, piece=rule, misere=misere, in_counters=True)

    @classmethod
    def from_race(
        cls, goal: int, *, add: Amounts | Rule = None, start: int = 0, misere: bool = False
    ) -> Self:
        """The board of a race from the total `start` to `goal`. A square's file is its total.

        A turn adds one of the numbers in `add`, which may be a function of the total.
        """
        goal, start = check_race(goal, start)
        rule = rule_for_a_race(add, goal, start) if callable(add) else piece_for(add, 1)
        return cls(goal + 1, 1, piece=rule, misere=misere, start=(start, 0)).retold(RACE)

    def counters(self, square: Place | str) -> tuple[int, ...]:
        """The counters left on a square: its distance from the goal. One rank is one pile."""
        left = self._on_board(square).offset_to(self.goal)
        return left[:1] if self.ranks == 1 else left

    def square_with(self, *counters: int) -> Square:
        """The square on which that many counters are left."""
        full = self.counters((0, 0))
        in_range = (each in range(most + 1) for each, most in zip(counters, full, strict=False))
        if len(counters) != len(full) or not all(in_range):
            raise BadInput("no_such_counters", text=quote(_listed(counters)), full=_listed(full))
        first, second = as_place((counters[0], counters[-1] if self.ranks > 1 else 0))
        return Square(self.goal.file - first, self.goal.rank - second)

    @property
    def in_counters(self) -> bool:
        return self._told_in == COUNTERS

    @property
    def told_in(self) -> str:
        """What its positions are called by. That is no part of the game."""
        return self._told_in

    @property
    def rule_in_words(self) -> str:
        """How one moves, as a script has put it. That is no part of the game either."""
        return self._rule_in_words

    def retold(self, told_in: str, rule_in_words: str = "") -> Self:
        """The same game, told in another way."""
        board = copy(self)
        board._told_in = told_in
        board._rule_in_words = rule_in_words
        board._check_the_telling()
        return board

    @property
    def files(self) -> int:
        return self._files

    @property
    def ranks(self) -> int:
        return self._ranks

    @property
    def piece(self) -> str:
        return str(self._piece)

    @property
    def parsed_piece(self) -> Piece:
        """For putting the rule into words. Where the piece can go is for `moves` to say."""
        return self._piece

    @property
    def misere(self) -> bool:
        return self._misere

    @property
    def start(self) -> Square:
        return self._start

    @property
    def goal(self) -> Square:
        return Square(self.files - 1, self.ranks - 1)

    @property
    def open_masks(self) -> tuple[int, ...]:
        """The open squares as bits, in the form that `rules/walls.py` describes."""
        return self._walls.open_masks

    def to_text(self) -> str:
        """The rows of its board file."""
        return str(self._walls)

    def is_wall(self, square: Place | str) -> bool:
        return self._on_board(square) in self._walls

    def is_ending(self, square: Place | str) -> bool:
        """Whether `moves` is empty, without listing what may be thousands."""
        here = self.check(square)
        return not any(self.moves(here) if overrides_moves(self) else self._reached_from(here))

    def ray(self, square: Place | str, direction: Direction) -> list[Square]:
        """The squares that the piece's steps reach in one direction, nearest first."""
        here = as_place(square)
        landings = self._landings(here, self._piece.steps_along(here, as_place(direction)))
        return sorted(set(landings), key=lambda to: dist(here, to))

    def check(self, square: Place | str) -> Square:
        """The square itself if a piece can stand on it, and otherwise a ValueError."""
        if found := self._walls.open_square(as_place(square)):
            return found
        raise BadInput("is_wall", position=self._on_board(square))

    def _on_board(self, square: Place | str) -> Square:
        found = Square(*as_place(square))
        if not (0 <= found.file < self.files and 0 <= found.rank < self.ranks):
            raise BadInput("off_board", position=found, goal=self.goal)
        return found

    def __eq__(self, other: object) -> bool:
        """Equal boards are the same game, so one with its own moves equals only its own kind."""
        notation = {"_told_in": None, "_rule_in_words": None}  # which is no part of the game
        if not isinstance(other, Board) or vars(self) | notation != vars(other) | notation:
            return False
        return type(self) is type(other) or not (overrides_moves(self) or overrides_moves(other))

    def __hash__(self) -> int:
        return hash((self._walls, self.piece, self._misere))

    def __repr__(self) -> str:
        rules = f"{self.piece}, misère" if self.misere else self.piece
        rules += f", from {self.start}" if any(self.start) else ""
        return f"<Board {self.files}x{self.ranks}, {rules}, {len(self._walls)} walls>"


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def overrides_moves(board: Board) -> bool:
    return type(board).moves is not Board.moves or type(board).ray is not Board.ray


def has_own_moves(board: Board) -> bool:
    """Whether its moves come from a function or a subclass, so that no steps tell them."""
    return isinstance(board.parsed_piece, OwnRule) or overrides_moves(board)


def from_grid(
    grid: Grid,
    piece: str | None = None,
    misere: bool | None = None,
    start: Place | str | None = None,
) -> Board:
    """The board in a file that has been read. An argument wins over the file's own rule."""
    if piece is None:
        piece = "pawn" if grid.piece is None else grid.piece
    try:
        return Board(
            *grid.walls.size,
            walls=grid.walls,
            piece=piece,
            misere=bool(grid.misere) if misere is None else misere,
            start=grid.start if start is None else start,
        ).retold(grid.told_in)
    except BadInput as error:
        on_a_wall = error.key in ("is_wall", "wall_on_start", "wall_on_goal")
        if on_a_wall and grid.may_be_upside_down:
            raise BadInput("upside_down", problem=error.phrase) from None
        raise
