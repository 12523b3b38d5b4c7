"""Every file that the product writes is written whole or not at all."""

import errno
import os
from pathlib import Path

import pytest

from gelfand.storage import boards


@pytest.fixture
def fill_the_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    return lambda: monkeypatch.setattr(os, "fsync", full)


@pytest.mark.parametrize("command", ["solve {} --image out.png", "sheet {} --out out.pdf"])
def test_a_failed_write_leaves_the_good_file_and_nothing_else(run, fill_the_disk, command):
    run(command.format(4))
    before = {path: path.read_bytes() for path in Path().iterdir()}
    fill_the_disk()
    status, _, err = run(command.format(5))
    assert (status, "Cannot write to out" in err) == (1, True)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_on_a_full_disk_save_and_print_say_so_and_leave_no_file(ui, fill_the_disk):
    fill_the_disk()
    ui.click("shelf", "rules", "save")
    assert "Cannot write" in ui.notice
    ui.click("print", "make")
    ui.finish_work()
    assert (ui.at, "sheet-1.pdf" in ui.notice) == ("Printing", True)
    assert list(boards.boards_folder().iterdir()) == []


def test_a_key_that_cannot_be_written_leaves_the_old_sheets(run):
    Path("p.pdf").write_text("old")
    Path("p-key.pdf").mkdir()
    status, _, err = run("sheet 5 --out p.pdf")
    assert (status, "p-key.pdf" in err, Path("p.pdf").read_text()) == (1, True, "old")
    assert len(list(Path().iterdir())) == 2


def test_a_read_only_file_is_named_and_left_and_no_draft_stays(run):
    Path("p.pdf").write_text("old")
    Path("p.pdf").chmod(0o444)
    status, _, err = run("sheet 5 --out p.pdf")
    assert (status, "p.pdf is read-only" in err, Path("p.pdf").read_text()) == (1, True, "old")
    assert list(Path().iterdir()) == [Path("p.pdf")]


def test_retries_on_a_read_only_stored_file_leave_nothing_and_succeed_once_it_is_writable(ui, home):
    ui.click("settings", "light")
    settings = home / "settings.json"
    settings.chmod(0o444)
    ui.click("dark")
    ui.wait(7)
    assert ("settings.json is read-only" in ui.notice, list(home.glob("*.tmp"))) == (True, [])
    settings.chmod(0o644)
    ui.wait(3)
    assert '"dark"' in settings.read_text()
