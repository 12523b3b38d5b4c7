"""Play a whole game, by mouse and keys, in the real window of an installed or bundled Gelfand.

python tests/play_through.py SCALE COMMAND...        (on the X server that DISPLAY names)
"""

import os
import sys
import time

from gelfand import Board
from gelfand.draw.window.layout import DEFAULT_SIZE
from xserver import RealWindow

scale, *command = sys.argv[1:]
name = "Gelfand" if command[0] == "wine" else ""
with RealWindow(os.environ["DISPLAY"], command=command, name=name) as window:
    window.size = tuple(side * int(scale) for side in DEFAULT_SIZE)
    assert window.real_size == "{}x{}".format(*window.size), window.real_size
    began = time.monotonic()
    window.keys("4 Return")
    window.wait_for("4x4 - MAN to move from b2")
    print(f"The first move came {time.monotonic() - began:.1f} s after the window opened.")
    window.keys("F11")
    window.wait_for_size(*window.xdotool("getdisplaygeometry").split())
    window.keys("F11")
    window.wait_for_size(*window.size)
    for _ in range(10):  # the X server knows of the new size a moment before the game does
        time.sleep(0.5)
        if not window.title.endswith("from b2"):
            break
        window.click(Board(4), "b3")
    window.wait_for("MAN to move from b4")
    window.keys("Right")
    print(window.wait_for("COM wins"))
    window.xdotool("key", "ctrl+q")
    assert window.process.wait(30) == 0
