"""A board's rules and a game's end, in words."""

from collections.abc import Sequence
from itertools import pairwise

from gelfand.board import Board, stuck_player_wins
from gelfand.game import movement, telling
from gelfand.game.reach import reachable
from gelfand.game.state import PERSON, Game
from gelfand.game.survey import count_walls, endings, is_classic, piece_of
from gelfand.game.telling import tell
from gelfand.square import Square
from gelfand.text.catalogue import Phrase, say

MOST_STEPS_TOLD = 5
MOST_MOVES_LISTED = 12
LONGEST_TAKES = 72  # characters, in a summary
LONGEST_TAKES_IN_A_LABEL = 16


def _outcome(board: Board) -> str:
    return "loses" if stuck_player_wins(board) else "wins"


def _takes(board: Board, longest: int) -> str:
    takes = movement.takes(board)
    return say("take.summary", takes=takes) if len(takes) <= longest else ""


def _piece(board: Board, most_told: int = MOST_STEPS_TOLD) -> str:
    piece = piece_of(board)
    if board.in_counters and (takes := _takes(board, LONGEST_TAKES)):
        return takes
    if piece.name != "own":
        return say(f"piece.{board.piece}")
    count = len(piece.steps)
    key = "piece.many" if count > most_told else "piece.steps"
    return say(key, count=count, steps=board.piece)


def _walls(board: Board) -> list[str]:
    count = count_walls(board)
    return [say("rules.walls", count=count)] if count else []


def rules(board: Board) -> str:
    """Say how the piece moves, what walls do to it, and who wins."""
    sentences = [movement.turn(board)]
    if count_walls(board):
        sentences.append(movement.walls(board))
    sentences.append(aim(board))
    return " ".join(sentences)


def aim(board: Board) -> str:
    """Say what ends the game, and whether that wins or loses."""
    dead_ends = count_walls(board) or len(endings(board)) > 1
    end = "last" if dead_ends else "flag"
    return tell(board, f"rules.{end}.{_outcome(board)}")


def summary(board: Board, terse: bool = False) -> str:
    """Sum up a board, such as "12×9, queen, last move loses, 5 walls".

    The terse form, for the terminal, leaves out the start and says "misère".
    """
    parts = [telling.size(board), _piece(board)]
    if any(board.start) and not (terse or board.in_counters):
        parts.append(say("rules.from", square=board.start))
    if board.misere:
        parts.append(say("text.misere" if terse else "rules.misere"))
    return ", ".join([*parts, *_walls(board)])


def label(board: Board) -> str:
    """Give as much of the summary as always fits on a button."""
    if board.in_counters:
        moves = _takes(board, LONGEST_TAKES_IN_A_LABEL)
    else:
        moves = _piece(board, most_told=0)
    misere = say("text.misere") if board.misere else ""
    return ", ".join(part for part in (telling.size(board), moves, misere, *_walls(board)) if part)


def so_far(game: Game) -> str:
    """Say which game this is and where it stands, in room for a few words."""
    board = game.board
    where = telling.name(board, game.square)
    if board.in_counters and not telling.is_one_pile(board):
        return say("piles.left", count=where)
    return f"{telling.size(board)} · {where}"


def warning(board: Board) -> str:
    """Say what would make this board a poor game, or return "" if nothing would."""
    moves = board.moves(board.start)
    if is_classic(board):
        return ""
    if not moves:
        return tell(board, "warning.no_move")
    if not stuck_player_wins(board) and not endings(board).isdisjoint(moves):
        return tell(board, "warning.first_move", piece=say(f"piece.{piece_of(board).name}"))
    if board.goal not in reachable(board, board.start):
        return tell(board, "warning.no_way")
    return ""


def about(game: Game, seat: int, key: str, **fields: object) -> Phrase:
    """A sentence about a player: "you" against COM, and "Player 1" between two people."""
    if seat == game.person:
        return telling.phrase(game.board, f"{key}.you", **fields)
    is_person = game.seats[seat] == PERSON
    name = Phrase("seat.player", number=seat + 1) if is_person else game.name(seat)
    return telling.phrase(game.board, key, name=name, **fields)


def how_it_ended(game: Game) -> tuple[str, int]:
    """Return the end of the catalogue key for how the game ended, and the seat it speaks of."""
    if not game.ply:
        return f"no_move.{_outcome(game.board)}", 0
    place = "flag" if game.square == game.board.goal else "dead_end"
    return f"{place}.{_outcome(game.board)}", 1 - game.turn


def ending(game: Game) -> Phrase:
    """Say why the winner won."""
    how, seat = how_it_ended(game)
    return about(game, seat, f"over.{how}", square=game.square)


def first_moves(board: Board, moves: Sequence[Square]) -> str:
    """List moves from the start."""
    told = [telling.move(board, board.start, move) for move in moves[:MOST_MOVES_LISTED]]
    if len(moves) > MOST_MOVES_LISTED:
        told.append("...")
    return ("; " if board.in_counters else ", ").join(told)


def move_list(game: Game) -> list[str]:
    return [telling.listed_move(game.board, *move) for move in pairwise(game.path)]


def doubt(board: Board) -> Phrase | None:
    """A warning, if the piece's steps were probably meant as something else."""
    steps = piece_of(board).steps
    fitting = [
        step for step in steps if abs(step.files) < board.files and abs(step.ranks) < board.ranks
    ]
    if board.in_counters or board.files * board.ranks == 1:
        return None
    if not fitting:
        return Phrase("doubt.never_moves", piece=board.piece)
    if board.ranks > 1 and not any(step.ranks for step in steps):
        return Phrase("doubt.one_rank", rank=board.start.rank + 1)
    return None
