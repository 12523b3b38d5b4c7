"""Telling a slip in pencil from the marks that merely follow from it.

A slip is a mark that breaks one of the two rules, given the person's own marks above it:

    ×   if the opponent, who moves next, could reach a ★ from there
    ★   if they could not

Above the topmost slip every mark is right, so there the person's marks and the solver's agree.
"""

from collections.abc import Collection
from typing import NamedTuple

from gelfand.board import Board
from gelfand.game import telling
from gelfand.game.analysis import Analysis
from gelfand.game.notes import Notes
from gelfand.game.reach import reachable
from gelfand.game.scene import Arrow, Scene
from gelfand.game.survey import count_walls
from gelfand.square import Square
from gelfand.text.catalogue import Phrase


class Slip(NamedTuple):
    square: Square
    kind: str  # finds its sentence
    star_in_reach: Square | None = None  # the ★ that makes a pencilled ★ wrong
    consequences: frozenset[Square] = frozenset()  # wrong marks that follow from it by the rules

    def why(self, board: Board, opponent: object = "COM") -> Phrase:
        fields = {"square": self.square, "move": self.star_in_reach, "opponent": opponent}
        why = telling.phrase(board, f"slip.{self.kind}", **fields)
        return Phrase("slip.faded", why=why) if self.consequences else why

    def over(self, scene: Scene) -> Scene:
        """Point at the slip alone, with the opponent's moves from it."""
        scene = scene.with_moves(self.square, "com").naming(self.square)
        if self.star_in_reach:
            arrow = Arrow(self.square, self.star_in_reach, "com")
            scene = scene._replace(arrows=[arrow], lit=[self.star_in_reach])
            scene = scene.naming(self.star_in_reach)
        return scene._replace(
            flagged=[self.square], faded=self.consequences, follow=self.square, preview=None
        )


def topmost_slip(analysis: Analysis, notes: Notes, due: Collection[Square] = ()) -> Slip | None:
    """The highest slip, if there is one.

    A missing ★ is one if its square is `due`, or if a mark below is wrong or unfounded without it.
    """
    board = analysis.board
    safe = analysis.safe
    wrong = (notes.stars - safe) | (notes.crosses & safe)
    missing = safe.intersection(due) | _relied_on(analysis, notes)
    left_out = missing - notes.marked
    if not (wrong or left_out):
        return None
    square = max(wrong | left_out, key=_height)
    moves = board.moves(square)
    star_in_reach = next((move for move in moves if move in notes.stars), None)
    if square in notes.stars:
        kind = "star" if moves else "star.last"
    else:
        kind = "cross" if square in notes.crosses else "left_out"
        kind += "" if moves else ".last"
    return Slip(square, kind, star_in_reach, _consequences(analysis, notes, square, wrong))


def passed_over(analysis: Analysis, notes: Notes) -> frozenset[Square]:
    """The squares that someone who asks for a check has gone past."""
    board = analysis.board
    unsafe = board.files * board.ranks - count_walls(board) - len(analysis.safe)
    if len(notes.marked - analysis.safe) == unsafe:  # nothing but stars is left to mark
        return analysis.safe
    return frozenset(move for square in notes.marked for move in board.moves(square))


def in_play(analysis: Analysis) -> frozenset[Square]:
    """The squares that a game can visit. Someone who is about to play needs every ★ of those."""
    start = analysis.board.start
    return frozenset([start, *reachable(analysis.board, start)])


def _height(square: Square) -> tuple[int, int]:
    """Higher rows first, and in one row from the left, as the solver goes."""
    return sum(square), square.rank


def _relied_on(analysis: Analysis, notes: Notes) -> frozenset[Square]:
    """The safe squares in reach of a mark from which no pencilled ★ is in reach."""
    found: set[Square] = set()
    for square in notes.marked - analysis.safe:
        moves = analysis.board.moves(square)
        if notes.stars.isdisjoint(moves):
            found |= analysis.safe.intersection(moves)
    return frozenset(found)


def _consequences(
    analysis: Analysis, notes: Notes, slip: Square, wrong: frozenset[Square]
) -> frozenset[Square]:
    spoiled = {slip}
    for square in sorted(wrong, key=_height, reverse=True):
        moves = analysis.board.moves(square)
        obeys_the_rules = (square in notes.stars) == notes.stars.isdisjoint(moves)
        if obeys_the_rules and not spoiled.isdisjoint(moves):
            spoiled.add(square)
    return frozenset(spoiled - {slip})
