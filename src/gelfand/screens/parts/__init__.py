"""The screens are built from these parts. Nothing here opens a screen by name."""
