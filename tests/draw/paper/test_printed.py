"""What comes out on paper, read back from the PDF files as a teacher would read it."""

import re
import zlib
from math import dist
from pathlib import Path
from typing import NamedTuple

import pytest
from pygame import Rect

from brute import brute_of
from driver import Driver
from gelfand import Board, Game, Square
from gelfand.games.graph import graph_of

A4, LETTER = (595, 842), (612, 792)
N = r"(-?[\d.]+)"


class Page(NamedTuple):
    words: list  # each with the point at its middle
    pictures: list  # likewise, by name
    shapes: list  # the corners of each, and whether it is filled

    def places_of(self, picture):
        return [point for name, point in self.pictures if name == picture]

    def labels(self, pattern):
        return [(word, point) for word, point in self.words if re.fullmatch(pattern, word)]

    @property
    def text(self):
        return " ".join(word for word, _ in self.words)


def pages_of(path):
    streams = re.findall(rb"stream\r?\n(.*?)endstream", Path(path).read_bytes(), re.S)
    contents = (zlib.decompress(each).decode("latin-1") for each in streams)
    return [_page(each) for each in contents if " Tj" in each and " cm" in each]


def _page(content):
    page = Page([], [], [])
    for item in content.split("\nq\n"):
        if text := re.search(rf"{N} {N} cm\n.*? {N} Tf [^(]*\((.*)\) Tj", item, re.S):
            left, baseline, size = map(float, text.groups()[:3])
            middle = left + 0.28 * size * len(text[4]), baseline - 0.36 * size
            page.words.append((text[4], middle))
        elif picture := re.search(rf"{N} {N} cm\n/FormXob\.(\w+) Do", item):
            page.pictures.append((picture[3], (float(picture[1]), float(picture[2]))))
        elif corners := re.findall(rf"{N} {N} [ml]\b", item):
            is_filled = bool(re.search(r"^f\*?$", item, re.M))
            page.shapes.append(([(float(x), float(y)) for x, y in corners], is_filled))
    return page


def sizes_of(path):
    boxes = re.findall(rf"/MediaBox \[ 0 0 {N} {N} \]", Path(path).read_text("latin-1"))
    return {(round(float(width)), round(float(height))) for width, height in boxes}


def numbers_under(page, picture):
    """The number in each cell of a track that has that picture."""
    cells = [
        Rect(corners[0], (corners[2][0] - corners[0][0], corners[2][1] - corners[0][1]))
        for corners, _ in page.shapes
        if len(corners) == 5
    ]
    return sorted(
        int(number)
        for cell in cells
        if any(map(cell.collidepoint, page.places_of(picture)))
        for number, point in page.labels(r"\d+")
        if cell.collidepoint(point)
    )


def follow(point, labels, slope):
    """The label that a finger comes to, going from a point along a line of squares."""
    x, y = point
    return min(labels, key=lambda label: abs(label[1][0] - x - slope * (label[1][1] - y)))[0]


def squares_at(page, points):
    letters, numbers = page.labels("[a-z]"), page.labels(r"\d+")
    return {Square.parse(follow(p, letters, 1) + follow(p, numbers, -1)) for p in points}


def safe(board):
    brute = brute_of(board)
    return {each for each in brute.squares if not brute.wins(each)}


def walls_on(page):
    diamonds = [corners for corners, is_filled in page.shapes if is_filled and len(corners) == 4]
    return squares_at(page, [(top[0], right[1]) for top, right, _, _ in diamonds])


def printed(run, flags):
    assert run(f"sheet {flags} --out a.pdf").status == 0
    [sheet], [key] = pages_of("a.pdf"), pages_of("a-key.pdf")
    return sheet, key


@pytest.mark.parametrize(
    ("pile", "flags", "stars"),
    [
        (7, "", [0, 4]),
        (21, "", [0, 4, 8, 12, 16, 20]),
        (14, "--misere", [1, 5, 9, 13]),
        (15, "--take 1,3,4", [0, 2, 7, 9, 14]),
        (203, "", list(range(0, 204, 4))),
    ],
)
def test_a_piles_key_has_its_stars_on_the_safe_numbers(run, pile, flags, stars):
    sheet, key = printed(run, f"--piles {pile} {flags}")
    assert (numbers_under(key, "star"), numbers_under(sheet, "star")) == (stars, [])
    assert (numbers_under(sheet, "pawn"), numbers_under(key, "pawn")) == ([pile], [])
    assert numbers_under(sheet, "flag") == numbers_under(key, "flag") == [0]


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("piece", ["pawn", "queen", "knight"])
def test_a_boards_key_has_its_stars_walls_and_flags_on_the_right_squares(run, piece, misere):
    board = Board(6, 4, walls=["c2", "e3", "f3"], piece=piece, misere=misere, start="b1")
    Path("maze.txt").write_text(board.to_text())
    sheet, key = printed(run, f"maze.txt --piece {piece} --from b1 {'--misere' * misere}")
    brute = brute_of(board)
    assert squares_at(key, key.places_of("star")) == safe(board)
    assert squares_at(sheet, sheet.places_of(piece)[-1:]) == {board.start}
    assert key.places_of(piece) == []  # it would pass for a star
    assert sheet.places_of("star") == []
    for page in sheet, key:
        assert walls_on(page) == set(map(Square.parse, ["c2", "e3", "f3"]))
        endings = {each for each in brute.squares if not brute.moves(each)}
        assert squares_at(page, page.places_of("flag")) == endings


