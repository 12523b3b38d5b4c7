"""Hints in three steps, all exact, whatever COM's level."""

from functools import lru_cache
from typing import NamedTuple

from gelfand.coach.explanation import Explanation, explain
from gelfand.game import Position, Rules
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.scene import Scene
from gelfand.match.session import LAST_HINT
from gelfand.match.slices import Sliced
from gelfand.text.catalogue import Phrase
from gelfand.words.choose import notation_of, phrase


class Advice(NamedTuple):
    phrase: Phrase
    stars: frozenset[Position] = frozenset()
    move: Position | None = None
    why: Explanation | None = None  # of that move


def hint(game: Rules, position: Position, step: int) -> Advice | None:
    """Give the hint for this step, once it has been worked out.

    Step 1 says whether there is a win, step 2 shows the safe squares near the goal, and step 3
    gives the move and the reason for it.
    """
    analysis = analyse(game)
    if not analysis.has_best_move(position):
        return None
    solution = analysis.solution
    moves = game.moves(position)
    move, has_hope = _best(analysis, position)
    assert move is not None, "there is nothing to hint at once the game is over"
    told = notation_of(game).move(position, move)
    if not solution.is_winning(position):
        stars = frozenset(solution.winning_moves(move) if step > 1 else ())  # those just ahead
        hope = "try" if has_hope else "any"
        advice = phrase(game, "hint.only" if len(moves) == 1 else f"hint.{hope}", move=told)
        key = "hint.lost.stars" if stars else "hint.lost"
        return Advice(phrase(game, key, advice=advice), stars, move)
    if step == 1:
        return Advice(phrase(game, "hint.won"))
    job = analysis.ask(_safe_near_goal, position)
    if job.result is None:
        return None
    stars = job.result
    if step < LAST_HINT:
        key = "hint.stars" if stars.isdisjoint(moves) else "hint.in_reach"
        return Advice(phrase(game, key), stars)
    why = explain(game, move)
    return Advice(phrase(game, "hint.move", move=told, why=why.words), stars | {move}, move, why)


@lru_cache(maxsize=1)  # a hint is asked for several times a frame
def _best(analysis: Analysis, position: Position) -> tuple[Position | None, bool]:
    """The best move, and from a lost square whether it leaves any room for a mistake."""
    move = analysis.solution.best_move(position)
    return move, bool(move) and position in analysis.safe and analysis.has_hope(position)


def _safe_near_goal(analysis: Analysis, position: Position) -> Sliced[frozenset[Position]]:
    """Find the safe squares in the further half of the way ahead.

    Those one move away would give the answer, so they are left out unless there are no others.
    """
    height = analysis.game.height
    ahead = analysis.safe & (yield from analysis.reach(position))
    beyond_one_move = ahead.difference(analysis.game.moves(position))
    candidates = beyond_one_move or ahead
    furthest = max(map(height, candidates), default=0)
    halfway = (height(position) + furthest) / 2
    return frozenset(safe for safe in candidates if height(safe) >= halfway)


def with_safe_squares(scene: Scene, analysis: Analysis, pointed: Position | None) -> Scene:
    """Star the safe squares, and add a tip with the moves left from the square pointed at."""
    if pointed and not scene.game.is_wall(pointed):
        key = "value.safe" if pointed in analysis.safe else "value.unsafe"
        tip = phrase(scene.game, key, position=pointed, count=analysis.solution.remoteness(pointed))
        scene = scene._replace(tip=(pointed, str(tip)))
    return scene._replace(stars=analysis.safe)
