"""A board's rules and a game's end, in words."""

from collections.abc import Sequence

from gelfand.board import Board, stuck_player_wins
from gelfand.game.sizes import size_name
from gelfand.game.state import PERSON, Game
from gelfand.game.survey import (
    count_walls,
    endings,
    is_classic,
    piece_of,
    reachable,
)
from gelfand.square import COMPASS, Square
from gelfand.text.catalogue import Phrase, say

MOST_STEPS_TOLD, MOST_SLIDES_TOLD, MOST_MOVES_LISTED = 5, 4, 12


def _outcome(board: Board) -> str:
    return "loses" if stuck_player_wins(board) else "wins"


def _step(files: int, ranks: int, slides: bool) -> str:
    legs = (files, "↙↗"), (ranks, "↘↖")
    step = "\xa0".join(f"{abs(far)}{arrows[far > 0]}" for far, arrows in legs if far)
    step = f"({step})" if files and ranks else step
    return say("rules.repeated", step=step) if slides else step


def _moving(board: Board) -> str:
    steps = piece_of(board).steps
    slides = sum(repeats for _, _, repeats in steps)
    if (
        piece_of(board).name == "own"
        and len(steps) <= MOST_STEPS_TOLD
        and slides <= MOST_SLIDES_TOLD
    ):
        return say("rules.steps", steps=", ".join(_step(*step) for step in steps))
    return say(f"rules.{piece_of(board).name}", count=len(steps))


def _piece(board: Board, most_told: int = MOST_STEPS_TOLD) -> str:
    if piece_of(board).name != "own":
        return say(f"piece.{board.piece}")
    count = len(piece_of(board).steps)
    return say("piece.many" if count > most_told else "piece.steps", count=count, steps=board.piece)


def _walls(board: Board) -> list[str]:
    return [say("rules.walls", count=count)] if (count := count_walls(board)) else []


def rules(board: Board) -> str:
    jumps = any(step[:2] not in COMPASS for step in piece_of(board).steps)
    blocked = [say("rules.jumps" if jumps else "rules.blocked")] if count_walls(board) else []
    return " ".join([_moving(board), *blocked, aim(board)])


def aim(board: Board) -> str:
    dead_ends = count_walls(board) or len(endings(board)) > 1
    return say(f"rules.{'last' if dead_ends else 'flag'}.{_outcome(board)}")


def summary(board: Board, terse: bool = False) -> str:
    """Such as "12×9, queen, last move loses, 5 walls". The terminal's is terse, and says misère."""
    parts = [size_name(board), _piece(board)]
    if any(board.start) and not terse:
        parts.append(say("rules.from", square=board.start))
    if board.misere:
        parts.append(say("text.misere" if terse else "rules.misere"))
    return ", ".join([*parts, *_walls(board)])


def label(board: Board) -> str:
    """As much of the summary as always fits on a button."""
    return ", ".join([size_name(board), _piece(board, most_told=0), *_walls(board)])


def warning(board: Board) -> str:
    """What would make this board a poor game, if anything."""
    first_moves = board.moves(board.start)
    if is_classic(board):
        return ""
    if not first_moves:
        return say("warning.no_move")
    if not stuck_player_wins(board) and not endings(board).isdisjoint(first_moves):
        return say("warning.first_move", piece=say(f"piece.{piece_of(board).name}"))
    return "" if board.goal in reachable(board, board.start) else say("warning.no_way")


def about(game: Game, seat: int, key: str, **fields: object) -> Phrase:
    """A sentence about a player: "you" against COM, and "Player 1" between two people."""
    if seat == game.person:
        return Phrase(f"{key}.you", **fields)
    is_person = game.seats[seat] == PERSON
    name = Phrase("seat.player", number=seat + 1) if is_person else game.name(seat)
    return Phrase(key, name=name, **fields)


def how_it_ended(game: Game) -> tuple[str, int]:
    """The last part of a catalogue key, and the seat that it speaks of."""
    if not game.ply:
        return f"no_move.{_outcome(game.board)}", 0
    place = "flag" if game.square == game.board.goal else "dead_end"
    return f"{place}.{_outcome(game.board)}", 1 - game.turn


def ending(game: Game) -> Phrase:
    """Why the winner won."""
    how, seat = how_it_ended(game)
    return about(game, seat, f"over.{how}", square=game.square)


def listed(moves: Sequence[Square]) -> str:
    shown = ", ".join(map(str, moves[:MOST_MOVES_LISTED]))
    return shown if len(moves) <= MOST_MOVES_LISTED else f"{shown}, ..."
