"""Simulated learners. They click and press keys, and know only what the window shows."""

import re
from math import dist
from random import Random

from driver import Driver
from gelfand import Board, Square, solve
from gelfand.coach.lesson import MEDAL, STEPS
from gelfand.match.match import as_played
from gelfand.screens.lesson import Lesson

STEP = {step.name: step for step in STEPS}


class Guesser:
    """Answers everything at random. The others change a habit or two."""

    def __init__(self, seed, step="two", **options):
        self.rng = Random(-seed - 1)
        self.ui = ui = Driver(seed=seed, size=(480, 360), **options)
        self.presses = 0
        self.read = set()  # each sentence, heading and button's label
        self.boards = set()
        self.surprises = 0  # clicks that put another mark than the one last seen in hand
        ui.app.pupil.forget()
        ui.app.screens.open(Lesson(ui.app, STEP[step]))
        ui.draw_only_when_asked()
        ui.send()

    @property
    def words(self):
        return sum(len(re.findall(r"[^\s·‹›]+", line)) for line in self.read)

    def press(self, how, *targets):
        self.read.update(self.ui.words.split("\n"))
        self.presses += 1
        how(*targets)
        self.read.update(self.ui.words.split("\n"))

    def click(self, target):
        self.press(self.ui.click, target)

    def squares(self):
        """The open squares or the cards that are drawn, top row first."""
        game = self.ui.scene.game
        if not isinstance(game, Board):
            return self.ui.scene.map.positions()
        every = (Square(f, r) for f in range(game.files) for r in range(game.ranks))
        return sorted((s for s in every if not game.is_wall(s)), key=sum, reverse=True)

    def is_star(self, square):
        return self.rng.random() < 0.5

    def take(self, mark):
        if not self.ui.widget(mark).selected:
            self.click(mark)

    def mark(self):
        """Make a pencil mark or several, and say whether there was any to make."""
        return False

    def goes_second(self):
        return self.is_star(self.ui.scene.game.start)

    def move(self, reach):
        return self.rng.choice(reach)

    def take_step(self, second_tries=True):
        """Say whether the step is passed."""
        ui = self.ui
        for _ in range(500):
            ui.settle()
            self.boards.add((ui.screen.step.name, ui.scene.game))
            again = ui.widget("mend") or ui.widget("retry")
            if ui.widget("next") or ui.widget("more_games") or (again and not second_tries):
                return not again
            if again or ui.widget("opening"):
                self.click(ui.blue)
            elif ui.widget("star"):
                untried = [name for name in ("star", "cross") if not ui.widget(name).wrong]
                stars = len(untried) == 1 or self.is_star(ui.scene.cursor)
                self.click(untried[0] if stars else "cross")
            elif ui.widget("put_star") and self.mark():
                pass
            elif ui.widget("first"):
                self.click("second" if self.goes_second() else "first")
            else:
                untried = re.findall(r"Still to try: (\w+)", ui.words)
                fresh = [square for square in ui.scene.reach if str(square) in untried]
                self.click(fresh[0] if fresh else self.move(ui.scene.reach))
        return False


class Reasoner(Guesser):
    """Marks in the quick way, from their own marks, and mends whatever the screen points at."""

    slips = 0  # the chance that a mark comes out as the other one

    def moves(self, square):
        return set(self.ui.scene.game.moves(square))

    def slipped(self):
        return self.rng.random() < self.slips

    def is_star(self, square):
        scene = self.ui.scene
        if square in scene.stars | scene.noted_stars | scene.crosses | scene.noted_crosses:
            return square in scene.stars | scene.noted_stars
        if scene.noted_stars:
            return self.moves(square).isdisjoint(scene.noted_stars) != self.slipped()
        stars = set()  # with no marks to go by, in the head
        for each in self.squares():
            if self.moves(each).isdisjoint(stars):
                stars.add(each)
        return square in stars

    def put(self, star, *squares):
        if star:
            self.take("put_star")
            self.press(self.ui.click, *squares)
        elif squares[1:]:
            self.take("put_cross")
            self.press(self.ui.drag, *squares)
        else:
            self.press(self.ui.right_click, *squares)

    def mark(self):
        scene = self.ui.scene
        stars = scene.noted_stars
        empty = [each for each in self.squares() if each not in stars | scene.noted_crosses]
        if scene.queried:
            [square] = scene.queried
            self.mend(square)
        elif not empty:
            return False
        elif star := next((to for each in empty for to in self.moves(each) & stars), None):
            self.cross_out([each for each in empty if star in self.moves(each)])
        else:
            self.put(not self.slipped(), empty[0])
        return True

    def mend(self, square):
        """Click where the screen points, unless the hand slips again."""
        if self.slipped():
            self.stray(square, [square])
        self.click(square)

    def stray(self, near, meant):
        """Click the empty square that is nearest to one, and is not among those meant."""
        scene = self.ui.scene
        others = [each for each in self.squares() if not (scene.is_marked(each) or each in meant)]
        if others:
            pixel = self.ui.pixel
            self.click(min(others, key=lambda each: dist(pixel(each), pixel(near))))

    def cross_out(self, squares):
        """Drag from left to right, as far as the squares touch. After a slip, click on."""
        run = []
        for square in sorted(squares, key=lambda each: each.file - each.rank):
            if run and max(map(abs, square.offset_to(run[-1]))) > 1:
                break
            if self.slipped():
                self.put(True, square)
                for other in squares:
                    if other != square:
                        self.put(False, other)
                return None
            run.append(square)
        return self.put(False, *run)

    def move(self, reach):
        return next(filter(self.is_star, reach), reach[0])


