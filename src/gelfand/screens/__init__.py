"""Each screen has a file here. A screen shows a model, and holds no rule of the game."""
