"""Take a divisor of what is left of the pile. Whoever takes the last counter loses."""

from gelfand import Board, main


def divisors(left):
    return [d for d in range(1, left + 1) if left % d == 0]


main(Board.from_piles(60, take=divisors, misere=True), rules="Take a divisor of what is left.")
