from pathlib import Path

import pygame
import pytest

from driver import Driver, key_event
from gelfand import Board, Square
from gelfand.boards.square import direction_of
from gelfand.draw.paper.map_drawing import MapDrawing
from gelfand.draw.window.geometry import DiamondGeometry
from gelfand.draw.window.widgets import ArrowButton
from gelfand.games.board_facts import count_walls, walls_of
from gelfand.match.match import Match
from gelfand.match.setup.codes import Code
from gelfand.match.setup.next_game import NextGame, Recipe, recipe_of
from gelfand.match.setup.scatter import walled
from gelfand.notation import describe
from gelfand.storage import boards

MAN_FIRST = "man", "perfect"


@pytest.fixture
def ui(ui):
    ui.click("shelf", "rules")
    return ui


def walls(ui):
    return " ".join(map(str, sorted(walls_of(ui.scene.game))))


def test_every_rule_at_once_reaches_the_preview_the_text_and_the_game(ui):
    ui.click("queen", "misere", "files", "c3")
    board = Board(13, 9, walls=[(2, 2)], piece="queen", misere=True)
    assert ui.scene.game == board
    ui.keys("escape")
    assert (ui.at, ui.scene.game) == ("Start", board)
    assert "sliding the queen" in ui.words
    assert "a dead end loses" in ui.words
    ui.keys("enter")
    assert ui.match.game == board


def test_after_a_game_the_setup_is_kept_and_the_classic_game_is_one_click_away(ui):
    ui.click("c3", "play", "menu")
    assert walls(ui) == "c3"
    ui.click("classic")
    assert (ui.scene.game, ui.widget("classic")) == (Board(8), None)


def test_it_warns_when_the_queen_could_win_at_once(ui):
    ui.click("queen")
    assert "first move" not in ui.words
    ui.keys("escape 9")
    assert "The queen could win on the first move" in ui.words


def test_scatter_shuffle_and_clear(ui):
    ui.click(*["percent"] * 10)
    assert "40%" in ui.words
    before = ui.scene.game
    ui.click("shuffle")
    assert ui.scene.game != before
    assert count_walls(ui.scene.game) == count_walls(before) == 26
    ui.click("clear")
    assert ui.scene.game == Board(8)


def test_dragging_builds_a_line_of_walls_and_dragging_from_a_wall_removes_them(ui):
    ui.drag("e5", "a1")
    assert walls(ui) == "b2 c3 d4 e5"
    ui.drag("c3", "d4")
    assert walls(ui) == "b2 e5"


def test_the_start_and_the_goal_refuse_a_wall(ui):
    ui.click("h8")
    assert "The goal, h8, cannot be a wall" in ui.words
    assert walls(ui) == ""


def test_walls_that_shut_off_the_flag_get_a_warning(ui):
    ui.click("g7", "g8", "h7")
    assert "No way leads to the flag" in ui.words


def test_walls_are_built_by_keyboard(ui):
    ui.keys("up up space right space up space space")
    assert walls(ui) == "a2 b1"


@pytest.mark.parametrize("board", [Board(5), Board(7, 2), Board(2, 6)], ids=repr)
def test_the_arrow_keys_reach_every_square(board):
    geometry = DiamondGeometry(board.files, board.ranks, 10, (0, 0))
    reached = {board.start}
    for _ in range(board.files * board.ranks):
        arrows = "left", "right", "up", "down"
        reached |= {geometry.step(at, arrow) for at in reached for arrow in arrows}
    assert reached == set(board.squares_from_goal())


def test_walls_outlast_a_passing_smaller_size(ui):
    ui.click("f6")
    ui.keys("escape 2 5")
    assert (ui.scene.game.files, walls(ui)) == (25, "f6")


def test_a_built_board_is_saved_and_opened_again(ui):
    ui.click("c3", "save")
    [path] = boards.saved_boards()
    assert str(path) in ui.notice
    ui.click("clear", "open", "open", after=2)
    assert walls(ui) == "c3"


def test_a_dropped_file_is_loaded_from_any_screen_and_a_bad_one_changes_nothing():
    ui = Driver(match := Match(Board(4)))
    Path("bad.txt").write_text("...\n.x.\n")
    ui.drop("bad.txt")
    assert 'bad.txt: Line 2 has "x"' in ui.notice
    assert ui.match is match
    Path("good.txt").write_text("...\n.#.\n")
    ui.drop("good.txt")
    assert (ui.at, ui.scene.game) == ("Start", Board(3, 2, walls=[(1, 0)]))


