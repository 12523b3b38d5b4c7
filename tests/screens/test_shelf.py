"""More games: the shelf, and the page of each game."""

import json

import pytest

from driver import Driver
from gelfand import Board, solve
from gelfand.coach.lesson import MEDAL
from gelfand.coach.progress import Progress
from gelfand.draw.window.shelf import GameTile
from gelfand.games.classics.table import SHELF, classic_game, nim
from gelfand.match.match import Match
from gelfand.match.setup.choice import ShelfChoice
from gelfand.notation import describe
from gelfand.storage.folder import usual_path


def press(ui, presses):
    """`name<` and `name>` are a stepper's arrows, and `name<<` and `name>>` go by tens.

    A word in square brackets is a key.
    """
    for word in presses.split():
        if word.startswith("["):
            ui.keys(word.strip("[]"))
            continue
        name = word.rstrip("<>")
        across = {"": 0.5, "<": 0.25, ">": 0.75, "<<": 0.1, ">>": 0.9}[word[len(name) :]]
        box = ui.widget(name).rect
        ui.click_at((round(box.left + across * box.width), box.centery))
    return ui


@pytest.fixture
def shelf():
    ui = Driver()
    ui.draw_only_when_asked()
    return press(ui, "shelf")


def ticks(ui):
    return [tile.name for tile in ui.screen.widgets if isinstance(tile, GameTile) and tile.won]


def test_whoever_has_beaten_8x8_is_two_clicks_from_nim():
    ui = Driver(Match(Board(8), ("man", "perfect")))
    ui.play_out()
    press(ui, "more_games")
    assert ticks(ui) == ["king"]
    press(ui, "nim")
    assert (ui.title, str(ui.screen.view.close_up.subject)) == ("Gelfand's play - Nim", "(3, 4, 5)")


def test_the_shelf_has_the_twelve_games_and_the_editor(shelf):
    names = "king rook queen knight sticks race wythoff nim marienbad kayles grundy chomp"
    assert shelf.buttons == [*names.split(), "rules", "back"]
    assert press(shelf, "rules").at == "Editor"


@pytest.mark.parametrize("name", SHELF)
def test_a_page_states_its_rule_and_has_few_controls(shelf, name):
    press(shelf, name)
    game = SHELF[name].make(SHELF[name].usual)
    controls = [widget.name for widget in shelf.screen.widgets if widget.enabled]
    assert shelf.scene.game == game
    assert describe.rules(game) in shelf.words
    assert {"first", "second", "watch", "print", "new_numbers"} <= set(controls)
    assert len(controls) <= 14
    assert shelf.scene.folded == (name not in ("king", "rook", "queen", "knight", "race"))


