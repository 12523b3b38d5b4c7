"""Any game on paper: its cards, and what is printed of one that is too large."""

import subprocess
from functools import cache
from itertools import chain, combinations, product

import pygame
import pytest

from gelfand import Board, Game, main
from gelfand.coach.sheets import Exercise, make_sheets
from gelfand.draw.outlines import PICTURES
from gelfand.draw.paper.booklets import booklets, warnings
from gelfand.draw.paper.choose import map_drawing_of
from gelfand.draw.paper.diamond import SMALLEST_HALF
from gelfand.draw.paper.drawing import Box, Drawing, Line, Picture, Text, width_of
from gelfand.draw.paper.layout import PAPERS, Style, key_pages, sheet_pages
from gelfand.draw.paper.png import as_png
from gelfand.games.classics.table import classic_game
from gelfand.games.graph import graph_of
from gelfand.match.slices import finish
from gelfand.support import catalogue
from xserver import need

RULE = "Take any number from one pile."
CUT = "Only the part near the end is shown."


def nim(piles):
    for i, pile in enumerate(piles):
        for left in range(pile):
            yield (*piles[:i], left, *piles[i + 1 :])


def take_one_or_two(count):
    return [count - taken for taken in (1, 2) if taken <= count]


def bars(piles):
    return "\n".join("i" + "W" * pile + "." for pile in piles)


def game(start, moves=nim, **options):
    return graph_of(Game(start, moves, **options)).as_shown(RULE)


def sheets_of(*games):
    return finish(make_sheets([Exercise(each) for each in games]))


def printed(*games, paper="a4"):
    sheets = sheets_of(*games)
    return list(sheet_pages(sheets, Style(paper))), list(key_pages(sheets, Style(paper)))


def items(page, kind):
    return [each for each in page.items if isinstance(each, kind)]


def said(page):
    return " ".join(text.words for text in items(page, Text))


def ink(item):
    """The rectangle that a text, a picture or a line covers, in hundredths of a point."""
    if isinstance(item, Text):
        right = item.left + width_of(item.words, item.size, item.bold)
        points = [(item.left, item.baseline - 0.73 * item.size), (right, item.baseline)]
    elif isinstance(item, Picture):
        left, top = item.centre
        corners = [corner for outline in PICTURES[item.name] for corner in outline]
        points = [(left + x * item.half, top + y * item.half) for x, y in corners]
    else:
        points = item.points
    xs, ys = ([round(100 * each) for each in side] for side in zip(*points, strict=True))
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def cards(page):
    """Read the page as a pupil does: what is in each frame, and where that is."""
    frames = [ink(line) for line in items(page, Line) if len(line.points) == 5]
    texts = [(text.words, ink(text)) for text in items(page, Text)]
    pictures = [(picture.name, ink(picture)) for picture in items(page, Picture)]
    found = {}
    for frame in frames:
        face = "".join(words for words, place in texts if frame.contains(place))
        found[face] = frame, {name for name, place in pictures if frame.contains(place)}
    assert len(found) == len(frames)
    return found


def having(page, picture):
    return {face for face, (_, pictures) in cards(page).items() if picture in pictures}


@pytest.mark.parametrize("misere", [False, True])
def test_the_key_has_a_star_on_each_safe_card_and_the_pupils_sheet_on_none(misere):
    @cache
    def wins(piles):
        return not all(map(wins, nim(piles))) if any(piles) else misere

    [sheet], [key] = printed(game((2, 3, 4), misere=misere))
    positions = list(product(range(3), range(4), range(5)))
    assert set(cards(sheet)) == set(cards(key)) == set(map(str, positions))
    assert having(key, "star") == {str(each) for each in positions if not wins(each)}
    assert (having(sheet, "star"), having(sheet, "flag")) == (set(), {"(0, 0, 0)"})
    assert "The first player wins. The winning first move: (2, 3, 1)." in said(key)
    assert "wins. The" not in said(sheet) and CUT not in said(sheet)


def test_every_move_goes_up_the_page_though_wide_rows_wrap_and_the_start_is_labelled():
    [sheet], _ = printed(game((3, 4, 5)))
    frames = {face: frame for face, (frame, _) in cards(sheet).items()}
    assert len({frame.top for frame in frames.values()}) > 13  # which is how many rows it has
    for piles in product(range(4), range(5), range(6)):
        assert all(frames[str(move)].bottom < frames[str(piles)].top for move in nim(piles))
    [label] = [ink(text) for text in items(sheet, Text) if text.words == "Start"]
    assert frames["(3, 4, 5)"].move(0, frames["(3, 4, 5)"].height).contains(label)


