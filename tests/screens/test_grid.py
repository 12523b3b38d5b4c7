"""A script's game whose picture is a grid: its board, its clicks and the names of its moves."""

import io
import re

import pygame
import pytest

from driver import Driver
from gelfand import Game, Square, main
from gelfand.draw.paper.drawing import missing_letters
from gelfand.draw.window import text
from gelfand.games.prepare import ready_to_show
from gelfand.notation.choose import notation_of
from grids import bare, chomp, domineering, letters_or_a_pass, mark_of, rows, tic_tac_toe
from nim import nim

LATE = "X...O...."


def spaced(grid):
    return "\n".join(map(" ".join, rows(grid)))


def ruled(grid):
    return "\n-+-+-\n".join(map("|".join, rows(grid)))


def boxed(grid):
    inside = "\n├───┼───┼───┤\n".join(f"│ {' │ '.join(row)} │" for row in rows(grid))
    return f"┌───┬───┬───┐\n{inside}\n└───┴───┴───┘\n".replace(".", " ")


def numbered(grid):
    return "  a b c\n" + "\n".join(f"{3 - at} {' '.join(row)}" for at, row in enumerate(rows(grid)))


def touch(ui, *cells):
    for cell in cells:
        ui.touch(Square.parse(cell))
    ui.settle()


def moves_listed(ui):
    return list(ui.widget("moves")._moves)


@pytest.mark.parametrize(
    ("show", "caption"),
    [
        (bare, ""),
        (spaced, ""),
        (ruled, ""),
        (boxed, ""),
        (numbered, ""),
        (lambda grid: ruled(grid).replace("\n", "\r\n").lower(), ""),
        (lambda grid: f"{mark_of(grid)} to move\n\n{ruled(grid)}", "X to move"),
        (lambda grid: f"Noughts\n{bare(grid)}\nTurn: {mark_of(grid)}", "Noughts · Turn: X"),
        (lambda grid: f"{bare(grid)}\n{mark_of(grid)}", "X"),
        (lambda grid: bare(grid) + ("" if "." in grid else "\nFull"), ""),
        (lambda grid: f"{spaced(grid)}\n{mark_of(grid)}", "X"),
        (lambda grid: f"{spaced(grid)}\nX {grid.count('X')}   O {grid.count('O')}", "X 1   O 1"),
        (lambda grid: f"{spaced(grid)}\nX: {grid.count('X')}  O: {grid.count('O')}", "X: 1  O: 1"),
        (lambda grid: f"{grid.count('X')}\n{mark_of(grid)} to go\n{bare(grid)}", "1 · X to go"),
        (lambda grid: f"{spaced(grid)}   {mark_of(grid)} to move", "X to move"),
        (lambda grid: f"{numbered(grid)} {mark_of(grid)} to move", "X to move"),
        (
            lambda grid: "{}\n{}  Turn: {mark}\n{}".format(*rows(grid), mark=mark_of(grid)),
            "Turn: X",
        ),
    ],
)
def test_however_it_is_drawn_it_has_nine_cells(show, caption):
    graph = ready_to_show(tic_tac_toe(show, LATE), "")
    notation = notation_of(graph)
    cells = {str(cell): held.upper() for cell, held in notation.cells(graph.start).items()}
    assert (len(cells), cells["a3"], cells["b2"]) == (9, "X", "O")
    assert graph.grid.caption(graph.picture(graph.start)) == caption
    names = [notation.move(graph.start, move) for move in graph.played_moves(graph.start)]
    assert names == ["b3", "c3", "a2", "c2", "a1", "b1", "c1"]


def test_the_terminal_shows_one_set_of_coordinates():
    def upside_down(grid):
        lines = [f"{at} |{row}|" for at, row in enumerate(rows(grid), 1)]
        return "\n".join(["   ABC", *lines, "  +---+", f"{mark_of(grid)} to move"])

    graph = ready_to_show(tic_tac_toe(upside_down, LATE), "")
    assert notation_of(graph).position(graph.start) == [
        " 3   |X..|",
        " 2   |.O.|",
        " 1   |...|",
        "     +---+",
        "      abc",
        "   X to move",
    ]


