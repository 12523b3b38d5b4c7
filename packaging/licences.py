"""The licences of what a bundle holds, gathered from the machine that builds it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from gelfand.text.assets import ASSETS

PACKAGES = "pygame", "pygame-ce", "platformdirs", "filelock", "reportlab", "pillow", "pyinstaller"
LICENCE = re.compile("licen[cs]e|copying|lgpl", re.IGNORECASE)

Found = Iterator[tuple[str, Path]]


def collect(libraries: Iterable[Path]) -> dict[str, bytes]:
    """Each file's name and text. `libraries` are the native ones that were copied."""
    outside = [path for path in libraries if "site-packages" not in path.parts]
    found = [
        ("Inter.txt", ASSETS / "fonts" / "OFL.txt"),
        ("pygame/libraries.txt", Path(__file__).with_name("pygame-libraries.txt")),
        *_of_python(),
        *_of_packages(),
        *_of_conda(outside),
        *_of_debian(outside),
    ]
    return {name: path.read_bytes() for name, path in found}


def _of_python() -> Found:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    paths = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    if not paths:
        raise SystemExit("This Python has no LICENSE.txt, so a bundle could not carry it.")
    yield "Python.txt", paths[0]


def _of_packages() -> Found:
    for package in PACKAGES:
        for distribution in metadata.distributions(name=package):
            for file in distribution.files or []:
                if LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc"):
                    yield f"{package}/{file.name}", Path(str(file.locate()))


def _of_conda(libraries: list[Path]) -> Found:
    names = {path.name.lower() for path in libraries}
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if names & {Path(file).name.lower() for file in package["files"]}:
            for path in Path(package.get("extracted_package_dir", ""), "info/licenses").rglob("*"):
                if path.is_file():
                    yield f"{package['name']}/{path.name}", path


def _of_debian(libraries: list[Path]) -> Found:
    for library in libraries if shutil.which("dpkg") else []:
        owners = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
        package = owners.stdout.partition(":")[0]
        if package and (path := Path("/usr/share/doc", package, "copyright")).is_file():
            yield f"{package}.txt", path
