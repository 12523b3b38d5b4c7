"""The part of a screen that works the pencil with buttons, clicks and keys, and checks marks."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gelfand.coach import slips
from gelfand.draw.window.inputs import ARROW_STEPS, Key
from gelfand.draw.window.widgets import Chip, MarkChip
from gelfand.game import Position
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.marks import Mark, Marks
from gelfand.match.pencil import Pencil
from gelfand.match.scene import Scene
from gelfand.match.slices import Job
from gelfand.notation.choose import tell
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Part, Screen

# Without the pencil in hand only the right button marks, so it cycles through the marks.
NEXT_MARK = {None: Mark.CROSS, Mark.CROSS: Mark.STAR, Mark.STAR: None}


class PencilTool(Part):
    def __init__(self, app: App, screen: Screen, pencil: Pencil) -> None:
        self.app = app
        self.screen = screen
        self.stays_in_hand = False  # where there is nothing else to click on the map
        # A guide replaces this with a function that says whether a click has mended a slip.
        self.mend: Callable[[Position], bool] = lambda position: False
        self._undoing = False
        self._played_to: Position | None = None
        self.pencil = pencil
        self.switch_to(pencil)

    def switch_to(self, pencil: Pencil) -> None:
        """Switch to another game's pencil, with the same mark in hand."""
        if self.pencil.in_hand:
            pencil.pick_up(self.pencil.in_hand)
        self.pencil = pencil
        self._cursor: Position | None = None  # where the arrow keys have led
        self._right_clicked: Position | None = None  # while the pointer stays there
        self._stroke: list[Position] = []  # the positions that this drag has come over
        self._checked: Marks | None = None  # the marks, as they were when they were checked

    def shown(self) -> None:
        self.pencil.read()

    def update(self) -> None:
        """Put a check's answer away when the game moves on."""
        session = self.screen.session
        position = session.match.position if session else None
        if position != self._played_to:
            self._played_to = position
            self._checked = None

    def _toggle(self) -> None:
        self._cursor = None
        if self.pencil.in_hand:
            self.pencil.put_down()
        else:
            self.pencil.pick_up()

    # Input

    def on_click(self, position: Position) -> bool:
        pencil = self.pencil
        if pencil.in_hand:
            self._stroke = [position]
            self._at_press = pencil.in_hand, pencil.marks  # the lesson may change the mark in hand
            if not self.mend(position):
                pencil.switch(pencil.in_hand, position)
        return bool(pencil.in_hand)

    def on_drag(self, positions: Sequence[Position]) -> bool:
        """Add marks along a drag. It changes none, so that a slip of the hand spoils nothing."""
        pencil = self.pencil
        if not self._stroke:
            return False
        self._stroke += positions
        if len(self._stroke) > 1:
            mark, before = self._at_press
            empty = set(self._stroke) - pencil.marks.positions
            pencil.put(mark, empty, joins_last=pencil.marks != before)
        return True

    def on_release(self, position: Position | None) -> None:
        self._stroke = []

    def on_right_click(self, position: Position) -> bool:
        pencil = self.pencil
        self._right_clicked = position
        mark = Mark.CROSS if pencil.in_hand else NEXT_MARK[pencil.marks.on(position)]
        pencil.switch(mark, position)
        return True

    def on_hover(self) -> None:
        self._right_clicked = None
        if self.screen.hovered_position and not self.screen.view.map.zoomed:
            self._cursor = None  # the mouse takes over from the keys

    def shortcuts(self) -> Iterator[str]:
        if not self.stays_in_hand:
            yield "pencil"
        if self.pencil.in_hand:
            yield from ("cursor", "star", "cross", "undo", "redo")

    def on_key(self, key: Key) -> bool:
        pencil = self.pencil
        self._right_clicked = None
        if key.name == "undo" and pencil.can_undo:
            pencil.undo()
            self._undoing = True
        elif key.name == "redo" and pencil.can_redo:
            pencil.redo()
        elif key.name == "undo":  # a held key stops at the first mark, short of a move
            self._undoing &= key.again
            return self._undoing
        elif key.name == "pencil" or (key.name == "escape" and pencil.in_hand):
            if not (key.again or self.stays_in_hand):
                self._toggle()
            return not self.stays_in_hand
        elif pencil.in_hand and key.name in ARROW_STEPS:
            self._move_cursor(key.name)
        elif pencil.in_hand and (key.name == "space" or key.char == "x"):
            position = self._cursor or self.screen.hovered_position
            if position and not key.again:
                pencil.switch(Mark.STAR if key.name == "space" else Mark.CROSS, position)
        else:
            return False
        return True

    def _move_cursor(self, arrow: str) -> None:
        view = self.screen.view
        if self._cursor:
            self._cursor = view.map.step(self._cursor, arrow)
        elif view.map.holds(view.scene.map.top):
            self._cursor = view.scene.map.top
        else:
            self._cursor = view.scene.follow

    # Checking

    def _check(self) -> None:
        self._checked = self.pencil.marks
        self.pencil.check()

    @property
    def analysis(self) -> Analysis | None:
        is_asked = self._checked == self.pencil.marks and self.app.hints
        return analyse(self.pencil.game) if is_asked else None

    @property
    def _checking(self) -> Job[slips.Slip | None] | None:
        analysis = self.analysis
        if not (analysis and analysis.ready):
            return None
        return analysis.ask(slips.check, self.pencil.game, self._checked)

    # Output

    def over(self, scene: Scene) -> Scene:
        scene = scene.with_marks(self.pencil.marks)
        if (job := self._checking) and job.result:
            return job.result.over(scene)._replace(ringed=[self._cursor] if self._cursor else ())
        pointed = self._right_clicked
        if self.pencil.in_hand:
            # One works back from the end. A screen that guides the pencil says where to look.
            is_led = self.stays_in_hand or not scene.map.is_whole
            follow = scene.follow if is_led and scene.follow else scene.map.top
            scene = scene._replace(preview=None, follow=follow, aim=self._cursor or scene.aim)
            scene = scene._replace(pencilling=True)
            pointed = self._cursor or self.screen.hovered_position
        if pointed in scene.walls and pointed != self._cursor:
            return scene
        if pointed and self.screen.view.shows(scene.game):
            return scene.with_moves(pointed, "com")._replace(preview=None)
        return scene

    @property
    def message(self) -> str:
        """What the panel should show in place of its own words, if anything."""
        if (job := self._checking) and job.done:
            if job.result:
                return str(job.result.why(self.pencil.game))
            return tell(self.pencil.game, "pencil.right")
        if self.analysis:
            return tell(self.pencil.game, "play.working")
        return tell(self.pencil.game, "pencil.how") if self.pencil.in_hand else ""

    def chips(self) -> Iterator[Chip]:
        """Yield the pencil's switch, and also ★, × and Undo while the pencil is in hand."""
        pencil = self.pencil
        if not self.stays_in_hand:
            yield Chip("pencil", self._toggle, selected=bool(pencil.in_hand), icon="pencil")
        if pencil.in_hand:
            slot = 0 if self.stays_in_hand else 1
            for mark in Mark:
                choose = partial(pencil.pick_up, mark)
                is_chosen = mark is pencil.in_hand
                yield MarkChip(f"put_{mark.value}", choose, selected=is_chosen, slot=slot)
            yield Chip("undo_mark", pencil.undo, enabled=pencil.can_undo, slot=slot, width=104)

    def rub_chip(self) -> Iterator[Chip]:
        pencil = self.pencil
        if pencil.in_hand and pencil.marks.positions:
            rub = partial(pencil.put, None, pencil.marks.positions)
            yield Chip("rub", rub, slot=2 if self.stays_in_hand else 3)

    def all_chips(self, cost: str = "") -> Iterator[Chip]:
        """Yield `chips`, and those that check and rub out all marks. `cost` is a check's price."""
        yield from self.chips()
        if self.pencil.marks.positions and self.app.hints:
            yield Chip("check", self._check, caption=cost, slot=2)
        yield from self.rub_chip()