def test_a_board_of_numbers_is_no_score():
    def moves(pits):
        return [pits[:at] + "0" + pits[at + 1 :] for at in range(4) if pits[at] != "0"]

    graph = ready_to_show(Game("1234", moves, show=lambda it: f"{it[:2]}\n{it[2:]}\nPits"), "")
    assert sorted(notation_of(graph).cells(graph.start).values()) == list("1234")


def test_a_position_that_is_a_string_is_a_row_of_cells():
    graph = ready_to_show(tic_tac_toe(str, LATE), "")
    assert list(map(str, notation_of(graph).cells(graph.start)))[::4] == ["a1", "e1", "i1"]


@pytest.mark.parametrize(
    "game",
    [
        nim(1, 2, 3),
        Game(5, range),
        Game(5, range, show=lambda left: "o" * left),
        Game(5, range, show=lambda left: f"{left} left"),
        Game(5, range, show=lambda left: f"Pile: {left}\nGone: {5 - left}"),
        Game("abc", lambda word: [word[1:]] if word else []),
        Game("..", lambda _: []),
    ],
)
def test_any_other_game_keeps_its_cards(game):
    assert not notation_of(ready_to_show(game, "")).has_figure


def test_tic_tac_toe_by_clicks_to_a_draw_and_its_reason(window):
    ui = window(tic_tac_toe(ruled))
    ui.settle()
    assert ui.scene.folded and not ui.widget("pencil")
    touch(ui, "a3")
    assert "No move changes a3." in ui.words
    touch(ui, "b2", "c3", "a2", "b1")
    assert ui.title == "Gelfand's play - 5,478 positions - Draw"
    assert (moves_listed(ui)[:2], ui.scene.cheer) == (["a3", "b2"], None)
    ui.click("why")
    while ui.widget("next"):
        assert ui.scene.draws and not re.search(r"[XO.]{9}", ui.words)
        ui.click("next")
    assert "Only a mistake can lose" in ui.words
    ui.click("back", "undo")
    assert ui.title.endswith(f"MAN to move from {ui.match.position}")
    ui.click("menu")
    assert {"watch", "mark"}.isdisjoint(ui.buttons)


def test_help_is_on_the_board_and_review_refuses_the_same_mistake(window):
    ui = window(tic_tac_toe())
    ui.settle()
    ui.click("safe")
    marks = [(move in ui.scene.draws, move in ui.scene.crosses) for move in ui.match.moves]
    assert marks == [(at == 3, at != 3) for at in range(8)]
    ui.click("safe", "hint", "hint", "hint")
    assert "Play b2." in ui.words and ui.scene.folded
    touch(ui, "b3")
    while not ui.match.over:
        ui.keys("right enter")
        ui.settle()
    ui.click("review")
    assert "b3 was a mistake: you could have held a draw by b2." in ui.words
    ui.click("retry")
    touch(ui, "c1")
    assert ui.match.ply == 1 and "so c1 is a ×" in ui.words
    touch(ui, "b2")
    assert "Yes, b2 keeps the draw." in ui.words


def test_an_unfinished_game_comes_back_with_the_names_of_its_moves(window):
    touch(window(tic_tac_toe(start=LATE), "--first man"), "c1")
    ui = window(tic_tac_toe(start=LATE))
    assert (ui.match.ply, moves_listed(ui)[0]) == (2, "c1")


def test_with_a_key_the_cell_that_is_clicked_is_the_one_that_is_played(window):
    ui = window(tic_tac_toe(key=lambda grid: min(grid, grid[::-1])), "--first man --second man")
    touch(ui, "c1", "a1")
    assert (ui.match.position.value, moves_listed(ui)) == ("......O.X", ["c1", "a1"])


