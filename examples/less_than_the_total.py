"""In this race from 2 to 100, a turn adds any number that is smaller than the total."""

from gelfand import Board, main


def smaller(total):
    return range(1, total)


main(Board.from_race(100, add=smaller, start=2), rules="Add any number smaller than the total.")
