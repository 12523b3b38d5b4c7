"""The kinds of thing that a step of the lesson asks for. `marking.py` has one more."""

from gelfand import Board, Square
from gelfand.coach.hints import refute
from gelfand.game.analysis import analyse
from gelfand.game.scene import Arrow, Scene
from gelfand.text.catalogue import Phrase


class SeatChoice:
    """Say which seat wins."""

    def __init__(self, board: Board) -> None:
        self._analysis = analyse(board)
        self.seat: int | None = None

    @property
    def done(self) -> bool:
        return self.seat == int(self._analysis.board.start in self._analysis.safe)

    @property
    def remark(self) -> Phrase | None:
        wrong = "lesson.not_second" if self.seat else "lesson.not_first"
        return None if self.seat is None else Phrase(wrong)

    def scene(self) -> Scene:
        board, shown = self._analysis.board, self.seat is not None
        return Scene(board, board.start, stars=self._analysis.safe if shown else frozenset())


class Copying:
    """COM tries each of the moves from a safe square, and the learner answers each."""

    def __init__(self, board: Board) -> None:
        self._analysis = analyse(board)
        self._star = min(self._analysis.safe)
        self._answered: list[tuple[Square, Square]] = []
        self.waiting = list(board.moves(self._star))
        self.remark: Phrase | None = None

    @property
    def done(self) -> bool:
        return not self.waiting

    def answer(self, square: Square) -> None:
        self.remark = None
        if square in self._analysis.safe:
            self._answered.append((self.waiting.pop(0), square))
        else:
            self.remark = refute(self._analysis, square).phrase

    def scene(self) -> Scene:
        board, star = self._analysis.board, self._star
        arrows = [Arrow(star, move, "com") for move, _ in self._answered]
        arrows += [Arrow(move, answer, "man") for move, answer in self._answered]
        if self.done:
            return Scene(board, arrows=arrows)
        here = self.waiting[0]
        arrows.append(Arrow(star, here, "com"))
        return Scene(board, here, arrows=arrows, reach=board.moves(here), sides=("man", "man"))
