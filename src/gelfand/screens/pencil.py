"""The part of a screen that pencils ★ and × on the board."""

from collections.abc import Collection, Iterator, Sequence

from gelfand.board import Board
from gelfand.coach.slips import Slip, passed_over, topmost_slip
from gelfand.game.analysis import Analysis, analyse
from gelfand.game.notes import NO_MARKS, Mark, Marks, Notes
from gelfand.game.scene import Scene
from gelfand.screens.app import App
from gelfand.screens.base import Part, Screen
from gelfand.screens.cursor import squares_along, step_cursor
from gelfand.square import Square
from gelfand.text.catalogue import say
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.widgets import Chip

# Without the pencil in hand only the right button marks, so it goes round.
NEXT_MARK = {None: Mark.CROSS, Mark.CROSS: Mark.STAR, Mark.STAR: None}


class Pencil(Part):
    def __init__(self, app: App, screen: Screen) -> None:
        self.app = app
        self.screen = screen
        self.in_hand = False
        self._cursor: Square | None = None  # the keyboard's
        self._right_clicked: Square | None = None  # while the pointer stays there
        self._stroke: list[Square] = []  # the squares that the pressed pencil has been on
        self._crossing = False  # whether that press has become a hold or a drag
        self._marks_at_press = NO_MARKS
        self._checked: Marks | None = None  # the marks, as they were when they were checked
        self._verdict: list[Slip | None] = []  # on those marks, once it is worked out
        self._undone: list[Marks] = []
        self._earlier: list[Marks] = []  # since the person last did anything else
        self._undoing_marks = False  # so that a held key stops at the first mark
        self._board: Board | None = None
        self._last_act: object = None
        self._own_marks = NO_MARKS  # as this pencil last left them

    @property
    def _notes(self) -> Notes:
        _, notes = self.screen.page()
        return notes

    def update(self) -> None:
        board, notes = self.screen.page()
        if board != self._board:
            self._cursor = self._right_clicked = self._checked = None
            self._stroke = []
        marked_elsewhere = notes.marks != self._own_marks  # as in a game that was opened from here
        if marked_elsewhere or board != self._board or self.screen.last_act() != self._last_act:
            self._earlier = []
            self._undone = []
        self._board = board
        self._own_marks = notes.marks
        self._last_act = self.screen.last_act()

    def shown(self) -> None:
        self.update()

    def toggle(self) -> None:
        self.in_hand = not self.in_hand
        self._notes.put_away = False
        self._cursor = None

    # Marking

    def _put(self, mark: Mark | None, squares: Collection[Square], new_act: bool = True) -> None:
        """Every change comes through here. What is not a `new_act` is undone with the last."""
        board, notes = self.screen.page()
        before = notes.marks
        notes.put(mark, (square for square in squares if not board.is_wall(square)))
        if new_act and notes.marks != before:
            self._earlier.append(before)
            self._undone = []
        self._tell_of_change(before)

    def _tell_of_change(self, before: Marks) -> None:
        self._own_marks = self._notes.marks
        stars, crosses = before
        if changed := (stars ^ self._notes.stars) | (crosses ^ self._notes.crosses):
            self.screen.marked(changed)

    def _switch(self, mark: Mark, square: Square) -> None:
        """Put that mark on a square, or rub it out if it is there."""
        self._put(None if self._notes.on(square) is mark else mark, [square])

    def _rub_all_out(self) -> None:
        self._put(None, self._notes.marked)

    def _go(self, source: list[Marks], target: list[Marks]) -> None:
        before = self._notes.marks
        target.append(before)
        self._notes.marks = source.pop()
        self._tell_of_change(before)

    def _undo(self) -> None:
        self._go(self._earlier, self._undone)

    # Input. A tap is a ★. A hold or a drag is a ×, so a ★ waits for the release.

    def on_click(self, square: Square) -> bool:
        if self.in_hand:
            self._stroke = [square]
            self._crossing = False
            self._marks_at_press = self._notes.marks
        return self.in_hand

    def on_hold(self) -> None:
        if self._stroke and not self._crossing:
            self._crossing = True
            self._switch(Mark.CROSS, self._stroke[0])

    def on_drag(self, squares: Sequence[Square]) -> bool:
        if not self._stroke:
            return False
        self._stroke += squares_along(self.screen.page()[0], [self._stroke[-1], *squares])
        if len(self._stroke) > 1:
            self._crossing = True
            unmarked = set(self._stroke) - self._notes.marked
            self._put(Mark.CROSS, unmarked, new_act=self._notes.marks == self._marks_at_press)
        return True

    def on_release(self, square: Square | None) -> None:
        if self._stroke and square and not self._crossing:
            self._switch(Mark.STAR, self._stroke[0])
        self._stroke = []

    def on_right_click(self, square: Square) -> bool:
        self._right_clicked = square
        self._notes.put_away = False
        if self.in_hand:
            self._switch(Mark.CROSS, square)
        else:
            self._put(NEXT_MARK[self._notes.on(square)], [square])
        return True

    def on_hover(self) -> None:
        self._right_clicked = None
        if self.screen.hovered_square and not self.screen.view.geometry.zoomed:
            self._cursor = None  # the mouse takes over from the keys

    def on_key(self, key: Key) -> bool:
        self._right_clicked = None
        if key.name in ("undo", "redo"):
            return self._undo_or_redo(key)
        if key.name == "pencil" or (key.name == "escape" and self.in_hand):
            if not key.again:
                self.toggle()
            return True
        if not self.in_hand:
            return False
        board, _ = self.screen.page()
        if key.name in ARROW_STEPS:
            at = self._cursor
            self._cursor = step_cursor(board, at, key.name) if at else board.goal
            return True
        if key.name != "space" and key.char != "x":
            return False
        square = self._cursor or self.screen.hovered_square
        if square and not key.again:
            self._switch(Mark.STAR if key.name == "space" else Mark.CROSS, square)
        return True

    def _undo_or_redo(self, key: Key) -> bool:
        source, target = self._earlier, self._undone
        if key.name == "redo":
            source, target = target, source
        if not key.again:
            self._undoing_marks = bool(source)
        if self._undoing_marks and source:
            self._go(source, target)
        return self._undoing_marks

    # Checking

    def _check(self) -> None:
        self._checked = self._notes.marks
        self._notes.checked = True
        self._verdict = []
        self.screen.checked()

    @property
    def analysis(self) -> Analysis | None:
        board, notes = self.screen.page()
        return analyse(board) if self._checked == notes.marks and self.app.hints else None

    @property
    def _is_judged(self) -> bool:
        return bool(self.analysis and self.analysis.ready)

    @property
    def _slip(self) -> Slip | None:
        analysis = self.analysis
        if not (analysis and analysis.ready):
            return None
        if not self._verdict:
            notes = self._notes
            self._verdict = [topmost_slip(analysis, notes, passed_over(analysis, notes))]
        return self._verdict[0]

    # Output

    def over(self, scene: Scene) -> Scene:
        scene = scene.with_notes(self._notes)
        if slip := self._slip:
            return slip.over(scene)._replace(ringed=[self._cursor] if self._cursor else ())
        pointed = self._right_clicked
        if self.in_hand:
            follow = self._cursor or scene.follow or scene.board.goal
            scene = scene._replace(preview=None, follow=follow)
            pointed = self._cursor or self.screen.hovered_square
        if pointed in scene.walls and pointed != self._cursor:
            return scene
        if pointed and pointed.file < scene.board.files and pointed.rank < scene.board.ranks:
            return scene.with_moves(pointed, "com")._replace(preview=None)
        return scene

    @property
    def message(self) -> str:
        """What the panel should show in place of its own words, if anything."""
        if slip := self._slip:
            return str(slip.why(self.screen.page()[0], self.screen.opponent))
        if self._is_judged:
            return say("pencil.right")
        return say("pencil.how") if self.in_hand else ""

    def chips(self) -> Iterator[Chip]:
        switch = Chip("pencil", self.toggle, selected=self.in_hand)
        switch.icon = "pencil"
        yield switch
        marked = self._notes.on_show.marked
        if marked and self.screen.can_check and self.app.hints:
            cost = say("challenge.cost") if self.screen.medal_at_stake() else ""
            yield Chip("check", self._check, caption=cost)
        if self.in_hand and marked:
            yield Chip("rub", self._rub_all_out)
        elif self.in_hand and self._earlier:
            yield Chip("unrub", self._undo)
