"""Playing on the things themselves, with left clicks and no pointing first."""

import pygame
import pytest

from driver import COUNTER, Driver, mouse_event
from gelfand import Board, Square
from gelfand.draw.window.pen import Pen
from gelfand.games.classics.chomp import Chomp
from gelfand.games.classics.grundy import Grundy
from gelfand.games.classics.kayles import Kayles
from gelfand.games.classics.nim import Nim
from gelfand.games.prepare import playable
from gelfand.match.match import Match
from gelfand.notation.choose import notation_of

GAMES = {
    "sticks": Board.from_piles(21),
    "wythoff": Board.from_piles(9, 12, piece="queen"),
    "uneven": Board.from_piles(5, 6, piece="1,2 2,1 1,0"),
    "nim": Nim((3, 4, 5)),
    "kayles": Kayles((5, 10)),
    "grundy": Grundy((8, 7)),
    "chomp": Chomp((5, 4, 2)),
}


def playing(game, seats=("man", "man"), **options):
    ui = Driver(Match(playable(game), seats), **options)
    ui.finish_work()
    return ui


def left(ui, position=None):
    return notation_of(ui.match.game).counters(position or ui.match.position)


def touches(ui):
    return ui.screen.view.close_up.touches()


def tokens(ui):
    return set(ui.scene.notation.figure(ui.match.position).tokens)


