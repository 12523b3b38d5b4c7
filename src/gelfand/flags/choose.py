"""The game that the board flags ask for."""

import os
from argparse import Namespace
from random import Random, randrange

from gelfand.board import Board
from gelfand.boards.grid import Grid
from gelfand.boards.piece import Piece
from gelfand.boards.piles import Amounts, parse_piles, parse_total
from gelfand.boards.walls import Walls
from gelfand.coach import challenges
from gelfand.flags.grammar import given, parse_percent
from gelfand.games.graph import Graph
from gelfand.match.setup.codes import Code, parse_code
from gelfand.match.setup.next_game import Recipe, recipe_of
from gelfand.match.setup.sizes import LARGEST, check_playable, looks_like_size, parse_size
from gelfand.notation.choose import notation_of
from gelfand.storage import boards
from gelfand.support.catalogue import say
from gelfand.support.errors import BadInput, printable, quote

LAST_ENDLESS = 999_999_999
NO_GRID = Grid(Walls(0, ()))  # for a game that comes from no file


def size_or_file(name: str | None) -> tuple[str | None, str | None]:
    """Return an argument as (size, None) or as (None, file), whichever it names."""
    if name is None or looks_like_size(name):
        return name, None
    if name == boards.STANDARD_INPUT or os.path.lexists(name):
        return None, name
    if parse_code(name):
        return name, None
    raise BadInput("size_or_file", text=quote(name, longest=200))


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


def game_from_flags(
    flags: Namespace, size: str | None, file: str | None, largest: int = LARGEST
) -> tuple[Board | Graph, Grid]:
    """Return the game without random walls, and what else its file or its challenge says.

    Whatever is doubtful about it is among the grid's warnings.
    """
    if flags.piece is not None and flags.game is None:
        Piece.parse(flags.piece, on_a_strip=True)  # now, so that no file is blamed
    grid = NO_GRID
    board: Board | Graph
    if flags.game is not None:
        board = _from_the_shelf(flags, size, file, largest)
    elif flags.race is not None or flags.add is not None:
        board = _race(flags, size or file)
    elif flags.piles is not None or flags.take is not None:
        board = _piles(flags, size or file)
    elif flags.challenge is not None or flags.endless is not None:
        grid = _challenge_grid(flags, size or file)
        board = Board.from_grid(grid, flags.piece, flags.misere, flags.start)
    elif file is not None:
        if flags.walls is not None:
            raise BadInput("conflict", flag="--walls", other=say("cli.a_file"))
        rules = flags.piece, flags.misere, flags.start
        board, grid = boards.load(file, *rules, flags.top_left, largest)
    else:
        board = _open_board(flags, flags.piece or "pawn", size, largest)
    if doubt := notation_of(board).doubt():
        grid = grid._replace(warnings=(*grid.warnings, doubt))
    return board, grid


def game_to_play(flags: Namespace) -> tuple[Board | Graph, Grid]:
    """Return the game of `--size`, `--board` and the others, if it is one that can be played."""
    try:
        game, grid = game_from_flags(flags, flags.size, flags.board)
    except BadInput as refusal:
        from gelfand.flags.large import past_the_limits

        if past_the_limits(flags, refusal):
            raise BadInput("solve_can", refusal=refusal.phrase) from None
        raise
    check_playable(game)
    return game, grid


def recipe(flags: Namespace, board: Board, grid: Grid, seed: int) -> Recipe:
    """Return the recipe of that board, with the random walls that the flags ask for."""
    made = recipe_of(board, seed)._replace(percent=percent(flags))
    if its_code := code(flags, flags.size, board, None):
        return made.with_code(its_code)
    if not (grid.walls.files or given(flags, "game size start")):
        made = made._replace(size=None)
    return made.with_walls_fixed()


def _open_board(flags: Namespace, piece: str, size: str | None, largest: int) -> Board:
    if size is None:
        sides = Piece.parse(piece).usual_size
    elif given_code := parse_code(size):
        sides = given_code.size
    else:
        sides = parse_size(size, largest)
    return Board(*sides, piece=piece, misere=bool(flags.misere), start=flags.start)


