"""A game in words: what its positions and moves are called, and its rules. No pygame here."""
