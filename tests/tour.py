"""A walk through every screen, stopping at each look that it has."""

from itertools import count
from pathlib import Path

from gelfand import Square
from gelfand.coach.challenges import ladder
from gelfand.coach.lesson import MEDAL, STEPS
from gelfand.coach.lesson_games import WinAGame
from gelfand.coach.progress import Progress
from gelfand.coach.tasks import Copying, Questions, SeatChoice
from gelfand.coach.working_back import WorkingBack
from gelfand.games.classics.table import SHELF
from gelfand.games.graph import graph_of
from gelfand.screens.parts.app import App
from gelfand.screens.parts.notices import NOTICE_SECONDS
from gelfand.storage.folder import usual_path
from grids import domineering, tic_tac_toe
from nim import nim


def tour(ui):
    """Yields a name at each stop. Starts on the start screen, and ends in a script's window."""
    for leg in _start, _classic, _variants, _piles, _race, _shelf, _learn, _lesson, _challenges:
        yield from leg(ui)
        ui.wait(NOTICE_SECONDS + 1)
        ui.keys("escape " * 5)
        ui.click_at((0, 0))
    yield from _script_with_a_map(ui)
    yield from _script_with_no_map(ui)
    yield from _script_with_cells(ui)


def _start(ui):
    yield "start"
    ui.keys("1 0 1 1 1 1 1 1 1 enter")
    yield "bad size"
    ui.keys("escape 8 x 5")
    ui.choose("watch")
    ui.click("level1", "level1")
    ui.keys("tab")
    yield "diagonal refused"
    ui.click("settings")
    yield "settings"
    ui.click("reset")
    yield "reset"
    ui.keys("f1 m m")
    yield "keys"


def _classic(ui):
    ui.keys("enter")
    ui.play("b3 c4")
    ui.hover("e5")
    yield "game"
    ui.keys("s")
    ui.hover("f6")
    yield "safe squares"
    ui.click("safe", "h1")
    yield "refused"
    ui.keys("h h")
    yield "hint when lost"
    ui.play_out()
    yield "lost"
    ui.click("why")
    for page in range(4):
        yield f"why {page}"
        ui.keys("enter")
    yield "why concluded"
    ui.click("first")
    ui.right_click("h8", "g8", "g8", "g7", "g7", "f6", "e5", "a1", "a1")
    ui.click("pencil")
    ui.hover("f8")
    yield "pencil"
    ui.click("check")
    yield "pencil checked"
    ui.keys("f1")
    yield "the pencil's keys"
    ui.keys("f1")
    ui.click("rub", "pencil")
    for step in 1, 2, 3:
        ui.keys("h")
        yield f"hint {step}"
    ui.play("b2 c3")
    ui.play_out()
    yield "slipped"
    ui.click("review")
    yield "review"
    better = ui.scene.arrows[0].end
    ui.click("retry", "c3")
    yield "try again"
    ui.play(str(better))
    ui.play_out()
    yield "won"
    ui.click("menu")
    ui.choose("watch")
    ui.click("play")
    ui.keys("space")
    yield "paused"


def _variants(ui):
    ui.click("shelf", "rules", "queen", "misere", "shuffle", "save")
    ui.keys("up up")
    yield "more rules"
    ui.click("print", "copies")
    yield "print"
    ui.click("plain", "add_to_set")
    yield "problem set"
    ui.click("print_set")
    yield "print a set"
    ui.click("back", "afresh", "back", "open")
    yield "boards to open"
    ui.click("back", "back")
    yield "start with a variant"
    ui.click("you", "play")
    ui.wait(NOTICE_SECONDS + 1)
    ui.keys("left up right")
    yield "queen"
    ui.keys("enter escape")
    Path("dead end.txt").write_text("##.\n.#.\n...")
    ui.drop("dead end.txt")
    ui.click("shelf", "rules", "pawn", "play")
    ui.play("a2")
    yield "dead end"
    ui.click("menu", "classic")
    ui.wait(NOTICE_SECONDS + 1)
    ui.keys("1 0 0 enter")
    ui.play("c3 e5")
    ui.keys("s")
    yield "100×100"
    ui.click("menu")
    yield "start with a game to continue"
    ui.click("games")
    yield "games to continue"
    ui.click("back")
    ui.click("classic", "you", "shelf", "rules", "knight")
    ui.drag("a1", "c2")
    yield "knight in the editor"
    ui.click("play")
    ui.keys("left right")
    yield "knight"
    ui.click("menu", "shelf", "rules", "own", "f3", "b5", "e2")
    yield "inventing"
    ui.click("back", "classic")
    ui.keys("2 enter")
    ui.settle()
    yield "2×2"


