"""All that differs between Linux, Windows and macOS is in this file."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

WINDOWS = sys.platform == "win32"
COMMAND_KEY = "Cmd" if sys.platform == "darwin" else "Ctrl"
FULL_SCREEN_KEY = "Ctrl+Cmd+F" if sys.platform == "darwin" else "F11"  # macOS keeps F11
RETRIES = 10
SECONDS_BETWEEN_TRIES = 0.02

LONGEST_NAME = 255

SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows blurs the window
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # full screen stays up beside another window
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that focuses the window counts
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",  # Ctrl+click pencils, as a Mac's right click
}
# SDL's drivers that count a window in points, each of which may be several pixels.
DRIVERS_WITH_POINTS = "cocoa", "wayland"
# macOS fades a closed window out, and only while the program goes on taking events.
DRIVERS_THAT_FADE = ("cocoa",)


def has_speakers() -> bool:
    """Say whether sound is worth trying. With no speakers, Windows keeps SDL waiting 8 seconds."""
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True


def desktop_scale() -> float:
    """Return the scale on Windows, which counts a window in pixels: 2 at 200%. Elsewhere, 1.

    Call this only once the display is open.
    """
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError):  # before Windows 10
            return int(ctypes.windll.user32.GetDpiForSystem()) / 96
    return 1


def desktop_languages() -> list[str]:
    """List the languages set in Windows or macOS, which keep them out of the environment."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            data = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(data).get("AppleLanguages", []))
    return []


def with_retries(touch_a_file: Callable[[], T]) -> T:
    """Run a file operation, and on Windows try it again for a moment if it is refused.

    Windows refuses while anything has the file open, as a virus scanner briefly does.
    """
    if WINDOWS:
        for _ in range(RETRIES):
            with suppress(PermissionError):
                return touch_a_file()
            time.sleep(SECONDS_BETWEEN_TRIES)
    return touch_a_file()


def length_of_name(name: str) -> int:
    """Measure a file's name as the system does against LONGEST_NAME. Linux counts bytes."""
    return len(os.fsencode(name)) if sys.platform == "linux" else len(name)


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (WINDOWS and error.errno == errno.EINVAL)


def redirected_encoding() -> str | None:
    """Return the encoding for a stream that is no terminal, or None to leave it as it is.

    Windows would use a code page that loses letters.
    """
    return "utf-8" if WINDOWS and not os.environ.get("PYTHONIOENCODING") else None


def has_console(started_by_icon: bool) -> bool:
    """Say whether standard error reaches anyone. A desktop sends it nowhere, or to its log."""
    if sys.stderr is None:
        return False
    if not started_by_icon:
        return True
    import stat

    mode = os.fstat(2).st_mode
    return sys.stderr.isatty() or stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def native_alert(title: str, message: str) -> bool:
    """Show a message in the system's own dialog, which needs no pygame. Say if there is one."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, title, 0x10)
    return WINDOWS


def open_document(path: Path) -> None:
    """Open a file in the person's own viewer, if they have one."""
    with suppress(OSError), _without_bundled_libraries():
        if sys.platform == "win32":
            os.startfile(path)
        else:
            import subprocess

            viewer = "open" if sys.platform == "darwin" else "xdg-open"
            nowhere = subprocess.DEVNULL
            subprocess.Popen([viewer, path], stdout=nowhere, stderr=nowhere)


@contextmanager
def _without_bundled_libraries() -> Iterator[None]:
    """Keep a bundle's libraries from a program started meanwhile, which they could crash.

    See "Launching External Programs" in PyInstaller's "Common Issues and Pitfalls".
    """
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle is None:
        yield
        return
    names = "PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"  # on Windows, pygame adds itself to PATH
    before = {name: os.environ[name] for name in names if name in os.environ}
    for name, folders in before.items():
        kept = [each for each in folders.split(os.pathsep) if not Path(each).is_relative_to(bundle)]
        if kept:
            os.environ[name] = os.pathsep.join(kept)
        else:
            del os.environ[name]
    _set_dll_folder(None)
    try:
        yield
    finally:  # the game may yet load a library of its own
        _set_dll_folder(bundle)
        os.environ.update(before)


def _set_dll_folder(folder: str | None) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(folder)
