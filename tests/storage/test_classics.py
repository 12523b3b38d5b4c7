"""What is stored of Nim, Kayles, Grundy's game and Chomp."""

import json
import shutil
from pathlib import Path

import pytest

from driver import Driver
from gelfand.games.classics.kayles import Kayles
from gelfand.games.classics.table import classic_game
from gelfand.match.marks import Mark
from gelfand.match.match import Match
from gelfand.storage import saves

TWO_PEOPLE = "man", "man"


def played(game, *positions):
    match = Match(game, TWO_PEOPLE)
    for position in positions:
        match.play(next(move for move in match.moves if move.value == position))
    return match


def values(positions):
    return [tuple(position.value) for position in positions]


def leave(match):
    """Put a star on the present position and a cross on the start, and close the window."""
    ui = Driver(match)
    ui.screen.pencil.put(Mark.STAR, [match.position])
    ui.screen.pencil.put(Mark.CROSS, [match.game.start])
    ui.send()
    ui.window.close()


@pytest.mark.parametrize(
    ("recipe", "moves"),
    [
        (("nim", (3, 4, 5), (1, 3), True), [(3, 4, 2), (3, 1, 2)]),
        (("kayles", (10,)), [(9, 0), (3, 0, 4, 0)]),
        (("grundy", (8,)), [(3, 5), (3, 1, 4)]),
        (("chomp", (5, 4, 2)), [(5, 4, 0), (3, 3, 0)]),
    ],
)
def test_plain_gelfand_continues_a_classic_game_with_its_marks(recipe, moves):
    leave(played(classic_game(*recipe), *moves))
    ui = Driver()
    ui.click("continue")
    match = ui.match
    assert (match.game, values(match.path[1:]), ui.notice) == (classic_game(*recipe), moves, "")
    assert ui.screen.pencil.marks == ({match.position}, {match.game.start})


def test_a_pin_off_either_end_has_one_name_and_comes_back_at_its_own_end():
    game = classic_game("kayles", (10,))
    left, right = played(game, (0, 9)), played(game, (9, 0))
    assert str(left.position) == str(right.position)
    for match in left, right:
        document = saves.to_document(match)
        assert values(saves.from_document(document).path) == values(match.path)
        assert str(saves.summary_of(document).position) == "(9)"


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("game", {"name": "chess"}),
        ("game", {"piles": [99, 99, 99]}),
        ("game", {"piles": ["10"]}),
        ("game", {"piles": []}),
        ("game", {"take": [2]}),
        ("game", {"moves": ["(9)"]}),
        ("game", {"moves": ["a1"]}),
        ("marks", {"stars": ["(11)"]}),
        ("marks", {"stars": ["(0, 9)"]}),
        ("marks", {"piles": [9]}),
    ],
    ids=str,
)
def test_a_damaged_or_too_large_game_is_set_aside(home, kind, change):
    leave(played(classic_game("kayles", (10,)), (9, 0)))
    [path] = home.glob(f"{kind}-*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    Driver(resume=True)
    assert [each.name for each in home.glob("*.damaged-1")] == [f"{path.name}.damaged-1"]


def test_a_large_game_is_listed_and_shown_with_its_marks_before_it_is_explored(monkeypatch):
    leave(played(classic_game("kayles", (32,)), (20, 11), (20, 4, 0, 5)))
    leave(played(classic_game("nim", (1, 2, 3)), (1, 2, 0)))
    asked = []
    usual = Kayles.left_after_a_move
    monkeypatch.setattr(
        Kayles, "left_after_a_move", lambda game, piles: asked.append(piles) or usual(game, piles)
    )
    monkeypatch.setattr("gelfand.games.classics.table._in_use", {})
    ui = Driver()
    ui.click("games", "entry1")
    assert ui.scene.piece.value == (20, 4, 0, 5)
    assert ui.scene.noted_stars == {ui.scene.piece}
    assert 0 < len(asked) < 1000  # of over 8,000 positions


def test_the_sample_of_format_5_opens_with_its_gaps_and_its_marks(home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "v5", home)
    ui = Driver()
    ui.open_unfinished("Kayles")
    assert (values(ui.match.path), ui.notice) == ([(10,), (9, 0), (3, 0, 4, 0)], "")
    assert ui.screen.pencil.marks == ({ui.match.position}, {ui.match.game.start})