def patches(colour, tolerance=12):
    """Count the separate patches of a colour on the stage."""
    screen = pygame.display.get_surface().subsurface((0, 0, 720, 640))
    mask = pygame.mask.from_threshold(screen, pygame.Color(colour), (tolerance,) * 3)
    return len(mask.connected_components(60))


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_move_and_no_other_is_one_click_away_all_through_a_game(game):
    ui = playing(game, size=(640, 480))
    ui.draw_only_when_asked()
    while not ui.match.over:
        assert ui.scene.folded
        clicked = [ui.screen.view.touch_at(rect.center) for rect, _ in touches(ui)]
        moves = {touch.leaves for touch in clicked if isinstance(touch.leaves, tuple)}
        assert moves == {left(ui, move) for move in ui.match.moves}
        assert all(ui.screen.frame.stage.contains(rect) for rect, _ in touches(ui))
        wanted = sorted(moves)[len(moves) * 2 // 3]
        ui.touch(wanted)
        ui.settle()
        assert left(ui) == wanted


def test_a_click_on_a_counter_takes_it_and_those_beyond_it():
    ui = playing(Nim((3, 4, 5)))
    second_row = sorted({rect.top for rect, _ in touches(ui)})[1]
    counters = sorted(rect.center for rect, _ in touches(ui) if rect.top == second_row)
    ui.click_at(counters[1])
    assert left(ui) == (3, 1, 5)


def test_piles_stay_where_they_are_although_the_map_has_one_card_for_both_orders():
    for leaves in (1, 2, 2), (2, 1, 2), (2, 2, 1):
        ui = playing(Nim((2, 2, 2)))
        before = tokens(ui)
        ui.touch(leaves)
        assert left(ui) == leaves and tokens(ui) < before


def test_a_gap_between_pins_stays_open():
    ui = playing(Kayles((10,)))
    ui.touch((3, 0, 5))
    assert sorted(pin.centre[0] - 0.5 for pin in tokens(ui)) == [0, 1, 2, 5, 6, 7, 8, 9]
    assert str(ui.match.position) == "(3, 5)"


@pytest.mark.parametrize(
    ("game", "index", "why"),
    [
        (Board.from_piles(21), 16, "You cannot take 5 here. Take turns. Each turn, take 1, 2 or 3"),
        (Chomp((4, 4)), 0, "poisoned"),
        (Grundy((8,)), 4, "two piles of 4"),
        (Grundy((8,)), 0, "leave nothing"),
    ],
)
def test_a_click_that_makes_no_move_says_why(game, index, why):
    ui = playing(game)
    ui.click_at(touches(ui)[index][0].center)
    assert ui.match.ply == 0
    assert why in ui.words.replace("\xa0", " ")


def test_pointing_shows_what_would_go_and_what_com_took_leaves_a_trace():
    ui = playing(Board.from_piles(11), ("perfect", "man"))
    ui.settle()
    ui.wait(0.2)
    theme = ui.app.theme
    assert left(ui) == (8,)
    assert (patches(COUNTER), patches(theme.com.colour)) == (8, 3)
    ui.send(mouse_event(pygame.MOUSEMOTION, ui.touch_pixel((6,))))
    assert patches(COUNTER) == 6


def test_any_amount_of_a_large_pile_is_chosen_by_clicks_alone():
    ui = playing(Board.from_piles(500, take="any"))

    def press(label):
        ui.click_at(next(rect.center for rect, touch in touches(ui) if touch.label == label))

    assert tokens(ui) == set()
    for label in "››", "››", "›", "›", "‹":
        press(label)
    press("−46")
    assert left(ui) == (454,)


def test_a_double_click_makes_one_move():
    ui = playing(Board.from_piles(500))
    pixel = ui.touch_pixel((499,))
    ui.app.profile.change(animation=False)
    ui.click_at(pixel)
    ui.click_at(pixel, after=0.3)
    ui.wait(1)
    assert left(ui) == (499,)


@pytest.mark.parametrize("control", ["unfold", "pencil"])
def test_the_map_is_folded_until_something_needs_it(control):
    ui = playing(GAMES["wythoff"], ("man", "perfect"))
    assert ui.screen.view.position_at(ui.screen.frame.stage.center) is None
    ui.click(control)
    assert ui.screen.view.position_at(ui.pixel("c3")) == ui.position("c3")
    assert touches(ui)


def test_the_map_can_be_put_away_again():
    ui = playing(Nim((3, 4, 5)))
    ui.click("unfold", "unfold")
    assert ui.scene.folded


def test_pointing_at_a_card_shows_its_position_beside_the_present_one():
    ui = playing(Nim((3, 4, 5)), size=(1120, 720))
    ui.click("unfold")
    assert patches(COUNTER, 4) == 12
    ui.hover(ui.scene.game.node((0, 1, 1)))
    assert patches(COUNTER, 4) == 12 + 2


def test_so_does_bringing_the_pencil_to_a_card_with_the_keys():
    ui = playing(Nim((3, 4, 5)), size=(1120, 720))
    ui.keys("p down down down")
    counters = sum(left(ui, ui.scene.cursor))
    assert 0 < counters < 12
    assert patches(COUNTER, 4) == 12 + counters


def test_a_pointer_left_on_the_card_that_it_played_does_not_hide_the_reply():
    ui = playing(Nim((3, 4, 5)), ("man", "perfect"))
    ui.play([ui.match.moves[0]])
    ui.wait(0.2)
    assert ui.screen.view.close_up.subject is ui.match.position


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("watch", [False, True])
def test_the_whole_of_a_race_to_100_is_in_sight_on_a_projector(watch, language):
    race = Board.from_race(100, add="1-10")
    ui = playing(race, size=(1024, 768), watch=watch, language=language)
    view = ui.screen.view
    assert all(view.map.room.contains(view.map.bounds(each)) for each in race.squares_from_goal())


def test_the_pencil_opens_a_long_track_at_its_finish():
    ui = playing(race := Board.from_race(400))
    assert ui.screen.view.position_at(ui.pixel(race.goal)) is None
    ui.click("pencil")
    assert ui.screen.view.position_at(ui.pixel(race.goal)) == race.goal


def test_a_lifted_finger_points_at_nothing():
    ui = Driver(Match(Board.from_piles(9, 12, piece="queen"), ("man", "perfect")))
    pixel = ui.touch_pixel((8, 11))
    for kind in pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        ui.send(pygame.event.Event(kind, pos=pixel, button=1, buttons=(0, 0, 0), touch=True))
    ui.settle()
    assert (left(ui), ui.scene.preview, ui.screen.hovered_touch) == ((4, 7), None, None)


def written(ui, monkeypatch):
    lines = []
    monkeypatch.setattr(Pen, "text", lambda pen, words, *_, **__: lines.append(words))
    ui.screen.view.draw(ui.window.pen)
    return lines


def test_a_previewed_move_leaves_each_piles_number_as_it_is(monkeypatch):
    ui = playing(Nim((13, 14, 17)))
    ui.send(mouse_event(pygame.MOUSEMOTION, ui.touch_pixel((13, 14, 3))))
    assert written(ui, monkeypatch) == ["13", "14", "17", "→ 3"]


def test_a_card_that_is_pointed_at_is_captioned(monkeypatch):
    ui = playing(Nim((3, 4, 5)))
    ui.hover(ui.scene.game.node((0, 1, 1)))
    assert written(ui, monkeypatch)[:4] == ["3", "4", "5", "Pointed at"]


def test_a_race_shows_its_own_total_wherever_the_pointer_rests():
    ui = Driver(Match(Board.from_race(100, add="1-10", start=12), ("man", "man")))
    close_up = pygame.display.get_surface().subsurface(ui.screen.view.close_up.rect)
    before = pygame.image.tobytes(close_up, "RGB")
    for total in 65, 15:
        ui.hover(Square(total, 0))
        assert pygame.image.tobytes(close_up, "RGB") == before


def test_cards_that_two_moves_reach_are_tinted_as_the_others_are():
    ui = playing(Kayles((10,)))
    ui.click("unfold")
    view = ui.screen.view.map
    surface = pygame.display.get_surface()
    spots = [view.bounds(move).move(6, 0).midleft for move in ui.match.moves]
    assert len({tuple(surface.get_at(spot)) for spot in spots if view.room.collidepoint(spot)}) == 1


@pytest.mark.parametrize("game", [Nim((7, 8, 9)), Board(100)], ids=["cards", "zoomed board"])
def test_a_map_keeps_its_place_through_a_resize_and_the_pencils_rest(game):
    ui = Driver(Match(playable(game), ("man", "man")))
    ui.click("pencil")
    top = ui.screen.view.map.place
    ui.wheel(-3)
    place = ui.screen.view.map.place
    ui.resize((1122, 722))
    assert ui.screen.view.map.place == pytest.approx(place, abs=0.01) != top
    ui.click("pencil", "pencil")
    assert ui.screen.view.map.place == pytest.approx(place, abs=0.01)


def test_a_pencilled_game_is_continued_with_its_map_open():
    ui = playing(Nim((3, 4, 5)))
    ui.click("pencil")
    ui.click(ui.match.moves[0])
    assert not Driver(resume=True).scene.folded


@pytest.mark.parametrize("way", ["click", "hover", "tab"])
def test_a_piles_number_can_be_typed(ui, way):
    ui.click("shelf", "nim")
    ui.keys(ui.tabs_to("number2")) if way == "tab" else getattr(ui, way)("number2")
    ui.keys("1 8")
    assert ui.scene.game.start.value == (3, 18, 5)
    ui.wait(3)
    ui.keys("7")
    assert ui.scene.game.start.value == (3, 7, 5)
