"""What the keyboard's top row types.

SDL tells that only while text input is on, when an input method would swallow the letter keys.
Otherwise it calls these keys 1 to 0 whatever is on them, so the system is asked.
"""

from string import digits

import pygame

from gelfand.system import characters_on_keys

# The digit that most layouts have on each key, by SDL's scancode.
USUAL_DIGITS = {pygame.KSCAN_1 + i: digit for i, digit in enumerate("1234567890")}
_KEYS = [*USUAL_DIGITS, pygame.KSCAN_MINUS, pygame.KSCAN_EQUALS, pygame.KSCAN_GRAVE]
_PC_SCAN_CODES = [*range(2, 14), 41]  # of the same keys
_QWERTY_SHIFTED = dict(zip("1234567890", "!@#$%^&*()", strict=True))


def characters_on(scancode: int) -> list[str]:
    """Return what a key types alone, with Shift, with AltGr and with both, if it is in the row.

    Where the system won't say, or the row lacks our digits as in Thai, they go by their places.
    """
    if scancode not in _KEYS:
        return []
    row = characters_on_keys(pygame.display.get_driver(), _PC_SCAN_CODES)
    if all(any(digit in key for key in row) for digit in digits):
        return row[_KEYS.index(scancode)]
    if digit := USUAL_DIGITS.get(scancode):
        return [digit, _QWERTY_SHIFTED[digit], digit, ""]
    return []
