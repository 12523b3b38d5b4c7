"""What the window shows, read back from its pixels as an eye would read it."""

from functools import cache
from itertools import pairwise
from math import dist

import pygame
import pytest
from pygame import Rect

from brute import brute_of
from driver import COUNTER, Driver
from gelfand import Board, Square
from gelfand.match.match import Match
from gelfand.support.assets import font_file

TWO_PEOPLE = "man", "man"
GLYPH = 24, 24


def playing(board, moves=(), **options):
    ui = Driver(Match(board, TWO_PEOPLE), **options)
    for move in moves:
        ui.click(move)
        ui.settle()
    look_away(ui)
    return ui


def look_away(ui):
    ui.click_at((0, 0))


def around(pixel, width, height=None):
    box = Rect(0, 0, width, height or width)
    box.center = pixel
    return box


def ink(box, colour, tolerance=24):
    seen = pygame.display.get_surface().subsurface(box)
    return pygame.mask.from_threshold(seen, pygame.Color(colour), (tolerance,) * 3)


def bounds(mask):
    """The box around the ink, leaving specks out."""
    first, *others = (box for box in mask.get_bounding_rects() if box.height > 5)
    return first.unionall(others)


def part(mask, box):
    cut = pygame.Mask(box.size)
    cut.draw(mask, (-box.left, -box.top))
    return cut


def outline(mask):
    """The ink at one size, and its width for its height."""
    box = bounds(mask)
    return part(mask, box).scale(GLYPH), box.width / box.height


@cache
def outlines_of(word):
    faces = (pygame.font.Font(font_file(bold), 60) for bold in (False, True))
    return [outline(pygame.mask.from_surface(face.render(word, True, "black"))) for face in faces]


def read(mask, words):
    """Which of those words the ink looks most like."""
    seen, seen_shape = outline(mask)

    def likeness(glyph, shape):
        shared = seen.overlap_area(glyph, (0, 0))
        return shared / (seen.count() + glyph.count() - shared) - abs(shape - seen_shape) / 2

    return max(words, key=lambda word: max(likeness(*each) for each in outlines_of(word)))


def sign(mask):
    """A ★ has one point at its top, and a × has two."""
    mask = mask.connected_component()
    if mask.count() < mask.get_rect().width ** 2 / 100:
        return ""
    box = bounds(mask)
    box.height //= 5
    return {1: "★", 2: "×"}[len(part(mask, box).connected_components())]


def cell(ui, square):
    ui.pixel(square)
    return ui.screen.view.map.bounds(square)


def half(ui):
    """Half of a square's diagonal."""
    return ui.pixel("b1")[0] - ui.pixel("a1")[0]


def signs(ui, squares, colour):
    """The signs of that colour, by the square that each is on."""
    size = abs(ui.pixel((1, 0))[0] - ui.pixel((0, 0))[0]) * 3 // 4
    found = {each: sign(ink(around(ui.pixel(each), size), colour, 55)) for each in squares}
    return {each: found[each] for each in squares if found[each]}


def in_the_open(board):
    """The squares that neither the piece nor a flag stands on."""
    brute = brute_of(board)
    return [each for each in sorted(brute.squares) if each != board.start and brute.moves(each)]


# Numbers and names


@pytest.mark.parametrize("pile", [7, 21])
def test_each_cell_of_a_track_shows_the_counters_that_are_left_there(pile):
    ui = playing(board := Board.from_piles(pile), size=(1680, 1080))
    numbers = [str(number) for number in range(pile + 3)]
    for left in range(pile + 1):
        box = cell(ui, board.square_with(left)).inflate(-8, -8)
        box.size = box.width * 0.47, box.height * 0.34
        assert read(ink(box, ui.app.theme.ink, 90), numbers) == str(left)


def edge_label(ui, place, outwards, colour, words):
    x, y = ui.pixel(place)
    return read(ink(around((x + 32 * outwards[0], y + 32 * outwards[1]), 40), colour, 70), words)


