"""A page of a worksheet, or of its key, drawn in greys at 300 dots an inch. It needs no display."""

import io

import pygame
from pygame import Rect

from gelfand.coach.sheets import Exercise, Page
from gelfand.game.scene import Scene
from gelfand.text.catalogue import say
from gelfand.view import sprites
from gelfand.view.geometry import Geometry
from gelfand.view.ground import draw_ground, draw_labels
from gelfand.view.pen import Align, Pen
from gelfand.view.theme import PAPER

DOTS_AN_INCH, SCALE = 300, 3
PAPERS = {"a4": (2480, 3508), "letter": (2550, 3300)}
MARGIN, HEAD, FOOT = 50, 112, 18
INK = PAPER.ink


def draw_page(page: Page, key: bool, paper: str = "a4") -> Pen:
    pygame.font.init()
    pen = Pen(pygame.Surface(PAPERS[paper], 0, 32), PAPER, SCALE)
    pen.surface.fill(PAPER.background)
    room = pen.inset(pen.surface.get_rect(), MARGIN, MARGIN)
    title = say("sheet.key" if key else "sheet.title", number=page.number)
    _write(pen, title, room, 0, 32, 22, bold=True)
    if not key:
        _write(pen, say("sheet.name") + " " + "_" * 36, room, 6, 24, 14, align="right")
    walls = any(exercise.scene(key).walls for exercise in page.exercises)
    task = [say("sheet.answers" if key else "sheet.task"), *[say("sheet.between")] * walls]
    _write(pen, " ".join(task), room, 42, HEAD - 46, 14)
    if page.seed is not None:
        seed = say("sheet.seed", seed=page.seed)
        _write(pen, seed, room, room.height / SCALE - FOOT + 2, FOOT, 10, align="right")
    columns = 1 if len(page.exercises) < 3 else 2
    lines = -(-len(page.exercises) // columns)
    width, height = (
        (room.width + pen.px(24)) // columns,
        (room.height - pen.px(HEAD + FOOT)) // lines,
    )
    for i, exercise in enumerate(page.exercises):
        left, top = room.left + i % columns * width, room.top + pen.px(HEAD) + i // columns * height
        cell = Rect(left, top, width - pen.px(24), height - pen.px(10))
        _exercise(pen, exercise, page.before + i + 1, cell, key)
    return pen


def as_png(page: Page, key: bool) -> bytes:
    pygame.image.save(draw_page(page, key).surface, png := io.BytesIO(), "png")
    return png.getvalue()


def _write(
    pen: Pen,
    words: str,
    within: Rect,
    down: float,
    height: float,
    size: float,
    bold: bool = False,
    align: Align = "left",
) -> None:
    box = Rect(within.left, within.top + down * SCALE, within.width, height * SCALE)
    pen.text(words, box, size, INK, bold=bold, align=align, top=True)


def _exercise(pen: Pen, exercise: Exercise, number: int, cell: Rect, key: bool) -> None:
    board = exercise.board
    scene = exercise.scene(key)
    pygame.draw.line(pen.surface, INK, cell.topleft, cell.topright, 2)
    words, area, side = cell.copy(), cell.copy(), pen.px(80)
    if beside := cell.width > 1.3 * cell.height:  # the words go beside the board, or above it
        words.width = pen.px(240)
        area = Rect(words.right, cell.top + 8, cell.width - words.width, cell.height - 8)
        _legend(
            pen,
            exercise.moves_scene(),
            Rect(cell.left, cell.top + pen.px(170), side * 3 // 2, side * 3 // 2),
        )
    else:
        words.width -= side + pen.px(8)
        area = Rect(cell.left, cell.top + pen.px(103), cell.width, cell.height - pen.px(145))
        _legend(pen, exercise.moves_scene(), Rect(cell.right - side, cell.top + 12, side, side))
    tall = 1.6 if beside else 1
    _write(pen, f"{number}. {exercise.title_line}", words, 4, 38 * tall, 14, bold=True)
    _write(pen, exercise.rules, words, 42 * tall, 60 * tall, 13 if beside else 11)
    question, room = exercise.answer if key else say("sheet.who"), 90 if beside else 40
    _write(pen, question, words if beside else cell, cell.height / SCALE - room, room, 13, bold=key)
    scale = SCALE * min(1, min(area.size) / pen.px(420))  # small boards need little margin
    inside = Pen(pen.surface.subsurface(area), PAPER, scale)
    geometry = Geometry.fit(board, inside.surface.get_rect(), scale)
    draw_ground(inside, geometry, scene)
    draw_labels(inside, geometry, scene, inside.surface.get_rect())
    _lines(inside, geometry)
    x, y = geometry.centre(board.start)  # the piece stands low, to leave its square free to mark
    inside.stamp(
        sprites.picture(scene.picture, geometry.half // 2, INK), (x, y + geometry.half * 0.62)
    )


def _lines(pen: Pen, geometry: Geometry) -> None:
    files, ranks, width = geometry.files, geometry.ranks, max(1, min(4, geometry.half // 10))
    along = [((f - 0.5, -0.5), (f - 0.5, ranks - 0.5)) for f in range(files + 1)]
    across = [((-0.5, r - 0.5), (files - 0.5, r - 0.5)) for r in range(ranks + 1)]
    for start, end in along + across:
        pygame.draw.line(pen.surface, INK, geometry.centre(start), geometry.centre(end), width)


def _legend(pen: Pen, scene: Scene, box: Rect) -> None:
    """Draw the small picture of how the piece moves."""
    geometry = Geometry.fit(scene.board, box, 0)
    origin = geometry.centre(scene.board.start)
    pen.surface.set_clip(box)
    _lines(pen, geometry)
    for arrow in scene.arrows:
        pen.arrow(origin, geometry.centre(arrow.end), geometry.half, INK)
    for move in scene.lit:
        pen.stamp(sprites.picture("dot", geometry.half, INK), geometry.centre(move))
    pen.stamp(sprites.picture(scene.picture, geometry.half * 2 // 3, INK), origin)
    pen.surface.set_clip(None)
