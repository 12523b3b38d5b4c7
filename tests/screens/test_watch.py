"""Watch it solve, at the projector."""

import pygame
import pytest

from driver import Driver
from gelfand import Board
from gelfand.draw.window import diamond as diamond_view
from gelfand.draw.window import text
from gelfand.draw.window.pen import Pen
from gelfand.games.classics.table import classic_game
from gelfand.match.match import Match
from gelfand.notation import describe

PILE = Board.from_piles(20, take=[1, 3, 4])


@pytest.mark.parametrize("board", [PILE, Board(8, walls=["c3"], piece="queen", misere=True)])
def test_the_rules_stay_in_sight_in_large_type_and_clear_of_the_board(board, monkeypatch):
    drawn, draw = {}, Pen.text

    def spy(pen, words, rect, size, colour, **options):
        drawn[words] = rect, text.fit(words, pen.px(size), False, *rect.size).size
        draw(pen, words, rect, size, colour, **options)

    monkeypatch.setattr(Pen, "text", spy)
    ui = Driver(Match(board), watch=True)
    ui.finish_work()
    for key in "right", "end":
        drawn.clear()
        ui.keys(key)
        rect, size = drawn[describe.rules(board)]
        assert size >= 24
        assert rect.bottom < min(ui.pixel(square)[1] for square in board.squares_from_goal()) - 20


def test_rules_that_are_too_long_for_that_are_a_link_away():
    ui = Driver(Match(Board.from_piles(900, take=range(1, 900, 2))), watch=True, size=(640, 480))
    ui.finish_work()
    assert ui.window.pen.cut == []
    ui.click("all_rules")
    assert ui.at == "RulesPage"


@pytest.mark.parametrize(
    ("board", "said", "wins"),
    [
        (PILE, "wins by leaving 16.", ["e1"]),
        (Board(6, piece="queen"), "wins by landing on a3, f6 or c1.", ["a3", "f6", "c1"]),
        (Board(5), "the second player wins", []),
    ],
)
def test_it_ends_on_the_winning_first_moves_and_offers_the_winning_seat(board, said, wins):
    ui = Driver(Match(board), watch=True)
    ui.finish_work()
    ui.keys("end")
    assert said in ui.words
    assert [(str(start), str(end)) for start, end, _ in ui.scene.arrows] == [
        ("a1", to) for to in wins
    ]
    assert ui.blue == "idea"
    ui.click("play_it")
    assert (ui.match.game, ui.match.person) == (board, 0 if wins else 1)
    ui.play_out()
    assert ui.match.beat_com


@pytest.mark.parametrize("size", [(1120, 720), (640, 480), (1920, 1080)], ids=str)
@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize(
    "board",
    [Board(4), Board(8), Board(14), Board(8, start="c1"), Board(12, 9, start="a4")],
    ids=repr,
)
def test_the_starts_tag_covers_no_label_on_the_edge(board, language, size, monkeypatch):
    ui = Driver(Match(board), watch=True, language=language, size=size)
    ui.finish_work()
    ui.keys("end")
    labels, tags, draw_labels = [], [], diamond_view.draw_labels
    monkeypatch.setattr(
        diamond_view, "draw_labels", lambda *a: labels.extend(draw_labels(*a)) or labels
    )
    monkeypatch.setattr(Pen, "box", lambda pen, rect, colour: tags.append(rect))
    ui.screen.view.draw(Pen(pygame.display.get_surface(), ui.app.theme, ui.screen.frame.scale))
    assert tags and len(labels) > 6
    assert [tag for tag in tags if tag.collidelist(labels) >= 0] == []


def test_a_start_that_is_out_of_sight_puts_its_tag_on_no_other_cell(monkeypatch):
    ui = Driver(Match(Board.from_race(200)), watch=True)
    ui.finish_work()
    monkeypatch.setattr(ui.screen.view.map, "place_tag", lambda *_: pytest.fail("a tag is drawn"))
    ui.screen.view.draw(Pen(pygame.display.get_surface(), ui.app.theme, 1))
    assert ui.scene.tags


@pytest.mark.parametrize("language", ["en", "vi"])
def test_no_winning_move_is_cut_off_and_a_click_too_many_starts_nothing(language):
    match = Match(classic_game("kayles", (10,)))
    ui = Driver(match, watch=True, size=(1024, 768), language=language)
    ui.finish_work()
    ui.keys("end left")
    pixel = ui.pixel("forward")
    for _ in range(3):
        ui.click_at(pixel)
    said = ui.words.replace("\xa0", " ")
    assert all(name in said for name in ("(1, 8)", "(3, 6)", "(4, 4)"))
    assert (ui.at, ui.window.pen.cut) == ("Watch", [])
