"""These files look up what the game says, in any language, and tidy what a person types."""
