"""Hexapawn: three pawns a side, which move and capture as in chess.

The players have different moves, so a position holds whose turn it is, after the nine cells.
"""

from gelfand import Game, main

WHITE, BLACK = "♙", "♟"
START = BLACK * 3 + "..." + WHITE * 3, WHITE


def moves(position):
    cells, own = position
    other, forward = (BLACK, -3) if own == WHITE else (WHITE, 3)
    if WHITE in cells[:3] or BLACK in cells[6:]:
        return  # a pawn has got across, so the player to move has lost
    for at in range(9):
        for side in -1, 0, 1:
            if cells[at] == own and 0 <= at % 3 + side < 3:
                to = at + forward + side
                if cells[to] == (other if side else "."):
                    after = list(cells)
                    after[at], after[to] = ".", own
                    yield "".join(after), other


def show(position):
    cells, own = position
    player = "White" if own == WHITE else "Black"
    return f"{cells[:3]}\n{cells[3:6]}\n{cells[6:]}\n{player} to move"


main(Game(START, moves, show=show), rules="Pawns move as in chess. One that gets across wins.")
