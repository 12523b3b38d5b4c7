"""The map of a board that stands on its corner."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gelfand.board import Board
from gelfand.boards.square import Point, Square, file_name
from gelfand.games.board_facts import endings, rays, walls_of
from gelfand.notation.maps.map import Map


class EdgeLabel(NamedTuple):
    place: Point
    outwards: Point
    text: str
    number: int
    bold: bool = False


class DiamondMap(Map):
    def __init__(self, board: Board, counted: bool = False) -> None:
        """Make the map. With `counted`, its edges show what is left of two piles."""
        super().__init__(board)
        self.board = board
        self.counted = counted

    @property
    def walls(self) -> frozenset[Square]:
        return walls_of(self.board)

    @property
    def endings(self) -> frozenset[Square]:
        return endings(self.board)

    def arrow_ends(self, position: Square, marked: Collection[Square]) -> list[Square]:
        """Give each line of moves one arrow, cut short if it would run over a mark and hide it."""
        ends = []
        for ray in rays(self.board, position).values():
            is_blocked = any(square in marked for square in ray[:-1])
            ends.append(ray[0] if is_blocked else ray[-1])
        return ends

    def edge_labels(self) -> Iterator[EdgeLabel]:
        return self._counters_left() if self.counted else self._files_and_ranks()

    def _files_and_ranks(self) -> Iterator[EdgeLabel]:
        for file in range(self.board.files):
            yield EdgeLabel((file, -0.5), (1, 1), file_name(file), file + 1)
        for rank in range(self.board.ranks):
            yield EdgeLabel((-0.5, rank), (-1, 1), str(rank + 1), rank + 1)

    def _counters_left(self) -> Iterator[EdgeLabel]:
        """Label the upper edges with what is left, each under its own pile."""
        goal = self.board.goal
        for left in range(self.board.files):
            yield EdgeLabel((goal.file - left, goal.rank + 0.5), (-1, -1), str(left), left, True)
        for left in range(self.board.ranks):
            yield EdgeLabel((goal.file + 0.5, goal.rank - left), (1, -1), str(left), left, True)
