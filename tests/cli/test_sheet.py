import re
import subprocess
import zlib
from pathlib import Path

import pygame
import pytest

from brute import brute_of
from gelfand import Board
from gelfand.coach.luck import pattern_is_enough
from gelfand.coach.sheets import Exercise, Page, pages
from gelfand.text import catalogue
from gelfand.view.worksheet import draw_page
from xserver import need


def pictures(name):
    streams = re.findall(
        rb"/FlateDecode[^>]*>>\nstream\n(.*?)\nendstream", Path(name).read_bytes(), re.S
    )
    return [zlib.decompress(stream) for stream in streams]


def test_four_boards_make_one_page_and_a_key_that_a_pdf_reader_can_draw(run):
    assert run("sheet 3 4 --paper letter 5 6 --out class.pdf") == (
        0,
        "1. 3×3, pawn\n2. 4×4, pawn\n3. 5×5, pawn\n4. 6×6, pawn\n"
        "Saved as class.pdf\nSaved as class-key.pdf\n",
        "",
    )
    assert len(pictures("class.pdf")) == len(pictures("class-key.pdf")) == 1
    need(pdftoppm="poppler-utils")
    done = subprocess.run(["pdftoppm", "-r", "50", "-png", "class.pdf", "p"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    page = pygame.image.load("p-1.png")
    assert page.get_size() == (425, 550)
    assert 220 < pygame.transform.average_color(page)[0] < 253


def test_the_printed_seed_repeats_the_set(run):
    [seed] = re.findall(r"--seed (\d+)", run("sheet 6 --walls 15 --copies 2 --out a.pdf").out)
    run(f"sheet 6 --walls 15 --copies 2 --seed {seed} --out b.pdf")
    assert pictures("a.pdf") == pictures("b.pdf")
    assert len(set(pictures("a.pdf"))) == 2


def test_without_copies_a_seed_gives_the_board_that_solve_gives(run):
    run("sheet 9 --walls 20 --seed 7 --out a.pdf")
    run("solve 9 --walls 20 --seed 7 --image a.png")
    assert pictures("a-key.pdf") == [pygame.image.tobytes(pygame.image.load("a.png"), "RGB")[::3]]


def test_each_pupil_gets_boards_that_are_worth_solving_with_the_right_answers():
    made = list(pages([Exercise(Board(6)), Exercise(Board(7))], 25, 15, 1))
    exercises = [exercise for page in made for exercise in page.exercises]
    assert [page.number for page in made] == list(range(1, 26))
    assert len({exercise.board for exercise in exercises}) == 50
    assert 15 <= sum(brute_of(each.board).wins((0, 0)) for each in exercises) <= 35
    for exercise in exercises:
        brute = brute_of(board := exercise.board)
        assert brute.remoteness((0, 0)) >= board.files
        assert not pattern_is_enough(board)
        named = [board.check(name) for name in re.findall(r"[a-z]\d", exercise.answer)]
        assert named == brute.winning_moves((0, 0))
        assert exercise.answer.startswith("The first" if named else "The second")


def test_a_board_too_small_to_vary_still_prints_and_says_so(run):
    status, _, err = run("sheet 2 --walls 20 --copies 3 --out a.pdf")
    assert (status, len(pictures("a.pdf"))) == (0, 3)
    assert "Larger boards" in err


@pytest.mark.parametrize("language", catalogue.languages())
@pytest.mark.parametrize("count", [1, 2, 4])
def test_no_text_overflows(language, count):
    catalogue.speak(language)
    board = Board(20, 19, walls=["c2", "c3"], piece="queen", misere=True, start="b1")
    for key in False, True:
        page = Page(200, [Exercise(board, "A small maze")] * count, 999_999)
        assert draw_page(page, key, "letter").cut == []


@pytest.mark.parametrize("count", [1, 2, 4])
def test_no_board_is_drawn_over_the_room_for_its_words(count, monkeypatch):
    words, boards = [], []
    monkeypatch.setattr(
        "gelfand.view.worksheet.draw_ground",
        lambda pen, *_: boards.append(pen.surface.get_rect(topleft=pen.surface.get_offset())),
    )
    monkeypatch.setattr("gelfand.view.pen.Pen.text", lambda _, __, box, *a, **k: words.append(box))
    draw_page(Page(1, [Exercise(Board(6), "")] * count, None), False)
    assert [board.collidelist(words) for board in boards] == [-1] * count


@pytest.mark.parametrize("side", [6, 7])
def test_on_each_size_either_seat_wins_about_half_of_the_sheets(side):
    boards = [page.exercises[0].board for page in pages([Exercise(Board(side))], 100, 8, 1)]
    assert 40 <= sum(brute_of(board).wins((0, 0)) for board in boards) <= 60
