"""The stage draws a `Scene`: a game's map and all that surrounds it."""

from pygame import Rect

from gelfand.draw.window import text
from gelfand.draw.window.banner import banner_box, draw_banner
from gelfand.draw.window.close_up import CloseUp
from gelfand.draw.window.confetti import draw_confetti
from gelfand.draw.window.diamond import DiamondView
from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.inputs import NOWHERE
from gelfand.draw.window.map_view import MapView
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.tip import nearest_clear_place
from gelfand.game import Position, Rules
from gelfand.games.figures.figure import Touch
from gelfand.match.scene import Scene
from gelfand.notation.choose import notation_of
from gelfand.notation.maps.cards import CardMap
from gelfand.notation.maps.diamond import DiamondMap
from gelfand.notation.maps.map import Map
from gelfand.notation.maps.track import TrackMap

STRIP = 78  # units under the map, which are left to the switches


def view_of(game_map: Map) -> MapView:
    match game_map:
        case DiamondMap():
            return DiamondView(game_map)
        case TrackMap():
            from gelfand.draw.window.track import TrackView

            return TrackView(game_map)
        case CardMap():
            from gelfand.draw.window.cards import CardView

            return CardView(game_map)
    raise TypeError(game_map)


def _below(top: Rect, room: Rect) -> Rect:
    """Return what is left of a room under something that takes its top."""
    return Rect(top.bottomleft, (room.width, max(0, room.bottom - top.bottom)))


class Stage:
    """Call `arrange` whenever the scene or the window changes, and then `draw`."""

    map: MapView
    close_up: CloseUp

    def __init__(self) -> None:
        self.stage = Rect(0, 0, 0, 0)
        self._room = self.stage  # for the map
        self.pointer = NOWHERE
        self.has_switches = False
        self.wants_a_strip = False  # whatever the map, so that a change of map moves no switch
        self.strip: Rect | None = None  # for the switches, if the map would run under them
        self.switches: list[Rect] = []  # where the screen has put them
        self._shown: object = None  # the game that `map` is a view of

    def arrange(self, scene: Scene, stage: Rect, scale: float) -> None:
        if not self.shows(scene.game):
            self._shown = scene.game, type(scene.notation)
            self.map = view_of(scene.map)
            self._room = Rect(0, 0, 0, 0)
            self._pencilling = False
            self._pencilled_at: object = None  # the map's place when the pencil was last in hand
        self.scene = scene
        self.stage = stage
        self._banner = banner_box(scene.banner, stage, scale)
        room = _below(self._banner, stage)
        self.strip = None
        is_full = scene.folded or self.map.fills_corners(scene, room, scale)
        if self.wants_a_strip or (self.has_switches and is_full):
            height = min(round(STRIP * scale), room.height)
            room.height -= height
            self.strip = Rect(room.bottomleft, (stage.width, height))
        self.close_up = CloseUp(scene, self._pointed_at(scene), room, scale)
        self._room = _below(self.close_up.rect, room)
        if not scene.folded:
            self._arrange_map(scale)

    def _arrange_map(self, scale: float) -> None:
        """Arrange the map. When the pencil is picked up again, go back to where it was at work."""
        scene = self.scene
        self.map.arrange(scene, self._room, scale)
        if scene.pencilling and not self._pencilling and self._pencilled_at is not None:
            self.map.place = self._pencilled_at
            self.map.arrange(scene, self._room, scale)
        self._pencilling = scene.pencilling
        if scene.pencilling:
            self._pencilled_at = self.map.place

    def _pointed_at(self, scene: Scene) -> Position | None:
        """Return the place on the map that is under the pointer, or under the pencil's frame."""
        framed = scene.aim if scene.pencilling else None
        return self.position_at(self.pointer) or framed

    def touch_at(self, pixel: Pixel) -> Touch | None:
        return self.close_up.touch_at(pixel) if self._shown else None

    def shows(self, game: Rules) -> bool:
        """Say whether that is the game which was last arranged."""
        return self._shown == (game, type(notation_of(game)))

    def is_on_finder(self, pixel: Pixel) -> bool:
        finder = self._room and self.map.finder
        return bool(finder and finder.collidepoint(pixel))

    def scroll(self, steps: int) -> None:
        if self._room:
            self.map.scroll(steps)

    def position_at(self, pixel: Pixel) -> Position | None:
        if not self._room.collidepoint(pixel) or self.is_on_finder(pixel):
            return None
        return self.map.position_at(pixel)

    def damage(self, scale: float) -> Rect:
        """Return the area to draw again, which is small while a piece glides in a still view."""
        if self.close_up.rect:  # its counters move too
            return self.stage
        return (self.map.damage(scale) or self.stage).clip(self.stage)

    def draw(self, pen: Pen) -> None:
        """Draw the map and everything on it, within the surface's clip."""
        scene = self.scene
        clip = pen.surface.get_clip()
        shown = self.stage.copy()
        if self.strip:
            pen.fill(self.strip, pen.theme.background)
            shown.height -= self.strip.height
        pen.surface.set_clip(clip.clip(shown))
        if not scene.folded:
            self.map.draw(pen, self.stage, self.switches)
            self._draw_caption(pen)
            self.map.draw_finder(pen)
        draw_banner(pen, self._banner, scene.banner)
        self.close_up.draw(pen, self.pointer)
        if scene.cheer is not None and scene.piece:
            origin = self.stage.center if scene.folded else self.map.piece_centre()
            draw_confetti(pen, origin, scene.cheer)
        if scene.tip and not scene.folded and self.map.holds(scene.tip[0]):
            self._draw_tip(pen, *scene.tip)
        pen.surface.set_clip(clip)

    def _draw_caption(self, pen: Pen) -> None:
        if caption := self.map.caption:
            line = Rect(self._room.topleft, (self._room.width, pen.px(22)))
            pen.fill(line, pen.theme.background)
            pen.line(caption, pen.inset(line, 12), 14, pen.theme.muted)

    def _draw_tip(self, pen: Pen, position: Position, words: str) -> None:
        """Write a tip near a position, clear of the piece and its moves, if there is room."""
        scene = self.map.scene
        half = self.map.half
        label = text.render(text.shortened(words, 120), pen.px(15), False, pen.theme.text)
        x, y = self.map.centre(position)
        needed = list(filter(self.map.holds, [*scene.path[-1:], *scene.reach]))
        wanted = pen.inset(label.get_rect(), -10, -6)
        wanted.midbottom = x, y - half * 3 // 4
        height = scene.game.height
        if scene.path and height(position) <= height(scene.path[-1]):
            wanted.top = y + half * 3 // 4  # behind the piece, there is more room below
        its_middle = Rect(x, y, 0, 0).inflate(half, half)
        others = [its_middle, *self.switches, *filter(None, [self.map.finder])]
        if box := nearest_clear_place(wanted, self._room, self.map, needed, others):
            pen.framed_box(box, pen.theme.panel, pen.theme.button)
            pen.stamp(label, box.center)


class BareStage(Stage):
    def draw(self, pen: Pen) -> None:
        pen.fill(self.stage, pen.theme.background)

    def position_at(self, pixel: Pixel) -> None:
        return None
