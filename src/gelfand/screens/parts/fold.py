"""In a game with counters, the map stays folded away until something needs it."""

from collections.abc import Iterator

from gelfand.draw.window.widgets import Chip
from gelfand.match.session import Session
from gelfand.notation.choose import notation_of


class MapFold:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._can_fold = notation_of(session.match.game).has_figure
        self.is_folded = self._can_fold and not session.match.pencilled
        self._needs: tuple[int, ...] = (0, 0, 0)

    def update(self) -> None:
        """Unfold the map for the pencil, for a hint and for the safe positions."""
        session = self._session
        needs = bool(session.pencil.in_hand), session.hint_step, session.safe_shown
        if any(now > before for now, before in zip(needs, self._needs, strict=True)):
            self.is_folded = False
        self._needs = needs

    def instructions(self) -> str:
        """Say how to play by clicking the counters, while there is nothing else to click."""
        match = self._session.match
        notation = notation_of(match.game)
        figure = notation.figure(match.position)
        if not (figure and self.is_folded):
            return ""
        return notation.tell("figure.how" if figure.tokens else "figure.how.large")

    def _toggle(self) -> None:
        self.is_folded = not self.is_folded

    def chips(self) -> Iterator[Chip]:
        if self._can_fold and not self._session.pencil.in_hand:
            yield Chip("unfold", self._toggle, selected=not self.is_folded, slot=3)
