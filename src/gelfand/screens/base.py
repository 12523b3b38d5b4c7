"""What a screen is: a board, a panel and a keyboard focus."""

from collections.abc import Callable, Iterable, Sequence

from gelfand.game.analysis import Analysis
from gelfand.game.scene import Scene
from gelfand.game.session import Session
from gelfand.square import Square
from gelfand.text.catalogue import say
from gelfand.view.board import BoardView
from gelfand.view.inputs import NOWHERE, Key, Wheel
from gelfand.view.layout import Frame, Row, arrange, in_corner
from gelfand.view.pen import Pen
from gelfand.view.widgets import Widget


class Part:
    """Something on a screen that answers input. An `on_` method returns True to keep it."""

    def scene(self) -> Scene:
        raise NotImplementedError

    @property
    def analysis(self) -> Analysis | None:
        """What the loop should be solving between frames."""
        return None

    def shown(self) -> None:
        """Called each time the screen comes to the top."""

    def update(self) -> None:
        """Called every frame, for whatever follows the clock."""

    def on_key(self, key: Key) -> bool | None:
        """A key that no part keeps presses the button that has it."""

    def on_hover(self) -> bool | None:
        """The pointer has come onto something else."""

    def on_double_click(self, square: Square) -> bool | None:
        return self.on_click(square)

    def on_release(self, square: Square | None) -> bool | None:
        """Every click on the board is followed by this, with None if the drag was cut short."""

    def on_click(self, square: Square) -> bool | None: ...
    def on_right_click(self, square: Square) -> bool | None: ...
    def on_drag(self, squares: Sequence[Square]) -> bool | None: ...
    def on_wheel(self, wheel: Wheel) -> bool | None: ...
    def on_drop(self, path: str) -> bool | None: ...


class Backdrop(Part):
    """The board of the screen underneath, for one that is only a panel."""

    def __init__(self, under: "Screen") -> None:
        self._under = under

    def scene(self) -> Scene:
        return self._under.scene()._replace(
            reach=(), preview=None, cursor=None, tip=None, cheer=None
        )


class Screen(Part):
    """It describes itself with `rows` and `scene`. Input goes to its parts, and then to it."""

    name = ""  # the catalogue's key for what the title calls this screen
    session: Session | None = None  # what the loop should be playing

    def __init__(self, *parts: Part) -> None:
        self.parts = *parts, self
        self.view = BoardView()
        self.widgets: list[Widget] = []
        self.focus = ""  # a widget's name. With none, the keys go to the board
        self.pointer = NOWHERE

    def rows(self) -> Iterable[Row]:
        raise NotImplementedError

    def scene(self) -> Scene:
        return self.parts[-2].scene()

    def title(self) -> str:
        return f"{say('title.game')} - {say(self.name)}" if self.name else say("title.game")

    def chips(self) -> Iterable[Widget]:
        """The switches in the board's corner, lowest first."""
        return ()

    def closed(self) -> None:
        """Called when this screen is left for good."""

    def offer(self, call: Callable[[Part], bool | None]) -> bool:
        """Call each part in turn until one keeps the input, and say whether one did."""
        return any(map(call, self.parts))

    def arrange(self, frame: Frame) -> None:
        self.frame = frame
        left = (board := (scene := self.scene()).board).ranks > board.files  # the emptier corner
        self.widgets = [*arrange(self.rows(), frame), *in_corner(list(self.chips()), frame, left)]
        # Twice, because what the pointer is over depends on where the board is, and the reverse.
        self.view.arrange(scene, frame.stage, frame.scale)
        if (again := self.scene()) != scene:
            self.view.arrange(again, frame.stage, frame.scale)

    def draw(self, pen: Pen) -> None:
        """As much as the surface's clip lets through."""
        frame, clip, hovered = self.frame, pen.surface.get_clip(), self.hovered_widget
        self.view.draw(pen)
        if not frame.stage.contains(clip):
            pen.fill(frame.rest, pen.theme.background)
            pen.box(frame.panel, pen.theme.panel, 16)
        if focused := self.focused:
            pen.framed_box(pen.inset(focused.rect, -4, -4), pen.theme.panel, pen.theme.focus, 13)
        for widget in self.widgets:
            if widget.rect.colliderect(clip):
                widget.draw(pen, widget is hovered)

    @property
    def hovered_widget(self) -> Widget | None:
        pointer = self.pointer
        return next((w for w in self.widgets if w.enabled and w.rect.collidepoint(pointer)), None)

    @property
    def hovered_square(self) -> Square | None:
        return None if self.hovered_widget else self.view.square_at(self.pointer)

    @property
    def focused(self) -> Widget | None:
        return next((w for w in self.widgets if w.name and w.name == self.focus), None)
