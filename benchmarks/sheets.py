"""A class's worksheets, beside the least that a Python program takes to write as many pages.

python benchmarks/sheets.py
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gelfand.support.assets import font_file

FLAGS = "sheet 6 7 --walls 15 --copies 25 --seed 1 --out class.pdf"
FILES = "class.pdf", "class-key.pdf"
RUNS = 5
# The same library and fonts, and one line in each font on each page.
BASELINE = f"""
import sys
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

registerFont(TTFont("regular", {str(font_file(False))!r}))
registerFont(TTFont("bold", {str(font_file(True))!r}))
for name, pages in zip({FILES!r}, map(int, sys.argv[1:])):
    canvas = Canvas(name)
    for page in range(pages):
        for font, height in ("bold", 780), ("regular", 760):
            canvas.setFont(font, 12)
            canvas.drawString(50, height, f"Sheet {{page + 1}}")
        canvas.showPage()
    canvas.save()
"""


def timed(arguments: list[str], folder: Path) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - began


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    sheet = ["-m", "gelfand", *FLAGS.split()]
    timed(sheet, folder)  # to learn how many pages there are
    pages = [str((folder / file).read_bytes().count(b"/Type /Page\n")) for file in FILES]
    ways = {"baseline": ["-c", BASELINE, *pages], "`gelfand sheet`": sheet}
    best = dict.fromkeys(ways, float("inf"))
    sizes = {}
    for _ in range(RUNS):  # by turns, so that a busy machine slows both alike
        for name, arguments in ways.items():
            best[name] = min(best[name], timed(arguments, folder))
            kilobytes = ((folder / file).stat().st_size / 1000 for file in FILES)
            sizes[name] = " | ".join(f"{size:,.0f} KB" for size in kilobytes)
    print(f"| way | time | ratio | sheets, {pages[0]} pages | key, {pages[1]} pages |")
    print("|---|---|---|---|---|")
    for name, seconds in best.items():
        print(f"| {name} | {seconds:.2f} s | {seconds / best['baseline']:.1f}× | {sizes[name]} |")