def test_the_lower_edges_name_the_files_and_the_ranks():
    ui = playing(Board(5, 4), size=(1680, 1080))
    grey = ui.app.theme.muted
    files = [edge_label(ui, (file, -0.5), (1, 1), grey, "abcdef012345") for file in range(5)]
    ranks = [edge_label(ui, (-0.5, rank), (-1, 1), grey, "abcdef012345") for rank in range(4)]
    assert (files, ranks) == (list("abcde"), list("1234"))


def test_the_upper_edges_count_what_is_left_of_two_piles():
    ui = playing(Board.from_piles(4, 3), size=(1680, 1080))
    white = ui.app.theme.text
    first = [edge_label(ui, (file, 3.5), (-1, -1), white, "012345") for file in range(5)]
    second = [edge_label(ui, (4.5, rank), (1, -1), white, "012345") for rank in range(4)]
    assert (first, second) == (list("43210"), list("3210"))


def test_each_square_of_the_path_has_the_number_of_the_player_who_moved_there():
    ui = playing(Board(5), ["b2", "b3", "c3", "d4"])
    theme = ui.app.theme
    sides = {"a1": theme.nobody, "b2": theme.com, "b3": theme.man, "c3": theme.com}
    digits = [
        read(ink(around(ui.pixel(name), half(ui) * 0.36), side.digit, 70), "0123")
        for name, side in sides.items()
    ]
    assert digits == list("0121")


def test_there_is_a_counter_for_each_that_is_left_and_those_about_to_go_change_colour():
    ui = playing(Board.from_piles(13), ["take3"])

    def counters():
        return len(ink(ui.screen.view.stage, COUNTER, 8).connected_components(60))

    assert counters() == 10
    ui.hover("take2")
    assert counters() == 8


# Marks

BOARDS = {
    "plain": Board(5, 4),
    "walls": Board(5, walls=["c3", "b4"], misere=True),
    "one pile": Board.from_piles(11),
    "one pile, misère": Board.from_piles(11, take=[1, 3, 4], misere=True),
    "two piles": Board.from_piles(3, 4),
}


@pytest.mark.parametrize("board", BOARDS.values(), ids=list(BOARDS))
def test_the_safe_squares_and_no_others_get_a_star(board):
    ui = playing(board)
    squares = in_the_open(board)
    assert signs(ui, squares, ui.app.theme.star) == {}
    ui.click("safe")
    safe = [each for each in squares if not brute_of(board).wins(each)]
    assert signs(ui, squares, ui.app.theme.star) == dict.fromkeys(safe, "★")


@pytest.mark.parametrize("board", BOARDS.values(), ids=list(BOARDS))
def test_a_solved_board_has_a_green_star_or_a_red_cross_on_every_square(board):
    ui = Driver(Match(board), watch=True)
    ui.finish_work()
    ui.keys("end")
    squares = in_the_open(board)[2:]  # clear of whatever is written by the start
    unsafe = [each for each in squares if brute_of(board).wins(each)]
    safe = [each for each in squares if each not in unsafe]
    assert signs(ui, squares, ui.app.theme.star) == dict.fromkeys(safe, "★")
    assert signs(ui, squares, ui.app.theme.cross) == dict.fromkeys(unsafe, "×")


@pytest.mark.parametrize("board", [Board(5, 4), Board.from_piles(11)], ids=["board", "pile"])
def test_pencil_marks_are_drawn_where_they_were_put_until_they_are_rubbed_out(board):
    ui = playing(board)
    *_, star, cross, rubbed = squares = in_the_open(board)
    ui.click("pencil")
    ui.mark([star, rubbed], [cross])
    ui.click("put_star", rubbed)
    look_away(ui)
    assert signs(ui, squares, ui.app.theme.pencil) == {star: "★", cross: "×"}


