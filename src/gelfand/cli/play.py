"""`gelfand`: a game set up from the flags, in the window or the terminal."""

from argparse import Namespace
from random import Random

from gelfand.cli import choose
from gelfand.cli.graphics import load_pygame
from gelfand.coach.challenges import is_attempt
from gelfand.game.draft import Design, Draft, design_of
from gelfand.game.sizes import check_playable
from gelfand.game.state import PERSON, Game, Seats
from gelfand.text.errors import BadInput

GAME_FLAGS = "size board first second level piece misere start walls challenge endless"


def run(flags: Namespace) -> None:
    chosen = [name for name in GAME_FLAGS.split() if getattr(flags, name) is not None]
    if flags.resume and (chosen or flags.text):  # a saved game brings its own rules and players
        other = chosen[0].replace("start", "from") if chosen else "text"
        raise BadInput("conflict", flag="--resume", other=f"--{other}")
    rng = Random(flags.seed)
    seed = choose.walls_seed(rng)
    board, grid = choose.before_scattering(flags, flags.size, flags.board)
    check_playable(board.files, board.ranks)
    design = design_of(board, seed)._replace(percent=choose.percent(flags))
    size_was_chosen = flags.size or grid.masks or flags.start
    draft = Draft(design if size_was_chosen else design._replace(size=None))
    if flags.challenge or flags.endless:
        game = _challenge(flags, draft)
        draft = Draft(Design(seed))
    else:
        draft.seats = _seats(flags, "com", "perfect")
        game = draft.game()
    if flags.text:
        from gelfand.cli import terminal

        terminal.play(game, rng)
        return
    doubled = load_pygame()
    from gelfand import ui
    from gelfand.screens.app import App
    from gelfand.storage.folder import usual_path

    app = App(rng, usual_path(), hints=not flags.no_hints, language=flags.lang or "")
    for notice in filter(None, [*grid.warnings, doubled]):
        app.tell(notice)
    ui.run(app, draft, game if chosen else None, flags.resume)


def _seats(flags: Namespace, usual_first: str, usual_level: str) -> Seats:
    other = {"com": "man", "man": "com"}
    first = flags.first or other.get(flags.second, usual_first)
    player = {"man": PERSON, "com": flags.level or usual_level}
    return player[first], player[flags.second or other[first]]


def _challenge(flags: Namespace, draft: Draft) -> Game:
    """Its own seat and opponent are the defaults. It counts unless a flag changes it."""
    challenge = choose.challenge(flags)
    assert challenge is not None
    seats = _seats(flags, "man" if challenge.seat == 0 else "com", challenge.level)
    game = Game(draft.board, seats, challenge.name)
    return game if is_attempt(game) else Game(draft.board, seats)
