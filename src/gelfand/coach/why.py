"""The pages that say why a game was lost from the start, working back from its last move."""

from collections.abc import Iterator

from gelfand.coach.challenges import can_swap
from gelfand.coach.explanation import explain
from gelfand.coach.verdict import Verdict
from gelfand.match.announce import about
from gelfand.match.match import Match
from gelfand.match.scene import Scene
from gelfand.notation.choose import tell

MOVES_SHOWN = 3  # the end, a × and a ★. Any more would say the same again


def pages(match: Match, verdict: Verdict) -> Iterator[tuple[str, Scene]]:
    """Yield the words and the picture of each page."""
    yield verdict.words, verdict.scene()
    for ply in range(match.ply, 0, -1)[:MOVES_SHOWN]:
        yield _page_of_move(match, ply)
    com_has_moved = match.ply > (0 if match.person else 1)
    sentences = [tell(match.game, "why.every_time")] if com_has_moved else []
    sentences.append(tell(match.game, "why.started" if match.person else "why.start_is_safe"))
    if can_swap(match):
        sentences.append(tell(match.game, "why.swap"))
    played = match.scene(match.ply)._replace(piece=None)
    yield " ".join(sentences), played._replace(stars=match.analysis.safe, follow=None)


def _page_of_move(match: Match, ply: int) -> tuple[str, Scene]:
    """Explain why that move landed on a ★, if it was COM's, or on a ×, if it was the person's."""
    position = match.path[ply]
    safe = match.analysis.safe
    why = explain(match.game, position, match.path[ply : match.ply + 1]).as_played()
    so_far = frozenset(match.path[ply : match.ply + 1])
    scene = Scene(match.game, stars=so_far & safe, crosses=so_far - safe)
    landed = about(match, (ply - 1) % 2, "why.landed", position=position)
    return f"{landed} {why.words}", why.over(scene)
