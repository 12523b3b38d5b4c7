"""Why a game was lost from the start: the verdict, and then its last moves, from the end."""

from collections.abc import Iterator

from gelfand.coach.challenges import can_swap
from gelfand.coach.explanation import explain
from gelfand.coach.verdict import Verdict
from gelfand.game.announce import about
from gelfand.game.scene import Scene
from gelfand.game.state import Game
from gelfand.text.catalogue import say
from gelfand.words.telling import tell

MOVES_SHOWN = 3  # the end, a × and a ★. Any more would say the same again


def pages(game: Game, verdict: Verdict) -> Iterator[tuple[str, Scene]]:
    """The words and the picture of each page."""
    yield verdict.words, verdict.scene()
    for ply in range(game.ply, 0, -1)[:MOVES_SHOWN]:
        yield _landing(game, ply)
    com_has_moved = game.ply > (0 if game.person else 1)
    sentences = [tell(game.board, "why.every_time")] if com_has_moved else []
    sentences.append(say("why.started" if game.person else "why.start_is_safe"))
    if can_swap(game):
        sentences.append(say("why.swap"))
    played = game.scene(game.ply)._replace(piece=None)
    yield " ".join(sentences), played._replace(stars=game.analysis.safe, follow=None)


def _landing(game: Game, ply: int) -> tuple[str, Scene]:
    """Why the square of that move is a ★, if COM landed there, or a ×, if the person did."""
    square = game.path[ply]
    safe = game.analysis.safe
    why = explain(game.board, square, game.path[ply : game.ply + 1])
    so_far = frozenset(game.path[ply : game.ply + 1])
    scene = Scene(game.board, stars=so_far & safe, crosses=so_far - safe)
    landed = about(game, (ply - 1) % 2, "why.landed", square=square)
    return f"{landed} {why.words}", why.over(scene)
