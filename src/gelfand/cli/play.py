"""`gelfand`: a game set up from the flags, in the window or the terminal."""

from argparse import Namespace
from random import Random

from gelfand.cli.flags import parse_percent
from gelfand.cli.streams import quiet_pygame
from gelfand.game.draft import Draft
from gelfand.game.sizes import parse_size
from gelfand.game.state import PERSON, Game
from gelfand.storage.boards import playable
from gelfand.text.errors import BadInput

GAME_FLAGS = "size", "board", "first", "second", "level", "piece", "misere", "walls"


def run(flags: Namespace) -> None:
    chosen = [name for name in GAME_FLAGS if getattr(flags, name) not in (None, False)]
    if flags.resume and (chosen or flags.text):  # a saved game brings its own rules and players
        raise BadInput("conflict", flag="--resume", other=f"--{chosen[0] if chosen else 'text'}")
    rng = Random(flags.seed)
    draft = _draft(flags, rng.getrandbits(32))
    if flags.text:
        from gelfand.cli import terminal

        terminal.play(draft.game(), rng)
    else:
        _open_window(flags, rng, draft, draft.game() if chosen else None)


def _draft(flags: Namespace, seed: int) -> Draft:
    draft = Draft(seed)
    draft.piece, draft.misere = flags.piece or "pawn", flags.misere
    if flags.size is not None:
        draft.size = parse_size(flags.size)
    if flags.walls is not None:
        draft.percent = parse_percent(flags.walls)
    if flags.board is not None:
        if flags.walls is not None:
            raise BadInput("conflict", flag="--walls", other="--board")
        draft.adopt(playable(flags.board))
    other = {"com": "man", "man": "com"}
    first = flags.first or other[flags.second or "man"]
    player = {"man": PERSON, "com": flags.level or "perfect"}
    draft.seats = player[first], player[flags.second or other[first]]
    return draft


def _open_window(flags: Namespace, rng: Random, draft: Draft, game: Game | None) -> None:
    quiet_pygame()
    from gelfand import ui
    from gelfand.screens.app import App
    from gelfand.storage.folder import usual_path

    app = App(rng, usual_path(), hints=not flags.no_hints, language=flags.lang or "")
    ui.run(app, draft, game, flags.resume)
