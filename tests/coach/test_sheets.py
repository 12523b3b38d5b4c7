"""What goes on a sheet: a teacher's own words, a game with no map, and boards that differ."""

import re
import shlex

import pytest

from gelfand import Board, Game
from gelfand import main as run_script
from gelfand.cli import main
from gelfand.draw.paper import booklets
from gelfand.draw.paper.drawing import Text
from gelfand.draw.paper.layout import key_pages, sheet_pages
from gelfand.games.board_facts import walls_of
from gelfand.notation import describe

NUTS = "Two friends share out some nuts. Who gets the last?"
OF_A_MAP = r"★|\b(map|mark each|flag marks|card|box|edge|shown)"


class Printed:
    """The last set that was made into PDF files."""

    @property
    def exercises(self):
        return [exercise for sheet in self.sheets for exercise in sheet.exercises]

    @property
    def walls(self):
        return [walls_of(exercise.game) for exercise in self.exercises]

    @property
    def on_the_sheet(self):
        return words_on(sheet_pages(self.sheets, self.style))

    @property
    def on_the_key(self):
        return words_on(key_pages(self.sheets, self.style))


def words_on(pages):
    return " ".join(item.words for page in pages for item in page.items if isinstance(item, Text))


@pytest.fixture
def printed(monkeypatch):
    last = Printed()
    make = booklets.booklets

    def note_and_make(sheets, style):
        last.sheets, last.style = sheets, style
        return make(sheets, style)

    monkeypatch.setattr(booklets, "booklets", note_and_make)
    return last


def sheet(flags):
    assert main(["sheet", *shlex.split(flags), "--out", "a.pdf"]) == 0


def test_a_problem_replaces_our_rule_and_task_for_its_own_game_alone(printed):
    sheet(f"--piles 12 --take 1,4 --problem '{NUTS}' --next --race 9 --task 'Explain it.'")
    pile, race = (exercise.game for exercise in printed.exercises)
    first, second = printed.on_the_sheet.split(" 2. ")
    assert (f"1. {NUTS}" in first, "Explain it." in first, "Explain it." in second) == (1, 0, 1)
    assert describe.turn(race) in printed.on_the_sheet
    assert "1 or 4" not in printed.on_the_sheet
    assert describe.rules(pile) in printed.on_the_key


def test_a_problem_alone_leaves_no_task_on_the_sheet(printed):
    sheet(f"--piles 12 --problem '{NUTS}' --task 'Explain it.'")
    assert NUTS in printed.on_the_sheet
    assert not re.search("Explain it|★", printed.on_the_sheet)


@pytest.mark.parametrize(
    "game", ["--game nim", "--game chomp", "--piles 9 --take 2,3", "--piles 3,5", "--race 9", "4"]
)
def test_with_no_map_only_the_key_speaks_of_one(printed, game):
    sheet(f"{game} --no-map")
    assert describe.rules(printed.exercises[0].game) in printed.on_the_sheet
    assert not re.search(OF_A_MAP, printed.on_the_sheet)
    assert "★" in printed.on_the_key


def test_no_map_belongs_to_one_game_and_reaches_every_copy(printed):
    sheet("5 --walls 20 --no-map --problem Go --next 5 --walls 20 --copies 2")
    settings = [(exercise.problem, exercise.has_map) for exercise in printed.exercises]
    assert settings == [("Go", False), ("", True)] * 2


def test_a_script_takes_a_problem_and_no_map(printed, capsys):
    flags = ["sheet", "--problem", NUTS, "--no-map", "--out", "a.pdf"]
    run_script(Game(4, range), flags, rules="Take from one heap")
    assert NUTS in printed.on_the_sheet
    assert not re.search(f"{OF_A_MAP}|one heap", printed.on_the_sheet)
    assert "Take from one heap." in printed.on_the_key


@pytest.mark.parametrize("problem", ["a" * 601, "a\r" * 20 + "a"])
def test_a_problem_that_is_too_long_is_refused_by_name(problem, capsys):
    assert main(["sheet", "4", "--problem", problem, "--out", "a.pdf"]) == 2
    assert "--problem is too long" in capsys.readouterr().err


def test_the_key_alone_states_the_pattern(printed):
    sheet("--piles 21 --take 1-5")
    assert "Safe: multiples of 6." in printed.on_the_key
    assert "multiples" not in printed.on_the_sheet


@pytest.mark.parametrize(
    "flags",
    [
        "6 6 6 6 --walls 20",
        "6 --walls 20 --next 6 --walls 20 --next 6 --walls 20 --piece queen --misere",
        "4 --walls 10 --next 4 --walls 10 --misere --copies 4",
    ],
)
def test_random_boards_differ_and_each_code_opens_its_own(printed, flags):
    sheet(f"{flags} --seed 1")
    exercises = printed.exercises
    assert len(set(printed.walls)) == len(exercises) >= 3
    for exercise in exercises:
        sheet(exercise.code_line.removeprefix("Code: "))
        assert printed.exercises[0].game == exercise.game


