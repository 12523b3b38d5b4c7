"""The tasks by which a game's idea is found: look, see, try why it works, and prove it."""

from functools import cached_property, partial
from typing import cast

from gelfand.board import Board
from gelfand.coach import review
from gelfand.coach.tasks import Choice, Task, seat_choices
from gelfand.game import Position, Rules
from gelfand.games.classics.table import SHELF
from gelfand.games.figures.figure import Piles
from gelfand.games.ideas.idea import listed
from gelfand.match.match import Match, against
from gelfand.match.scene import Scene, Tone
from gelfand.match.session import Phase
from gelfand.notation import describe
from gelfand.notation.choose import notation_of, tell
from gelfand.solver import solve
from gelfand.support.catalogue import say


class IdeaTask(Task):
    """A task that goes through the positions in its step's `asked`, one at a time."""

    _index = 0
    _is_answered = False  # whether this position is, so that the next may follow

    def _game_at(self, numbers: Piles) -> Rules:
        """Return a game that starts with those piles, or that far from the flag of this one."""
        notation = notation_of(self.game)
        if notation.has_figure:
            return SHELF[self.step.idea].make(numbers)
        board = cast(Board, self.game)
        start = board.square_with(*numbers)
        moved = Board(board.files, board.ranks, piece=board.parsed_piece, start=start)
        return moved.retold(board.told_in)

    def begin(self) -> None:
        self._asked = self._game_at(self.step.asked[self._index])
        self._solution = solve(self._asked)
        self._is_answered = False

    @property
    def done(self) -> bool:
        return self._is_answered and self._index == len(self.step.asked) - 1

    @property
    def match_to_store(self) -> None:
        return None

    def _next(self) -> None:
        self._index += 1
        self.begin()

    def retry_choice(self) -> Choice | None:
        return Choice("next", self._next) if self._is_answered else None

    def _is_safe(self, position: Position) -> bool:
        return not self._solution.is_winning(position)

    def _marked(self, scene: Scene, position: Position) -> Scene:
        return scene.marking(position, self._solution.outcome(position))

    def _with_idea(self, scene: Scene, position: Position, is_drawn: bool = True) -> Scene:
        """State the position's idea over the stage, and draw it."""
        notation = scene.notation
        idea = notation.idea(position)
        assert idea
        scene = scene._replace(banner=str(idea.rule))
        if is_drawn and not notation.has_figure:
            scene = scene._replace(stars=self.analysis.safe)
        return self._marked(scene._replace(shows_idea=is_drawn), position)


class Look(IdeaTask):
    """The learner sees some ★s, and calls other positions before being told."""

    @cached_property
    def _examples(self) -> list[Rules]:
        return [self._game_at(numbers) for numbers in self.step.shown]

    def _call(self, is_safe: bool | None) -> None:
        self._is_right = is_safe in (None, self._is_safe(self._asked.start))
        self._was_called = is_safe is not None
        self._is_answered = True
        self._sound_answer(self._is_right)

    def advance(self) -> bool:
        if self._is_answered:
            self._next()
        else:
            self._call(None)
        return True

    def asks(self) -> str:
        return self.step.say("task")

    def choices(self) -> list[Choice]:
        calls = ("is_star", True), ("is_cross", False)
        found = [Choice(name, partial(self._call, is_safe)) for name, is_safe in calls]
        return [] if self._is_answered else found

    def remark(self) -> tuple[str, Tone]:
        if not self._is_answered:
            return tell(self._asked, "lesson.look.ask"), "text"
        it_is = say("lesson.look.it_is", mark="★" if self._is_safe(self._asked.start) else "×")
        if not self._was_called:
            return it_is, "text"
        said = say("lesson.look.yes" if self._is_right else "lesson.look.no")
        return f"{said} {it_is}", "text" if self._is_right else "warning"

    def praise(self) -> str:
        words, _ = self.remark()
        return f"{words}\n\n{self.step.say('done')}"

    def scene(self, scene: Scene) -> Scene:
        here = self._asked.start
        if scene.notation.has_figure:
            scene = Scene(self._asked, here, gallery=self._examples)
        else:
            scene = _with_distances(Scene(self.game, here), [each.start for each in self._examples])
        scene = scene._replace(banner=describe.rules(self.game))
        return self._marked(scene, here) if self._is_answered else scene


class See(IdeaTask):
    """The rule is stated, and drawn on one position after another."""

    def begin(self) -> None:
        super().begin()
        self._is_answered = True

    def advance(self) -> bool:
        self._next()
        return True

    def asks(self) -> str:
        return f"{notation_of(self._asked).worked(self._asked.start)}\n\n{_table(self._asked)}"

    praise = asks

    def scene(self, scene: Scene) -> Scene:
        here = self._asked.start
        if scene.notation.has_figure:
            return self._with_idea(Scene(self._asked, here), here)
        scene = self._with_idea(Scene(self.game, here), here)
        if self.step.idea != "queen":
            return scene
        # Her pairs are a list, which grows from page to page.
        nearer = [each for each in scene.stars if scene.game.height(each) >= sum(here)]
        return _with_distances(scene, nearer)