def test_the_characters_of_a_picture_stand_in_columns():
    [sheet], _ = printed(game(0, take_one_or_two, show=lambda _: "iW.\nW i"))
    i, w, dot, lower_w, lower_i = (
        ink(text) for text in items(sheet, Text) if text.words in ("i", "W", ".")
    )
    assert (i.centerx, dot.centerx) == pytest.approx((lower_w.centerx, lower_i.centerx), abs=2)
    assert w.centerx - i.centerx == pytest.approx(dot.centerx - w.centerx, abs=3)
    assert w.bottom < lower_w.top


def test_the_key_names_a_long_winning_move_in_full():
    _, [key] = printed(game(1, lambda position: ["a" * 20 + "b" + "a" * 20] * (position == 1)))
    assert f"The winning first move: {'a' * 20}b{'a' * 20}." in said(key)


def test_a_script_too_large_for_a_page_shows_its_start_and_its_key_the_winning_moves():
    [sheet], [key] = printed(game((7, 8, 9)))
    assert "Who wins, and why?" in said(sheet) and "Each card" not in said(sheet)
    for page, shown in (sheet, ["(7, 8, 9)"]), (key, ["(7, 8, 9)", "(1, 8, 9)"]):
        assert [text.words for text in items(page, Text) if text.words[:1] == "("] == shown


def test_too_large_a_classic_shows_its_end_says_where_it_starts_and_is_still_answered():
    [sheet], [key] = printed(classic_game("nim", (17, 18, 19)))
    assert f"{CUT} Play starts from (17, 18, 19)." in said(sheet)
    assert "17 = 16+1" in " ".join(said(key).split())
    assert {"0", "1, 2", "2, 2, 2"} < set(cards(sheet))
    assert "take 16 from pile 2, leaving (17, 2, 19)" in said(key)


def test_and_so_is_too_long_a_track():
    [sheet], [key] = printed(Board.from_piles(2026, take=range(1, 6)))
    for page in sheet, key:
        assert f"{CUT} Play starts from 2026." in said(page)
    numbers = sorted(map(int, cards(key)))
    assert numbers == list(range(len(numbers))) and len(numbers) > 300
    assert having(key, "star") == set(map(str, numbers[::6]))
    assert "take 4, leaving 2022" in said(key)


@pytest.mark.parametrize("make", [lambda n: game((n, 3, 3)), lambda n: Board.from_piles(50 * n)])
def test_games_take_more_pages_before_any_is_cut(make):
    sheets, keys = printed(*map(make, (2, 3, 4, 5)))
    assert len(sheets) > 1
    assert not any(CUT in said(page) for page in sheets + keys)
    assert " ".join(map(said, keys)).count(" player wins.") == 4


LONG_NAMES = [f"{n:0300}" for n in range(20)]
AWKWARD = {
    "pictures": lambda: game((3, 3, 3), show=bars),
    "many endings": lambda: game(0, lambda n: [] if n else range(1, 500)),
    "long": lambda: game(300, take_one_or_two),
    "long names": lambda: game("ab " * 2000, lambda name: [] if name.isdigit() else LONG_NAMES),
    "huge pictures": lambda: game(2, take_one_or_two, show=lambda n: f"{'W' * 200}\n" * 40),
    "race": lambda: Board.from_race(1000, start=985, add=[2, 3]),
    "pile": lambda: Board.from_piles(2026),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_all_is_legible_and_on_the_page_and_nothing_lies_over_a_word(name):
    catalogue.speak("vi")
    [sheet], [key] = printed(AWKWARD[name](), paper="letter")
    paper = pygame.Rect(3900, 3900, *(100 * side - 7800 for side in PAPERS["letter"]))
    for page in sheet, key:
        texts = [text for text in items(page, Text) if text.words]
        assert min(text.size for text in texts) >= 7
        has_a_flag = any(picture.name == "flag" for picture in items(page, Picture))
        assert has_a_flag or catalogue.say("sheet.start") in said(page)
        marks = list(map(ink, texts + items(page, Picture)))
        assert all(map(paper.contains, marks + list(map(ink, items(page, Line)))))
        assert all(len(mark.collidelistall(marks)) == 1 for mark in marks)
        frames = [ink(line) for line in items(page, Line) if len(line.points) == 5]
        assert not any(
            one.inflate(-4, -4).colliderect(other) for one, other in combinations(frames, 2)
        )


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ["pawn", "square", "board", "piece"]), ("vi", ["quân", "ô", "bàn"])],
)
def test_a_games_sheet_has_no_word_of_a_board(language, words):
    catalogue.speak(language)
    sheets, keys = printed(graph_of(Game((1, 2), nim)))
    everything = " ".join(map(said, sheets + keys)).lower().replace(".", " ").split()
    assert [word for word in everything if word.removesuffix("s") in words] == []


