"""A walkthrough tells backward induction one position at a time, in the solver's own order."""

from gelfand.coach.explanation import explain
from gelfand.game import Position, Rules
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.scene import Arrow, Scene
from gelfand.notation.choose import notation_of, phrase
from gelfand.notation.describe import some_of
from gelfand.notation.maps.cards import MOST_MOVES_SHOWN
from gelfand.support.catalogue import Phrase, one_of

MOST_WINS_NAMED = 3  # on the map
LONGEST_LIST = 80  # characters of the winning moves, in a sentence


def solving_order(analysis: Analysis, game: Rules) -> list[Position]:
    """List the positions from the end back, as the map shows them or else as they were solved."""
    layout = notation_of(game).map
    return layout.positions() if layout.is_whole else list(analysis.positions)


class Walkthrough:
    """Each position has a question and an answer. The index after the last asks who wins."""

    def __init__(self, game: Rules) -> None:
        self.game = game
        self.analysis = analyse(game)
        self.order = solving_order(self.analysis, game)
        self._has_map = notation_of(game).map.is_whole

    def _scene_with_marks(self, count: int, about: Position) -> Scene:
        """Return the picture with that many positions marked, and the cursor on `about`."""
        if self._has_map:
            known = frozenset(self.order[:count])
        else:  # only its moves are in sight, and it too once it has been settled
            latest = self.order[max(0, count - 1) : count]
            known = frozenset([*self.game.moves(about)[:MOST_MOVES_SHOWN], *latest])
        safe = self.analysis.safe
        scene = Scene(self.game, stars=known & safe, crosses=known - safe)
        return scene._replace(cursor=about, follow=about).with_start_named().naming(about)

    def question(self, index: int) -> tuple[Phrase, Scene]:
        game = self.game
        if index == len(self.order):
            words = phrase(game, "watch.ask.winner", position=game.start)
            return words, self._scene_with_marks(index, game.start)
        position = self.order[index]
        key = "watch.ask.last" if game.is_ending(position) else "watch.ask"
        scene = self._scene_with_marks(index, position).with_moves(position, "com")
        return phrase(game, key, position=position), scene

    def answer(self, index: int) -> tuple[Phrase, Scene]:
        """Say whether the position is safe, and why."""
        game = self.game
        if index == len(self.order):
            return self._conclusion()
        why = explain(game, self.order[index])
        return why.words, why.over(self._scene_with_marks(index + 1, why.position))

    def _conclusion(self) -> tuple[Phrase, Scene]:
        """Say who wins, and name and draw the first moves that do it."""
        game = self.game
        start = game.start
        scene = self._scene_with_marks(len(self.order), start)
        if wins := [move for move in game.moves(start) if move in self.analysis.safe]:
            words = phrase(game, "watch.first", position=start, moves=self._listed(wins))
            drawn = wins if self._has_map else wins[:MOST_WINS_NAMED]
            arrows = [Arrow(start, win, "star") for win in drawn]
            scene = scene._replace(arrows=arrows, ringed=drawn)
            return words, scene.naming(*wins[:MOST_WINS_NAMED])
        key = "watch.second" if start in self.analysis.safe else "watch.first"
        key += ".stuck" if game.is_ending(start) else ""
        return phrase(game, key, position=start), scene

    def _listed(self, wins: list[Position]) -> str:
        """Name as many of those places on the map as a panel has room for, and count the rest."""
        names: list[str] = []
        for name in map(notation_of(self.game).name, wins):
            if names and len(", ".join([*names, name])) > LONGEST_LIST:
                break
            names.append(name)
        return one_of(names) if len(names) == len(wins) else some_of(names, len(wins))
