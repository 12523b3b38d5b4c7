"""Whatever has happened to the files or the disk, the game starts and nothing is overwritten."""

import errno
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from driver import Driver
from gelfand import Board
from gelfand.coach.progress import Progress
from gelfand.draw.window.display import open_window
from gelfand.match.match import Match
from gelfand.storage.folder import Folder
from gelfand.storage.games import newest_match
from gelfand.storage.profile import Profile, Settings
from gelfand.storage.pupil import Pupil
from gelfand.storage.recipes import saved_recipes
from gelfand.storage.store import Store

SAMPLES = {p.name: p.read_bytes() for p in sorted(Path(__file__).parents[1].glob("samples/v*/*"))}
READ_AT_THE_START = [
    name for name in SAMPLES if not name.startswith(("marks-", "script-", "ideas"))
]
GAME = next(name for name in SAMPLES if name.startswith("game-"))


def profile(home):
    return Profile(Store(Folder(home, pytest.fail)))


def use_everything(ui):
    """Change a setting, win a challenge and leave a game unfinished."""
    ui.keys("m")
    ui.click("challenges", "odd-3", "play")
    ui.play_out()
    ui.keys("escape escape enter")
    ui.play("c3")
    assert ui.app.pupil.progress.won == {"odd-3"}


@pytest.mark.parametrize("name", READ_AT_THE_START)
@pytest.mark.parametrize(
    "damage", [b"", b'{"version": 1, "the', b"\xff" * 9, b"[]", b"[" * 10**5], ids=len
)
def test_a_damaged_file_is_set_aside_and_the_game_says_so(home, name, damage):
    home.mkdir()
    (home / name).write_bytes(damage)
    (home / f"{name}.damaged-1").write_text("an earlier one")
    ui = Driver()
    assert f"{name}.damaged-2" in ui.notice
    use_everything(ui)
    assert (home / f"{name}.damaged-1").read_text() == "an earlier one"
    assert (home / f"{name}.damaged-2").read_bytes() == damage
    assert Driver().notice == ""


@pytest.mark.parametrize(
    "change",
    [
        {"moves": ["b1", "a1"]},
        {"moves": ["c3"]},
        {"ply": 9},
        {"ply": True},
        {"seats": ["man", "diagonal"]},
        {"seats": ["man"]},
        {"board": ["." * 101] * 2},
    ],
    ids=lambda change: str(change)[:30],
)
def test_a_save_that_breaks_the_rules_counts_as_damaged(home, change):
    home.mkdir()
    (home / GAME).write_text(json.dumps(json.loads(SAMPLES[GAME]) | change))
    ui = Driver(resume=True)
    assert ui.at == "Start"
    assert "damaged" in ui.notice


@pytest.mark.parametrize("name", READ_AT_THE_START)
def test_a_file_from_a_newer_version_is_left_alone(home, name):
    home.mkdir()
    (home / name).write_text(newer := '{"version": 99, "shape": "unknown"}')
    ui = Driver()
    assert "newer version" in ui.notice
    use_everything(ui)
    ui.click("menu", "settings", "reset", "erase")
    assert (home / name).read_text() == newer


def full_disk(descriptor):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def count_failures(monkeypatch):
    told = []
    monkeypatch.setattr(
        "gelfand.screens.parts.notices.Notices.tell", lambda _, notice: told.append(notice.key)
    )
    return lambda: told.count("storage.failed")


def test_on_a_full_disk_play_goes_on_with_one_notice_and_the_old_files_stand(home, monkeypatch):
    Driver(Match(Board(8))).play("c3")
    before = {path: path.read_bytes() for path in home.glob("*.json*")}
    failures = count_failures(monkeypatch)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full_disk)
        ui = Driver(resume=True)
        ui.play("e5")
        ui.click("menu")
        use_everything(ui)
    assert failures() == 1
    assert {path: path.read_bytes() for path in home.glob("*.json*")} == before
    ui.window.close()
    again = Driver(resume=True)
    assert (again.app.pupil.progress.won, again.app.settings.sound) == ({"odd-3"}, False)
    assert again.match.game == Board(8)


