"""A review shows who could force a win after each move, and where that changed."""

from gelfand.coach.explanation import idea_to_show
from gelfand.game import Position
from gelfand.match.announce import about
from gelfand.match.match import PERSON, Match, seat_with_the_win
from gelfand.match.players import FLAWLESS
from gelfand.match.scene import Arrow, Scene
from gelfand.notation.choose import is_classic, notation_of, phrase
from gelfand.support.catalogue import Phrase, say


def winning_seat_at(match: Match, ply: int) -> int | None:
    """Return the seat that could force a win after this many moves, or None at a draw."""
    return seat_with_the_win(match.analysis.outcome(match.path[ply]), ply)


def winning_seats(match: Match) -> list[int | None]:
    """List the seat that holds the win at the start, and then after each move."""
    return [winning_seat_at(match, ply) for ply in range(len(match.path))]


def about_holder(match: Match, holder: int | None, key: str, **fields: object) -> Phrase:
    """Return a sentence about the player who holds the win, or its twin for a draw."""
    return Phrase(f"{key}.draw") if holder is None else about(match, holder, key, **fields)


def mistakes(match: Match) -> list[int]:
    """List the moves, counted from 1, that made the outcome worse for their player.

    No move can make it better, so every change is a mistake.
    """
    held = winning_seats(match)
    return [ply for ply in range(1, len(held)) if held[ply] != held[ply - 1]]


def own_mistakes(match: Match) -> list[int]:
    return [ply for ply in mistakes(match) if match.seats[(ply - 1) % 2] == PERSON]


def better_move(match: Match, ply: int) -> Arrow:
    """Return the move that should have been played in place of a mistake."""
    before = match.path[ply - 1]
    return Arrow(before, match.analysis.solution.best_move(before), "star")


def mistake_in_words(match: Match, ply: int, better: Position) -> Phrase:
    key = "review.lost_draw" if winning_seat_at(match, ply - 1) is None else "review.mistake"
    return about(match, (ply - 1) % 2, key, position=match.path[ply], move=better)


def afterthought(match: Match) -> Phrase:
    """Return a true remark that makes a person who has not won curious, and gives nothing away."""
    if made := own_mistakes(match):
        return phrase(match.game, "loss.mistakes", count=len(made))
    if match.drawn:
        return Phrase("loss.saved" if mistakes(match) else "loss.always_drawn")
    if match.opponent not in FLAWLESS:
        return phrase(match.game, "loss.this_time")
    notation = notation_of(match.game)
    game = notation.size() if is_classic(match.game) else notation.phrase("loss.this_board")
    return Phrase("loss.com_first" if match.person else "loss.com_second", game=game)


def comment(match: Match, ply: int) -> str:
    """Say what happened in the move that led to this ply."""
    holder = winning_seat_at(match, ply)
    mover = (ply - 1) % 2
    position = match.path[ply]
    if not ply:
        return str(about_holder(match, holder, "review.start"))
    if holder == mover:
        return str(about(match, mover, "review.kept", position=position))
    held = winning_seat_at(match, ply - 1)
    if held is None and holder is None:
        return str(about(match, mover, "review.drew", position=position))
    if held != holder:
        what = mistake_in_words(match, ply, better_move(match, ply).end)
        if idea := idea_to_show(match.game, match.path[ply - 1]):
            worked = notation_of(match.game).worked(match.path[ply - 1])
            return f"{what} {idea.rule} {say('review.before', worked=worked)}"
    else:
        what = about(match, mover, "review.no_chance", position=position)
    return f"{what} {about_holder(match, holder, 'review.holds')}"


def scene(match: Match, ply: int) -> Scene:
    """Return the picture of a ply with the mistakes so far. On a mistake, draw the better move."""
    so_far = [each for each in mistakes(match) if each <= ply]
    if not notation_of(match.game).map.is_whole:  # then only the last two moves can be seen
        so_far = [each for each in so_far if each >= ply - 1]
    shown = match.scene(ply)._replace(queried=[match.path[each] for each in so_far])
    if ply not in so_far:
        return shown
    better = better_move(match, ply)
    notation = notation_of(match.game)
    has_idea = bool(idea_to_show(match.game, better.start))
    if notation.has_figure or has_idea:  # both are drawn on the position that it was made in
        shown = match.scene(ply - 1)._replace(queried=[match.path[ply]], shows_idea=has_idea)
    if has_idea and not notation.has_figure:
        shown = shown._replace(stars=match.analysis.safe)
    return shown._replace(arrows=[better]).marking(better.end, match.analysis.outcome(better.end))
