"""Build a zip for this system: unpack it, double-click Gelfand, and play with no Python.

pip install ".[bundle]" && python packaging/bundle.py        (writes one zip in dist/)
"""

import os
import platform
import stat
import struct
import sys
import tempfile
import zipfile
from pathlib import Path

import gelfand
from gelfand.support.assets import ASSETS
from licences import mismatches, notices, parts_of

HERE = Path(__file__).resolve().parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

# What the libraries would bring along for features that the game does not use.
# tests/test_packaging.py checks that no system needs any of it.
LEFT_OUT = (
    "numpy tkinter setuptools pkg_resources unittest pydoc doctest pdb ssl _ssl _hashlib sqlite3 "
    "readline curses multiprocessing bz2 lzma compression.zstd _uuid PIL charset_normalizer "
    "chardet _decimal pygame.camera pygame.examples pygame.tests "
    "pygame.freetype pygame._freetype pygame.ftfont"
)
# Of the libraries on a Linux builder, the bundle takes only Python and what Python may be linked
# to. Any other, such as GLib and whatever that needs there, is left to the system that plays.
FROM_THE_BUILDER = "libpython", "libexpat.", "libffi.", "libz."


def write_icon(folder: Path) -> Path:
    """Both systems' icon files may simply wrap a PNG."""
    png = (ASSETS / "icon.png").read_bytes()
    if SYSTEM == "macos":
        path, entry = folder / "icon.icns", b"ic07" + struct.pack(">I", 8 + len(png)) + png
        path.write_bytes(b"icns" + struct.pack(">I", 8 + len(entry)) + entry)
    else:
        path = folder / "icon.ico"
        path.write_bytes(
            struct.pack("<3H4B2H2I", 0, 1, 1, 128, 128, 0, 0, 1, 32, len(png), 22) + png
        )
    return path


def freeze(work: Path, *options: str) -> Path:
    """The folder that holds the program."""
    import PyInstaller.__main__  # here, so that the tests can read LEFT_OUT without it

    if (libraries := Path(sys.prefix, "Library", "bin")).is_dir():  # where conda keeps Python's
        os.environ["PATH"] = f"{libraries}{os.pathsep}{os.environ.get('PATH', '')}"
    PyInstaller.__main__.run(
        [
            *(str(HERE / "launch.py"), "--name=Gelfand", "--log-level=WARN", "--noconfirm"),
            *(f"--{kind}path={work / kind}" for kind in ("dist", "work", "spec")),
            *(f"--exclude-module={module}" for module in LEFT_OUT.split()),
            f"--add-data={ASSETS}{os.pathsep}gelfand/assets",
            f"--additional-hooks-dir={HERE / 'hooks'}",
            "--hidden-import=pygame._sdl2.video",
            *([] if SYSTEM == "linux" else ["--windowed", f"--icon={write_icon(work)}"]),
            *options,
        ]
    )
    program = work / "dist" / ("Gelfand.app" if SYSTEM == "macos" else "Gelfand")
    if SYSTEM == "linux":
        leave_out_the_builders_libraries(program)
    return program


def leave_out_the_builders_libraries(program: Path) -> None:
    """They lie at the top. A wheel's own are in its folder, and have only links at the top."""
    for path in program.glob("_internal/lib*.so*"):
        if not (path.is_symlink() or path.name.startswith(FROM_THE_BUILDER)):
            path.unlink()


def modules_in(program: Path) -> list[str]:
    """List the Python modules that are packed inside the executable."""
    from PyInstaller.archive.readers import CArchiveReader

    name = {"windows": "Gelfand.exe", "macos": "Contents/MacOS/Gelfand"}.get(SYSTEM, "Gelfand")
    executable = CArchiveReader(str(program / name))
    [modules] = [entry for entry in executable.toc if entry.endswith(".pyz")]
    return list(executable.open_embedded_archive(modules).toc)


def pack(program: Path, modules: list[str], target: Path) -> None:
    inside = "Gelfand/Gelfand.app" if SYSTEM == "macos" else "Gelfand"
    with zipfile.ZipFile(
        target, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False
    ) as archive:
        for path in sorted(program.rglob("*")):
            name = f"{inside}/{path.relative_to(program).as_posix()}"
            if not path.is_symlink():
                archive.write(path, name)
            elif SYSTEM == "macos":  # Linux does without its links, which some unzippers spoil
                link = zipfile.ZipInfo(name)
                link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, str(path.readlink()))
        if SYSTEM == "linux":  # where a program's file has no icon of its own
            archive.write(ASSETS / "icon.png", "Gelfand/Gelfand.png")
    with zipfile.ZipFile(target, "a", zipfile.ZIP_DEFLATED) as archive:
        for name, text in sorted(notices(parts_of(archive, modules)).items()):
            archive.writestr(name, text)


def main() -> None:
    target = (
        HERE.parent
        / "dist"
        / f"Gelfand-{gelfand.__version__}-{SYSTEM}-{platform.machine().lower()}.zip"
    )
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        program = freeze(Path(scratch))
        modules = modules_in(program)
        draft = target.with_suffix(".tmp")
        pack(program, modules, draft)
        with zipfile.ZipFile(draft) as archive:
            wrong = mismatches(archive, modules)
        if wrong:
            draft.unlink()
            raise SystemExit("\n".join(["The notices do not match the bundle:", *wrong]))
        draft.replace(target)
    print(f"{target} ({target.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
