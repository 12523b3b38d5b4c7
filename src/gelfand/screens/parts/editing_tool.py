"""The part of the editor that works on the board itself, to set walls, jumps and the start."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gelfand.boards.square import Square
from gelfand.draw.window.inputs import ARROW_STEPS, Key, Wheel
from gelfand.match.scene import Scene
from gelfand.screens.parts.base import Part, Screen
from gelfand.screens.parts.preview import Preview


class EditingTool(Part):
    def __init__(self, screen: Screen, preview: Preview) -> None:
        self.screen = screen
        self.preview = preview
        self.next_game = preview.next_game
        self.inventing = False  # whether a click sets a jump, and not a wall
        self.lifted = False  # whether the piece is waiting to be put on its new start
        self._carrying = False
        self._gesture = object()  # changes that share a gesture are undone together
        self._cursor: Square | None = None  # the keyboard's place, and where a big board zooms
        self._laying: bool | None = None  # during a drag, whether it builds walls or removes them

    @property
    def cursor(self) -> Square | None:
        if self._cursor is None:
            return None
        goal = self.next_game.game.goal  # the board may have shrunk under the cursor
        return Square(min(self._cursor.file, goal.file), min(self._cursor.rank, goal.rank))

    def _try(self, change: Callable[[], None]) -> None:
        if not self.preview.attempt(change):
            self.preview.app.sound("refuse")

    def _touch(self, square: Square) -> bool:
        """Lift or put down the piece, or toggle a jump or a wall. Return True for a wall."""
        next_game = self.next_game
        was_lifted = self.lifted
        on_start = square == next_game.game.start
        self._gesture = object()
        self.lifted = on_start and not was_lifted
        if on_start:
            self.preview.problem = None
        elif was_lifted:
            self._try(partial(next_game.start_on, square))
        elif self.inventing:
            self._try(partial(next_game.toggle_jump, square))
        else:
            wall = not next_game.game.is_wall(square)
            self._try(partial(next_game.build, [square], wall, self._gesture))
            return True
        return False

    def on_click(self, square: Square) -> None:
        board = self.next_game.game
        self._carrying = square == board.start
        wall = not board.is_wall(square)
        self._laying = wall if self._touch(square) else None

    def on_drag(self, squares: Sequence[Square]) -> None:
        board = self.next_game.game
        line = set(squares) - {board.start, board.goal}
        if line and self._laying is not None:
            self.next_game.build(line, self._laying, self._gesture)

    def on_release(self, square: Square | None) -> None:
        if self._carrying and square != self.next_game.game.start:
            self.lifted = False
            if square:
                self.next_game.start_on(square)
        self._carrying = False
        self._laying = None

    def on_wheel(self, wheel: Wheel) -> bool:
        if wheel.steps > 0:
            self._cursor = self.screen.hovered_position or self.cursor
        else:
            self._cursor = None
        return True

    def shortcuts(self) -> Iterator[str]:
        yield from ("cursor", "wall")

    def on_key(self, key: Key) -> bool:
        if key.name in ARROW_STEPS:
            at = self.cursor
            step = self.screen.view.map.step
            self._cursor = step(at, key.name) if at else self.next_game.game.start
        elif key.name == "space" and self.cursor and not key.again:
            self._touch(self.cursor)
        elif key.name == "escape" and self.lifted:
            self.lifted = False
        else:
            return False
        return True

    def scene(self) -> Scene:
        scene = self.preview.scene()
        screen = self.screen
        key_cursor = None if screen.focus else self.cursor
        return scene._replace(
            cursor=key_cursor or screen.hovered_position,
            follow=self.cursor,
            carried=screen.pointer if self._carrying else None,
            lit=[scene.game.start] if self.lifted else scene.game.moves(scene.game.start),
        )
