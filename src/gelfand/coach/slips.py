"""Slips in pencil, told apart from the wrong marks that merely follow from them.

A slip is a mark that breaks one of the two rules, given the person's own marks above it:

    ×   if the opponent, who moves next, could reach a ★ from there
    ★   if they could not

Above the topmost slip every mark is right, so there the person's marks and the solver's agree.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from gelfand.coach.explanation import explain
from gelfand.game import Position, Rules
from gelfand.match.analysis import Analysis
from gelfand.match.marks import Marks
from gelfand.match.scene import Scene
from gelfand.match.slices import Sliced
from gelfand.notation.choose import notation_of, phrase
from gelfand.support.catalogue import Phrase


class Slip(NamedTuple):
    position: Position
    marks: Marks
    consequences: frozenset[Position] = frozenset()  # wrong marks that follow from it by the rules

    def why(self, game: Rules) -> Phrase:
        why = explain(game, self.position, self.marks.stars).words
        if not self.marks.on(self.position):
            why = phrase(game, "slip.left_out", position=self.position, why=why)
        return phrase(game, "slip.faded", why=why) if self.consequences else why

    def over(self, scene: Scene) -> Scene:
        scene = explain(scene.game, self.position, self.marks.stars).over(scene)
        return scene._replace(queried=[self.position], faded=self.consequences)


def wrong_marks(analysis: Analysis, marks: Marks) -> frozenset[Position]:
    return (marks.stars - analysis.safe) | (marks.crosses & analysis.safe)


def topmost_slip(
    analysis: Analysis, marks: Marks, due: Collection[Position]
) -> Sliced[Slip | None]:
    """Find the highest slip, if there is one.

    A missing ★ is one if it is `due`, or if a mark below is wrong or unfounded without it.
    """
    wrong = wrong_marks(analysis, marks)
    relied_on = yield from _relied_on(analysis, marks)
    left_out = (analysis.safe.intersection(due) | relied_on) - marks.positions
    if not (wrong or left_out):
        return None
    position = min(wrong | left_out, key=partial(_from_the_top, analysis.game))
    consequences = yield from _consequences(analysis, marks, position, wrong)
    return Slip(position, marks, consequences)


def check(analysis: Analysis, game: Rules, marks: Marks) -> Sliced[Slip | None]:
    """Find the slip that Check my marks reports.

    A missing ★ counts if a marked position leads to it, or if only ★s are left to mark.
    """
    shows = notation_of(game).map.shows
    due: set[Position] = set()
    if (yield from _only_stars_are_left(analysis, shows, marks)):
        due.update(filter(shows, analysis.safe))
    else:
        for position in marks.positions:
            due.update(analysis.moves(position))
            yield
    return (yield from topmost_slip(analysis, marks, due))


def _only_stars_are_left(
    analysis: Analysis, shows: Callable[[Position], bool], marks: Marks
) -> Sliced[bool]:
    marked = marks.positions
    for position in filter(shows, analysis.positions):
        if position not in marked and position not in analysis.safe:
            return False
        yield
    return True


def _from_the_top(game: Rules, position: Position) -> tuple[int, Position]:
    """Sort higher rows first, and one row from the left, as the solver goes."""
    return -game.height(position), position


def _relied_on(analysis: Analysis, marks: Marks) -> Sliced[set[Position]]:
    """Find the safe positions in reach of a mark from which no pencilled ★ is in reach."""
    found: set[Position] = set()
    for position in marks.positions - analysis.safe:
        moves = analysis.moves(position)
        if marks.stars.isdisjoint(moves):
            found |= analysis.safe.intersection(moves)
        yield
    return found


def _consequences(
    analysis: Analysis, marks: Marks, slip: Position, wrong: frozenset[Position]
) -> Sliced[frozenset[Position]]:
    """Find the wrong marks that obey the two rules, and so are wrong only because of the slip."""
    spoiled = {slip}
    for position in sorted(wrong, key=partial(_from_the_top, analysis.game)):
        moves = analysis.moves(position)
        obeys_the_rules = (position in marks.stars) == marks.stars.isdisjoint(moves)
        if obeys_the_rules and not spoiled.isdisjoint(moves):
            spoiled.add(position)
        yield
    return frozenset(spoiled - {slip})
