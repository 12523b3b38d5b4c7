"""This package sets a game up, with its size, code, walls and seats. It needs no pygame."""