def test_a_sheet_without_a_rule_promises_no_moves_and_the_teacher_is_told():
    sheets = sheets_of(graph_of(Game((1, 2), nim)))
    [page] = sheet_pages(sheets, Style())
    [warning] = warnings(sheets, Style())
    assert ("shown" in said(page), "rules=" in str(warning)) == (False, True)
    assert list(warnings(sheets_of(game((1, 2))), Style())) == []


def test_letters_that_the_font_lacks_are_named_and_break_nothing():
    sheets = sheets_of(game(2, take_one_or_two, show=lambda n: f"迷🍫\0{n}\n\ud800\u200d\t"))
    [warning] = warnings(sheets, Style())
    assert str(warning).endswith(": 迷 (CJK UNIFIED IDEOGRAPH-8FF7), 🍫 (CHOCOLATE BAR)")
    assert all(pdf.startswith(b"%PDF") for pdf in finish(booklets(sheets, Style())))
    assert as_png(next(key_pages(sheets, Style()))).startswith(b"\x89PNG")


def test_a_script_prints_its_game_and_its_words_stay_words():
    need(pdftotext="poppler-utils")
    own = Game(4, take_one_or_two, show=lambda count: f"<b>{{{count}}}\\&")
    main(own, ["sheet", "--out", "a.pdf"], rules="Take {one} or two.")
    text = subprocess.run(["pdftotext", "a.pdf", "-"], capture_output=True, check=True).stdout
    assert b"Take {one} or two." in text and b"<b>{3}\\&" in text


def test_the_word_start_stands_under_the_starts_card_and_nowhere_else():
    for page in chain(*printed(game((2, 3)))):
        [label] = [ink(text) for text in items(page, Text) if text.words == "Start"]
        [face] = [ink(text) for text in items(page, Text) if text.words == "(2, 3)"]
        assert 0 < label.top - face.bottom < 2 * face.height
        assert abs(label.centerx - face.centerx) < face.width


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("size", [(100, 100), (100, 9), (7, 100), (6, 4)], ids=str)
@pytest.mark.parametrize(
    "box", [Box(50, 70, 500, 220), Box(50, 70, 220, 500)], ids=["wide", "tall"]
)
def test_a_board_stays_in_its_box_and_its_squares_can_be_read(box, size, upright):
    drawing = map_drawing_of(Board(*size), upright=upright)
    page = Drawing((600, 800))
    assert drawing.draw_from_the_end(page, box) <= box.bottom + 0.01
    points = [point for line in items(page, Line) for point in line.points]
    assert all(box.left <= x <= box.right and box.top <= y <= box.bottom for x, y in points)
    [flag] = [each for each in items(page, Picture) if each.name == "flag"]
    assert flag.half >= 0.55 * SMALLEST_HALF - 0.01


def test_an_upright_board_has_a1_at_the_bottom_left_and_the_flag_at_the_top_right():
    page = Drawing((600, 800))
    map_drawing_of(Board(5, 3), upright=True).draw(page, Box(0, 0, 400, 400))
    assert all(
        x0 == x1 or y0 == y1 for (x0, y0), (x1, y1) in (it.points for it in items(page, Line))
    )
    at = {each.name: each.centre for each in items(page, Picture)}
    at |= {each.words: (each.left, each.baseline) for each in items(page, Text)}
    assert at["1"][0] < at["pawn"][0] < at["b"][0] < at["d"][0] < at["flag"][0]
    assert at["a"][1] > at["pawn"][1] > at["2"][1] > at["flag"][1]
