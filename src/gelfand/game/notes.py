"""Pencil marks: a person's own ★ and ×."""

from collections.abc import Iterable
from enum import Enum

from gelfand.square import Square

Marks = tuple[frozenset[Square], frozenset[Square]]  # the stars, and the crosses
NO_MARKS: Marks = frozenset(), frozenset()


class Mark(Enum):
    STAR = "star"
    CROSS = "cross"


class Notes:
    """One set is shared by the games on a board, so it outlasts undo, restart and a new seat."""

    def __init__(self, marks: Marks = NO_MARKS) -> None:
        self.marks = marks
        self.checked = False  # which is help, until a game on this board is won
        self.is_a_copy = False  # of marks that are stored with their board, and may be newer there
        self.put_away = False  # old marks on the classic board, which would spoil a new game

    @property
    def on_show(self) -> "Notes":
        return Notes() if self.put_away else self

    @property
    def stars(self) -> frozenset[Square]:
        return self.marks[0]

    @property
    def crosses(self) -> frozenset[Square]:
        return self.marks[1]

    @property
    def marked(self) -> frozenset[Square]:
        return self.stars | self.crosses

    def on(self, square: Square) -> Mark | None:
        if square in self.stars:
            return Mark.STAR
        return Mark.CROSS if square in self.crosses else None

    def put(self, mark: Mark | None, squares: Iterable[Square]) -> None:
        """Give those squares that mark, or with None rub theirs out."""
        chosen = frozenset(squares)
        stars = self.stars | chosen if mark is Mark.STAR else self.stars - chosen
        crosses = self.crosses | chosen if mark is Mark.CROSS else self.crosses - chosen
        self.marks = stars, crosses
