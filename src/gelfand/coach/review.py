"""Looking back over a game: who held the win after each move, and where it changed hands."""

from gelfand.engine.survey import is_classic
from gelfand.game.sizes import size_name
from gelfand.game.state import Game
from gelfand.text.catalogue import Phrase


def holder_at(game: Game, ply: int) -> int:
    """The seat that could force a win after this many moves."""
    return (ply if game.analysis.solution.is_winning(game.path[ply]) else ply + 1) % 2


def holders(game: Game) -> list[int]:
    """The holder at the start, and then after each move."""
    return [holder_at(game, ply) for ply in range(len(game.path))]


def mistakes(game: Game, seat: int | None = None) -> list[int]:
    """The moves, counted from 1, that turned a won position into a lost one.

    Only the side that holds the win can change who holds it, so every change is a mistake.
    """
    held = holders(game)
    changes = [ply for ply in range(1, len(held)) if held[ply] != held[ply - 1]]
    return [ply for ply in changes if seat in (None, (ply - 1) % 2)]


def after_loss(game: Game, loser: int) -> Phrase:
    """A line to make the loser curious, which gives nothing away and is true of this game."""
    if slips := mistakes(game, loser):
        return Phrase("loss.slipped", count=len(slips))
    board = size_name(game.board) if is_classic(game.board) else Phrase("loss.this_board")
    return Phrase("loss.com_first" if loser else "loss.com_second", board=board)


def lost_from_the_start(game: Game) -> bool:
    """Whether the person, playing COM, never once held the win."""
    return game.person is not None and game.person not in holders(game)


def comment(game: Game, ply: int) -> Phrase:
    """What to say about the position after this many moves."""
    held = holder_at(game, ply)
    holder = game.name(held)
    if not ply:
        key = "review.lost_from_start" if lost_from_the_start(game) else "review.start"
        return Phrase(key, holder=holder)
    mover = (ply - 1) % 2
    had_it = holder_at(game, ply - 1) == mover
    key = "kept" if held == mover else "mistake" if had_it else "no_chance"
    return Phrase(f"review.{key}", name=game.name(mover), square=game.path[ply], holder=holder)
