"""The map of one pile or a race: a row of numbered cells."""

from collections.abc import Collection

from gelfand.board import Board
from gelfand.boards.square import Square
from gelfand.games.board_facts import endings
from gelfand.notation.maps.map import Map

MOST_HOPS = 6


class TrackMap(Map):
    def __init__(self, board: Board, numbers: range) -> None:
        """Make the map. `numbers` are written on the cells, and the last is the goal's."""
        super().__init__(board)
        self.board = board
        self.numbers = numbers

    def shows(self, position: Square) -> bool:
        return position.file >= self.board.files - len(self.numbers)

    @property
    def endings(self) -> frozenset[Square]:
        return endings(self.board)

    def arrow_ends(self, position: Square, marked: Collection[Square]) -> list[Square]:
        """Give each move a hop, unless there are too many to tell apart."""
        moves = list(self.board.moves(position))
        return moves if len(moves) <= MOST_HOPS else moves[:1]
