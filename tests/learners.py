"""Simulated learners. They click and press keys, and know only what the window shows."""

import re
from random import Random

from driver import Driver
from gelfand import Square
from gelfand.coach.lesson import STEPS
from gelfand.screens.lesson import Lesson

WAYS = (0, 1), (1, 1), (1, 0)


class Guesser:
    """Answers everything at random. The others change a habit or two."""

    def __init__(self, seed, step="two", **options):
        self.rng, self.ui = Random(-seed - 1), Driver(seed=seed, size=(480, 360), **options)
        self.ui.app.screens.open(Lesson(self.ui.app, [each.name for each in STEPS].index(step)))
        self.ui.draw_only_when_asked()
        self.ui.send()

    def squares(self):
        """The open squares that are drawn, top row first."""
        board = self.ui.scene.board
        every = (Square(f, r) for f in range(board.files) for r in range(board.ranks))
        return sorted((s for s in every if not board.is_wall(s)), key=sum, reverse=True)

    def is_star(self, square):
        return self.rng.random() < 0.5

    def prepare(self):
        pass

    def goes_second(self):
        return self.is_star(Square(0, 0))

    def move(self, reach):
        return self.rng.choice(reach)

    def try_once(self):
        """Whether the step is passed before a new try is offered."""
        ui = self.ui
        for _ in range(300):
            ui.settle()
            if ui.widget("next") or ui.widget("finish"):
                return True
            if ui.widget("another") or ui.widget("retry"):
                return False
            if ui.widget("opening"):
                ui.keys("enter")
            elif ui.widget("star"):
                self.prepare()
                right = [name for name in ("star", "cross") if not ui.widget(name).wrong]
                ui.click(right[0] if right[1:] == [] or self.is_star(ui.scene.cursor) else "cross")
            elif ui.widget("first"):
                self.prepare()
                ui.click("second" if self.goes_second() else "first")
            else:
                untried = re.findall(r"still to try: (\w+)", ui.words)
                fresh = [s for s in ui.scene.reach if str(s) in untried]
                ui.click(fresh[0] if fresh else self.move(ui.scene.reach))
        return False


class Reasoner(Guesser):
    """Applies the two rules, on the screen's marks if it has them, and otherwise in the head."""

    def moves(self, square):
        ahead = (Square(square.file + across, square.rank + up) for across, up in WAYS)
        return set(ahead).intersection(self.squares())

    def is_star(self, square):
        scene = self.ui.scene
        if square in scene.stars | scene.noted_stars | scene.crosses | scene.noted_crosses:
            return square in scene.stars | scene.noted_stars
        stars = set()
        for each in self.squares():
            stars |= set() if self.moves(each) & stars else {each}
        return square in stars

    def prepare(self):
        for square in self.squares() if self.ui.widget("pencil") else ():
            self.ui.click(*[square] * (2 if self.moves(square) & self.ui.scene.noted_stars else 1))

    def move(self, reach):
        return next(filter(self.is_star, reach), reach[0])


class Clicker(Guesser):
    """Clicks every square, and calls each one a ★."""

    def prepare(self):
        if self.ui.scene.cursor in (None, self.ui.scene.board.goal):
            self.ui.click(*self.squares())

    def is_star(self, square):
        return True


class Copier(Guesser):
    """Knows the first chapter: the seat by odd or even, straight up, and then copy."""

    def goes_second(self):
        return self.ui.scene.board.files % 2

    def move(self, reach):
        *_, (before_file, before_rank), (file, rank) = (-1, -1), *self.ui.scene.path
        copy = Square(2 * file - before_file, 2 * rank - before_rank)
        return copy if copy in reach else self.rng.choice(reach)


def finishes_the_lesson(learner):
    """With no second try at any step."""
    for _ in STEPS:
        if not learner.try_once():
            return False
        learner.ui.keys("enter")
    return learner.ui.at == "Challenges"


def passes(kind, step, tries):
    return sum(kind(seed, step).try_once() for seed in range(tries))
