"""What to say and draw about a session, as it stands."""

from gelfand.coach import hints
from gelfand.coach.explanation import explain
from gelfand.coach.review import after_loss, holder_at
from gelfand.game import announce
from gelfand.game.aim import is_pushed
from gelfand.game.scene import Arrow, Scene, Tone
from gelfand.game.session import Pace, Phase, Session
from gelfand.game.state import PERSON, Game
from gelfand.square import Square
from gelfand.text.catalogue import say
from gelfand.words import describe
from gelfand.words.telling import tell

LONGEST_RULE_SHOWN = 100  # characters of a script's. A longer one is a link away


def _hint(session: Session) -> hints.Advice | None:
    game = session.game
    return hints.hint(game.board, game.square, session.hint_step) if session.hint_step else None


def annotate(scene: Scene, session: Session, pointed: Square | None, aiming: bool) -> Scene:
    """Add the hint, the answer to a refused move and the safe squares, where they apply."""
    game = session.game
    refused = session.refusal
    if advice := _hint(session):
        scene = scene._replace(stars=advice.stars)
        if advice.why and not aiming:
            scene = advice.why.over(scene)._replace(preview=scene.preview)
        if advice.move:
            scene = scene._replace(arrows=[Arrow(game.square, advice.move, "star"), *scene.arrows])
        elif advice.stars and not aiming:
            scene = scene._replace(follow=max(advice.stars, key=sum))  # to bring them in sight
    if isinstance(refused, Square):
        scene = explain(game.board, refused).over(scene)._replace(queried=[refused])
    if session.safe_shown and game.analysis.ready:
        scene = hints.with_safe_squares(scene, game.analysis, scene.preview or pointed)
    return scene


def message(session: Session) -> tuple[str, Tone]:
    """Choose the line to show during a game, and its tone."""
    game = session.game
    refusal = session.refusal
    retry = session.retry_ply
    if isinstance(refusal, Square):
        refusal = explain(game.board, refusal).words
    if refusal:
        return str(refusal), "warning"
    if advice := _hint(session):
        return str(advice.phrase), "text"
    if session.hint_step or (session.safe_shown and not game.analysis.ready):
        return say("play.working"), "muted"
    if retry == game.ply:
        return say("play.retry"), "text"
    if retry is not None and game.ply <= retry + 2 and not game.over:
        return tell(game.board, "play.mended", square=game.path[retry + 1]), "text"
    if session.safe_shown and game.analysis.ready and not game.over:
        holder = holder_at(game, game.ply)
        left = game.analysis.solution.remoteness(game.square)
        key = "play.star_in_reach" if holder == game.turn else "play.no_star_in_reach"
        who_holds = announce.about(game, holder, "play.holds", count=left)
        return f"{say(key)} {who_holds}", "muted"
    if session.phase is Phase.PAUSED or PERSON not in game.seats:
        key = "play.watching" if session.pace is Pace.RUNNING else "play.paused"
        return say(key), "muted"
    if 0 < len(game.board.rule_in_words) <= LONGEST_RULE_SHOWN:
        return describe.rules(game.board), "muted"
    aim = describe.aim(game.board)
    if session.phase is not Phase.PERSON:
        return aim, "muted"
    keys = say("play.how.push" if is_pushed(game.board) else "play.how.aim")
    return f"{aim} {tell(game.board, 'play.how', keys=keys)}", "muted"


def ending(game: Game, hints_allowed: bool) -> str:
    """Say how the game ended. A person who lost to COM also gets a line to think about."""
    why = announce.ending(game)
    if not (game.lost_to_com and game.ply and hints_allowed):
        return str(why)
    plain = game.square == game.board.goal and not game.board.misere
    return str(after_loss(game)) if plain else f"{why} {after_loss(game)}"
