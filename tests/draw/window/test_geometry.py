import pygame
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from gelfand import Board
from gelfand.draw.window.geometry import DiamondGeometry

sides, lengths, shares = st.integers(2, 100), st.integers(300, 2000), st.floats(0, 1)


@given(sides, sides, lengths, lengths, shares, shares)
def test_the_followed_square_is_in_view_and_big_enough_to_click(files, ranks, w, h, across, up):
    stage, square = Rect(0, 0, w, h), (round(across * (files - 1)), round(up * (ranks - 1)))
    geometry = DiamondGeometry.fit(Board(files, ranks), stage, 1, square)
    assert stage.collidepoint(geometry.centre(square))
    assert geometry.position_at(geometry.centre(square)) == square
    assert geometry.half >= 11
    squares = [(f, r) for f in range(files) for r in range(ranks)]
    reaching = stage.inflate(2 * geometry.half, 2 * geometry.half)
    showing = {each for each in squares if reaching.collidepoint(geometry.centre(each))}
    assert showing <= set(geometry.visible(stage))


@given(sides, sides, st.integers(-700, 800), st.integers(-50, 1500))
def test_an_outline_cut_to_an_area_still_holds_just_the_squares(files, ranks, x, y):
    geometry, surface = DiamondGeometry(files, ranks, 7, (x, y)), pygame.Surface((60, 60))
    area = surface.get_rect()
    pygame.draw.polygon(surface, "white", outline := geometry.outline(area))
    assert all(-1 <= row <= 60 for _, row in outline)
    for pixel in ((across, down) for across in range(0, 60, 3) for down in range(60)):
        file, rank = geometry.place(pixel)
        inside = min(file + 0.5, rank + 0.5, files - 0.5 - file, ranks - 0.5 - rank) > -1e-9
        assert (surface.get_at(pixel) == pygame.Color("white")) == inside


def test_the_start_is_at_the_bottom_and_files_run_up_right():
    centre = DiamondGeometry.fit(Board(8), Rect(0, 0, 700, 700), 1).centre
    (x, y), (goal_x, goal_y), (b1_x, b1_y) = centre((0, 0)), centre((7, 7)), centre((1, 0))
    assert goal_x == x < b1_x
    assert goal_y < b1_y < y
