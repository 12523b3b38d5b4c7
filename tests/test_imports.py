"""Imports run one way, and pygame stays at the edge."""

import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

import gelfand

PACKAGE = Path(gelfand.__file__).parent
LAYERS = [
    "support",
    "game",
    "boards",
    "board",
    "games",
    "games/figures",
    "games/ideas",
    "games/classics",
    "games/solving",
    "notation/maps",
    "notation",
    "solver",
    "match",
    "match/setup",
    "coach",
    "storage",
    "flags",
    "draw",
    "draw/window",
    "draw/paper",
    "screens/parts",
    "screens",
    "ui",
    "cli",
    "script",
    "__init__",
    "__main__",
]
FILES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


@cache
def nodes(file):
    """The parts of a file's syntax that these tests look at, less what only mypy reads."""
    tree = ast.parse((PACKAGE / file).read_bytes())
    tree.body = [each for each in tree.body if not ast.unparse(each).startswith("if TYPE_CHECKING")]
    kinds = ast.Import | ast.ImportFrom | ast.Attribute
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def imported(file):
    for node in nodes(file):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def layer(names):
    """The layer of a module, or of a name in one, given as a list from the package's top."""
    return next((each for each in ("/".join(names[:2]), names[0]) if each in LAYERS), None)


def part(file):
    return layer(file.with_suffix("").parts)


@pytest.mark.parametrize("file", FILES, ids=str)
def test_no_module_imports_from_a_layer_above_it_or_through_the_root(file):
    used = [name[1:] for name in imported(file) if name[0] == "gelfand"]
    assert [name for name in used if not layer(name) or len(name) < 2] == []
    assert [name for name in used if LAYERS.index(layer(name)) > LAYERS.index(part(file))] == []


def test_no_module_reaches_into_the_private_names_of_another():
    def is_private(name):
        tuple_method = name in ("_replace", "_asdict", "_fields", "_make")
        return name.startswith("_") and not name.endswith("__") and not tuple_method

    for file in FILES:
        assert not [
            name for name in imported(file) if name[0] == "gelfand" and is_private(name[-1])
        ]
        for node in nodes(file):
            if isinstance(node, ast.Attribute) and is_private(node.attr):
                owners = ("self", "cls", "board") if file.name == "data.py" else ("self",)
                assert ast.unparse(node.value) in owners, f"{file}: {ast.unparse(node)}"


def test_the_start_screen_is_drawn_before_the_other_screens_and_games_are_imported():
    code = """if True:
        import sys, pygame, gelfand.cli
        pygame.display.flip = lambda: sys.exit(print(*sys.modules))
        gelfand.cli.main([])
    """
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    later = "screens.play screens.editor coach.lesson coach.sheets games.classics cli.solve"
    assert "gelfand.screens.start" in loaded
    assert loaded.isdisjoint(["reportlab", *(f"gelfand.{name}" for name in later.split())])


def test_the_view_is_handed_what_it_draws():
    used = {
        ".".join(name[1:])
        for file in FILES
        if part(file) == "draw/window"
        for name in imported(file)
    }
    handed = "match.scene", "games.figures"
    asked = {name for name in used if name.startswith(("board.", "solver", "match", "games."))}
    assert {name for name in asked if not name.startswith(handed)} == {"board.Board"}


def test_no_two_modules_import_each_other_even_by_a_long_way_round():
    modules = {file.with_suffix("").parts: file for file in FILES}
    uses = {
        module: {tuple(name[1:end]) for name in imported(file) for end in (2, 3, 4, 5)}
        & set(modules)
        for module, file in modules.items()
    }
    order = list(TopologicalSorter(uses).static_order())  # raises on a cycle
    assert order.index(("screens", "parts", "base")) < order.index(("screens", "parts", "app"))


def kinds_asked_about(file):
    """The names in each `isinstance`, `issubclass`, `type(...) is` and class pattern of a file."""
    for node in ast.walk(ast.parse((PACKAGE / file).read_bytes())):
        match node:
            case ast.Call(func=ast.Name("isinstance" | "issubclass"), args=[_, kind]):
                yield from re.findall(r"\w+", ast.unparse(kind))
            case ast.MatchClass(cls=kind):
                yield ast.unparse(kind)
            case ast.Compare(ast.Call(ast.Name("type"), [asked]), _, [kind]):
                if ast.unparse(asked) != "self":
                    yield ast.unparse(kind)


def test_only_the_files_where_a_game_comes_in_ask_what_kind_it_is():
    kinds = {"Board", "Game", "Graph", "Classic", "GrowingPiles"}
    asking = {file.as_posix() for file in FILES if kinds.intersection(kinds_asked_about(file))}
    assert asking == {"games/prepare.py", "games/translation.py", "notation/choose.py", "solver.py"}


def test_the_top_of_the_package_has_few_folders_and_each_is_a_layer():
    folders = {file.parts[0] for file in FILES if len(file.parts) > 1}
    assert len(folders) <= 12
    assert folders <= set(LAYERS)


def test_only_the_window_imports_pygame():
    users = {part(file) for file in FILES if any(name[0] == "pygame" for name in imported(file))}
    assert "ui" in users
    assert users <= {"ui", "screens", "screens/parts", "draw/window", "draw/paper"}


def test_importing_the_library_or_the_command_leaves_pygame_alone():
    code = "import sys, gelfand, gelfand.cli; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


PROMISED = {
    "gelfand": "Board Game Solution Square find_loss main solve",
    "gelfand.board": "Board Square",
    "gelfand.solver": "solve Solution backward_induction",
}


def test_every_promised_name_can_be_imported_from_where_it_is_promised():
    assert gelfand.__all__ == PROMISED["gelfand"].split()
    for module, names in PROMISED.items():
        for name in names.split():
            found = getattr(import_module(module), name)
            assert found is getattr(gelfand, name, found)
