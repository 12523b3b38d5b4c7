"""A game on squares needs a subclass, which says where the piece can go."""

from gelfand import Board, main


class TiredRook(Board):
    def moves(self, square):
        farthest = 3 if square.rank < 4 else 1
        return [
            move
            for move in super().moves(square)
            if (move.file - square.file) + (move.rank - square.rank) <= farthest
        ]


main(
    TiredRook(8, piece="rook"),
    rules="Move up-left or up-right: 1 to 3 squares from ranks 1 to 4, and 1 from the others.",
)
