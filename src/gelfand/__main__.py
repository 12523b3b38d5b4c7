"""`python -m gelfand`."""

from gelfand.cli import main

raise SystemExit(main())
