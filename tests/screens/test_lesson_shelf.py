"""The fourth chapter, whose games have cards for a map."""

import pytest

from driver import Driver
from gelfand.coach.lesson import STEPS, is_finished
from gelfand.coach.luck import LUCK_PROOF_NUMBERS
from gelfand.coach.progress import Progress
from gelfand.games.classics.table import SHELF
from gelfand.match.analysis import analyse
from gelfand.screens.lesson import Lesson
from learners import Guesser, LeftClicker, LeftClickerWhoSlips, finishes_the_lesson

LAST_GAMES = [
    SHELF[name].make(each) for name, numbers in LUCK_PROOF_NUMBERS.items() for each in numbers
]


def open_last_step(ui, game):
    ui.app.pupil.lesson.mark_store(STEPS[-1], game).keep(None)
    ui.app.screens.open(Lesson(ui.app, STEPS[-1]))
    ui.send()
    assert ui.scene.game is game


def test_three_piles_are_played_by_touch_above_their_map_which_then_shows_its_stars():
    ui = Driver(lesson=4)
    assert not (ui.scene.folded or ui.scene.stars)
    ui.touch((0, 2, 2))
    ui.play_out()
    assert sorted(map(ui.scene.map.face, ui.scene.stars)) == ["0", "1, 1", "2, 2"]
    assert ui.app.pupil.progress.lesson == {"nim_map"}


def test_left_clicks_do_the_chapter_in_at_most_80_presses_even_on_its_largest_map():
    learner = LeftClicker(0, "nim_map")
    ui = learner.ui
    for _ in range(2):
        assert learner.take_step()
        learner.click("next")

    def presses_to_mark(game):
        """A click for each card, and two changes of the mark in hand for each ★."""
        return len(list(game.positions_from_end())) + 2 * len(analyse(game).safe)

    open_last_step(ui, max(LAST_GAMES, key=presses_to_mark))
    assert learner.take_step(second_tries=False)
    learner.click("next")
    assert 60 < learner.presses <= 80
    assert ui.blue == "idea"
    ui.click("shelf")
    assert ui.at == "Shelf"


@pytest.mark.parametrize("seed", range(4))
def test_and_finish_it_with_a_slip_in_every_ten_marks(seed):
    assert finishes_the_lesson(LeftClickerWhoSlips(seed, "nim_map"))


@pytest.mark.parametrize(("size", "smallest_type"), [((1024, 768), 16), ((640, 480), 10)])
def test_the_whole_of_every_last_map_is_in_sight(size, smallest_type):
    ui = Driver(size=size)
    ui.draw_only_when_asked()
    for game in LAST_GAMES:
        open_last_step(ui, game)
        cards = ui.screen.view.map
        assert all(cards.room.contains(cards.bounds(each)) for each in game.positions_from_end())
        assert cards._layout.size >= smallest_type


def test_the_last_game_comes_back_with_its_numbers_its_marks_and_its_moves():
    learner = LeftClicker(1, "shelf_fresh")
    ui = learner.ui
    while learner.mark():
        pass
    ui.click("first")
    ui.play([learner.move(ui.scene.reach)])
    again = Driver(seed=9)
    again.click("continue")
    assert (again.scene.game, again.path, again.marks) == (ui.scene.game, ui.path, ui.marks)
    assert again.match.ply == 2


def test_the_third_chapter_leads_on_to_it_and_one_who_had_finished_still_has():
    before = Progress(lesson=frozenset(step.name for step in STEPS if step.chapter < 4))
    assert is_finished(before)
    learner = LeftClicker(0, "pile_fresh")
    learner.ui.app.pupil.add_progress(before)
    assert finishes_the_lesson(learner)
    assert learner.ui.blue == "idea"
    learner.ui.click("go_on")
    assert learner.ui.screen.step.name == "nim_map"


def test_in_the_third_chapter_a_click_takes_counters_and_the_pawn_shows_what_is_left():
    ui = Guesser(0, "pile_disguise").ui
    ui.touch((3,))
    assert ui.scene.notation.counters(ui.scene.piece) == (3,)
    assert not ui.scene.folded
