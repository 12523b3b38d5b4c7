"""A game's idea in the window: its steps, and the help that is drawn on the counters."""

import shutil
from pathlib import Path
from random import Random

import pytest

from driver import Driver
from gelfand import Board, solve
from gelfand.coach.idea_steps import IDEA_STEPS, NUMBERS_TO_PROVE, fresh_game
from gelfand.coach.idea_tasks import Look
from gelfand.coach.progress import Progress
from gelfand.draw.window.pen import Pen
from gelfand.games.classics.table import SHELF, classic_game, nim
from gelfand.match.match import Match
from gelfand.match.players import tricky
from gelfand.screens.lesson import Lesson
from learners import IdeaLearner, LeftClicker
from odds import solved

WITH_AN_IDEA = [name for name in SHELF if name != "knight"]


def at_step(name, seed=0):
    ui = Driver(seed=seed, size=(1024, 768))
    steps = IDEA_STEPS[name.split(".")[0]]
    ui.app.screens.open(Lesson(ui.app, next(step for step in steps if step.name == name)))
    ui.send()
    return ui


def playing(game):
    ui = Driver(Match(game, ("man", "perfect")))
    ui.finish_work()
    return ui


def lit(ui):
    return sum(bundle.lit for bundle in ui.screen.view.close_up._figure_view.figure.bundles)


@pytest.mark.parametrize("name", [name for name in WITH_AN_IDEA if name != "king"])
def test_left_clicks_lead_from_a_games_page_to_its_medal(name):
    learner = IdeaLearner(name).earn_the_medal()
    ui = learner.ui
    steps = {step.name for step in IDEA_STEPS[name]}
    assert ui.app.pupil.progress == Progress(shelf={name}, ideas=steps, shelf_medals={name})
    assert len(steps) in (4, 5)
    if name == "nim":
        assert learner.presses <= 60
        assert learner.words <= 350
    ui.click("more_games")
    assert ui.widget(name).medal and not ui.widget("knight").medal
    assert Driver().app.pupil.progress == ui.app.pupil.progress


@pytest.mark.parametrize("name", ["king", "knight"])
def test_the_pawn_has_the_lessons_steps_and_the_knight_has_the_pencil(name):
    learner = LeftClicker(0)
    ui = learner.ui
    place = ui.app.pupil.lesson_step
    ui.keys("escape")
    ui.click("shelf", name, "idea")
    while learner.take_step() and not ui.widget("more_games"):
        learner.click("next")
    assert ui.app.pupil.progress.shelf_medals == {name}
    assert (ui.app.pupil.progress.lesson, ui.app.pupil.lesson_step) == (set(), place)


@pytest.mark.parametrize("name", WITH_AN_IDEA)
def test_what_is_shown_as_a_star_is_one_and_both_kinds_are_asked_about(name):
    for step in IDEA_STEPS[name]:
        if step.task is Look:
            game_at = at_step(step.name).screen.task._game_at
            shown, asked = (
                {solve(game).is_winning(game.start) for game in map(game_at, numbers)}
                for numbers in (step.shown, step.asked)
            )
            assert (shown, asked) == ({False}, {True, False})


@pytest.mark.parametrize("name", SHELF)
def test_either_seat_may_be_right_and_guessing_from_it_seldom_wins(name):
    rng = Random(name)
    games = {fresh_game(name, rng) for _ in range(12)}
    assert len(games) > 3
    smallest = [SHELF[name].make(each) for each in sorted(NUMBERS_TO_PROVE[name], key=sum)[:3]]
    wins = 0
    for game in smallest:
        analysis = solved(game)
        seat = analysis.winning_seat
        for _ in range(200):
            match = Match(game, ("tricky", "man") if seat else ("man", "tricky"))
            while not match.over:
                is_own = match.ply % 2 == seat
                match.play(rng.choice(match.moves) if is_own else tricky(analysis, match.path, rng))
            wins += match.beat_com
    assert wins <= 600 / 50


def test_a_wrong_call_is_told_so_after_it_is_made():
    ui = at_step("nim.look")
    assert not (ui.scene.stars or ui.scene.crosses or ui.scene.shows_idea)
    ui.click("is_cross")
    assert "Not this time. It is a ★." in ui.words


def test_a_wrong_try_is_answered_with_the_picture_and_tried_again():
    ui = at_step("nim.try")
    ui.touch((2, 5, 6))
    assert "That is a ×" in ui.words and lit(ui) == 1
    ui.click("next")
    ui.touch((2, 5, 0))
    assert (lit(ui), ui.blue) == (3, "retry")
    ui.click("retry")
    ui.touch((2, 4, 6))
    assert "Mended!" in ui.words and lit(ui) == 0


def test_the_wrong_seat_loses_earns_nothing_and_leads_to_new_numbers():
    ui = at_step("nim.prove")
    game = ui.scene.game
    assert not {"hint", "safe", "undo", "pencil", "skip"} & {
        each.name for each in ui.screen.widgets
    }
    ui.click("first" if solved(game).winning_seat else "second")
    ui.settle()
    while not ui.widget("new_numbers"):
        ui.touch(ui.scene.notation.counters(ui.match.moves[0]))
        ui.settle()
    assert ui.app.pupil.progress == Progress()
    assert ui.scene.shows_idea and ui.scene.piece == game.start
    assert "COM wins" in ui.words and ui.widget("first_step")
    ui.click("new_numbers")
    assert ui.widget("first") and ui.scene.game != game


