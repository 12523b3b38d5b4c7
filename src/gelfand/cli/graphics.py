"""A check that pygame works, before anything else imports it."""

import os
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path

from gelfand.cli.streams import warn
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import Problem, printable


def load_pygame() -> Phrase | None:
    """Import pygame without its greeting, or raise a Problem that says how to mend it.

    Returns a warning if both pygame and pygame-ce are installed, as an upgrade may leave them.
    """
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    mend = Phrase("error.mend_pygame", command=_command_to_remove_both())
    two_pygames = Phrase("error.two_pygames", mend=mend) if _installed_pygames() > 1 else None
    # pygame would spend a tenth of a second importing this, for nothing that the game uses.
    hidden = sys.modules.setdefault("pkg_resources", None) is None  # type: ignore[arg-type]
    try:
        import_module("pygame")
        import_module("pygame.font")
    except (ImportError, AttributeError) as error:
        raise Problem("no_pygame", reason=printable(error), mend=two_pygames or mend) from None
    finally:
        if hidden:
            del sys.modules["pkg_resources"]
    if two_pygames:
        warn(two_pygames)
    return two_pygames


def _command_to_remove_both() -> str:
    """Return the command that uninstalls both pygames. An environment made by uv has no pip."""
    python = printable(sys.executable)
    if " " in python:
        python = f'"{python}"'
    if PathFinder.find_spec("pip"):
        return f"{python} -m pip uninstall -y pygame pygame-ce"
    return f"uv pip uninstall --python {python} pygame pygame-ce"


def _installed_pygames() -> int:
    """Count how many of pygame and pygame-ce are installed.

    This reads the folder's listing, since importlib.metadata would slow every start.
    """
    spec = PathFinder.find_spec("pygame")
    if not spec or not spec.origin:
        return 0
    site_packages = Path(spec.origin).parents[1]
    installed = {path.name.split("-")[0] for path in site_packages.glob("pygame*-info")}
    return len(installed & {"pygame", "pygame_ce"})
