"""Whether help has been taken: a hint, the safe squares, undo, a check or an explanation."""


class Help:
    """What has been seen stays seen, so one of these serves every try until a try is won."""

    def __init__(self, taken: bool = False) -> None:
        self.taken = taken
        self.won_without = False  # whether the last win was unaided

    def take(self) -> None:
        self.taken = True

    def settle(self, marks_were_checked: bool) -> None:
        """Record a win, which clears the way for a clean try."""
        self.won_without = not (self.taken or marks_were_checked)
        self.taken = False
