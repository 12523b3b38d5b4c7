"""The one place where a game's drawing on paper is chosen."""

from collections.abc import Collection

from gelfand.coach.sheets import Exercise, TextProblem
from gelfand.draw.paper.cards import CardDrawing
from gelfand.draw.paper.diamond import DiamondDrawing
from gelfand.draw.paper.map_drawing import MapDrawing, NoDrawing
from gelfand.draw.paper.position import StartCard, StartFigure
from gelfand.draw.paper.track import TrackDrawing
from gelfand.game import Position, Rules
from gelfand.notation.choose import notation_of
from gelfand.notation.maps.cards import CardMap
from gelfand.notation.maps.diamond import DiamondMap
from gelfand.notation.maps.track import TrackMap


def drawing_of(exercise: Exercise | TextProblem, is_solved: bool) -> MapDrawing:
    if isinstance(exercise, TextProblem):
        return NoDrawing()
    if not exercise.has_map:
        return _start_drawing_of(exercise, is_solved)
    return map_drawing_of(exercise.game, exercise.safe if is_solved else (), exercise.upright)


def map_drawing_of(
    game: Rules, stars: Collection[Position] = (), upright: bool = False
) -> MapDrawing:
    notation = notation_of(game, in_full=True)
    places = notation.map
    if isinstance(places, DiamondMap):
        return DiamondDrawing(notation, places, stars, upright)
    if isinstance(places, TrackMap):
        return TrackDrawing(notation, places, stars)
    assert isinstance(places, CardMap)
    return CardDrawing(notation, places, stars)


def _start_drawing_of(exercise: Exercise, is_solved: bool) -> MapDrawing:
    """Return a drawing of the start alone. For a board, that is the board itself."""
    notation = notation_of(exercise.game, in_full=True)
    pictures_its_wins = is_solved and notation.has_cells and exercise.wins
    if (figure := notation.figure(exercise.game.start)) and not pictures_its_wins:
        if is_solved and (idea := notation.idea(exercise.game.start)):
            figure = idea.pictured(figure, notation.counters(exercise.game.start))
        return StartFigure(notation, figure)
    if isinstance(notation.map, DiamondMap):
        return DiamondDrawing(notation, notation.map, (), exercise.upright, shows_dead_ends=False)
    return StartCard(notation, exercise.wins if is_solved and notation.has_a_table else ())
