"""In a game with counters, the map stays folded away unless Map or the pencil opens it."""

from collections.abc import Iterator

from gelfand.draw.window.widgets import Chip
from gelfand.match.session import Session
from gelfand.notation.choose import notation_of


class MapFold:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._can_fold = notation_of(session.match.game).has_figure
        self.is_folded = self._can_fold and not session.match.pencilled

    def update(self) -> None:
        if self._session.pencil.in_hand:
            self.is_folded = False

    def _toggle(self) -> None:
        self.is_folded = not self.is_folded

    def chips(self) -> Iterator[Chip]:
        if self._can_fold and not self._session.pencil.in_hand:
            yield Chip("unfold", self._toggle, selected=not self.is_folded, slot=3)
