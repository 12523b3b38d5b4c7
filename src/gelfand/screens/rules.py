"""A game's whole rules, for when they are too long for their panel."""

import textwrap
from collections.abc import Iterator

from gelfand.draw.window.layout import Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Link
from gelfand.game import Rules
from gelfand.notation import describe
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.screens.parts.pages import Pages
from gelfand.support.catalogue import say

LETTERS_A_PAGE = 600


def rules_link(app: App, game: Rules) -> Link:
    return Link("all_rules", lambda: app.screens.open(RulesPage(app, game)), align="right")


def rules_rows(app: App, game: Rules, lines: int, size: float) -> Iterator[Row]:
    """Yield the rules in that many lines, or else their beginning and a link to the rest."""
    letters_a_line = round(600 / size)
    rules = describe.rules(game)
    if len(rules) <= lines * letters_a_line:
        yield paragraph(rules, lines, size=size)
        return
    beginning = textwrap.shorten(rules, (lines - 1) * letters_a_line, placeholder="…")
    yield Row((lines - 1) * size * 1.42, *paragraph(beginning, size=size).widgets, gap=0)
    yield Row(size * 1.42, rules_link(app, game))


class RulesPage(Screen):
    name = "rules.name"

    def __init__(self, app: App, game: Rules) -> None:
        self.app = app
        self._texts = textwrap.wrap(describe.rules(game), LETTERS_A_PAGE, break_on_hyphens=False)
        self._pages = Pages(len(self._texts))
        super().__init__(self._pages, Backdrop(app.screens.top))

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        yield paragraph(self._texts[self._pages.index], 0, "text")
        yield from self._pages.rows()
        yield Row(42, Button("back", self.app.screens.back, key="escape", primary=True))
