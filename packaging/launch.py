"""What a double click on the bundle runs."""

import sys
from types import SimpleNamespace

from gelfand.cli import main_by_icon

# reportlab imports Pillow, but uses it only for photographs, and a sheet has none.
sys.modules["PIL"] = SimpleNamespace(Image=None)

if __name__ == "__main__":
    raise SystemExit(main_by_icon())
