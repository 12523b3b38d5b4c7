"""The editor changes a game's size, piece, start and walls, and whether it is misère."""

from collections.abc import Iterator
from functools import partial

from gelfand.boards.piece import NAMED_PIECES
from gelfand.draw.window.layout import SPACER, Row, caption, heading, paragraph
from gelfand.draw.window.widgets import Button, Chip, PictureButton, Stepper
from gelfand.games.board_facts import count_walls
from gelfand.match.match import PERSON, Seats, against
from gelfand.match.setup.next_game import NextGame
from gelfand.match.setup.scatter import MAX_PERCENT
from gelfand.screens.parts import entries
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.editing_tool import EditingTool
from gelfand.screens.parts.preview import Preview
from gelfand.screens.picker import Picker
from gelfand.screens.play import Play
from gelfand.screens.printing import Printing
from gelfand.screens.rules import rules_rows
from gelfand.storage import boards
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import Problem, printable

PERCENT_STEP = 5
PIECES_IN_A_ROW = 5


class Editor(Screen):
    name = "more.name"

    def __init__(self, app: App, next_game: NextGame) -> None:
        self.app = app
        self.next_game = next_game
        self.preview = Preview(app, next_game)
        self._tool = EditingTool(self, self.preview)
        super().__init__(self.preview, self._tool)
        self.view.wants_a_strip = True
        self._seen = next_game.recipe

    def shown(self) -> None:
        self._seen = self.next_game.recipe  # a board from the list is stored already

    def chips(self) -> Iterator[Chip]:
        tool = self._tool
        next_game = self.next_game
        for slot, name, steps in (0, "redo_edit", 1), (1, "undo_edit", -1):
            if next_game.can_go(steps) or next_game.can_go(-steps):
                go = partial(next_game.go, steps)
                yield Chip(name, go, enabled=next_game.can_go(steps), slot=slot)
        if tool.inventing or next_game.game.parsed_piece.name == "own":
            for slot, name, inventing in (2, "set_walls", False), (3, "set_jumps", True):
                choose = partial(self._set_inventing, inventing)
                yield Chip(name, choose, selected=tool.inventing == inventing, slot=slot)

    def rows(self) -> Iterator[Row]:
        app = self.app
        yield heading(say(self.name))
        yield from rules_rows(app, self.next_game.game, 5, 14)
        yield from self._board_rows()
        yield paragraph(self.preview.message, 2, "warning", 14)
        yield SPACER
        printing = Button("print", self._print, enabled=not app.hints_forbidden)
        yield Row(36, Button("save", self._save), Button("open", self._pick), printing)
        back = Button("back", app.screens.back, key="escape")
        buttons = list(self._play_buttons())
        yield Row(46, back, *buttons, shares=(1, 2) if len(buttons) == 1 else (6, 7, 7))

    def _board_rows(self) -> Iterator[Row]:
        next_game = self.next_game
        board = next_game.game
        tool = self._tool
        chosen = "own" if tool.inventing else board.parsed_piece.name
        pieces = [
            PictureButton(name, partial(self._choose, name), selected=name == chosen)
            for name in (*NAMED_PIECES, "own")
        ]
        for first in range(0, len(pieces), PIECES_IN_A_ROW):
            yield Row(60, *pieces[first : first + PIECES_IN_A_ROW], between=4)
        yield caption(say("more.files"), say("more.ranks"))
        yield Row(
            36,
            Stepper("files", str(board.files), lambda steps: self.preview.grow(steps, 0)),
            Stepper("ranks", str(board.ranks), lambda steps: self.preview.grow(0, steps)),
        )
        toggle = partial(next_game.change, misere=not board.misere)
        yield Row(36, Button("misere", toggle, selected=board.misere))
        walls = count_walls(board)
        plus = "+" if next_game.recipe.built else ""  # the share is on top of those built by hand
        yield caption(say("more.walls", walls=walls))
        yield Row(
            36,
            Stepper("percent", f"{plus}{next_game.recipe.percent}%", self._scatter),
            Button("shuffle", self._shuffle),
            Button("clear", next_game.clear_walls, enabled=bool(walls)),
            shares=(6, 6, 4),
        )
        if tool.lifted:
            how = "more.how.start"
        elif tool.inventing:
            how = "more.how.jumps"
        else:
            how = "more.how"
        yield paragraph(say(how), 3, size=14)

    def _set_inventing(self, inventing: bool) -> None:
        self._tool.inventing = inventing

    def _choose(self, name: str) -> None:
        self._tool.inventing = name == "own"
        self.preview.problem = None
        self.next_game.choose_piece(name)

    def _scatter(self, steps: int) -> None:
        percent = self.next_game.recipe.percent + PERCENT_STEP * steps
        self.next_game.change(percent=min(MAX_PERCENT, max(0, percent)))

    def _shuffle(self) -> None:
        percent = self.next_game.recipe.percent or 3 * PERCENT_STEP
        self.next_game.change(percent=percent, seed=self.app.rng.getrandbits(32))

    def _save(self) -> None:
        try:
            path = boards.save(self.next_game.game)
            self.app.notices.tell(Phrase("more.saved", file=printable(path)))
        except Problem as problem:
            self.app.notices.tell(problem.phrase)

    def _print(self) -> None:
        self.app.screens.open(Printing(self.app, self.next_game.game, self.next_game.recipe))

    def _pick(self) -> None:
        self.app.edited_boards.store()
        if found := entries.of_boards(self.app.edited_boards.stored, self.app.pupil, self.preview):
            self.app.screens.open(Picker(self.app, "more.open", found))
        else:
            self.app.notices.tell(Phrase("more.nothing", folder=printable(boards.boards_folder())))

    def _play_buttons(self) -> Iterator[Button]:
        """Yield Play. Against COM, yield a button for each seat, since either may win."""
        next_game = self.next_game
        if next_game.seats.count(PERSON) != 1:
            yield Button("play", partial(self._play, next_game.seats), primary=True, size=19)
            return
        for seat, label in enumerate((say("button.first"), say("button.second"))):
            seats = against(next_game.opponent, seat)
            is_usual = seats == next_game.seats
            name = "play" if is_usual else "other_seat"
            yield Button(name, partial(self._play, seats), label, primary=is_usual)

    def _play(self, seats: Seats) -> None:
        self.next_game.seats = seats
        if match := self.preview.match():
            self.app.screens.open(Play(self.app, match))

    def update(self) -> None:
        recipe = self.next_game.recipe
        if recipe is not self._seen:
            if recipe.game.parsed_piece.name not in ("own", "pawn"):  # undo may change the piece
                self._tool.inventing = False
            self._seen = recipe
            self.app.edited_boards.changed(recipe)
