"""Games whose pictures are grids, as students write them."""

from gelfand import Game

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def mark_of(grid):
    return "X" if grid.count("X") == grid.count("O") else "O"


def marks(grid):
    return [grid[:at] + mark_of(grid) + grid[at + 1 :] for at in range(9) if grid[at] == "."]


def three_in_a_row(grid):
    if any(grid[a] == grid[b] == grid[c] != "." for a, b, c in LINES):
        return "loss"
    return None if "." in grid else "draw"


def rows(cells, width=3):
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def bare(grid):
    return "\n".join(rows(grid))


def tic_tac_toe(show=bare, start="." * 9, **options):
    return Game(start, marks, result=three_in_a_row, show=show, **options)


def domineering(side=3):
    def moves(position):
        cells, own = position
        step = side if own == "V" else 1
        for at in range(side * side - step):
            if cells[at] == cells[at + step] == "." and (own == "V" or (at + 1) % side):
                after = list(cells)
                after[at] = after[at + step] = own
                yield "".join(after), "H" if own == "V" else "V"

    def show(position):
        cells, own = position
        return "\n".join([*rows(cells, side), own])

    return Game(("." * side * side, "V"), moves, show=show)


def chomp():
    """A bite takes a square and all those below it and to its right."""

    def moves(lengths):
        for row, length in enumerate(lengths):
            for left in range(not row, length):
                yield (*lengths[:row], *(min(each, left) for each in lengths[row:]))

    return Game((4, 4, 4), moves, show=lambda it: "\n".join(("#" * n).ljust(4, ".") for n in it))


def letters_or_a_pass(letters="SO"):
    """Either of several letters goes in any of four cells, and one pass is allowed."""

    def moves(position):
        cells, passes = position
        empty = [at for at in range(4) if cells[at] == "."]
        yield from (
            (cells[:at] + each + cells[at + 1 :], passes) for at in empty for each in letters
        )
        if not passes:
            yield cells, 1

    return Game(("....", 0), moves, show=lambda it: f"{it[0][:2]}\n{it[0][2:]}\nPasses: {it[1]}")
