"""A piece's steps as text: `1,0 0,1+` is a jump of one file, and a slide along the ranks."""

import re
from collections.abc import Callable, Iterable, Mapping
from math import dist

from gelfand.square import COMPASS, Direction, Place, Square, as_place, heading
from gelfand.text.errors import BadInput, quote

MOST_STEPS, LONGEST_STEP = 24, 99

Step = tuple[int, int, bool]  # files, ranks, and whether it slides
Steps = tuple[Step, ...]


def _order(files: int, ranks: int) -> tuple[float, int]:
    """From left to right on screen, and then the shortest first."""
    return (files - ranks) / (files + ranks), files + ranks


def read(piece: object, named: Mapping[str, Steps]) -> Steps:
    """The steps of a name or a list, in order and each once."""
    if not isinstance(piece, str) or not piece.split():
        raise BadInput("piece", text=quote(piece))
    if (name := piece.strip().lower()) in named:
        return named[name]
    slides: dict[tuple[int, int], bool] = {}
    for word in piece.split():
        if not (found := re.fullmatch(r"(-?[0-9]{1,99})(?:,(-?[0-9]{1,99}))?(\+?)", word)):
            raise BadInput("piece", text=quote(word))
        files, ranks = step = int(found[1]), int(found[2] or 0)
        if files + ranks < 1:
            raise BadInput("step_flat", text=quote(word))
        if max(abs(files), abs(ranks)) > LONGEST_STEP:
            raise BadInput("step_long", text=quote(word), high=LONGEST_STEP)
        slides[step] = slides.get(step, False) or bool(found[3])
    if len(slides) > MOST_STEPS:
        raise BadInput("steps_many", count=len(slides), high=MOST_STEPS)
    return tuple((*step, slides[step]) for step in sorted(slides, key=lambda step: _order(*step)))


def write(steps: Iterable[Step]) -> str:
    return " ".join(f"{files},{ranks}{'+' * slides}" for files, ranks, slides in steps)


def name_of(steps: Steps, named: Mapping[str, Steps]) -> str:
    return next((name for name in named if named[name] == steps), write(steps))


def directions(steps: Steps) -> list[Direction]:
    return list(dict.fromkeys(heading((0, 0), step[:2]) for step in steps))


def overlap(steps: Steps) -> bool:
    """Whether two steps share a line, so that a slide may pass or meet the other's landing."""
    return len(directions(steps)) < len(steps)


def tidy(file: int, rank: int, moves: Iterable[Square]) -> tuple[Square, ...]:
    """The moves from there, each once and in the order of the steps."""
    return tuple(sorted(set(moves), key=lambda to: _order(to.file - file, to.rank - rank)))


def ray(
    open_square: Callable[[Place], Square | None], here: Place, steps: Steps, direction: Direction
) -> list[Square]:
    way, found = as_place(direction), []
    chosen = [step for step in steps if heading((0, 0), step[:2]) == way]
    if not chosen and any(way) and directions(steps) == COMPASS:
        chosen = [(*way, steps[0][2])]  # the pawn and the queen have always taken any direction
    for across, up, slides in chosen:
        to = open_square((here[0] + across, here[1] + up))
        while to:
            found.append(to)
            to = open_square((to.file + across, to.rank + up)) if slides else None
    return sorted(set(found), key=lambda to: dist(here, to))
