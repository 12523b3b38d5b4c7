"""The part of a screen that pencils ★ and × on the board."""

from collections.abc import Callable, Iterator

from gelfand.board import Board
from gelfand.game.analysis import Analysis, analyse
from gelfand.game.notes import Notes
from gelfand.game.scene import Scene
from gelfand.screens.app import App
from gelfand.screens.base import Part, Screen
from gelfand.screens.cursor import step_cursor
from gelfand.square import Square
from gelfand.text.catalogue import say
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.widgets import Chip


class Pencil(Part):
    def __init__(
        self,
        app: App,
        screen: Screen,
        page: Callable[[], tuple[Board, Notes]],
        on_check: Callable[[], object] | None,
    ) -> None:
        """With no `on_check`, the marks cannot be checked."""
        self.app, self.screen, self._page = app, screen, page
        self._on_check = on_check
        self.in_hand = False
        self._cursor: tuple[Board, Square] | None = None  # the keyboard's
        self._marked: Square | None = None  # by a right click, while the pointer stays there
        self._checked: object = None  # the marks, as they were when they were checked

    def _marks(self) -> object:
        board, notes = self._page()
        return board, notes.stars, notes.crosses

    @property
    def analysis(self) -> Analysis | None:
        return (
            analyse(self._page()[0]) if self._checked == self._marks() and self.app.hints else None
        )

    @property
    def _wrong(self) -> frozenset[Square] | None:
        analysis = self.analysis
        return self._page()[1].wrong(analysis.safe) if analysis and analysis.ready else None

    @property
    def _at(self) -> Square | None:
        return self._cursor[1] if self._cursor and self._cursor[0] == self._page()[0] else None

    def toggle(self) -> None:
        self.in_hand, self._cursor = not self.in_hand, None

    def _check(self) -> None:
        if self._on_check:
            self._checked = self._marks()
            analyse(self._page()[0]).work()  # on a small board, once is enough
            self._on_check()

    def _mark(self, square: Square) -> bool:
        board, notes = self._page()
        if not board.is_wall(square):
            notes.cycle(square)
        self._checked = None
        return True

    def on_click(self, square: Square) -> bool:
        return self.in_hand and self._mark(square)

    def on_right_click(self, square: Square) -> bool:
        self._marked = square
        return self._mark(square)

    def on_hover(self) -> None:
        self._marked = None
        if self.screen.hovered_square and not self.screen.view.geometry.zoomed:
            self._cursor = None  # the mouse takes over from the keys

    def on_key(self, key: Key) -> bool:
        board, at, self._marked = self._page()[0], self._at, None
        if key.name == "pencil" or (key.name == "escape" and self.in_hand):
            if not key.again:
                self.toggle()
        elif self.in_hand and key.name in ARROW_STEPS:
            self._cursor = board, step_cursor(board, at, key.name) if at else board.goal
        elif self.in_hand and key.name == "space":
            if at and not key.again:
                self._mark(at)
        else:
            return False
        return True

    def over(self, scene: Scene) -> Scene:
        scene = scene.with_notes(self._page()[1])
        if wrong := self._wrong:
            scene = scene._replace(flagged=wrong)
        if self.in_hand:
            scene = scene._replace(
                preview=None, follow=self._at or scene.follow or scene.board.goal
            )
        pointed = (self._at or self.screen.hovered_square) if self.in_hand else self._marked
        on_board = pointed and pointed.file < scene.board.files and pointed.rank < scene.board.ranks
        if pointed and on_board:
            return scene.with_moves(pointed, "pencil")._replace(preview=None)
        return scene

    @property
    def message(self) -> str:
        """For the panel to show in place of its own, if anything."""
        if (wrong := self._wrong) is not None:
            return say("pencil.wrong", count=len(wrong)) if wrong else say("pencil.right")
        return say("pencil.how") if self.in_hand else ""

    def chips(self) -> Iterator[Chip]:
        switch, notes = Chip("pencil", self.toggle, selected=self.in_hand), self._page()[1]
        switch.icon = "pencil"
        yield switch
        if notes.marked and self._on_check and self.app.hints:
            yield Chip("check", self._check)
        if notes.marked and self.in_hand:
            yield Chip("rub", notes.rub_out)
        elif any(notes.rubbed_out) and self.in_hand:
            yield Chip("unrub", notes.bring_back)
