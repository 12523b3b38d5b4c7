"""What a player must be able to see, read from the window's pixels."""

import pygame
import pytest

from driver import Driver
from gelfand import Board, Square
from gelfand.game.state import Game
from gelfand.view.theme import DARK


def share(ui, place, colour):
    """How much of the middle of a square, or of a point between squares, has that colour."""
    geometry = ui.screen.view.geometry
    patch = pygame.Rect(0, 0, geometry.half // 4, geometry.half // 4)
    patch.center = geometry.centre(Square.parse(place) if isinstance(place, str) else place)
    seen = pygame.display.get_surface().subsurface(patch)
    return pygame.mask.from_threshold(seen, pygame.Color(colour), (6, 6, 6)).count() / patch.w**2


@pytest.fixture
def ui():
    ui = Driver(Game(Board(8)))
    ui.play("b3")
    ui.click_at((0, 0))
    return ui


def test_the_piece_is_drawn_on_its_square_and_on_no_other(ui):
    squares = map(str, ui.game.board.squares_from_goal())
    assert [square for square in squares if share(ui, square, DARK.ink) > 0.6] == ["b4"]


def test_the_path_is_drawn_in_the_colour_of_whoever_moved(ui):
    for place, side in ("a1", DARK.nobody), ("b2", DARK.com), ("b3", DARK.man):
        assert share(ui, place, side.colour) > 0.3
    assert share(ui, (0.5, 0.5), DARK.com.colour) > 0.2
    assert share(ui, (1, 1.5), DARK.man.colour) > 0.2


def test_the_squares_in_reach_have_a_dot_and_no_others_ahead(ui):
    ahead = (str(square) for square in ui.game.board.squares_from_goal() if sum(square) > 4)
    assert {s for s in ahead if share(ui, s, DARK.man.colour) > 0.8} == {"b5", "c5", "c4"}
