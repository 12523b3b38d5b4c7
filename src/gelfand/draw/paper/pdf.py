"""Pages as a PDF file, with real lines and with text in an embedded font."""

import io
import os
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from hashlib import blake2b

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gelfand.boards.square import Point
from gelfand.draw.outlines import PICTURES
from gelfand.draw.paper.drawing import Drawing, Item, Line, Patch, Picture, Text, font
from gelfand.match.slices import Sliced, in_background
from gelfand.support.assets import runs
from gelfand.support.errors import BadInput, quote

ITEMS_A_SLICE = 300


def as_pdf(pages: Iterable[Drawing], title: str) -> Sliced[bytes]:
    """Write the pages, and leave reportlab's settings as a script that uses it had them."""
    usual = rl_config.useA85, rl_config.canvas_basefontname
    rl_config.useA85 = 0  # ASCII85 is slow, and makes the file a quarter larger
    rl_config.canvas_basefontname = font(False, False).fontName  # the default font is not embedded
    try:
        return (yield from _written(pages, title))
    finally:
        rl_config.useA85, rl_config.canvas_basefontname = usual


def _written(pages: Iterable[Drawing], title: str) -> Sliced[bytes]:
    file = io.BytesIO()
    date = _date()
    canvas = Canvas(file, invariant=True)
    canvas.setDateFormatter(lambda *_: date)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Gelfand")
    pictures = set()
    for page in pages:
        canvas.setPageSize(page.size)
        canvas.transform(1, 0, 0, -1, 0, page.size[1])  # so that y runs down
        canvas.setLineJoin(1)
        for index, item in enumerate(page.items):
            if index % ITEMS_A_SLICE == 0:
                yield
            _draw(canvas, item)
        pictures |= {item.name for item in page.items if isinstance(item, Picture)}
        canvas.showPage()
    for name in sorted(pictures):  # each is stored once, however often it is used
        canvas.beginForm(name, -1, -1, 1, 1)
        for outline in PICTURES[name]:
            canvas.drawPath(_path(canvas, outline), stroke=0, fill=1)
        canvas.endForm()
    yield from in_background(canvas.save)
    return _with_its_own_id(file.getvalue(), date)


def _date() -> str:
    """Return the time now, or the time that a reproducible build asks for."""
    seconds = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    try:
        moment = datetime.fromtimestamp(int(seconds), UTC) if seconds else datetime.now(UTC)
    except (ValueError, OverflowError, OSError):
        raise BadInput("source_date", text=quote(seconds)) from None
    return f"D:{moment:%Y%m%d%H%M%S}+00'00'"


def _with_its_own_id(pdf: bytes, date: str) -> bytes:
    """Replace reportlab's ID, which ignores the pages, with a hash of all but the date."""
    body, word, trailer = pdf.rpartition(b"trailer")
    digest = blake2b(body.replace(date.encode(), b""), digest_size=16).hexdigest()
    return body + word + re.sub(rb"<\w{32}>", f"<{digest}>".encode(), trailer)


def _path(canvas: Canvas, points: Sequence[Point]) -> PDFPathObject:
    path = canvas.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    return path


def _draw(canvas: Canvas, item: Item) -> None:
    canvas.saveState()
    match item:
        case Line(points, width, grey):
            canvas.setLineWidth(width)
            canvas.setStrokeGray(grey)
            canvas.drawPath(_path(canvas, points))
        case Patch(points, grey):
            canvas.setFillGray(grey)
            canvas.drawPath(_path(canvas, points), stroke=0, fill=1)
        case Picture(name, centre, half):
            canvas.transform(half, 0, 0, half, *centre)
            canvas.doForm(name)
        case Text(words, left, baseline, size, bold):
            canvas.transform(1, 0, 0, -1, left, baseline)
            line = canvas.beginText()
            for run, symbols in runs(words):
                line.setFont(font(bold, symbols).fontName, size)
                line.textOut(run)
            canvas.drawText(line)
    canvas.restoreState()
