"""Settings, progress and unfinished games on disk. Nothing here needs pygame."""
