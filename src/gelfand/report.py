"""What `gelfand solve` prints."""

import json
from collections.abc import Iterator, Sequence

from gelfand import describe
from gelfand.board import Board, Square, file_name
from gelfand.solver import MAX_INDUCTION_SIDE, Solution, fits_induction
from gelfand.words import say

MOST_MOVES_LISTED = 12


def as_json(solution: Solution, square: Square) -> str:
    board = solution.board
    exact = fits_induction(board)
    best = solution.best_move(square) if exact else None
    return json.dumps(
        {
            "files": board.files,
            "ranks": board.ranks,
            "piece": board.piece,
            "misere": board.misere,
            "square": str(square),
            "winning": solution.is_winning(square),
            "winning_moves": [str(move) for move in solution.winning_moves(square)],
            "remoteness": solution.remoteness(square) if exact else None,
            "best_move": best and str(best),
        }
    )


def in_words(solution: Solution, square: Square, columns: int) -> Iterator[str]:
    board = solution.board
    outcome = "wins" if solution.is_winning(square) else "loses"
    yield describe.summary(board)
    if not board.moves(square):
        yield say(f"solve.over.{outcome}", square=square)
    else:
        yield say(f"solve.{'first' if square == board.start else 'from'}.{outcome}", square=square)
        if wins := solution.winning_moves(square):
            yield say("solve.by", count=len(wins), moves=_listed(wins))
        if fits_induction(board):
            best, length = solution.best_move(square), solution.remoteness(square)
            yield say(f"solve.best.{outcome}", move=best)
            yield say("solve.length", count=length)
        else:
            yield say("solve.no_length", high=MAX_INDUCTION_SIDE)
    if len(str(board.ranks)) + 2 * board.files + 2 <= columns and fits_induction(board):
        yield ""
        yield from _chart(solution, square)
        yield ""
        yield say("solve.legend")
    else:
        yield say("solve.no_chart")


def _listed(moves: Sequence[Square]) -> str:
    shown = ", ".join(map(str, moves[:MOST_MOVES_LISTED]))
    return shown if len(moves) <= MOST_MOVES_LISTED else f"{shown}, ..."


def _chart(solution: Solution, here: Square) -> Iterator[str]:
    """Laid out like a board file, with the start at the bottom left."""
    board: Board = solution.board
    margin = len(str(board.ranks))
    for rank in reversed(range(board.ranks)):
        marks = (
            "#" if board.is_wall((f, rank)) else "." if solution.is_winning((f, rank)) else "*"
            for f in range(board.files)
        )
        row = list(f" {' '.join(marks)} ")
        if rank == here.rank:
            row[2 * here.file], row[2 * here.file + 2] = "[]"
        yield f"{rank + 1:>{margin}} {''.join(row)}".rstrip()
    depth = len(file_name(board.files - 1))
    for letters in zip(*(file_name(f).rjust(depth) for f in range(board.files)), strict=True):
        yield " " * (margin + 2) + " ".join(letters)
