"""Setting a game up: its size, code, walls and seats."""
