"""Where the fonts, the icon and the language catalogues are."""

import re
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

# A wheel carries the folder inside the package. An editable install leaves it in the checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"


# Chess pieces, box drawing and shapes come from a second font, but for the few that Inter has.
SYMBOLS = re.compile("((?:(?![■□▢▪▲△▶▷►▻▼▽◀◁◄◅◆◇◊○●◦◯☀★☆☼♡♥⚠✓✗❖❤➀-➈])[\u2500-\u27bf])+)")


def runs(line: str) -> list[tuple[str, bool]]:
    """Split a line into the runs that one font draws, and say of each whether it is symbols."""
    return [(run, index % 2 == 1) for index, run in enumerate(SYMBOLS.split(line)) if run]


def font_file(bold: bool, symbols: bool = False) -> Path:
    if symbols:
        return ASSETS / "fonts" / "DejaVuSansMono.ttf"
    # reportlab needs TrueType. Each has a `prep` table, which turns off FreeType's slow hinter.
    return ASSETS / "fonts" / ("Inter-SemiBold.ttf" if bold else "Inter-Regular.ttf")
