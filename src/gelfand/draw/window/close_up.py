"""A close-up draws one position large: as counters if it has any, and otherwise as a card."""

from pygame import Rect

from gelfand.draw.window import faces
from gelfand.draw.window.figure import FigureView
from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.pen import Pen
from gelfand.games.figures.figure import Touch
from gelfand.match.scene import Scene

LARGEST_TYPE = 44  # units
LINE = 36
TALLEST_CARD = 190
PADDING = 14
COUNTER_ABOVE_A_MAP = 25
SHARE_ABOVE_A_MAP = 0.3  # of the room


class CloseUp:
    """A close-up takes the top of its room, or all of the room while the map is folded away."""

    def __init__(self, scene: Scene, room: Rect, scale: float) -> None:
        self._scene = scene
        self._figure_view = None
        self.rect = room.copy()
        padding = round(PADDING * scale)
        moves = scene.game.played_moves(scene.subject) if self._is_touchable else ()
        if figure := scene.notation.figure(scene.subject, moves, scene.aim):
            if not scene.folded:
                wanted = figure.height * COUNTER_ABOVE_A_MAP * scale + 2 * padding
                self.rect.height = round(min(wanted, room.height * SHARE_ABOVE_A_MAP))
            inside = self.rect.inflate(-4 * padding, -padding).move(0, padding // 2)
            self._figure_view = FigureView(scene, figure, inside, scale)
        elif picture := scene.notation.close_up(scene.game.start):  # so that its height is fixed
            units = min(TALLEST_CARD, LINE * (picture.count("\n") + 1) + 2.5 * PADDING)
            self.rect.height = min(room.height, round(units * scale))
        else:
            self.rect.height = 0

    @property
    def _is_touchable(self) -> bool:
        return self._scene.touchable and not self._scene.pointed

    def touches(self) -> list[tuple[Rect, Touch]]:
        """Return the places that can be clicked. Of two that overlap, the later lies on top."""
        view = self._figure_view
        if not (view and self._is_touchable):
            return []
        return [(view.rect(touch.box), touch) for touch in view.figure.touches]

    def touch_at(self, pixel: Pixel) -> Touch | None:
        under = [touch for rect, touch in self.touches() if rect.collidepoint(pixel)]
        return under[-1] if under else None

    def draw(self, pen: Pen, pointer: Pixel) -> None:
        pen.fill(self.rect, pen.theme.background)
        if self._figure_view:
            self._figure_view.draw(pen)
            for rect, touch in self.touches():
                if touch.label:
                    _draw_button(pen, rect, touch.label, rect.collidepoint(pointer))
        elif self.rect:
            room = pen.inset(self.rect, 24, PADDING).move(0, pen.px(PADDING / 2))
            _draw_card(pen, room, self._scene)


def _draw_button(pen: Pen, rect: Rect, label: str, hovered: bool) -> None:
    theme = pen.theme
    box = rect.inflate(-rect.height // 9, -rect.height // 9)
    pen.box(box, theme.accent if hovered else theme.button_hover)
    size = max(14, min(22, 0.5 * rect.height / pen.scale))
    pen.line(label, box, size, theme.on_accent if hovered else theme.text, bold=True)


def _draw_card(pen: Pen, room: Rect, scene: Scene) -> None:
    """Draw the position's card as large as fits. A previewed move has the mover's colour."""
    picture = scene.notation.close_up(scene.preview or scene.subject)
    largest = pen.px(LARGEST_TYPE)
    width, height = faces.measure(picture, largest, faces.column_width([picture], largest))
    share = min(1, room.width / (width + largest), room.height / height)
    size = max(1, int(largest * share))
    face = faces.picture(picture, size, faces.column_width([picture], size), pen.theme.ink)
    card = Rect(0, 0, face.get_width() + size, room.height + pen.px(PADDING / 2))
    card.center = room.center
    mover = pen.theme.side(scene.sides[(len(scene.path) - 1) % 2])
    pen.framed_box(card, pen.theme.light, mover.colour if scene.preview else pen.theme.light)
    pen.stamp(face, room.center)