def test_the_queen_aims_with_the_arrows_and_enter_moves_it():
    ui = Driver(Match(Board(12, 9, piece="queen"), MAN_FIRST))
    ui.keys("enter left up up up up down")
    assert (ui.path, ui.scene.preview) == ("a1", Square.parse("d4"))
    ui.keys("enter")
    assert ui.path == "a1 d4"


def test_the_queen_moves_by_click():
    ui = Driver(Match(Board(12, 9, piece="queen"), MAN_FIRST))
    ui.click("d1")
    assert ui.path == "a1 d1"


def test_a_large_board_is_solved_between_frames():
    ui = Driver(Match(Board(100, 99, piece="queen")))
    ui.send(after=5)
    assert (ui.match.analysis.ready, ui.path) == (False, "a1")
    ui.settle()
    assert ui.match.ply == 1


@pytest.mark.parametrize(
    ("text", "misere", "move", "why"),
    [
        (
            "##.\n.#.\n...",
            False,
            "a2",
            "You reached the dead end a2, and that wins",
        ),
        ("..\n..", True, "b2", "You reached the flag, and here that loses"),
        ("##.\n.#.", False, "", "You have no first move"),
    ],
)
def test_an_unusual_end_says_why_the_winner_won(text, misere, move, why):
    ui = Driver(Match(Board.from_text(text, misere=misere), MAN_FIRST))
    ui.play(move)
    assert why in ui.words


def test_the_setup_outlasts_stray_letters_a_held_escape_and_a_drop_on_the_key_list(ui):
    Path("good.txt").write_text("...\n...\n")
    ui.click("misere")
    ui.keys("h f1")
    ui.drop("good.txt")
    ui.send(key_event("escape"))
    ui.wait(1)
    ui.keys("enter")
    assert ui.match.game == Board(3, 2, misere=True)


def test_each_piece_has_its_own_picture_moves_and_rules_and_keeps_a_chosen_size(ui):
    ui.click("files")
    pictures = set()
    for piece in "rook", "knight", "queen", "pawn":
        ui.click(piece)
        assert (ui.scene.game, piece in ui.words) == (Board(9, 8, piece=piece), True)
        assert ui.scene.lit == ui.scene.game.moves("a1")
        foot = pygame.Rect(0, 0, 30, 30).move(ui.pixel("a1")).move(-15, -10)
        pictures.add(pygame.image.tobytes(pygame.display.get_surface().subsurface(foot), "RGB"))
    assert len(pictures) == 4


def test_a_piece_is_invented_by_clicking_its_jumps_and_played_by_keyboard(ui):
    ui.drag("a1", "c1")
    ui.click("own", "b3", "c2", "d2", "a1")
    assert "every move must go up" in ui.words
    assert "step 1 square up-right; or jump 2\xa0up-left and 1\xa0down-left" in ui.words
    ui.click("set_walls", "e1", "back", "you", "play")
    assert ui.match.game == Board(8, piece="-1,2 1,0", start="c1", walls=["e1"])
    ui.keys("left right enter")
    assert ui.path == "c1 d1"


def test_the_start_is_set_by_keyboard_or_by_two_taps(ui):
    ui.keys("up space up space")
    assert ui.scene.game == Board(8, start="a2")
    ui.click("a2", "c3")
    assert ui.scene.game == Board(8, start="c3")


def test_a_strip_is_made_and_the_last_square_cannot_be_taken_away(ui):
    for side in "ranks", "files":
        ui.hover(side)
        for _ in range(9):
            ui.wheel(-1)
    assert ui.scene.game == Board(2, 1)


def test_a_saved_board_keeps_its_rules(ui):
    ui.drag("a1", "b1")
    ui.click("rook", "save", "queen", "misere")
    ui.drop(boards.saved_boards()[0])
    assert ui.scene.game == Board(8, piece="rook", start="b1")


def test_a_doubtful_file_opens_with_a_notice(ui):
    Path("contest.txt").write_text("2 3\n...\n.#.")
    ui.drop("contest.txt")
    assert (walls(ui), "--top-left" in ui.notice) == ("b1", True)


def test_print_asks_how_many_and_writes_the_sheets_and_their_key(ui):
    ui.click("shuffle", "print")
    ui.keys("2 5 backspace")
    ui.click("copies")
    assert "Each pupil gets different walls" in ui.words
    ui.click("letter", "plain")
    ui.keys("enter")
    ui.finish_work()
    assert (ui.at, "sheet-1.pdf" in ui.notice) == ("Editor", True)
    for name, pages in ("sheet-1.pdf", b"3"), ("sheet-1-key.pdf", b"1"):
        assert b"/Count " + pages in (boards.boards_folder() / name).read_bytes()
    again = Driver()
    again.click("shelf", "rules", "print")
    assert (again.widget("copies").label, again.widget("letter").selected) == ("3", True)


