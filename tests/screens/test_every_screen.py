"""What must hold on every screen, in every language and theme."""

from collections import Counter
from itertools import combinations, cycle

import pygame
import pytest

from driver import Driver
from gelfand.draw.window import text
from gelfand.draw.window.layout import DEFAULT_SIZE
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import THEMES
from gelfand.draw.window.widgets import Button, Chip, Link, Tile
from gelfand.support import catalogue
from gelfand.support.platforms import WINDOWS
from tour import tour, tour_of_the_ideas

SIZES = [DEFAULT_SIZE, (640, 480)]
if not WINDOWS:  # Wine is slow, and all that Windows could change here is how the font is measured
    SIZES += [(600, 1000), (1920, 1080)]

# The languages and the themes take turns. The smallest window is also seen in English.
LOOKS = list(zip(catalogue.languages(), cycle(THEMES)))
WALKS = [(language, size, theme) for size, (language, theme) in zip(SIZES, cycle(LOOKS))]
WALKS.append(("en", SIZES[1], "light"))


class Writing:
    """A record of the text that is drawn."""

    def __init__(self, monkeypatch):
        self.places = []  # words, and the middle of their box
        self.colours = set()  # a text's colour, and the commonest colour behind it
        self.tiny = set()  # lines that are under 9 pixels high
        write, render = Pen.text, text.render

        def spy_on_writing(pen, words, rect, size, colour, **options):
            self.places.append((words.removeprefix("✓\xa0"), rect.center))
            self.colours.add((colour, colour_behind(rect, pen.surface)))
            write(pen, words, rect, size, colour, **options)

        def spy_on_rendering(line, size, bold, colour):
            if size < 9:
                self.tiny.add(line)
            return render(line, size, bold, colour)

        monkeypatch.setattr(Pen, "text", spy_on_writing)
        monkeypatch.setattr(text, "render", spy_on_rendering)
        monkeypatch.setattr("gelfand.draw.window.widgets.render", spy_on_rendering)


def colour_behind(rect, surface):
    row = (tuple(surface.get_at((x, rect.centery))) for x in range(rect.left, rect.right, 5))
    return Counter(row).most_common(1)[0][0]


def contrast(*colours):
    """The ratio that the Web Content Accessibility Guidelines define."""

    def luminance(colour):
        linear = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in pygame.Color(colour).normalize()[:3]
        )
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def check_that_everything_has_room(ui):
    assert ui.window.pen.cut == []
    frame = ui.screen.frame
    for widget in ui.screen.widgets:
        assert (frame.stage if isinstance(widget, Chip) else frame.panel).contains(widget.rect)
    for one, other in combinations(ui.screen.widgets, 2):
        assert not one.rect.inflate(0, -2).colliderect(other.rect)


def check_that_the_text_can_be_read(writing):
    assert writing.tiny == set()
    assert [pair for pair in writing.colours if contrast(*pair) < 4.5] == []


def check_that_it_writes_its_own_words_in_its_own_place(widget, writing):
    if isinstance(widget, Tile) and widget.medal:  # its number is part of the medal
        return
    seen = {words for words, middle in writing.places if widget.rect.collidepoint(middle)}
    fields = "words", "label", "caption", "title", "detail"
    assert {getattr(widget, field, "") for field in fields} <= seen | {""}


def check_that_it_looks_chosen_or_blue_only_when_it_is(button, pen):
    edge = pen.surface.get_at(button.rect.midtop)
    stands_out = edge in map(pygame.Color, (pen.theme.accent, pen.theme.man.text, pen.theme.text))
    assert stands_out == (button.primary or button.selected), button.name


def check_that_tab_reaches_every_control_and_the_focus_shows(ui, controls):
    for widget in controls:
        ui.keys("tab")
        ui.draw()
        ring = pygame.display.get_surface().get_at((widget.rect.left - 3, widget.rect.centery))
        assert (ui.screen.focus, ring) == (widget.name, pygame.Color(ui.app.theme.focus))
    ui.keys("tab")


