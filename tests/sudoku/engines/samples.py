"""Puzzles for these tests, and their answers by the plain solver."""

from functools import cache
from random import Random

from tests.support import sudoku as plain

HARD = ".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9"
DROPPED_CLUE = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
OPEN = ".................1.....2.3.........4..3.5.....26....7.14...8...5........7....6.2."
CLASH = "11" + "." * 79
EMPTY = "." * 81
SMALL = ".....1..1.43.31."


@cache
def lines():
    """Seeded puzzles with none, one and many solutions."""
    random = Random(1)
    puzzles = [
        plain.line_of(plain.random_puzzle(random, random.randint(28, 50), mistakes=number % 3 == 0))
        for number in range(45)
    ]
    assert set(map(status_of, puzzles)) == {"none", "unique", "multiple"}
    return puzzles


@cache
def all_solutions(line):
    return set(plain.solutions(line))


def status_of(line):
    return ("none", "unique", "multiple")[min(len(all_solutions(line)), 2)]


def assert_right(line, status, solution):
    assert status == status_of(line)
    assert (plain.rows_of(solution) in all_solutions(line)) if solution else status == "none"
