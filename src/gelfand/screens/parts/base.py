"""A screen has a stage, a panel and a keyboard focus, and is built from parts."""

from collections.abc import Callable, Iterable, Sequence

from gelfand.draw.window.inputs import NOWHERE, Key, Wheel
from gelfand.draw.window.layout import Frame, Row, arrange, place_chips
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.stage import Stage
from gelfand.draw.window.widgets import Chip, Widget
from gelfand.game import Position
from gelfand.games.figures.figure import Touch
from gelfand.match.analysis import Analysis
from gelfand.match.scene import Scene
from gelfand.match.session import Session
from gelfand.notation.choose import tell
from gelfand.support.catalogue import say


class Part:
    """A part is something on a screen that answers input.

    An `on_` method returns True to keep the input, so that no later part is offered it.
    """

    def scene(self) -> Scene:
        raise NotImplementedError

    @property
    def analysis(self) -> Analysis | None:
        """The analysis that the main loop works on between frames, if there is one."""
        return None

    def next_slice(self) -> bool:
        """Do a slice of whatever takes long, between frames, and say whether there was any."""
        analysis = self.analysis
        if not (analysis and analysis.busy):
            return False
        analysis.next_slice()
        return True

    def shown(self) -> None:
        """Get ready to be shown. This is called each time the screen comes to the top."""

    def update(self) -> None:
        """Catch up with the clock and the game. This is called every frame."""

    def shortcuts(self) -> Iterable[str]:
        """Return the keys that `on_key` answers just now, by their names in `keys.KEYS`."""
        return ()

    def on_key(self, key: Key) -> bool | None:
        """Answer a key. If no part keeps it, it presses the button that has it as a shortcut."""

    def on_hover(self) -> bool | None:
        """Answer the pointer's coming onto another widget or position, or being dragged."""

    def on_double_click(self, position: Position) -> bool | None:
        return self.on_click(position)

    def on_release(self, position: Position | None) -> bool | None:
        """Answer the end of a press on the map. The position is None if it ended elsewhere."""

    def on_click(self, position: Position) -> bool | None: ...
    def on_right_click(self, position: Position) -> bool | None: ...
    def on_drag(self, positions: Sequence[Position]) -> bool | None:
        """Answer a drag, which has newly come over those positions."""

    def on_touch(self, touch: Touch) -> bool | None:
        """Answer a click on the counters."""

    def on_wheel(self, wheel: Wheel) -> bool | None: ...
    def on_drop(self, path: str) -> bool | None: ...


class Backdrop(Part):
    """A backdrop shows the stage of the screen underneath, for a screen that is only a panel."""

    def __init__(self, under: "Screen") -> None:
        self._under = under

    def scene(self) -> Scene:
        return self._under.scene()._replace(
            reach=(), preview=None, cursor=None, aim=None, tip=None, cheer=None, touchable=False
        )


class Screen(Part):
    """A screen describes its panel with `rows` and its stage with `scene`.

    Input is offered to each of its parts in turn, and last to the screen itself.
    """

    name = ""  # the catalogue's key for what the title calls this screen
    session: Session | None = None  # what the loop should be playing

    def __init__(self, *parts: Part) -> None:
        self.parts = *parts, self
        self.view = Stage()
        self.widgets: list[Widget] = []
        self.focus = ""  # a widget's name. With none, the keys go to the stage
        self.pointer = NOWHERE

    def rows(self) -> Iterable[Row]:
        raise NotImplementedError

    def scene(self) -> Scene:
        last_part = self.parts[-2]  # the very last entry is the screen itself
        return last_part.scene()

    def title(self) -> str:
        if not self.name:
            return say("title.game")
        return f"{say('title.game')} - {tell(self.view.scene.game, self.name)}"

    def chips(self) -> Iterable[Chip]:
        """Return the switches for the corner of the stage."""
        return ()

    def offer(self, call: Callable[[Part], bool | None]) -> bool:
        """Call each part in turn until one keeps the input, and say whether one did."""
        return any(map(call, self.parts))

    # Layout and drawing

    def arrange(self, frame: Frame) -> None:
        self.frame = frame
        scene = self.scene()
        panel = arrange(self.rows(), frame)
        switches = list(self.chips())
        self.view.pointer = self.pointer
        self.view.has_switches |= bool(switches)  # their room is kept, so that the map stays still
        # Twice, because what the pointer is over depends on where the map is, and the reverse.
        self.view.arrange(scene, frame.stage, frame.scale)
        place_chips(switches, frame, in_strip=self.view.strip is not None)
        self.widgets = [*panel, *switches]
        self.view.switches = [chip.rect for chip in switches]
        again = self.scene()
        if again != scene:
            self.view.arrange(again, frame.stage, frame.scale)

    def draw(self, pen: Pen) -> None:
        """Draw the stage and the panel, skipping what lies outside the surface's clip."""
        frame = self.frame
        clip = pen.surface.get_clip()
        hovered = self.hovered_widget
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
        for widget in self.widgets:
            if widget.enabled and widget.rect.collidepoint(self.pointer):
                return widget
        return None

    @property
    def hovered_position(self) -> Position | None:
        return None if self.hovered_widget else self.view.position_at(self.pointer)

    @property
    def hovered_touch(self) -> Touch | None:
        return None if self.hovered_widget else self.view.touch_at(self.pointer)

    @property
    def focused(self) -> Widget | None:
        for widget in self.widgets:
            if widget.name and widget.name == self.focus:
                return widget
        return None