def test_the_key_to_wythoffs_game_has_its_stars_on_wythoffs_pairs(run):
    _, key = printed(run, "--piles 7,5 --piece queen")
    [(flag, _)] = key.places_of("flag")
    first = [label for label in key.labels(r"\d+") if label[1][0] < flag]
    second = [label for label in key.labels(r"\d+") if label[1][0] > flag]
    pairs = {follow(star, first, 1) + follow(star, second, -1) for star in key.places_of("star")}
    assert pairs == {"00", "12", "21", "35", "53", "74"}


@pytest.mark.parametrize(("flags", "size"), [("--paper a4", A4), ("--paper letter", LETTER)])
def test_the_command_prints_on_the_paper_that_is_asked_for(run, flags, size):
    printed(run, f"4 {flags}")
    assert sizes_of("a.pdf") == sizes_of("a-key.pdf") == {size}


def print_from_the_window(ui, *presses):
    ui.click("print", *presses, "make")
    ui.finish_work()
    [key] = Path("Documents").rglob("*-key.pdf")
    return key.with_name(key.name.replace("-key", "")), key


@pytest.mark.parametrize(("presses", "size"), [("", A4), ("letter", LETTER), ("letter a4", A4)])
def test_the_window_prints_on_the_paper_that_is_chosen(ui, presses, size):
    ui.click("shelf", "rules")
    sheet, key = print_from_the_window(ui, *presses.split())
    assert sizes_of(sheet) == sizes_of(key) == {size}


@pytest.mark.parametrize(("task", "tells_how"), [("guided", True), ("plain", False)])
def test_the_window_prints_the_task_that_is_chosen(ui, task, tells_how):
    ui.click("shelf", "rules")
    sheet, _ = print_from_the_window(ui, task)
    assert ("Work back" in pages_of(sheet)[0].text) == tells_how


def test_the_window_prints_a_board_built_by_hand_once_for_each_pupil(ui):
    ui.click("shelf", "rules", "shuffle", "rook", "misere")
    ui.click(next(name for name in ("c2", "d2", "e2") if not ui.scene.game.is_wall(name)))
    board = ui.scene.game
    sheets, [key] = map(pages_of, print_from_the_window(ui, "copies", "copies"))
    walls = {(f, r) for f in range(8) for r in range(8)} - brute_of(board).squares
    assert [walls_on(page) for page in sheets] == [walls] * 3
    assert squares_at(key, key.places_of("star")) == safe(board)


def test_the_window_gives_each_pupil_other_walls_if_they_were_shuffled(ui):
    ui.click("shelf", "rules", "shuffle")
    sheets, _ = print_from_the_window(ui, "copies", "copies")
    assert len({frozenset(walls_on(page)) for page in pages_of(sheets)}) == 3


def test_the_picture_of_a_long_jump_is_labelled_with_the_cells_that_it_covers(run):
    sheet, _ = printed(run, "12x1 --piece 7")
    [(x, y)] = sheet.places_of("ring")
    cells = [corners for corners, _ in sheet.shapes if len(corners) == 5]
    passed = [corners for corners in cells if corners[1][0] < x]
    label, _ = min(sheet.labels(r"\d+"), key=lambda each: dist(each[1], (x, y)))
    assert (label, len(passed)) == ("7", 7)


@pytest.mark.parametrize(("piece", "slides"), [("knight", False), ("rook", True)])
def test_the_picture_of_the_moves_explains_only_the_signs_that_it_has(run, piece, slides):
    sheet, _ = printed(run, f"5 --piece {piece}")
    assert ("Arrow" in sheet.text, bool(sheet.places_of("dot"))) == (slides, slides)
    assert ("Ring" in sheet.text, bool(sheet.places_of("ring"))) == (not slides, not slides)


def test_each_of_two_boards_on_a_page_stands_beside_its_questions(run):
    sheet, _ = printed(run, "6 7")
    flags = [x for x, _ in sheet.places_of("flag")]
    assert len(flags) == 2 and min(flags) > A4[0] * 0.55


def test_boards_are_numbered_on_from_page_to_page_as_they_are_in_the_key(run):
    run("sheet 3 4 5 6 7 8 --out a.pdf")
    for name in "a.pdf", "a-key.pdf":
        text = " ".join(page.text for page in pages_of(name))
        assert sorted(re.findall(r"\b(\d)\. (\d)", text)) == list(
            zip("123456", "345678", strict=True)
        )


def test_the_key_finds_each_board_by_its_sheet_and_its_number(run):
    run("sheet 5 6 --walls 15 --copies 3 --seed 1 --out a.pdf")
    code = r"\b\d-15-\d+"
    handed_out = {
        (str(sheet), str(number), found)
        for sheet, page in enumerate(pages_of("a.pdf"), 1)
        for number, found in enumerate(re.findall(code, page.text), 1)
    }
    key = " ".join(page.text for page in pages_of("a-key.pdf"))
    assert len(handed_out) == 6
    assert set(re.findall(rf"Sheet (\d), no\. (\d):.*?({code})", key)) == handed_out


def test_the_window_prints_a_scripts_game_with_no_word_of_a_board():
    game = graph_of(Game(7, lambda count: range(max(0, count - 2), count)))
    ui = Driver(next_game=game.as_shown("Take one or two."))
    ui.click("print", "copies")
    assert not re.search("board|wall|flag", ui.words)
    ui.click("back")
    sheets, [key] = map(pages_of, print_from_the_window(ui))
    assert ["Take one or two." in page.text for page in sheets] == [True, True]
    assert len(key.places_of("star")) == len([0, 3, 6])
    assert "The winning first move: 6." in key.text
