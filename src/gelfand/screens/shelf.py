"""More games shows the classic games as pictures, and leads to the editor."""

from collections.abc import Iterator
from functools import partial

from gelfand.draw.window.inputs import Key
from gelfand.draw.window.layout import SPACER, Frame, Row, heading, paragraph
from gelfand.draw.window.shelf import COLUMNS, EditorTile, GameTile, place_tiles
from gelfand.draw.window.stage import BareStage
from gelfand.draw.window.widgets import Button, Label, ProgressBar, Widget
from gelfand.games.classics.table import SHELF
from gelfand.match.scene import Scene
from gelfand.match.setup.next_game import NextGame
from gelfand.notation import describe
from gelfand.notation.choose import notation_of
from gelfand.screens.editor import Editor
from gelfand.screens.game_page import GamePage
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.support.catalogue import say

EDITOR = "rules"
TILES = *SHELF, EDITOR
TILE_STEPS = {"left": -1, "right": 1, "up": -COLUMNS, "down": COLUMNS}

# Smaller numbers for the pictures of those games whose usual ones would be hard to make out.
PICTURED = {"wythoff": (4, 6), "kayles": (2, 1), "grundy": (2, 1), "sticks": (4,)}


class Shelf(Screen):
    name = "shelf.name"

    def __init__(self, app: App, next_game: NextGame) -> None:
        super().__init__()
        self.app = app
        self.view = BareStage()
        self._next_game = next_game
        self._last_focus = ""
        self._games = {name: each.make(each.usual) for name, each in SHELF.items()}
        self._pictures = {
            name: notation_of(each.make(PICTURED.get(name, each.usual)))
            for name, each in SHELF.items()
        }

    def _open(self, name: str) -> None:
        self.app.screens.open(GamePage(self.app, self._games[name]))

    def _to_editor(self) -> None:
        """Open the editor in place of this screen, since it edits the start screen's game."""
        self.app.screens.replace(Editor(self.app, self._next_game))

    def update(self) -> None:
        self._last_focus = self.focus

    def shortcuts(self) -> Iterator[str]:
        yield "cursor"

    def on_key(self, key: Key) -> bool:
        if key.name not in TILE_STEPS:
            return False
        index = 0
        if self._last_focus in TILES:
            index = TILES.index(self._last_focus) + TILE_STEPS[key.name]
        self.focus = TILES[max(0, min(index, len(TILES) - 1))]
        return True

    def scene(self) -> Scene:
        """Return a scene for a panel that opens over the shelf. The shelf itself shows none."""
        game = self._next_game.game
        return Scene(game, game.start)

    def _tile(self, name: str) -> GameTile:
        open_it = partial(self._open, name)
        progress = self.app.pupil.progress
        return GameTile(
            name,
            open_it,
            say(f"shelf.{name}"),
            notation=self._pictures[name],
            won=name in progress.shelf,
            medal=name in progress.shelf_medals,
        )

    def arrange(self, frame: Frame) -> None:
        games = [self._tile(name) for name in SHELF]
        editor = EditorTile(EDITOR, self._to_editor, say("more.name"), caption=say("shelf.editor"))
        place_tiles(games, editor, frame)
        tiles: list[Widget] = [*games, editor]
        self.widgets = tiles  # so that the panel can tell of the one that is pointed at
        super().arrange(frame)
        self.widgets = [*tiles, *self.widgets]

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        yield paragraph(say("shelf.about"), 4)
        count = len(self.app.pupil.progress.shelf.intersection(SHELF))
        yield Row(24, Label(say("shelf.won", count=count, total=len(SHELF)), 14), gap=4)
        yield Row(10, ProgressBar(count / len(SHELF)), gap=44)
        tile = self.hovered_widget or self.focused
        game = self._games.get(tile.name) if tile else None
        name = say(f"shelf.{tile.name}") if tile and game else ""
        yield Row(28, Label(name, 20, "text", bold=True), gap=4)
        yield paragraph(describe.rules(game) if game else "", 6, "text")
        yield SPACER
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
