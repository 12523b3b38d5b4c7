"""Telling a slip in pencil from the marks that merely follow from it.

A slip is a mark that breaks one of the two rules, given the person's own marks above it:

    ×   if the opponent, who moves next, could reach a ★ from there
    ★   if they could not

Above the topmost slip every mark is right, so there the person's marks and the solver's agree.
"""

from collections.abc import Collection
from typing import NamedTuple

from gelfand.board import Board
from gelfand.coach.explanation import explain
from gelfand.game.analysis import Analysis
from gelfand.game.marks import Marks
from gelfand.game.scene import Scene
from gelfand.game.slices import Sliced
from gelfand.square import Square
from gelfand.text.catalogue import Phrase
from gelfand.words.telling import phrase, telling_of


class Slip(NamedTuple):
    square: Square
    marks: Marks
    consequences: frozenset[Square] = frozenset()  # wrong marks that follow from it by the rules

    def why(self, board: Board) -> Phrase:
        why = explain(board, self.square, self.marks.stars).words
        if not self.marks.on(self.square):
            why = phrase(board, "slip.left_out", square=self.square, why=why)
        return Phrase("slip.faded", why=why) if self.consequences else why

    def over(self, scene: Scene) -> Scene:
        scene = explain(scene.board, self.square, self.marks.stars).over(scene)
        return scene._replace(queried=[self.square], faded=self.consequences)


def wrong_marks(analysis: Analysis, marks: Marks) -> frozenset[Square]:
    return (marks.stars - analysis.safe) | (marks.crosses & analysis.safe)


def topmost_slip(analysis: Analysis, marks: Marks, due: Collection[Square]) -> Sliced[Slip | None]:
    """Find the highest slip, if there is one.

    A missing ★ is one if its square is `due`, or if a mark below is wrong or unfounded without it.
    """
    wrong = wrong_marks(analysis, marks)
    relied_on = yield from _relied_on(analysis, marks)
    left_out = (analysis.safe.intersection(due) | relied_on) - marks.squares
    if not (wrong or left_out):
        return None
    square = max(wrong | left_out, key=_height)
    consequences = yield from _consequences(analysis.board, marks, square, wrong)
    return Slip(square, marks, consequences)


def check(analysis: Analysis, board: Board, marks: Marks) -> Sliced[Slip | None]:
    """Check my marks. A ★ is due on each square that the marks have gone past."""
    empty = set(telling_of(board).squares()) - marks.squares
    due: set[Square] = set()
    if empty <= analysis.safe:  # nothing but stars is left to mark
        due = empty
    else:
        for square in marks.squares:
            due.update(board.moves(square))
            yield
    return (yield from topmost_slip(analysis, marks, due))


def _height(square: Square) -> tuple[int, int]:
    """Higher rows first, and in one row from the left, as the solver goes."""
    return sum(square), square.rank


def _relied_on(analysis: Analysis, marks: Marks) -> Sliced[set[Square]]:
    """The safe squares in reach of a mark from which no pencilled ★ is in reach."""
    found: set[Square] = set()
    for square in marks.squares - analysis.safe:
        moves = analysis.board.moves(square)
        if marks.stars.isdisjoint(moves):
            found |= analysis.safe.intersection(moves)
        yield
    return found


def _consequences(
    board: Board, marks: Marks, slip: Square, wrong: frozenset[Square]
) -> Sliced[frozenset[Square]]:
    spoiled = {slip}
    for square in sorted(wrong, key=_height, reverse=True):
        moves = board.moves(square)
        obeys_the_rules = (square in marks.stars) == marks.stars.isdisjoint(moves)
        if obeys_the_rules and not spoiled.isdisjoint(moves):
            spoiled.add(square)
        yield
    return frozenset(spoiled - {slip})
