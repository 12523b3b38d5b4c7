"""What the game says, in any language."""
