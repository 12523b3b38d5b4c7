import re
from random import Random

import pytest

from brute import brute_of
from driver import Driver
from gelfand import Board
from gelfand.coach.luck import luck_proof_pile
from gelfand.match.match import Match
from learners import Reasoner, SlipsOneIn10, finishes_the_lesson

MAN_FIRST = "man", "perfect"


def left(ui):
    return [
        count.number for count in ui.scene.notation.figure(ui.screen.view.close_up.subject).counts
    ]


def test_a_number_is_taken_by_its_button_its_digit_or_its_cell():
    for act, target in (Driver.click, "take2"), (Driver.keys, "2"), (Driver.click, (2, 0)):
        ui = Driver(Match(Board.from_piles(21), MAN_FIRST))
        assert "Take 1\nTake 2\nTake 3" in ui.words
        act(ui, target)
        assert left(ui) == [19]


def test_a_digit_that_may_begin_a_longer_number_waits():
    for keys, rest in ("1 2", 88), ("1 enter", 99), ("7", 93), ("right right enter", 98):
        ui = Driver(Match(Board.from_piles(100, take="1-12"), MAN_FIRST))
        ui.keys(keys)
        assert left(ui) == [rest]


@pytest.mark.parametrize("pile", [1, 11, 21, 100, 1000])
def test_the_track_is_level_in_rows_of_ten_and_each_cell_can_be_clicked(pile):
    ui = Driver(Match(board := Board.from_piles(pile), MAN_FIRST))
    cells = {n: ui.pixel(board.square_with(n)) for n in range(max(0, pile - 30), pile + 1)}
    for n, (x, y) in cells.items():
        assert ui.screen.view.position_at((x, y)) == board.square_with(n)
        assert n + 10 not in cells or pile < 12 or cells[n + 10][0] == x
        assert n % 10 == 9 or n == pile or cells[n + 1][1] == y


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize(("piles", "take"), [((9,), [2, 3]), ((9,), None), ((3, 4), None)])
def test_no_sentence_names_a_square(piles, take, misere, language):
    board = Board.from_piles(*piles, take=take, misere=misere)
    said = []
    for seats in MAN_FIRST, MAN_FIRST[::-1]:
        ui = Driver(Match(board, seats), language=language)
        ui.draw_only_when_asked()
        ui.settle()
        ui.right_click(board.start, board.goal)
        for act in "check", "hint", "hint", "hint", "safe", board.goal:
            ui.click(act)
            said.append(ui.words)
        ui.play_out(
            lambda at, ui=ui: max(board.moves(at), key=ui.match.analysis.solution.is_winning)
        )
        said.append(ui.words)
        for _ in range(4):
            ui.keys("right" if ui.at != "Play" else "enter")
            said.append(ui.words)
    ui = Driver(Match(board), watch=True, language=language)
    for _ in range(12):
        ui.keys("right")
        said.append(ui.words)
    assert re.findall(r"\b[a-z]\d+\b|[Ss]quare|flag|[Ll]and|lá cờ|\bô\b", "\n".join(said)) == []


def test_a_board_file_of_piles_opens_on_its_page_and_is_played_as_piles(ui, tmp_path):
    (tmp_path / "pile.txt").write_text("." * 501 + "\npiece: 1 3 4\ncounters: yes\n")
    ui.click("shelf", "rules")
    ui.drop(tmp_path / "pile.txt")
    assert (ui.at, ui.scene.game) == ("GamePage", Board.from_piles(500, take=[1, 3, 4]))
    ui.click("first")
    ui.keys("3")
    ui.settle()
    assert left(Driver(resume=True)) == left(ui) != [500]


@pytest.mark.parametrize(("kind", "seed"), [(Reasoner, 0), (SlipsOneIn10, 1), (SlipsOneIn10, 2)])
def test_the_third_chapter_is_won_with_the_same_pencil(kind, seed):
    assert finishes_the_lesson(kind(seed, "pile_disguise"))


def test_luck_wins_the_last_pile_at_most_1_time_in_20():
    boards = {luck_proof_pile(Random(seed)) for seed in range(40)}
    assert len(boards) > 20
    for brute in map(brute_of, boards):
        # Random moves, against a COM that moves at random where it is lost.
        luck = {}
        for square in sorted(brute.squares, reverse=True):
            moves = brute.moves(square)
            if brute.wins(square):
                luck[square] = sum(luck[move] for move in brute.winning_moves(square)) / len(moves)
            else:
                luck[square] = sum(luck[move] for move in moves) / len(moves) if moves else 1
        assert luck[0, 0] / 2 <= 1 / 20


def test_watching_names_and_marks_the_start_and_remembers_to_ask():
    match = Match(Board(8, piece="queen", start="d1"))
    ui = Driver(match, watch=True)
    ui.click("ask")
    ui.keys("end")
    assert ("The start, d1, is safe" in ui.words, "a1" in ui.words) == (True, False)
    assert ui.scene.tags == [((3, 0), "start d1")]
    assert Driver(match, watch=True).widget("ask").selected


def test_no_arrow_runs_over_a_mark_that_it_cites():
    ui = Driver(Match(Board(8, piece="rook")), watch=True)
    ui.click("e5")
    assert (len(ui.scene.lit), {str(arrow.end) for arrow in ui.scene.arrows}) == (6, {"e6", "f5"})


@pytest.mark.parametrize("language", ["en", "vi"])
def test_unfinished_piles_fit_on_continue_and_in_the_list_of_games(language):
    for board in (
        Board.from_piles(99, take="1,3,4,10,12", misere=True),
        Board.from_piles(99, take="10,30,40", misere=True),
        Board.from_piles(99, 99, take="any", misere=True),
    ):
        ui = Driver(Match(board, ("man", "man")), size=(640, 480), language=language)
        ui.settle()
        ui.click(board.moves(board.start)[0])
        ui.settle()
        ui.click("menu")
        assert ui.window.pen.cut == []
    ui.keys("escape escape")
    assert ui.window.pen.cut == []
    assert "98" in ui.widget("continue").caption
    ui.click("games")
    for line in range(3):
        assert ui.widget(f"entry{line}").selected
        assert ui.window.pen.cut == []
        ui.keys("down")


def blue_buttons(ui):
    return [widget.label for widget in ui.screen.widgets if widget.primary]


def test_enter_after_an_amount_that_is_not_allowed_moves_nothing():
    ui = Driver(Match(Board.from_piles(34, take="1,4,9,16,25"), MAN_FIRST))
    ui.keys("2")
    assert blue_buttons(ui) == []
    ui.keys("enter")
    assert (left(ui), "Taking 2 is not allowed" in ui.words) == ([34], True)
    ui.keys("enter")
    assert left(ui) == [34]


def test_enter_after_a_digit_that_has_moved_plays_nothing_more():
    ui = Driver(Match(Board.from_piles(100, take="1-10"), ("man", "man")))
    assert blue_buttons(ui) == []
    ui.keys("7 enter")
    ui.settle()
    ui.keys("enter")
    assert left(ui) == [93]
    ui.keys("right right")
    assert blue_buttons(ui) == ["Take 2"]


def test_enter_after_the_digit_that_ends_the_game_does_not_leave_its_result():
    ui = Driver(Match(Board.from_piles(3), MAN_FIRST))
    ui.app.profile.change(animation=False)
    ui.keys("3 enter")
    assert (ui.at, ui.match.over) == ("Play", True)