def test_printing_shows_its_progress_and_can_be_cancelled(ui):
    ui.click("shuffle", "print")
    ui.keys("9 9 enter")
    while "sheet 3 of 99" not in ui.words:
        ui.send()
    ui.keys("escape")
    ui.finish_work()
    assert (ui.blue, boards.boards_folder().exists()) == ("make", False)


def test_a_boards_code_is_typed_in_place_of_a_size(ui):
    ui.keys("escape 6 minus 1 5 minus 7")
    assert "not a size" not in ui.words
    ui.keys("enter")
    assert ui.match.game == walled(Board(6), 15, 7)


def test_rules_that_are_too_long_for_the_panel_are_one_click_away(ui):
    ui.screen.next_game.change(size=(30, 30), piece=" ".join(f"{n},{25 - n}+" for n in range(24)))
    ui.click("back", "all_rules")
    pages = [ui.screen.widgets[1].words]
    ui.keys("right")
    assert " ".join([*pages, ui.screen.widgets[1].words]) == describe.rules(ui.scene.game)


@pytest.mark.parametrize("piece", ["knight", "queen", "1,2+ 2,1", "-1,2 1,2 2,1 2,-1 1,1 3,1"])
@pytest.mark.parametrize("start", ["a1", "c3", "g6"])
def test_each_move_button_points_the_way_that_it_goes_and_no_two_lead_to_one_square(piece, start):
    ui = Driver(Match(Board(8, piece=piece, start=start), MAN_FIRST))
    for _ in range(3):
        arrows = [w for w in ui.screen.widgets if isinstance(w, ArrowButton) and w.enabled]
        assert len({button.caption for button in arrows}) == len(arrows) > 0
        for button in arrows:
            assert button.direction == direction_of(ui.match.position, Square.parse(button.caption))
        ui.keys("right")


@pytest.mark.parametrize(
    "slip", ["clear", "files", "shuffle", "rook", "misere", "drop", "type", "classic"]
)
def test_every_change_is_undone_and_redone_in_one_step(ui, slip):
    Path("other.txt").write_text("..\n..")
    ui.drag("b2", "c3", "d4")
    made = ui.scene.game
    if slip in ("type", "classic"):
        ui.keys("escape 1 2 x 3" if slip == "type" else "escape escape")
        ui.click("shelf", "rules")
    else:
        ui.drop("other.txt") if slip == "drop" else ui.click(slip)
    slipped = ui.scene.game
    ui.click("undo_edit")
    assert ui.scene.game == made != slipped
    ui.keys("ctrl+z")
    assert ui.scene.game == Board(8)
    ui.keys("ctrl+y ctrl+y")
    assert ui.scene.game == slipped


@pytest.mark.parametrize("ending", ["close", "kill", "clear"])
def test_the_last_board_is_offered_after_a_restart(ui, ending):
    ui.click("c3", "f6")
    if ending == "clear":
        ui.click("clear", after=0.1)
    ui.wait(1) if ending == "kill" else ui.window.close()
    ui = Driver()
    assert ui.scene.game == Board(8)
    ui.click("continue")
    assert walls(ui) == "c3 f6"


def test_a_new_board_does_not_cost_the_one_from_last_time(ui):
    ui.click("c3")
    ui.window.close()
    ui = Driver()
    ui.click("shelf", "rules", "f6", "open", "entry1")
    assert walls(ui) == "c3"
    ui.keys("enter")
    assert (ui.at, walls(ui)) == ("Editor", "c3")


def test_the_list_of_boards_has_pages_and_names_the_fault_of_a_bad_file(ui):
    for n in range(2, 11):
        boards.save(Board(n))
    (boards.boards_folder() / "notes.txt").write_text("..\n.x")
    ui.click("open", "page")
    assert ui.scene.game == Board(4)
    ui.keys("down down down enter")
    assert (ui.at, 'notes.txt: Line 2 has "x"' in ui.words) == ("Picker", True)


@pytest.mark.parametrize("size", [(640, 480), (400, 700)], ids=str)
@pytest.mark.parametrize("language", ["en", "vi"])
def test_the_longest_rules_fit_in_the_list_of_boards(language, size):
    ui = Driver(size=size, language=language)
    ui.click("shelf", "rules")
    piece = "1,12+ 10,11+ 1,1+ 11,10+ 12,1+"
    ui.screen.next_game.change(size=(100, 100), piece=piece, start=Square(30, 11), misere=True)
    ui.screen.next_game.change(percent=40)
    ui.wait(1)
    ui.click("open")
    assert (ui.at, ui.window.pen.cut) == ("Picker", [])
    assert piece in ui.words