def test_a_domino_takes_two_clicks_or_one_and_a_picture(window):
    ui = window(domineering(), "--first man --second man")
    touch(ui, "a2")
    assert (ui.match.ply, ui.buttons[:2]) == (0, ["offer0", "offer1"])
    touch(ui, "a2")
    assert not ui.widget("offer0")
    touch(ui, "a2", "b2", "b1")  # b2 begins again, since no domino covers both
    assert moves_listed(ui) == ["b1, b2"]
    touch(ui, "b3")
    ui.click("offer1")
    ui.settle()
    touch(ui, "c1")
    assert moves_listed(ui) == ["b1, b2", "b3, c3", "c1, c2"]
    assert "MAN 1 wins" in ui.title and "the player who has no move has lost" in ui.words


def solid_ink(ui):
    ui.draw()
    colour = pygame.Color(ui.window.pen.theme.ink)
    ink = pygame.mask.from_threshold(pygame.display.get_surface(), colour, (2, 2, 2))
    stage = pygame.Mask(ui.screen.frame.stage.size, fill=True)
    return ink.overlap_area(stage, ui.screen.frame.stage.topleft)


@pytest.mark.parametrize("game", [tic_tac_toe(start=LATE), chomp()])
def test_a_preview_leaves_the_present_position_in_sight(game, window):
    ui = window(game, "--first man")
    before = solid_ink(ui)
    ui.keys("right")
    assert ui.scene.preview and solid_ink(ui) == pytest.approx(before, rel=0.03) and before > 500


def test_a_move_inside_larger_ones_has_the_first_picture_and_a_short_name(window):
    ui = window(chomp(), "--first man --second man")
    touch(ui, "c2")
    ui.click("offer0")
    assert moves_listed(ui) == ["c1, c2, d1, d2"]
    graph = ui.match.game
    assert notation_of(graph).move(graph.start, graph.played_moves(graph.start)[0]) == (
        "b1, b2, b3, …, d2, d3"
    )


def test_undo_keeps_its_place_when_the_game_is_lost(window):
    ui = window(tic_tac_toe())
    ui.settle()
    touch(ui, "b3")
    pixel = ui.pixel("undo")
    touch(ui, "c1")
    assert ui.match.over and ui.widget("undo").rect.collidepoint(pixel)


def test_moves_on_the_same_cells_have_pictures_and_a_pass_has_a_button(window):
    ui = window(letters_or_a_pass("ABCDEFG"), "--first man --second man")
    assert ui.widget("offer0").label == "Pass"
    ui.click("offer0")
    touch(ui, "a1")
    ui.click("offer1")
    touch(ui, "b2")
    ui.click("all_moves", "move7")
    ui.settle()
    assert moves_listed(ui) == ["pass", "a1 (B)", "b2 (G)"]


@pytest.mark.parametrize(
    ("game", "typed", "said"),
    [
        (domineering, "a1, a2", "MAN: ('...V..V..', 'H')"),
        (domineering, "A2 a1", "MAN: ('...V..V..', 'H')"),
        (domineering, "1", "MAN: ('V..V.....', 'H')"),
        (domineering, "a1", '"a1" is not a move'),
        (letters_or_a_pass, "a1", "could be any of these moves: a1 (S); a1 (O)."),
        (letters_or_a_pass, "a1 (O)", "MAN: ('..O.', 0)"),
        (letters_or_a_pass, "pass", "MAN: ('....', 1)"),
    ],
)
def test_the_terminal_takes_a_moves_cells_or_its_label(game, typed, said, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{typed}\n"))
    main(game(), ["--text", "--first", "man"])
    assert said in capsys.readouterr().out


def test_chess_pieces_boxes_and_shapes_are_drawn_and_anything_else_is_named_once(window, capsys):
    Driver()
    drawn = "♙♟♘♛┼│●▲◐"
    pictures = {
        pygame.image.tobytes(text.render(f"a{each}", 20, True, "#000000"), "RGBA")
        for each in f"{drawn}😀"
    }
    assert (len(pictures), missing_letters(drawn)) == (len(drawn) + 1, "")
    ui = window(tic_tac_toe(lambda grid: bare(grid).replace("X", "😀").replace("O", "♟"), LATE))
    ui.settle()
    assert capsys.readouterr().err.count("GRINNING FACE") == ui.notice.count("GRINNING FACE") == 1
    assert ui.match.ply == 1
