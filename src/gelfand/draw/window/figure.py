"""Counters, pins or chocolate, with what was taken and what a move would take."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect

from gelfand.draw.window import sprites
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import Colour, Side
from gelfand.game import Position
from gelfand.games.figures.figure import Area, Count, Figure, Token
from gelfand.match.scene import Scene

LARGEST_COUNTER = 104  # units
ROOM_FOR_TWO_NUMBERS = 22  # the least counter beside which a move's result is written
MOVES_TRACED = 2


class FigureView:
    """One figure. A new view is made each time the stage is arranged."""

    def __init__(self, scene: Scene, figure: Figure, room: Rect, scale: float) -> None:
        self._scene = scene
        self.figure = figure
        largest = LARGEST_COUNTER * scale
        self._unit = max(
            2, int(min(largest, room.width / figure.width, room.height / figure.height))
        )
        self._left = room.centerx - round(figure.width * self._unit / 2)
        self._top = room.centery - round(figure.height * self._unit / 2)

    def rect(self, box: Area) -> Rect:
        left, top, width, height = (round(each * self._unit) for each in box)
        return Rect(self._left + left, self._top + top, width, height)

    def draw(self, pen: Pen) -> None:
        scene = self._scene
        figure = self.figure
        after = self._figure_of(scene.preview) if scene.preview else figure
        for tray in figure.trays:
            pen.box(self.rect(tray), pen.theme.rim, 0.3 * self._unit / pen.scale)
        gone = set(self._figure_of(scene.game.start).tokens) - set(figure.tokens)
        for token in gone:
            self._shade(pen, token, "#000000", 70)
        for token in figure.tokens:
            self._stamp(pen, token)
        self._draw_traces(pen)
        changing = set(figure.tokens) - set(after.tokens)
        is_all_drawn = not any(count.replaces_counters for count in figure.counts)
        if is_all_drawn:  # or else a number shows the change
            changing |= set(after.tokens) - set(figure.tokens)
        for token in changing:
            self._shade(pen, token, self._side(pen, len(scene.path) - 1).colour, 200)
        for index, count in enumerate(figure.counts):
            self._draw_count(pen, count, after.counts[index].number)
        for box, words in figure.captions:
            size = max(14, min(24, 0.42 * self._unit / pen.scale))
            pen.text(str(words), self.rect(box), size, pen.theme.text, bold=True)

    def _figure_of(self, position: Position) -> Figure:
        return self._scene.notation.figure(position) or self.figure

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
            for token in was - now - set(self.figure.tokens):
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
        across, down = token.centre
        return self._left + across * self._unit, self._top + down * self._unit

    def _stamp(self, pen: Pen, token: Token, lifted: float = 0) -> None:
        x, y = self._centre(token)
        alpha = 255 - 32 * int(lifted * 7.9)  # in steps, since each picture is kept
        pen.stamp(
            sprites.token(token.shape, self._unit // 2, alpha), (x, y - lifted * self._unit / 2)
        )

    def _shade(self, pen: Pen, token: Token, colour: Colour, alpha: int) -> None:
        shadow = sprites.silhouette(token.shape, self._unit // 2, colour, alpha)
        pen.stamp(shadow, self._centre(token))

    def _draw_count(self, pen: Pen, count: Count, after: int) -> None:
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
                mover = self._side(pen, len(self._scene.path) - 1)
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