def test_in_a_home_that_cannot_be_written_play_goes_on_with_one_notice(home, monkeypatch):
    home.write_text("a file where the folder should be, which stops even the superuser")
    failures = count_failures(monkeypatch)
    use_everything(Driver())
    assert failures() == 1


def test_a_reset_that_cannot_be_written_says_so(ui, monkeypatch):
    monkeypatch.setattr(os, "fsync", full_disk)
    ui.click("settings", "reset", "erase")
    assert "could not all be erased" in ui.notice


def test_a_folder_that_is_shut_in_the_middle_of_a_game(monkeypatch):
    def denied(*_, **__):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    failures = count_failures(monkeypatch)
    ui = Driver(Match(Board(8)))
    ui.play("c3")
    with monkeypatch.context() as shut:
        for call in "stat", "lstat", "mkdir", "unlink", "scandir":
            shut.setattr(os, call, denied)
        ui.wait(3)
        ui.play("e5")
        ui.keys("escape")
    assert (ui.at, failures()) == ("Start", 1)


def test_a_file_that_cannot_be_read_is_named_and_saving_goes_on(home):
    (home / "game-x.json").mkdir(parents=True)
    ui = Driver(Match(Board(8)))
    assert "game-x.json cannot be read" in ui.notice
    ui.play("c3")
    assert Driver(resume=True).path == "a1 b2 c3 d4"


@pytest.mark.parametrize("error", [NotImplementedError(), OSError(errno.ENOLCK, "No locks")])
def test_a_drive_with_no_locks_still_saves(home, monkeypatch, error):
    monkeypatch.setattr("filelock.FileLock", Mock(side_effect=error))
    profile(home).change(sound=False)
    assert not profile(home).settings.sound


def test_a_change_that_finds_the_lock_held_does_not_wait_and_is_written_later(
    ui, home, monkeypatch
):
    with Folder(home, print).locked(), monkeypatch.context() as patch:
        patch.setattr(time, "sleep", pytest.fail)
        ui.keys("m")
        ui.wait(3)
    assert not (home / "settings.json").exists()
    ui.wait(3)
    assert not profile(home).settings.sound


def test_a_lock_that_is_never_let_go_loses_nothing_at_closing(ui, home, monkeypatch):
    monkeypatch.setattr("gelfand.storage.folder.LOCK_SECONDS", 0)
    with Folder(home, print).locked():
        ui.keys("m")
        ui.window.close()
    assert not profile(home).settings.sound


def test_progress_in_memory_replaces_a_file_that_is_damaged_meanwhile(home):
    pupil = Pupil(Folder(home, print))
    pupil.add_progress(Progress(won=frozenset("a")))
    (home / "progress.json").write_text("{")
    pupil.read()
    pupil.store.save()
    assert Pupil(Folder(home, pytest.fail)).progress.won == pupil.progress.won == {"a"}


def test_two_windows_keep_each_others_settings(home):
    one, two = profile(home), profile(home)
    one.change(theme="light")
    two.change(sound=False)
    assert (profile(home).settings.theme, profile(home).settings.sound) == ("light", False)


WRITER = """
import sys, pathlib
from gelfand import Board
from gelfand.coach.progress import Progress
from gelfand.match.match import Match
from gelfand.storage import folder, pupil
folder.LOCK_SECONDS = 60
home = folder.Folder(pathlib.Path(sys.argv[1]), sys.exit)
if sys.platform == "win32":  # which refuses a write while another reads. The next save retries it
    home.failed = lambda error: None
me, match = pupil.Pupil(home), Match(Board(100), ("man", "man"))
for n in range(1, int(sys.argv[3]) + 1):
    match.play(match.game.moves(match.position)[0])
    me.games.keep(match)
    me.add_progress(Progress(won=frozenset([f"{sys.argv[2]}{n}"])))
    print(n, flush=True)
me.store.save(insist=True)
"""


