"""Where the fonts, the icon and the language catalogues are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

# A wheel carries the folder inside the package. An editable install leaves it in the checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"


def font_file(bold: bool) -> Path:
    # reportlab needs TrueType. Each has a `prep` table, which turns off FreeType's slow hinter.
    return ASSETS / "fonts" / ("Inter-SemiBold.ttf" if bold else "Inter-Regular.ttf")
