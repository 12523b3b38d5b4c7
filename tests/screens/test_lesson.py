from statistics import mean

import pytest

import learners
from driver import Driver
from gelfand import Board, Square
from gelfand.coach.lesson import FINAL, STEPS, steps_done
from gelfand.coach.progress import Progress
from gelfand.draw.window.widgets import Medal, ProgressBar
from gelfand.match.match import Match
from gelfand.match.slices import finish
from learners import Copier, Guesser, Reasoner, finishes_the_lesson, has_the_medal


@pytest.mark.parametrize("seed", range(4))
def test_a_learner_who_never_slips_earns_the_medal_in_few_presses_and_words(seed):
    learner = Reasoner(seed)
    assert finishes_the_lesson(learner)
    assert has_the_medal(learner)
    assert 90 < learner.presses <= 130
    assert 300 < learner.words <= 650


def test_left_clicks_alone_finish_the_lesson_in_few_presses():
    clickers = []
    for seed in range(6):
        clickers.append(clicker := learners.LeftClicker(seed))
        assert finishes_the_lesson(clicker) and has_the_medal(clicker)
    assert mean(each.presses for each in clickers) <= 155
    assert mean(each.words for each in clickers) <= 650


@pytest.mark.parametrize("seed", range(4))
def test_and_do_so_on_the_first_board_with_a_slip_in_every_ten_marks(seed):
    learner = learners.LeftClickerWhoSlips(seed)
    assert finishes_the_lesson(learner)
    assert learner.surprises == 0


@pytest.mark.parametrize("kind", [learners.SlipsOneIn20, learners.SlipsOneIn10])
def test_one_who_slips_finishes_on_the_first_board_in_at_most_twice_the_presses(kind):
    presses = []
    for seed in range(4):
        learner = kind(seed)
        assert finishes_the_lesson(learner)
        presses.append(learner.presses)
    assert mean(presses) <= 2 * 100  # a clean run takes over 100


@pytest.mark.parametrize("kind", [Guesser, Copier, learners.CrossesOutEverything])
def test_one_who_does_not_reason_earns_the_medal_at_most_1_time_in_20(kind):
    assert learners.medals(kind, 40) <= 2


def test_copying_wins_the_plain_board():
    assert all(Copier(seed, "eight").take_step(second_tries=False) for seed in range(5))


def test_the_whole_lesson_by_keyboard_alone():
    learner = Reasoner(0)
    ui = learner.ui

    def press(target):
        if isinstance(target, str):
            ui.keys({"star": "left", "cross": "right"}.get(target) or ui.tabs_to(target) + " enter")
        else:
            file, rank = ui.scene.piece
            ui.keys("left" if target.file == file else "right" if target.rank == rank else "up")

    def put(star, *squares):
        for square in squares:
            ui.keys("up")
            ways = {ui.scene.cursor: ""}
            while square not in ways:
                for at, way in list(ways.items()):
                    for arrow in "left", "right", "up", "down":
                        ways.setdefault(ui.screen.view.map.step(at, arrow), f"{way} {arrow}")
            ui.keys(f"{ways[square]} {'space' if star else 'x'}")

    learner.click, learner.put = press, put
    assert finishes_the_lesson(learner)


def test_a_lost_step_gives_a_nudge_and_another_try(ui):
    ui.click("learn", "lesson", "a2")
    assert "a2 was a mistake: you could have forced a win by b2" in ui.words
    assert not ui.app.pupil.progress.lesson
    ui.keys("enter")
    ui.play("b2")
    ui.click("leave", "lesson")
    assert "step 2" in ui.words


def test_a_step_counts_from_the_winning_move(ui):
    ui.click("learn", "lesson", "b2")
    ui.keys("escape")
    assert Driver().app.pupil.progress.lesson == {"two"}


def test_on_3x3_the_same_opening_three_times_is_not_enough():
    ui = Guesser(0, "three_first").ui
    for opening in "b2", "b2", "b2", "a2", "b1":
        assert not ui.app.pupil.progress.lesson
        ui.play(opening)
        ui.play_out()
        ui.keys("enter")
    assert ui.app.pupil.progress.lesson == {"three_first"}


def test_4x4_turns_into_3x3_and_draws_the_star_that_it_names():
    ui = Guesser(0, "four").ui
    ui.play("b2")
    assert len(ui.scene.shaded) == 4 * 4 - 3 * 3
    ui.play_out()
    assert ("Land on b2" in ui.words, ui.scene.stars) == (True, {(1, 1)})