class Try(IdeaTask):
    """From a ★ any move breaks the pattern, and from a × the learner finds one that mends it."""

    def begin(self) -> None:
        super().begin()
        self._tries = 0
        self._again()

    def _again(self) -> None:
        self._made: Match | None = None
        self._is_answered = False
        self.session = self._open_session(Match(self._asked, against("tricky", 0)))

    def update(self) -> None:
        if self.session and self.session.match.ply:
            self._made = self.session.match
            self.session = None
            self._tries += 1
            self._is_answered = any(map(self._is_safe, self._made.path))
            self._sound_answer(self._is_answered)

    def advance(self) -> bool:
        if self.session:
            self.session.move(self._solution.best_move(self._asked.start))
        elif self._is_answered:
            self._next()
        else:
            self._again()
        return True

    def asks(self) -> str:
        notation = notation_of(self._asked)
        if self._made:
            left = self._made.position
            verdict = "star" if self._is_safe(left) else "cross"
            return f"{notation.tell(f'lesson.try.now_{verdict}')} {notation.worked(left)}"
        if self._is_safe(self._asked.start):
            return say("lesson.try.break")
        return notation.tell("lesson.try.mend")

    def remark(self) -> tuple[str, Tone]:
        idea = notation_of(self._asked).idea(self._asked.start)
        is_mending = self.session and not self._is_safe(self._asked.start)
        if idea and idea.name == "groups" and is_mending:
            return str(idea.advice), "muted"
        return _table(self._asked), "muted"

    def choices(self) -> list[Choice]:
        was_safe = self._made and self._is_safe(self._asked.start)
        return [Choice("opening", self._again)] if was_safe else []

    def retry_choice(self) -> Choice | None:
        is_wrong = self._made and not self._is_answered
        return Choice("retry", self._again) if is_wrong else super().retry_choice()

    def praise(self) -> str:
        return f"{self.asks()}\n\n{say('idea.works')}"

    def scene(self, scene: Scene) -> Scene:
        if self._made:
            return self._with_idea(self._made.scene(1), self._made.position)
        # The last position is tried without the picture, until a try goes wrong.
        is_last = self._index == len(self.step.asked) - 1
        is_drawn = bool(self._tries) or (scene.notation.has_figure and not is_last)
        return self._with_idea(scene, self._asked.start, is_drawn)


class Prove(Task):
    """The learner chooses a seat at fresh numbers, and plays with no help."""

    @property
    def done(self) -> bool:
        return bool(self.session and self.session.match.beat_com)

    @property
    def _lost(self) -> Match | None:
        is_over = self.session and self.session.phase is Phase.FINISHED
        return self.session.match if self.session and is_over and not self.done else None

    def choices(self) -> list[Choice]:
        return [] if self.session else seat_choices(self._start_game)

    def asks(self) -> str:
        notation = notation_of(self.game)
        if not self._lost:
            return "" if self.session else self.step.say("task")
        if mistakes := review.own_mistakes(self._lost):
            return review.comment(self._lost, mistakes[0])
        seat = notation.tell("verdict.second" if self._lost.person else "verdict.first")
        return f"{seat} {notation.worked(self.game.start)}"

    def remark(self) -> tuple[str, Tone]:
        """List the worths or the pairs, which nobody is expected to have by heart."""
        return _table(self.game), "muted"

    def _ask_for_new_numbers(self) -> None:
        self.wants_new_numbers = True

    def retry_choice(self) -> Choice | None:
        return Choice("new_numbers", self._ask_for_new_numbers) if self._lost else None

    def scene(self, scene: Scene) -> Scene:
        if lost := self._lost:
            mistakes = review.own_mistakes(lost)
            scene = review.scene(lost, mistakes[0] if mistakes else 0)._replace(shows_idea=True)
        return scene._replace(banner=describe.rules(self.game))


def _with_distances(scene: Scene, stars: list[Position]) -> Scene:
    """Star those squares. On the queen's board, write on each how far it is from the flag."""
    tags = [(star, listed(scene.notation.counters(star))) for star in stars]
    is_queen = scene.notation.picture == "queen"
    return scene._replace(stars=frozenset(stars), tags=tags if is_queen else ())


def _table(game: Rules) -> str:
    notation = notation_of(game)
    idea = notation.idea(game.start)
    table = idea and idea.table(notation.counters(game.start))
    return str(table or "")
