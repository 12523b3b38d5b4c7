"""The pencil knows what is marked, which mark is in hand, and what undo would take back."""

from collections.abc import Callable, Iterable
from typing import Protocol

from gelfand.game import Position, Rules
from gelfand.match.marks import NO_MARKS, Mark, MarkHistory, Marks, UndoStep
from gelfand.notation.choose import notation_of


class MarkStore(Protocol):
    def read(self) -> tuple[Marks, bool]:
        """Return the marks, and whether they have been checked since the last win."""

    def write(self, before: Marks, after: Marks) -> None:
        """Keep what has changed between those two, and leave the rest as it is."""

    def set_checked(self, checked: bool) -> None: ...


class Pencil:
    """A pencil puts marks on one game's positions, and writes each change to a store."""

    def __init__(
        self, game: Rules, mark_store: MarkStore, given: Marks = NO_MARKS, hide_old: bool = False
    ) -> None:
        """Open the marks in a store. The `given` marks cannot be changed.

        With `hide_old`, saved marks stay hidden until the pencil is first used.
        """
        self.game = game
        self._map = notation_of(game).map
        self.in_hand: Mark | None = None
        self.used = False
        self.on_change: Callable[[], object] = lambda: None  # of the marks that are shown
        self.turn: int | None = None  # the ply that undo would go back to, if there is one
        self._mark_store = mark_store
        self._given = given
        self._hide_old = hide_old
        self._marks = NO_MARKS
        self._remembered: dict[int, Marks] = {}
        self._history = MarkHistory()
        self.read()

    def read(self) -> None:
        """Read the marks from the store, since another screen or window may have changed them."""
        stored, self.checked = self._mark_store.read()
        shows = self._map.shows  # piles share a board's marks, but show fewer squares
        hidden = (position for position in stored.positions if not shows(position))
        self._marks = stored.with_mark(None, hidden).under(self._given)
        self._history.catch_up(self._marks)
        self.remember()

    def use_history(self, history: MarkHistory) -> None:
        """Keep the steps of undo and redo in that history, which outlasts this pencil."""
        self._history = history
        history.catch_up(self._marks)

    @property
    def marks(self) -> Marks:
        return NO_MARKS if self._is_hidden else self._marks

    @property
    def _is_hidden(self) -> bool:
        return self._hide_old and not self.used

    def pick_up(self, mark: Mark = Mark.STAR) -> None:
        self.in_hand = mark
        self._use()

    def _use(self) -> None:
        shown = self.marks
        self.used = True
        if self.marks != shown:
            self.on_change()

    def put_down(self) -> None:
        self.in_hand = None

    # Marking

    def switch(self, mark: Mark | None, position: Position) -> None:
        """Put that mark on a position, or rub it out if it is there."""
        is_unseen = self.marks.on(position) is not self._marks.on(position)
        self._use()
        if not is_unseen:  # the first click on a hidden mark only shows it
            self.put(None if self.marks.on(position) is mark else mark, [position])

    def put(
        self, mark: Mark | None, positions: Iterable[Position], joins_last: bool = False
    ) -> None:
        """Mark those positions. With `joins_last`, one undo also takes back the last change."""
        self._use()
        markable = frozenset(positions) - self._map.walls
        after = self._marks.with_mark(mark, markable).under(self._given)
        if after != self._marks:
            if not joins_last:
                self._history.done.append(UndoStep(self._marks, self.turn))
            self._history.undone = []
            self._change_to(after)

    def _change_to(self, marks: Marks) -> None:
        self._mark_store.write(self._marks, marks)
        self._marks = marks
        self._history.now = marks
        self.on_change()

    # Undo. It never reaches past a move, which has to be taken back first.

    @property
    def can_undo(self) -> bool:
        return self._can_go_to_last(self._history.done)

    @property
    def can_redo(self) -> bool:
        return self._can_go_to_last(self._history.undone)

    def _can_go_to_last(self, steps: list[UndoStep]) -> bool:
        return bool(steps) and steps[-1].turn == self.turn and not self._is_hidden

    @property
    def just_marked(self) -> frozenset[Position]:
        before = self._history.done[-1].marks if self._history.done else self._marks
        return (self._marks.stars - before.stars) | (self._marks.crosses - before.crosses)

    def undo(self) -> None:
        if self.can_undo:
            self._history.undone.append(UndoStep(self._marks, self.turn))
            self._change_to(self._history.done.pop().marks)

    def redo(self) -> None:
        if self.can_redo:
            self._history.done.append(UndoStep(self._marks, self.turn))
            self._change_to(self._history.undone.pop().marks)

    def forget_undone(self) -> None:
        """Leave nothing to redo, because something else has been done."""
        self._history.undone = []

    def forget_history(self) -> None:
        self._history.done = []
        self._history.undone = []

    # Checks and verdicts

    def check(self) -> None:
        """Record that the marks are being checked. That is help, until the game is won."""
        self.checked = True
        self._mark_store.set_checked(True)

    def record_win(self) -> bool:
        """Record a win, and say whether the marks had been checked, in any window."""
        _, stored = self._mark_store.read()
        was_checked = self.checked or stored
        self.checked = False
        if was_checked:
            self._mark_store.set_checked(False)
        return was_checked

    def remember(self) -> int:
        """Remember the marks that are shown, and return a hash by which to `recall` them."""
        number = hash(self.marks)
        self._remembered[number] = self.marks
        return number

    def recall(self, number: int | None) -> Marks | None:
        """Return the marks with that hash, or None if this pencil has never held them."""
        return None if number is None else self._remembered.get(number)
