"""Random walls always leave the piece a way to the goal, if the open board has one."""

from collections.abc import Iterable
from itertools import product
from random import Random

from gelfand.board import Board
from gelfand.boards.square import COMPASS, UP, UP_LEFT, UP_RIGHT, Place, Square
from gelfand.games.board_facts import walls_of, without_slides

MAX_PERCENT = 40


def scatter(board: Board, percent: int, seed: int) -> set[Square]:
    """Choose walls for that share of an open board, or as many as the way through leaves room for.

    The way is laid first: on a narrow board, reshuffling until there is one would never end.
    With the same seed, a higher percentage adds to the walls of a lower one.
    """
    if not percent:
        return set()
    rng = Random(seed)
    taken = {board.start, board.goal, *_random_path(board, rng), *walls_of(board)}
    free = [each for each in product(range(board.files), range(board.ranks)) if each not in taken]
    rng.shuffle(free)
    wanted = round(board.files * board.ranks * percent / 100)
    return {Square(*place) for place in free[:wanted]}


def _random_path(board: Board, rng: Random) -> list[Place]:
    """List the squares of a random way from the start to the goal, if there is one."""
    walked = without_slides(board)
    way = [(board.start.file, board.start.rank)]
    steps = {step.offset for step in board.parsed_piece.steps}
    if set(COMPASS) <= steps:  # these get there in any order. Released seeds rely on this
        files = board.goal.file - board.start.file
        ranks = board.goal.rank - board.start.rank
        ups = rng.randrange(min(files, ranks) + 1)
        chosen = [UP] * ups + [UP_RIGHT] * (files - ups) + [UP_LEFT] * (ranks - ups)
        rng.shuffle(chosen)
        for across, up in chosen:
            file, rank = way[-1]
            way.append((file + across, rank + up))
        return way
    leads_there = {board.goal}
    for square in board.squares_from_goal():
        if not leads_there.isdisjoint(walked.moves(square)):
            leads_there.add(square)
    while options := [move for move in walked.moves(way[-1]) if move in leads_there]:
        way.append(rng.choice(options))
    return way


def walled(board: Board, percent: int, seed: int) -> Board:
    return with_walls(board, scatter(board, percent, seed))


def with_walls(board: Board, walls: Iterable[Square]) -> Board:
    return Board(
        board.files,
        board.ranks,
        walls=walls,
        piece=board.piece,
        misere=board.misere,
        start=board.start,
    )
