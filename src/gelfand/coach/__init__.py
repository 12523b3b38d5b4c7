"""Teaching: what to say about a game, taken from the solver. No pygame here."""
