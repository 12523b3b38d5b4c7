import sys
from importlib.machinery import PathFinder

import pytest

from gelfand.cli import graphics


@pytest.mark.parametrize(
    ("has_pip", "command"), [(True, "-m pip uninstall"), (False, "uv pip uninstall")]
)
def test_the_cure_for_two_pygames_needs_no_pip_where_there_is_none(monkeypatch, has_pip, command):
    find = PathFinder.find_spec
    monkeypatch.setattr(graphics, "_installed_pygames", lambda: 2)
    monkeypatch.setattr(
        PathFinder, "find_spec", lambda name, *a: has_pip if name == "pip" else find(name, *a)
    )
    advice = str(graphics.load_pygame())
    assert command in advice and sys.executable in advice
