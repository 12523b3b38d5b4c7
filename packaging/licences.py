"""The notices for what a built bundle holds, and a check that a zip's notices match it."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from gelfand.support.assets import ASSETS

HERE = Path(__file__).resolve().parent
ROWS = tomllib.loads((HERE / "notices.toml").read_text("utf-8"))
INDEX = "Gelfand/NOTICES.txt"
POINTER = re.compile(r"licences/[\w.+-]+\.txt|(?<=^  )LICENSE$", re.MULTILINE)

NATIVE = b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"  # how such files begin
FONTS = ".ttf", ".otf", ".ttc", ".pfb", ".afm"
# Python's modules that may have a library inside them.
WRAPPERS = {"pyexpat": "expat", "_ctypes": "ffi", "zlib": "zlib"}

PREFACE = """\
What this program holds, and under which licences

Each library is unchanged. Those under the LGPL are separate files that can be replaced.
pygame's source, with the scripts that fetch and build its libraries, is at
https://github.com/pygame/pygame or https://github.com/pygame-community/pygame-ce.

pygame's wheels do not carry their libraries' notices, so the notices of those very builds could
not be obtained. Each text here says at its top which package it comes from. That package may hold
another version of the library, whose years and authors differ.
"""


def parts_of(archive: ZipFile, modules: Iterable[str]) -> set[str]:
    """Name the libraries and fonts in a zip, and the packages of the modules in its program."""
    parts = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    for name in archive.namelist():
        path = PurePosixPath(name)
        with archive.open(name) as file:
            if path.suffix.lower() in FONTS or file.read(4).startswith(NATIVE):
                parts.add(_part(path))
    return parts


def _part(path: PurePosixPath) -> str:
    """libSDL2_ttf-2-e6bdbc24.0.so.0 is "sdl2_ttf", and pygame/font.pyd is "pygame"."""
    stem = re.split(r"\.|-\d|-[0-9a-f]{8}", path.name.lower())[0]
    if stem == "gelfand":
        return "pyinstaller"
    if not re.search(r"\.pyd$|\.(cpython-.*|abi3)\.so$", path.name):
        return stem.removeprefix("lib")
    top = re.split("/_internal/|/Frameworks/", str(path))[-1].partition("/")[0]
    if path.parent.name == "lib-dynload" or top == path.name:
        return WRAPPERS.get(stem, "python") if stem in sys.stdlib_module_names else stem
    return top


def _rows_for(part: str) -> list[str]:
    return [
        name
        for name, row in ROWS.items()
        if any(fnmatchcase(part, pattern) for pattern in row["parts"].split())
    ]


def notices(parts: set[str]) -> dict[str, bytes]:
    """The index of those parts and every text that it leads to, by their names in the zip."""
    index = PREFACE
    for name in sorted({name for part in parts for name in _rows_for(part)}, key=str.lower):
        row = ROWS[name]
        index += f"\n* {name}: {row['licence']}\n"
        for text in row["texts"].split():
            index += "  LICENSE\n" if text == "LICENSE" else f"  licences/{text}.txt\n"
        if "note" in row:
            index += f"  {row['note']}\n"
    files = {INDEX: index.encode()}
    wanted = _pointers(files[INDEX])
    while wanted:
        name = wanted.pop()
        files[name] = _text(PurePosixPath(name).stem).read_bytes()
        wanted |= _pointers(files[name]) - files.keys()
    return files


def _pointers(text: bytes) -> set[str]:
    return {f"Gelfand/{name}" for name in POINTER.findall(text.decode(errors="replace"))}


def _text(name: str) -> Path:
    """Find a text in this project, in the Python that builds, or in the wheel of that name."""
    if name == "LICENSE":
        paths = [HERE.parent / "LICENSE"]
    elif name == "Inter":
        paths = [ASSETS / "fonts" / "OFL.txt"]
    elif name == "DejaVu":
        paths = [ASSETS / "fonts" / "DejaVu.txt"]
    elif name == "Python":
        folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
        paths = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    else:
        paths = list(HERE.glob(f"notices/{name}.txt")) or [
            Path(str(file.locate()))
            for wheel in metadata.distributions(name=name)
            for file in wheel.files or []
            if re.search(r"\.dist-info/(licenses/)?(LICENSE|COPYING)", file.as_posix())
        ]
    if not paths:
        raise SystemExit(f"The licence of {name} was not found, so a bundle could not carry it.")
    return paths[0]


def mismatches(archive: ZipFile, modules: Iterable[str]) -> list[str]:
    """Say each way in which a finished zip's notices differ from what it holds."""
    parts = parts_of(archive, modules)
    held = {name for part in parts for name in _rows_for(part)}
    named = set(re.findall(r"^\* (.+?):", archive.read(INDEX).decode(), re.MULTILINE))
    texts = {
        name
        for name in archive.namelist()
        if name.startswith("Gelfand/licences/") or name == "Gelfand/LICENSE"
    }
    wanted = {pointer for name in (INDEX, *texts) for pointer in _pointers(archive.read(name))}
    unknown = [part for part in parts if not _rows_for(part)]
    return sorted(
        [f"{part} is in the zip, but not in packaging/notices.toml" for part in unknown]
        + [f"{name} is in the zip, but not in its notices" for name in held - named]
        + [f"{name} is in the notices, but not in the zip" for name in named - held]
        + [f"{name} is pointed to, but missing" for name in wanted - texts]
        + [f"{name} is the text of nothing in the zip" for name in texts - wanted]
    )
