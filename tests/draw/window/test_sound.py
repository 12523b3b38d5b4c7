import pygame
import pytest

from gelfand.draw.window.sound import TUNES, Speaker, samples


@pytest.mark.parametrize("name", TUNES)
def test_each_sound_is_quiet_and_starts_and_ends_in_silence(name):
    wave = samples(name)
    assert 0.05 < max(map(abs, wave)) / 32767 < 0.3
    assert wave[0] == wave[-1] == 0


@pytest.mark.parametrize(("driver", "plays"), [("dummy", True), ("no-such-card", False)])
def test_it_plays_if_there_is_a_sound_card_and_is_silent_if_not(monkeypatch, capfd, driver, plays):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speaker = Speaker()
    speaker.open()
    speaker.play("win")
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == plays
    assert capfd.readouterr() == ("", "")


def test_a_sound_keeps_its_pitch_on_a_mixer_that_a_script_has_set_up():
    pygame.mixer.quit()
    pygame.mixer.init(44_100, -16, 2)
    speaker = Speaker()
    speaker.open()
    assert speaker._sounds["move"].get_length() == pytest.approx(0.09, abs=0.005)
    speaker.close()
    assert pygame.mixer.get_init() == (44_100, -16, 2)
    pygame.mixer.quit()
