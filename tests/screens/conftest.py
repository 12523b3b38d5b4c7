import os

import pytest


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """A window saves at every move, and these tests need not wait for the disk each time."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
