import os
import re
import subprocess
from itertools import combinations
from pathlib import Path
from zlib import crc32

import pygame
import pytest

from brute import brute_of
from gelfand import Board, solve
from gelfand.cli import main
from gelfand.coach.luck import pattern_is_enough
from gelfand.coach.sheets import Exercise, make_sheets
from gelfand.draw.paper.drawing import Patch, Picture, Text, width_of
from gelfand.draw.paper.layout import Style, key_pages, sheet_pages
from gelfand.match.slices import finish
from gelfand.notation import describe
from gelfand.support import catalogue
from odds import words
from xserver import need


def sheets_of(*boards, copies=1, percent=0, seed=1):
    return finish(make_sheets([Exercise(board, percent=percent) for board in boards], copies, seed))


@pytest.mark.parametrize("language", catalogue.languages())
def test_four_boards_make_one_sound_page_with_its_rules_once(run, language):
    status, out, err = run(f"sheet 3 4 --paper letter 5 6 --out class.pdf --lang {language}")
    assert (status, len(out.splitlines()), err) == (0, 6, "")
    [page], [key] = words("class.pdf"), words("class-key.pdf")
    assert page.count(describe.rules(Board(3))) == 1
    assert key.count(catalogue.say("sheet.second_wins")) == 2
    need(qpdf="qpdf")
    for name in "class.pdf", "class-key.pdf":
        subprocess.run(["qpdf", "--check", name], capture_output=True, check=True)
        assert b"/Subtype /Image" not in Path(name).read_bytes()


def test_the_png_is_the_same_page_as_the_pdf(run):
    need(pdftoppm="poppler-utils")
    run("sheet 9 --walls 20 --seed 7 --out a.pdf")
    run("solve 9 --walls 20 --seed 7 --image a.png --blank")
    subprocess.run(["pdftoppm", "-r", "300", "-png", "a.pdf", "p"], check=True)
    one, other = (
        pygame.transform.smoothscale(pygame.image.load(n), (62, 88)) for n in ("a.png", "p-1.png")
    )
    assert pygame.transform.average_color(one)[0] < 245
    assert pygame.mask.from_threshold(one, 0, (30, 30, 30, 255), other).count() > 0.99 * 62 * 88


