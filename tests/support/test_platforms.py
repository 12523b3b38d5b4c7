"""What differs between systems. CI runs these on Linux, and on Windows under Wine."""

import ctypes
import os
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

import pygame
import pytest
from packaging.requirements import Requirement

from gelfand import Board
from gelfand.draw.window import display
from gelfand.draw.window.sound import Speaker
from gelfand.storage.folder import Folder
from gelfand.support import platforms as system


def test_with_no_speakers_the_mixer_is_not_even_asked(monkeypatch):
    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr("gelfand.draw.window.sound.has_speakers", lambda: False)
    monkeypatch.setattr(pygame.mixer, "init", pytest.fail)
    speaker = Speaker()
    speaker.open()
    assert speaker._sounds == {}


@pytest.mark.parametrize("change", ["write", "remove"])
def test_a_file_that_something_has_open_for_a_moment_is_still_changed(home, change):
    folder = Folder(home, pytest.fail)
    home.mkdir()
    folder.write("a.json", {"n": 0})
    reader = threading.Timer(0.05, (home / "a.json").open().close)
    reader.start()
    assert folder.write("a.json", {"n": 1} if change == "write" else {})
    reader.join()


def dll_folder():
    folder = ctypes.create_unicode_buffer(1000)
    ctypes.windll.kernel32.GetDllDirectoryW(len(folder), folder)
    return folder.value


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """The folder of a bundle, made known as PyInstaller's loader does."""
    folder = str(tmp_path / "_internal")
    monkeypatch.setattr(sys, "_MEIPASS", folder, raising=False)
    system._set_dll_folder(folder)
    yield folder
    system._set_dll_folder(None)


def open_with(monkeypatch, viewer):
    with monkeypatch.context() as patch:
        patch.setattr("os.startfile" if system.WINDOWS else "subprocess.Popen", viewer)
        system.open_document(Path("sheet.pdf"))


@pytest.mark.parametrize("name", ["PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"])
@pytest.mark.parametrize("own", [[], ["mine"]])
def test_the_viewer_gets_the_persons_folders_but_not_the_bundles(bundle, monkeypatch, name, own):
    folders = os.pathsep.join([bundle, *own, str(Path(bundle, "pygame"))])
    monkeypatch.setenv(name, folders)
    seen = []
    open_with(monkeypatch, lambda *_, **__: seen.append(os.environ.get(name)))
    assert seen == (own or [None])
    assert os.environ[name] == folders


@pytest.mark.skipif(not system.WINDOWS, reason="only Windows has a DLL folder")
def test_the_dll_folder_is_kept_from_the_viewer_and_put_back_even_if_it_fails(bundle, monkeypatch):
    seen = [dll_folder()]

    def viewer(path):
        seen.append(dll_folder())
        raise OSError("nothing opens a PDF")

    open_with(monkeypatch, viewer)
    assert [*seen, dll_folder()] == [bundle, "", bundle]


@pytest.mark.skipif(not system.WINDOWS, reason="elsewhere the locale says")
def test_redirected_output_is_utf8():
    env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHONUTF8", "PYTHONIO"))}
    command = [sys.executable, "-m", "gelfand", "solve", "8", "--lang", "vi"]
    assert "Người đi trước" in subprocess.run(command, env=env, capture_output=True).stdout.decode()


@pytest.mark.parametrize(
    ("scale", "desktops", "size"),
    [(2, [(3840, 2160)], (2240, 1440)), (1, [(3840, 2160), (1024, 768)], (1024, 691))],
)
def test_the_window_is_scaled_and_fits_the_monitor_that_it_opens_on(
    monkeypatch, scale, desktops, size
):
    """The dummy driver's own desktop, where `set_mode` opens, is 1024×768."""
    pygame.display.quit()
    monkeypatch.setattr(display, "desktop_scale", lambda: scale)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: desktops)
    assert display.open_window((0, 0)).size == size
    pygame.display.quit()


def test_natural_scrolling_moves_a_list_its_own_way_but_a_number_with_the_finger(ui):
    flipped = pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=-1, flipped=True)
    ui.send(flipped)
    ui.click("shelf", "rules")
    ui.hover("files")
    ui.send(flipped)
    assert ui.scene.game == Board(10, 9)
    ui.click("save", "save", "open")
    ui.send(flipped)
    assert ui.screen.index == 1


@pytest.mark.parametrize(
    ("platform", "machine", "python", "flavour"),
    [
        ("linux", "x86_64", "3.11", "pygame"),
        ("linux", "x86_64", "3.14", "pygame-ce"),
        ("win32", "AMD64", "3.13", "pygame"),
        ("win32", "ARM64", "3.12", "pygame-ce"),
        ("darwin", "arm64", "3.12", "pygame-ce"),
    ],
)
def test_each_system_gets_exactly_one_pygame(platform, machine, python, flavour):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    where = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    needs = map(Requirement, project["project"]["dependencies"])
    assert [need.name for need in needs if need.marker and need.marker.evaluate(where)] == [flavour]


@pytest.mark.parametrize(("code", "status"), [("", 0), ("raise ImportError('half gone')", 1)])
def test_two_pygames_are_noticed_and_the_cure_is_given(code, status):
    for name in "pygame", "pygame-2.6.1.dist-info", "pygame_ce-2.5.6.dist-info":
        Path(name).mkdir()
    Path("pygame/__init__.py").write_text(code)
    Path("pygame/font.py").touch()
    Path("pip.py").touch()  # the Python that runs the tests may have none
    program = "from gelfand import cli; from gelfand.cli import graphics, play\n"
    program += "play.run = lambda flags: graphics.load_pygame(); raise SystemExit(cli.main([]))"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert done.returncode == status
    assert "Both pygame and pygame-ce are installed" in done.stderr
    assert "-m pip uninstall -y pygame pygame-ce" in done.stderr


@pytest.mark.parametrize(
    ("flags", "words"), [(["--size", "101"], "out of range"), ([], "ZeroDivision")]
)
def test_with_no_console_an_error_or_a_bug_goes_to_a_window(monkeypatch, flags, words):
    from gelfand.cli import main

    shown = []
    monkeypatch.setattr("gelfand.cli.native_alert", lambda _, message: not shown.append(message))
    monkeypatch.setattr("gelfand.ui.run", lambda *_: 1 / 0)
    for stream in "stdin", "stdout", "stderr":
        monkeypatch.setattr(sys, stream, None)
    assert main(flags) == (2 if flags else 1)
    assert words in shown[0]