def test_a_board_that_repeats_no_other_has_the_walls_that_its_seed_always_gave(printed):
    sheet("6 7 6 --walls 20 --seed 1")
    first, second, third = (str(exercise.code) for exercise in printed.exercises)
    assert (first, second) == ("6-20-577090037", "7-20-577090037")
    assert third != first


def test_a_typed_code_is_kept_and_random_walls_avoid_it(printed):
    sheet("6 --walls 20 --seed 1 --next 6-20-577090037 6-20-577090037")
    drawn, typed, typed_again = printed.walls
    assert drawn != typed == typed_again


def test_a_board_too_small_to_differ_gets_a_warning(run):
    assert "repeated" in run("sheet 2 2 2 --walls 25 --out a.pdf").err


def make_the_pdf(ui):
    ui.click("make")
    ui.finish_work()


def test_a_shuffled_board_has_a_code_until_it_is_edited_by_hand(ui, printed):
    ui.click("shelf", "rules", "shuffle", "print")
    make_the_pdf(ui)
    assert "Code:" in printed.on_the_sheet
    ui.wait(20)
    ui.click(next(name for name in ("c2", "d2", "e2") if not ui.scene.game.is_wall(name)))
    edited = ui.scene.game
    ui.click("print")
    make_the_pdf(ui)
    assert printed.exercises[0].game == edited
    assert "Code:" not in printed.on_the_sheet + printed.on_the_key


def add(ui, *games):
    for game in games:
        ui.click("another_game", game, "print", "add_to_set")


def test_the_window_gathers_games_into_one_sheet_and_key(ui, printed, tmp_path):
    ui.click("shelf", "nim", "print", "plain", "add_to_set")
    ui.click("another_game", "rook", "print", "guided", "add_to_set")
    add(ui, "sticks")
    assert "1. Nim 3, 4, 5 (no map)" in ui.words
    ui.click("take_off1", "print_set")
    make_the_pdf(ui)
    first, second = printed.exercises
    assert (describe.summary(first.game), first.has_map) == ("Nim 3, 4, 5", False)
    assert (second.game, second.has_map) == (Board.from_piles(21), True)
    assert len(list(tmp_path.rglob("*.pdf"))) == 2


def test_a_set_outlasts_the_menus_and_starting_afresh_can_be_undone(ui):
    ui.click("shelf", "nim", "print", "add_to_set", "back", "back", "back")
    ui.click("shelf", "rook", "print", "see_set")
    assert "1. Nim" in ui.words
    ui.click("afresh")
    assert ("1. Nim" in ui.words, ui.widget("print_set").enabled) == (False, False)
    ui.click("undo")
    assert "1. Nim" in ui.words


def test_a_long_set_shows_its_newest_game_and_turns_back_when_that_is_taken_off(ui):
    ui.draw_only_when_asked()
    ui.click("shelf", "sticks", "print", "add_to_set")
    add(ui, *["sticks"] * 5, "nim")
    assert ("7. Nim" in ui.words, "1. 21" in ui.words) == (True, False)
    ui.click("take_off6")
    assert ("Nim" in ui.words, "1. 21" in ui.words) == (False, True)


def test_a_shuffled_board_that_is_added_twice_gets_other_walls_the_second_time(ui, printed):
    ui.click("shelf", "rules", "shuffle")
    shuffled = walls_of(ui.scene.game)
    ui.click("print", "add_to_set", "back", "print", "add_to_set", "print_set")
    make_the_pdf(ui)
    first, second = printed.walls
    assert shuffled == first != second


def test_a_problem_with_no_game_needs_an_answer_and_is_then_words_alone(run, printed):
    status, _, said = run("sheet --problem Coins --out a.pdf")
    assert (status, "--answer" in said) == (2, True)
    sheet("--problem 'Coins on a table.' --answer 'Take the centre.' --next 4 --answer 'Go up.'")
    assert "1. Coins on a table. 2. 4×4" in printed.on_the_sheet
    assert "Take the centre" not in printed.on_the_sheet and "Go up" not in printed.on_the_sheet
    assert "1. Coins on a table. Take the centre. 2. 4×4" in printed.on_the_key
    assert "Go up. The first player wins." in printed.on_the_key
    assert "8×8" not in printed.on_the_key


def test_an_upright_boards_rule_says_right_and_up(run, printed):
    sheet("5 --upright --next 5 --piece '2,0 -1,2' --upright --next 5 --piece rook")
    pawn, jumper, rook = re.split(r" \d\. 5×5", printed.on_the_sheet)[1:]
    assert "right, up, or diagonally up and right" in pawn
    assert "2 squares right" in jumper and "2 up and 1 left" in jumper.replace("\xa0", " ")
    assert "up-left" in rook and "up-left" not in pawn + jumper
    assert run("sheet --game nim --upright --out a.pdf").status == 2
