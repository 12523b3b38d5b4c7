"""Each pile of counters lies on a tray. A click on a counter takes it and those beyond it."""

import textwrap
from collections.abc import Iterator, Sequence
from math import ceil, isqrt

from gelfand.games.figures.figure import Area, Caption, Count, Figure, Piles, Token, Touch
from gelfand.support.catalogue import Phrase

ROW = 10
LONGEST_UNWRAPPED = 12
MOST_DRAWN = {1: 50, 2: 30}  # counters in a pile, by the number of piles
MOST_DRAWN_OF_MANY = 20
COUNT_WIDTH = 1.5
BETWEEN_FIVES = 0.3
RIM = 0.18
BETWEEN_TRAYS = 0.3


def piles_figure(
    full: Piles, piles: Piles, moves: Sequence[Piles], aim: Piles | None = None, both: bool = False
) -> Figure:
    """Lay out `piles` on trays that have room for `full`.

    A pile that is too large to draw gets buttons, and so do the moves that change `both` piles.
    `aim` is the move that the buttons have been stepped to.
    """
    most_drawn = MOST_DRAWN.get(len(full), MOST_DRAWN_OF_MANY)
    columns = max(full) if max(full) <= LONGEST_UNWRAPPED else ROW
    columns = max(columns, 6 if both else 1)
    width = _column_left(columns - 1) + 1
    tokens, touches, trays, counts, captions = [], [], [], [], []
    top = RIM
    for index, pile in enumerate(piles):
        places = min(full[index], most_drawn)
        inside = Area(COUNT_WIDTH + RIM, top, width, max(1, ceil(places / columns)))
        trays.append(_with_rim(inside))
        takes = [move for move in moves if _changed(piles, move) == [index]]
        if pile <= places:
            counts.append(Count(Area(0, top, COUNT_WIDTH), pile))
            for left in range(pile):
                row, column = divmod(left, columns)
                box = Area(inside.left + _column_left(column), top + row)
                tokens.append(Token("counter", box.centre))
                touches.append(Touch(box, _leaving(piles, index, left, takes)))
        else:
            counts.append(
                Count(inside._replace(height=inside.height - 1), pile, replaces_counters=True)
            )
            last_row = inside._replace(top=top + inside.height - 1, height=1)
            touches += _buttons(last_row, piles, takes, aim)
        top += inside.height + 2 * RIM + BETWEEN_TRAYS
    if both:
        takes = [move for move in moves if len(_changed(piles, move)) > 1]
        if takes:
            captions.append(Caption(Area(0, top, COUNT_WIDTH), Phrase("figure.both")))
        touches += _buttons(Area(COUNT_WIDTH + RIM, top, width), piles, takes, aim)
        top += 1 + 2 * RIM + BETWEEN_TRAYS
    height = top - RIM - BETWEEN_TRAYS
    return Figure(COUNT_WIDTH + width + 2 * RIM, height, tokens, touches, trays, counts, captions)


def piles_in_text(piles: Piles) -> list[str]:
    """Give each pile a line, and draw it in fives while it is small enough to count."""
    lines = []
    for pile in piles:
        fives = textwrap.wrap("o" * pile, 5) if pile <= MOST_DRAWN[1] else []
        lines.append(" ".join([f"{pile:>4}", *fives]))
    return lines


def _column_left(column: int) -> float:
    return column + BETWEEN_FIVES * (column // 5)


def _with_rim(box: Area) -> Area:
    return Area(box.left - RIM, box.top - RIM, box.width + 2 * RIM, box.height + 2 * RIM)


def _changed(piles: Piles, move: Piles) -> list[int]:
    return [index for index, pile in enumerate(piles) if move[index] != pile]


def _leaving(piles: Piles, index: int, left: int, moves: Sequence[Piles]) -> Piles | Phrase:
    after = (*piles[:index], left, *piles[index + 1 :])
    return after if after in moves else Phrase("figure.amount", count=piles[index] - left)


def _buttons(row: Area, piles: Piles, moves: list[Piles], aim: Piles | None) -> Iterator[Touch]:
    """Give each move a button. If they do not fit, give one button, and arrows to change it."""
    moves = sorted(moves, key=lambda move: (-sum(move), move))
    labels = [_label(piles, move) for move in moves]
    width = max([1, *(0.3 * len(label) for label in labels)])
    if len(moves) * width <= row.width:
        width = max(width, min(2, row.width / max(1, len(moves))))
        for number, (move, label) in enumerate(zip(moves, labels, strict=True)):
            yield Touch(Area(row.left + number * width, row.top, width), move, label)
        return
    chosen = moves.index(aim) if aim in moves else 0
    far = max(10, isqrt(len(moves)))
    width = row.width / 6
    for column, steps, label in (0, -far, "‹‹"), (1, -1, "‹"), (4, 1, "›"), (5, far, "››"):
        move = moves[max(0, min(chosen + steps, len(moves) - 1))]
        yield Touch(Area(row.left + column * width, row.top, width), move, label, only_aims=True)
    yield Touch(Area(row.left + 2 * width, row.top, 2 * width), moves[chosen], labels[chosen])


def _label(piles: Piles, move: Piles) -> str:
    """Say what a move does to the piles that it changes, and say it once if that is the same."""
    changes = [f"{move[index] - piles[index]:+}" for index in _changed(piles, move)]
    return " ".join(dict.fromkeys(changes)).replace("-", "−")