def test_the_printed_seed_repeats_the_set(run, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    [seed] = re.findall(r"--seed (\d+)", run("sheet 6 --walls 15 --copies 2 --out a.pdf").out)
    run(f"sheet 6 --walls 15 --copies 2 --seed {seed} --out b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_a_seed_gives_the_boards_that_it_gave_when_it_was_released():
    sheets = sheets_of(Board(6), Board(7, piece="knight"), copies=25, percent=15)
    text = "".join(each.game.to_text() for sheet in sheets for each in sheet.exercises)
    assert crc32(text.encode()) == 3075650689


def test_a_class_has_a_small_file_a_short_key_and_codes_that_open_its_boards(run):
    run("sheet 6 8x5 --walls 15 --copies 25 --seed 1 --piece rook --from b1 --out class.pdf")
    sheets, key = words("class.pdf"), words("class-key.pdf")
    assert (len(sheets), len(key)) == (25, 6)
    assert Path("class.pdf").stat().st_size < 500_000
    code = r"\S+-15-\d+ --piece rook --from b1"
    codes = re.findall(code, " ".join(sheets))
    assert codes == re.findall(code, " ".join(key))
    plain = (Board(*size, piece="rook", start="b1") for size in ((6, 6), (8, 5)))
    last = sheets_of(*plain, copies=25, percent=15)[-1].exercises[-1].game
    assert f"\n{solve(last)}\n" in run(f"solve {codes[-1]}").out
    assert f"{describe.summary(last, terse=True)}\n" in run(f"--text --size {codes[-1]}").out
    assert run(f"sheet {codes[-1]} --out one.pdf").status == 0
    assert codes[-1] in words("one.pdf")[0]


def test_a_file_that_is_named_like_a_code_wins(run):
    Path("6-15-1").write_text("..\n..")
    assert run("solve 6-15-1").out.startswith("2×2")


def test_copies_of_one_board_have_one_answer(run):
    run("sheet --piles 21 --copies 9 --out a.pdf")
    [key] = words("a-key.pdf")
    assert (len(words("a.pdf")), key.count("take 1, leaving 20")) == (9, 1)


def test_each_pupil_gets_boards_that_are_worth_solving_with_the_right_answers():
    sheets = sheets_of(Board(6), Board(7), copies=25, percent=15)
    exercises = [exercise for sheet in sheets for exercise in sheet.exercises]
    assert len({exercise.game for exercise in exercises}) == 50
    for exercise in exercises:
        brute = brute_of(board := exercise.game)
        assert brute.remoteness((0, 0)) >= board.files
        assert not pattern_is_enough(board)
        named = [board.check(name) for name in re.findall(r"[a-z]\d", exercise.answer)]
        assert named == brute.winning_moves((0, 0))
        assert exercise.answer.startswith("The first" if named else "The second")
        assert exercise.safe == {each for each in brute.squares if not brute.wins(each)}


@pytest.mark.parametrize("side", [6, 7])
def test_on_each_size_either_seat_wins_about_half_of_the_sheets(side):
    boards = [each.exercises[0].game for each in sheets_of(Board(side), copies=100, percent=8)]
    assert 40 <= sum(brute_of(board).wins((0, 0)) for board in boards) <= 60


def test_a_board_too_small_to_vary_still_prints_and_says_so(run):
    status, _, err = run("sheet 2 --walls 20 --copies 3 --out a.pdf")
    assert (status, "Larger boards" in err) == (0, True)


def test_the_teachers_words_stay_words_and_letters_that_cannot_print_are_named(run):
    status, _, err = run("sheet 4 --title <b>(迷路)\\{x} --task Vì&sao? --out a.pdf")
    assert (status, "迷 (CJK" in err) == (0, True)
    [page] = words("a.pdf")
    assert ("<b>(" in page, ")\\{x}" in page, "Vì&sao?" in page) == (True, True, True)
    assert "Work back" not in page


def test_a_long_title_is_cut_and_a_long_task_refused(run):
    Path("b.txt").write_text("w" * 100_000 + "\n..\n..")
    assert run(f"sheet b.txt --title {'v' * 100_000} --out a.pdf").status == 0
    assert 400 <= sum(map(words("a.pdf")[0].count, "vw")) < 450
    assert main(["sheet", "4", "--task", "a\n" * 6, "--out", "a.pdf"]) == 2
    assert "600" in run(f"sheet 4 --task {'v' * 601} --out a.pdf").err


@pytest.mark.skipif(os.name == "nt", reason="Windows limits the whole path")
def test_any_name_that_leaves_room_for_the_key_works(run):
    assert run(f"sheet 4 --out {'a' * 247}.pdf").status == 0
    assert run(f"solve 4 --image {'a' * 251}.png").status == 0
    status, _, err = run(f"sheet 4 --out {'a' * 248}.pdf")
    assert (status, "too long" in err, len(list(Path().iterdir()))) == (2, True, 3)


@pytest.mark.parametrize("flags", ["sheet a-key.pdf --out a.pdf", "solve a.png --image ./a.png"])
def test_an_input_is_never_overwritten(run, flags):
    Path(name := flags.split()[1]).write_text("..\n..")
    status, _, err = run(flags)
    assert (status, "board file" in err, Path(name).read_text()) == (2, True, "..\n..")


LONG = " ".join(f"{n},{25 - n}{'+' * (n % 2)}" for n in range(1, 25))
BOARDS = [
    Board(20, 19, walls=["c2", "c3"], piece="queen", misere=True, start="b1"),
    Board(30, walls=["c2"], piece=LONG),
    Board(41, 1, piece="1 4 9 16 25 36"),
    Board.from_piles(100, take=range(1, 1000, 2)),
    Board.from_piles(7, 4, piece="2,1 1,2 3,0"),
]


@pytest.mark.parametrize("language", catalogue.languages())
@pytest.mark.parametrize("count", [1, 2, 4, 7])
@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.piece[:9])
def test_all_is_on_the_page_and_no_sentence_runs_over_another_or_a_board(board, count, language):
    catalogue.speak(language)
    sheets = finish(make_sheets([Exercise(board, "A small maze")] * count))
    style = Style("letter", "A title " * 30, "A long task. " * 46)
    for page in *sheet_pages(sheets, style), *key_pages(sheets, style):
        texts = [each for each in page.items if isinstance(each, Text) and len(each.words) > 4]
        boxes = [
            pygame.Rect(
                t.left, t.baseline - t.size * 0.7, width_of(t.words, t.size, t.bold), t.size * 0.7
            )
            for t in texts
        ]
        spots = [each.centre for each in page.items if isinstance(each, Picture)]
        spots += [each.points[0] for each in page.items if isinstance(each, Patch)]
        paper = pygame.Rect(20, 20, 612 - 40, 792 - 40)
        assert all(map(paper.contains, boxes)) and all(map(paper.collidepoint, spots))
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
        assert not any(box.collidepoint(spot) for box in boxes for spot in spots)
