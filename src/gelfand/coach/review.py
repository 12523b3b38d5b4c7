"""Looking back over a game: who held the win after each move, and where it changed hands."""

from gelfand.game.announce import about
from gelfand.game.players import FLAWLESS
from gelfand.game.scene import Arrow, Scene
from gelfand.game.state import PERSON, Game
from gelfand.survey import is_classic
from gelfand.text.catalogue import Phrase
from gelfand.words.telling import telling_of


def holder_at(game: Game, ply: int) -> int:
    """The seat that could force a win after this many moves."""
    to_move = ply % 2
    return to_move if game.analysis.solution.is_winning(game.path[ply]) else 1 - to_move


def holders(game: Game) -> list[int]:
    """List the seat that holds the win at the start, and then after each move."""
    return [holder_at(game, ply) for ply in range(len(game.path))]


def mistakes(game: Game) -> list[int]:
    """The moves, counted from 1, that turned a won position into a lost one.

    Only the side that holds the win can change who holds it, so every change is a mistake.
    """
    held = holders(game)
    return [ply for ply in range(1, len(held)) if held[ply] != held[ply - 1]]


def own_mistakes(game: Game) -> list[int]:
    return [ply for ply in mistakes(game) if game.seats[(ply - 1) % 2] == PERSON]


def better_move(game: Game, ply: int) -> Arrow:
    """What should have been played in place of a mistake."""
    before = game.path[ply - 1]
    move = game.analysis.solution.best_move(before)
    assert move is not None
    return Arrow(before, move, "star")


def after_loss(game: Game) -> Phrase:
    """A line to make the loser curious, which gives nothing away and is true of this game."""
    if made := own_mistakes(game):
        return Phrase("loss.mistakes", count=len(made))
    if game.opponent not in FLAWLESS:
        return Phrase("loss.this_time")
    telling = telling_of(game.board)
    board = telling.size() if is_classic(game.board) else telling.phrase("loss.this_board")
    return Phrase("loss.com_first" if game.person else "loss.com_second", board=board)


def comment(game: Game, ply: int) -> str:
    """What to say about the position after this many moves."""
    holder = holder_at(game, ply)
    mover = (ply - 1) % 2
    square = game.path[ply]
    if not ply:
        return str(about(game, holder, "review.start"))
    if holder == mover:
        return str(about(game, mover, "review.kept", square=square))
    if holder_at(game, ply - 1) == mover:
        what = about(game, mover, "review.mistake", square=square, move=better_move(game, ply).end)
    else:
        what = about(game, mover, "review.no_chance", square=square)
    return f"{what} {about(game, holder, 'review.holds')}"


def scene(game: Game, ply: int) -> Scene:
    """The position, with the mistakes so far. On a mistake, the better move is drawn."""
    so_far = [each for each in mistakes(game) if each <= ply]
    shown = game.scene(ply)._replace(queried=[game.path[each] for each in so_far])
    if ply not in so_far:
        return shown
    better = better_move(game, ply)
    return shown._replace(arrows=[better], stars=frozenset([better.end]))
