"""The board that the shared flags ask for."""

import os
import sys
from argparse import Namespace
from random import Random, randrange

from gelfand.board import Board, from_grid
from gelfand.cli.flags import parse_percent
from gelfand.coach import challenges
from gelfand.game.scatter import walled
from gelfand.game.sizes import LARGEST, looks_like_size, parse_size
from gelfand.rules.grid import Grid
from gelfand.rules.piece import Piece
from gelfand.rules.walls import Walls
from gelfand.storage import boards
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, printable, quote

LAST_ENDLESS = 999_999_999


def size_or_file(name: str | None) -> tuple[str | None, str | None]:
    """Return an argument as (size, None) or as (None, file), whichever it names."""
    if name is None or looks_like_size(name):
        return name, None
    if name != boards.STANDARD_INPUT and not os.path.lexists(name):
        raise BadInput("size_or_file", text=quote(name, longest=200))
    return None, name


def challenge(flags: Namespace) -> challenges.Challenge | None:
    last_numbers = {"challenge": len(challenges.ladder()), "endless": LAST_ENDLESS}
    for flag, last in last_numbers.items():
        number = getattr(flags, flag)
        if number is not None and not 1 <= number <= last:
            raise BadInput("number", flag=f"--{flag}", text=quote(number), high=last)
    if flags.challenge:
        found: challenges.Challenge = challenges.ladder()[flags.challenge - 1]
        return found
    return challenges.fresh(flags.endless) if flags.endless else None


def before_scattering(
    flags: Namespace, size: str | None, file: str | None, largest: int = LARGEST
) -> tuple[Board, Grid]:
    """Return the board without random walls, and what else its file or its challenge says."""
    rules = flags.piece, flags.misere, flags.start
    Piece.parse("pawn" if flags.piece is None else flags.piece)  # so that no file is blamed
    if flags.challenge is not None or flags.endless is not None:
        flag = "--endless" if flags.challenge is None else "--challenge"
        clash = size or file or (flags.walls and "--walls")
        if clash:
            raise BadInput("conflict", flag=flag, other=printable(clash))
        chosen = challenge(flags)
        assert chosen is not None
        own = chosen.board
        title = challenges.title(chosen.name)
        grid = Grid(Walls(own.files, own.open_masks), title, own.piece, str(own.start), own.misere)
        return from_grid(grid, *rules), grid
    if file is not None:
        if flags.walls is not None:
            raise BadInput("conflict", flag="--walls", other=say("cli.a_file"))
        board, grid = boards.load(file, *rules, flags.top_left, largest)
        for doubt in grid.warnings:
            print(f"gelfand: {doubt}", file=sys.stderr)
        return board, grid
    piece = flags.piece or "pawn"
    sides = Piece.parse(piece).usual_size if size is None else parse_size(size, largest)
    board = Board(*sides, piece=piece, misere=bool(flags.misere), start=flags.start)
    empty_grid = Grid(Walls(0, ()))
    return board, empty_grid


def percent(flags: Namespace) -> int:
    return 0 if flags.walls is None else parse_percent(flags.walls)


def seed(flags: Namespace) -> int | None:
    """Return the seed of the random walls, or None if there are none.

    If the flags give no seed, one is drawn here, so that the person can be told it.
    """
    if not percent(flags):
        return None
    return randrange(1_000_000) if flags.seed is None else flags.seed


def scattered(board: Board, flags: Namespace, seed: int | None) -> Board:
    """Add the random walls. A seed gives the same walls to playing, `solve` and `sheet`."""
    if not percent(flags):
        return board
    if max(board.files, board.ranks) > LARGEST:
        raise BadInput("walls_size", high=LARGEST)
    return walled(board, percent(flags), walls_seed(Random(seed)))


def walls_seed(rng: Random) -> int:
    return rng.getrandbits(32)
