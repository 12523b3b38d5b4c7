"""These files put a game's positions, moves and rules into words. They use no pygame."""
