"""A game being played, its players and its pencil. Nothing here needs pygame."""
