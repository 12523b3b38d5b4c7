"""Backward induction: who wins from every square, and how soon.

"Winning" always means: for the player about to move. Start where the game ends and work back.

1. A square with no move is losing, because the other player has just moved last.
   (Under misère moving last loses, so it is winning.)
2. Any other square is winning if some move leads to a losing square, and losing if none does.

Moves only go up, so going down the board row by row never meets a move to an unknown square.
On 3×3, with W for winning, L for losing, and the number of moves left:

            L0           c3 has no move
         W1    W1        b3 and c2 can move to c3
      L2    W1    L2     so can b2. But a3 can only move to b3, and c1 to c2
         W3    W3        a2 can move to a3, and b1 to c1
            L4           every move from a1 leads to a W, so the second player wins

The game shows losing squares as *safe squares*: land on one and it is your opponent who loses.
"""

from collections.abc import Iterator

from gelfand.board import Board, stuck_player_wins
from gelfand.square import Square

# Whether a square is winning, and its *remoteness*: the moves left, both sides' together.
Value = tuple[bool, int]


def backward_induction(board: Board) -> Iterator[tuple[Square, Value]]:
    """Every open square with its value, from the goal back to the start."""
    values: dict[Square, Value] = {}
    for square in board.squares_from_goal():
        options = [values[move] for move in board.moves(square)]
        wins = [moves_left for winning, moves_left in options if not winning]
        if not options:
            value = stuck_player_wins(board), 0
        elif wins:
            value = True, 1 + min(wins)  # the winner hurries
        else:
            value = False, 1 + max(moves_left for _, moves_left in options)  # the loser delays
        values[square] = value
        yield square, value
