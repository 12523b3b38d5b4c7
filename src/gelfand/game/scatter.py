"""Random walls that leave the piece a way to the goal, if the open board has one."""

from random import Random

from gelfand.board import Board
from gelfand.game.survey import piece_of
from gelfand.square import COMPASS, UP, UP_LEFT, UP_RIGHT, Place, Square

MAX_PERCENT = 40


def scatter(board: Board, percent: int, seed: int) -> set[Square]:
    """Walls on that share of an open board, or on as many squares as the way through leaves free.

    The way is laid first: on a narrow board, reshuffling until there is one would never end.
    With the same seed, a higher percentage adds to the walls of a lower one.
    """
    if not percent:
        return set()
    rng = Random(seed)
    ends = board.start, board.goal
    free = sorted(set(board.squares_from_goal()).difference(ends, _a_way(board, rng)))
    rng.shuffle(free)
    return set(free[: round(board.files * board.ranks * percent / 100)])


def _a_way(board: Board, rng: Random) -> list[Place]:
    """The squares of a random way from the start to the goal, if there is one."""
    steps, way = (
        [step[:2] for step in piece_of(board).steps],
        [(board.start.file, board.start.rank)],
    )

    def one_step_from(place: Place) -> list[Place]:
        return [(place[0] + across, place[1] + up) for across, up in steps]

    if set(COMPASS) <= set(steps):  # these get there in any order. Released seeds rely on this
        files, ranks = board.goal.file - board.start.file, board.goal.rank - board.start.rank
        ups = rng.randrange(min(files, ranks) + 1)
        chosen = [UP] * ups + [UP_RIGHT] * (files - ups) + [UP_LEFT] * (ranks - ups)
        rng.shuffle(chosen)
        for across, up in chosen:
            way.append((way[-1][0] + across, way[-1][1] + up))
        return way
    leads_there: set[Place] = {board.goal}
    for square in board.squares_from_goal():
        if not leads_there.isdisjoint(one_step_from(square)):
            leads_there.add(square)
    while options := [place for place in one_step_from(way[-1]) if place in leads_there]:
        way.append(rng.choice(options))
    return way


def walled(board: Board, percent: int, seed: int) -> Board:
    walls, piece, misere = scatter(board, percent, seed), board.piece, board.misere
    return Board(
        board.files, board.ranks, walls=walls, piece=piece, misere=misere, start=board.start
    )
