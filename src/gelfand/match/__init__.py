"""This package holds a game being played, its players and its pencil. It needs no pygame."""
