"""A hint comes in three steps. Each is exact, whatever COM's level."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gelfand.coach.explanation import Explanation, explain, idea_to_show
from gelfand.game import Position, Rules
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.match import as_played
from gelfand.match.scene import Scene
from gelfand.match.session import LAST_HINT
from gelfand.match.slices import Sliced
from gelfand.notation.choose import notation_of, phrase
from gelfand.support.catalogue import Phrase

SHORTLIST = 3  # moves


class Advice(NamedTuple):
    phrase: Phrase
    stars: frozenset[Position] = frozenset()
    move: Position | None = None
    why: Explanation | None = None  # of that move
    among: Sequence[Position] = ()  # a few moves, of which one at least wins
    shows_idea: bool = False
    draws: frozenset[Position] = frozenset()


def hint(game: Rules, position: Position, step: int) -> Advice | None:
    """Give the hint for this step, once it has been worked out.

    Step 1 says whether there is a win. Step 2 draws the position's idea. With no idea, it shows the
    safe positions near the end of a map, or else narrows the moves down. Step 3 gives the move and
    the reason for it.
    """
    analysis = analyse(game)
    if not analysis.has_best_move(position):
        return None
    notation = notation_of(game)
    moves = game.played_moves(position)
    move, has_hope = _best(analysis, position)
    move = as_played(game, position, move)
    told = notation.move(position, move)
    has_map = notation.map.is_whole and not notation.has_figure
    idea = idea_to_show(game, position) if step > 1 else None
    pattern = analysis.safe if has_map else frozenset()
    by_idea = idea and Phrase("words.both", first=idea.rule, second=notation.worked(position))
    if position in analysis.safe:
        stars = frozenset(analysis.solution.winning_moves(move) if step > 1 and has_map else ())
        hope = "try" if has_hope else "any"
        advice = phrase(game, "hint.only" if len(moves) == 1 else f"hint.{hope}", move=told)
        if by_idea:
            words = phrase(game, "hint.lost", advice=by_idea if step < LAST_HINT else advice)
            return Advice(words, pattern, move if step == LAST_HINT else None, shows_idea=True)
        key = "hint.lost.stars" if stars else "hint.lost"
        return Advice(phrase(game, key, advice=advice), stars, move)
    if analysis.outcome(position) == "draw":
        return _for_a_draw(game, position, move, step)
    if step == 1:
        return Advice(phrase(game, "hint.won"))
    if by_idea and step < LAST_HINT:
        return Advice(by_idea, pattern.difference(moves), shows_idea=True)
    if step == LAST_HINT and (idea_after := idea_to_show(game, move)):
        reason = Phrase("hint.then", worked=notation.worked(move))
        if not idea:  # so the second hint did not state the rule
            reason = Phrase("words.both", first=idea_after.rule, second=reason)
        words = phrase(game, "hint.move", move=told, why=reason)
        return Advice(words, pattern | {move}, move, shows_idea=True)
    if step < LAST_HINT and not has_map and len(moves) > SHORTLIST:
        return _shortlist(game, position, move, "hint.among")
    stars = frozenset()
    if has_map:
        job = analysis.ask(_safe_near_goal, position)
        if job.result is None:
            return None
        stars = job.result
        if step < LAST_HINT:
            key = "hint.stars" if stars.isdisjoint(moves) else "hint.in_reach"
            return Advice(phrase(game, key), stars)
    why = explain(game, move)
    words = phrase(game, "hint.move", move=told, why=why.words)
    # With no map, drawing the reason would turn the view away from the moves on offer.
    return Advice(words, stars | {move}, move, why if has_map else None)


def _for_a_draw(game: Rules, position: Position, move: Position, step: int) -> Advice:
    if step == 1:
        return Advice(phrase(game, "hint.drawn"))
    if step < LAST_HINT and len(game.played_moves(position)) > SHORTLIST:
        return _shortlist(game, position, move, "hint.among.draw")
    told = notation_of(game).move(position, move)
    words = phrase(game, "hint.move", move=told, why=explain(game, move).words)
    return Advice(words, move=move, draws=frozenset([move]))


def _shortlist(game: Rules, position: Position, best: Position, key: str) -> Advice:
    """Offer a few moves with the best among them, in a place that does not give it away."""
    notation = notation_of(game)
    moves = game.played_moves(position)
    first = min(moves.index(best) // SHORTLIST * SHORTLIST, len(moves) - SHORTLIST)
    among = moves[first : first + SHORTLIST]
    listed = notation.between_moves.join(notation.move(position, each) for each in among)
    return Advice(phrase(game, key, moves=listed), among=among)


@lru_cache(maxsize=1)  # a hint is asked for several times a frame
def _best(analysis: Analysis, position: Position) -> tuple[Position, bool]:
    """Return the best move, and whether it leaves the winning opponent room for a mistake."""
    has_hope = position in analysis.safe and analysis.solution.best_tries.has_hope(position)
    return analysis.solution.best_move(position), has_hope


def _safe_near_goal(analysis: Analysis, position: Position) -> Sliced[frozenset[Position]]:
    """Find the safe positions in the further half of the way ahead.

    Those one move away would give the answer, so they are left out unless there are no others.
    """
    height = analysis.game.height
    ahead = analysis.safe & (yield from analysis.reach(position))
    beyond_one_move = ahead.difference(analysis.game.moves(position))
    candidates = beyond_one_move or ahead
    furthest = max(map(height, candidates), default=0)
    halfway = (height(position) + furthest) / 2
    return frozenset(safe for safe in candidates if height(safe) >= halfway)


def with_safe_positions(scene: Scene, analysis: Analysis, pointed: Position | None) -> Scene:
    """Star the safe positions, and add a tip with the moves left from the position pointed at."""
    if pointed and pointed not in scene.walls:
        kind = {"loss": "safe", "win": "unsafe", "draw": "drawn"}[analysis.outcome(pointed)]
        tip = phrase(
            scene.game, f"value.{kind}", position=pointed, count=analysis.moves_left(pointed)
        )
        scene = scene._replace(tip=(pointed, str(tip)))
    return with_every_mark(scene, analysis)


def with_every_mark(scene: Scene, analysis: Analysis) -> Scene:
    """Star the safe positions. Where there may be draws, the others need marks too."""
    if scene.notation.has_result:
        scene = scene._replace(crosses=analysis.winning, draws=analysis.drawn)
    return scene._replace(stars=analysis.safe)