def test_a_missed_star_is_remarked_on_at_once():
    ui = Guesser(0, "eight").ui
    ui.click("a2")
    assert "a2 was a mistake" in ui.words
    assert (ui.scene.stars, ui.scene.arrows[0].end) == ({(1, 1)}, (1, 1))


def test_wrong_answers_look_wrong_are_explained_and_do_not_count():
    ui = Guesser(0, "even").ui
    ui.click("second")
    assert "The start is a ×, so go first" in ui.words
    assert (ui.widget("second").wrong, ui.widget("second").selected) == (True, False)
    ui.click("skip", "c3")
    assert "If you land on c3, your opponent can reach the ★" in ui.words
    assert not ui.app.pupil.progress.lesson


def test_answers_sound_wrong_or_right_and_only_the_last_sounds_like_a_win(monkeypatch):
    played = []
    monkeypatch.setattr(
        "gelfand.draw.window.sound.Speaker.play", lambda _, name: played.append(name)
    )
    ui = Guesser(0, "five_mark").ui
    task = ui.screen.task
    ui.click("cross" if ui.scene.cursor in task.analysis.safe else "star")
    while not task.done:
        ui.click("star" if ui.scene.cursor in task.analysis.safe else "cross")
    ui.wait(0.1)
    first, *between, last = played
    assert (first, set(between), last) == ("refuse", {"move"}, "win")


def test_a_single_question_shows_coms_moves_and_refutes_a_wrong_answer():
    ui = Guesser(0, "five_mark").ui
    assert "COM moves next" in ui.words
    assert ui.scene.arrows == [((3, 4), (4, 4), "com")]
    ui.click("star")
    assert "If you land on d5, your opponent can reach the ★ on e5" in ui.words
    ui.click("cross")
    assert ui.scene.ticked == [(3, 4)]


def test_while_practising_a_right_mark_gets_a_yes_and_a_slip_is_pointed_out_at_once():
    ui = Guesser(0, "five").ui
    ui.drag("b5", "b4", "c4")
    assert set(map(str, ui.scene.ticked)) == {"b5", "b4", "c4"}
    assert "The highest square with no mark" in ui.words
    ui.right_click("e3")
    assert (ui.scene.queried, ui.scene.ticked) == ([Square.parse("e3")], ())
    assert "cannot reach any ★, so e3 is a ★" in ui.words
    ui.click("e3")
    assert (ui.scene.queried, ui.widget("first")) == ((), None)


def marked_last_board(slip_at=None):
    """The last board, marked by the rules but for the mark with that number."""
    learner = Reasoner(3, "fresh")
    marks = iter(range(1000))
    learner.slipped = lambda: next(marks) == slip_at
    while learner.mark():
        assert not (learner.ui.scene.queried or learner.ui.scene.ticked)
    return learner, learner.ui


def test_after_a_loss_one_slip_is_shown_and_mending_that_board_finishes_the_lesson():
    learner, ui = marked_last_board(slip_at=0)
    before = ui.scene
    ui.click("second" if learner.goes_second() else "first")
    ui.keys("h s")
    assert (ui.widget("check"), ui.scene.stars, ui.match.opponent) == (None, set(), "tricky")
    assert not learner.take_step(second_tries=False)
    scene = ui.scene
    assert (scene.game.goal in scene.queried, ui.blue) == (True, "mend")
    assert "ends the game and wins, so it is a ★" in ui.words
    ui.keys("enter")
    assert (ui.scene.game, ui.scene.noted_stars) == (before.game, before.noted_stars)
    assert finishes_the_lesson(learner)
    assert (has_the_medal(learner), ui.blue) == (False, "medal")
    ui.keys("enter")
    assert ui.scene.game != before.game
    assert learner.take_step() and has_the_medal(learner)


@pytest.mark.parametrize(
    ("right_seat", "cause"), [(False, "lost the game: the start is"), (True, "was a mistake")]
)
def test_a_wrong_seat_or_a_missed_star_with_right_marks_is_told_as_just_that(right_seat, cause):
    learner, ui = marked_last_board()
    ui.click("second" if learner.goes_second() == right_seat else "first")
    ui.play_out(lambda at: max(ui.match.game.moves(at), key=ui.match.analysis.solution.is_winning))
    assert cause in ui.words and "was right, and you went against it" in ui.words
    assert (ui.blue, ui.scene.faded, len(ui.scene.queried)) == ("retry", set(), right_seat)


def test_the_board_its_marks_and_its_game_outlast_closing_and_enter_still_plays_the_classic():
    learner, ui = marked_last_board()
    ui.click("second" if learner.goes_second() else "first")
    ui.settle()
    ui.play(str(learner.move(ui.scene.reach)))
    again = Driver(seed=9)
    again.keys("enter")
    assert again.match.game == Board(8)
    again.click("menu", "continue")
    assert (again.scene.game, again.path) == (ui.scene.game, ui.path)
    assert again.scene.noted_stars == ui.scene.noted_stars


