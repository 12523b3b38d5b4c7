"""What the classic games say, and what can be typed in them."""

import json
import re

import pytest

from driver import Driver
from gelfand import solve
from gelfand.coach.walkthrough import Walkthrough
from gelfand.games.classics.growing import growing_piles
from gelfand.games.classics.table import CLASSICS, SHELF, classic_game
from gelfand.match import announce
from gelfand.match.match import Match
from gelfand.notation import describe
from gelfand.notation.choose import notation_of
from gelfand.support import catalogue


def move_to(game, left):
    return next(move for move in game.played_moves(game.start) if move.value == left)


@pytest.mark.parametrize("name", CLASSICS)
def test_a_classic_game_has_all_its_words(name):
    keys = [f"{start}.{name}" for start in ("shelf", "classic.title", "classic.rule")]
    assert [key for key in keys if key not in catalogue.entries("en")] == []
    game = SHELF[name].make(SHELF[name].usual)
    assert all(notation_of(game).move(game.start, move) for move in game.moves(game.start))


@pytest.mark.parametrize(
    ("name", "piles", "left", "words"),
    [
        ("nim", (5, 3, 1), (5, 0, 1), "take 3 from pile 2, leaving (5, 0, 1)"),
        ("kayles", (2, 7), (2, 2, 4), "knock down pin 3 of a row of 7, leaving (2, 2, 4)"),
        ("kayles", (7,), (5, 0, 0), "knock down pins 6 and 7 of a row of 7, leaving (5)"),
        ("kayles", (2, 1), (0, 0, 0, 1), "knock down both pins of a row of 2, leaving (1)"),
        ("kayles", (2, 1), (2, 0, 0), "knock down the lone pin of a row of 1, leaving (2)"),
        ("grundy", (3, 8), (3, 5, 3), "split 8 into 5 and 3, leaving (3, 5, 3)"),
        ("chomp", (4, 4), (4, 2), "eat square 3 of row 2 from the bottom, leaving (4, 2)"),
        ("chomp", (4, 4), (1, 1), "eat square 2 of the bottom row, leaving (1, 1)"),
    ],
)
def test_a_move_is_told_as_something_to_do(name, piles, left, words):
    game = classic_game(name, piles)
    assert notation_of(game, in_full=True).move(game.start, move_to(game, left)) == words


@pytest.mark.parametrize(
    ("recipe", "aim", "ending"),
    [
        (("nim", (1, 1, 1)), "takes the last counter wins", "took the last counter."),
        (("nim", (1, 1, 3), "2"), "cannot take loses", "nothing can be taken, and that wins."),
        (("kayles", (3,), (), True), "last pin loses", "last pin, and here that loses."),
        (("grundy", (4,)), "cannot split loses", "made the last split, and that wins."),
        (("chomp", (2, 2)), "is left with the poison loses", "left only the poison."),
    ],
)
def test_the_aim_and_the_ending_are_those_of_the_game(recipe, aim, ending):
    match = Match(classic_game(*recipe), ("man", "man"))
    while not match.over:
        match.play(match.moves[0])
    assert describe.aim(match.game).endswith(f"{aim}.")
    assert str(announce.ending(match)).endswith(ending)


def test_a_played_position_is_named_as_it_stands_and_a_card_as_it_reads():
    match = Match(classic_game("nim", (5, 3, 1)))
    match.play(move_to(match.game, (5, 0, 1)))
    notation = notation_of(match.game)
    assert notation.map.face(match.position) == "1, 5"
    assert notation.name(match.position) == "(5,\xa00,\xa01)"
    assert notation.name(match.game.card(match.position)) == "(1,\xa05)"
    assert announce.move_list(match) == ["(5,\xa00,\xa01)"]
    title = describe.title(match.game, "turn", "MAN", match.position)
    assert title == "Gelfand's play - Nim 5, 3, 1 - MAN to move from (5, 0, 1)"


@pytest.mark.parametrize("recipe", [("nim", (3, 1, 2)), ("kayles", (6,)), ("grundy", (7,))])
def test_every_position_that_watch_names_has_a_card_that_reads_the_same(recipe):
    game = classic_game(*recipe)
    watch = Walkthrough(game)
    said = " ".join(str(watch.answer(index)[0]) for index in range(game.size + 1))
    named = set(re.findall(r"\((.*?)\)", said.replace("\xa0", " ")))
    faces = set(map(notation_of(game).map.face, watch.order))
    start = ", ".join(map(str, recipe[1]))  # which is named by its piles as they stand
    assert named - {start, "0"} == faces - {notation_of(game).map.face(game.start), "0"}


