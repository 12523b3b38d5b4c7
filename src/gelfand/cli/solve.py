"""`gelfand solve`: who wins a board, in words or as JSON."""

import json
import os
import shutil
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from gelfand import Board, Solution, Square, solve
from gelfand.cli.streams import quiet_pygame
from gelfand.engine.masks import MAX_SIDE
from gelfand.engine.solution import MAX_INDUCTION_SIDE, fits_induction
from gelfand.game import describe
from gelfand.game.sizes import USUAL_SIZE, looks_like_size, parse_size
from gelfand.square import file_name
from gelfand.storage import boards
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, printable, quote

MOST_MOVES_LISTED = 12


def run(flags: Namespace) -> None:
    if flags.blank and flags.image is None:
        raise BadInput("blank_alone")
    if flags.image is not None and not flags.image.lower().endswith(".png"):
        raise BadInput("image_name", text=quote(flags.image))
    board = _board_to_solve(flags.board, flags.piece or "pawn", flags.misere)
    square = board.start if flags.square is None else board.check(Square.parse(flags.square))
    if flags.image and not fits_induction(board):
        raise BadInput("image_size", high=MAX_INDUCTION_SIDE)
    solution = solve(board)
    if flags.image:
        quiet_pygame()
        from gelfand.view.handout import write_handout

        write_handout(Path(flags.image), board, square, None if flags.blank else solution)
    if flags.json:
        print(as_json(solution, square))
        return
    if not flags.blank:
        print(*in_words(solution, square, shutil.get_terminal_size().columns), sep="\n")
    if flags.image:
        print(say("more.saved", file=printable(flags.image)))


def _board_to_solve(name: str | None, piece: str, misere: bool) -> Board:
    if name is None or looks_like_size(name):
        size = USUAL_SIZE[piece] if name is None else parse_size(name, 1, MAX_SIDE)
        return Board(*size, piece=piece, misere=misere)
    if name != boards.STANDARD_INPUT and not os.path.lexists(name):
        raise BadInput("size_or_file", text=quote(name, longest=200))
    return boards.load(name, piece, misere)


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
    yield describe.summary(board, terse=True)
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
