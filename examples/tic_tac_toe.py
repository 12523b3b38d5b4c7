"""Tic-tac-toe: three in a row wins, and a full board is a draw.

A position is the nine cells as a string. Whose turn it is follows from the marks.
"""

from gelfand import Game, main

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def moves(grid):
    mark = "X" if grid.count("X") == grid.count("O") else "O"
    return [grid[:at] + mark + grid[at + 1 :] for at in range(9) if grid[at] == "."]


def result(grid):
    if any(grid[a] == grid[b] == grid[c] != "." for a, b, c in LINES):
        return "loss"  # the other player has just made that line
    return None if "." in grid else "draw"


def show(grid):
    return f"{grid[:3]}\n{grid[3:6]}\n{grid[6:]}"


main(Game("." * 9, moves, result=result, show=show), rules="Three in a row wins.")
