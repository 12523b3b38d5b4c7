"""A notice is news from outside the game, which is shown over whichever screen is on top."""

from collections.abc import Callable

from gelfand.support.catalogue import Phrase

NOTICE_SECONDS = 5  # until a click or a key may clear a notice, so that it can be read
MOST_NOTICES = 3


class Notices:
    def __init__(self, clock: Callable[[], float], on_change: Callable[[], None]) -> None:
        self._clock = clock
        self._on_change = on_change
        self._told_at = 0.0
        self.shown: list[Phrase] = []

    def tell(self, *notices: Phrase) -> None:
        """Show notices in place of the others, except those about stored data."""
        about_data = [each for each in self.shown if each.key.startswith("storage.")]
        self.shown = [*about_data, *notices][-MOST_NOTICES:]
        self._told_at = self._clock()
        self._on_change()

    def dismiss(self) -> None:
        """Clear the notices, if there has been time to read them."""
        if self._clock() - self._told_at > NOTICE_SECONDS:
            self.shown = []

    def __str__(self) -> str:
        return "\n".join(map(str, self.shown))
