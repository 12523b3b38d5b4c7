"""What to say and draw about a session, as it stands."""

from gelfand.coach import hints, review
from gelfand.coach.explanation import explain, scrolled_to
from gelfand.game import Position
from gelfand.match import announce
from gelfand.match.match import PERSON, Match
from gelfand.match.scene import Arrow, Scene, Tone
from gelfand.match.session import LosingMove, Pace, Phase, Session
from gelfand.notation import describe
from gelfand.notation.choose import notation_of, tell
from gelfand.support.catalogue import say

LONGEST_RULE_SHOWN = 100  # characters of a script's rule. A longer one is behind a link


def _hint(session: Session) -> hints.Advice | None:
    match = session.match
    return hints.hint(match.game, match.position, session.hint_step) if session.hint_step else None


def annotate(scene: Scene, session: Session, pointed: Position | None, aiming: bool) -> Scene:
    """Add the hint, the answer to a refused move and the safe positions, where they apply."""
    match = session.match
    refused = session.refusal
    if advice := _hint(session):
        scene = scene._replace(
            stars=advice.stars,
            draws=advice.draws,
            ringed=advice.among,
            shows_idea=advice.shows_idea,
        )
        if advice.why and not aiming:
            scene = advice.why.over(scene)._replace(preview=scene.preview)
        if advice.move:
            arrow = Arrow(match.position, advice.move, "star")
            scene = scrolled_to(scene._replace(arrows=[arrow, *scene.arrows]), advice.move)
        elif advice.among:
            scene = scrolled_to(scene, advice.among[1])  # the middle one
        elif advice.stars and not (aiming or advice.shows_idea):
            furthest = max(advice.stars, key=match.game.height)
            scene = scene._replace(follow=furthest)  # to bring them in sight
    if isinstance(refused, LosingMove):
        why = explain(match.game, refused.position)
        scene = why.over(scene)._replace(queried=[refused.position])
    if session.safe_shown and match.analysis.ready:
        scene = hints.with_safe_positions(scene, match.analysis, scene.preview or pointed)
    return scene


def message(session: Session, how_to_move: str) -> tuple[str, Tone]:
    """Choose the line to show during a game, and its tone."""
    match = session.match
    refusal = session.refusal
    retry = session.retry_ply
    if isinstance(refusal, LosingMove):
        refusal = explain(match.game, refusal.position).as_played().words
    if refusal:
        return str(refusal), "warning"
    if advice := _hint(session):
        return str(advice.phrase), "text"
    if session.hint_step or (session.safe_shown and not match.analysis.ready):
        return say("play.working"), "muted"
    if retry is not None and match.ply <= retry + 2 and not match.over:
        kind = ".draw" if review.winning_seat_at(match, retry) is None else ""
        if retry == match.ply:
            return tell(match.game, f"play.retry{kind}"), "text"
        return tell(match.game, f"play.mended{kind}", position=match.path[retry + 1]), "text"
    if session.safe_shown and not match.over:
        holder = review.winning_seat_at(match, match.ply)
        left = match.analysis.moves_left(match.position)
        key = "play.star_in_reach" if holder == match.turn else "play.no_star_in_reach"
        who_holds = review.about_holder(match, holder, "play.holds", count=left)
        return f"{tell(match.game, key)} {who_holds}", "muted"
    if session.phase is Phase.PAUSED or PERSON not in match.seats:
        key = "play.watching" if session.pace is Pace.RUNNING else "play.paused"
        return say(key), "muted"
    notation = notation_of(match.game)
    has_short_rule = 0 < len(notation.rule_in_words) <= LONGEST_RULE_SHOWN
    words = describe.rules(match.game) if has_short_rule else describe.aim(match.game)
    if session.phase is Phase.PERSON and (notation.has_figure or not has_short_rule):
        words = f"{words} {how_to_move}".lstrip()
    return words, "muted"


def ending(match: Match, hints_allowed: bool) -> str:
    """Say how the game ended. A person who did not beat COM also gets a line to think about."""
    notation = notation_of(match.game)
    words = str(announce.ending(match))
    if match.person is not None and not match.beat_com and match.ply and hints_allowed:
        afterthought = str(review.afterthought(match))
        is_plain = notation.is_goal(match.position) and not match.game.misere
        words = afterthought if is_plain else f"{words} {afterthought}"
    rule = notation.assumed_ending()
    return f"{words}\n{rule}" if rule else words
