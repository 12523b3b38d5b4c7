"""A script's grid of characters, drawn as a board with its moves and their marks."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from statistics import mean
from typing import cast

import pygame
from pygame import Rect

from gelfand.boards.square import Place, Point, Square
from gelfand.draw.window import sprites, text
from gelfand.draw.window.figure import FigureView
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import Colour, Side
from gelfand.draw.window.widgets import Button
from gelfand.game import Position
from gelfand.match.scene import Scene
from gelfand.notation.cells import EMPTY, CellNotation
from gelfand.support.assets import SYMBOLS
from gelfand.support.catalogue import say

TRACE = 0.22  # how strongly a cell takes a colour, from 0 to 1
STRONG = 0.5
FAINT = 110  # of 255


class GridView(FigureView):
    largest = 170

    @property
    def _notation(self) -> CellNotation:
        return cast(CellNotation, self._scene.notation)

    def _box(self, cell: Place) -> Rect:
        return self.rect(next(each.box for each in self.figure.touches if each.leaves == cell))

    def draw(self, pen: Pen) -> None:
        """Draw the board. The move that is pointed at is drawn faintly over it."""
        scene = self._scene
        theme = pen.theme
        changes = self._notation.changes
        tints: dict[Place, tuple[Colour, float]] = {}
        for ply, (before, after) in self._last_moves():
            tints |= dict.fromkeys(changes(before, after), (self._side(pen, ply).colour, TRACE))
        if not scene.piece and self._notation.is_a_move(self._position):
            made = changes(self._position.previous, self._position)
            tints |= dict.fromkeys(made, (theme.goal, STRONG))
        mover = self._side(pen, len(scene.path) - 1).colour
        telling = self._cells_that_tell_apart()
        tints |= dict.fromkeys(telling, (mover, TRACE))
        tints |= dict.fromkeys(scene.clicked, (theme.goal, 1))
        coming = changes(self._position, scene.preview) if scene.preview else {}
        tints |= dict.fromkeys(coming, (mover, STRONG))
        self.draw_cells(pen, self._position, tints)
        for cell, character in coming.items():
            self._draw_coming(pen, cell, character.strip(EMPTY))
        for box in map(self._box, telling):
            frame = sprites.plate(box.size, self._unit // 10, mover, 255, max(2, self._unit // 22))
            pen.surface.blit(frame, box)
        size = max(14, min(24, 0.3 * self._unit / pen.scale))
        for area, words in self.figure.captions:
            room = self.rect(area)
            if area.width > 1:  # the script's caption, which may be wider than its board
                room.inflate_ip(self._room.width - room.width, 0)
            pen.line(text.shortened(str(words)), room, size, theme.muted, bold=True)

    def draw_cells(
        self, pen: Pen, position: Position, tints: Mapping[Place, tuple[Colour, float]]
    ) -> None:
        theme = pen.theme
        gap = max(1, self._unit // 24)
        figure = self._figure_of(position)
        for (area, _, character), touch in zip(figure.bundles, figure.touches, strict=True):
            colour, strength = tints.get(cast(Place, touch.leaves), (theme.light, 0))
            red, green, blue, _ = pygame.Color(theme.light).lerp(colour, strength)
            box = self.rect(area).inflate(-gap, -gap)
            pen.box(box, f"#{red:02x}{green:02x}{blue:02x}", max(1, self._unit / 12) / pen.scale)
            pen.stamp(_glyph(character, self._unit, theme.ink), box.center)

    def _draw_coming(self, pen: Pen, cell: Square, character: str) -> None:
        """Draw faintly what a move would put in a cell. If that is full, use its corner."""
        box = self._box(cell)
        if self._notation.cells(self._position)[cell].strip(EMPTY):
            box = Rect(box.topleft, (box.width / 3, box.height / 3)).move(pen.px(4), pen.px(4))
        glyph = _glyph(character, box.width, pen.theme.ink).copy()
        glyph.set_alpha(FAINT)
        pen.stamp(glyph, box.center)

    def _cells_that_tell_apart(self) -> set[Place]:
        scene = self._scene
        if not (scene.clicked and scene.reach):
            return set()
        changed = [set(self._notation.changes(self._position, move)) for move in scene.reach]
        return {*set.union(*changed) - set.intersection(*changed)}

    def draw_marks(self, pen: Pen) -> None:
        """Put each move's mark amid its cells. Marks in one place share it, and are labelled."""
        moves = self._scene.game.played_moves(self._position)
        changes = [self._notation.changes(self._position, move) for move in moves]
        moves_changing = Counter(cell for changed in changes for cell in changed)
        places: dict[Point, list[tuple[str, Side, str]]] = {}
        for move, changed in zip(moves, changes, strict=True):
            if not (mark := self._mark_of(pen, move)):
                continue
            sign, side = mark
            cells = _cells_to_mark(changed, moves_changing)
            place = self._join(pen, cells, side.colour) if cells else self._label_the_pass(pen)
            label = "".join(changed.values()).strip(EMPTY) if len(changed) == 1 else ""
            places.setdefault(place, []).append((sign, side, label))
        for place, marks in places.items():
            self._draw_side_by_side(pen, place, marks)

    def _join(self, pen: Pen, cells: list[Square], colour: Colour) -> Point:
        """Return the middle of those cells. If there are several, draw a line towards each."""
        boxes = list(map(self._box, cells))
        middle = mean(box.centerx for box in boxes), mean(box.centery for box in boxes)
        if len(boxes) > 1:
            for box in boxes:
                end = pygame.Vector2(middle).lerp(box.center, 0.6)
                pygame.draw.line(pen.surface, colour, middle, end, pen.px(5))
        return middle

    def _label_the_pass(self, pen: Pen) -> Point:
        """Write "pass" in the stage's corner, and return the place for its mark."""
        place = Rect(self._room.bottomright, (0, 0)).move(-pen.px(30), -pen.px(44))
        below = place.inflate(pen.px(80), 0).move(0, pen.px(32))
        pen.line(say("cells.pass"), below, 15, pen.theme.text)
        return place.center

    def _draw_side_by_side(
        self, pen: Pen, place: Point, marks: list[tuple[str, Side, str]]
    ) -> None:
        x, y = place
        radius = max(pen.px(10), min(pen.px(24), self._unit // max(5, 2 * len(marks))))
        for index, (sign, side, label) in enumerate(marks):
            across = x + (2 * index + 1 - len(marks)) * radius
            pen.badge(sign, (across, y), radius, side)
            if len(marks) > 1:
                glyph = _glyph(label, 3 * radius // 2, pen.theme.ink)
                pen.stamp(glyph, (across, y + 1.6 * radius))

    def _mark_of(self, pen: Pen, move: Position) -> tuple[str, Side] | None:
        scene = self._scene
        theme = pen.theme
        is_same = scene.game.is_same_as_played
        if any(is_same(move, each) for each in scene.queried):
            return "?", theme.side("cross")
        for sign, side, marked in (
            ("★", theme.side("star"), scene.stars),
            ("=", theme.nobody, scene.draws),
            ("×", theme.side("cross"), scene.crosses),
        ):
            if move in marked:
                return sign, side
        pointed_out = [*scene.ringed, *(end for start, end, ink in scene.arrows if ink == "star")]
        return ("•", theme.advice) if any(is_same(move, each) for each in pointed_out) else None


def _cells_to_mark(changed: Collection[Square], moves_changing: Counter[Square]) -> list[Square]:
    """Return a small move's cells, or those of a large one that the fewest other moves change."""
    if len(changed) <= 2:
        return list(changed)
    fewest = min(moves_changing[cell] for cell in changed)
    return [cell for cell in changed if moves_changing[cell] == fewest]


def _glyph(character: str, cell_width: int, ink: Colour) -> pygame.Surface:
    size = cell_width * (0.95 if SYMBOLS.match(character) else 0.62)
    glyph = text.render(character, max(1, round(size)), True, ink)
    return glyph.subsurface(glyph.get_bounding_rect())


@dataclass(eq=False, kw_only=True)
class MovePicture(Button):
    """A button with a small picture of the board after a move."""

    scene: Scene
    move: Position

    def draw(self, pen: Pen, hovered: bool) -> None:
        pen.box(self.rect, pen.theme.accent if hovered else pen.theme.button)
        notation = cast(CellNotation, self.scene.notation)
        figure = notation.figure(self.move)
        view = GridView(self.scene, self.move, figure)
        [board] = figure.trays
        unit = min((self.rect.width - 8) / board.width, (self.rect.height - 8) / board.height)
        room = Rect(0, 0, figure.width * unit + 1, figure.height * unit + 1)
        shift = pygame.Vector2(self.rect.center) - view.place(room, pen.scale).rect(board).center
        changed = notation.changes(self.scene.path[-1], self.move)
        tints: dict[Place, tuple[Colour, float]] = dict.fromkeys(changed, (pen.theme.goal, 1))
        view.place(room.move(shift), pen.scale).draw_cells(pen, self.move, tints)
