"""All that is stored comes back in the next window.

Each kind of record is made with every field away from its default, and a test says so. A new field
therefore fails here until it is set by these presses, and then until it is stored.
"""

import pytest

from brute import brute_of
from driver import Driver
from gelfand import Board, Square
from gelfand.match.match import Match
from learners import IdeaLearner


def window(match=None, **options):
    ui = Driver(match, **options)
    ui.draw_only_when_asked()
    return ui


def reopened(ui, **options):
    """Close the window, and open another whose dice fall differently."""
    ui.window.close()
    return window(seed=99, **options)


UNSTORED = "analysis", "mark_history"


def fields(value):
    """An object as plain values, down to the last public attribute."""
    if isinstance(value, Board):
        return value, value.in_counters
    if hasattr(value, "_asdict"):
        return value._asdict()
    if hasattr(value, "__dict__"):
        public = (name for name in vars(value) if not name.startswith("_") and name not in UNSTORED)
        return {name: fields(getattr(value, name)) for name in public}
    return value


def never_changed(default, *records):
    changed = [fields(record) for record in records]
    return {
        name for name, usual in fields(default).items() if all(r[name] == usual for r in changed)
    }


def test_every_setting_comes_back(monkeypatch):
    ui = window()
    monkeypatch.setattr(ui.display, "set_fullscreen", lambda on, maximised: None)
    default = ui.app.settings
    ui.click(
        "shelf", "rules", "print", "copies", "plain", "letter", "back", "back", "learn", "watch"
    )
    ui.finish_work()
    ui.click("ask", "back", "back")
    ui.click("settings", "light", "sound", "animation", "no_hints", "language")
    ui.resize((900, 700))
    ui.wait(1)
    ui.click("full")
    assert never_changed(default, ui.app.settings) == set()
    assert (ui.app.settings.width, ui.app.settings.height) == (900, 700)
    assert reopened(ui).app.settings == ui.app.settings


# Boards made in the editor


def recipe(ui):
    return ui.screen.preview.next_game.recipe._replace(draft=0)  # a count within one run


def edit_a_board(ui):
    ui.click("shelf", "rules", "files", "shuffle", "percent", "misere")
    board = ui.scene.game
    far = [Square(file, rank) for file in range(3, 7) for rank in range(3, 7)]
    ui.click(next(each for each in far if board.is_wall(each)))
    ui.click(next(each for each in far if not board.is_wall(each)))
    ui.click("rook")
    ui.drag("a1", next(name for name in ("b1", "a2", "b2") if not board.is_wall(name)))


def type_a_code(ui):
    ui.keys("6 minus 1 5 minus 7")
    ui.click("shelf", "rules", "knight")


def test_the_edits_below_set_every_field_of_a_recipe():
    windows = []
    for edit in edit_a_board, type_a_code:
        windows.append(ui := window())
        default = recipe(ui)
        edit(ui)
    assert never_changed(default, *map(recipe, windows)) == {"draft", "told_in"}


@pytest.mark.parametrize("edit", [edit_a_board, type_a_code])
def test_an_edited_board_comes_back_with_all_that_it_was_made_from(edit):
    edit(ui := window())
    made, board = recipe(ui), ui.scene.game
    ui = reopened(ui)
    ui.click("continue")
    assert (recipe(ui), fields(ui.scene.game)) == (made, fields(board))


BOARDS = {
    "board": Board(7, 5, walls=["c3", "e2"], piece="0,1 1,0+ 2,1", misere=True, start="b1"),
    "one pile": Board.from_piles(17, take=[1, 3, 4], misere=True),
    "race": Board.from_race(30, add=[1, 3, 4], start=6, misere=True),
    "two piles": Board.from_piles(6, 4, piece="queen"),
}


def test_a_board_that_is_saved_as_a_file_comes_back_with_its_rules():
    edit_a_board(ui := window())
    board = ui.scene.game
    ui.click("save")
    ui = reopened(ui)
    ui.click("shelf", "rules", "open", "entry0", "open")
    assert fields(ui.scene.game) == fields(board)


# Games


