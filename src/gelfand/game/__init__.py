"""A game, its players, and setting one up. No pygame here."""
