"""What a double click on the bundle runs."""

from gelfand.cli import main_by_icon

raise SystemExit(main_by_icon())
