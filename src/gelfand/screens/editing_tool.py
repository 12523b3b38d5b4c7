"""The part of the editor that works on the board itself: walls, jumps and the start."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from gelfand.game.scene import Scene
from gelfand.screens.base import Part, Screen
from gelfand.screens.cursor import step_cursor
from gelfand.screens.preview import Preview
from gelfand.square import Square
from gelfand.text.errors import BadInput
from gelfand.view.inputs import ARROW_STEPS, Key, Wheel


class EditingTool(Part):
    def __init__(self, screen: Screen, preview: Preview) -> None:
        self.screen, self.preview, self.next_game = screen, preview, preview.next_game
        self.inventing = False  # whether a click sets a jump, and not a wall
        self.lifted = False  # whether the piece is waiting to be put on its new start
        self._carrying, self._gesture = False, object()
        self._cursor: Square | None = None  # the keyboard's place, and where a big board zooms
        self._stroke: tuple[bool, Square] | None = None  # what a drag lays, and where it last was

    @property
    def cursor(self) -> Square | None:
        at, goal = self._cursor, self.next_game.board.goal
        return at and Square(min(at.file, goal.file), min(at.rank, goal.rank))

    def _try(self, change: Callable[[], None]) -> None:
        try:
            change()
            self.preview.problem = None
        except BadInput as refusal:
            self.preview.problem = refusal.phrase
            self.preview.app.sound("refuse")

    def _touch(self, square: Square) -> bool:
        """Say whether it began a line of walls."""
        next_game, lifted, self._gesture = self.next_game, self.lifted, object()
        self.lifted = square == next_game.board.start and not lifted
        if square == next_game.board.start:
            self.preview.problem = None
        elif lifted or self.inventing:
            self._try(partial(next_game.start_on if lifted else next_game.toggle_jump, square))
        else:
            self._try(
                partial(
                    next_game.build, [square], not next_game.board.is_wall(square), self._gesture
                )
            )
            return True
        return False

    def on_click(self, square: Square) -> None:
        self._carrying, wall = (
            square == self.next_game.board.start,
            not self.next_game.board.is_wall(square),
        )
        self._stroke = (wall, square) if self._touch(square) else None

    def on_drag(self, squares: Sequence[Square]) -> None:
        if not (self._stroke and squares):
            return
        wall, last = self._stroke
        self._stroke, line = (wall, squares[-1]), set()
        for (file, rank), (to_file, to_rank) in pairwise([last, *squares]):
            across, up = to_file - file, to_rank - rank
            steps = max(abs(across), abs(up))  # a quick mouse skips squares
            shares = (i / steps for i in range(1, steps + 1))
            line |= {
                Square(round(file + across * each), round(rank + up * each)) for each in shares
            }
        if line := line - {self.next_game.board.start, self.next_game.board.goal}:
            self.next_game.build(line, wall, self._gesture)

    def on_release(self, square: Square | None) -> None:
        if self._carrying and square != self.next_game.board.start:
            self.lifted = False
            if square:
                self.next_game.start_on(square)
        self._carrying, self._stroke = False, None

    def on_wheel(self, wheel: Wheel) -> bool:
        self._cursor = (self.screen.hovered_square or self.cursor) if wheel.steps > 0 else None
        return True

    def on_key(self, key: Key) -> bool:
        if key.name in ARROW_STEPS:
            self._cursor = step_cursor(self.next_game.board, self.cursor, key.name)
        elif key.name == "space" and self.cursor and not key.again:
            self._touch(self.cursor)
        elif key.name == "escape" and self.lifted:
            self.lifted = False
        else:
            return False
        return True

    def scene(self) -> Scene:
        scene, screen = self.preview.scene(), self.screen
        cursor = (None if screen.focus else self.cursor) or screen.hovered_square
        return scene._replace(
            cursor=cursor,
            follow=self.cursor,
            carried=screen.pointer if self._carrying else None,
            lit=[scene.board.start] if self.lifted else scene.board.moves(scene.board.start),
        )