@pytest.mark.parametrize("misere", [False, True])
def test_walls_are_dark_and_the_endings_are_gold_unless_arriving_there_loses(misere):
    ui = playing(Board(4, walls=["b3", "c3", "d3"], misere=misere))
    theme = ui.app.theme

    def painted(colour):
        names = (f"{file}{rank}" for file in "abcd" for rank in "1234")
        boxes = {name: around(ui.pixel(name), half(ui)) for name in names}
        return [name for name, box in boxes.items() if ink(box, colour, 6).count() > box.w**2 / 3]

    assert painted(theme.wall) == ["b3", "c3", "d3"]
    assert painted(theme.trap if misere else theme.goal) == ["d2", "d4"]
    assert painted(theme.goal if misere else theme.trap) == []


@pytest.mark.parametrize("piece", ["pawn", "knight", "rook"])
def test_a_dot_in_the_movers_colour_stands_on_each_square_that_can_be_reached(piece):
    board = Board(5, walls=["d1"], piece=piece)
    ui = playing(board)
    boxes = {each: around(ui.pixel(each), 6) for each in in_the_open(board)}
    dotted = {each for each, box in boxes.items() if ink(box, ui.app.theme.com.colour).count() > 20}
    assert dotted == set(brute_of(board).moves(board.start))


# Arrows


def points_at(ui, one, other, colour):
    """The end of an arrow that has the head."""
    if ui.scene.game.in_counters and ui.scene.game.ranks == 1:
        ends = [around(cell(ui, each).move(0, -3).midtop, 22, 10) for each in (one, other)]
    else:
        a, b = (pygame.Vector2(ui.pixel(each)) for each in (one, other))
        inwards = (b - a) * 0.57 * half(ui) / dist(a, b)
        ends = [around(pixel, half(ui) * 0.26) for pixel in (a + inwards, b - inwards)]
    at_one, at_other = (ink(box, colour).count() for box in ends)
    assert min(at_one, at_other) > 0, "there is no arrow"
    assert at_one != at_other, "it has no head"
    return one if at_one > at_other else other


def test_the_arrows_of_the_path_point_the_way_that_the_piece_went():
    ui = playing(Board(5), path := ["b2", "b3", "c3"])
    colours = [ui.app.theme.com.colour, ui.app.theme.man.colour] * 2
    moves = zip(pairwise(["a1", *path]), colours, strict=False)
    assert [points_at(ui, *move, colour) for move, colour in moves] == path


@pytest.mark.parametrize(("pile", "take"), [(9, 3), (21, 3)], ids=["in a row", "to the next row"])
def test_a_hop_comes_down_on_the_cell_that_the_piece_went_to(pile, take):
    ui = playing(board := Board.from_piles(pile), [f"take{take}"])
    end = board.square_with(pile - take)
    assert points_at(ui, board.start, end, ui.app.theme.com.colour) == end


def test_the_move_under_the_pointer_is_shown_by_an_arrow_from_the_piece():
    ui = playing(Board(5))
    ui.hover("b2")
    assert points_at(ui, "a1", "b2", ui.app.theme.com.colour) == "b2"


@pytest.mark.parametrize(
    ("board", "square"),
    [(Board(5), Square(2, 1)), (Board.from_piles(9, take=[2]), Square(4, 0))],
    ids=["board", "pile"],
)
def test_the_pencils_arrows_lead_from_the_square_under_it_to_its_moves(board, square):
    ui = playing(board)
    ui.click("pencil")
    ui.hover(square)
    assert ui.scene.arrows
    for arrow in ui.scene.arrows:
        head = points_at(ui, arrow.start, arrow.end, ui.app.theme.side(arrow.ink).colour)
        assert head in brute_of(board).moves(square)


def test_the_arrow_on_a_moves_button_points_the_way_that_the_piece_will_go():
    ui = playing(Board(5), size=(1680, 1080))
    leanings = []
    for name in "left", "up", "right":
        arrow = ink(ui.widget(name).rect, ui.app.theme.text).connected_component()
        box = bounds(arrow)
        box.height //= 2
        upper, lower = part(arrow, box), part(arrow, box.move(0, box.height))
        assert upper.count() > 1.2 * lower.count(), "the head is not at the top"
        leanings.append(round((upper.centroid()[0] - lower.centroid()[0]) / box.height))
    assert leanings == [-1, 0, 1]


