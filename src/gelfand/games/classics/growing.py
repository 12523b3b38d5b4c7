"""Two piles that can grow are a `Game`. No board can hold them, since a board has an edge."""

from collections.abc import Iterator

from gelfand.board import Board
from gelfand.boards.piece import Offset, Piece
from gelfand.boards.piles import Amounts, growing_step, size_for
from gelfand.game import Game

Piles = tuple[int, int]


class GrowingPiles(Game):
    """A position is the pair of piles. A step takes from each, and a negative number puts on."""

    def __init__(self, piles: Piles, piece: Piece, *, misere: bool = False) -> None:
        super().__init__(piles, self._left_after_a_move, misere=misere)
        self.piece = piece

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


def game_of_piles(
    *piles: int, take: Amounts = None, piece: str | None = None, misere: bool = False
) -> Board | Game:
    """Return what `Board.from_piles` does, or a `Game` if the piece makes a pile grow."""
    if len(piles) == 2 and take is None and piece is not None:
        parsed = Piece.parse(piece)
        if growing_step(parsed):
            files, ranks = size_for(piles)
            return GrowingPiles((files - 1, ranks - 1), parsed, misere=misere)
    return Board.from_piles(*piles, take=take, piece=piece, misere=misere)
