"""Setting a game up: sizes, codes, random walls and the next game. No pygame here."""
