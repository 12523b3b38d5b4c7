"""Gelfand's game and its solver.

>>> from gelfand import Board, solve
>>> board = Board(8)
>>> print(solve(board).best_move(board.start))
b2
"""

from gelfand.board import Board
from gelfand.engine.solution import Solution, solve
from gelfand.engine.strategy import find_loss
from gelfand.square import Square

__version__ = "1.1.0"
__all__ = ["Board", "Solution", "Square", "find_loss", "solve"]
