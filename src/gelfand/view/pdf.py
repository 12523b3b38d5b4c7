"""Worksheets as two PDF files: the pupils' pages, and their key."""

import io
import zlib
from pathlib import Path

import pydyf

from gelfand.coach.sheets import Page
from gelfand.view.worksheet import DOTS_AN_INCH, PAPERS, draw_page


class Booklets:
    def __init__(self, paper: str) -> None:
        self._paper, self._sheets, self._key = paper, pydyf.PDF(), pydyf.PDF()

    def add(self, page: Page) -> None:
        for pdf in self._sheets, self._key:
            surface = draw_page(page, pdf is self._key, self._paper).surface
            _add_picture(pdf, surface.get_buffer().raw[1::4], *PAPERS[self._paper])

    def files(self, path: Path) -> dict[Path, bytes]:
        found = {}
        for name, pdf in (
            (path, self._sheets),
            (path.with_name(f"{path.name[:-4]}-key.pdf"), self._key),
        ):
            pdf.write(output := io.BytesIO())
            found[name] = output.getvalue()
        return found


def _add_picture(pdf: pydyf.PDF, greys: bytes, width: int, height: int) -> None:
    """A page that is one picture, a byte a dot."""
    form = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height}
    form |= {"ColorSpace": "/DeviceGray", "BitsPerComponent": 8, "Filter": "/FlateDecode"}
    pdf.add_object(picture := pydyf.Stream([zlib.compress(greys, 4)], form))
    points = [round(dots * 72 / DOTS_AN_INCH, 2) for dots in (width, height)]
    pdf.add_object(contents := pydyf.Stream())
    contents.set_matrix(points[0], 0, 0, points[1], 0, 0)
    contents.draw_x_object("Sheet")
    pictures = pydyf.Dictionary({"Sheet": picture.reference})
    page = {"Type": "/Page", "Parent": pdf.pages.reference, "Contents": contents.reference}
    page["MediaBox"] = pydyf.Array([0, 0, *points])
    page["Resources"] = pydyf.Dictionary({"XObject": pictures})
    pdf.add_page(pydyf.Dictionary(page))
