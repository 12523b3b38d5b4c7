"""What a bundle leaves out, and its notices. CI also builds real bundles and starts them."""

import ast
import io
import os
import plistlib
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

import gelfand
from bundle import HERE, LEFT_OUT, leave_out_the_builders_libraries
from licences import INDEX, ROWS, mismatches, notices, parts_of

ELF = b"\x7fELF"
MODULES = ["json", "gelfand.cli", "reportlab.lib.utils"]
FILES = {
    "Gelfand/_internal/libwavpack-59f0eb24.so.1.2.8": ELF,
    "Gelfand/_internal/SDL2_ttf.dll": b"MZ",
    "Gelfand/_internal/pygame/font.cp311-win_amd64.pyd": b"MZ",
}


def as_in_a_bundle(code, *arguments):
    """Run code after the bundle's launcher, with no LANG and none of the modules left out."""
    start = f"import runpy, sys; sys.modules.update(dict.fromkeys({LEFT_OUT.split()}))\n"
    start += f"launcher = runpy.run_path({str(HERE / 'launch.py')!r})\n"
    env = {name: value for name, value in os.environ.items() if not name.startswith(("LANG", "LC"))}
    env.update(HOME=str(Path.cwd()), USERPROFILE=str(Path.cwd()), PYTHONIOENCODING="utf-8")
    command = [sys.executable, "-", *arguments]
    done = subprocess.run(
        command, input=start + code, env=env, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_no_import_on_any_system_needs_a_module_that_is_left_out():
    imports = {
        ast.unparse(node)
        for path in Path(gelfand.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert "import plistlib" in imports  # which is inside a function, and only for macOS
    as_in_a_bundle("\n".join(sorted(imports)))


def test_a_bundle_on_macos_finds_the_language_with_no_lang():
    preferences = Path("Library/Preferences/.GlobalPreferences.plist")
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["vi-VN"]}))
    code = "sys.platform = 'darwin'; sys.exit(launcher['main_by_icon']())"
    assert "Người đi trước" in as_in_a_bundle(code, "solve", "8")


@pytest.mark.parametrize("flags", ["sheet 6 --out a.pdf", "solve 6 --image a.png"])
def test_a_bundle_prints_without_pillow(flags):
    as_in_a_bundle("sys.exit(launcher['main_by_icon']())", *flags.split())
    assert Path(flags.split()[-1]).stat().st_size > 1000


def test_no_library_that_the_builder_happens_to_have_goes_into_a_linux_bundle():
    kept = {"libpython3.13.so.1.0", "libffi.so.8", "libz.so.1", "pygame.libs/libFLAC-c5c6b3bc.so.8"}
    inside = Path("Gelfand/_internal")
    (inside / "pygame.libs").mkdir(parents=True)
    for name in *kept, "libglib-2.0.so.0", "libatomic.so.1", "libzstd.so.1", "libnew.so.9":
        (inside / name).write_bytes(ELF)
    leave_out_the_builders_libraries(Path("Gelfand"))
    assert {path.relative_to(inside).as_posix() for path in inside.rglob("*.so*")} == kept


def zipped(files):
    archive = ZipFile(io.BytesIO(), "w")
    for name, data in files.items():
        archive.writestr(name, data)
    return archive


@pytest.fixture
def files():
    return FILES | notices(parts_of(zipped(FILES), MODULES))


def test_the_notices_name_just_what_is_there_and_carry_its_texts(files):
    lines = files[INDEX].decode().splitlines()
    named = [line[2:].partition(":")[0] for line in lines if line.startswith("* ")]
    assert ", ".join(named) == (
        "FreeType, Gelfand, HarfBuzz, pygame or pygame-ce, ReportLab, SDL2_ttf, WavPack"
    )
    assert files["Gelfand/LICENSE"] == (HERE.parent / "LICENSE").read_bytes()
    assert b"David Bryant" in files["Gelfand/licences/WavPack.txt"]
    assert mismatches(zipped(files), MODULES) == []


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("libssl.so.3", "ssl is in the zip, but not in packaging/notices.toml"),
        ("PIL/_imaging.abi3.so", "PIL is in the zip, but not in packaging/notices.toml"),
        ("freesansbold.ttf", "freesansbold is in the zip, but not in packaging/notices.toml"),
        ("libxmp.4.7.4.dylib", "libxmp is in the zip, but not in its notices"),
    ],
)
def test_a_file_with_no_notice_is_caught(files, name, complaint):
    files[f"Gelfand/_internal/{name}"] = b"" if name.endswith(".ttf") else ELF
    assert mismatches(zipped(files), MODULES) == [complaint]


def test_a_package_with_no_notice_is_caught(files):
    [complaint] = mismatches(zipped(files), [*MODULES, "numpy.linalg"])
    assert complaint.startswith("numpy is in the zip")


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("_internal/libwavpack-59f0eb24.so.1.2.8", "WavPack is in the notices, but not in the zip"),
        ("licences/LGPL-2.1.txt", "Gelfand/licences/LGPL-2.1.txt is pointed to, but missing"),
        ("LICENSE", "Gelfand/LICENSE is pointed to, but missing"),
    ],
)
def test_a_notice_of_something_absent_is_caught(files, name, complaint):
    del files[f"Gelfand/{name}"]
    assert mismatches(zipped(files), MODULES) == [complaint]


def test_every_kept_text_belongs_to_a_library_and_every_library_has_its_texts():
    # The texts of these two come with the tools that build, which the tests do without.
    rows = [row for name, row in ROWS.items() if name not in ("Python", "PyInstaller's loader")]
    used = {Path(name).name for name in notices({row["parts"].split()[0] for row in rows})}
    assert {path.name for path in (HERE / "notices").iterdir()} - used == {"Python-parts.txt"}
