"""Puzzles for the tests of hints and ratings, and the whole check of an explanation."""

from functools import cache
from pathlib import Path

from gridwright import sudoku
from tests.support import sudoku as reference
from tests.support.step_checker import Grid, check_all

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SEVERAL = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
CLASHING = "11" + "." * 79

_LINES = (
    (Path(__file__).parents[1] / "sudoku" / "logic" / "examples.txt").read_text().splitlines()[1:]
)
EXAMPLES = [tuple(line.split(maxsplit=1)) for line in _LINES]
"""Pairs of a puzzle and a technique that it needs."""

explained = cache(sudoku.explain)


def example(technique):
    return next(puzzle for puzzle, name in EXAMPLES if name == technique)


def bank(data):
    lines = (data / "sudoku-rated" / "bank.tsv").read_text().splitlines()[1:]
    return [(puzzle, float(rating)) for puzzle, rating in map(str.split, lines)]


def assert_sound_and_complete(explanation):
    """Each step is justified, and they fill the grid with a solution, so none removed its digit."""
    puzzle = explanation.puzzle
    grid = Grid(puzzle.clues, puzzle.box)
    check_all(grid, explanation.steps)
    side = range(puzzle.size)
    solution = [[grid.filled.get((row, column), 0) for column in side] for row in side]
    assert reference.solves(solution, puzzle.clues, puzzle.box)
    for step in explanation.steps:
        assert all(solution[row][column] != digit for row, column, digit in step.eliminations)


def assert_true_to(solutions, steps):
    for step in steps:
        for grid in solutions:
            assert all(grid[r][c] == digit for r, c, digit in step.placements), step.text
            assert all(grid[r][c] != digit for r, c, digit in step.eliminations), step.text
