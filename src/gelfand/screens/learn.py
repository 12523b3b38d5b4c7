"""The way into the lesson, and into marking or watching any board."""

from collections.abc import Iterator
from functools import partial

from gelfand.analysis import Analysis, analyse
from gelfand.coach.lesson import STEPS
from gelfand.screens.lesson import open_lesson
from gelfand.screens.marking import Mark
from gelfand.screens.rules import Rules
from gelfand.screens.sizing import Sizing
from gelfand.screens.watch import Watch
from gelfand.view.layout import SPRING, Row, heading, paragraph
from gelfand.view.widgets import Button, Label, Link
from gelfand.words import say


class Learn(Sizing):
    name = "learn.name"
    _wanted: type[Mark | Watch] | None = None  # opens once the board is solved

    @property
    def analysis(self) -> Analysis:
        """Solved while the learner reads the menu, so that what they choose opens at once."""
        return analyse(self.draft.board)

    def _study(self, screen: type[Mark | Watch]) -> None:
        self._wanted = screen if self.take_typed() else None

    def update(self) -> None:
        if self._wanted and self.analysis.ready:
            screen, self._wanted = self._wanted, None
            self.app.open(screen(self.app, self.draft.board))

    def rows(self) -> Iterator[Row]:
        app = self.app
        done = sum(step.name in app.progress.lesson for step in STEPS)
        yield heading(say(self.name))
        yield paragraph(say("learn.lesson"), 3)
        label = say("button.lesson.continue" if 0 < done < len(STEPS) else "button.lesson")
        yield Row(48, Button("lesson", partial(open_lesson, app), label, primary=True), gap=4)
        yield Row(24, Label(say("learn.done", count=done, total=len(STEPS)), 14), gap=24)
        yield paragraph(say("learn.any"), 2)
        yield from self.size_rows()
        yield Row(42, Button("mark", partial(self._study, Mark)))
        yield Row(42, Button("watch", partial(self._study, Watch)))
        yield Row(26, Link("rules", lambda: app.open(Rules(app, self.draft))))
        yield SPRING
        yield Row(42, Button("back", app.back, key="escape"))
