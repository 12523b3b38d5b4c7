"""Playing a `Game` in the window, by keys alone and by mouse alone."""

import pytest

from driver import Driver
from gelfand import Board, Game
from gelfand.games.graph import graph_of
from gelfand.match.match import Match
from nim import is_safe, nim

PEOPLE = "man", "man"


def window(game, seats=PEOPLE):
    ui = Driver(Match(game, seats), next_game=game, size=(1024, 768))
    ui.finish_work()
    ui.settle()
    return ui


def test_the_arrows_go_round_the_moves_and_enter_plays_the_one_shown():
    ui = window(nim(2, 2, keyed=True))
    ui.keys("enter")
    assert ui.match.ply == 0
    seen = []
    for key in ["right", "right", "right", "right", "right", "left"]:
        ui.keys(key)
        seen.append(ui.scene.preview.value)
    assert seen == [(0, 2), (1, 2), (2, 0), (2, 1), (0, 2), (2, 1)]
    ui.keys("enter")
    ui.settle()
    assert ui.title.endswith("to move from (2, 1)")
    assert ui.scene.preview is None


def test_escape_lets_go_of_the_move_before_it_leaves_the_game():
    ui = window(nim(2, 2))
    ui.keys("left escape")
    assert (ui.at, ui.scene.preview) == ("Play", None)


def test_many_moves_can_be_skipped_through():
    ui = window(nim(100))
    ui.keys("right down pagedown down up")
    assert ui.scene.preview.value == (20,)
    assert "Move 21 of 100: (20,). Enter plays it." in ui.words


@pytest.mark.parametrize("game", [nim(2, 2, keyed=True), nim(450)], ids=["one card", "no card"])
def test_a_move_that_has_no_card_of_its_own_is_clicked_in_a_list(game):
    ui = window(game)
    *_, last = ui.match.moves
    count = len(ui.match.moves)
    ui.click("all_moves")
    while not ui.widget(f"move{count}"):
        ui.click_at(ui.widget("page").rect.move(-5, 0).midright)
    ui.click(f"move{count}")
    assert (ui.at, ui.match.position.value) == ("Play", last.value)


def test_where_every_move_has_a_card_there_is_no_list():
    assert window(nim(2, 3)).widget("all_moves") is None


@pytest.mark.parametrize(
    ("game", "said", "unsaid"),
    [
        (nim(2, 2), "Step through the moves", "Skip"),
        (nim(20), "Skip several moves", "Aim"),
        (Board(4), "keypad", "Step through"),
        (Board.from_piles(9), "Type a move", "Step through"),
    ],
)
def test_the_list_of_keys_is_true_of_each_kind_of_game(game, said, unsaid):
    ui = Driver(Match(game, PEOPLE))
    ui.keys("f1")
    assert said in ui.words
    assert unsaid not in ui.words


@pytest.mark.parametrize("game", [nim(4, 2, 3, keyed=True, misere=True), nim(8, 7, 6)])
def test_a_game_is_lost_reviewed_and_won_by_keys_alone(game):
    ui = window(game, ("man", "perfect"))
    while not ui.match.over:
        ui.keys("left enter")
        ui.settle()
    ui.keys("enter")
    assert (ui.at, "was a mistake" in ui.words) == ("Review", True)
    ui.keys("end home right enter")
    while not ui.match.over:
        ui.keys("right")
        while not is_safe(ui.scene.preview.value, game.misere):
            ui.keys("right")
        ui.keys("enter")
        ui.settle()
    assert "You win!" in ui.words


@pytest.mark.parametrize("game", [nim(3, 2, 1, keyed=True), nim(8, 7, 6)])
def test_a_game_is_lost_and_explained_by_mouse_alone(game):
    ui = window(game, ("man", "perfect") if is_safe(game.start.value) else ("perfect", "man"))
    while not ui.match.over:
        ui.click(ui.match.moves[0])
        ui.settle()
    ui.click("why", after=2)
    while ui.widget("next"):
        assert ui.window.pen.cut == []
        ui.click("next")
    assert "can force a win" in ui.words


def test_a_hinted_move_is_brought_into_sight_among_hundreds():
    ui = window(nim(200, 1, 1))
    ui.keys("h h h")
    assert ui.screen.view.position_at(ui.pixel("(0, 1, 1)")).value == (0, 1, 1)


def test_beating_the_best_level_offers_no_challenges_where_there_are_none():
    ui = window(nim(2), ("man", "tricky"))
    ui.keys("right enter")
    ui.settle()
    assert (ui.blue, ui.widget("challenges")) == ("again", None)


def test_long_names_get_a_line_each_in_the_list_and_no_sentence_is_cut():
    def take_one_or_two(words):
        left = words.count("pebble")
        return [f"a row of {'pebble ' * (left - taken)}" for taken in (1, 2) if taken <= left]

    ui = window(graph_of(Game(f"a row of {'pebble ' * 10}", take_one_or_two)), ("man", "perfect"))
    ui.keys("h h h")
    assert ui.window.pen.cut == []
    while not ui.match.over:
        ui.keys("left enter")
        ui.settle()
    ui.keys("enter")
    cells = ui.widget("moves").cells
    assert (cells[1].left, cells[1].bottom) == cells[2].topleft
    assert ui.window.pen.cut == []
