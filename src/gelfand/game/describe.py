"""A board's rules and a game's end, in words, for the window, the terminal and the handout."""

from gelfand import Board
from gelfand.board import count_walls, stuck_player_wins
from gelfand.engine.survey import has_a_way, is_classic
from gelfand.game.sizes import size_name
from gelfand.game.state import Game
from gelfand.text.catalogue import say


def _outcome(board: Board) -> str:
    return "loses" if stuck_player_wins(board) else "wins"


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
    if not stuck_player_wins(board) and not all(map(board.moves, first_moves)):
        return say("warning.first_move", piece=say(f"piece.{board.piece}"))
    return "" if has_a_way(board) else say("warning.no_way")


def ending(game: Game) -> str:
    """Why the winner won."""
    board = game.board
    if not game.ply:
        return say(f"end.no_move.{_outcome(board)}", name=game.name(0))
    place = "flag" if game.square == board.goal else "dead_end"
    return say(f"end.{place}.{_outcome(board)}", name=game.name(1 - game.turn), square=game.square)
