"""The lesson: one small screen for each kind of task, all with the same head and foot."""

from collections.abc import Iterator
from functools import partial

from gelfand.analysis import analyse
from gelfand.board import Square
from gelfand.coach.hints import refute
from gelfand.coach.lesson import STEPS, Task, first_undone
from gelfand.coach.progress import Progress
from gelfand.game import CLASSIC_SEATS, Game
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.marking import Mark
from gelfand.screens.table import KEYS, Phase, Table, move_button
from gelfand.view.board import Arrow, Scene
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Label, Link
from gelfand.words import Phrase, say


def open_lesson(app: App) -> None:
    app.open(_page(app, first_undone(app.progress)))


def _page(app: App, index: int) -> "Page":
    kinds = {Task.MARK: MarkPage, Task.CHOOSE: ChoosePage, Task.COPY: CopyPage}
    page: Page = kinds.get(STEPS[index].task, GamePage)(app, index)
    return page


class Page(Screen):
    name = "lesson.name"
    index: int

    @property
    def done(self) -> bool:
        raise NotImplementedError

    def task_rows(self) -> Iterator[Row]:
        raise NotImplementedError

    def update(self) -> None:
        super().update()
        if self.done:
            self.app.profile.achieve(Progress(lesson=frozenset([STEPS[self.index].name])))

    def _turn_to(self, index: int) -> None:
        self.app.back()
        if index < len(STEPS):
            self.app.open(_page(self.app, index))

    def rows(self) -> Iterator[Row]:
        index, step = self.index, STEPS[self.index]
        yield caption(say("lesson.count", count=index + 1, total=len(STEPS)))
        yield heading(str(step.phrase("name")))
        yield paragraph(str(step.phrase("task")), 5, "text", 18)
        yield from self.task_rows()
        yield SPRING
        onward = "skip" if not self.done else "next" if index + 1 < len(STEPS) else "finish"
        earlier, later = partial(self._turn_to, index - 1), partial(self._turn_to, index + 1)
        yield Row(
            46,
            Button("previous", earlier, enabled=index > 0),
            Button("next", later, say(f"button.{onward}"), primary=self.done),
        )
        yield Row(24, Link("leave", self.app.back))

    def verdict(self, words: Phrase | None) -> Row:
        if self.done:
            return paragraph(str(STEPS[self.index].phrase("done")), 6, "text", 18)
        return paragraph(str(words or ""), 4, "warning", 18)


class GamePage(Page, Table):
    def __init__(self, app: App, index: int) -> None:
        self.index = index
        super().__init__(app, self._new_game())

    def _new_game(self) -> Game:
        step = STEPS[self.index]
        return Game(step.board, CLASSIC_SEATS if step.seat else CLASSIC_SEATS[::-1])

    @property
    def done(self) -> bool:
        enough = STEPS[self.index].task is Task.TRY or not self.game.lost_to_com
        return self.phase is Phase.FINISHED and enough

    def scene(self) -> Scene:
        step, game, scene = STEPS[self.index], self.game, super().scene()
        if step.shrinks and game.ply and game.path[1] in game.analysis.safe:
            file, rank = game.path[1]
            behind = (s for s in game.board.squares_from_goal() if s.file < file or s.rank < rank)
            scene = scene._replace(shaded=frozenset(behind))
        return scene._replace(stars=game.analysis.safe) if step.stars else scene

    def task_rows(self) -> Iterator[Row]:
        yield Row(30, Label(self.status(), 20, "text", bold=True))
        if self.phase is not Phase.FINISHED:
            yield self.move_buttons()
            if self.scene().shaded and not self.remark:
                yield paragraph(say("lesson.shrunk"), 4, "text", 18)
            else:
                yield self.verdict(self.remark)
            return
        yield self.verdict(STEPS[self.index].phrase("lost") if not self.done else None)
        again = Button("retry", lambda: self.sit(self._new_game()), primary=not self.done)
        yield Row(42, again)


class MarkPage(Page, Mark):
    def __init__(self, app: App, index: int) -> None:
        self.index = index
        super().__init__(app, STEPS[index].board)

    @property
    def done(self) -> bool:
        return self.marking.done

    def task_rows(self) -> Iterator[Row]:
        return self.progress_rows(str(STEPS[self.index].phrase("done")))


class ChoosePage(Page):
    def __init__(self, app: App, index: int) -> None:
        super().__init__(app)
        self.index = index
        self._analysis = analyse(STEPS[index].board)
        self._seat: int | None = None

    @property
    def done(self) -> bool:
        return self._seat == int(self._analysis.board.start in self._analysis.safe)

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self.app.sound("win" if self.done else "refuse")
        if self.done:
            self.focus = ""  # so that Enter goes on

    def scene(self) -> Scene:
        board, shown = self._analysis.board, STEPS[self.index].stars or self._seat is not None
        return Scene(board, board.start, stars=self._analysis.safe if shown else frozenset())

    def task_rows(self) -> Iterator[Row]:
        buttons = (
            Button(name, partial(self._choose, seat), selected=self._seat == seat)
            for seat, name in enumerate(("first", "second"))
        )
        yield Row(46, *buttons, gap=16)
        wrong = "lesson.not_second" if self._seat else "lesson.not_first"
        yield self.verdict(None if self._seat is None else Phrase(wrong))


class CopyPage(Page):
    """COM tries each of the three moves from a safe square, and the learner answers each."""

    def __init__(self, app: App, index: int) -> None:
        super().__init__(app)
        self.index = index
        self._analysis = analyse(STEPS[index].board)
        self._star = min(self._analysis.safe)
        self._waiting = list(self._analysis.board.moves(self._star))
        self._answered: list[tuple[Square, Square]] = []
        self._remark: Phrase | None = None

    @property
    def done(self) -> bool:
        return not self._waiting

    def on_click(self, square: Square) -> None:
        if self.done or square not in self._analysis.board.moves(self._waiting[0]):
            return
        self._remark = None
        if square in self._analysis.safe:
            self._answered.append((self._waiting.pop(0), square))
            self.app.sound("win" if self.done else "move")
        else:
            self.app.sound("refuse")
            self._remark = refute(self._analysis, square).phrase

    def scene(self) -> Scene:
        board, theme, star = self._analysis.board, self.app.theme, self._star
        arrows = [Arrow(star, move, theme.com.colour) for move, _ in self._answered]
        arrows += [Arrow(move, answer, theme.man.colour) for move, answer in self._answered]
        scene = Scene(board, arrows=arrows, stars=self._analysis.safe)
        if self.done:
            return scene
        here = self._waiting[0]
        arrows.append(Arrow(star, here, theme.com.colour))
        return scene._replace(piece=here, reach=board.moves(here), sides=(theme.man, theme.man))

    def task_rows(self) -> Iterator[Row]:
        if not self.done:
            file, rank = self._waiting[0]
            targets = [Square(file + across, rank + up) for across, up in KEYS.values()]
            buttons = (
                move_button(name, partial(self.on_click, to), to)
                for name, to in zip(KEYS, targets, strict=True)
            )
            yield paragraph(say("lesson.answer", square=self._waiting[0]), 1, "text", 18)
            yield Row(70, *buttons, gap=12)
        yield self.verdict(self._remark)
