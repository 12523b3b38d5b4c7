"""What each button, stepper and key does: a row for each, pressed as a person presses it.

In a row, `name<` and `name>` are a stepper's two arrows, `[name]` is a key, and any other word is a
button or a square.
"""

import re

import pygame
import pytest

from driver import Driver
from gelfand import Board, Square
from gelfand.match.match import Match

TWO_PEOPLE = "man", "man"


def press(ui, presses):
    for name in presses.split():
        if name.startswith("["):
            ui.keys(name.strip("[]"))
        elif name.endswith(("<", ">")):
            box = ui.widget(name[:-1]).rect.inflate(-20, 0)
            ui.click_at(box.midleft if name.endswith("<") else box.midright)
        else:
            ui.click(name)
        ui.finish_work()
    return ui


def window(match=None, **options):
    ui = Driver(match, **options)
    ui.draw_only_when_asked()
    return ui


@pytest.fixture
def ui():
    return window()


def lines(ui):
    return ui.words.split("\n")


def ticked(ui):
    return [each.name for each in ui.screen.widgets if getattr(each, "selected", False)]


def piece_on(ui):
    return str(Square(*map(round, ui.scene.piece)))


# From screen to screen


@pytest.mark.parametrize(
    ("presses", "heading"),
    [
        ("shelf nim", "Nim"),
        ("learn", "Learn"),
        ("challenges", "Challenges"),
        ("settings", "Settings"),
        ("keys", "Keys"),
        ("shelf rules print", "Print"),
        ("shelf rules save open", "Open"),
        ("learn rules", "More rules"),
        ("learn map", "All steps"),
        ("learn mark", "Mark the safe squares"),
        ("learn watch", "Watch it solve"),
        ("learn lesson map", "All steps"),
        ("shelf sticks first all_rules", "Rules"),
    ],
)
def test_a_button_opens_its_screen_and_back_returns(ui, presses, heading):
    *way, last = presses.split()
    before = press(ui, " ".join(way)).screen
    assert heading.lower() in lines(press(ui, last))[0].lower()
    assert press(ui, "back").screen is before


@pytest.mark.parametrize(
    ("presses", "line"),
    [
        ("language language", "Board size"),
        ("settings language>", "Tiếng Việt"),
        ("play menu", "Board size"),
        ("challenges play menu", "Challenges"),
        ("learn lesson", "step 1\n"),
        ("learn lesson skip", "step 2\n"),
        ("learn lesson skip skip", "step 3\n"),
        ("learn lesson map wall", "step 10\n"),
        ("learn map copy", "step 8\n"),
        ("learn lesson leave", "Board size"),
    ],
)
def test_a_link_leads_where_it_says(ui, presses, line):
    assert line in press(ui, presses).words


# Setting a game up