@pytest.mark.parametrize("name", [name for name in WITH_AN_IDEA if name != "king"])
def test_a_clicker_steps_through_an_idea_as_far_as_its_game(name, window):
    ui = window(None, f"--game {name} --idea")
    assert "The idea" in ui.title
    for _ in range(40):
        ui.keys("pagedown")
        ui.wait(1 if ui.screen.session else 0)
    assert ui.screen.step.name == f"{name}.prove"
    assert ui.app.pupil.progress.ideas == {step.name for step in IDEA_STEPS[name][:-1]}
    ui.keys("pageup")
    assert ui.screen.step.name == f"{name}.try"


def test_an_idea_that_builds_on_nims_offers_that_first(window):
    ui = window(None, "--game kayles --idea")
    assert "builds on Nim’s" in ui.words
    ui.click("nim_first")
    assert ui.screen.step.name == "nim.look_two"


def test_the_files_of_format_6_still_open(home, window):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "v6", home)
    ui = window(None, "--game nim --idea")
    assert ui.app.pupil.progress.shelf_medals == {"sticks"}
    assert (ui.screen.step.name, ui.match.ply, ui.notice) == ("nim.prove", 3, "")


def test_hints_stay_on_the_counters():
    ui = playing(nim((7, 8, 9)))
    ui.click("hint")
    assert "You can force a win" in ui.words and not ui.scene.shows_idea
    ui.click("hint")
    assert "With no partner: 4, 2." in ui.words and lit(ui) == 2 and not ui.scene.arrows
    ui.click("hint")
    assert str(ui.scene.arrows[0].end) == "(1, 8, 9)" and "Every group has a partner" in ui.words
    ui.click("safe")
    assert ui.scene.folded


def test_with_no_idea_the_second_hint_lights_three_moves():
    ui = playing(classic_game("chomp", (5, 5, 5)))
    ui.click("hint", "hint")
    assert ui.scene.folded and len(ui.scene.ringed) == 3
    assert not all(map(solve(ui.scene.game).is_winning, ui.scene.ringed))


def test_review_and_why_explain_a_loss_on_the_counters_and_lead_to_the_idea():
    ui = playing(Board.from_piles(5))
    ui.touch((3,))
    ui.settle()
    ui.click("review")
    assert "multiples of 4" in ui.words and ui.scene.folded and ui.scene.shows_idea
    ui = Driver(Match(nim((1, 2, 3)), ("man", "perfect")))
    ui.play_out()
    ui.click("why")
    while ui.blue != "idea":
        assert ui.scene.folded
        ui.click(ui.blue)
    ui.click("idea")
    assert ui.title == "Gelfand's play - The idea - Nim"


def test_an_idea_comes_back_where_it_was_skipped_to_and_can_be_begun_again(window):
    window(None, "--game sticks --idea").click("skip", "skip", "skip")
    ui = window(None, "--game sticks --idea")
    assert ui.screen.step.name == "sticks.prove"
    ui.click("first_step")
    assert ui.screen.step.name == "sticks.look"


def test_in_the_step_on_copying_every_winning_move_leaves_equal_rows():
    ui = at_step("kayles.middle")
    game, counters = ui.scene.game, ui.scene.notation.counters
    ui.touch((1, 3))
    assert "by leaving (2,\xa02)" in ui.words
    safe = solved(game).safe
    [split] = safe.intersection(game.moves(game.start))
    answers = {each for move in game.moves(split) for each in game.moves(move)} & safe
    assert {tuple(filter(None, counters(each))) for each in answers} == {(1, 1), ()}


@pytest.mark.parametrize("game", [classic_game("kayles", (10,)), nim((7, 8, 9))])
def test_a_click_on_the_star_of_a_hint_plays_that_move(game, monkeypatch):
    ui = playing(game)
    ui.click("hint", "hint", "hint")
    stars = []
    monkeypatch.setattr(Pen, "badge", lambda _, sign, at, *rest: sign == "★" and stars.append(at))
    ui.draw()
    ui.click_at(stars[0])
    ui.settle()
    assert not solve(game).is_winning(ui.match.path[1])


def test_the_working_shows_every_pile():
    ui = playing(nim((3, 4, 5)))
    ui.click("hint", "hint")
    assert "3 = 2+1, 4 = 4, 5 = 4+1. With no partner: 2." in ui.words.replace("\xa0", " ")


def test_the_arrows_for_both_piles_are_explained_and_name_the_move_that_they_reach():
    ui = playing(SHELF["wythoff"].make((12, 19)))
    assert "set an amount with ‹ ›" in ui.words
    arrow = next(box for box, touch in ui.screen.view.close_up.touches() if touch.label == "›")
    ui.click_at(arrow.center)
    assert f"Move {ui.match.moves.index(ui.scene.aim) + 1} of 43" in ui.words
