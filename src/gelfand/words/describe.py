"""A board's rules in words, whatever its notation."""

from collections.abc import Sequence

from gelfand.board import Board, has_own_moves, stuck_player_wins
from gelfand.boards.square import Square
from gelfand.playable.survey import count_walls, endings, has_a_way, is_classic
from gelfand.text.catalogue import Phrase, say
from gelfand.words.choose import notation_of, tell

MOST_MOVES_LISTED = 12


def outcome(board: Board) -> str:
    """What the last move does, as the end of a catalogue key."""
    return "loses" if stuck_player_wins(board) else "wins"


def turn(board: Board) -> str:
    """Say all that a player may do in a turn."""
    if board.rule_in_words:
        return board.rule_in_words
    return tell(board, "rules.own") if has_own_moves(board) else notation_of(board).turn()


def has_dead_ends(board: Board) -> bool:
    return any(map(notation_of(board).shows, endings(board) - {board.goal}))


def aim(board: Board) -> str:
    """Say what ends the game, and whether that wins or loses."""
    dead_ends = count_walls(board) or has_dead_ends(board)
    return tell(board, f"rules.{'last' if dead_ends else 'flag'}.{outcome(board)}")


def rules(board: Board) -> str:
    return f"{turn(board)} {aim(board)}"


def summary(board: Board, terse: bool = False, short: bool = False) -> str:
    """Sum up a board, such as "12×9, queen, last move loses, 5 walls".

    The terse form, for the terminal, leaves out the start and says "misère". The short one is
    terse too, and always fits on a button.
    """
    notation = notation_of(board)
    parts = [notation.size()]
    parts += [say("piece.rule")] if has_own_moves(board) else notation.details(short)
    terse = terse or short
    if any(board.start) and not terse:
        parts.append(notation.tell("rules.from", position=board.start))
    if board.misere:
        parts.append(say("text.misere" if terse else "rules.misere"))
    if count := count_walls(board):
        parts.append(say("rules.walls", count=count))
    return ", ".join(parts)


def warning(board: Board) -> str:
    """Say what would make this board a poor game, or return "" if nothing would."""
    moves = board.moves(board.start)
    if is_classic(board):
        return ""
    if not moves:
        return tell(board, "warning.no_move")
    if not stuck_player_wins(board) and not endings(board).isdisjoint(moves):
        return tell(board, "warning.first_move", piece=say(f"piece.{board.parsed_piece.name}"))
    if not has_a_way(board):
        return tell(board, "warning.no_way")
    return ""


def first_moves(board: Board, moves: Sequence[Square], most: int = MOST_MOVES_LISTED) -> str:
    """List moves from the start."""
    notation = notation_of(board)
    told = [notation.move(board.start, move) for move in moves[:most]]
    if len(moves) > most:
        told.append("...")
    return notation.between_moves.join(told)


def doubt(board: Board) -> Phrase | None:
    """A warning, if the piece's steps were probably meant as something else."""
    steps = notation_of(board).pictured_steps
    if not steps or board.files * board.ranks == 1:
        return None
    if not any(abs(step.files) < board.files and abs(step.ranks) < board.ranks for step in steps):
        return Phrase("doubt.never_moves", piece=board.piece)
    if board.ranks > 1 and not any(step.ranks for step in steps):
        return Phrase("doubt.one_rank", rank=board.start.rank + 1)
    return None