def _from_the_shelf(
    flags: Namespace, size: str | None, file: str | None, largest: int
) -> Board | Graph:
    """Make the game with its usual numbers and rule, except where a flag gives others."""
    from gelfand.flags.shelf import game_with_piles, shelved_game

    shelved = shelved_game(flags, size, file)
    if shelved.layout == "board":
        return _open_board(flags, shelved.name, size, largest)
    if shelved.name == "race":
        goal = shelved.usual[0] if flags.race is None else parse_total(flags.race)
        return _race_to(goal, shelved.take if flags.add is None else flags.add, flags)
    return game_with_piles(shelved, flags, size)


def _race(flags: Namespace, other_board: str | None) -> Board:
    if flags.race is None:
        raise BadInput("add_alone")
    _refuse_beside("--race", flags, other_board, "piles take piece walls challenge endless")
    return _race_to(parse_total(flags.race), flags.add, flags)


def _race_to(goal: int, add: Amounts, flags: Namespace) -> Board:
    start = 0 if flags.start is None else parse_total(flags.start)
    return Board.from_race(goal, add=add, start=start, misere=bool(flags.misere))


def _refuse_beside(flag: str, flags: Namespace, other_board: str | None, others: str) -> None:
    if other_board is not None:
        raise BadInput("piles_and_board", flag=flag, text=quote(other_board))
    if clashes := given(flags, others):
        raise BadInput("conflict", flag=flag, other=clashes[0])


def _piles(flags: Namespace, other_board: str | None) -> Board | Graph:
    from gelfand.flags.shelf import with_a_piece
    from gelfand.games.classics.table import nim

    if flags.piles is None:
        raise BadInput("take_alone")
    _refuse_beside("--piles", flags, other_board, "walls start challenge endless")
    if flags.take is not None and flags.piece is not None:
        raise BadInput("conflict", flag="--take", other="--piece")
    piles = parse_piles(flags.piles)
    misere = bool(flags.misere)
    if flags.piece is not None:
        return with_a_piece(piles, flags.piece, misere)
    if len(piles) == 1:
        return Board.from_piles(*piles, take=flags.take, misere=misere)
    return nim([pile for pile in piles if pile], flags.take, misere)


def _challenge_grid(flags: Namespace, other_board: str | None) -> Grid:
    """Return a challenge's board as if it came from a file, so that flags can change its rules."""
    flag, *others = given(flags, "challenge endless")
    if others:
        raise BadInput("conflict", flag=flag, other=others[0])
    if clash := other_board or (flags.walls and "--walls"):
        raise BadInput("conflict", flag=flag, other=printable(clash))
    chosen = challenge(flags)
    assert chosen is not None
    board = chosen.game
    walls = Walls(board.files, board.open_masks)
    rules = board.piece, str(board.start), board.misere
    return Grid(walls, challenges.title(chosen.name), *rules, told_in=board.told_in)


def percent(flags: Namespace) -> int:
    return 0 if flags.walls is None else parse_percent(flags.walls)


def seed(flags: Namespace) -> int | None:
    """Return the seed of the random walls, or None if there are none.

    If the flags give no seed, one is drawn here, so that the person can be told it.
    """
    if not percent(flags):
        return None
    return randrange(1_000_000) if flags.seed is None else flags.seed


def code(flags: Namespace, size: str | None, board: Board, seed: int | None) -> Code | None:
    """Return the code of the board's random walls: the one given for a size, or that of a seed.

    A seed gives the same walls to playing, `solve` and `sheet`.
    """
    if given_code := parse_code(size or ""):
        if flags.walls is not None:
            raise BadInput("conflict", flag="--walls", other=say("cli.a_code"))
        return given_code
    if seed is None or not percent(flags):
        return None
    if max(board.files, board.ranks) > LARGEST:
        raise BadInput("walls_size", high=LARGEST)
    return Code((board.files, board.ranks), percent(flags), walls_seed(Random(seed)))


def walls_seed(rng: Random) -> int:
    return rng.getrandbits(32)
