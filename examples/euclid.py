"""Euclid's game has two piles, so each move is a pair: what it takes from each pile."""

from gelfand import Board, main


def multiples(first, second):
    if first == 0 or second == 0:
        return []
    from_first = [(taken, 0) for taken in range(second, first + 1, second)]
    from_second = [(0, taken) for taken in range(first, second + 1, first)]
    return from_first + from_second


main(
    Board.from_piles(17, 7, take=multiples),
    rules="Take from one pile a multiple of the other. An empty pile ends the game.",
)
