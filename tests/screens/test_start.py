import pygame
import pytest

from driver import Driver, key_event
from gelfand import Board, solve


def test_enter_plays_the_classic_game(ui):
    assert ui.scene.game == Board(8)
    ui.keys("enter")
    assert (ui.match.game, ui.match.seats) == (Board(8), ("perfect", "man"))


@pytest.mark.parametrize(
    ("keys", "n"),
    [
        ("5", 5),
        ("1 2", 12),
        ("kp_1 kp_0 kp_0", 100),
        ("kp_7", 7),
        ("shift+1 shift+8", 18),  # as on AZERTY, where the second is no star
        ("ctrl+alt+1 ctrl+alt+6", 16),  # AltGr on Windows
        ("ctrl+5", 8),
        ("1 2 backspace 5", 15),
        ("up up left", 9),
        ("2 down", 2),
        ("1 0 0 right", 100),
        ("kp_plus", 9),
        ("minus", 7),
    ],
)
def test_the_size_is_typed_or_stepped_and_the_preview_follows(ui, keys, n):
    ui.keys(keys)
    assert ui.scene.game == Board(n)
    ui.keys("kp_enter")
    assert ui.match.game == Board(n)


def test_the_buttons_and_the_wheel_change_the_size(ui):
    ui.click("more", "more", "more", "less", after=0.05)
    ui.wheel(2)
    assert ui.scene.game == Board(12)


def test_a_held_arrow_keeps_changing_the_size(ui):
    ui.send(key_event("up"))
    ui.wait(1)
    assert ui.scene.game.files > 12


def test_digits_need_no_shift_on_azerty(ui):
    ui.send(pygame.event.Event(pygame.KEYDOWN, key=ord("-"), scancode=pygame.KSCAN_6, mod=0))
    assert ui.scene.game == Board(6)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("1 0 1", "1 to 100"),
        ("1", "at least two"),
        ("0", "1 to 100"),
        ("a b", '"ab" is not a size'),
    ],
)
def test_a_bad_size_gets_a_message_in_place(ui, keys, message):
    ui.keys(f"{keys} enter")
    assert ui.at == "Start"
    assert message in ui.words
    ui.keys("escape")
    assert message not in ui.words
    assert ui.scene.game == Board(8)


def test_half_a_number_is_not_scolded(ui):
    ui.keys("1")
    assert "out of range" not in ui.words


def test_after_a_size_is_typed_enter_plays_wherever_the_focus_was(ui):
    ui.keys("tab 6 enter")
    assert ui.match.game == Board(6)


def test_escape_lets_go_of_a_focused_button_so_that_enter_plays(ui):
    ui.keys("tab")
    assert ui.screen.focus == "less"
    ui.keys("escape enter")
    assert (ui.at, ui.match.game.files) == ("Play", 8)


@pytest.mark.parametrize("slides", range(6))
@pytest.mark.parametrize("language", ["en", "vi"])
def test_the_rules_of_a_piece_with_long_steps_are_not_cut(language, slides):
    ui, steps = Driver(size=(640, 480), language=language), "1,12 10,11 1,1 11,10 12,1 "
    piece = steps.replace(" ", "+ ", slides)
    ui.screen.preview.next_game.change(size=(20, 20), piece=piece, misere=True, percent=20)
    ui.keys("tab")
    assert (ui.scene.game.piece.count("+"), ui.window.pen.cut) == (slides, [])


def test_continue_is_for_whatever_was_left_last_and_the_list_for_the_rest(ui):
    ui.click("learn", "map", "five", "b5", "leave", "back")
    assert (ui.widget("continue").caption, ui.widget("games")) == ("The lesson, step 6", None)
    ui.click("shelf", "rules", "c3", "back")
    assert ui.widget("continue").caption == "Editing: 8×8"
    ui.click("shelf", "sticks", "second")
    ui.settle()
    ui.keys("2")
    ui.settle()
    ui = Driver()
    assert (ui.widget("continue").caption, ui.blue) == ("16 of 21 counters left", "play")
    ui.click("games")
    assert len(ui.lines) == 3
    ui.click("back")
    ui.open_unfinished("Continue the lesson")
    ui.click("a5")
    assert Driver().widget("continue").caption == "The lesson, step 6"


@pytest.mark.parametrize("code_first", [True, False])
@pytest.mark.parametrize(
    ("piece", "start"), [("knight", "a1"), ("rook", "a1"), ("pawn", "b1"), ("queen", "a3")]
)
def test_a_typed_code_gives_the_sheets_board_in_either_order(ui, run, piece, start, code_first):
    code = "6-15-3377752899"

    def type_the_code():
        ui.keys(" ".join(code).replace("-", "minus"))

    def set_the_rules():
        ui.click("shelf", "rules", piece)
        if start != "a1":
            ui.drag("a1", start)
        ui.click("back")

    for act in (type_the_code, set_the_rules)[:: 1 if code_first else -1]:
        act()
    assert f"\n{solve(ui.scene.game)}\n" in run(f"solve {code} --piece {piece} --from {start}").out
    ui.click("shelf", "rules", "shuffle")
    walls = ui.scene.walls
    ui.click("rook" if piece == "knight" else "knight")
    assert ui.scene.walls == walls
