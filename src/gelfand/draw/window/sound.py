"""Four quiet sounds, made from sine waves. With no sound card there is silence."""

import os
import wave
from array import array
from contextlib import suppress
from functools import cache
from io import BytesIO
from math import exp, sin, tau

import pygame

from gelfand.draw.window.display import quiet_stderr
from gelfand.support.platforms import has_speakers

RATE = 22_050
VOLUME = 0.16

# Each sound's notes in hertz, the seconds from one note to the next, and how long each rings.
TUNES = {
    "move": ((440,), 0, 0.09),
    "refuse": ((220, 196), 0.07, 0.1),
    "win": ((523, 659, 784, 1047), 0.09, 0.4),
    "lose": ((392, 330, 262), 0.15, 0.4),
}


@cache
def samples(name: str) -> "array[int]":
    notes, gap, ring = TUNES[name]
    step = int(gap * RATE)
    length = int(ring * RATE)
    levels = [0.0] * (step * (len(notes) - 1) + length)
    for index, hertz in enumerate(notes):
        for i in range(length):
            # Like a struck wooden bar. It starts and ends at silence, or it would click.
            loudness = min(1, i / 90) * exp(-4 * i / length) * (1 - i / length)
            turn = tau * hertz * i / RATE
            levels[index * step + i] += loudness * (sin(turn) + 0.2 * sin(3 * turn))
    return array("h", (int(value * VOLUME * 32767) for value in levels))


def _as_file(name: str) -> BytesIO:
    """Return a sound as a WAV file, which sounds right however a script has set up the mixer."""
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        writer.writeframes(samples(name))
    file.seek(0)
    return file


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] | None = None
        self._owns_mixer = False

    def open(self) -> None:
        """Find the sound card. That takes a while, so call this once the window is up."""
        if self._sounds is None:
            self._sounds = {}
            if not (has_speakers() or os.environ.get("SDL_AUDIODRIVER")):
                return
            with quiet_stderr(), suppress(pygame.error, NotImplementedError):
                self._owns_mixer = not pygame.mixer.get_init()
                # A long buffer wakes the processor seldom, which keeps an idle window cheap.
                pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
                self._sounds = {name: pygame.mixer.Sound(file=_as_file(name)) for name in TUNES}

    def close(self) -> None:
        """Give the sound card back, unless a script had it first."""
        self._sounds = None
        if self._owns_mixer:
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        if self._sounds:
            self._sounds[name].play()
