"""Imports run one way, and pygame stays at the edge."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

import gelfand
from gelfand.screens.base import Screen

PACKAGE = Path(gelfand.__file__).parent
LAYERS = [
    "system",
    "text",
    "square",
    "engine.__init__ engine.masks engine.grid engine.steps",
    "board",
    "solver",
    "engine",
    " ".join(["__init__ __version__ game", *gelfand.__all__]),
    "coach",
    "view storage",
    "screens",
    "ui",
    "cli",
    "__main__",
]
LAYER = {name: i for i, names in enumerate(LAYERS) for name in names.split()}
FILES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def imported(file):
    for node in ast.walk(ast.parse((PACKAGE / file).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def part(file):
    return file.parts[0].removesuffix(".py")


def layer(parts):
    return LAYER.get(".".join(parts[:2]), LAYER[parts[0]])


@pytest.mark.parametrize("file", FILES, ids=str)
def test_no_module_imports_from_a_layer_above_it(file):
    used = [name[1:] for name in imported(file) if name[0] == "gelfand"]
    assert [name for name in used if layer(name) > layer(file.with_suffix("").parts)] == []


def test_no_two_modules_import_each_other_even_by_a_long_way_round():
    modules = {file.with_suffix("").parts: file for file in FILES}
    uses = {
        module: {tuple(name[1:end]) for name in imported(file) for end in (2, 3)} & set(modules)
        for module, file in modules.items()
    }
    order = list(TopologicalSorter(uses).static_order())  # raises on a cycle
    assert order.index(("screens", "base")) < order.index(("screens", "app"))


def test_every_screen_inherits_from_screen_alone():
    for file in (PACKAGE / "screens").glob("[a-z]*.py"):
        import_module(f"gelfand.screens.{file.stem}")
    assert len(screens := Screen.__subclasses__()) > 8
    assert all(each.__bases__ == (Screen,) and not each.__subclasses__() for each in screens)


def test_only_the_window_imports_pygame():
    users = {part(file) for file in FILES if any(name[0] == "pygame" for name in imported(file))}
    assert "ui" in users
    assert users <= {"ui", "screens", "view"}


def test_importing_the_library_or_the_command_leaves_pygame_alone():
    code = "import sys, gelfand, gelfand.cli; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_public_names():
    assert gelfand.__all__ == ["Board", "Solution", "Square", "find_loss", "solve"]
