"""The screen that guides the pencil back from the end, as the lesson does, but in any game."""

from collections.abc import Iterator

from gelfand.coach.guide import Guide
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Chip
from gelfand.game import Rules
from gelfand.match.analysis import Analysis
from gelfand.match.match import Match, against
from gelfand.match.scene import Scene
from gelfand.notation.choose import notation_of, tell
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.choices import choice_rows, rules_card
from gelfand.screens.parts.pencil_tool import PencilTool
from gelfand.screens.play import Play


class Marking(Screen):
    name = "mark.name"

    def __init__(self, app: App, game: Rules) -> None:
        self.app = app
        self.pencil = app.pupil.pencil(game)
        self.pencil.pick_up()
        self._tool = PencilTool(app, self, self.pencil)
        self._tool.stays_in_hand = True
        self._guide = Guide(self.pencil, self._play)
        self._tool.mend = self._guide.mend
        self._looking_at = notation_of(game).map.top  # on a map that is too large to be seen whole
        super().__init__(self._tool)

    @property
    def analysis(self) -> Analysis:
        return self._guide.analysis

    def _play(self, seat: int) -> None:
        match = Match(self.pencil.game, against("tricky", seat), pencilled=True)
        self.app.screens.open(Play(self.app, match))

    def update(self) -> None:
        if self.pencil.marks.positions and not self.pencil.checked:
            self.pencil.check()
        self._guide.update()
        while self._guide.sounds:
            self.app.sound(self._guide.sounds.pop(0))
        if prompt := self._guide.prompt:
            self._looking_at = prompt.position or self.pencil.game.start

    def scene(self) -> Scene:
        bare = Scene(self.pencil.game, follow=self._looking_at).with_start_named()
        return self._guide.scene(self._tool.over(bare))

    def chips(self) -> Iterator[Chip]:
        yield from self._tool.chips()
        yield from self._tool.rub_chip()

    def rows(self) -> Iterator[Row]:
        game = self.pencil.game
        yield heading(tell(game, self.name))
        yield paragraph(tell(game, "mark.task"), 3.3, "text", 17)
        yield rules_card(game)
        words, tone = self._guide.remark()
        yield paragraph(words, 5, tone, 17)
        yield from choice_rows(self._guide.choices())
        yield SPACER
        yield paragraph(tell(game, "pencil.how"), 3, size=15)
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