class LeftClicker(Reasoner):
    """Has only plain left clicks: no drag, no right click and no keys."""

    def put(self, star, *squares):
        self.take("put_star" if star else "put_cross")
        self.click(squares[0])

    def cross_out(self, squares):
        """Take the ×, and click on through all those squares without a look at the panel."""
        self.take("put_cross")
        for square in squares:
            if self.slipped():
                self.slip_at(square, squares)
            if square not in self.ui.scene.noted_stars:
                self.click(square)
                self.surprises += square not in self.ui.scene.noted_crosses

    def slip_at(self, square, meant):
        """Either the hand strays, or the head takes the square for a ★."""
        if self.rng.random() < 0.5:
            self.stray(square, meant)
        else:
            self.put(True, square)
            self.take("put_cross")


class LeftClickerWhoSlips(LeftClicker):
    slips = 1 / 10


class SlipsOneIn20(Reasoner):
    slips = 1 / 20


class SlipsOneIn10(Reasoner):
    slips = 1 / 10


class CrossesOutEverything(Guesser):
    def mark(self):
        if self.ui.scene.noted_crosses:
            return False
        self.take("put_cross")
        self.press(self.ui.drag, *self.squares())
        return True

    def is_star(self, square):
        return False


class Copier(Guesser):
    """Knows the first chapter: the seat by odd or even, straight up, and then copy."""

    def goes_second(self):
        return self.ui.scene.game.files % 2

    def move(self, reach):
        *_, (before_file, before_rank), (file, rank) = (-1, -1), *self.ui.scene.path
        copy = Square(2 * file - before_file, 2 * rank - before_rank)
        return copy if copy in reach else self.rng.choice(reach)


class IdeaLearner(Guesser):
    """Goes from a game's page through its idea by left clicks, and has understood it."""

    def __init__(self, name, seed=0, ui=None):
        self.ui = ui = ui or Driver(seed=seed, size=(1024, 768))
        self.presses = 0
        self.read = set()
        ui.draw_only_when_asked()
        ui.keys("escape " * 5)
        ui.click("shelf", name)
        self.click("idea")

    def press(self, how, *targets):
        """Press, and then read the panel and the stage. The game's page has been read before."""
        self.presses += 1
        how(*targets)
        self.ui.settle()
        self.ui.send()
        self.read.update([*self.ui.words.split("\n"), self.ui.scene.banner])

    def act(self):
        ui = self.ui
        scene = ui.scene
        solution = solve(scene.game)
        here = scene.piece or scene.game.start
        if ui.widget("is_star"):
            self.click("is_cross" if solution.is_winning(here) else "is_star")
        elif ui.widget("first"):
            self.click("first" if solution.is_winning(here) else "second")
        elif ui.widget("star"):
            self.click("cross" if solution.is_winning(scene.cursor) else "star")
        elif ui.widget("next") or not scene.reach:
            self.click(ui.blue)
        else:
            self.make(as_played(scene.game, here, solution.best_move(here)))

    def make(self, move):
        ui = self.ui
        if not ui.scene.folded:
            return self.click(move)
        leaves = ui.scene.notation.counters(move)
        touches = ui.screen.view.close_up.touches()
        if not any(touch.leaves == leaves and not touch.only_aims for _, touch in touches):
            aim = next(box for box, touch in touches if touch.leaves == leaves)
            self.press(ui.click_at, aim.center)
        return self.press(ui.touch, leaves)

    def earn_the_medal(self):
        for _ in range(200):
            if self.ui.screen.step.idea in self.ui.app.pupil.progress.shelf_medals:
                return self
            self.act()
        raise AssertionError(f"stuck at {self.ui.words}")


def finishes_the_lesson(learner):
    """Say whether the learner gets to the ending, with one board for each step."""
    steps = 0
    while learner.ui.at == "Lesson" and learner.take_step():
        learner.click("next")
        steps += 1
    return learner.ui.at == "LessonEnd" and len(learner.boards) == steps


def has_the_medal(learner):
    return MEDAL in learner.ui.app.pupil.progress.medals


def medals(kind, tries):
    """How many of so many tries at the last board earn the medal."""
    earned = 0
    for seed in range(tries):
        learner = kind(seed, "fresh")
        learner.take_step(second_tries=False)
        earned += has_the_medal(learner)
    return earned
