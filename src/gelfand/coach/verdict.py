"""Why a game was lost: the decision that lost it, and the mark that led to that, if one did."""

from typing import NamedTuple

from gelfand.coach.explanation import explain
from gelfand.coach.review import better_move, own_mistakes
from gelfand.coach.slips import Slip
from gelfand.game.marks import NO_MARKS, Marks
from gelfand.game.pencil import Pencil
from gelfand.game.scene import Scene
from gelfand.game.state import Game
from gelfand.square import Square
from gelfand.words.telling import tell


class Verdict(NamedTuple):
    game: Game
    ply: int  # the move that gave the win away, or 0 if the seat never had one
    marks: Marks | None  # as they stood then, unless that is no longer known
    ignored: Square | None = None  # a right mark that the person went against
    misled_by: Square | None = None  # a wrong mark that they followed
    slip: Square | None = None  # the wrong mark that that one follows from, which may be itself

    @property
    def words(self) -> str:
        game = self.game
        board = game.board
        if self.ply:
            better = self.ignored or better_move(game, self.ply).end
            said = [tell(board, "review.mistake.you", square=game.path[self.ply], move=better)]
        else:
            said = [tell(board, "verdict.second" if game.person else "verdict.first")]
        if self.ignored:
            said.append(self._about("verdict.ignored", self.ignored))
        if self.misled_by and self.slip and self.marks:
            said.append(self._about("verdict.misled", self.misled_by))
            if self.slip != self.misled_by:
                said.append(self._about("verdict.follows", self.slip))
            said.append(str(explain(board, self.slip, self.marks.stars).words))
        if self.marks == NO_MARKS and not self.ply:
            said.append(tell(board, "verdict.work_back"))
        return " ".join(said)

    def _about(self, key: str, square: Square) -> str:
        board = self.game.board
        sign = "★" if self.marks and square in self.marks.stars else "×"
        mark = "verdict.mark.start" if square == board.start else "verdict.mark"
        return tell(board, key, mark=tell(board, mark, sign=sign, square=square))

    def scene(self) -> Scene:
        """The board as it stood when the decision was made."""
        game = self.game
        start = game.board.start
        marks = self.marks or NO_MARKS
        if self.ply:
            better = better_move(game, self.ply)
            better = better._replace(end=self.ignored or better.end)
            scene = game.scene(self.ply - 1)._replace(
                arrows=[better],
                stars=frozenset([better.end]) - marks.stars,
                queried=[game.path[self.ply]],
            )
        else:
            scene = Scene(game.board, ringed=[start], follow=start).with_start_named()
        scene = scene.with_marks(marks)
        if self.slip and self.misled_by:
            queried = {*scene.queried, self.misled_by, self.slip}
            return Slip(self.slip, marks).over(scene)._replace(queried=queried)
        if not self.ply:
            return explain(game.board, start, marks.stars).over(scene)
        return scene


def judge(game: Game, pencil: Pencil) -> Verdict:
    """Judge a game in which a person has lost the win to COM, or never had it."""
    ply = max(own_mistakes(game), default=0)
    marks = pencil.recall(game.marks_then.get(ply))
    verdict = Verdict(game, ply, marks)
    if marks is None:
        return verdict
    safe = game.analysis.safe
    here = game.path[max(0, ply - 1)]
    moves = game.board.moves(here)
    wins = safe.intersection(moves)
    if ply:
        lures = marks.stars & {game.path[ply]}
        seen = marks.stars & wins
    elif here in marks.squares:  # the mark on the start decides the seat
        is_right = (here in marks.stars) == (here in safe)
        lures = frozenset([] if is_right else [here])
        seen = frozenset([here])
    else:  # a ★ in reach says to go first
        lures = marks.stars.intersection(moves) if here in safe else frozenset()
        seen = marks.stars & wins
    if not lures and seen:
        return verdict._replace(ignored=min(seen))
    if misleading := lures or marks.crosses & wins:
        square = min(misleading)
        return verdict._replace(misled_by=square, slip=_slip_behind(game, marks, square))
    return verdict


def _slip_behind(game: Game, marks: Marks, square: Square) -> Square:
    """Follow a wrong mark up the board, for as long as another wrong mark accounts for it."""
    board = game.board
    while True:
        moves = board.moves(square)
        stars_in_reach = marks.stars.intersection(moves)
        if square in marks.crosses:
            causes = stars_in_reach
        elif stars_in_reach:  # a ★ that breaks the rule by itself
            return square
        else:
            hidden = game.analysis.safe.intersection(moves)
            # Someone who marks only stars leaves a square empty for the sake of a ★ above it.
            beyond = (move for each in hidden for move in board.moves(each))
            causes = (hidden & marks.crosses) or marks.stars.intersection(beyond)
        if not causes:
            return square
        square = min(causes)
