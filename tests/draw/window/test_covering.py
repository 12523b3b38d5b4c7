"""Nothing that floats over the board hides a square that can be moved to."""

import pygame
import pytest

from driver import Driver
from gelfand import Board, Square
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.widgets import Chip
from gelfand.games.classics.chomp import Chomp
from gelfand.games.classics.nim import Nim
from gelfand.games.prepare import playable
from gelfand.match.match import Match
from gelfand.support.catalogue import Phrase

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
    ui = Driver(Match(playable(board), ("man", "perfect")), size=size)
    ui.finish_work()
    ui.keys("s")
    ui.right_click(ui.match.position)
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


MAPS = {
    "2×2": Board(2),
    "8×8": Board(8),
    "20×20": Board(20),
    "wide": Board(14, 3),
    "tall": Board(3, 14),
    "pile": Board.from_piles(21),
    "short pile": Board.from_piles(11),
    "two piles": Board.from_piles(9, 12, piece="queen"),
    "race": Board.from_race(100),
    "nim": Nim((3, 4, 5)),
    "chomp": Chomp((7, 7, 7, 7)),
    "no map": Nim((9, 11, 13, 15)),
}


@pytest.mark.parametrize("game", MAPS.values(), ids=list(MAPS))
def test_no_control_covers_a_position_or_a_counter(game):
    ui = game_with_every_switch(game, SIZES[0])
    ui.keys("p")
    ui.draw_only_when_asked()
    for size in [*SIZES, (800, 600), (1024, 768), (800, 800), (1920, 1080), (2000, 500)]:
        ui.resize(size)
        assert ui.widget("rub") and ui.widget("check")
        counters = [rect for rect, _ in ui.screen.view.close_up.touches()]
        for chip in (each for each in ui.screen.widgets if isinstance(each, Chip)):
            assert squares_under(ui, chip.rect) == {None}, (size, chip.name)
            assert chip.rect.collidelist(counters) < 0


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_notice_leaves_the_whole_stage_as_it_was(size):
    ui = game_with_every_switch(Board(40), size)
    screen = pygame.display.get_surface()
    before = screen.copy()
    ui.app.notices.tell(Phrase("more.saved", file="a/long/path/" * 12))
    ui.send()
    same = pygame.mask.from_threshold(screen, 0, (1, 1, 1, 255), before)
    same.invert()
    changed = same.get_bounding_rects()
    assert changed and ui.screen.frame.stage.collidelist(changed) < 0


@pytest.mark.parametrize("board", [Board(4, 10), Board(10, 4)], ids=["tall", "wide"])
def test_the_switches_stand_in_the_corner_that_a_long_board_leaves_empty(board):
    ui = game_with_every_switch(board, (1120, 720))
    chips = [widget for widget in ui.screen.widgets if isinstance(widget, Chip)]
    assert len(chips) > 1
    assert set().union(*(squares_under(ui, chip.rect) for chip in chips)) == {None}