def _piles(ui):
    ui.click("shelf", "sticks", "first")
    ui.keys("2")
    ui.settle()
    ui.right_click((21, 0), (21, 0), (20, 0), (17, 0), (17, 0))
    ui.hover("take3")
    yield "one pile"
    ui.keys("h h h s")
    yield "one pile with a hint"
    ui.keys("s 7")
    yield "one pile refused"
    ui.play_out()
    ui.click("review")
    yield "one pile reviewed"
    _type_line(ui, "--piles 100 --take 1-6 --misere")
    ui.click("first")
    ui.keys("right right")
    yield "a pile of 100"
    _type_line(ui, "--piles 1000 --take 1-6")
    ui.click("first")
    ui.play("f1")
    yield "a pile of 1000"
    _type_line(ui, "--piles 7,5 --piece queen")
    ui.click("first")
    ui.keys("s right right")
    yield "two piles"
    ui.click("menu", "watch")
    ui.keys("right " * 6)
    yield "two piles watched"
    ui.keys("end")
    yield "two piles watched to the end"


def _type_line(ui, line):
    ui.keys("escape " * 5)
    ui.click("field")
    ui.type(line)
    ui.keys("enter")


def _race(ui):
    _type_line(ui, "--race 100 --add 1-10 --from 2")
    yield "the page of a race that starts part way"
    ui.click("first")
    ui.keys("1 0")
    ui.settle()
    ui.right_click((100, 0), (100, 0), (99, 0))
    ui.keys("h h h right right")
    yield "a race"
    ui.click("menu", "watch")
    ui.keys("right " * 6)
    yield "a race watched"
    ui.keys("end")
    yield "a race watched to the end"
    ui.keys("escape " * 3)
    yield "a race to continue"
    ui.click("games")
    yield "all that is unfinished"
    _type_line(ui, "--race 3000 --add 1-10")
    ui.click("first")
    yield "a race to 3000"


def _shelf(ui):
    ui.click("shelf")
    ui.hover("knight")
    yield "the shelf"
    for name in SHELF:
        ui.click(name)
        yield f"the page of {name}"
        ui.click("back")
    for name in "nim", "kayles", "grundy", "chomp":
        ui.click(name, "first")
        yield name
        ui.touch(ui.scene.notation.counters(ui.match.moves[0]))
        ui.settle()
        yield f"{name} after a move each"
        ui.click("menu")
        yield f"{name} to continue"
        ui.click("change")
        yield f"{name}'s rule"
        ui.click("back", "back")
    ui.click("nim", "change", *["piles"] * 6)
    yield "too many piles"
    ui.click("back")
    yield "eight piles"
    ui.click("usual", "usual", "second")
    ui.play_out()
    yield "nim won"
    ui.click("more_games")
    yield "the shelf with a tick"


def tour_of_the_ideas(ui):
    ui.click("shelf")
    for name in SHELF:
        ui.click(name, "idea")
        for page in count():
            yield f"the idea of {name} {page}"
            if ui.screen.step.unaided:
                break
            ui.keys("pagedown")
        ui.click("first")
        ui.settle()
        yield f"the idea of {name} played"
        ui.click("leave")
        if name in ("nim", "marienbad", "kayles", "wythoff", "queen", "sticks"):
            ui.click("first")
            for step in 1, 2, 3:
                ui.click("hint")
                yield f"{name} with hint {step}"
            ui.click("menu")
        ui.click("back")


def _learn(ui):
    ui.click("learn")
    yield "learn"
    ui.click("mark")
    ui.mark("h8 f6 e5")
    yield "marking"
    ui.click("rub")
    ui.mark(ui.screen.analysis.safe, "a1")
    yield "marked"
    ui.click("back", "watch")
    for step in range(13):
        yield f"watch {step}"
        ui.keys("right")
    ui.click("ask")
    yield "watch asking"
    ui.keys("end")
    yield "watched"
    ui.click("back", "rules", "queen", "misere", "shuffle")
    ui.drag("a1", "c1")
    ui.click("back", "watch")
    ui.click("a3")
    yield "a queen watched"
    ui.keys("end")
    yield "a queen watched to the end"


def _work_back(ui, name):
    task = ui.screen.task
    given = task.pencil.marks.positions
    order = [each for each in task.game.positions_from_end() if each not in given]

    def mark(square, truthfully=True):
        is_star = (square in task.analysis.safe) == truthfully
        if square in (task.pencil.marks.stars if is_star else task.pencil.marks.crosses):
            return
        button = "put_star" if is_star else "put_cross"
        if not ui.widget(button).selected:
            ui.click(button)
        ui.click(square)

    for square in order[:6]:
        mark(square)
    ui.hover(order[6])
    yield f"{name} pencilled"
    for square in order[6:]:
        mark(square, truthfully=square not in order[6:8])
    yield f"{name} slipped"
    right, wrong = ("second", "first") if task.analysis.winning_seat else ("first", "second")
    if task.step.unaided:
        ui.click(wrong)
        ui.play_out()
        yield f"{name} lost"
        ui.click(ui.blue)
    for square in order[6:8]:
        mark(square)
    ui.click(wrong)
    yield f"{name} wrong seat"
    ui.click(right)
    ui.settle()
    yield f"{name} playing"
    while not ui.widget("retry") and not task.done:
        ui.play([_blunder(ui)])
    if not task.done:
        yield f"{name} missed"
        ui.click("retry", right)
        ui.play_out()


