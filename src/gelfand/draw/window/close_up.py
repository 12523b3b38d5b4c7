"""A close-up draws one position large: as counters if it has any, and otherwise as a card."""

from math import ceil

from pygame import Rect

from gelfand.draw.window import faces
from gelfand.draw.window.figure import FigureView
from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.pen import Pen
from gelfand.game import Position
from gelfand.games.figures.figure import Figure, Touch
from gelfand.match.scene import Scene
from gelfand.notation.maps.cards import CardMap
from gelfand.support.catalogue import say

LARGEST_TYPE = 44  # units
LINE = 36
TALLEST_CARD = 190
PADDING = 14
COUNTER_ABOVE_A_MAP = 25
SHARE_ABOVE_A_MAP = 0.3  # of the room's height
GALLERY_SHARE = 0.48  # of its height
COUNTER_IN_THE_GALLERY = 38
VERDICT = 44  # the height of the line that says ★ or ×
SHARE_BESIDE = 0.22  # of its width


class CloseUp:
    """The present position, in the top of a room or in all of it while the map is folded away.

    A place on the map that is pointed at is drawn beside it, smaller and with a caption.
    """

    def __init__(self, scene: Scene, pointed: Position | None, room: Rect, scale: float) -> None:
        self._scene = scene
        self._scale = scale
        talked_about = None if scene.cursor == pointed else scene.cursor
        self.subject = scene.piece or talked_about or scene.game.start
        self.rect = room.copy()
        padding = round(PADDING * scale)
        self._has_moves = scene.touchable or bool(scene.stars - {self.subject} or scene.queried)
        moves = scene.game.played_moves(self.subject) if self._has_moves else ()
        plain = scene.notation.figure(self.subject, moves, scene.aim)
        self._figure_view = plain and _view_of(scene, self.subject, plain)
        figure = self._figure_view and self._figure_view.figure
        if figure and not scene.folded:
            wanted = figure.height * COUNTER_ABOVE_A_MAP * scale + 2 * padding
            self.rect.height = round(min(wanted, room.height * SHARE_ABOVE_A_MAP))
        elif not figure:
            picture = scene.notation.close_up(scene.game.start)  # so that its height is fixed
            units = min(TALLEST_CARD, LINE * (picture.count("\n") + 1) + 2.5 * PADDING)
            self.rect.height = min(room.height, round(units * scale)) if picture else 0
        self._middle = self.rect.inflate(-4 * padding, -padding).move(0, padding // 2)
        self._beside: Position | None = None
        if not scene.folded and isinstance(scene.map, CardMap):
            self._middle.inflate_ip(-self._middle.width * 2 * SHARE_BESIDE, 0)
            if not scene.preview:
                self._beside = None if pointed == self.subject else pointed
            elif not figure:  # which shows what a move takes on the counters themselves
                self._beside = scene.preview
        self._gallery = Rect(self._middle.topleft, (self._middle.width, 0))
        if scene.folded:
            self._gallery.height = (
                round(self._middle.height * GALLERY_SHARE) if scene.gallery else 0
            )
            self._middle = _below(self._gallery.bottom + round(VERDICT * scale), self._middle)
        if self._figure_view:
            self._figure_view.place(self._middle, scale)

    def touches(self) -> list[tuple[Rect, Touch]]:
        """Return the places that can be clicked. Of two that overlap, the later lies on top."""
        view = self._figure_view
        if not (view and self._scene.touchable):
            return []
        return [(view.rect(touch.box), touch) for touch in view.figure.touches]

    def touch_at(self, pixel: Pixel) -> Touch | None:
        under = [touch for rect, touch in self.touches() if rect.collidepoint(pixel)]
        return under[-1] if under else None

    def draw(self, pen: Pen, pointer: Pixel) -> None:
        pen.fill(self.rect, pen.theme.background)
        if self._figure_view:
            self._figure_view.draw(pen)
            for touch in self._figure_view.figure.touches:
                if touch.label and self._has_moves:
                    rect = self._figure_view.rect(touch.box)
                    is_pointed = self._scene.touchable and rect.collidepoint(pointer)
                    _draw_button(pen, rect, touch.label, is_pointed)
            if self._scene.folded:
                self._figure_view.draw_marks(pen)
                self._draw_gallery(pen)
                self._draw_verdict(pen)
        elif self.rect:
            _draw_card(pen, self._middle, self._scene.notation.close_up(self.subject))
        if self._beside:
            self._draw_beside(pen, self._beside)

    def _draw_verdict(self, pen: Pen) -> None:
        """Say over the counters whether they are a ★, if the scene marks them."""
        scene = self._scene
        if scene.notation.has_cells and scene.piece:  # then its moves have the marks
            return
        for name, side, marked in (
            ("star", pen.theme.side("star"), scene.stars),
            ("cross", pen.theme.side("cross"), scene.crosses),
            ("draw", pen.theme.nobody, scene.draws),
        ):
            if self.subject in marked:
                box = Rect(0, 0, pen.px(320), pen.px(VERDICT - 8))
                box.midtop = self._gallery.move(0, pen.px(4)).midbottom
                pen.box(box, side.colour)
                pen.line(scene.notation.tell(f"figure.{name}"), box, 20, side.digit, bold=True)

    def _draw_gallery(self, pen: Pen) -> None:
        games = self._scene.gallery
        rows = ceil(len(games) / 2)
        for index, game in enumerate(games):
            row, column = divmod(index, 2)
            box = Rect(
                self._gallery.topleft, (self._gallery.width / 2, self._gallery.height / rows)
            )
            box = pen.inset(box.move(column * box.width, row * box.height), 4, 4)
            pen.box(box, pen.theme.panel)
            if figure := Scene(game).notation.figure(game.start):
                view = FigureView(Scene(game), game.start, figure)
                view.place(pen.inset(box, 22, 8), self._scale, COUNTER_IN_THE_GALLERY).draw(pen)
            pen.badge("★", pen.inset(box, 20, 20).topright, pen.px(14), pen.theme.side("star"))

    def _draw_beside(self, pen: Pen, position: Position) -> None:
        scene = self._scene
        room = self._middle.copy()
        room.width = self.rect.right - room.right - pen.px(PADDING)
        room.left = self._middle.right + pen.px(PADDING / 2)
        pen.box(room, pen.theme.panel)
        caption = Rect(room.topleft, (room.width, pen.px(22)))
        words = say("figure.preview" if scene.preview else "figure.pointed")
        pen.line(words, caption, 14, pen.theme.muted)
        room = pen.inset(Rect(caption.bottomleft, (room.width, room.height - caption.height)), 4, 3)
        if figure := scene.notation.figure(position):
            _view_of(Scene(scene.game), position, figure).place(room, self._scale).draw(pen)
        else:
            _draw_card(pen, room, scene.notation.close_up(position))


def _view_of(scene: Scene, position: Position, figure: Figure) -> FigureView:
    if scene.notation.has_cells:
        from gelfand.draw.window.grid import GridView

        return GridView(scene, position, figure)
    return FigureView(scene, position, figure)


def _below(top: int, room: Rect) -> Rect:
    return Rect(room.left, top, room.width, max(1, room.bottom - top))


def _draw_button(pen: Pen, rect: Rect, label: str, hovered: bool) -> None:
    theme = pen.theme
    box = rect.inflate(-rect.height // 9, -rect.height // 9)
    pen.box(box, theme.accent if hovered else theme.button_hover)
    size = max(14, min(22, 0.5 * rect.height / pen.scale))
    pen.line(label, box, size, theme.on_accent if hovered else theme.text, bold=True)


def _draw_card(pen: Pen, room: Rect, picture: str) -> None:
    """Draw a position's card as large as fits."""
    largest = pen.px(LARGEST_TYPE)
    width, height = faces.measure(picture, largest, faces.column_width([picture], largest))
    share = min(1, room.width / (width + largest), room.height / (height + largest / 3))
    size = max(1, int(largest * share))
    face = faces.picture(picture, size, faces.column_width([picture], size), pen.theme.ink)
    card = Rect(0, 0, face.get_width() + size, room.height)
    card.center = room.center
    pen.box(card, pen.theme.light)
    pen.stamp(face, room.center)
