"""Pencil marks: a person's own ★ and ×, which the game never judges unasked."""

from gelfand.square import Square


class Notes:
    """One set is shared by the games on a board, so it outlasts undo, restart and a new seat."""

    def __init__(self) -> None:
        self.stars: frozenset[Square] = frozenset()
        self.crosses: frozenset[Square] = frozenset()
        self.rubbed_out = self.stars, self.crosses  # all at once, which may have been a slip

    @property
    def marked(self) -> frozenset[Square]:
        return self.stars | self.crosses

    def cycle(self, square: Square) -> None:
        """From nothing to ★, to ×, and to nothing again."""
        if square in self.crosses:
            self.crosses -= {square}
        elif square in self.stars:
            self.stars, self.crosses = self.stars - {square}, self.crosses | {square}
        else:
            self.stars |= {square}

    def rub_out(self) -> None:
        self.rubbed_out, self.stars, self.crosses = (
            (self.stars, self.crosses),
            frozenset(),
            frozenset(),
        )

    def bring_back(self) -> None:
        self.stars, self.crosses = self.rubbed_out

    def wrong(self, safe: frozenset[Square]) -> frozenset[Square]:
        return (self.stars - safe) | (self.crosses & safe)