def test_the_list_does_not_repeat_a_line_that_says_it_all(ui):
    ui.click("c3", "open")
    assert ui.words.count("8×8, pawn, 1 wall") == 1


def test_a_quick_drag_rebuilds_the_board_once_a_frame_and_misses_no_corner(ui, monkeypatch):
    changes, change = [], NextGame.change
    monkeypatch.setattr(NextGame, "change", lambda *a, **k: changes.append(change(*a, **k)))
    ui.drag("b2", "c2", "d2", "d3", *["d4", "d5"] * 50)
    assert (walls(ui), len(changes)) == ("b2 c2 d2 d3 d4 d5", 2)


def test_the_last_board_is_the_one_that_undo_came_back_to(ui):
    Path("other.txt").write_text("...\n.#.")
    ui.click("c3")
    ui.drop("other.txt")
    ui.wait(1)
    ui.keys("ctrl+z")
    ui.window.close()
    assert Driver().app.edited_boards.stored.latest()[1].game == Board(8, walls=["c3"])


def test_an_invented_piece_outlasts_a_look_at_another_and_undo_leaves_the_right_one_chosen(ui):
    ui.click("own", "c3", "rook", "back", "shelf", "rules", "own")
    assert ui.scene.game.piece == "0,1 1,1 2,2 1,0"
    assert ui.scene.game.piece in [recipe.piece for _, recipe in Driver().app.edited_boards.stored]
    ui.keys("ctrl+z")
    assert (ui.widget("rook").selected, ui.widget("own").selected) == (True, False)


def test_walls_are_said_to_block_only_a_piece_that_cannot_jump_them(ui):
    ui.click("c3", "rook")
    assert "Walls block the way" in ui.words
    ui.click("knight")
    assert "A jump may pass over a wall" in ui.words


@pytest.mark.parametrize("shuffled", [False, True])
def test_printed_copies_keep_the_walls_built_by_hand(ui, monkeypatch, shuffled):
    printed = []
    monkeypatch.setattr(
        MapDrawing, "draw", lambda figure, page, box: printed.append(figure.notation.game) or 0
    )
    if shuffled:
        ui.click("shuffle")
    ui.click("c3")
    board = ui.scene.game
    ui.click("print", "copies", "make")
    ui.finish_work()
    assert printed == [board] * 3  # two sheets, and one answer


@pytest.mark.parametrize("way", ["continue", "shelf rules open entry0 open"])
@pytest.mark.parametrize(
    "board", [Board.from_race(100, add="1-10", start=3), Board.from_piles(3, 5, piece="queen")]
)
def test_piles_and_races_that_an_older_editor_stored_open_on_their_page(ui, board, way):
    ui.app.edited_boards.changed(recipe_of(board, 0)._replace(draft=1))
    ui.window.close()
    ui = Driver()
    ui.click(*way.split())
    assert (ui.at, ui.scene.game, ui.scene.game.told_in) == ("GamePage", board, board.told_in)
    ui.click("first")
    assert ui.match.game == board


def test_boards_that_are_only_looked_at_do_not_pile_up(ui):
    ui.click("c3", after=1)
    for entry in "entry0", "entry1":
        ui.window.close()
        ui = Driver()
        ui.draw_only_when_asked()
        ui.click("shelf", "rules", "open", entry, "open", after=1)
        assert walls(ui) == "c3"
    stored = [recipe.game for _, recipe in Driver().app.edited_boards.stored]
    assert stored == [Board(8, walls=["c3"])] * 2  # the edited board, and the last one chosen


def test_shuffling_and_clearing_store_one_board(ui):
    ui.click(*["shuffle", "clear"] * 3, "shuffle", after=1)
    ui.wait(1)
    assert [recipe.game for _, recipe in ui.app.edited_boards.stored] == [ui.scene.game]


@pytest.mark.parametrize("wall", [True, False])
def test_a_board_that_is_edited_by_hand_loses_its_code_and_keeps_its_walls(wall):
    code = Code((6, 6), 15, 7)
    next_game = NextGame(Recipe().with_code(code))
    assert (next_game.game, next_game.recipe.code) == (walled(Board(6), 15, 7), code)
    inside = [Square(file, rank) for file in range(1, 5) for rank in range(1, 5)]
    next_game.build([next(each for each in inside if next_game.game.is_wall(each) != wall)], wall)
    edited = walls_of(next_game.game)
    assert next_game.recipe.code is None
    next_game.choose_piece("knight")
    assert walls_of(next_game.game) == edited


def test_walls_built_by_hand_outlast_a_shuffle(ui):
    ui.click("c3", "f6", "shuffle", "shuffle", "percent")
    assert {"c3", "f6"} < set(walls(ui).split())
