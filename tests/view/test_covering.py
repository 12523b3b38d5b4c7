"""Nothing that floats over the board hides a square that can be moved to."""

import pygame
import pytest

from driver import Driver
from gelfand import Board, Square
from gelfand.match.match import Match
from gelfand.view.pen import Pen
from gelfand.view.widgets import Chip

BOARDS = {
    "pawn": Board(8),
    "queen": Board(8, piece="queen", start=Square(2, 1)),
    "knight": Board(12, piece="knight", start=Square(4, 4)),
    "zoomed pawn": Board(40, start=Square(20, 20)),
    "zoomed queen": Board(40, piece="queen", start=Square(10, 14)),
    "zoomed, sideways": Board(40, piece="2,-1+ 1,0+ 3,-2", start=Square(10, 30)),
    "zoomed, tall": Board(30, 50, piece="-1,2+ 0,1+ -2,3", start=Square(25, 10)),
    "pile": Board.from_piles(21),
    "pile, take any": Board.from_piles(35, piece="1,0+"),
    "zoomed pile": Board.from_piles(300, take=[1, 9, 12]),
}
SIZES = [(640, 480), (1120, 720), (600, 1000)]


def game_with_every_switch(board, size):
    ui = Driver(Match(board, ("man", "perfect")), size=size)
    ui.finish_work()
    ui.keys("s")
    ui.right_click(board.start)
    return ui


def squares_under(ui, box):
    """The squares that a click in the box would reach, if nothing were in the way."""
    pixels = ((x, y) for x in range(box.left, box.right, 3) for y in range(box.top, box.bottom, 3))
    return set(map(ui.screen.view.position_at, pixels))


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("board", BOARDS.values(), ids=list(BOARDS))
def test_a_tip_is_shown_and_covers_neither_the_piece_nor_a_square_in_reach(
    board, size, monkeypatch
):
    ui = game_with_every_switch(board, size)
    ui.draw_only_when_asked()
    boxes = []
    monkeypatch.setattr(Pen, "framed_box", lambda pen, rect, *colours: boxes.append(rect))
    view = ui.screen.view
    reach = ui.scene.reach
    beyond = board.moves(reach[0])
    pointed = [board.start, *reach[:4], *reach[-2:], *beyond[:3]]
    pointed = [square for square in pointed if view.position_at(ui.pixel(square)) == square]
    assert len(pointed) > 2
    for square in pointed:
        ui.hover(square)
        boxes.clear()
        view.draw(Pen(pygame.display.get_surface(), ui.app.theme, ui.screen.frame.scale))
        [tip] = [box for box in boxes if box.width != box.height]  # the small map is square
        assert view.stage.contains(tip)
        assert squares_under(ui, tip).isdisjoint([board.start, *reach]), square


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", [name for name in BOARDS if "zoomed" in name])
def test_the_switches_cover_no_square_of_a_zoomed_board(name, size):
    ui = game_with_every_switch(BOARDS[name], size)
    ui.keys("p")
    chips = [widget.rect for widget in ui.screen.widgets if isinstance(widget, Chip)]
    assert ui.screen.view.map.zoomed and len(chips) == 6
    assert ui.window.pen.cut == []
    for chip in chips:
        assert ui.screen.view.stage.contains(chip)
        assert chip.collidelistall(chips) == [chips.index(chip)]
        assert squares_under(ui, chip) == {None}


@pytest.mark.parametrize("board", [Board(4, 10), Board(10, 4)], ids=["tall", "wide"])
def test_the_switches_stand_in_the_corner_that_a_long_board_leaves_empty(board):
    ui = game_with_every_switch(board, (1120, 720))
    chips = [widget for widget in ui.screen.widgets if isinstance(widget, Chip)]
    assert len(chips) > 1
    assert set().union(*(squares_under(ui, chip.rect) for chip in chips)) == {None}
