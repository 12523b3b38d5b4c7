import errno
import gc
import io
import os
import shlex
import shutil
import signal
import sys
from contextlib import contextmanager
from typing import NamedTuple

import pytest
from hypothesis import settings

from gelfand.cli import main
from gelfand.support import catalogue

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

# A background shell ignores Ctrl+C, and so would each game that a test starts and interrupts.
# A signal that is handled here has its usual effect there.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

# Each search for garbage sifts all that pytest holds, so the searches are made rarer.
gc.set_threshold(20_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("driver", "monkey", "xserver")


@pytest.fixture(scope="session", autouse=True)
def compile_once(tmp_path_factory):
    """Where Python may not keep bytecode beside the source, subprocesses keep it elsewhere.

    Otherwise each of them would compile the whole program again.
    """
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture
def ui():
    """The start screen of a game that has just been opened."""
    from driver import Driver

    return Driver()


@pytest.fixture
def window(monkeypatch):
    """Runs a script's game with those flags, and returns a person at the window that it opens.

    With no game, it runs the `gelfand` command itself.
    """
    from driver import Driver
    from gelfand import main as run_script

    opened = []

    def run_window(app, home, opening):
        ui = Driver()
        ui.open(app, home, opening)
        opened.append(ui)

    monkeypatch.setattr("gelfand.ui.run", run_window)

    def window(game, flags="", **options):
        if game is None:
            assert main(shlex.split(flags)) == 0
        else:
            run_script(game, shlex.split(flags), **options)
        return opened.pop()

    return window


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test works in a folder of its own, and never touches the real home."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "gelfand")
    monkeypatch.setattr("gelfand.screens.printing.open_document", lambda path: None)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "en")
    catalogue.speak("en")
    return tmp_path / "gelfand"


@pytest.fixture
def two_languages(tmp_path, monkeypatch):
    """A folder of catalogues that has English and Vietnamese alone, whatever else is added."""
    folder = tmp_path / "assets" / "lang"
    folder.mkdir(parents=True)
    for name in "en", "vi":
        shutil.copytree(catalogue.ASSETS / "lang" / name, folder / name)
    monkeypatch.setattr(catalogue, "ASSETS", folder.parent)
    catalogue.languages.cache_clear()
    yield folder
    catalogue.languages.cache_clear()
    catalogue.entries.cache_clear()


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command in this process."""

    def run(flags, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        try:
            status = main(flags.split())
        except SystemExit as end:
            status = end.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def full_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    @contextmanager
    def for_a_while():
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            yield

    return for_a_while
