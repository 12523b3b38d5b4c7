"""`find_loss` tests a strategy against every reply."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from gelfand.game import Game, Position, Rules
from gelfand.games.translation import Translator, translator_for
from gelfand.support.calls import Call, brief
from gelfand.support.errors import BadInput, check_switch, quote
from gelfand.support.tracebacks import hide_our_frames

Strategy = Callable[[Any, Any], Any]


class Played(NamedTuple):
    """A game so far: the position, and the game up to the move before."""

    position: Position
    earlier: "Played | None" = None


@hide_our_frames
def find_loss(
    board: Game | Rules, strategy: Strategy, *, first: bool = True
) -> tuple[Any, ...] | None:
    """Return the moves of a shortest game that the strategy loses, or None if it never does.

    `strategy(position, previous)` gives its move from `position`. The opponent has just moved there
    from `previous`, which is None before any move. It must always give the same answer to the same
    question, since each is asked only once.
    """
    translator = translator_for(board)
    if not callable(strategy):
        raise BadInput("not_a_strategy", text=quote(strategy))
    lost = _Trial(translator, strategy).shortest_loss(check_switch("first", first))
    return None if lost is None else _positions_of(lost, translator)[1:]


class _Trial:
    """A trial plays one strategy against every reply, with the shorter games first."""

    def __init__(self, translator: Translator, strategy: Strategy) -> None:
        self._translator = translator
        self._game = translator.rules
        self._strategy = strategy
        self._waiting: deque[Played] = deque()  # with the opponent to move, shorter games first
        # A strategy may tell apart positions that have one key, so these are the person's values.
        self._seen: set[Any] = set()

    def shortest_loss(self, first: bool) -> Played | None:
        start = Played(self._game.start)
        if not first:
            self._waiting.append(start)
        elif self._loses_at(start):
            return start
        while self._waiting:
            line = self._waiting.popleft()
            replies = self._game.played_moves(line.position)
            if not replies and self._game.result_at(line.position) == "win":
                return line
            for reply in replies:
                longer = Played(reply, line)
                if self._loses_at(longer):
                    return longer
        return None

    def _loses_at(self, line: Played) -> bool:
        """Take the strategy's turn, or say whether the game has ended in its loss."""
        if self._game.is_ending(line.position):
            return self._game.result_at(line.position) == "loss"
        write = self._translator.write
        previous = write(line.earlier.position) if line.earlier else None
        call = Call("strategy", self._strategy, write(line.position), previous)
        move = self._legal(call.result(), line)
        if write(move) not in self._seen:
            self._seen.add(write(move))
            self._waiting.append(Played(move, line))
        return False

    def _legal(self, answer: Any, line: Played) -> Position:
        """Return the move that the strategy's answer names."""
        try:
            wanted = self._translator.spell(answer)
        except BadInput as problem:
            if problem.key == "pair_on_piles":
                raise
            wanted = None
        for move in self._game.played_moves(line.position):
            if self._translator.write(move) == wanted:
                return move
        so_far = [brief(each) for each in _positions_of(line, self._translator)]
        raise BadInput("illegal", text=quote(answer), position=so_far[-1], game=" ".join(so_far))


def _positions_of(line: Played | None, translator: Translator) -> tuple[Any, ...]:
    """List the positions of a game from its start, as the person writes them."""
    backwards = []
    while line:
        backwards.append(translator.write(line.position))
        line = line.earlier
    return tuple(reversed(backwards))