def test_a_card_of_chomp_is_the_bar_with_its_poison():
    game = classic_game("chomp", (4, 4, 4))
    face = notation_of(game).map.face(move_to(game, (4, 2, 2)))
    assert face.splitlines() == ["■■  ", "■■  ", "▲■■■"]


@pytest.mark.parametrize(
    ("recipe", "left", "lines"),
    [
        (("nim", (7, 2, 1)), (7, 0, 1), ["   7 ooooo oo", "   0", "   1 o"]),
        (("kayles", (5,)), (1, 0, 2), ["   I . . I I"]),
        (("chomp", (3, 2, 2)), (3, 2, 0), ["   2 # #", "   3 P # #"]),
    ],
)
def test_the_terminal_draws_the_things_as_they_stand(recipe, left, lines):
    game = classic_game(*recipe)
    assert notation_of(game, in_full=True).position(move_to(game, left)) == lines


@pytest.mark.parametrize("line", ["(1, 4, 5)", "1,4,5", "(1,4,5)", "1 4 5", "2"])
def test_a_move_is_typed_as_what_is_left_or_as_its_label(line):
    game = classic_game("nim", (3, 4, 5))
    assert notation_of(game, in_full=True).read_move(game.start, line).value == (1, 4, 5)


@pytest.mark.parametrize("line", ["", "13", "(4, 1, 5)", "1,4", "3,4,5", "two"])
def test_anything_else_is_no_move(line):
    game = classic_game("nim", (3, 4, 5))
    with pytest.raises(ValueError, match=r"is not a move from \(3, 4, 5\)"):
        notation_of(game, in_full=True).read_move(game.start, line)


def test_in_kayles_a_name_that_two_moves_share_can_be_typed_and_a_bare_number_is_a_label():
    game = classic_game("kayles", (10,))
    notation = notation_of(game, in_full=True)
    assert notation.read_move(game.start, "(9)").value == (0, 9)
    assert str(notation.read_move(game.start, "9")) == "(8, 1)"


def test_of_winning_moves_that_are_one_card_the_answer_lists_the_first():
    game = classic_game("grundy", (6,))
    wins = solve(game).winning_moves(game.start)
    answer = notation_of(game).answer(True, wins, 3, wins[0])
    assert len(wins) == 2
    assert (answer["winning_moves"], answer["winning_piles"]) == (["(4, 2)"], [(4, 2)])


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--game kayles --piles 1,11", ["pin 4 of a row of 11", "pin 8 of a row of 11"]),
        ("--piles 5,5,5", [f"take 5 from pile {pile}" for pile in (1, 2, 3)]),
        ("--game kayles --piles 1,1,1", [f"the lone pin of row {row}" for row in (1, 2, 3)]),
    ],
)
def test_a_sentence_names_every_winning_move_as_it_is_played(run, flags, named):
    said = run(f"solve {flags}").out
    assert "only winning" not in said and all(move in said for move in named)
    assert len(json.loads(run(f"solve {flags} --json").out)["winning_moves"]) == 1


def test_a_review_has_one_name_for_each_position_and_a_word_for_no_pins():
    ui = Driver(Match(classic_game("nim", (3, 4, 5)), ("man", "perfect")))
    ui.touch((3, 4, 2))
    ui.settle()
    while not ui.match.over:
        ui.touch(tuple(ui.match.moves[0].value))
        ui.settle()
    ui.click("review", after=2)
    said = ui.words.replace("\xa0", " ")
    assert "(3, 4, 2) was a mistake" in said and "(2, 3, 4)" not in said
    match = Match(classic_game("kayles", (1,)))
    match.play(match.moves[0])
    assert announce.move_list(match) == ["no pins"]
    assert describe.title(match.game, "moving", "COM", match.position).endswith("leaves ()")


def test_piles_that_grow_are_played_by_touch_and_have_room_to_grow():
    ui = Driver(Match(growing_piles((4, 7), "2,-1+ -1,2+", False), ("man", "man")))
    assert "Click a button under the piles." in ui.words
    ui.touch((0, 9))
    assert ui.path == "(4, 7) (0, 9)"
    assert len(ui.scene.notation.figure(ui.match.position).tokens) == 9