# Around the board


def test_each_pile_has_its_number_beside_it():
    ui = playing(Board.from_piles(4, 3))
    rows = sorted({rect.top for rect, _ in ui.screen.view.close_up.touches()})
    first = ui.screen.view.close_up.touches()[0][0]
    boxes = (Rect(0, top, first.left, first.height) for top in rows)
    assert [read(ink(box, ui.app.theme.text, 40), "012345") for box in boxes] == ["4", "3"]


def test_the_small_map_has_the_flag_at_the_top_and_the_piece_at_the_foot():
    ui = playing(Board(60))
    small_map = Rect(24, 24, 140, 140)
    flag = bounds(ink(small_map, ui.app.theme.goal, 40))
    piece = bounds(ink(small_map, ui.app.theme.light, 40))
    assert flag.centery < 20 < 120 < piece.centery


def test_the_card_of_the_player_who_is_to_move_is_framed():
    ui = playing(Board(5))

    def framed():
        cards = (each for each in ui.screen.widgets if hasattr(each, "seat"))
        edges = (around(card.rect.midtop, 40, 4) for card in cards)
        sides = ui.app.theme.com, ui.app.theme.man
        return [ink(edge, side.colour).count() > 0 for edge, side in zip(edges, sides, strict=True)]

    assert framed() == [True, False]
    ui.play("b2")
    assert framed() == [False, True]


def test_the_list_of_moves_names_each_in_its_turn_and_its_players_colour():
    ui = playing(Board(5), path := ["b2", "b3", "c3", "d4"], size=(1680, 1080))
    colours = [ui.app.theme.com.text, ui.app.theme.man.text] * 2
    cells = zip(ui.widget("moves").cells.values(), colours, strict=True)
    assert [read(ink(box, colour, 70), path) for box, colour in cells] == path


def reviewing_a_slip_on_c3():
    ui = playing(Board(4), ["b2", "b3", "c3", "d4"], size=(1680, 1080))
    ui.click("review")
    ui.keys("end")
    look_away(ui)
    return ui


def badge(area, colour):
    """The middle of the disc of that colour, where its sign is."""
    disc = bounds(ink(area, colour, 10).connected_component()).move(area.topleft)
    return around(disc.center, disc.width * 0.62, disc.height * 0.7)


def test_a_review_puts_a_question_mark_on_the_square_of_the_mistake():
    ui = reviewing_a_slip_on_c3()
    box = badge(ui.screen.view.stage, ui.app.theme.cross)
    assert dist(box.center, ui.pixel("c3")) < 0.7 * half(ui)
    assert read(ink(box, "white", 90), "?✓×") == "?"


def test_a_review_shows_beside_each_move_who_then_held_the_win():
    ui = reviewing_a_slip_on_c3()
    sides = {"1": ui.app.theme.com, "2": ui.app.theme.man}
    for line, holder in zip(ui.widget("moves").cells.values(), "1122", strict=True):
        side = sides[holder]
        assert read(ink(badge(line, side.colour), side.digit, 70), "12") == holder


@pytest.mark.parametrize("helped", [False, True])
def test_a_challenges_tile_is_gold_only_if_it_was_won_without_help(helped):
    ui = Driver()
    ui.click("challenges", "play", *["safe"] * helped)
    ui.play_out()
    ui.click("menu")
    assert (ink(ui.widget("odd-3").rect, "#ffd045").count() > 0) == (not helped)


def test_the_number_on_a_challenges_medal_has_no_star_behind_it():
    ui = Driver(size=(1680, 1080))
    ui.click("challenges", "play")
    ui.play_out()
    ui.click("menu")
    tile = ui.widget("odd-3").rect
    face = bounds(ink(tile, "#ffd045")).move(tile.topleft)
    assert ink(around(face.center, face.width * 0.6), "#a86f00", 8).count() == 0
