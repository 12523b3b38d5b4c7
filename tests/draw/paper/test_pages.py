"""How a set of problems falls on its pages, read back from the PDF files."""

import re
import subprocess
import zlib
from pathlib import Path

import pytest
from pygame import Rect
from reportlab import rl_config

from gelfand import Board, Game
from gelfand.cli import main
from gelfand.coach.sheets import Exercise, make_sheets
from gelfand.draw.outlines import PICTURES
from gelfand.draw.paper.booklets import booklets
from gelfand.draw.paper.drawing import wrap
from gelfand.draw.paper.layout import PAPERS, Style
from gelfand.games.graph import graph_of
from gelfand.match.slices import finish
from gelfand.notation import describe
from gelfand.support import catalogue
from xserver import need

FILES = "a.pdf", "a-key.pdf"
N = r"(-?[\d.]+)"
CUT = "Only the part near the end is shown."


def read(name, how):
    need(pdftotext="poppler-utils")
    done = subprocess.run(["pdftotext", how, name, "-"], capture_output=True, check=True)
    return done.stdout.decode()


def texts(name):
    return [" ".join(page.split()) for page in read(name, "-raw").split("\f")[:-1]]


def words(name):
    """Each page's words, with the rectangles that they stand in, in hundredths of a point."""
    word = rf'xMin="{N}" yMin="{N}" xMax="{N}" yMax="{N}">(.*?)<'
    pages = []
    for page in read(name, "-bbox").split("<page ")[1:]:
        pages.append([])
        for *corners, text in re.findall(word, page):
            left, top, right, bottom = (100 * float(each) for each in corners)
            place = Rect(left, top, right - left, bottom - top)
            pages[-1].append((text, place.inflate(0, -0.35 * place.height)))  # less the leading
    return pages


def contents(name):
    streams = re.findall(rb"stream\r?\n(.*?)endstream", Path(name).read_bytes(), re.S)
    unpacked = (zlib.decompress(each).decode("latin-1") for each in streams)
    return [each for each in unpacked if " Tj" in each and " cm" in each]


def pictures(content):
    """A page's flags, stars and pieces, with the rectangles that they cover."""
    found = []
    for *numbers, name in re.findall(rf"{N} {N} {N} cm\n/FormXob\.(\w+) Do", content):
        half, x, y = (100 * float(each) for each in numbers)
        xs, ys = zip(*(corner for outline in PICTURES[name] for corner in outline), strict=True)
        size = half * (max(xs) - min(xs)), half * (max(ys) - min(ys))
        found.append((name, Rect((x + half * min(xs), y + half * min(ys)), size)))
    return found


def print_out(*exercises, paper="a4"):
    sheets = finish(make_sheets(exercises))
    for name, pdf in zip(FILES, finish(booklets(sheets, Style(paper))), strict=True):
        Path(name).write_bytes(pdf)
    return sheets[0].exercises


def test_a_mixed_set_leaves_no_page_half_blank(run):
    games = "--piles 9,12 --piece queen --next --piles 21 --next --race 100 --add 1-10 --next 5"
    run(f"sheet {games} --paper letter --out a.pdf")
    for name in FILES:
        assert len(words(name)) <= 2
        for page in words(name):
            *_, lowest = sorted(place.bottom for _, place in page if place.bottom < 74_000)
            assert lowest > 55_000


EIGHT = [
    Board(5, walls=["c2", "c3"], piece="knight", misere=True),
    Board(5, walls=["b4"], piece="queen", misere=True, start="b1"),
    Board(5, walls=["d5", "e4", "d4"]),
    Board.from_piles(15, 15, piece="queen"),
    Board.from_piles(15, take=[2, 3, 5], misere=True),
    Board.from_race(15, add=[2, 3], misere=True),
    Board(4, piece="rook"),
    Board.from_piles(15),
]


@pytest.mark.parametrize("language", catalogue.languages())
@pytest.mark.parametrize("paper", PAPERS)
def test_eight_mixed_problems_fit_on_two_pages_each_with_its_rule(paper, language):
    catalogue.speak(language)
    exercises = print_out(*map(Exercise, EIGHT), paper=paper)
    for name in FILES:
        first, second = texts(name)
        for number, board in enumerate(EIGHT, 1):
            expected = f"{number}. {describe.summary(board)} {describe.rules(board)}"
            assert " ".join(expected.split()) in first + second
    assert all(" ".join(each.answer.split()) in first + second for each in exercises)


def test_a_misere_board_among_plain_ones_stands_under_its_own_rule():
    boards = [Board(3), Board(4, misere=True), Board(5)]
    print_out(*map(Exercise, boards))
    for name in FILES:
        [page] = texts(name)
        head, *problems = re.split(r"\d\. \d×\d", page)
        aims = [re.findall(r"Whoever reaches the flag (\w+)", part) for part in (head, *problems)]
        assert aims == [[], ["wins"], ["loses"], ["wins"]]


def test_the_task_is_in_smaller_type_where_each_problem_needs_room_for_its_own_rule(run):
    def height_of_task(games):
        run(f"sheet {games} --task Explain --out a.pdf")
        [page] = words("a.pdf")
        return dict(page)["Explain"].height

    assert height_of_task("4 --next --piles 9") < height_of_task("4 5")


