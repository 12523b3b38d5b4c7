import ctypes
import os
import struct
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from driver import key_event
from gelfand import Board
from gelfand.draw.window.inputs import pending_events

DROPFILE = 0x1000  # as SDL numbers it


def drop_as_sdl_does(name):
    """An event that pygame posts would never be decoded, so this goes round it."""
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    event = struct.pack("IIP", DROPFILE, 0, sdl.SDL_strdup(name))
    assert sdl.SDL_PushEvent(ctypes.create_string_buffer(event, 56)) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_dropped_file_whose_name_is_not_utf8_is_opened(ui):
    name = b"caf\xe9.txt"
    Path(os.fsdecode(name)).write_text("...\n.#.\n...")
    drop_as_sdl_does(name)
    ui.send()
    ui.finish_work()
    assert ui.scene.game == Board.from_text("...\n.#.\n...")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_the_keys_around_such_a_drop_are_not_lost(ui):
    pygame.event.post(key_event("1"))
    drop_as_sdl_does(b"\xff")
    pygame.event.post(key_event("2"))
    kinds = [event.type for event in pending_events() + pending_events()]
    kinds = [kind for kind in kinds if kind != pygame.AUDIODEVICEADDED]  # if the mixer just opened
    assert kinds == [pygame.KEYDOWN, pygame.DROPFILE, pygame.KEYDOWN]


def test_a_drop_whose_name_cannot_be_recovered_has_none(monkeypatch):
    def poll():
        raise SystemError

    monkeypatch.setattr(pygame.event, "poll", poll)
    assert [(event.type, event.file) for event in pending_events()] == [(pygame.DROPFILE, "")]


def test_a_macs_key_for_full_screen_is_left_to_its_menu_except_to_undo_our_own(ui, monkeypatch):
    monkeypatch.setattr(ui.display, "set_fullscreen", lambda on, maximised: None)
    ui.keys("ctrl+gui+f")
    assert not ui.app.fullscreen
    ui.keys("f11 ctrl+f gui+f")
    assert ui.app.fullscreen
    ui.keys("ctrl+gui+f")
    assert not ui.app.fullscreen


def test_f1_names_a_macs_key_for_full_screen():
    code = "import sys, pygame, platformdirs\nsys.platform = 'darwin'\n"
    code += "from gelfand.screens.keys import KEYS\nsys.exit(KEYS['fullscreen'] != 'Ctrl+Cmd+F')"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
