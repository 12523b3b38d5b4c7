"""The settings, and erasing one pupil's work before the next begins."""

from collections.abc import Iterator
from functools import partial

from gelfand.draw.window.layout import SPACER, Row, caption, heading, paragraph
from gelfand.draw.window.widgets import Button, Link, Stepper
from gelfand.screens.keys import KeyList
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.storage.profile import THEME_NAMES
from gelfand.support.catalogue import Phrase, next_language, say


def footer(app: App) -> Row:
    """Return the links at the foot of the window's first screen."""
    codes = sorted({next_language(0), next_language()})  # this language and the next
    names = " · ".join(Phrase("language.name").text(code) for code in codes)
    language = Link("language", lambda: app.set_language(next_language()), names)
    settings = Link("settings", lambda: app.screens.open(SettingsPanel(app)), align="centre")
    keys = Link("keys", lambda: app.screens.open(KeyList(app)), align="right")
    return Row(24, language, settings, keys, shares=(8, 5, 4))


class SettingsPanel(Screen):
    name = "settings.name"

    def __init__(self, app: App) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._asking = False

    def _ask(self, asking: bool) -> None:
        self._asking = asking
        if self.focus:
            self.focus = "keep" if asking else "reset"

    def _step_language(self, steps: int) -> None:
        self.app.set_language(next_language(steps))

    def _erase(self) -> None:
        self._ask(False)
        erased = self.app.pupil.forget()
        self.app.notices.tell(Phrase("settings.erased" if erased else "settings.not_erased"))

    def rows(self) -> Iterator[Row]:
        app = self.app
        settings = app.settings
        change = app.profile.change
        yield heading(say(self.name))
        yield caption(say("settings.language"))
        yield Row(42, Stepper("language", say("language.name"), self._step_language), gap=14)
        yield caption(say("settings.theme"))
        themes = [
            Button(theme, partial(change, theme=theme), selected=settings.theme == theme)
            for theme in THEME_NAMES
        ]
        yield Row(42, *themes, gap=20)
        yield Row(42, Button("sound", app.toggle_sound, selected=settings.sound))
        animate = partial(change, animation=not settings.animation)
        yield Row(42, Button("animation", animate, selected=settings.animation))
        yield Row(42, Button("full", app.toggle_fullscreen, selected=app.fullscreen))
        switch = partial(change, hints=not settings.hints)
        hide = Button("no_hints", switch, selected=not app.hints, enabled=not app.hints_forbidden)
        yield Row(42, hide, gap=14)
        if self._asking:
            keep = Button("keep", partial(self._ask, False), key="escape")
            yield paragraph(say("settings.sure"), 3, "warning")
            yield Row(42, keep, Button("erase", self._erase))
        else:
            yield Row(42, Button("reset", partial(self._ask, True)))
            yield paragraph("", 3)  # so that nothing moves when the question is asked
        yield SPACER
        yield Row(42, Button("back", app.screens.back, key="escape"))
