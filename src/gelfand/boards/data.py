"""What a board is given, checked and kept. The board's moves are in `board.py`."""

from collections.abc import Iterable
from copy import copy
from itertools import islice
from typing import Self

from gelfand.boards.grid import COUNTERS, RACE, SQUARES
from gelfand.boards.piece import Piece
from gelfand.boards.piles import counters_on, growing_step, square_with
from gelfand.boards.square import Place, Square, as_place
from gelfand.boards.walls import Walls, check_side
from gelfand.support.errors import BadInput, check_switch, quote
from gelfand.support.limits import MOST_POSITIONS


class BoardData:
    """A board's size, walls, piece and start, and how its positions are named."""

    def __init__(
        self,
        files: int,
        ranks: int | None = None,
        *,
        walls: Iterable[Place | str] = (),
        piece: str | Piece = "pawn",
        misere: bool = False,
        start: Place | str | None = None,
    ) -> None:
        """Make a board of `files` by `ranks` squares, or a square one if there is no `ranks`.

        `walls` are the squares that nothing may land on. `piece` is a name such as "queen", or
        steps such as "1,0 0,1+". Under `misere`, whoever moves last loses. The piece begins on
        `start`, or else on a1. What cannot be used raises a ValueError that says why.
        """
        self._files = check_side(files)
        self._ranks = self._files if ranks is None else check_side(ranks)
        self._piece = Piece.parse(piece, on_a_strip=self._ranks == 1)
        self._misere = check_switch("misere", misere)
        self._start = self._on_board((0, 0) if start is None else start)
        self._walls = self._as_walls(walls)
        self._told_in = SQUARES
        self._rule_in_words = ""
        if self.is_wall(self.start):
            raise BadInput("is_wall" if any(self.start) else "wall_on_start", position=self.start)
        if self.is_wall(self.goal):
            raise BadInput("wall_on_goal", position=self.goal)

    def _as_walls(self, walls: Iterable[Place | str]) -> Walls:
        if isinstance(walls, Walls) and walls.size == (self.files, self.ranks):
            return walls
        try:
            squares = iter(walls.split() if isinstance(walls, str) else walls)
        except TypeError:
            raise BadInput("walls", text=quote(walls)) from None
        most = self.files * self.ranks + MOST_POSITIONS  # a wall may be given more than once
        found = Walls.on(self.files, self.ranks, map(self._on_board, islice(squares, most)))
        if list(islice(squares, 1)):
            raise BadInput("walls_endless", high=most)
        return found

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
        """The piece, for putting the rule into words. Where it can go is for `moves` to say."""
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
        """The open squares as bits, in the form that `walls.py` describes."""
        return self._walls.open_masks

    def to_text(self) -> str:
        """Return the rows of its board file."""
        return str(self._walls)

    def is_wall(self, square: Place | str) -> bool:
        return self._on_board(square) in self._walls

    def check(self, square: Place | str) -> Square:
        """Return the square itself if a piece can stand on it, and otherwise raise a ValueError."""
        if found := self._walls.open_square(as_place(square)):
            return found
        raise BadInput("is_wall", position=self._on_board(square))

    def _on_board(self, square: Place | str) -> Square:
        found = Square(*as_place(square))
        if not (0 <= found.file < self.files and 0 <= found.rank < self.ranks):
            raise BadInput("off_board", position=found, goal=self.goal)
        return found

    def _has_a_step(self, here: Square) -> bool:
        """Say whether any of the piece's steps lands on an open square."""
        for steps in self._piece.steps_from(here).values():
            for step in steps:
                if self._walls.open_square((here.file + step.files, here.rank + step.ranks)):
                    return True
        return False

    def counters(self, square: Place | str) -> tuple[int, ...]:
        """Return the counters left on a square: its distance from the goal."""
        return counters_on(self._on_board(square), self.goal)

    def square_with(self, *counters: int) -> Square:
        """Return the square on which that many counters are left."""
        return square_with(counters, self.goal)

    @property
    def in_counters(self) -> bool:
        return self._told_in == COUNTERS

    @property
    def told_in(self) -> str:
        """How positions are named: as squares, as counters or as a race's totals."""
        return self._told_in

    @property
    def rule_in_words(self) -> str:
        """How one moves, in a script's own words, or "" if the script gave none."""
        return self._rule_in_words

    def retold(self, told_in: str, rule_in_words: str = "") -> Self:
        """Return the same game with other names for its positions, or other words for its rule.

        If a step would make a pile grow, the board's edge would stop it and counters would not.
        Such a board stays in squares.
        """
        if told_in != SQUARES and len(self._walls):
            raise BadInput(f"{told_in}_and_walls")
        if told_in == RACE and self.ranks > 1:
            raise BadInput("race_ranks", count=self.ranks)
        board = copy(self)
        board._told_in = SQUARES if self.ranks > 1 and growing_step(self._piece) else told_in
        board._rule_in_words = rule_in_words
        return board

    def __eq__(self, other: object) -> bool:
        """Say whether both are the same game, of the same class. Names and wording do not count."""
        ignored = {"_told_in": None, "_rule_in_words": None}
        return type(self) is type(other) and vars(self) | ignored == vars(other) | ignored

    def __hash__(self) -> int:
        return hash((self._walls, self.piece, self._misere))

    def __repr__(self) -> str:
        rules = f"{self.piece}, misère" if self.misere else self.piece
        rules += f", from {self.start}" if any(self.start) else ""
        return f"<Board {self.files}x{self.ranks}, {rules}, {len(self._walls)} walls>"
