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
    if name is None or looks_like_size(name):
        return name, None
    if name != boards.STANDARD_INPUT and not os.path.lexists(name):
        raise BadInput("size_or_file", text=quote(name, longest=200))
    return None, name


def challenge(flags: Namespace) -> challenges.Challenge | None:
    for flag, last in ("challenge", len(challenges.ladder())), ("endless", LAST_ENDLESS):
        if (number := getattr(flags, flag)) is not None and not 1 <= number <= last:
            raise BadInput("number", flag=f"--{flag}", text=quote(number), high=last)
    if flags.challenge:
        found: challenges.Challenge = challenges.ladder()[flags.challenge - 1]
        return found
    return challenges.fresh(flags.endless) if flags.endless else None


def before_scattering(
    flags: Namespace, size: str | None, file: str | None, largest: int = LARGEST
) -> tuple[Board, Grid]:
    """The board, and what its file or its challenge says beside."""
    rules = flags.piece, flags.misere, flags.start
    Piece.parse("pawn" if flags.piece is None else flags.piece)  # so that no file is blamed
    if flags.challenge is not None or flags.endless is not None:
        flag = "--endless" if flags.challenge is None else "--challenge"
        if clash := next(filter(None, [size, file, flags.walls and "--walls"]), None):
            raise BadInput("conflict", flag=flag, other=printable(clash))
        set_one = challenge(flags)
        assert set_one is not None
        own, title = set_one.board, challenges.title(set_one.name)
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
    return Board(*sides, piece=piece, misere=bool(flags.misere), start=flags.start), Grid(
        Walls(0, ())
    )


def percent(flags: Namespace) -> int:
    return 0 if flags.walls is None else parse_percent(flags.walls)


def seed(flags: Namespace) -> int | None:
    """That of the walls, if there are any. One is drawn if need be, so that it can be told."""
    return (
        None if not percent(flags) else randrange(1_000_000) if flags.seed is None else flags.seed
    )


def scattered(board: Board, flags: Namespace, seed: int | None) -> Board:
    """A seed gives the same walls to playing, `solve` and `sheet`."""
    if not percent(flags):
        return board
    if max(board.files, board.ranks) > LARGEST:
        raise BadInput("walls_size", high=LARGEST)
    return walled(board, percent(flags), walls_seed(Random(seed)))


def walls_seed(rng: Random) -> int:
    return rng.getrandbits(32)
