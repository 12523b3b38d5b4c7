"""The learner marks the safe squares of a board."""

from collections.abc import Iterator

from gelfand.board import Board
from gelfand.coach.hints import Advice
from gelfand.coach.marking import Marking
from gelfand.game.scene import Arrow, Scene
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
        self.app, self.marking = app, Marking(board)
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
            cursor=(None if self.focus else self._cursor) or self.hovered_square,
            follow=None if marking.done else self._centre,
        )

    def rows(self) -> Iterator[Row]:
        marking = self.marking
        yield heading(say(self.name))
        yield paragraph(say("mark.task"), 5, "text", 18)
        found = say("mark.count", count=len(marking.found), total=len(marking.analysis.safe))
        yield paragraph(found, 1, "text", 18)
        yield paragraph(str(marking.tally()), 1)
        wrong = self._last and self._last[0] not in marking.found
        answer = str(self._last[1].phrase) if self._last else say("mark.how")
        if marking.done:
            yield paragraph(str(marking.result()), 6, "text", 18)
        else:
            yield paragraph(answer, 6, "warning" if wrong else "muted", 18)
        yield SPRING
        show = Button("show", lambda: self.on_click(marking.show_one()), key="hint")
        show.tapped = True
        yield Row(46, Button("play_it", self._play, primary=True) if marking.done else show)
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
