"""A walk through every screen, stopping at each look that it has."""

from pathlib import Path

from gelfand.coach.challenges import ladder
from gelfand.coach.lesson import STEPS, Task
from gelfand.screens.app import NOTICE_SECONDS


def tour(ui):
    """Yields a name at each stop. Starts and ends on the start screen."""
    for leg in _start, _classic, _variants, _learn, _lesson, _challenges:
        yield from leg(ui)
        ui.wait(NOTICE_SECONDS + 1)
        ui.keys("escape " * 5)
        ui.click_at((0, 0))


def _start(ui):
    yield "start"
    ui.keys("1 0 1 1 1 1 1 1 1 enter")
    yield "bad size"
    ui.keys("escape 8 x 5")
    ui.click("computer2", "level1")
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
    ui.click("review")
    yield "lost from the start"
    ui.click("swap")
    for step in 1, 2, 3:
        ui.keys("h")
        yield f"hint {step}"
    ui.play("b2 c3")
    ui.play_out()
    ui.click("review")
    yield "review"
    ui.click("retry", "c3")
    yield "try again"
    ui.click("menu", "computer2", "play")
    ui.keys("space")
    yield "paused"


def _variants(ui):
    ui.click("rules", "queen", "misere", "shuffle", "save")
    ui.keys("up up")
    yield "more rules"
    ui.click("back")
    yield "start with a variant"
    ui.click("person1", "computer2", "play")
    ui.wait(NOTICE_SECONDS + 1)
    ui.keys("left up right")
    yield "queen"
    ui.keys("escape")
    Path("dead end.txt").write_text("##.\n.#.\n...")
    ui.drop("dead end.txt")
    ui.click("person1", "computer2", "rules", "misere", "play")
    ui.play("a2")
    yield "dead end"
    ui.click("menu")
    ui.wait(NOTICE_SECONDS + 1)
    ui.keys("1 0 0 enter")
    ui.play("c3 e5")
    ui.keys("s")
    yield "100×100"
    ui.click("menu")
    yield "start with a game to continue"
    ui.keys("2 enter")
    ui.settle()
    yield "2×2"


def _learn(ui):
    ui.click("learn")
    yield "learn"
    ui.click("mark", "h8", "f6", "e5")
    yield "marking"
    ui.click("back", "watch")
    for step in range(13):
        yield f"watch {step}"
        ui.keys("right")
    ui.keys("end")
    yield "watched"


def _lesson(ui):
    ui.click("learn", "lesson")
    for step in STEPS:
        yield f"lesson {step.name}"
        if step.task is Task.MARK:
            ui.click("d4")
            yield f"lesson {step.name} wrong"
            ui.click(*["show"] * 9)
        elif step.task is Task.COPY:
            ui.keys("up")
            yield f"lesson {step.name} wrong"
            ui.keys("left up right")
        elif step.task is Task.CHOOSE:
            wrong, right = ("first", "second") if step.side % 2 else ("second", "first")
            ui.click(wrong)
            yield f"lesson {step.name} wrong"
            ui.click(right)
        else:
            ui.play_out(
                lambda at: max(ui.game.board.moves(at), key=ui.game.analysis.solution.is_winning)
            )
            yield f"lesson {step.name} lost"
            ui.click("retry")
            ui.play_out()
        yield f"lesson {step.name} done"
        ui.click("next")


def _challenges(ui):
    ui.click("challenges")
    for keys, name in ("enter", "medal"), ("enter enter s", "helped"):
        ui.keys(keys)
        ui.play_out()
        yield name
    ui.keys("enter")
    for name in [*(challenge.name for challenge in ladder()), "fresh"]:
        ui.click(name)
        yield f"challenge {name}"
