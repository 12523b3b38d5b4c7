"""How each kind of game is named, pictured and stored. Nothing here needs pygame."""
