"""Freeze a Gelfand that takes itself for macOS, and start it as Finder does: with no LANG."""

import plistlib
import subprocess
import tempfile
from pathlib import Path

from bundle import freeze

with tempfile.TemporaryDirectory() as scratch:
    home = Path(scratch)
    pretence = home / "pretence.py"
    pretence.write_text("import sys; sys.platform = 'darwin'")
    preferences = home / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["vi-VN"]}, fmt=plistlib.FMT_BINARY))
    program = freeze(home, f"--runtime-hook={pretence}") / "Gelfand"
    said = subprocess.check_output([program, "solve", "8"], env={"HOME": scratch}).decode()
    assert "Người đi trước" in said, said
