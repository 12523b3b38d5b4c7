"""Drawing only what has changed gives the very pixels that drawing everything would."""

from random import Random

import pygame
import pytest

from driver import Driver
from gelfand import Board
from gelfand.draw.window import picture_cache, sprites
from gelfand.draw.window.canvas import Canvas
from gelfand.match.match import Match
from gelfand.match.setup.scatter import walled


def differences(ui, monkeypatch):
    """The pixels that change when the frame is drawn again from nothing."""
    surface = pygame.display.get_surface()
    shown = surface.copy()
    with monkeypatch.context() as patch:
        patch.setattr("gelfand.draw.window.diamond.CANVAS", Canvas())
        ui.screen.draw(ui.window.pen)
    same = pygame.mask.from_threshold(surface, 0, (1, 1, 1, 255), shown).count()
    surface.blit(shown, (0, 0))
    return surface.get_width() * surface.get_height() - same


@pytest.mark.parametrize(
    "board", [Board(3), walled(Board(60, 50, piece="queen"), 20, 1), Board(45)], ids=repr
)
def test_a_gliding_piece_and_a_moving_view_leave_nothing_behind(board, monkeypatch):
    ui, origins = Driver(Match(board, ("easy", "easy")), size=(640, 480)), set()
    ui.keys("s")
    for _ in range(120):
        ui.finish_work()
        ui.send(after=0.07)
        origins.add(ui.screen.view.map.geometry.origin)
        assert differences(ui, monkeypatch) < 12  # an arrow's smoothing, where the clip cuts it
    assert len(origins) > 3 or board.files == 3


@pytest.mark.parametrize("way", ["shelf rules", "learn watch"])
def test_nor_do_walls_and_marks_that_come_and_go(ui, way, monkeypatch):
    rng = Random(0)
    ui.keys("4 0")
    ui.click(*way.split())
    ui.wait(2)
    for _ in range(25):
        ui.click((rng.randrange(1, 39), rng.randrange(1, 39)))
        ui.keys("right")
        assert differences(ui, monkeypatch) == 0


def test_pictures_are_kept_up_to_a_number_of_bytes():
    first = sprites.diamond(400, "#123456")
    assert sprites.diamond(400, "#123456") is first
    for half in range(401, 420):
        sprites.diamond(half, "#123456")
    assert (
        sum(4 * each.get_width() * each.get_height() for each in picture_cache._pictures.values())
        <= picture_cache.MOST_BYTES
    )
    assert sprites.diamond(400, "#123456") is not first
