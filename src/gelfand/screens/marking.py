"""The learner marks the safe squares of a board."""

from collections.abc import Iterator

from gelfand.board import Board
from gelfand.coach.hints import Advice
from gelfand.coach.marking import Marking
from gelfand.game.scene import Arrow, Scene
from gelfand.game.telling import tell
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.cursor import step_cursor
from gelfand.screens.play import Play
from gelfand.square import Square
from gelfand.text.catalogue import say
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.layout import SPRING, Row, heading, paragraph
from gelfand.view.widgets import Button


class Mark(Screen):
    name = "mark.name"

    def __init__(self, app: App, board: Board) -> None:
        super().__init__()
        self.app = app
        self.marking = Marking(board)
        self._cursor: Square | None = None
        self._centre = board.goal  # of a zoomed view
        self._last: tuple[Square, Advice] | None = None

    def _play(self) -> None:
        self.app.screens.open(Play(self.app, self.marking.game()))

    def on_click(self, square: Square) -> None:
        if self.marking.done:
            return
        self._last = square, self.marking.mark(square)
        self._centre = square
        if square not in self.marking.found:
            self.app.sound("refuse")
        elif self.marking.done:
            self.app.sound("win")
        else:
            self.app.sound("move")

    def on_key(self, key: Key) -> bool:
        if key.name in ARROW_STEPS:
            if self._cursor:  # the first press only shows the cursor
                self._centre = step_cursor(self.marking.board, self._cursor, key.name)
            self._cursor = self._centre
        elif key.name in ("space", "enter") and self._cursor and not self.marking.done:
            if not key.again:
                self.on_click(self._cursor)
        else:
            return False
        return True

    def scene(self) -> Scene:
        marking = self.marking
        arrows = []
        if self._last:
            square, advice = self._last
            if advice.move:
                arrows.append(Arrow(square, advice.move, "cross"))
        key_cursor = None if self.focus else self._cursor
        return Scene(
            marking.board,
            arrows=arrows,
            stars=marking.found,
            crosses=marking.refuted,
            cursor=key_cursor or self.hovered_square,
            follow=None if marking.done else self._centre,
        )

    def rows(self) -> Iterator[Row]:
        marking = self.marking
        yield heading(tell(marking.board, self.name))
        yield paragraph(tell(marking.board, "mark.task"), 5, "text", 18)
        found = say("mark.count", count=len(marking.found), total=len(marking.analysis.safe))
        yield paragraph(found, 1, "text", 18)
        yield paragraph(str(marking.tally()), 1)
        if marking.done:
            yield paragraph(str(marking.result()), 6, "text", 18)
        elif self._last:
            square, advice = self._last
            right = square in marking.found
            yield paragraph(str(advice.phrase), 6, "muted" if right else "warning", 18)
        else:
            yield paragraph(tell(marking.board, "mark.how"), 6, "muted", 18)
        yield SPRING
        if marking.done:
            yield Row(46, Button("play_it", self._play, primary=True))
        else:
            show = Button("show", lambda: self.on_click(marking.show_one()), key="hint")
            show.tapped = True
            yield Row(46, show)
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
