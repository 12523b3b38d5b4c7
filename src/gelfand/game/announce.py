"""A game's players, moves and end, in words."""

from itertools import pairwise

from gelfand.game.state import PERSON, Game
from gelfand.text.catalogue import Phrase
from gelfand.words.describe import outcome
from gelfand.words.telling import phrase, telling_of


def about(game: Game, seat: int, key: str, **fields: object) -> Phrase:
    """A sentence about a player: "you" against COM, and "Player 1" between two people."""
    if seat == game.person:
        return phrase(game.board, f"{key}.you", **fields)
    is_person = game.seats[seat] == PERSON
    name = Phrase("seat.player", number=seat + 1) if is_person else game.name(seat)
    return phrase(game.board, key, name=name, **fields)


def how_it_ended(game: Game) -> tuple[str, int]:
    """Return the end of the catalogue key for how the game ended, and the seat it speaks of."""
    if not game.ply:
        return f"no_move.{outcome(game.board)}", 0
    place = "flag" if game.square == game.board.goal else "dead_end"
    return f"{place}.{outcome(game.board)}", 1 - game.turn


def ending(game: Game) -> Phrase:
    """Say why the winner won."""
    how, seat = how_it_ended(game)
    return about(game, seat, f"over.{how}", square=game.square)


def move_list(game: Game) -> list[str]:
    return [telling_of(game.board).listed_move(*move) for move in pairwise(game.path)]
