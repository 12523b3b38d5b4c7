"""Counters, pins or chocolate, with what was taken and what a move would take."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import Self

import pygame
from pygame import Rect, Vector2

from gelfand.draw.window import sprites
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import Colour, Side
from gelfand.game import Position
from gelfand.games.figures.figure import Area, Bundle, Count, Figure, Token
from gelfand.match.scene import Scene

ROOM_FOR_TWO_NUMBERS = 22  # the least counter beside which a move's result is written
MOVES_TRACED = 2


class FigureView:
    """One position's figure. A new view is made each time the stage is arranged."""

    largest: float = 104  # the width of a counter, in units

    def __init__(self, scene: Scene, position: Position, plain: Figure) -> None:
        self._scene = scene
        self._position = position
        self._plain = plain
        self.figure = plain
        if scene.shows_idea and (idea := scene.notation.idea(position)):
            self.figure = idea.pictured(plain, scene.notation.counters(position))

    def place(self, room: Rect, scale: float, largest: float = 0) -> Self:
        self._room = room
        self._largest = (largest or self.largest) * scale
        self._unit, self._left, self._top = self._fitted(self.figure)
        return self

    def _fitted(self, figure: Figure) -> tuple[int, int, int]:
        """Return the width of a counter, and the figure's top left corner."""
        room = self._room
        fitting = min(room.width / figure.width, room.height / figure.height)
        unit = max(2, int(min(self._largest, fitting)))
        left = room.centerx - round(figure.width * unit / 2)
        return unit, left, room.centery - round(figure.height * unit / 2)

    def rect(self, box: Area) -> Rect:
        left, top, width, height = (round(each * self._unit) for each in box)
        return Rect(self._left + left, self._top + top, width, height)

    def draw(self, pen: Pen) -> None:
        scene = self._scene
        figure = self.figure
        for tray in figure.trays:
            pen.box(self.rect(tray), pen.theme.rim, 0.3 * self._unit / pen.scale)
        if scene.slide >= 1:
            for bundle in figure.bundles:
                self._draw_bundle(pen, bundle)
        is_rearranged = figure.tokens != self._plain.tokens
        if not is_rearranged:
            for token in set(self._figure_of(scene.game.start).tokens) - set(figure.tokens):
                self._shade(pen, token, "#000000", 70)
        for token in self._plain.tokens:
            self._stamp(pen, token)
        if not (is_rearranged or figure.bundles):
            self._draw_traces(pen)
        if figure.mirror:
            ends = [self.rect(Area(*end)).topleft for end in figure.mirror]
            pygame.draw.line(pen.surface, pen.theme.goal, ends[0], ends[1], pen.px(3))
        after, side = self._move_shown(pen)
        changing = set(self._plain.tokens) - set(after.tokens)
        if figure.draws_every_counter:  # or else a number shows the change
            changing |= set(after.tokens) - set(self._plain.tokens)
        for token in changing:
            self._shade(pen, token, side.colour, 200)
        for index, count in enumerate(figure.counts):
            self._draw_count(pen, count, after.counts[index].number, side)
        for box, words in figure.captions:
            size = max(14, min(24, 0.42 * self._unit / pen.scale))
            pen.text(str(words), self.rect(box), size, pen.theme.text, bold=True)

    def _move_shown(self, pen: Pen) -> tuple[Figure, Side]:
        """Return what a move leaves and its colours, if it is pointed at or has the only arrow."""
        scene = self._scene
        if scene.preview:
            return self._figure_of(scene.preview), self._side(pen, len(scene.path) - 1)
        arrows = [arrow for arrow in scene.arrows if arrow.start == self._position]
        if len(arrows) != 1 or not scene.folded:
            return self._plain, pen.theme.nobody
        [(_, end, ink)] = arrows
        moves = scene.game.played_moves(self._position)
        played = [move for move in moves if scene.game.is_same_as_played(move, end)]
        after = self._figure_of(played[0] if played else moves[moves.index(end)])
        return after, pen.theme.advice if ink == "star" else pen.theme.side(ink)

    def _draw_bundle(self, pen: Pen, bundle: Bundle) -> None:
        theme = pen.theme
        box = self.rect(bundle.box)
        box = box.inflate(-2, -2) if bundle.label else box.inflate(self._unit / 5, self._unit / 5)
        pen.box(box, theme.lit if bundle.lit else theme.bundle, 0.25 * self._unit / pen.scale)
        size = max(14, 0.55 * box.height / pen.scale)
        pen.line(bundle.label, box, size, theme.ink if bundle.lit else theme.on_accent, bold=True)

    def draw_marks(self, pen: Pen) -> None:
        """Mark the place to click for each move that the scene marks, rings or questions."""
        scene = self._scene
        theme = pen.theme
        counters = scene.notation.counters
        touches = [touch for touch in self.figure.touches if not touch.only_aims]
        moves = {counters(move): move for move in scene.game.played_moves(self._position)}
        ringed, queried = ({*map(counters, each)} for each in (scene.ringed, scene.queried))
        refused = [touch for touch in touches if touch.leaves not in moves]
        has_dots = bool(refused and scene.reach) and self.figure.tokens[0].shape == "counter"
        radius = max(pen.px(12), self._unit // 4)
        for touch in touches:
            if touch.leaves not in moves:
                continue
            box = self.rect(touch.box)
            middle = (box.centerx, box.top + radius // 4) if touch.label else box.center
            if touch.leaves in ringed:
                frame = sprites.plate(box.size, self._unit // 4, theme.lit, 255, pen.px(5))
                pen.surface.blit(frame, box)
            if touch.leaves in queried:
                pen.badge("?", middle, radius, theme.side("cross"))
            elif moves[touch.leaves] in scene.stars:
                pen.badge("★", middle, radius, theme.side("star"))
            elif has_dots and not touch.label:
                mover = self._side(pen, len(scene.path) - 1)
                pen.stamp(sprites.picture("dot", self._unit, mover.colour), middle)

    def _figure_of(self, position: Position) -> Figure:
        return self._scene.notation.figure(position) or self._plain

    def _side(self, pen: Pen, ply: int) -> Side:
        """Return the colours of the player who moves after that many moves."""
        return pen.theme.side(self._scene.sides[ply % 2])

    def _last_moves(self) -> Sequence[tuple[int, tuple[Position, Position]]]:
        """Return the moves that leave a trace, each with the number of moves before it."""
        scene = self._scene
        if not scene.piece:
            return ()
        return list(enumerate(pairwise(scene.path)))[-MOVES_TRACED:]

    def _draw_traces(self, pen: Pen) -> None:
        """Colour what the last moves changed. While a move is made, what it took lifts off."""
        scene = self._scene
        for ply, (before, after) in self._last_moves():
            was, now = set(self._figure_of(before).tokens), set(self._figure_of(after).tokens)
            is_latest = ply == len(scene.path) - 2
            colour = self._side(pen, ply).colour
            for token in was - now - set(self._plain.tokens):
                ghost = sprites.ghost(
                    token.shape, self._unit // 2, colour, 255 if is_latest else 130
                )
                pen.stamp(ghost, self._centre(token))
                if is_latest and scene.glide:
                    self._stamp(pen, token, lifted=scene.glide.share)
            for token in now - was:
                if token.shape == "cut":
                    self._shade(pen, token, colour, 255)

    def _centre(self, token: Token) -> tuple[float, float]:
        """Return where a token of the plain figure is now. A new one goes with the nearest."""
        x, y = token.centre
        if self.figure.tokens == self._plain.tokens:
            return self._left + x * self._unit, self._top + y * self._unit
        pairs = zip(self._plain.tokens, self.figure.tokens, strict=True)
        before, after = min(pairs, key=lambda pair: dist(pair[0].centre, token.centre))
        moved = Vector2(token.centre) + after.centre - before.centre
        unit, left, top = self._fitted(self._plain)
        start = Vector2(left + x * unit, top + y * unit)
        end = Vector2(self._left, self._top) + moved * self._unit
        now = start.lerp(end, self._scene.slide)
        return now.x, now.y

    def _stamp(self, pen: Pen, token: Token, lifted: float = 0) -> None:
        x, y = self._centre(token)
        alpha = 255 - 32 * int(lifted * 7.9)  # in steps, since each picture is kept
        pen.stamp(
            sprites.token(token.shape, self._unit // 2, alpha), (x, y - lifted * self._unit / 2)
        )

    def _shade(self, pen: Pen, token: Token, colour: Colour, alpha: int) -> None:
        shadow = sprites.silhouette(token.shape, self._unit // 2, colour, alpha)
        pen.stamp(shadow, self._centre(token))

    def _draw_count(self, pen: Pen, count: Count, after: int, mover: Side) -> None:
        """Write a pile's number, and what the move that is pointed at would leave of it."""
        box = self.rect(count.box)
        if count.replaces_counters:
            words = str(after) if after == count.number else f"{count.number} → {after}"
            pen.line(words, box, max(14, 0.75 * self._unit / pen.scale), pen.theme.light, bold=True)
            self._draw_last_change(pen, count, box)
        else:
            size = max(14, 0.55 * self._unit / pen.scale)
            pen.line(str(count.number), box, size, pen.theme.text, bold=True)
            if after != count.number and self._unit >= pen.px(ROOM_FOR_TWO_NUMBERS):
                below = box.move(0, pen.px(0.95 * size))
                pen.line(f"→ {after}", below, max(13, 0.6 * size), mover.text, bold=True)

    def _draw_last_change(self, pen: Pen, count: Count, box: Rect) -> None:
        """Say what the last move did to a pile that has no counters to show it."""
        for ply, (before, _) in self._last_moves()[-1:]:
            index = self.figure.counts.index(count)
            change = count.number - self._figure_of(before).counts[index].number
            if change:
                badge = Rect(0, 0, self._unit * 1.8, self._unit * 0.8)
                badge.midright = box.midright
                side = self._side(pen, ply)
                pen.box(badge, side.colour)
                words = f"{change:+}".replace("-", "−")
                pen.line(
                    words, badge, max(14, 0.45 * self._unit / pen.scale), side.digit, bold=True
                )


def draw_things(pen: Pen, room: Rect, figure: Figure, has_trays: bool = True) -> None:
    """Draw a figure's trays and what lies on them, without its numbers."""
    left = min(tray.left for tray in figure.trays)
    top = min(tray.top for tray in figure.trays)
    width = max(tray.left + tray.width for tray in figure.trays) - left
    height = max(tray.top + tray.height for tray in figure.trays) - top
    unit = max(2, int(min(room.width / width, room.height / height)))
    x = room.centerx - (left + width / 2) * unit
    y = room.centery - (top + height / 2) * unit
    for tray in figure.trays if has_trays else ():
        box = Rect(x + tray.left * unit, y + tray.top * unit, tray.width * unit, tray.height * unit)
        pen.box(box, pen.theme.rim, 0.3 * unit / pen.scale)
    for shape, (across, down) in figure.tokens:
        pen.stamp(sprites.token(shape, unit // 2, 255), (x + across * unit, y + down * unit))
