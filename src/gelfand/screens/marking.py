"""The learner marks the safe squares of a board."""

from collections.abc import Iterator

from gelfand import Board, Square
from gelfand.coach.hints import Advice
from gelfand.coach.marking import Marking
from gelfand.game.scene import Arrow, Scene
from gelfand.screens.app import App
from gelfand.screens.base import Part, Screen
from gelfand.screens.cursor import step_cursor
from gelfand.text.catalogue import say
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.layout import SPRING, Row, heading, paragraph
from gelfand.view.widgets import Button


class Marker(Part):
    """The part that does the marking, here and in the lesson."""

    def __init__(self, app: App, screen: Screen, board: Board) -> None:
        self.app, self.screen, self.marking = app, screen, Marking(board)
        self._cursor: Square | None = None
        self._centre = board.goal  # of a zoomed view
        self._last: tuple[Square, Advice] | None = None

    def on_click(self, square: Square) -> None:
        self._last = square, self.marking.mark(square)
        self._centre = square
        right = square in self.marking.found
        self.app.sound("refuse" if not right else "win" if self.marking.done else "move")

    def on_key(self, key: Key) -> bool:
        if key.name in ARROW_STEPS:
            board = self.marking.board
            self._cursor = self._cursor and step_cursor(board, self._cursor, key.name)
            self._cursor = self._centre = self._cursor or self._centre
        elif key.name in ("space", "enter") and self._cursor and not self.marking.done:
            if not key.again:
                self.on_click(self._cursor)
        else:
            return False
        return True

    def scene(self) -> Scene:
        marking, arrows = self.marking, []
        if self._last and (move := self._last[1].move):
            arrows.append(Arrow(self._last[0], move, "cross"))
        return Scene(
            marking.board,
            arrows=arrows,
            stars=marking.found,
            crosses=marking.refuted,
            cursor=(None if self.screen.focus else self._cursor) or self.screen.hovered_square,
            follow=None if marking.done else self._centre,
        )

    def rows(self, when_done: str) -> Iterator[Row]:
        marking = self.marking
        found = say("mark.count", count=len(marking.found), total=len(marking.analysis.safe))
        yield paragraph(found, 1, "text", 18)
        if marking.done:
            yield paragraph(when_done, 5, "text", 18)
            return
        wrong = self._last and self._last[0] not in marking.found
        answer = str(self._last[1].phrase) if self._last else say("mark.how")
        yield paragraph(answer, 4, "warning" if wrong else "muted", 18)
        yield Row(42, Button("show", lambda: self.on_click(marking.next_from_goal()), key="hint"))


class Mark(Screen):
    name = "mark.name"

    def __init__(self, app: App, board: Board) -> None:
        self.app, self._marker = app, Marker(app, self, board)
        super().__init__(self._marker)

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        yield paragraph(say("mark.task"), 5, "text", 18)
        yield from self._marker.rows(say("mark.done"))
        yield SPRING
        done = self._marker.marking.done
        yield Row(46, Button("back", self.app.back, key="escape", primary=done))