def test_the_map_shows_what_is_done_and_opens_any_step_at_no_cost_to_another():
    ui = Guesser(0, "fresh").ui
    board = ui.scene.game
    ui.click(board.goal, "map", "two", "b2", "map")
    assert ui.words.count("✓") == 0
    ui.click("fresh", "map")
    assert ui.words.count("✓") == 1
    assert (ui.scene.game, ui.scene.noted_stars) == (board, {board.goal})
    ui.keys("escape escape")
    assert ui.at == "Start"


def test_a_chapter_is_opened_by_its_number():
    assert Driver(lesson=2).screen.step.name == Driver(lesson=0).screen.step.name == "wall"


def test_progress_under_the_names_of_merged_steps_still_counts():
    assert steps_done(Progress(lesson=frozenset(["five_seat", "odd", "together"]))) == 3
    assert len({step.name for step in STEPS}) == len(STEPS)


def test_after_the_lesson_the_challenges_begin_with_something_new(ui):
    ui.app.pupil.add_progress(Progress(lesson=frozenset([FINAL.name])))
    ui.click("challenges")
    assert (ui.scene.game, "Not a square" in ui.words) == (Board(4, 3), True)


def test_one_who_pencils_only_the_stars_is_led_from_a_missing_one_to_the_seats():
    ui = Guesser(3, "fresh").ui
    stars = sorted(
        ui.screen.task.analysis.safe & finish(ui.screen.task.analysis.in_play()), key=sum
    )
    missing = stars.pop(len(stars) // 2)
    ui.click(*stars, "first" if ui.screen.task.analysis.winning_seat else "second")
    ui.play_out()
    ui.click("mend")
    assert ui.scene.queried == [missing]
    ui.click(missing)
    assert (ui.scene.queried, bool(ui.widget("first"))) == ((), True)


def test_in_five_doing_what_the_prompt_says_is_right_and_the_button_shows_the_change():
    ui = Guesser(0, "five").ui
    assert ("Cross out" in ui.words, ui.widget("put_cross").selected) == (True, True)
    ui.click("b5", "b4", "c4")
    assert ("next ★" in ui.words, ui.widget("put_star").selected) == (True, True)
    ui.click("e3")
    assert (ui.scene.queried, ui.widget("put_cross").selected) == ((), True)


def test_five_says_how_to_mark_until_it_is_time_to_choose_a_seat():
    learner = Reasoner(0, "five")
    ui = learner.ui
    for _ in range(25):
        if ui.widget("first"):
            break
        assert "Click a square to mark it." in ui.words
        learner.mark()
    assert ui.widget("first")
    assert "Click a square to mark it." not in ui.words


def test_a_slip_leaves_the_mark_in_hand_and_one_click_mends_it():
    ui = Guesser(0, "five").ui
    ui.click("b5", "c4", "c3", "b4")
    assert ui.marks == ["c5 e5", "b4 b5 c3 c4 d4 d5 e4"]
    assert (ui.scene.queried, ui.widget("put_cross").selected) == ([Square.parse("c3")], True)
    ui.click("c3")
    assert (ui.marks[0], ui.scene.queried) == ("c3 c5 e5", ())


@pytest.mark.parametrize(("mark", "square"), [("put_cross", "h8"), ("put_star", "g8")])
def test_so_it_is_in_mark_the_safe_squares(ui, mark, square):
    ui.click("learn", "mark", "h8")
    ui.click(mark, square)
    assert (ui.scene.queried, ui.widget(mark).selected) == ([Square.parse(square)], True)
    ui.click(square)
    assert (ui.scene.queried, ui.widget(mark).selected) == ((), True)
    assert ui.marks == ["h8", "g8" if square == "g8" else ""]


def test_a_mark_that_the_learner_chose_stays_in_hand_while_the_instruction_stays():
    ui = Guesser(0, "five").ui
    ui.click("put_star")
    ui.right_click("b5")
    assert ("Cross out" in ui.words, ui.widget("put_star").selected) == (True, True)


@pytest.mark.parametrize(
    ("step", "moves"), [("four", "a2"), ("four", "b2 c3"), ("pile_disguise", "b1")]
)
def test_a_click_on_the_star_that_a_miss_shows_tries_that_move(step, moves):
    ui = Guesser(0, step).ui
    ui.play(moves)
    [missed], before = ui.scene.queried, list(ui.scene.path)
    [star] = ui.scene.stars.intersection(ui.scene.game.moves(before[-1]))
    ui.click(missed)
    assert ui.blue == "retry"
    ui.click(star)
    assert ui.match.path == [*before, star]
    ui.play_out()
    assert ui.app.pupil.progress.lesson == {step}


def test_but_not_on_a_board_that_is_to_be_won_with_no_help():
    learner, ui = marked_last_board()
    ui.click("second" if learner.goes_second() else "first")
    ui.play_out(lambda at: max(ui.match.game.moves(at), key=ui.match.analysis.solution.is_winning))
    ui.click(ui.scene.arrows[0].end)
    assert ui.blue == "retry"


@pytest.mark.parametrize(
    ("step", "bars"), [("four", "111100000"), ("wall", "1000"), ("pile_fresh", "111")]
)
def test_a_bar_for_each_step_shows_how_far_through_its_chapter_one_is(step, bars):
    widgets = Guesser(0, step).ui.screen.widgets
    assert [each.share for each in widgets if isinstance(each, ProgressBar)] == [*map(int, bars)]


def test_on_later_boards_the_learner_chooses_the_mark():
    ui = Guesser(0, "alone").ui
    ui.click(ui.scene.game.goal)
    assert ("Cross out" in ui.words, ui.widget("put_star").selected) == (True, True)


def test_given_marks_cannot_be_rubbed_out_or_changed():
    ui = Guesser(0, "five").ui
    given = ui.marks
    ui.mark("e5 d5", "e5 d5")
    ui.keys("ctrl+z")
    assert ui.marks == given and "e5" in given[0]


def test_undo_after_a_move_takes_back_nothing():
    learner, ui = marked_last_board()
    ui.click("second" if learner.goes_second() else "first")
    ui.settle()
    ui.play(str(learner.move(ui.scene.reach)))
    before = ui.marks, ui.path
    ui.keys("ctrl+z")
    assert (ui.marks, ui.path) == before


@pytest.mark.parametrize(
    ("step", "moves", "told"),
    [("four", "b2 c3", "c3 was a mistake"), ("pile_disguise", "b1", "Leaving 4 was a mistake")],
)
def test_a_miss_is_told_where_it_happened(step, moves, told):
    ui = Guesser(0, step).ui
    ui.play(moves)
    assert (told in ui.words, ui.blue) == (True, "retry")


def test_with_no_marks_nothing_is_said_of_stars():
    ui = Guesser(3, "fresh").ui
    ui.click("second" if ui.screen.task.analysis.winning_seat else "first")
    ui.settle()
    assert "stars" not in ui.words and "Land on" not in ui.words


@pytest.mark.parametrize("step", ["fresh", "pile_fresh"])
def test_a_second_try_is_told_as_one_and_is_not_sent_back_to_for_ever(step):
    learner = Reasoner(3, step)
    ui = learner.ui
    ui.click("first" if ui.screen.task.analysis.winning_seat else "second")
    ui.play_out()
    assert "work back from the" in ui.words
    assert learner.take_step()
    assert "This time you beat COM!" in ui.words and "medal" not in ui.words
    ui.click("next")
    assert ("medal" in ui.buttons, "no help" in ui.words) == (step == "fresh", False)
    ui.click("leave", "learn")
    assert ("medal" in ui.buttons) == (step == "fresh")
    ui.click("lesson")
    assert ui.screen.step.name == ("pile_disguise" if step == "fresh" else "nim_map")


def test_a_medal_shows_when_it_is_won_and_on_the_map():
    learner = Reasoner(3, "fresh")
    assert learner.take_step()
    for button in "map", "back":
        assert any(isinstance(widget, Medal) for widget in learner.ui.screen.widgets)
        learner.ui.click(button)


def test_a_step_that_is_replayed_resumes_where_it_was_left(ui):
    ui.app.pupil.add_progress(Progress(lesson=frozenset(step.name for step in STEPS)))
    ui.click("learn", "map", "five", "b5", "leave")
    assert ui.widget("lesson").label == "Continue the lesson"
    again = Driver()
    assert again.widget("continue").caption == "The lesson, step 6"
    again.click("continue")
    assert (again.screen.step.name, again.marks) == ("five", ["c5 e5", "b5 d4 d5 e4"])


def test_the_list_of_unfinished_things_shows_the_board_of_the_step_that_was_left(ui):
    ui.click("learn", "map", "five", "b5", "leave")
    again = Driver(Match(Board(9), ("man", "man")))
    again.play("b1")
    again.click("menu", "games")
    [lesson] = [line for line in again.lines if "lesson" in line.label]
    again.click(lesson.name)
    assert (again.scene.game, again.scene.piece) == (Board(5), (0, 0))