def _blunder(ui):
    return max(ui.scene.reach, key=ui.match.analysis.solution.is_winning)


def _lesson(ui):
    ui.click("learn", "lesson")
    for step in STEPS:
        task, name = ui.screen.task, f"lesson {step.name}"
        yield name
        if step.task is Questions:
            ui.click("cross", "star")
            yield f"{name} wrong"
            while not task.done:
                ui.click("star" if ui.scene.cursor in task.analysis.safe else "cross")
            ui.click("map")
            yield "lesson map"
            ui.click("back")
        elif step.task is Copying:
            ui.keys("up")
            yield f"{name} wrong"
            ui.keys("left up right")
        elif step.task is SeatChoice:
            ui.click("second")
            yield f"{name} wrong"
            ui.click("first")
        elif step.task is WorkingBack:
            yield from _work_back(ui, name)
        elif step.task is WinAGame:
            ui.settle()
            ui.click(_blunder(ui))
            yield f"{name} missed"
            ui.click("retry")
            ui.play_out()
        else:
            for opening in "a2", "b2", "b1":
                ui.play("" if step.seat else opening)
                ui.play_out()
                if not task.done:
                    yield f"{name} tried"
                    ui.click("opening")
        yield f"{name} done"
        ui.keys("enter")
        if ui.at == "LessonEnd":
            yield f"{name} ending"
            ui.app.pupil.add_progress(Progress(medals=frozenset([MEDAL])))
            ui.wait(0.5)
            yield f"{name} ending with the medal"
            if ui.widget("go_on"):
                ui.click("go_on")


def _challenges(ui):
    ui.click("challenges", "odd-3")
    ui.keys("enter")
    ui.right_click("c3")
    yield "a medal at stake"
    ui.keys("escape")
    ui.click("odd-3")
    for keys, name in ("enter", "medal"), ("enter enter s", "helped"):
        ui.keys(keys)
        ui.play_out()
        yield name
    ui.keys("enter")
    for name in [*(challenge.name for challenge in ladder()), "fresh"]:
        ui.click(name)
        yield f"challenge {name}"


def _run_script(ui, game):
    ui.window.close()
    game = game.as_shown("Take as many counters as you like from one pile.")
    ui.open(App(ui.app.rng, usual_path()), game, None)
    ui.finish_work()


def _play_a_script(ui, name):
    yield f"the page of {name}"
    ui.click("first")
    ui.keys("right")
    yield name
    for step in 1, 2, 3:
        ui.keys("h")
        yield f"{name} with hint {step}"
    ui.keys("s")
    yield f"{name} with the safe positions"
    ui.keys("s")
    ui.play([_blunder(ui)])
    ui.click("menu")
    yield f"{name} to continue"
    ui.click("continue")
    ui.play_out()
    yield f"{name} lost"
    ui.click("review")
    yield f"{name} reviewed"
    ui.keys("escape escape")
    ui.click("print")
    yield f"{name} to print"
    ui.click("back")


def _script_with_a_map(ui):
    _run_script(ui, nim(3, 1, 4, keyed=True))
    yield from _play_a_script(ui, "a script")
    ui.click("mark")
    ui.mark(ui.screen.analysis.safe)
    yield "a script marked"
    ui.click("back", "watch")
    ui.keys("right " * 6)
    yield "a script watched"
    ui.keys("end")
    yield "a script watched to the end"


def _script_with_no_map(ui):
    _run_script(ui, nim(8, 7, 6))
    yield from _play_a_script(ui, "a large script")
    ui.click("mark")
    yield "a large script to mark"
    ui.keys("escape")
    ui.click("watch")
    yield "a large script to watch"


def _script_with_cells(ui):
    for name, game in ("a draw", tic_tac_toe(start="X...O....")), ("dominoes", domineering()):
        _run_script(ui, graph_of(game))
        yield f"the page of {name}"
        ui.click("second")
        ui.keys("s")
        ui.touch(Square.parse("c2"))
        ui.settle()
        yield f"{name} after a click"
        ui.keys("s")
        ui.play_out()
        yield f"{name} ended"
        ui.click(ui.blue)
        yield f"{name} explained"
