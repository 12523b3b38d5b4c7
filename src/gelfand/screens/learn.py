"""The menu that leads to the lesson, and to marking or watching any game."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach.lesson import FINAL, MEDAL, STEPS, is_finished, steps_done
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Label, Link
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.setup.next_game import NextGame
from gelfand.notation.choose import tell
from gelfand.screens.lesson import Lesson
from gelfand.screens.lesson_map import LessonMap
from gelfand.screens.marking import Marking
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.preview import Preview
from gelfand.screens.parts.sizing import SizeField
from gelfand.screens.parts.waiting import open_once_solved
from gelfand.screens.watch import Watch
from gelfand.support.catalogue import say


class Learn(Screen):
    name = "learn.name"

    def __init__(self, app: App, next_game: NextGame) -> None:
        self.app = app
        self.preview = Preview(app, next_game)
        self._size = SizeField(self.preview)
        super().__init__(self._size, self.preview)

    @property
    def analysis(self) -> Analysis:
        """The game is solved while the learner reads the menu, so their choice opens at once."""
        return analyse(self.preview.next_game.game)

    def _study(self, screen: type[Marking | Watch]) -> None:
        if self._size.apply_typed():
            open_once_solved(self.app, screen, self.preview.next_game.game)

    def _to_map(self) -> None:
        self.app.screens.open(LessonMap(self.app, Lesson))

    def _medal_is_open(self) -> bool:
        pupil = self.app.pupil
        is_wanted = is_finished(pupil.progress) and MEDAL not in pupil.progress.medals
        return is_wanted and not pupil.lesson.is_being_mended(FINAL)

    def rows(self) -> Iterator[Row]:
        app = self.app
        is_typing = bool(self.preview.typed)  # so the Enter that follows is for that board
        done = steps_done(app.pupil.progress)
        yield heading(say(self.name))
        yield paragraph(say("learn.lesson"), 2.2)
        label = say("button.go_on" if app.pupil.lesson_step else "button.lesson")
        yield Row(48, Button("lesson", app.menus.lesson, label, primary=not is_typing), gap=4)
        if self._medal_is_open():
            yield Row(36, Button("medal", lambda: app.screens.open(Lesson(app, FINAL))), gap=4)
        count = Label(say("learn.done", count=done, total=len(STEPS)), 14)
        yield Row(24, count, Link("map", self._to_map, align="right"), shares=(3, 2), gap=14)
        yield paragraph(say("learn.any"), 2)
        yield from self._size.rows()
        label = tell(self.preview.next_game.game, "mark.name")
        yield Row(42, Button("mark", partial(self._study, Marking), label, primary=is_typing))
        yield Row(42, Button("watch", partial(self._study, Watch)))
        yield Row(26, Link("rules", app.menus.editor))
        yield SPACER
        yield Row(42, Button("back", app.screens.back, key="escape"))