@pytest.mark.parametrize(
    ("presses", "board"),
    [
        ("more", Board(9)),
        ("less", Board(7)),
        ("[right]", Board(9)),
        ("[left]", Board(7)),
        ("[5] [x] [3] more", Board(6, 4)),
        ("more classic", Board(8)),
        ("learn more", Board(9)),
        ("learn less", Board(7)),
        ("shelf rules files>", Board(9, 8)),
        ("shelf rules files<", Board(7, 8)),
        ("shelf rules ranks>", Board(8, 9)),
        ("shelf rules ranks<", Board(8, 7)),
        ("shelf rules c3 rook", Board(8, walls=["c3"], piece="rook")),
        ("shelf rules c3 knight", Board(8, walls=["c3"], piece="knight")),
        ("shelf rules c3 queen", Board(8, walls=["c3"], piece="queen")),
        ("shelf rules c3 queen pawn", Board(8, walls=["c3"])),
        ("shelf rules own c2", Board(8, piece="0,1 1,1 1,0 2,1")),
        ("shelf rules own c2 set_walls d4", Board(8, walls=["d4"], piece="0,1 1,1 1,0 2,1")),
        ("shelf rules own c2 set_walls set_jumps b2", Board(8, piece="0,1 1,0 2,1")),
        ("shelf rules misere", Board(8, misere=True)),
        ("shelf rules misere misere", Board(8)),
        ("shelf rules c3 shuffle clear", Board(8)),
        ("shelf rules c3 d5 undo_edit", Board(8, walls=["c3"])),
        ("shelf rules c3 d5 undo_edit undo_edit redo_edit", Board(8, walls=["c3"])),
        ("shelf rules c3 back classic continue", Board(8, walls=["c3"])),
        ("challenges odd-7", Board(7)),
        ("challenges [right]", Board(5)),
        ("challenges odd-7 [left]", Board(5)),
        ("challenges [down]", Board(4, 3)),
        ("challenges rectangle-7x5 [up]", Board(5)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_board_on_show_follows_the_buttons(ui, presses, board):
    assert press(ui, presses).scene.game == board


@pytest.mark.parametrize(
    ("presses", "seats"),
    [
        ("play", "perfect man"),
        ("you play", "man perfect"),
        ("you com play", "perfect man"),
        ("opponent< play", "hard man"),
        ("you opponent> play", "man tricky"),
        ("opponent> opponent> opponent> play", "man man"),
        ("opponent> opponent> opponent> opponent> level1< play", "hard perfect"),
        ("opponent> opponent> opponent> opponent> level2> play", "perfect tricky"),
        ("shelf rules play", "perfect man"),
        ("shelf rules other_seat", "man perfect"),
        ("challenges seat-6 first", "man tricky"),
        ("challenges seat-6 second", "tricky man"),
        ("challenges seat-6 [2]", "tricky man"),
        ("learn map fresh first", "man tricky"),
        ("learn map fresh second", "tricky man"),
    ],
)
def test_the_seats_follow_the_buttons(ui, presses, seats):
    assert " ".join(press(ui, presses).match.seats) == seats


@pytest.mark.parametrize(
    ("way", "stepper", "values"),
    [
        ("shelf rules", "percent", ["0%", "5%", "10%", "5%"]),
        ("shelf rules print", "copies", ["1", "2", "3", "2"]),
        ("learn watch", "speed", ["1×", "2×", "4×", "2×"]),
        ("", "opponent", ["Perfect", "Tricky", "Diagonal", "Tricky"]),
    ],
)
def test_a_steppers_right_arrow_goes_on_and_its_left_goes_back(ui, way, stepper, values):
    shown = [press(ui, way).widget(stepper).label]
    shown += [press(ui, stepper + arrow).widget(stepper).label for arrow in ">><"]
    assert [label.split()[0] for label in shown] == values


@pytest.mark.parametrize(
    ("presses", "on"),
    [
        ("settings", "dark sound animation"),
        ("settings light", "light sound animation"),
        ("settings light dark", "dark sound animation"),
        ("settings sound", "dark animation"),
        ("settings [m]", "dark animation"),
        ("settings animation", "dark sound"),
        ("settings no_hints", "dark sound animation no_hints"),
        ("settings no_hints no_hints", "dark sound animation"),
        ("shelf rules print", "guided a4"),
        ("shelf rules print plain", "plain a4"),
        ("shelf rules print letter", "guided letter"),
        ("shelf rules print plain letter guided a4", "guided a4"),
        ("shelf rules rook misere", "rook misere"),
        ("shelf sticks change amount2 amount9", "amount1 amount3 amount9"),
        ("shelf nim change misere", "any misere"),
        ("you", "you"),
        ("challenges seat-9", "seat-9"),
        ("challenges fresh", "fresh"),
        ("learn watch ask", "ask"),
        ("pencil put_cross", "com pencil put_cross"),
    ],
)
def test_the_ticks_show_what_is_chosen(ui, presses, on):
    assert ticked(press(ui, presses)) == on.split()


@pytest.mark.parametrize(("answer", "won"), [("keep", 1), ("erase", 0)])
def test_progress_is_erased_only_if_the_question_is_answered_so(ui, answer, won):
    press(ui, "challenges play").play_out()
    press(ui, f"menu back settings reset {answer} back challenges")
    assert f"Won: {won}" in ui.words


@pytest.mark.parametrize(
    ("presses", "side"),
    [
        ("open", 15),
        ("entry1 open", 14),
        ("[down] [down] [up] open", 14),
        ("page> open", 9),
        ("page> page< open", 15),
        ("delete open", 14),
        ("delete undelete open", 15),
    ],
)
def test_the_list_of_boards_opens_the_one_that_is_chosen(ui, presses, side):
    press(ui, "shelf rules" + " files> save" * 7 + " open")
    assert press(ui, presses).scene.game == Board(side, 8)
    assert "More rules" in ui.words


# Playing


def after(ui, presses):
    for name in presses.split():
        press(ui, name).settle()
    return ui


@pytest.mark.parametrize(
    ("presses", "path"),
    [
        ("left", "a1 a2"),
        ("up", "a1 b2"),
        ("right", "a1 b1"),
        ("[left] [right] [up]", "a1 a2 b2 c3"),
        ("up left undo", "a1 b2"),
        ("up left undo undo redo", "a1 b2"),
        ("up left [ctrl+z] [ctrl+z] [ctrl+y]", "a1 b2"),
        ("up left restart", "a1"),
        ("up left [r] undo", "a1 b2 b3"),
    ],
)
def test_the_piece_goes_where_the_buttons_say(presses, path):
    assert after(window(Match(Board(8), TWO_PEOPLE)), presses).path == path


@pytest.mark.parametrize(
    ("take", "presses", "left"),
    [
        ("1-3", "take1", 19),
        ("1-3", "take3", 17),
        ("2,5", "take5 take2", 13),
        ("1-9", "[right] more more go", 17),
        ("1-9", "[right] more more more less go", 17),
        ("1-9", "[right] [right] [right] [left] [enter]", 18),
        ("1-9", "[right] less less go", 19),
        ("2,3,5,7,11", "[right] more more more more more go", 9),
    ],
)
def test_plus_takes_more_and_minus_takes_fewer(take, presses, left):
    ui = after(window(Match(Board.from_piles(20, take=take), TWO_PEOPLE)), presses)
    assert ui.match.game.counters(ui.match.position) == (left,)


def test_the_buttons_say_what_they_take_what_that_leaves_and_where_they_lead():
    def face(name):
        return ui.widget(name).label, re.findall(r"\w?\d+", ui.widget(name).caption)

    ui = window(Match(Board.from_piles(20), TWO_PEOPLE))
    assert (face("take1"), face("take3")) == (("Take 1", ["19"]), ("Take 3", ["17"]))
    ui = window(Match(Board.from_piles(20, take="1-9"), TWO_PEOPLE))
    assert (ui.widget("less").label, ui.widget("more").label) == ("−", "+")
    assert ui.widget("less").rect.left < ui.widget("more").rect.left
    ui = window(Match(Board(8), TWO_PEOPLE))
    assert [ui.widget(name).caption for name in ("left", "up", "right")] == ["a2", "b2", "b1"]


def test_pause_stops_com_against_com_and_step_plays_one_move():
    ui = press(window(Match(Board(20), ("perfect", "perfect"))), "[space]")
    ui.wait(3)
    paused_at = ui.match.ply
    press(ui, "step").wait(3)
    assert ui.match.ply == paused_at + 1
    press(ui, "pause").wait(3)
    assert ui.match.ply > paused_at + 2


@pytest.mark.parametrize(
    ("button", "seats"),
    [("again", "perfect man"), ("first", "man perfect"), ("easier", "medium man")],
)
def test_after_a_loss_each_offer_begins_the_game_that_it_names(button, seats):
    ui = window(Match(Board(4)))
    ui.play_out()
    press(ui, button)
    assert (" ".join(ui.match.seats), ui.match.over) == (seats, False)


@pytest.mark.parametrize(
    ("presses", "stars", "crosses"),
    [
        ("", "c3", "d4"),
        ("put_star e5", "c3 e5", "d4"),
        ("put_cross c3", "", "c3 d4"),
        ("undo_mark", "c3", ""),
        ("undo_mark [ctrl+y]", "c3", "d4"),
        ("rub", "", ""),
        ("rub undo_mark", "c3", "d4"),
    ],
)
def test_the_pencils_buttons(ui, presses, stars, crosses):
    assert press(ui, f"pencil c3 put_cross d4 {presses}").marks == [stars, crosses]


# Looking back


@pytest.mark.parametrize(
    ("presses", "square"),
    [
        ("[home]", "a1"),
        ("[end]", "d4"),
        ("[home] forward", "a2"),
        ("[home] forward forward forward previous", "b3"),
        ("[end] previous", "c4"),
        ("[home] [right] [right] [left]", "a2"),
        ("[home] [down] [down] [up]", "a2"),
    ],
)
def test_a_review_steps_through_the_moves(presses, square):
    ui = window(Match(Board(4), TWO_PEOPLE))
    ui.play("a2 b3 c3 c4 d4")
    assert piece_on(press(ui, f"review {presses}")) == square


def test_a_click_on_a_listed_move_shows_it_and_try_again_returns_to_before_the_mistake():
    ui = window(Match(Board(4), TWO_PEOPLE))
    ui.play("b2 b3 c3 d4")
    ui.click("review")
    ui.click_at(ui.widget("moves").cells[2].center)
    assert piece_on(ui) == "b3"
    assert press(ui, "retry").path == "a1 b2 b3"


def test_why_turns_its_pages_both_ways():
    ui = window(Match(Board(8)))
    ui.play_out()
    pages = [press(ui, name).words for name in ("why", "next", "next", "previous", "[left]")]
    assert len(set(pages)) == 3
    assert pages[3:] == [pages[1], pages[0]]


@pytest.mark.parametrize(
    ("presses", "count"),
    [
        ("", 1),
        ("forward forward", 3),
        ("forward forward previous", 2),
        ("[right] [right] [left]", 2),
        ("[end]", 64),
        ("[end] [home]", 1),
        ("ask forward forward forward forward", 3),
    ],
)
def test_watch_it_solve_steps_through_the_squares(ui, presses, count):
    assert re.search(rf"\b{count} of 64", press(ui, f"learn watch {presses}").words)


def test_watch_it_solve_runs_at_the_speed_that_is_set_until_it_is_paused(ui):
    press(ui, "learn watch speed> pause").wait(4.2)
    ui.keys("space")
    ui.wait(3)
    assert "5 of 64" in ui.words


def test_the_theme_is_drawn_as_soon_as_it_is_chosen():
    ui = Driver()
    brightness = []
    for presses in "settings light", "dark":
        press(ui, presses)
        brightness.append(pygame.display.get_surface().get_at((1, 1)).g)
    assert brightness[0] > 200 > 50 > brightness[1]