def writer(home, name, moves):
    command = [sys.executable, "-c", WRITER, home, name, str(moves)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def test_processes_writing_at_once_lose_none_of_each_others_progress(home):
    for process in [writer(home, name, 60) for name in "abc"]:
        process.communicate()
    assert len(Pupil(Folder(home, pytest.fail)).progress.won) == 180


def test_saving_a_move_reads_the_recent_list_only_under_the_lock(ui, monkeypatch):
    """On Windows, a reader keeps another window from replacing the file."""
    held, reads, locked, read = [], [], Folder.locked, Folder.read

    @contextmanager
    def spy_on_the_lock(folder, insist=False):
        with locked(folder, insist):
            held.append(True)
            yield
            held.pop()

    def spy_on_reads(folder, name, parse):
        reads.append((name, bool(held)))
        return read(folder, name, parse)

    ui.keys("enter")
    monkeypatch.setattr(Folder, "locked", spy_on_the_lock)
    monkeypatch.setattr(Folder, "read", spy_on_reads)
    ui.play("c3")
    assert {is_held for name, is_held in reads if name == "recent.json"} == {True}


@pytest.mark.parametrize("seed", range(8))
def test_killing_the_process_at_any_moment_loses_at_most_the_move_in_progress(home, seed):
    with writer(home, "a", 190) as process:
        process.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.05))
        process.kill()
        finished = 1 + len(process.stdout.readlines())
    folder = Folder(home, pytest.fail)
    assert newest_match(Pupil(folder).games.all()).ply >= finished
    Pupil(folder).add_progress(Progress(won=frozenset(["the lock is free"])))
    assert len(Pupil(folder).progress.won) > finished


anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(
        ["man", "easy", "diagonal", "b2", "a1", "..", ".#", "queen", "dark", "odd-3"]
    ),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def spoiled_files(draw):
    name = draw(st.sampled_from(sorted(SAMPLES)))
    data, document = SAMPLES[name], json.loads(SAMPLES[name])
    if draw(st.booleans()):
        at = draw(st.integers(0, len(data)))
        return name, data[:at] + draw(st.binary(max_size=3)) + data[at + draw(st.integers(0, 3)) :]
    key = draw(st.sampled_from(sorted(document)))
    del document[key]
    return name, json.dumps(document | draw(st.dictionaries(st.just(key), anything))).encode()


@given(spoiled_files())
@settings(max_examples=400)
def test_any_file_loads_as_something_legal_or_is_kept_with_a_notice(spoiled):
    name, data = spoiled
    home, notices = Path(tempfile.mkdtemp()), []
    (home / name).write_bytes(data)
    folder = Folder(home, notices.append)
    pupil = Pupil(folder)
    chosen, saved = Profile(Store(folder)).settings, newest_match(pupil.games.all())
    pupil.pencil(Board.from_piles(21))
    assert all(recipe.game.files <= 100 for _, recipe in saved_recipes(Store(folder)))
    marks_were_moved = name.startswith("game-") and b'"stars"' in data
    assert marks_were_moved or data in [path.read_bytes() for path in home.iterdir()]
    assert len(list(home.glob(f"{name}*"))) >= 1
    assert (home / name).exists() or notices
    assert list(map(type, chosen)) == list(map(type, Settings()))
    if saved:
        match = saved
        assert all(
            b in match.game.moves(a) for a, b in zip(match.path, match.path[1:], strict=False)
        )
    shutil.rmtree(home)


@pytest.mark.parametrize(
    "odd", [{"width": 10**30, "height": 10**30}, {"height": -5}, {"language": "gone"}]
)
def test_odd_but_well_formed_settings_still_open_a_usable_window(home, odd):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1} | odd))
    open_window(profile(home).settings[:2])
    assert 200 <= min(pygame.display.get_window_size()) < 10_000
    assert "Board size" in Driver().words
