from functools import partial

import pytest

from gelfand import Board
from gelfand.games.prepare import ready_to_show
from gelfand.match.analysis import analyse
from gelfand.match.match import Match
from gelfand.support.platforms import WINDOWS
from grids import domineering, letters_or_a_pass, tic_tac_toe
from monkey import Monkey
from nim import nim

# Each way leads to a screen that random input might otherwise take long to find.
WAYS = {
    "Start": "",
    "Editor": "shelf rules",
    "Editor inventing": "shelf rules own",
    "Printing": "shelf rules print",
    "Picker boards": "shelf rules c3 save open",
    "Picker games": "you play b2 restart b1 menu games",
    "Variants piles": "shelf sticks change",
    "Play one pile": "shelf sticks second",
    "Play two piles": "shelf wythoff second",
    "Lesson piles": "learn map pile_fresh",
    "Play": "play",
    "Learn": "learn",
    "Marking": "learn mark",
    "Watch": "learn watch",
    "Lesson game": "learn lesson",
    "Lesson questions": "learn map five_mark",
    "Lesson seat": "learn map even",
    "Lesson copying": "learn map copy",
    "Lesson practice": "learn map alone",
    "Lesson last board": "learn map fresh",
    "Why": "less less less less less less play why",
    "Challenges": "challenges",
    "Play challenge": "challenges odd-7 play",
    "SettingsPanel": "settings",
    "KeyList": "keys",
    "Review": "less less less less less less you play b1 review",
    "Shelf": "shelf",
    "GamePage": "shelf chomp",
    "Variants": "shelf nim change",
    "Lesson idea": "shelf nim idea skip skip skip",
    "ProblemSet": "shelf nim print add_to_set",
}


@pytest.mark.parametrize(("seed", "screen"), list(enumerate(WAYS)))
def test_random_input_finds_no_crash_no_illegal_position_and_no_dead_end(seed, screen):
    monkey = Monkey(seed)
    ui = monkey.ui
    for _ in range(1 if WINDOWS else 2):  # Wine is slow
        ui.resize((640, 480))
        ui.app.profile.change(hints=True)
        ui.click("settings", "reset", "erase", "back")
        for name in WAYS[screen].split():
            ui.settle()
            ui.click(name, after=2)
        assert ui.at == screen.split()[0]
        monkey.run(400)
        monkey.check_for_a_dead_end()


@pytest.mark.parametrize(("piles", "keyed"), [((3, 1, 2), True), ((8, 7, 6), False)])
def test_nor_in_a_game_with_a_map_or_without(piles, keyed):
    game = nim(*piles, keyed=keyed)
    monkey = Monkey(0, match=Match(game, ("man", "tricky")), next_game=game)
    monkey.run(300)
    assert "Play" in monkey.visited


@pytest.mark.parametrize(
    "make", [partial(tic_tac_toe, start="X...O...."), domineering, letters_or_a_pass]
)
def test_nor_on_a_grid(make):
    game = ready_to_show(make(), "")
    monkey = Monkey(0, match=Match(game, ("man", "tricky")), next_game=game)
    monkey.run(600)
    assert "Play" in monkey.visited


@pytest.mark.parametrize("seed", range(4))
def test_nor_does_it_find_a_screen_that_asks_for_an_answer_too_soon(seed, monkeypatch):
    """The analysis of this board never gets anywhere."""
    board = Board(13 + seed, 11, piece="queen", misere=seed % 2)
    analysis = analyse(board)
    monkeypatch.setattr(analysis, "_solve_some", lambda: None)
    monkey = Monkey(seed, match=Match(board, ("man", "man" if seed < 2 else "easy")))
    monkey.run(300)
    assert not analysis.ready
