"""Testing a strategy against every reply."""

from collections import deque
from collections.abc import Callable

from gelfand.board import Board, stuck_player_wins
from gelfand.boards.square import Place, Square, as_place
from gelfand.text.errors import BadInput, check_switch, quote

Strategy = Callable[[Square, Square | None], Place | str]
Moves = tuple[Square, ...]


def find_loss(board: Board, strategy: Strategy, *, first: bool = True) -> Moves | None:
    """Return the moves of a shortest game that the strategy loses, or None if it always wins.

    `strategy(square, previous)` gives its move from `square`. The opponent has just moved the piece
    there from `previous`, which is None before any move. It must always give the same answer to the
    same question, since each is asked only once.
    """
    if not isinstance(board, Board):
        raise BadInput("not_a_board", text=type(board).__name__)
    if not callable(strategy):
        raise BadInput("not_a_strategy", text=quote(strategy))
    # Where the opponent has had to move from, each with a shortest game that leads there.
    games: dict[Square, Moves] = {}
    waiting: deque[Square] = deque()

    def moves_from(square: Square) -> Moves:
        return tuple(map(board.check, board.moves(square)))  # a subclass may give plain pairs

    def loses(square: Square, previous: Square | None, game: Moves) -> Moves | None:
        """Take the strategy's turn. Return the game if it is lost here, and otherwise None."""
        moves = moves_from(square)
        if not moves:
            return None if stuck_player_wins(board) else game
        answer = strategy(square, previous)
        try:
            target = Square(*as_place(answer))
            move = moves[moves.index(target)]
        except ValueError:
            so_far = " ".join(map(str, [board.start, *game]))
            raise BadInput("illegal", text=quote(answer), position=square, game=so_far) from None
        if move not in games:
            games[move] = (*game, move)
            waiting.append(move)
        return None

    if check_switch("first", first):
        lost = loses(board.start, None, ())
        if lost is not None:
            return lost
    else:
        games[board.start] = ()
        waiting.append(board.start)
    while waiting:  # shorter games first
        previous = waiting.popleft()
        replies = moves_from(previous)
        game = games[previous]
        if not replies and stuck_player_wins(board):
            return game
        for reply in replies:
            lost = loses(reply, previous, (*game, reply))
            if lost is not None:
                return lost
    return None
