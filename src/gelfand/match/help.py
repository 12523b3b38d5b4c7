"""Hints, the safe positions, undo, a check of the marks and explanations all count as help."""


class Help:
    """Whether help was taken. All tries share one record, until a try is won."""

    def __init__(self, taken: bool = False) -> None:
        self.taken = taken
        self.won_without = False  # whether the last win was unaided

    def record_win(self, marks_were_checked: bool) -> None:
        """Record whether this win was unaided, and let the next try start with no help taken."""
        self.won_without = not (self.taken or marks_were_checked)
        self.taken = False
