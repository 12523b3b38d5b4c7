"""A verdict names the decision that lost a game, and any pencil mark that led to it."""

from typing import NamedTuple

from gelfand.coach.explanation import explain, scrolled_to
from gelfand.coach.review import better_move, mistake_in_words, own_mistakes
from gelfand.coach.slips import Slip
from gelfand.game import Position
from gelfand.match.marks import NO_MARKS, Marks
from gelfand.match.match import Match, as_played
from gelfand.match.pencil import Pencil
from gelfand.match.scene import Arrow, Scene
from gelfand.notation.choose import notation_of, tell


class Verdict(NamedTuple):
    match: Match
    ply: int  # the move that gave the win away, or 0 if the seat never had one
    marks: Marks | None  # as they stood then, unless that is no longer known
    ignored: Position | None = None  # a right mark that the person went against
    misled_by: Position | None = None  # a wrong mark that they followed
    slip: Position | None = None  # the first wrong mark behind `misled_by`, or that mark itself

    @property
    def words(self) -> str:
        match = self.match
        game = match.game
        if self.ply:
            said = [str(mistake_in_words(match, self.ply, self._better_move.end))]
            if not self.misled_by:  # otherwise the wrong mark is explained instead
                why = explain(game, match.path[self.ply]).as_played()
                said.append(str(why.words))
        elif match.drawn:
            return tell(game, "verdict.drawn")
        else:
            said = [tell(game, "verdict.second" if match.person else "verdict.first")]
        if self.ignored:
            said.append(self._about("verdict.ignored", self.ignored))
        if self.misled_by and self.slip and self.marks:
            said.append(self._about("verdict.misled", self.misled_by))
            if self.slip != self.misled_by:
                said.append(self._about("verdict.follows", self.slip))
            why = explain(game, self._as_played(self.slip), self.marks.stars).as_played()
            said.append(str(why.words))
        notation = notation_of(game)
        can_be_marked = notation.map.is_whole and not notation.has_result
        if self.marks == NO_MARKS and not self.ply and can_be_marked:
            said.append(tell(game, "verdict.work_back"))
        return " ".join(said)

    @property
    def _better_move(self) -> Arrow:
        """The move to the person's own ★ if they ignored one, or else the best move."""
        better = better_move(self.match, self.ply)
        if not self.ignored:
            return better
        return better._replace(end=as_played(self.match.game, better.start, self.ignored))

    def _as_played(self, position: Position) -> Position:
        """Return a marked position as the match has it or could have had it, if it is near."""
        match = self.match
        before = match.path[max(0, self.ply - 1)]
        near = [*match.path[: self.ply + 2], *match.game.played_moves(before)]
        return next((each for each in near if each == position), position)

    def _about(self, key: str, position: Position) -> str:
        game = self.match.game
        position = self._as_played(position)
        sign = "★" if self.marks and position in self.marks.stars else "×"
        mark = "verdict.mark.start" if position == game.start else "verdict.mark"
        return tell(game, key, mark=tell(game, mark, sign=sign, position=position))

    def scene(self) -> Scene:
        """Return the picture of the game as it stood when the decision was made."""
        match = self.match
        start = match.game.start
        marks = self.marks or NO_MARKS
        if self.ply:
            better = self._better_move
            scene = match.scene(self.ply - 1).with_marks(marks)
            scene = scene._replace(arrows=[better], queried=[match.path[self.ply]])
            scene = scene.marking(better.end, match.analysis.outcome(better.end))
            scene = scrolled_to(scene, better.end)
        else:
            scene = Scene(match.game, ringed=[start], follow=start).with_start_named()
        scene = scene.with_marks(marks)
        if self.slip and self.misled_by:
            queried = {*scene.queried, self.misled_by, self.slip}
            return Slip(self.slip, marks).over(scene)._replace(queried=queried)
        if not self.ply:
            return explain(match.game, start, marks.stars).over(scene)
        explained = explain(match.game, match.path[self.ply]).over(scene)
        arrows = [*scene.arrows, *explained.arrows]
        return explained._replace(arrows=arrows, follow=scene.follow, cursor=None, tags=())


def judge(match: Match, pencil: Pencil) -> Verdict:
    """Judge a game in which a person has lost to COM, or has drawn with no mistake made."""
    ply = max(own_mistakes(match), default=0)
    marks = pencil.recall(match.marks_then.get(ply))
    verdict = Verdict(match, ply, marks)
    if marks is None:
        return verdict
    safe = match.analysis.safe
    here = match.path[max(0, ply - 1)]
    moves = match.game.moves(here)
    wins = safe.intersection(moves)
    if ply:
        followed = marks.stars & {match.path[ply]}
        seen = marks.stars & wins
    elif here in marks.positions:  # the mark on the start decides the seat
        is_right = (here in marks.stars) == (here in safe)
        followed = frozenset([] if is_right else [here])
        seen = frozenset([here])
    else:  # a ★ in reach says to go first
        followed = marks.stars.intersection(moves) if here in safe else frozenset()
        seen = marks.stars & wins
    if not followed and seen:
        return verdict._replace(ignored=min(seen))
    if misleading := followed or marks.crosses & wins:
        position = min(misleading)
        return verdict._replace(misled_by=position, slip=_slip_behind(match, marks, position))
    return verdict


def _slip_behind(match: Match, marks: Marks, position: Position) -> Position:
    """Follow a wrong mark up the board, for as long as another wrong mark accounts for it."""
    game = match.game
    while True:
        moves = game.moves(position)
        stars_in_reach = marks.stars.intersection(moves)
        if position in marks.crosses:
            causes = stars_in_reach
        elif stars_in_reach:  # a ★ that breaks the rule by itself
            return position
        else:
            hidden = match.analysis.safe.intersection(moves)
            # Someone who marks only stars leaves a position empty for the sake of a ★ above it.
            beyond = (move for each in hidden for move in game.moves(each))
            causes = (hidden & marks.crosses) or marks.stars.intersection(beyond)
        if not causes:
            return position
        position = min(causes)
