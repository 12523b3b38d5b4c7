"""The pages that say why a game could not be won, working back from its last move."""

from collections.abc import Iterator

from gelfand.coach.challenges import can_swap
from gelfand.coach.explanation import explain
from gelfand.coach.hints import with_every_mark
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
    played = match.scene(match.ply)._replace(piece=None, follow=None)
    yield _conclusion(match), with_every_mark(played, match.analysis)


def _conclusion(match: Match) -> str:
    if match.drawn:
        return tell(match.game, "why.drawn")
    com_has_moved = match.ply > (0 if match.person else 1)
    sentences = [tell(match.game, "why.every_time")] if com_has_moved else []
    sentences.append(tell(match.game, "why.started" if match.person else "why.start_is_safe"))
    if can_swap(match):
        sentences.append(tell(match.game, "why.swap"))
    return " ".join(sentences)


def _page_of_move(match: Match, ply: int) -> tuple[str, Scene]:
    """Explain the mark that a move landed on."""
    position = match.path[ply]
    why = explain(match.game, position).as_played()
    landed = about(match, (ply - 1) % 2, "why.landed", position=position)
    return f"{landed} {why.words}", why.over(Scene(match.game))
