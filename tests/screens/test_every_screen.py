"""What must hold on every screen, in every language and theme."""

from collections import Counter
from itertools import combinations

import pygame
import pytest

from driver import Driver
from gelfand.system.platforms import WINDOWS
from gelfand.text import catalogue
from gelfand.view import text
from gelfand.view.pen import Pen
from gelfand.view.theme import THEMES
from gelfand.view.widgets import Button, Chip, Link, Tile
from tour import tour

# Wine is slow, and all that Windows could change here is how the font is measured.
SIZES = [(640, 480)] if WINDOWS else [(1120, 720), (640, 480), (600, 1000), (1920, 1080)]


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("language", catalogue.languages())
def test_no_text_overflows_its_box_and_no_widget_overlaps_another(language, size):
    ui = Driver(size=size, language=language)
    ui.draw_only_when_asked()
    for stop in tour(ui):
        ui.draw()
        assert ui.window.pen.cut == [], stop
        rects = [widget.rect for widget in ui.screen.widgets]
        frame = ui.screen.frame
        for widget in ui.screen.widgets:
            assert (frame.stage if isinstance(widget, Chip) else frame.panel).contains(
                widget.rect
            ), stop
        assert not any(a.inflate(0, -2).colliderect(b) for a, b in combinations(rects, 2)), stop


@pytest.mark.parametrize("language", catalogue.languages())
def test_no_text_is_under_9_pixels_in_a_small_window(language, monkeypatch):
    tiny, render = set(), text.render

    def spy(line, size, bold, colour):
        if size < 9:
            tiny.add(line)
        return render(line, size, bold, colour)

    monkeypatch.setattr(text, "render", spy)
    monkeypatch.setattr("gelfand.view.widgets.render", spy)
    ui = Driver(size=(640, 480), language=language)
    ui.draw_only_when_asked()
    for _ in tour(ui):
        ui.draw()
    assert tiny == set()


def test_each_widget_writes_its_own_words_in_its_own_place(ui, monkeypatch):
    written, draw = [], Pen.text

    def spy(pen, words, rect, *others, **options):
        written.append((words.removeprefix("✓\xa0"), rect.center))
        draw(pen, words, rect, *others, **options)

    monkeypatch.setattr(Pen, "text", spy)
    ui.draw_only_when_asked()
    for stop in tour(ui):
        for widget in ui.screen.widgets:
            if isinstance(widget, Tile) and widget.medal:  # its number is part of the medal
                continue
            written.clear()
            widget.draw(ui.window.pen, False)
            seen = {words for words, middle in written if widget.rect.collidepoint(middle)}
            fields = "words", "label", "caption", "title", "detail"
            assert {getattr(widget, field, "") for field in fields} <= seen | {""}, stop


def test_no_screen_has_two_blue_buttons(ui):
    ui.draw_only_when_asked()
    for stop in tour(ui):
        assert sum(widget.primary for widget in ui.screen.widgets) <= 1, stop


def test_a_button_looks_chosen_or_blue_only_when_it_is(ui):
    ui.draw_only_when_asked()
    looks = set()
    for stop in tour(ui):
        theme = ui.app.theme
        for button in ui.screen.widgets:
            is_boxed = isinstance(button, Button) and not isinstance(button, Link)
            if not (is_boxed and button.enabled):
                continue
            ui.window.pen.surface.set_clip(None)
            button.draw(ui.window.pen, False)
            edge = ui.window.pen.surface.get_at(button.rect.midtop)
            stands_out = edge in map(pygame.Color, (theme.accent, theme.man.text, theme.text))
            assert stands_out == (button.primary or button.selected), (stop, button.name)
            looks.add((button.primary, button.selected))
    assert looks >= {(False, False), (False, True), (True, False)}


def test_text_that_does_not_fit_is_noticed(ui):
    ui.window.pen.text(
        "far too many words for so small a box", pygame.Rect(0, 0, 60, 24), 16, "#ffffff"
    )
    assert ui.window.pen.cut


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


@pytest.mark.parametrize("theme", THEMES)
def test_all_text_stands_out_from_the_pixels_that_it_is_drawn_on(ui, theme, monkeypatch):
    pairs, draw = set(), Pen.text

    def spy(pen, words, rect, size, colour, **options):
        row = (
            tuple(pen.surface.get_at((x, rect.centery))) for x in range(rect.left, rect.right, 5)
        )
        pairs.add((colour, Counter(row).most_common(1)[0][0]))
        draw(pen, words, rect, size, colour, **options)

    monkeypatch.setattr(Pen, "text", spy)
    ui.click("settings", theme, "back")
    list(tour(ui))
    assert len(pairs) > 10
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))
def test_the_digits_and_coordinates_on_the_board_stand_out(theme):
    badges = [(side.digit, side.colour) for side in (theme.com, theme.man, theme.nobody)]
    for pair in [*badges, (theme.on_accent, theme.cross), (theme.muted, theme.background)]:
        assert contrast(*pair) >= 4.5


def test_tab_reaches_every_control_and_the_focus_shows(ui):
    ui.draw_only_when_asked()
    seen = set()
    for stop in tour(ui):
        controls = [widget for widget in ui.screen.widgets if widget.enabled]
        if (names := tuple(widget.name for widget in controls)) in seen or ui.screen.focus:
            continue
        seen.add(names)
        for widget in controls:
            ui.keys("tab")
            ui.draw()
            ring = pygame.display.get_surface().get_at((widget.rect.left - 3, widget.rect.centery))
            assert (ui.screen.focus, ring) == (widget.name, pygame.Color(ui.app.theme.focus)), stop
        ui.keys("tab")


@pytest.mark.parametrize("size", [(600, 1000), (720, 1280), (768, 1024), (800, 900)], ids=str)
def test_in_a_portrait_window_the_board_gets_half_the_height(size):
    view = Driver(size=size).screen.view
    heights = [y for _, y in view.map.geometry.outline(view.stage)]
    assert max(heights) - min(heights) >= size[1] / 2
