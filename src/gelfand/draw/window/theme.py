"""A theme holds the colours. All text has a contrast of at least 4.5:1 with its background."""

from typing import NamedTuple

Colour = str  # "#rrggbb"


class Side(NamedTuple):
    """A side holds one player's colours."""

    colour: Colour
    digit: Colour  # on `colour`
    text: Colour  # on the panel


class Theme(NamedTuple):
    background: Colour = "#161b24"
    panel: Colour = "#1f2633"
    well: Colour = "#161b24"
    button: Colour = "#2e384a"
    button_hover: Colour = "#3b475d"
    accent: Colour = "#1d76c4"
    accent_hover: Colour = "#1867ad"
    on_accent: Colour = "#ffffff"
    focus: Colour = "#ffd45e"
    text: Colour = "#f1f3f7"
    muted: Colour = "#b0b9c8"
    warning: Colour = "#ffb4a0"

    light: Colour = "#efe6d2"
    dark: Colour = "#b9a583"
    rim: Colour = "#4d4231"
    goal: Colour = "#ffd45e"
    trap: Colour = "#f2a99c"  # in place of `goal`, where arriving loses
    pencil: Colour = "#4a2a9e"
    bundle: Colour = "#56698c"  # behind counters that an idea takes together
    lit: Colour = "#ff8fa3"  # behind those that spoil its pattern
    wall: Colour = "#39404d"
    mortar: Colour = "#6a7384"
    ink: Colour = "#1c222e"
    star: Colour = "#14604a"
    cross: Colour = "#8c2f24"

    com: Side = Side("#d9640d", "#10141b", "#ffa866")
    man: Side = Side("#1d76c4", "#ffffff", "#86c1fa")
    advice: Side = Side("#1f9d6b", "#ffffff", "#6fdcae")  # of a move that is recommended
    nobody: Side = Side("#525d78", "#ffffff", "#b0b9c8")

    def side(self, ink: str) -> Side:
        """Return the colours for one of a scene's inks."""
        found: Side | Colour = getattr(self, ink)
        return found if isinstance(found, Side) else Side(found, self.on_accent, self.text)


DARK = Theme()

# For projectors, which wash a dark picture out.
LIGHT = Theme(
    background="#ffffff",
    panel="#eef0f4",
    well="#ffffff",
    button="#d5dae4",
    button_hover="#c3cad8",
    focus="#8a4b00",
    text="#141922",
    muted="#434c5c",
    warning="#9c2313",
    com=DARK.com._replace(text="#964000"),
    advice=DARK.advice._replace(text="#14604a"),
    man=DARK.man._replace(text="#0f5699"),
)
THEMES = {"dark": DARK, "light": LIGHT}
