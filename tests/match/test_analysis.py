"""No screen can make the window wait for an answer."""

import pytest

from driver import Driver
from gelfand import Board
from gelfand.match.analysis import Analysis, NotSolvedYet, analyse
from gelfand.match.match import Match
from gelfand.match.setup.next_game import Recipe
from gelfand.storage import recipes, saves
from gelfand.storage.folder import Folder


@pytest.mark.parametrize("answer", ["solution", "safe", "longest"])
def test_asking_too_soon_is_an_error_and_does_no_work(answer):
    analysis = Analysis(Board(40))
    with pytest.raises(NotSolvedYet):
        getattr(analysis, answer)
    assert not analysis.ready


def test_an_analysis_that_is_held_is_shared_however_many_others_are_asked_for():
    held = analyse(Board(33))
    for side in range(2, 9):
        analyse(Board(side))
    assert analyse(Board(33)) is held


def test_a_game_that_ends_before_its_analysis_says_so_and_then_gives_its_advice():
    ui = Driver(Match(Board(41, piece="queen", misere=True), ("man", "perfect")))
    ui.keys("up " * 3)
    ui.screen.session.choose(ui.match.game.goal)
    ui.wait(0.5)
    assert ("here that loses. Working it out" in ui.words, ui.blue) == (True, "again")
    ui.finish_work()
    assert ui.blue in ("why", "review")


def test_a_list_makes_only_the_entry_on_show_and_a_new_game_reads_no_old_one(home, monkeypatch):
    folder, match = Folder(home, pytest.fail), Match(Board(20), ("man", "man"))
    match.play(match.game.moves("a1")[0])
    home.mkdir()
    for order in range(40):
        folder.write(f"game-{order}.json", saves.to_document(match) | {"order": order, "ply": 0})
        recipe = Recipe(order, (20, 20), percent=10)
        folder.write(f"board-{order}.json", recipes.to_document(recipe))
    ui, read, read_file = Driver(), [], Folder.read
    monkeypatch.setattr(Folder, "read", lambda *how: read.append(how[1]) or read_file(*how))
    ui.click("games", "back", "shelf", "rules", "open", "back", "back", "play")
    ui.play("c3")
    assert len({name for name in read if name.startswith(("game-", "board-"))}) < 5
