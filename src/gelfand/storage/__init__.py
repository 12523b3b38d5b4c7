"""This package keeps settings, progress and unfinished games on disk. It needs no pygame."""