def watch_for_moving_controls(ui, faults):
    """From now on, record any control that a click moves while the same screen stays on top."""
    click_at = ui.click_at

    def places():
        return {each.name: each.rect for each in ui.screen.widgets if each.name}

    def checked_click(pixel, after=0.41):
        ui.send(after=after)
        screen, before = ui.screen, places()
        click_at(pixel, 0)
        moved = [name for name, rect in places().items() if before.get(name, rect) != rect]
        if ui.screen is screen and moved:
            clicked = [name for name, rect in before.items() if rect.collidepoint(pixel)]
            faults.append(f"On {ui.at}, a click on {clicked} moved {moved}")

    ui.click_at = checked_click


class Inspector:
    """Makes every check at a stop of the tour."""

    def __init__(self, ui, writing, presses_tab):
        self.ui = ui
        self.writing = writing
        self.presses_tab = presses_tab
        self.looks = set()  # of the buttons so far: whether blue, and whether chosen
        self.tabbed_through = set()

    def inspect(self):
        ui = self.ui
        ui.draw()
        check_that_everything_has_room(ui)
        check_that_the_text_can_be_read(self.writing)
        assert sum(widget.primary for widget in ui.screen.widgets) <= 1
        if ui.notice:  # which lies over some widgets, and is no ground of theirs
            ui.screen.draw(ui.window.pen)
        for widget in ui.screen.widgets:
            self._inspect_alone(widget)
        controls = [widget for widget in ui.screen.widgets if widget.enabled]
        names = tuple(widget.name for widget in controls)
        if self.presses_tab and names not in self.tabbed_through and not ui.screen.focus:
            self.tabbed_through.add(names)
            check_that_tab_reaches_every_control_and_the_focus_shows(ui, controls)

    def _inspect_alone(self, widget):
        pen = self.ui.window.pen
        self.writing.places.clear()
        widget.draw(pen, False)
        check_that_it_writes_its_own_words_in_its_own_place(widget, self.writing)
        if isinstance(widget, Button) and not isinstance(widget, Link) and widget.enabled:
            check_that_it_looks_chosen_or_blue_only_when_it_is(widget, pen)
            self.looks.add((widget.primary, widget.selected))


@pytest.mark.parametrize(
    ("stops", "language", "size", "theme"),
    [
        *((tour, *walk) for walk in WALKS),
        (tour_of_the_ideas, "en", (1024, 768), "dark"),
        (tour_of_the_ideas, "vi", (640, 480), "light"),
        (tour_of_the_ideas, "vi", (600, 1000), "dark"),
    ],
    ids=lambda value: getattr(value, "__name__", str(value)),
)
def test_every_screen_can_be_read_and_used(stops, language, size, theme, monkeypatch):
    ui = Driver(size=size, language=language)
    ui.draw_only_when_asked()
    ui.click("settings", theme, "back")
    ui.click_at((0, 0))
    writing = Writing(monkeypatch)
    inspector = Inspector(ui, writing, presses_tab=(language, size) == ("en", DEFAULT_SIZE))
    faults = []
    watch_for_moving_controls(ui, faults)
    for stop in stops(ui):
        try:
            inspector.inspect()
        except AssertionError as fault:
            faults.append(f"At the stop '{stop}': {fault}")
            writing.tiny.clear()
            writing.colours.clear()
    assert not faults, "\n".join(faults)
    assert len(writing.colours) > 5
    assert inspector.looks >= {(False, False), (True, False)}
    assert (False, True) in inspector.looks or stops is not tour


def test_text_that_does_not_fit_is_noticed(ui):
    ui.window.pen.text(
        "far too many words for so small a box", pygame.Rect(0, 0, 60, 24), 16, "#ffffff"
    )
    assert ui.window.pen.cut


@pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))
def test_the_digits_and_coordinates_on_the_board_stand_out(theme):
    badges = [(side.digit, side.colour) for side in (theme.com, theme.man, theme.nobody)]
    for pair in [*badges, (theme.on_accent, theme.cross), (theme.muted, theme.background)]:
        assert contrast(*pair) >= 4.5


@pytest.mark.parametrize("size", [(600, 1000), (720, 1280), (768, 1024), (800, 900)], ids=str)
def test_in_a_portrait_window_the_board_gets_half_the_height(size):
    view = Driver(size=size).screen.view
    heights = [y for _, y in view.map.geometry.outline(view.stage)]
    assert max(heights) - min(heights) >= size[1] / 2
