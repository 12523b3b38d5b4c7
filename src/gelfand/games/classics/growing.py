"""Two piles that can grow are a `Game`. No board can hold them, since a board has an edge."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from gelfand.boards.piece import Offset, Piece
from gelfand.boards.piles import growing_step, size_with_an_empty_pile
from gelfand.game import Game
from gelfand.games.graph import Graph, graph_of
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput
from gelfand.support.limits import MOST_MOVES, MOST_POSITIONS

Piles = tuple[int, int]


class GrowingPiles(Game):
    """A position is the pair of piles. A step takes from each, and a negative number puts on."""

    def __init__(self, piles: Piles, piece: Piece, *, misere: bool = False) -> None:
        super().__init__(piles, self._left_after_a_move, misere=misere)
        self.piece = piece
        if self._has_too_many_moves():
            game = Phrase("classic.title", numbers=", ".join(map(str, piles)))
            raise BadInput("too_large", game=game, high=MOST_POSITIONS, moves=MOST_MOVES)

    def _has_too_many_moves(self) -> bool:
        """Count the moves without making them. Every move lowers the total of the two piles."""
        total = sum(self.start)
        takes = set(self._takes(total, total))
        if len(takes) * (total + 1) * (total + 2) // 2 <= MOST_MOVES:  # even if all were possible
            return False
        seconds = self._seconds_by_first()
        moves = 0
        for from_first, from_second in takes:
            for row in seconds[max(0, from_first) :]:
                moves += len(row) - bisect_left(row, from_second)
        return moves > MOST_MOVES

    def _seconds_by_first(self) -> list[list[int]]:
        """List, for each size of the first pile, the sizes that the second can then have."""
        total = sum(self.start)
        reached = {self.start}
        seconds: list[list[int]] = [[] for _ in range(total + 1)]
        for left in reversed(range(total + 1)):
            for first in range(left + 1):
                second = left - first
                if (first, second) in reached:
                    seconds[first].insert(0, second)
                    reached.update((first - a, second - b) for a, b, _ in self.piece.steps)
        return seconds

    def _left_after_a_move(self, piles: Piles) -> list[Piles]:
        first, second = piles
        takes = sorted(self._takes(first, second), key=_first_pile_first)
        return [(first - from_first, second - from_second) for from_first, from_second in takes]

    def _takes(self, first: int, second: int) -> Iterator[Offset]:
        for step in self.piece.steps:
            from_first, from_second = step.offset
            while from_first <= first and from_second <= second:
                yield from_first, from_second
                if not step.slides:
                    break
                from_first += step.files
                from_second += step.ranks


def _first_pile_first(take: Offset) -> tuple[int, int, int]:
    """Order moves by the first pile that they take from, and then by how many they take."""
    from_first, from_second = take
    return (0, from_first, from_second) if from_first > 0 else (1, from_second, from_first)


@lru_cache(maxsize=2)  # so that it is not explored again each time that its file is read
def growing_piles(piles: tuple[int, ...], piece: str, misere: bool) -> Graph | None:
    """Make the game, unexplored, if there are two piles and the piece makes one of them grow."""
    if len(piles) != 2 or not growing_step(Piece.parse(piece)):
        return None
    files, ranks = size_with_an_empty_pile(piles)
    return graph_of(GrowingPiles((files - 1, ranks - 1), Piece.parse(piece), misere=misere))
