"""Cram: lay a domino on two free squares that share a side. Whoever cannot lay one loses.

A position is the grid as a string, with a line for each row.
"""

from gelfand import Game, main

WIDTH, HEIGHT = 3, 3
EMPTY = "\n".join(["." * WIDTH] * HEIGHT)


def moves(grid):
    for first in range(len(grid)):
        for second in (first + 1, first + WIDTH + 1):  # the square to the right, and the one below
            if second < len(grid) and grid[first] == grid[second] == ".":
                squares = list(grid)
                squares[first] = squares[second] = "#"
                yield "".join(squares)


def show(grid):
    return grid.replace(".", "□").replace("#", "■")


main(Game(EMPTY, moves, show=show), rules="Lay a domino on two free squares that share a side.")
