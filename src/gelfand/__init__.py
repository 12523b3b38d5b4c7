"""Gelfand's game, and other games for two players, to play and to solve.

>>> from gelfand import Board, solve
>>> board = Board(8)
>>> print(solve(board).best_move(board.start))
b2
"""

from gelfand.board import Board
from gelfand.boards.square import Square
from gelfand.game import Game
from gelfand.games.solving.strategy import find_loss
from gelfand.script import main
from gelfand.solver import Solution, solve
from gelfand.support.version import VERSION

__version__ = VERSION
__all__ = ["Board", "Game", "Solution", "Square", "find_loss", "main", "solve"]
