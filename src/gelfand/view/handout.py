"""A board as a page to print. It needs no display."""

import io
from pathlib import Path

import pygame
from pygame import Rect

from gelfand import Board, Solution, Square
from gelfand.game import describe
from gelfand.game.scene import NONE, Scene
from gelfand.text.catalogue import say
from gelfand.text.errors import Problem, printable, reason
from gelfand.view import sprites
from gelfand.view.geometry import Geometry
from gelfand.view.ground import draw_ground
from gelfand.view.pen import Pen
from gelfand.view.theme import PAPER

SCALE = 3  # about 300 dots an inch on A4
WIDTH, HEAD, FOOT = 780, 130, 50


def write_handout(path: Path, board: Board, square: Square, solution: Solution | None) -> None:
    """With no solution the squares are left blank, for the reader to mark."""
    png = io.BytesIO()
    pygame.image.save(draw_handout(board, square, solution).surface, png, "png")
    try:
        path.write_bytes(png.getvalue())
    except OSError as error:
        raise Problem("cannot_write", file=printable(path), reason=reason(error)) from None


def draw_handout(board: Board, square: Square, solution: Solution | None) -> Pen:
    pygame.font.init()
    page = pygame.Surface((WIDTH * SCALE, (HEAD + WIDTH + FOOT) * SCALE), 0, 24)
    pen = Pen(page, PAPER, SCALE)

    def band(top: int, height: int) -> Rect:
        return Rect(0, top * SCALE, WIDTH * SCALE, height * SCALE)

    stars = NONE
    if solution:
        stars = frozenset(s for s in board.squares_from_goal() if not solution.is_winning(s))
    geometry = Geometry.fit(board, band(HEAD, WIDTH), SCALE)
    draw_ground(pen, geometry, Scene(board, stars=stars))
    x, y = geometry.centre(square)
    if square in stars:  # the piece steps aside for its square's star
        pen.stamp(
            sprites.shape(board.piece, geometry.half // 2, PAPER.ink), (x, y + geometry.half * 0.62)
        )
    else:
        pen.stamp(sprites.shape(board.piece, geometry.half, PAPER.ink), (x, y))
    title = f"{say('start.name')}: {describe.summary(board)}"
    pen.text(title, pen.inset(band(30, 40), 40), 24, PAPER.text, bold=True)
    pen.text(describe.rules(board), pen.inset(band(72, 60), 60), 14, PAPER.text)
    legend = say("handout.answers" if solution else "handout.blank")
    pen.text(legend, pen.inset(band(HEAD + WIDTH - 10, FOOT), 40), 14, PAPER.text)
    return pen
