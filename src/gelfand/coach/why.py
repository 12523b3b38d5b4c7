"""Why a game was lost from the start: the stars of its own board, stepped back from the flag."""

from collections.abc import Iterator

from gelfand.coach.challenges import can_swap
from gelfand.game.scene import Scene
from gelfand.game.state import Game
from gelfand.text.catalogue import say

MOST_LANDINGS = 5  # shown one by one. By then the point is made


def pages(game: Game) -> Iterator[tuple[str, Scene]]:
    board, safe = game.board, game.analysis.safe
    played = game.scene(game.ply)._replace(piece=None)
    landings = game.path[2 - (game.person or 0) : game.ply + 1 : 2][::-1]
    for square in landings[:MOST_LANDINGS]:
        moves, stars = board.moves(square), frozenset(s for s in safe if sum(s) >= sum(square))
        scene = played._replace(stars=stars, crosses=frozenset(moves), cursor=square, follow=square)
        yield say("why.landed" if moves else "why.ended", square=square), scene
    sentences = [say("why.every_time")] if landings else []
    sentences.append(say("why.started" if game.person else "why.start_is_safe"))
    if can_swap(game):
        sentences.append(say("why.swap"))
    yield " ".join(sentences), played._replace(stars=safe, follow=None)
