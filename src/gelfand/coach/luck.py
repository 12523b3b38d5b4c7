"""Games that cannot be won by luck, by copying or by the plain pattern."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from random import Random
from typing import Any

from gelfand.board import Board
from gelfand.boards.square import Direction, Square
from gelfand.game import Position, Rules
from gelfand.games.board_facts import without_walls
from gelfand.games.classics.table import SHELF
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.players import tricky_choices
from gelfand.match.setup.scatter import walled
from gelfand.match.slices import Sliced, finish

MOST_LUCK = 0.02
MOST_COPYING = 0.05
MOST_LUCK_WITH_A_PILE = 0.05

# Guessing wins each of these at most 1 time in 20, even from the right seat, and each map is small
# enough to be seen whole. They are all won by going first: where going second wins, a game as hard
# to fluke has too many cards for a lesson.
LUCK_PROOF_NUMBERS: dict[str, list[tuple[int, ...]]] = {
    "nim": [(1, 2, 4), (1, 2, 5), (1, 2, 6), (1, 3, 4), (1, 3, 5), (1, 4, 4), (2, 2, 5), (2, 3, 4)],
    "kayles": [(8,), (2, 5), (2, 6), (1, 1, 5), (2, 2, 4)],
    "chomp": [(4, 4), (5, 3), (6, 2)],
}

# The moves that a person picks evenly among, given the position and the kind of COM's last move.
Habit = Callable[[Any, Position, Any], Sequence[Position]]
Kinds = tuple[Any, ...]  # of the moves that COM has made


def guessing(game: Rules, position: Position, last: Hashable) -> Sequence[Position]:
    """Allow every move, as a person who guesses does."""
    return game.played_moves(position)


def copying(board: Board, square: Square, last: Direction | None) -> Sequence[Square]:
    """Copy COM's last direction. Open straight up, and guess where copying is not possible."""
    return board.ray(square, last or (1, 1)) or board.moves(square)


def chance(analysis: Analysis, habit: Habit) -> float:
    """Work out the habit's exact chance of beating `tricky` from the winning seat.

    From the other seat the chance is 0.
    """
    game = analysis.game
    safe = analysis.safe

    def mean(chances: list[float]) -> float:
        return sum(chances) / len(chances)

    @cache
    def at_coms_turn(position: Position, used: Kinds) -> float:
        if position not in safe or not game.moves(position):
            return 1.0 if position in safe else 0.0
        chances = []
        for alike in tricky_choices(analysis, position, used):
            kind: Any = game.kind_of_move(position, alike[0])
            now_used = tuple(sorted([*used, kind]))
            chances.append(mean([at_own_turn(to, kind, now_used) for to in alike]))
        return mean(chances)

    def at_own_turn(position: Position, last: Hashable, used: Kinds) -> float:
        chances = [at_coms_turn(to, used) for to in habit(game, position, last)]
        return mean(chances) if chances else 1.0

    start = game.start
    return at_coms_turn(start, ()) if start in safe else at_own_turn(start, None, ())


def pattern_is_enough(board: Board) -> bool:
    """Say whether a person could beat COM by using the safe squares of the board without walls."""
    return finish(pattern_wins(Analysis(board), analyse(without_walls(board))))


def pattern_wins(analysis: Analysis, plain: Analysis) -> Sliced[bool]:
    """Search every game in which a person keeps to the safe squares of `plain`.

    They are given every benefit: they must take such a square when one is in reach, but may
    choose which, and may play any move when none is.
    """
    yield from analysis.solving()
    yield from plain.solving()
    board = analysis.game
    known: dict[Square, bool] = {}

    def wins_from(square: Square) -> Sliced[bool]:
        yield
        moves = board.moves(square)
        if not moves:
            return square not in analysis.safe
        for move in [move for move in moves if move in plain.safe] or moves:
            if move in analysis.safe and (yield from wins_after_leaving(move)):
                return True
        return False

    def wins_after_leaving(square: Square) -> Sliced[bool]:
        if square not in known:
            while not analysis.has_best_move(square):
                analysis.next_slice()
                yield
            reply = analysis.solution.best_move(square)
            known[square] = reply is None or (yield from wins_from(reply))
        return known[square]

    first_turn = wins_after_leaving if analysis.winning_seat else wins_from
    return (yield from first_turn(board.start))


def luck_proof_board(rng: Random, plain: Board, slack: float = 1) -> Board:
    """Put random walls on a board. The winning seat is drawn first, so it cannot be guessed.

    A small board needs `slack`, which multiplies the limits.
    """
    second_wins = rng.random() < 0.5
    while True:
        percent = rng.randrange(10, 22)
        board = walled(plain, percent, rng.getrandbits(64))
        analysis = Analysis(board)
        if (
            (board.start in analysis.safe) == second_wins
            and chance(analysis, guessing) / 2 <= MOST_LUCK * slack
            and chance(analysis, copying) <= MOST_COPYING * slack
            and not pattern_is_enough(board)
        ):
            return board


def luck_proof_pile(rng: Random) -> Board:
    """Draw a pile and what may be taken from it. Guessing seldom wins, even from the right seat."""
    second_wins = rng.random() < 0.5
    while True:
        take = [1, *rng.sample(range(2, 7), 2)]
        board = Board.from_piles(rng.randrange(14, 25), take=take)
        analysis = Analysis(board)
        right_seat = (board.start in analysis.safe) == second_wins
        is_new = sorted(take) != [1, 2, 3]  # which the learner has just worked back
        if is_new and right_seat and chance(analysis, guessing) <= MOST_LUCK_WITH_A_PILE:
            return board


def luck_proof_classic(rng: Random) -> Rules:
    """Draw a small game from the shelf, and its numbers."""
    games = [(name, numbers) for name, each in LUCK_PROOF_NUMBERS.items() for numbers in each]
    name, numbers = rng.choice(games)
    return SHELF[name].make(numbers)
