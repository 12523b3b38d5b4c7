"""A notation names a game's positions and moves. Each kind of game has its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from gelfand.board import Board
from gelfand.boards.piece import Step
from gelfand.boards.square import Square
from gelfand.game import Outcome, Position, Rules
from gelfand.games.figures.figure import Figure, Piles
from gelfand.notation.maps.map import Map
from gelfand.support.catalogue import Phrase, say

if TYPE_CHECKING:
    from gelfand.games.ideas.idea import Idea

Keys = Literal["arrows", "amounts", "steps", "cells"]
OutcomeOf = Callable[[Position], Outcome]


class ShelfNumbers(NamedTuple):
    """What a game of the shelf would be made from, to be this game."""

    layouts: tuple[str, ...] = ()  # that it may have, as `ShelfGame` names them
    numbers: Piles = ()
    take: tuple[int, ...] = ()


class Notation(ABC):
    """What is true of any game. A subclass says more if it knows more."""

    # If the catalogue has a key with one of these endings, that replaces the plain key's text.
    # "actions" is for a notation whose `move` is something to do, such as "take 2, leaving 5".
    variants: tuple[str, ...] = ()
    position_type: type = Square
    keys: Keys = "steps"  # how the keyboard picks a move
    has_figure = False  # whether it is played with things that can be touched
    has_cells = False  # whether that figure is a script's grid of characters
    between_moves = "; "
    most_moves_named = 12  # in a sentence, which counts the rest
    has_a_table = True  # or else the game is too large to be played, and only its idea answers
    is_slow_to_solve = False
    has_result = False  # whether it may end in a draw. The pencil's two rules do not cover that
    board: Board | None = None  # the game, if it is told in squares. Only these are edited

    def __init__(self, game: Rules, rule_in_words: str) -> None:
        self.game = game
        self.rule_in_words = rule_in_words  # how one moves, as a script has put it

    def phrase(self, key: str, /, **fields: object) -> Phrase:
        """Make a sentence about this game. Each field that is a position is given its name."""
        for field, value in fields.items():
            if isinstance(value, self.position_type):
                fields[field] = self.name(value)
        return Phrase(key, self.variants, **fields)

    def tell(self, key: str, /, **fields: object) -> str:
        return str(self.phrase(key, **fields))

    # Names

    def name(self, position: Position) -> str:
        return str(position)

    def move(self, before: Position, after: Position) -> str:
        return self.name(after)

    def listed_move(self, before: Position, after: Position) -> str:
        """Name a move as briefly as a list needs."""
        return self.name(after)

    def name_in_title(self, position: Position) -> str:
        return self.name(position)

    def name_in_json(self, position: Position) -> str:
        return str(position)

    def listed_in_json(self, moves: Sequence[Position]) -> Sequence[Position]:
        return moves

    @abstractmethod
    def size(self, times: str = "×") -> str:
        """Say how large the game is, such as "8×8"."""

    # Rules

    def turn(self) -> str:
        """Say all that a player may do in a turn."""
        return self.tell("rules.own")

    def upright(self) -> Self:
        """Return the notation for a board that stands square to the page."""
        turned = copy(self)
        turned.variants = "upright", *self.variants
        return turned

    def details(self, short: bool) -> list[str]:
        """Return what a summary says after the size."""
        return []

    def refusal(self, here: Position, target: Position) -> Phrase:
        """Say why there is no such move."""
        return self.phrase("error.move_none", position=target)

    @property
    def is_classic(self) -> bool:
        """Whether it is the pawn's plain n×n game, told in squares."""
        return False

    def is_goal(self, position: Position) -> bool:
        """Say whether this ending has a name of its own, as the flag has."""
        return False

    @property
    def has_dead_ends(self) -> bool:
        """Whether play can end anywhere but on a goal."""
        return True

    @property
    def wall_count(self) -> int:
        return 0

    @property
    def starts_part_way(self) -> bool:
        """Whether the size alone does not say where play starts."""
        return False

    @property
    def needs_its_rules(self) -> bool:
        """Whether the picture does not show how one moves."""
        return True

    def assumed_ending(self) -> str:
        """State the rule that decides who wins, if the game's author may not have meant it."""
        return ""

    def doubt(self) -> Phrase | None:
        """Return a warning if the rule was probably meant as something else."""
        return None

    def check_playable(self) -> None:
        """Refuse a game that is too small or too large to be played."""
        return

    def shelf_numbers(self) -> ShelfNumbers:
        return ShelfNumbers()

    # The idea

    def idea(self, position: Position) -> "Idea | None":
        """Return the short rule that tells whether this position is a ★, if there is one."""
        return None

    def worked(self, position: Position) -> str:
        """Apply the position's idea to it, or return "" if it has none."""
        idea = self.idea(position)
        return str(idea.worked(self.counters(position))) if idea else ""

    def wins_by_the_idea(self) -> Sequence[Position]:
        """Find the winning first moves with no table. The start must have an idea."""
        moves = self.game.played_moves(self.game.start)
        ideas = [(move, self.idea(move)) for move in moves]
        return [move for move, idea in ideas if idea and idea.is_safe(self.counters(move))]

    def without_an_idea(self) -> str:
        """Say what is known of a start that has no idea."""
        return say("idea.none")

    # Storage. A stored name never changes, and one that is damaged raises ValueError.

    def document(self) -> dict[str, Any]:
        """Describe the game for `game_in`. Return {} if only its script can make it."""
        return {}

    def marks_label(self) -> object:
        """Return a value that is equal for games which share their marks."""
        return self.document()

    def fingerprint(self) -> str:
        """Return a hash of the moves, which names the files of a game that has no document."""
        raise NotImplementedError

    @property
    def can_be_stored(self) -> bool:
        """Whether its positions will have the same names the next time that it is made."""
        return True

    def former_names(self) -> tuple[str, Mapping[str, Position]] | None:
        """Return the fingerprint and the names that format version 5 used, if they were others."""
        return None

    def stored_place(self, position: Position) -> str:
        """Name the place that a position has on the map."""
        return str(position)

    def read_stored_place(self, name: str) -> Position:
        raise NotImplementedError

    def stored_move(self, move: Position) -> str:
        """Name a position as it was played."""
        return str(move)

    def read_stored_move(self, here: Position, name: str) -> Position:
        for move in self.game.played_moves(here):
            if self.stored_move(move) == name:
                return move
        raise ValueError("moves")

    def name_of_stored_move(self, name: str) -> str:
        """Name a stored move for a sentence, without exploring the game."""
        return name

    # Pictures

    @property
    def map(self) -> Map:
        """Where the positions lie."""
        return Map(self.game)

    @property
    def picture(self) -> str:
        return "pawn"

    @property
    def pictured_steps(self) -> Sequence[Step]:
        """A worksheet draws these steps beside the rules."""
        return ()

    @property
    def cards_are_figures(self) -> bool:
        return False

    @property
    def own_characters(self) -> str:
        """The characters of a person's own pictures and words, which the fonts may lack."""
        return self.rule_in_words

    def shows_every_move(self, here: Position) -> bool:
        """Say whether each move from there can be made by a click on the picture."""
        return True

    def tag(self, position: Position) -> str:
        """Return a label that makes a position easy to find, or "" if the map shows its name."""
        return ""

    def close_up(self, position: Position) -> str:
        """Return text that pictures the position, to be drawn large above the map."""
        return ""

    def counters(self, position: Position) -> Piles:
        """Return the numbers by which a figure or an idea knows the position."""
        return ()

    def figure(
        self, position: Position, moves: Sequence[Position] = (), aim: Position | None = None
    ) -> Figure | None:
        """Lay out the things that the game is played with. Only `moves` can be made by touch."""
        return None

    # Plain text

    def chart(self, outcome: OutcomeOf) -> Iterable[str]:
        """Draw the solved game. There are no lines if it has no map."""
        return []

    def answer(
        self,
        outcome: Outcome,
        wins: Sequence[Position],
        remoteness: int | None,
        best: Position | None,
    ) -> dict[str, object]:
        """Return the JSON that says who wins from the start."""
        wins = self.listed_in_json(wins)
        return {
            **self.game_in_json(),
            "winning": outcome == "win",
            **({"outcome": outcome} if self.has_result else {}),
            "winning_moves": list(map(self.name_in_json, wins)),
            "remoteness": remoteness,
            "best_move": None if best is None else str(best),
            **self.answer_in_numbers(wins),
        }

    def game_in_json(self) -> dict[str, object]:
        """Return the first keys of that JSON, which say what was solved."""
        return {"misere": self.game.misere, "position": self.name_in_json(self.game.start)}

    def answer_in_numbers(self, wins: Sequence[Position]) -> dict[str, object]:
        """Return what the JSON says beside the names, such as the piles."""
        return {}

    def position(self, here: Position) -> list[str]:
        """Draw a position."""
        raise NotImplementedError

    def question(self, name: str, here: Position) -> list[str]:
        """Ask that player for a move, and say which are allowed."""
        raise NotImplementedError

    def all_moves(self, here: Position) -> list[str]:
        """List every move, if the question may have left some out."""
        return []

    def read_move(self, here: Position, line: str) -> Position:
        """Return where a typed move leads, be it legal or not. Raise BadInput if it is no move."""
        raise NotImplementedError

    def report(self, name: str, before: Position, after: Position) -> list[str]:
        """Return what to say after the line of a move, which names only its position."""
        return []
