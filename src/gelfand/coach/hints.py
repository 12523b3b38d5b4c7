"""Hints in three steps, and the answer to a wrong move. All exact, whatever COM's level."""

from functools import lru_cache
from typing import NamedTuple

from gelfand.board import Board
from gelfand.game import telling
from gelfand.game.analysis import Analysis, analyse
from gelfand.game.reach import reachable
from gelfand.game.scene import Scene
from gelfand.game.session import LAST_HINT
from gelfand.game.telling import phrase
from gelfand.square import Square
from gelfand.text.catalogue import Phrase


class Advice(NamedTuple):
    phrase: Phrase
    stars: frozenset[Square] = frozenset()
    move: Square | None = None


def hint(board: Board, square: Square, step: int) -> Advice:
    """Give the hint for this step.

    Step 1 says whether there is a win, step 2 shows the safe squares near the goal, and step 3
    gives the move and the reason for it.
    """
    analysis = analyse(board)
    solution = analysis.solution
    moves = board.moves(square)
    move, has_hope = _best(analysis, square)
    assert move is not None, "there is nothing to hint at once the game is over"
    told = telling.move(board, square, move)
    if not solution.is_winning(square):
        stars = frozenset(solution.winning_moves(move) if step > 1 else ())  # those just ahead
        hope = "try" if has_hope else "any"
        advice = phrase(board, "hint.only" if len(moves) == 1 else f"hint.{hope}", move=told)
        key = "hint.lost.stars" if stars else "hint.lost"
        return Advice(phrase(board, key, advice=advice), stars, move)
    if step == 1:
        return Advice(phrase(board, "hint.won"))
    stars = _safe_near_goal(analysis, square)
    if step < LAST_HINT:
        key = "hint.stars" if stars.isdisjoint(moves) else "hint.in_reach"
        return Advice(phrase(board, key), stars)
    key = "hint.move" if solution.remoteness(move) else "hint.move.ends"
    return Advice(phrase(board, key, move=told), stars | {move}, move)


@lru_cache(maxsize=1)  # a hint is asked for several times a frame
def _best(analysis: Analysis, square: Square) -> tuple[Square | None, bool]:
    """The best move, and from a lost square whether it leaves any room for a slip."""
    move = analysis.solution.best_move(square)
    return move, bool(move) and square in analysis.safe and analysis.has_hope(square)


@lru_cache(maxsize=1)
def _safe_near_goal(analysis: Analysis, square: Square) -> frozenset[Square]:
    """Find the safe squares in the further half of the way ahead.

    Those one move away would give the answer, so they are left out unless there are no others.
    """
    reach = reachable(analysis.board, square)
    ahead = frozenset(safe for safe in analysis.safe if safe in reach)
    beyond_one_move = ahead.difference(analysis.board.moves(square))
    candidates = beyond_one_move or ahead
    furthest = max(map(sum, candidates), default=0)
    halfway = (sum(square) + furthest) / 2
    return frozenset(safe for safe in candidates if sum(safe) >= halfway)


def refute(board: Board, square: Square) -> Advice:
    """Show why a square is not safe, by the move that the other player would make from it."""
    analysis = analyse(board)
    move = analysis.solution.best_move(square)
    if move is None:
        return Advice(phrase(board, "refute.last", square=square))
    key = "refute.move" if analysis.solution.remoteness(move) else "refute.ends"
    return Advice(phrase(board, key, square=square, move=move), move=move)


def with_safe_squares(scene: Scene, analysis: Analysis, pointed: Square | None) -> Scene:
    """Star the safe squares, and add a tip with the moves left from the square pointed at."""
    if pointed and not scene.board.is_wall(pointed):
        key = "value.safe" if pointed in analysis.safe else "value.unsafe"
        tip = phrase(scene.board, key, square=pointed, count=analysis.solution.remoteness(pointed))
        scene = scene._replace(tip=(pointed, str(tip)))
    return scene._replace(stars=analysis.safe)
