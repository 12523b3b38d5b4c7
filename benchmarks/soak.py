"""Random events through the window, with its memory along the way.

python benchmarks/soak.py [EVENTS [SEED]]        (Linux; needs the test extra)
"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from monkey import Monkey

events, seed = map(int, [*sys.argv[1:], *["300000", "0"][len(sys.argv) - 1 :]])
with tempfile.TemporaryDirectory() as home:
    os.environ.update(HOME=home, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
    os.chdir(home)
    monkey = Monkey(seed)
    for tenth in range(1, 11):
        while monkey.sent < events * tenth // 10:
            monkey.run(2000)
            monkey.check_for_a_dead_end()
        memory = int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024
        print(f"{monkey.sent:>9,} events  {memory:.0f} MB", flush=True)
    print("Screens visited:", ", ".join(sorted(monkey.visited)))
