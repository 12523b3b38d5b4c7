"""A board's rules and a game's end, in words, for the window, the terminal and the handout."""

from functools import lru_cache

from gelfand.board import Board, count_walls, is_classic
from gelfand.game import Game
from gelfand.sizes import size_name
from gelfand.words import say


def _outcome(board: Board) -> str:
    return "loses" if board.misere else "wins"


def rules(board: Board) -> str:
    blocked = [say("rules.blocked")] if count_walls(board) else []
    return " ".join([say(f"rules.{board.piece}"), *blocked, aim(board)])


def aim(board: Board) -> str:
    return say(f"rules.{'last' if count_walls(board) else 'flag'}.{_outcome(board)}")


def summary(board: Board) -> str:
    """Such as "12×9, queen, misère, 5 walls"."""
    parts = [size_name(board), say(f"piece.{board.piece}")]
    if board.misere:
        parts.append(say("rules.misere"))
    if walls := count_walls(board):
        parts.append(say("rules.walls", count=walls))
    return ", ".join(parts)


def warning(board: Board) -> str:
    """What would make this board a poor game, if anything."""
    first_moves = board.moves(board.start)
    if is_classic(board):
        return ""
    if not first_moves:
        return say("warning.no_move")
    if not board.misere and not all(map(board.moves, first_moves)):
        return say("warning.first_move", piece=say(f"piece.{board.piece}"))
    return "" if _has_a_way(board) else say("warning.no_way")


@lru_cache(maxsize=1)
def _has_a_way(board: Board) -> bool:
    """Whether the goal can be reached. Single steps go wherever longer moves do."""
    reached = {(-1, -1)}
    for rank, row in enumerate(board.to_text().split()[::-1]):
        for file, character in enumerate(row):
            behind = (file - 1, rank), (file - 1, rank - 1), (file, rank - 1)
            if character == "." and not reached.isdisjoint(behind):
                reached.add((file, rank))
    return board.goal in reached


def ending(game: Game) -> str:
    """Why the winner won."""
    board = game.board
    if not game.ply:
        return say(f"end.no_move.{_outcome(board)}", name=game.name(0))
    place = "flag" if game.square == board.goal else "dead_end"
    return say(f"end.{place}.{_outcome(board)}", name=game.name(1 - game.turn), square=game.square)
