"""The panel's widgets. A screen makes them afresh each time anything changes."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from math import hypot

from pygame import Rect

from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.inputs import ARROW_STEPS, Key
from gelfand.draw.window.pen import Align, Pen
from gelfand.draw.window.sprites import medal, picture
from gelfand.draw.window.text import fit, font, render
from gelfand.draw.window.theme import Side
from gelfand.match.scene import Tone
from gelfand.support.catalogue import say

Action = Callable[[], object]


class Widget:
    """A plain widget is blank space. The other widgets are built on it."""

    name = ""  # keeps the focus in place from one frame to the next
    key = ""  # the key that presses it, wherever the focus is
    primary = False  # the blue button, which Enter presses too
    enabled = False
    repeats = False  # whether a held key or button counts more than once
    takes_double_click = True  # whether both halves of a double click count
    tapped = False  # whether a player taps it again and again without looking
    rect = Rect(0, 0, 0, 0)

    def place(self, rect: Rect, scale: float) -> None:
        self.rect = rect

    def draw(self, pen: Pen, hovered: bool) -> None:
        pass

    def press(self) -> None:
        pass

    def click(self, pixel: Pixel) -> None:
        self.press()

    def arrow(self, name: str) -> bool:
        """Answer an arrow key while focused, and say whether it did."""
        return self.scroll(ARROW_STEPS[name])

    def scroll(self, steps: int) -> bool:
        return False


@dataclass(eq=False)
class Label(Widget):
    words: str
    size: float = 16
    tone: Tone = "muted"
    _: KW_ONLY
    bold: bool = False
    top: bool = False  # whether the words start at the top, and not in the middle

    def draw(self, pen: Pen, hovered: bool) -> None:
        colour = getattr(pen.theme, self.tone)
        pen.text(
            self.words, self.rect, self.size, colour, bold=self.bold, align="left", top=self.top
        )


@dataclass(eq=False)
class Card(Widget):
    """A card sets off words that should stay in sight from the rest of the panel."""

    words: str

    def draw(self, pen: Pen, hovered: bool) -> None:
        pen.box(self.rect, pen.theme.well)
        pen.text(self.words, pen.inset(self.rect, 10, 4), 16, pen.theme.text, align="left")


@dataclass(eq=False)
class Button(Widget):
    """A button that is given no label looks one up in the catalogue by its name."""

    name: str = field()  # required here, though a plain widget has a default
    action: Action
    label: str = ""
    _: KW_ONLY
    key: str = ""
    enabled: bool = True
    primary: bool = False
    repeats: bool = False
    takes_double_click: bool = True
    selected: bool = False
    wrong: bool = False  # whether it is struck out, as a wrong answer
    size: float = 16
    caption: str = ""  # a smaller line under the label

    def __post_init__(self) -> None:
        self.label = self.label or say(f"button.{self.name}")

    def press(self) -> None:
        self.action()

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        inside = pen.inset(self.rect, 7)
        colour = theme.text
        if not self.enabled:
            pen.framed_box(self.rect, theme.panel, theme.button)
            colour = theme.muted
        elif self.wrong:
            pen.framed_box(self.rect, theme.well, theme.warning)
            colour = theme.warning
        elif self.primary:
            pen.box(self.rect, theme.accent_hover if hovered else theme.accent)
            colour = theme.on_accent
        else:
            fill = theme.button_hover if hovered else theme.button
            pen.framed_box(self.rect, fill, theme.man.text if self.selected else fill)
        if self.caption:
            pen.line(self.caption, inside.move(0, pen.px(self.size * 0.7)), 14, colour)
            inside.move_ip(0, -pen.px(10))
        label = f"✓\xa0{self.label}" if self.selected else self.label
        pen.line(label, inside, self.size, colour, bold=self.primary or self.selected)
        if self.wrong:  # struck out
            stroke = pen.inset(self.rect, 18).inflate(0, pen.px(3) - self.rect.height)
            pen.box(stroke, colour)


@dataclass(eq=False)
class Link(Button):
    """A link is a button that looks like a line of text."""

    align: Align = "left"

    def draw(self, pen: Pen, hovered: bool) -> None:
        colour = pen.theme.text if hovered else pen.theme.man.text
        pen.text(self.label, self.rect, 15, colour, align=self.align)


@dataclass(eq=False, kw_only=True)
class Chip(Button):
    """A small switch in a corner of the stage."""

    icon: str = ""
    slot: int = 0  # its place, counted from the corner, whichever other chips there are
    width: int = 140  # units. Chips that have one slot stand side by side

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        words = pen.inset(self.rect, 4)
        fill = theme.button if hovered or self.selected else theme.panel
        colour = theme.text if hovered or self.selected else theme.muted
        frame = theme.man.text if self.selected else fill
        pen.framed_box(self.rect, fill if self.enabled else theme.background, frame, 16)
        if self.icon:
            icon = picture(self.icon, pen.px(9), colour)
            pen.stamp(icon, (words.left + pen.px(16), words.centery))
        if self.caption:
            pen.line(self.caption, words.move(0, pen.px(10)), 14, theme.warning)
            words.move_ip(0, -pen.px(9))
        pen.line(self.label, words, 14, colour, bold=self.selected)


@dataclass(eq=False, kw_only=True)
class MarkChip(Chip):
    """A chip that chooses a pencil mark. The chosen one looks like a marked square."""

    width: int = 44

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        if self.selected:
            pen.box(self.rect, theme.accent, 16)
            pen.box(pen.inset(self.rect, 4, 4), theme.light, 12)
        else:
            pen.box(self.rect, theme.button_hover if hovered else theme.button, 16)
        pen.line(
            self.label, self.rect, 24, theme.pencil if self.selected else theme.text, bold=True
        )


class PictureButton(Button):
    """A button with the picture of the same name above its label."""

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        rect = self.rect
        fill = theme.button_hover if hovered else theme.button
        pen.framed_box(rect, fill, theme.man.text if self.selected else fill)
        pen.stamp(picture(self.name, pen.px(28), theme.text), (rect.centerx, rect.top + pen.px(24)))
        words = pen.inset(rect, 3).move(0, rect.height // 2 - pen.px(13))
        pen.line(self.label, words, 13, theme.text, bold=self.selected)


@dataclass(eq=False, kw_only=True)
class ArrowButton(Button):
    """A button that makes a move. Its arrow points the way that the move goes on screen."""

    direction: tuple[int, int]  # in files and ranks

    def draw(self, pen: Pen, hovered: bool) -> None:
        super().draw(pen, hovered)
        files, ranks = self.direction
        reach = pen.px(20) / hypot(files - ranks, files + ranks)
        across = (files - ranks) * reach
        up = (files + ranks) * reach
        x, y = self.rect.move(0, -pen.px(10)).center
        colour = pen.theme.text if self.enabled else pen.theme.muted
        pen.arrow((x - across, y + up), (x + across, y - up), pen.px(27), colour)


@dataclass(eq=False)
class ProgressBar(Widget):
    share: float

    def draw(self, pen: Pen, hovered: bool) -> None:
        pen.box(self.rect, pen.theme.well)
        filled = Rect(self.rect.topleft, (self.rect.width * self.share, self.rect.height))
        pen.box(filled, pen.theme.accent)


class Medal(Widget):
    def draw(self, pen: Pen, hovered: bool) -> None:
        half = max(1, min(self.rect.height // 2, pen.px(80)))
        pen.stamp(medal(half), self.rect.center)


class Stepper(Widget):
    """A stepper shows a value between two arrows. The wheel and the arrow keys step it too."""

    enabled = True
    repeats = True
    takes_digits = False  # whether its label is a number that can be typed over

    def __init__(self, name: str, label: str, change: Callable[[int], object]) -> None:
        self.name = name
        self.label = label
        self.change = change

    def press(self) -> None:
        self.change(1)

    def click(self, pixel: Pixel) -> None:
        on_the_left = pixel[0] < self.rect.left + self.rect.width * 0.4
        self.change(-1 if on_the_left else 1)

    def scroll(self, steps: int) -> bool:
        self.change(steps)
        return True

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        pen.box(self.rect, theme.button_hover if hovered else theme.button)
        pen.text("‹", pen.inset(self.rect, 12), 22, theme.text, align="left")
        pen.text("›", pen.inset(self.rect, 12), 22, theme.text, align="right")
        pen.line(self.label, pen.inset(self.rect, 20), 16, theme.text)


def seat_stepper(
    name: str, chosen: str, among: Sequence[str], choose: Callable[[str], None]
) -> Stepper:
    """Make a stepper that cycles through the players who may take a seat."""

    def change(steps: int) -> None:
        choose(among[(among.index(chosen) + steps) % len(among)])

    return Stepper(name, say(f"seat.{chosen}"), change)


class LongStepper(Stepper):
    """A stepper with a second pair of arrows, which go by tens, as ↑ and ↓ do."""

    ARROWS = ("−10", -10), ("‹", -1), ("", 0), ("›", 1), ("+10", 10)

    def click(self, pixel: Pixel) -> None:
        part = (pixel[0] - self.rect.left) * len(self.ARROWS) // self.rect.width
        _, steps = self.ARROWS[part]
        self.change(steps)

    def arrow(self, name: str) -> bool:
        return self.scroll(ARROW_STEPS[name] * (10 if name in ("up", "down") else 1))

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        pen.box(self.rect, theme.button_hover if hovered else theme.button)
        part = self.rect.copy()
        part.width //= len(self.ARROWS)
        for arrow, steps in self.ARROWS:
            size = 15 if abs(steps) == 10 else 22
            pen.line(arrow or self.label, part, size, theme.text, bold=not arrow)
            part.move_ip(part.width, 0)


def draw_notice(pen: Pen, words: str, column: Rect, focused: Widget | None) -> None:
    """Draw a notice over the top of the panel, where it hides no position."""
    room = pen.inset(column, 20, 18)
    room.height = fit(words, pen.px(15), False, *room.size).height
    box = pen.inset(room, -14, -12)
    if focused and box.colliderect(focused.rect):  # the focus must stay in sight
        return
    pen.framed_box(box, pen.theme.well, pen.theme.focus)
    pen.text(words, room, 15, pen.theme.text, align="left")


@dataclass(eq=False, kw_only=True)
class Tile(Button):
    """A tile is a numbered button. A challenge's tile gets a tick or a medal once it is won."""

    won: bool = False
    medal: bool = False

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        rect = self.rect
        if self.selected:
            pen.framed_box(rect, theme.accent, theme.text)
            colour = theme.on_accent
        else:
            fill = theme.button_hover if hovered else theme.button
            pen.framed_box(rect, fill, fill)
            colour = theme.text
        if self.medal:  # its number is on it
            half = rect.height * 9 // 20 + 1
            pen.stamp(medal(half, starred=False), rect.center)
            number = render(self.label, pen.px(13), True, theme.ink)
            pen.stamp(number, (rect.centerx, rect.centery + half * 0.35))
            return
        lowered = pen.px(3) if self.won else 0  # to make room for the tick
        pen.line(self.label, rect.move(0, lowered), 15, colour, bold=self.selected)
        if self.won:
            tick = render("✓", pen.px(13), True, colour)
            pen.stamp(tick, (rect.right - pen.px(8), rect.top + pen.px(9)))


