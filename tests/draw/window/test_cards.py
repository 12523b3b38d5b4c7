"""The map of cards, as it is seen and touched."""

from itertools import combinations, pairwise

import pygame
import pytest

from driver import Driver, mouse_event
from gelfand import Game
from gelfand.draw.window import faces, text
from gelfand.games.graph import graph_of
from gelfand.match.match import Match

PROJECTOR = 1024, 768


def nim(piles):
    for i, pile in enumerate(piles):
        for left in range(pile):
            yield (*piles[:i], left, *piles[i + 1 :])


def playing(start=(3, 4, 5), size=PROJECTOR, **options):
    ui = Driver(Match(graph_of(Game(start, nim, **options)), ("man", "man")), size=size)
    ui.finish_work()
    return ui


def in_sight(ui, name):
    return ui.screen.view.position_at(ui.pixel(name)) == ui.position(name)


def test_nim_in_any_order_is_48_cards_and_all_are_legible_at_once(monkeypatch):
    ui = playing(key=lambda piles: tuple(sorted(piles)))
    view = ui.screen.view.map
    cards = {each: view.bounds(each) for each in ui.scene.map.positions()}
    assert len(cards) == 48
    assert all(in_sight(ui, each) for each in cards)
    assert not any(one.colliderect(other) for one, other in combinations(cards.values(), 2))
    sizes, picture = set(), faces.picture
    monkeypatch.setattr(faces, "picture", lambda *how: sizes.add(how[1]) or picture(*how))
    ui.draw()
    assert min(sizes) >= 13


def test_every_move_goes_up_even_where_a_row_takes_several_lines():
    ui = playing()
    game, view = ui.scene.game, ui.screen.view.map
    for position in ui.scene.map.positions():
        assert ui.screen.view.stage.width >= view.bounds(position).right
        for move in game.moves(position):
            assert view.bounds(move).bottom < view.bounds(position).top


def test_the_piece_glides_from_card_to_card():
    ui = playing((1, 2))
    ui.click("(1, 0)")
    heights = []
    while ui.scene.glide:
        heights.append(ui.screen.view.map.piece_centre()[1])
        ui.send(after=0.04)
    assert len(set(heights)) > 3
    assert all(lower >= higher for lower, higher in pairwise(heights))
    assert heights[0] == ui.pixel("(1, 2)")[1]
    assert ui.screen.view.map.piece_centre() == ui.pixel("(1, 0)")


def test_a_long_map_follows_the_piece():
    ui = playing((5, 6, 7))
    assert in_sight(ui, "(5, 6, 7)") and not in_sight(ui, "(0, 0, 0)")
    while not ui.match.over:
        ui.keys("right enter")
        ui.wait(0.6)
        assert in_sight(ui, ui.match.position)


def test_a_long_map_shows_the_whole_of_each_card_that_the_keys_aim_at():
    ui = playing((5, 6, 7), size=(640, 480))
    view = ui.screen.view.map
    for _ in ui.match.moves:
        ui.keys("right")
        assert view.room.contains(view.bounds(ui.scene.aim))


def test_a_long_map_moves_by_a_click_or_a_drag_on_its_bar_and_by_the_wheel():
    ui = playing((5, 6, 7))
    bar = ui.screen.view.map.finder
    ui.click_at(bar.midtop)
    assert in_sight(ui, "(0, 0, 0)")
    ui.send(mouse_event(pygame.MOUSEBUTTONDOWN, bar.midtop), after=1)
    ui.send(mouse_event(pygame.MOUSEMOTION, (5, bar.bottom), down=True))
    assert in_sight(ui, "(5, 6, 7)")
    ui.wheel(2)
    assert not in_sight(ui, "(5, 6, 7)")


def test_the_arrow_keys_bring_the_pencil_to_every_card():
    ui = playing((2, 3, 2))
    ui.keys("p down")
    positions = ui.scene.map.positions()
    seen = [ui.scene.cursor]
    for _ in positions[1:]:
        ui.keys("right")
        seen.append(ui.scene.cursor)
    assert seen == positions
    ui.keys("up x")
    assert ui.scene.noted_crosses == {ui.scene.cursor} <= set(ui.scene.game.moves(seen[-1]))


def test_a_game_with_no_map_shows_the_position_and_its_moves_and_stays_still_under_the_pencil():
    ui = playing((7, 8, 9))
    ui.play(["(7, 2, 9)"])
    shown = [each for each in ui.scene.game.by_name.values() if ui.screen.view.map.holds(each)]
    assert set(shown) == {*ui.match.path, *ui.match.moves}
    assert "too large for a map" in ui.screen.view.map.caption
    places = list(map(ui.pixel, shown))
    ui.keys("p")
    ui.mark(stars=["(0, 2, 9)"])
    assert list(map(ui.pixel, shown)) == places
    assert ui.marks == ["(0, 2, 9)", ""]


def test_the_present_position_is_drawn_large_as_it_was_played(monkeypatch):
    ui = playing(key=lambda piles: tuple(sorted(piles)))
    ui.keys("left enter")
    ui.wait(1)
    drawn, picture = [], faces.picture
    monkeypatch.setattr(faces, "picture", lambda *how: drawn.append(how) or picture(*how))
    ui.draw()
    face, size, *_ = max(drawn, key=lambda how: how[1])
    assert face == str(ui.match.position) == "(3, 4, 4)" and size > 40


def test_the_characters_of_a_picture_line_up_in_columns(ui):
    face = "WW#\nii#"
    column = faces.column_width([face], 30)
    ink = pygame.mask.from_surface(faces.picture(face, 30, column, "#000000"))
    upper, lower = sorted(ink.get_bounding_rects(), key=lambda box: box.right)[-2:]
    assert (upper.left, upper.right) == (lower.left, lower.right)
    assert upper.top != lower.top


@pytest.mark.parametrize(
    "show",
    [lambda p: "", lambda p: f"\0\u200b{p}\t", lambda p: f"{p}" * 500, lambda p: "x\n" * 900],
)
def test_any_text_makes_a_card_that_can_be_clicked(show):
    ui = playing((1, 1), size=(640, 480), show=show)
    ui.keys("right enter")
    ui.wait(1)
    ui.click("(0, 0)")
    assert ui.match.over


def test_a_long_line_keeps_both_of_its_ends():
    assert text.shortened("a" + "-" * 99 + "z", 10) == "a---…---z"