def play_with_everything(ui):
    """Make three moves with marks and a hint between them, and take the last back."""
    for _ in range(3):
        ui.settle()
        ui.right_click(ui.match.position)
        ui.click("hint", ui.match.game.moves(ui.match.position)[0])
    ui.settle()
    ui.click("undo")
    ui.settle()


@pytest.mark.parametrize("board", BOARDS.values(), ids=list(BOARDS))
def test_a_game_comes_back_with_its_board_its_undone_moves_and_its_marks(board):
    play_with_everything(ui := window(Match(board, ("man", "man"))))
    match, marks = fields(ui.match), ui.marks
    ui = reopened(ui, resume=True)
    assert (fields(ui.match), ui.marks) == (match, marks)


def test_every_field_of_a_challenges_game_comes_back():
    ui = window()
    ui.click("challenges", "seat-12", "first")
    play_with_everything(ui)
    assert never_changed(Match(Board(8)), ui.match) == {"restarted"}
    match = fields(ui.match)
    assert fields(reopened(ui, resume=True).match) == match


# Marks and medals


def has_a_medal(ui):
    return bool(ui.app.pupil.progress.medals)


def test_stars_crosses_and_rubbings_out_come_back_on_their_own_board_only():
    ui = window()
    ui.click("more", "pencil")
    ui.mark("c3 e5 g7", "d4 f6")
    ui.click("f6", "e5")
    ui = reopened(ui)
    ui.click("less")
    assert ui.marks == ["", ""]
    ui.click("more", "more")
    assert ui.marks == ["c3 g7", "d4 e5"]


@pytest.mark.parametrize("checked", [False, True])
def test_a_check_of_the_marks_still_costs_the_medal_in_the_next_window(checked):
    ui = window()
    ui.click("challenges")
    ui.right_click("c3")
    ui.click(*["check"] * checked)
    ui = reopened(ui)
    ui.click("challenges", "play")
    ui.play_out()
    assert (ui.match.beat_com, has_a_medal(ui)) == (True, not checked)


def test_every_kind_of_progress_comes_back():
    ui = window()
    default = ui.app.pupil.progress
    ui.click("challenges", "play")
    ui.play_out()
    ui.click("menu", "play", "safe")
    ui.play_out()
    ui.click("menu", "back", "learn", "lesson")
    ui.play_out()
    IdeaLearner("sticks", ui=ui).earn_the_medal()
    progress = ui.app.pupil.progress
    assert never_changed(default, progress) == set()
    assert progress.won > progress.medals
    assert reopened(ui).app.pupil.progress == progress


# The lesson


def at_the_last_board():
    """The window, the button of the seat that wins, and that of the other."""
    ui = window()
    ui.click("learn", "map", "fresh")
    board = ui.scene.game
    seats = ["first", "second"] if brute_of(board).wins(board.start) else ["second", "first"]
    return ui, *seats


def test_the_lesson_comes_back_at_its_step_with_its_board_its_marks_and_its_game():
    ui, winning, _ = at_the_last_board()
    board = ui.scene.game
    ui.mark([board.goal], [board.start])
    ui.click(winning)
    ui.settle()
    ui.play(str(Square(*brute_of(board).best_move(ui.match.position))))
    match, marks = fields(ui.match), ui.marks
    ui = reopened(ui, lesson=0)
    assert "step 13" in ui.words
    assert (fields(ui.match), ui.marks) == (match, marks)


@pytest.mark.parametrize("helped", [False, True])
def test_help_in_the_lesson_still_costs_the_medal_in_the_next_window(helped):
    ui, winning, losing = at_the_last_board()
    brute = brute_of(ui.scene.game)
    if helped:
        ui.click(losing)
        ui.play_out()
        ui.click(ui.blue)
    ui = reopened(ui, lesson=0)
    stars = [each for each in sorted(brute.squares) if not brute.wins(each)]
    ui.mark(stars, sorted(brute.squares - set(stars)))
    ui.click(winning)
    ui.play_out()
    assert (ui.match.beat_com, has_a_medal(ui)) == (True, not helped)
