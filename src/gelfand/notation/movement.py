"""How a piece moves, in words, for the window, the terminal and the worksheets."""

from collections.abc import Callable, Iterator, Sequence
from math import gcd

from gelfand.boards.piece import UNNAMED, Piece, Step
from gelfand.boards.square import COMPASS, UP, UP_LEFT, UP_RIGHT, Direction
from gelfand.support.catalogue import one_of, say

LONGEST_TAKES = 72  # characters, in a summary or a refusal
LONGEST_TAKES_IN_A_LABEL = 16
SHORTEST_RANGE = 4  # numbers in a row that are told as "1 to 4"

Tell = Callable[..., str]  # a notation's `tell`


def numbers(values: Sequence[int]) -> str:
    """Write ascending numbers as a choice, with a long run shortened: "1 to 5 or 9"."""
    runs: list[list[int]] = []
    for value in values:
        if runs and runs[-1][-1] == value - 1:
            runs[-1].append(value)
        else:
            runs.append([value])
    options: list[str] = []
    for run in runs:
        if len(run) < SHORTEST_RANGE:
            options += map(str, run)
        else:
            options.append(say("words.range", least=run[0], most=run[-1]))
    return one_of(options)


def _length(step: Step) -> int:
    """Return how far a step goes in its own direction. The step 2,2 goes 2."""
    return gcd(step.files, step.ranks)


def _along(steps: Sequence[Step], direction: Direction) -> list[Step]:
    return [step for step in steps if step.direction == direction]


# Counters


def _amounts(steps: Sequence[Step]) -> str:
    """Say how many counters the steps in one direction may take, or return "" for none."""
    if any(step.slides and _length(step) == 1 for step in steps):
        return say("take.any")
    jumps = [_length(step) for step in steps if not step.slides]
    options = [numbers(jumps)] if jumps else []
    options += [say("take.multiple", count=_length(step)) for step in steps if step.slides]
    return one_of(options) if options else ""


def from_one_pile(steps: Sequence[Step]) -> str:
    """Say what may be taken in a turn, such as "1, 2 or 3"."""
    return _amounts(_along(steps, UP_RIGHT)) or say("take.nothing")


def from_two_piles(steps: Sequence[Step]) -> str:
    first = _amounts(_along(steps, UP_RIGHT))
    second = _amounts(_along(steps, UP_LEFT))
    options = []
    if first and first == second:
        options.append(say("take.either", amounts=first))
    else:
        options += [say("take.first", amounts=first)] if first else []
        options += [say("take.second", amounts=second)] if second else []
    if both := _along(steps, UP):
        options.append(_from_both(both))
    for step in steps:
        if step.direction not in COMPASS:
            once = from_each(*step.offset)
            options.append(say("take.repeated", step=once) if step.slides else once)
    return say("words.or_else").join(options)


def _from_both(steps: Sequence[Step]) -> str:
    amounts = _amounts(steps)
    if amounts == say("take.any"):
        return say("take.both.any")
    is_one_amount = len(steps) == 1 and not steps[0].slides
    return say("take.both.single" if is_one_amount else "take.both", amounts=amounts)


def in_brief(takes: str, steps: Sequence[Step], short: bool, tell: Tell) -> list[str]:
    """Return what a summary says of steps that are amounts. `takes` tells them in full.

    If that is too long they are counted, or on a button left out.
    """
    if len(takes) <= (LONGEST_TAKES_IN_A_LABEL if short else LONGEST_TAKES):
        return [tell("take.summary", takes=takes)]
    if short:
        return []
    if any(step.slides or step.ranks for step in steps):
        return [say("take.kinds", count=len(steps))]
    amounts = [step.files for step in steps]
    return [tell("take.amounts", count=len(amounts), least=min(amounts), most=max(amounts))]


def from_each(first: int, second: int) -> str:
    """Say what one step takes from two piles. A number below 0 is put back."""
    if first < 0:
        return say("take.second.back", amount=second, back=-first)
    if second < 0:
        return say("take.first.back", amount=first, back=-second)
    if first and second:
        return say("take.each", first=first, second=second)
    return say("take.first", amounts=first) if first else say("take.second", amounts=second)


# Boards

_DIRECTION_KEYS = {UP_LEFT: "up_left", UP: "up", UP_RIGHT: "up_right"}


def _step_in_words(step: Step, tell: Tell) -> str:
    """Describe a step in squares, such as "2 up-left and 1 down-left". Up comes first."""
    if step.direction in _DIRECTION_KEYS:
        return say(
            "move.squares",
            count=_length(step),
            lengths=_length(step),
            ways=_direction_names([step.direction], tell),
        )
    legs = [
        (step.ranks, "up_left" if step.ranks > 0 else "down_right"),
        (step.files, "up_right" if step.files > 0 else "down_left"),
    ]
    legs.sort(key=lambda leg: leg[0] < 0)
    first, second = (f"{abs(far)}\xa0{tell(f'way.{way}')}" for far, way in legs)
    return say("words.and", first=first, second=second)


def _direction_names(directions: Sequence[Direction], tell: Tell) -> str:
    return one_of([tell(f"way.{_DIRECTION_KEYS[direction]}") for direction in directions])


def _is_slide(step: Step) -> bool:
    """Say whether it goes square by square. A longer step that repeats is called a jump."""
    return step.slides and step.offset in COMPASS


def _clauses(steps: Sequence[Step], tell: Tell) -> Iterator[str]:
    """Yield a clause for each way to move. Directions with the same lengths share one."""
    jumps = [step for step in steps if not step.slides]
    directions_by_lengths: dict[tuple[int, ...], list[Direction]] = {}
    for direction in COMPASS:
        if lengths := tuple(map(_length, _along(jumps, direction))):
            directions_by_lengths.setdefault(lengths, []).append(direction)
    for lengths, directions in directions_by_lengths.items():
        far = say(
            "move.squares",
            count=lengths[-1],
            lengths=numbers(lengths),
            ways=_direction_names(directions, tell),
        )
        yield say("move.step" if lengths == (1,) else "move.jump", far=far)
    if crooked := [_step_in_words(step, tell) for step in jumps if step.direction not in COMPASS]:
        yield say("move.jump", far=say("words.or_else").join(crooked))
    if slides := [step.direction for step in steps if _is_slide(step)]:
        yield say("move.slide", ways=_direction_names(slides, tell))
    repeating = [step for step in steps if step.slides and not _is_slide(step)]
    if repeats := [_step_in_words(step, tell) for step in repeating]:
        yield say("move.repeat", count=len(repeats), far=say("words.or_else").join(repeats))


def of_a_piece(piece: Piece, tell: Tell) -> str:
    if piece.name != UNNAMED:
        return tell(f"rules.{piece.name}")
    return say("rules.steps", steps=say("words.or_then").join(_clauses(piece.steps, tell)))


def walls(steps: Sequence[Step]) -> str:
    """Say what walls do to a piece with these steps."""
    long_steps = [step for step in steps if step.offset not in COMPASS]
    if not long_steps:
        return say("rules.blocked")
    sentences = [say("rules.jumps")]
    if any(step.slides for step in long_steps):
        sentences.append(say("rules.repeats"))
    if any(map(_is_slide, steps)):
        sentences.append(say("rules.slides"))
    return " ".join(sentences)
