"""What the screens are built from. Nothing here opens a screen by name."""