def test_pages_are_numbered_and_each_pupil_begins_a_new_one(run):
    run("sheet 12 12 12 12 12 12 --walls 10 --copies 2 --seed 1 --title Club --out a.pdf")
    feet = [re.search(r"Sheet (\d) · Page (\d) of (\d)$", page).groups() for page in texts("a.pdf")]
    assert feet == [("1", "1", "2"), ("1", "2", "2"), ("2", "1", "2"), ("2", "2", "2")]
    assert all(page.count("Take turns") == 1 for page in texts("a.pdf") + texts("a-key.pdf"))
    key = texts("a-key.pdf")
    assert all(page.endswith(f"Page {n} of {len(key)}") for n, page in enumerate(key, 1))


def test_the_key_answers_once_what_every_pupil_has(run):
    run("sheet --piles 9 --next 6 --walls 15 --copies 3 --seed 1 --out a.pdf")
    key = " ".join(texts("a-key.pdf"))
    assert key.count("9 counters") == 1
    assert re.findall(r"Sheet (\d), no\. (\d)", key) == [("1", "2"), ("2", "2"), ("3", "2")]


@pytest.mark.parametrize(
    "flags",
    [
        "100 --piece rook",
        "--piles 30,25 --piece queen",
        "--piles 2026 --take 1-5",
        "--race 1000 --add 2,3 --next --piles 15 --take 4,5 --next 20x3 --next --game chomp",
    ],
)
def test_no_type_is_under_seven_points_and_no_picture_lies_over_a_word(run, flags):
    assert run(f"sheet {flags} --out a.pdf").status == 0
    for name in FILES:
        for content, page in zip(contents(name), words(name), strict=True):
            assert min(map(float, re.findall(rf"{N} Tf", content))) >= 7
            drawn = [place for _, place in pictures(content)]
            assert drawn
            assert [word for word, place in page if place.collidelistall(drawn)] == []


def test_too_large_a_board_shows_the_corner_at_its_flag_and_is_still_answered(run):
    run("sheet 100x90 --piece rook --out a.pdf")
    for name in FILES:
        [page] = texts(name)
        assert f"{CUT} Play starts from a1." in page
        assert {"cv", "90"} <= set(page.split()) and not {"j", "10"} & set(page.split())
    assert "The first player wins. The winning first move: k1." in page
    drawn = pictures(*contents("a-key.pdf"))
    stars = [place.centerx for name, place in drawn if name == "star"]
    [flag] = [place.centerx for name, place in drawn if name == "flag"]
    assert len(stars) > 40 and stars == pytest.approx([flag] * len(stars), abs=100)  # the diagonal


def outlines(content):
    """Count the heavy lines, one of which goes around each counter or square."""
    return content.count("\n1.6 w\n")


@pytest.mark.parametrize(
    ("flags", "things"),
    [("--piles 13", 13), ("--piles 4,7 --piece queen", 11), ("--game nim --piles 3,4,5", 12)],
)
def test_with_no_map_the_pupil_sees_the_counters_and_the_key_keeps_the_map(run, flags, things):
    run(f"sheet {flags} --no-map --out a.pdf")
    [sheet], [key] = map(contents, FILES)
    assert (outlines(sheet), pictures(sheet), outlines(key)) == (things, [], 0)
    assert "star" in dict(pictures(key))
    assert "Why?" in texts("a.pdf")[0] and "★" not in texts("a.pdf")[0]


def test_with_no_map_a_board_is_itself_and_a_race_or_a_scripts_game_is_its_start():
    countdown = Game(3, range, show=lambda count: f"<{count}>")
    games = Board(4, walls=["c4", "c3", "d3"]), Board.from_race(20, start=7), graph_of(countdown)
    print_out(*(Exercise(game, has_map=False) for game in games))
    [page] = texts("a.pdf")
    assert sorted(name for name, _ in pictures(*contents("a.pdf"))) == ["flag", "pawn"]
    assert "Total: 7 · Goal: 20 Start" in page and "19" not in page
    assert re.findall(r"<\d>", page) == ["<3>"]


def test_chomps_sheet_says_what_marks_the_poison(run):
    run("sheet --game chomp --no-map --out a.pdf")
    assert "The skull marks the poison." in texts("a.pdf")[0]
    assert "▲ marks the poison." in texts("a-key.pdf")[0]


def test_in_a_mixed_set_each_task_stands_under_its_own_number():
    pile = Exercise(Board.from_piles(9))
    print_out(pile, pile._replace(problem="Who wins?"), pile._replace(has_map=False), pile)
    [page] = texts("a.pdf")
    head, *problems = re.split(r" [1-4]\. (?=9 counters|Who wins\?)", page)
    assert head == "Name: Sheet 1"
    assert ["Work back" in each for each in problems] == [True, False, False, True]
    assert ["Who wins, and why?" in each for each in problems] == [False, False, True, False]


@pytest.mark.parametrize("games", ["5", "4 5", "--piles 2026 --next 4"])
def test_the_longest_problem_is_printed_whole_with_its_line_breaks(games):
    lines = [f"Line {number:02} {'W' * 21}" for number in range(20)]
    main(["sheet", "--problem", "\n".join(lines) + ".", *games.split(), "--out", "a.pdf"])
    assert "\n".join(lines) + "." in read("a.pdf", "-raw")
    assert all(place.bottom < 80_300 for page in words("a.pdf") for _, place in page)


def test_a_line_never_breaks_inside_a_name():
    for width in range(60, 200, 5):
        lines = wrap("Eat one, leaving (4, 2, 2) or (10, 3).", 10, False, width)
        assert all(line.count("(") == line.count(")") for line in lines)


def test_a_script_keeps_its_own_settings_of_reportlab():
    before = rl_config.canvas_basefontname, rl_config.useA85
    print_out(Exercise(Board(4)))
    assert (rl_config.canvas_basefontname, rl_config.useA85) == before == ("Helvetica", 1)
