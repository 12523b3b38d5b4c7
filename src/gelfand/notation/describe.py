"""A game's rules and its outcome in words, whatever its notation."""

from collections.abc import Iterator, Sequence

from gelfand.board import Board
from gelfand.game import Outcome, Position, Rules
from gelfand.games.board_facts import can_reach_goal, endings
from gelfand.notation.choose import is_classic, notation_of, tell
from gelfand.support.catalogue import say


def outcome(game: Rules) -> str:
    """Return "wins" or "loses", for what the last move does. It ends a catalogue key."""
    return "loses" if game.misere else "wins"


def turn(game: Rules) -> str:
    """Say all that a player may do in a turn."""
    return notation_of(game).rule_in_words or notation_of(game).turn()


def aim(game: Rules) -> str:
    """Say what ends the game, and whether that wins or loses. A `result` has no words."""
    notation = notation_of(game)
    if notation.has_result:
        return ""
    ending = "last" if notation.wall_count or notation.has_dead_ends else "flag"
    return notation.tell(f"rules.{ending}.{outcome(game)}")


def rules(game: Rules) -> str:
    return f"{turn(game)} {aim(game)}".rstrip()


def summary(game: Rules, terse: bool = False, short: bool = False) -> str:
    """Sum up a game, such as "12×9, queen, last move loses, 5 walls".

    The terse form, for the terminal, leaves out the start and says "misère". The short one is
    terse too, and always fits on a button.
    """
    notation = notation_of(game)
    parts = [notation.size(), *notation.details(short)]
    terse = terse or short
    if notation.starts_part_way and not terse:
        parts.append(notation.tell("rules.from", position=game.start))
    if game.misere:
        parts.append(say("text.misere" if terse else "rules.misere"))
    if count := notation.wall_count:
        parts.append(say("rules.walls", count=count))
    return ", ".join(parts)


def title(game: Rules, state: str, name: str, position: Position) -> str:
    """Return the window's title. `state` is "turn", "moving", "won" or "drawn"."""
    notation = notation_of(game, in_full=True)
    told = notation.tell(f"title.{state}", name=name, position=notation.name_in_title(position))
    return f"{say('title.game')} - {notation.size('x')} - {told}"


def who_wins(
    game: Rules,
    outcome: Outcome,
    wins: Sequence[Position],
    remoteness: int | None,
    best: Position | None,
) -> Iterator[str]:
    """Say who wins from the start, and how. With no remoteness, leave out how long that takes."""
    notation = notation_of(game, in_full=True)
    result = {"win": "wins", "loss": "loses", "draw": "draws"}[outcome]
    if game.is_ending(game.start):
        yield notation.tell(f"solve.over.{result}", position=game.start)
        return
    opening = "from" if notation.starts_part_way else "first"
    yield notation.tell(f"solve.{opening}.{result}", position=game.start)
    if wins:
        by = notation.tell("solve.by", count=len(wins), moves=first_moves(game, wins, in_full=True))
        yield by[0].upper() + by[1:]  # it may begin with the move
    if best is not None and len(wins) != 1:
        yield notation.tell(f"solve.best.{result}", move=notation.move(game.start, best))
    if remoteness is not None:
        yield say("solve.length.draw" if outcome == "draw" else "solve.length", count=remoteness)


def why(game: Rules, wins: Sequence[Position]) -> Iterator[str]:
    """Give the reason for the answer: the game's idea, worked on its numbers."""
    notation = notation_of(game)
    start = game.start
    idea = notation.idea(start)
    if game.is_ending(start):
        return
    if idea is None:
        yield notation.without_an_idea()
        return
    yield from map(
        str, filter(None, [idea.rule, idea.advice, idea.table(notation.counters(start))])
    )
    yield say("idea.at_the_start", worked=notation.worked(start))
    if wins:
        yield notation.tell("idea.after", position=wins[0], worked=notation.worked(wins[0]))
    yield say("idea.works")


def warning(board: Board) -> str:
    """Say what would make this board a poor game, or return "" if nothing would."""
    moves = board.moves(board.start)
    if is_classic(board):
        return ""
    if not moves:
        return tell(board, "warning.no_move")
    if not board.misere and not endings(board).isdisjoint(moves):
        return tell(board, "warning.first_move", piece=say(f"piece.{board.parsed_piece.name}"))
    if not can_reach_goal(board):
        return tell(board, "warning.no_way")
    return ""


def first_moves(game: Rules, moves: Sequence[Position], in_full: bool = False) -> str:
    notation = notation_of(game, in_full)
    told = [notation.move(game.start, move) for move in moves[: notation.most_moves_named]]
    return some_of(told, len(moves), notation.between_moves)


def some_of(names: Sequence[str], count: int, between: str = ", ") -> str:
    """Join the first names of a list that has `count` in all, and count the rest."""
    rest = [say("words.more", count=count - len(names))] if count > len(names) else []
    return between.join([*names, *rest])
