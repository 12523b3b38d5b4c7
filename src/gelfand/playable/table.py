"""A subclass's own moves, asked once for each square, checked and kept as a table."""

from collections.abc import Iterator
from contextlib import suppress

from gelfand.board import Board
from gelfand.boards.asking import listed
from gelfand.boards.piece import OwnRule
from gelfand.boards.square import Place, Square
from gelfand.boards.walls import Walls
from gelfand.text.errors import BadInput, quote


def playable(board: Board) -> Board:
    """The board itself, or for a subclass a plain board with the same moves."""
    if type(board) is Board:
        return board
    plain = Board(
        board.files,
        board.ranks,
        walls=Walls(board.files, board.open_masks),
        piece=_tabled(board) if _overrides_moves(board) else board.parsed_piece,
        misere=board.misere,
        start=board.start,
    )
    return plain.retold(board.told_in, board.rule_in_words)


def has_own_moves(game: object) -> bool:
    """Say whether its moves come from a function or a subclass, so that no steps tell them."""
    if not isinstance(game, Board):
        return True
    return isinstance(game.parsed_piece, OwnRule) or _overrides_moves(game)


def check_changes_a_move(game: object) -> None:
    """Refuse a subclass that moves as any board does, since its `moves` may be misspelt."""
    if isinstance(game, Board) and type(game) is not Board and not has_own_moves(game):
        raise BadInput("changes_no_move", name=type(game).__name__)


def _overrides_moves(board: Board) -> bool:
    return type(board).moves is not Board.moves or type(board).ray is not Board.ray


def _tabled(board: Board) -> OwnRule:
    def offsets_from(here: Square) -> Iterator[tuple[int, int]]:
        for move in listed(f"moves({here})", board.moves(here)):
            yield here.offset_to(_checked(board, here, move))

    return OwnRule.of_offsets((here, offsets_from(here)) for here in board.squares_from_goal())


def _checked(board: Board, here: Square, move: Place) -> Square:
    with suppress(BadInput):
        square = board.check(move)
        if sum(square) > sum(here):
            return square
    raise BadInput("rule.move", call=f"moves({here})", text=quote(move))