@dataclass(eq=False)
class Field(Widget):
    """A field holds one line of text, and takes all that is typed while it has the focus."""

    name = "field"
    enabled = True

    words: str
    caret: int | None  # how many characters stand before it, if it is shown
    wrong: bool
    on_press: Action
    on_text: Callable[[str], None]
    on_key: Callable[[Key], bool]

    def press(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        pen.framed_box(self.rect, theme.well, theme.warning if self.wrong else theme.accent)
        room = pen.inset(self.rect, 10, 4)
        size = 22 if len(self.words) < 10 else 15
        if self.caret is None:
            pen.text(self.words, room, size, theme.text, bold=True)
        else:
            self._draw_with_caret(pen, room, size)

    def _draw_with_caret(self, pen: Pen, room: Rect, size: float) -> None:
        face = font(pen.px(size), True)
        width, _ = face.size(self.words)
        to_caret, _ = face.size(self.words[: self.caret])
        line = Rect(room.centerx - width // 2, room.top, width + 1, room.height)
        if width > room.width:  # slide it along, to keep the caret in sight
            line.left = min(room.left, room.right - to_caret)
        clip = pen.surface.get_clip()
        pen.surface.set_clip(room.clip(clip))
        pen.text(self.words, line, size, pen.theme.text, bold=True, align="left")
        pen.surface.set_clip(clip)
        caret = Rect(line.left + to_caret, 0, pen.px(2), pen.px(size * 1.2))
        caret.centery = room.centery
        pen.fill(caret, pen.theme.focus)


@dataclass(eq=False)
class PlayerCard(Widget):
    seat: int
    title: str
    detail: str
    side: Side
    active: bool

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        rect = self.rect
        pen.framed_box(rect, theme.well, self.side.colour if self.active else theme.well)
        pen.badge(str(self.seat + 1), (rect.left + pen.px(23), rect.centery), pen.px(11), self.side)
        line = Rect(rect.left + pen.px(43), 0, rect.width - pen.px(48), pen.px(20))
        title = line.move(0, rect.centery - line.height)
        detail = line.move(0, rect.centery)
        pen.text(self.title, title, 16, theme.text, bold=True, align="left")
        pen.text(self.detail, detail, 13, theme.muted, align="left")
