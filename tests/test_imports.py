"""Imports run one way, and pygame stays at the edge."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import gelfand

PACKAGE = Path(gelfand.__file__).parent
LAYERS = [
    "assets words errors language",
    "boardtext",
    "board",
    "sweep",
    "solver",
    "__init__ sizes analysis players game draft coach boardfile scatter describe",
    "view storage",
    "screens terminal report",
    "ui",
    "cli flags console",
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


@pytest.mark.parametrize("file", FILES, ids=str)
def test_no_module_imports_from_a_layer_above_it(file):
    used = {name[1] for name in imported(file) if name[0] == "gelfand"} - {"__version__"}
    assert [name for name in used if LAYER[name] > LAYER[part(file)]] == []


def test_only_the_window_imports_pygame():
    users = {part(file) for file in FILES if any(name[0] == "pygame" for name in imported(file))}
    assert "ui" in users
    assert users <= {"ui", "screens", "view"}


def test_importing_the_library_or_the_command_leaves_pygame_alone():
    code = "import sys, gelfand, gelfand.cli; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_public_names():
    assert gelfand.__all__ == ["Board", "Solution", "Square", "solve"]
