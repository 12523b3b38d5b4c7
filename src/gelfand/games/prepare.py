"""A person's game, put into the form that is played on. A subclass's moves become a table."""

from functools import partial
from typing import Any, overload

from gelfand.board import Board
from gelfand.boards.own_rule import make_table, refusal
from gelfand.boards.piece import LONGEST_ON_A_STRIP, LONGEST_STEP, Offset, OwnRule
from gelfand.boards.square import Square
from gelfand.boards.walls import Walls
from gelfand.game import Game, Rules
from gelfand.games.graph import Graph, graph_of
from gelfand.support.calls import Call, as_whole_number
from gelfand.support.errors import BadInput


@overload
def playable(game: Board) -> Board: ...
@overload
def playable(game: Game | Graph) -> Graph: ...
@overload
def playable(game: Rules) -> Rules: ...
def playable(game: Game | Rules) -> Rules:
    """Return the game as a plain `Board` or as a `Graph`, whose moves can be trusted."""
    if isinstance(game, Game):
        return graph_of(game)
    if isinstance(game, Graph) or type(game) is Board:
        return game
    if not isinstance(game, Board):
        raise BadInput("not_a_board", text=type(game).__name__)
    plain = Board(
        game.files,
        game.ranks,
        walls=Walls(game.files, game.open_masks),
        piece=_table_of(game) if _overrides_moves(game) else game.parsed_piece,
        misere=game.misere,
        start=game.start,
    )
    return plain.retold(game.told_in, game.rule_in_words)


def has_own_moves(board: Board) -> bool:
    """Say whether the moves come from a function or a subclass, and not from a piece's steps."""
    return isinstance(board.parsed_piece, OwnRule) or _overrides_moves(board)


def ready_to_show(game: Game | Board, rule_in_words: str) -> Rules:
    """Check all of a script's game, and return it as it is played, with its rule in those words."""
    if not isinstance(game, Board):
        return playable(game).as_shown(rule_in_words)
    if rule_in_words and type(game) is not Board and not has_own_moves(game):
        raise BadInput("changes_no_move", name=type(game).__name__)  # `moves` may be misspelt
    return playable(game).retold(game.told_in, rule_in_words)


def _overrides_moves(board: Board) -> bool:
    return type(board).moves is not Board.moves or type(board).ray is not Board.ray


def _table_of(board: Board) -> OwnRule:
    side, strip = LONGEST_STEP + 1, LONGEST_ON_A_STRIP + 1
    if max(board.files, board.ranks) > (strip if board.ranks == 1 else side):
        raise BadInput("too_big_for_own_moves", high=side, strip=strip)
    calls = ((here, _calls_on(board, here)) for here in board.squares_from_goal())
    return make_table(calls, partial(_offsets, board))


def _calls_on(board: Board, here: Square) -> list[Call]:
    """Ask the method that the subclass wrote, so that a mistake is found where it was made."""
    if type(board).moves is not Board.moves:
        return [Call("moves", board.moves, here)]
    return [Call("ray", board.ray, here, way) for way in board.parsed_piece.steps_from(here)]


def _offsets(board: Board, here: Square, call: Call, answers: list[Any]) -> list[Offset]:
    """Return how far each of a subclass's moves goes, or refuse one that is not a legal move."""
    offsets = []
    for answer in answers:
        try:
            files, ranks = here.offset_to(board.check(answer))
        except BadInput:
            mistake = "move" if as_whole_number(answer) is None else "number"
            raise refusal(mistake, call, answer) from None
        if files + ranks < 1:
            raise refusal("move", call, answer)
        offsets.append((files, ranks))
    return offsets