@pytest.mark.parametrize(
    ("presses", "game"),
    [
        ("race usual", Board.from_race(21, add="1-10")),
        ("race number1<< number1<< number1>", Board.from_race(81, add="1-10")),
        ("race change amount10 back", Board.from_race(100, add="1-9")),
        ("sticks number1>> number1<", Board.from_piles(30)),
        ("sticks change amount2 amount4 misere", Board.from_piles(21, take="1,3,4", misere=True)),
        ("sticks change any any", Board.from_piles(21)),
        ("wythoff number2>", Board.from_piles(9, 13, piece="queen")),
        ("knight number1< change misere", Board(7, 8, piece="knight", misere=True)),
        ("nim usual", nim((1, 2, 3))),
        ("nim change piles> back number4>", nim((3, 4, 5, 6))),
        ("nim change piles<", Board.from_piles(3, 4)),
        ("nim change any", nim((3, 4, 5), "1-3")),
        ("kayles change misere", classic_game("kayles", (10,), misere=True)),
        ("chomp number1> number2<", classic_game("chomp", (5, 5))),
        ("chomp change row3< row3< row2<", classic_game("chomp", (4, 3, 2))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_game_follows_the_clicks_and_has_a_page_of_its_own(shelf, presses, game):
    assert press(shelf, presses).scene.game == game
    assert ShelfChoice.of(game).make() == game


@pytest.mark.parametrize(
    ("way", "step", "words"),
    [
        ("grundy number1> [5] [1]", "number1>", "too large"),
        ("grundy number1> [tab] [shift+tab]", "[0]", "1 to 99"),
        ("chomp change", "row3>", "make no bar"),
        ("knight " + "number1< " * 6, "number1<", "no first move"),
    ],
)
def test_numbers_that_make_no_game_are_refused_in_words(shelf, way, step, words):
    before = press(shelf, way).scene.game
    assert words in press(shelf, step).words
    assert shelf.scene.game == before


@pytest.mark.parametrize("name", ["sticks", "nim", "chomp"])
def test_new_numbers_favour_either_seat_and_the_buttons_do_not_tell_which(shelf, name):
    press(shelf, name)
    seen = set()
    for _ in range(8):
        game = press(shelf, "new_numbers").scene.game
        seen.add((solve(game).is_winning(game.start), shelf.blue))
    assert seen == {(True, "first"), (False, "first")}


def test_menu_comes_back_to_the_page_which_offers_to_continue(shelf):
    press(shelf, "kayles usual first").touch((2, 4))
    shelf.settle()
    path = shelf.path
    assert press(shelf, "menu").widget("number1").label == "7"
    assert press(shelf, "continue").path == path
    again = press(Driver(), "continue")
    assert again.path == path
    assert press(again, "menu").title.endswith("Kayles")


@pytest.mark.parametrize(
    ("presses", "is_won", "ticked"),
    [
        ("nim usual second", True, ["nim"]),
        ("nim usual change opponent> back second", True, ["nim"]),
        ("nim usual first", False, []),
        ("nim usual change opponent< back second", True, []),
        ("sticks change amount3 back second", True, []),
    ],
)
def test_a_tick_is_for_beating_a_faultless_com_by_the_usual_rule(shelf, presses, is_won, ticked):
    press(shelf, presses).play_out()
    assert shelf.match.beat_com == is_won
    assert ticks(press(Driver(), "shelf")) == ticked


@pytest.mark.parametrize(("name", "heading"), [("nim", "Nim"), ("wythoff", "Wythoff’s game")])
def test_the_flag_and_the_typed_line_come_to_the_shelfs_page(window, name, heading):
    flagged = press(window(None, f"--game {name} --first man"), "menu")
    assert flagged.words.startswith(heading)
    typed = press(Driver(), "field")
    typed.type(f"--game {name}")
    typed.keys("enter")
    assert typed.words == flagged.words == press(typed, f"back {name}").words


def test_a_game_is_chosen_and_begun_by_keys_alone(ui):
    ui.keys(ui.tabs_to("shelf") + "enter right down right enter")
    ui.keys("tab up left " + "tab " * 5 + "enter")
    assert (ui.match.game, ui.match.person) == (Board.from_race(109, add="1-10"), 1)


def test_older_progress_opens_whole_and_the_lessons_medal_is_counted():
    old = {"version": 4, "lesson": ["two"], "won": ["odd-3"], "medals": ["odd-3", MEDAL]}
    usual_path().mkdir(parents=True, exist_ok=True)
    (usual_path() / "progress.json").write_text(json.dumps(old))
    ui = press(Driver(), "challenges")
    assert ui.app.pupil.progress == Progress({"two"}, {"odd-3"}, {"odd-3", MEDAL})
    assert "Won: 1 · Medals, for wins with no help: 2" in ui.words


def test_piles_open_on_the_counters_until_the_pencil_needs_the_map(shelf):
    assert press(shelf, "sticks").scene.folded
    assert press(shelf, "first").scene.folded
    assert not press(shelf, "pencil").scene.folded
    assert press(shelf, "menu back back challenges sticks-21").scene.folded


def test_continue_leaves_out_a_position_that_its_button_has_no_room_for(shelf):
    press(shelf, "grundy first").touch((6, 2))
    shelf.settle()
    shelf.keys("escape " * 3)
    assert shelf.widget("continue").caption == "Grundy’s game 8"
