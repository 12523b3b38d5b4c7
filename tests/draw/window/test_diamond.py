"""What a player must be able to see, read from the window's pixels."""

import pygame
import pytest

from driver import Driver
from gelfand import Board, Square
from gelfand.draw.window import text
from gelfand.draw.window.ground import draw_labels
from gelfand.draw.window.theme import DARK
from gelfand.match.match import Match


def share(ui, place, colour):
    """How much of the middle of a square, or of a point between squares, has that colour."""
    geometry = ui.screen.view.map.geometry
    patch = pygame.Rect(0, 0, geometry.half // 4, geometry.half // 4)
    patch.center = geometry.centre(Square.parse(place) if isinstance(place, str) else place)
    seen = pygame.display.get_surface().subsurface(patch)
    return pygame.mask.from_threshold(seen, pygame.Color(colour), (6, 6, 6)).count() / patch.w**2


@pytest.fixture
def ui():
    ui = Driver(Match(Board(8)))
    ui.play("b3")
    ui.click_at((0, 0))
    return ui


def test_the_piece_is_drawn_on_its_square_and_on_no_other(ui):
    squares = map(str, ui.match.game.squares_from_goal())
    assert [square for square in squares if share(ui, square, DARK.ink) > 0.6] == ["b4"]


def test_the_path_is_drawn_in_the_colour_of_whoever_moved(ui):
    for place, side in ("a1", DARK.nobody), ("b2", DARK.com), ("b3", DARK.man):
        assert share(ui, place, side.colour) > 0.3
    assert share(ui, (0.5, 0.5), DARK.com.colour) > 0.2
    assert share(ui, (1, 1.5), DARK.man.colour) > 0.2


def test_the_squares_in_reach_have_a_dot_and_no_others_ahead(ui):
    ahead = (str(square) for square in ui.match.game.squares_from_goal() if sum(square) > 4)
    assert {s for s in ahead if share(ui, s, DARK.man.colour) > 0.8} == {"b5", "c5", "c4"}


def test_a_star_keeps_the_middle_of_its_square_under_the_path_and_a_pencil_mark_looks_unlike_it(ui):
    ui.right_click("f6")
    ui.hover("a8")
    assert share(ui, "f6", DARK.pencil) > 0.1 > share(ui, "f6", DARK.cross)
    ui.keys("s")
    assert share(ui, "b2", DARK.star) > 0.8


@pytest.mark.parametrize(
    ("misere", "ground", "flag"), [(False, DARK.goal, DARK.ink), (True, DARK.trap, DARK.cross)]
)
def test_a_dead_end_has_a_small_flag_which_is_red_where_arriving_loses(misere, ground, flag):
    ui = Driver(Match(Board.from_text("##.\n.#.\n...", misere=misere), ("man", "man")))
    ui.play("b1")
    assert share(ui, "a2", ground) > 0.9
    assert share(ui, (0.3, 1.3), flag) > 0.1


def test_a_win_is_celebrated_briefly():
    ui = Driver(Match(Board(2), ("man", "perfect")))
    ui.click("b2")
    ui.wait(0.6)
    during = pygame.image.tobytes(pygame.display.get_surface(), "RGB")
    ui.wait(1.5)
    assert during != pygame.image.tobytes(pygame.display.get_surface(), "RGB")
    assert (ui.scene.cheer, ui.send(after=3)) == (None, 15)


def test_no_flag_shows_behind_a_piece_on_a_dead_end():
    ui = Driver(Match(Board.from_text("##.\n.#.\n...", misere=True), ("man", "perfect")))
    ui.play("a2")
    assert share(ui, (0.3, 1.3), DARK.cross) == 0


def test_the_cursor_does_not_cover_the_number_on_its_square(ui):
    ui.hover("a8")
    before = share(ui, (1.3, 2.7), DARK.com.colour)
    ui.keys("p")
    ui.hover("b4")
    assert share(ui, (1.3, 2.7), DARK.com.colour) == before > 0.3


@pytest.mark.parametrize("pointed", ["c3", "d3", "c4", "e3", "d4"])
def test_a_tip_behind_or_beside_the_piece_hides_neither_it_nor_its_moves(pointed):
    def seen():
        return [share(ui, "d4", DARK.ink), *(share(ui, s, DARK.man.colour) for s in ui.scene.reach)]

    ui = Driver(Match(Board(100)))
    ui.play("c3")
    ui.keys("s")
    ui.wait(2)
    ui.click_at((0, 0))
    before = seen()
    ui.hover(pointed)
    assert ui.scene.tip[1].startswith(pointed)
    assert seen() == before and min(before) > 0.3


def test_the_files_are_lettered_from_a_and_the_ranks_numbered_from_1(monkeypatch):
    ui = Driver(Match(Board(4, 3)))
    labels = []
    monkeypatch.setattr(ui.window.pen, "stamp", lambda _, centre: labels[-1].append(centre))
    render = text.render
    monkeypatch.setattr(text, "render", lambda *how: labels.append([how[0]]) or render(*how))
    view = ui.screen.view
    draw_labels(ui.window.pen, view.map.geometry, ui.scene, ui.scene.map, view.stage)
    beside = {label: tuple(map(round, view.map.geometry.place(centre))) for label, centre in labels}
    files = {name: (file, -1) for file, name in enumerate("abcd")}
    assert beside == files | {"1": (-1, 0), "2": (-1, 1), "3": (-1, 2)}


def test_a_square_in_reach_has_a_dot_with_a_star_on_it_too():
    ui = Driver(Match(Board(8), ("man", "perfect")))
    ui.keys("s")
    ui.wait(0.2)
    tinted = pygame.Color(DARK.star).lerp(DARK.man.colour, 0.25)
    assert share(ui, "b2", tinted) > 0.8
    assert share(ui, (0.69, 0.69), DARK.man.colour) > 0.8
