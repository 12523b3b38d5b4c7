"""A game being set up: the choices on the start screen, or the flags that stand in for them."""

from gelfand.board import Board
from gelfand.game import CLASSIC_SEATS, Game
from gelfand.sizes import CLASSIC_SIDE, LARGEST, SMALLEST


class Draft:
    """A new one is the classic game."""

    def __init__(self) -> None:
        self.board = Board(CLASSIC_SIDE)
        self.seats = CLASSIC_SEATS

    def resize(self, files: int, ranks: int) -> None:
        self.board = Board(files, ranks)

    def grow(self, files: int, ranks: int) -> None:
        """Add to each side, or take away, as far as the limits allow."""
        sides = self.board.files + files, self.board.ranks + ranks
        self.resize(*(min(LARGEST, max(SMALLEST, side)) for side in sides))

    def game(self) -> Game:
        return Game(self.board, self.seats)
