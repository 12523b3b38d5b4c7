"""A race from 2 to 100, in which the total can at most nearly double."""

from gelfand import Board, main


def smaller(total):
    return range(1, total)


main(Board.from_race(100, add=smaller, start=2), rules="Add any number smaller than the total.")
