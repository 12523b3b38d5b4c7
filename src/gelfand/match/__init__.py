"""A game, its players and its pencil. No pygame here."""
