"""A subclass's own moves, asked once for each square, checked and kept as a table."""

from contextlib import suppress
from functools import cache

from gelfand.board import Board, overrides_moves
from gelfand.boards.asking import in_order, listed, own_rule
from gelfand.boards.piece import Step
from gelfand.boards.square import Place, Square
from gelfand.boards.walls import Walls
from gelfand.text.errors import BadInput, quote


def playable(board: Board) -> Board:
    """The board itself, or for a subclass a plain board with the same moves."""
    if not overrides_moves(board):
        return board
    step_of = cache(Step)
    table: dict[Place, tuple[Step, ...]] = {}
    for here in board.squares_from_goal():
        moves = {_checked(board, here, to) for to in listed(f"moves({here})", board.moves(here))}
        table[here] = in_order(step_of(*here.offset_to(move)) for move in moves)
    plain = Board(
        board.files,
        board.ranks,
        walls=Walls(board.files, board.open_masks),
        piece=own_rule(table),
        misere=board.misere,
        start=board.start,
    )
    return plain.retold(board.told_in, board.rule_in_words)


def _checked(board: Board, here: Square, move: Place) -> Square:
    with suppress(BadInput):
        square = board.check(move)
        if sum(square) > sum(here):
            return square
    raise BadInput("rule.move", call=f"moves({here})", text=quote(move))
