"""Counting by SAT, which lists only thousands of solutions a second.

Without variant rules, two arguments let one solution stand for many, so that an open grid
reaches a limit of millions quickly.
"""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, islice, pairwise
from math import factorial

from gridwright.sudoku.encoding import Encoding
from gridwright.sudoku.geometry import Grid
from gridwright.sudoku.puzzle import Puzzle
from gridwright.sudoku.sat_engine.search import SatEngine

# The bound is tried after this many solutions, and again whenever their number has doubled.
_SOLUTIONS_BEFORE_BOUND = 1_024


def tallies(engine: SatEngine, puzzle: Puzzle, enough: int) -> Generator[int, None, None]:
    """Rising numbers of solutions known to exist. The last is all of them, or `enough` or more."""
    unused = interchangeable_digits(puzzle)
    weight = factorial(len(unused))
    if weight >= enough:
        # Any solution settles it, and it is easier to find without an order to obey.
        unused = []
    next_bound = _SOLUTIONS_BEFORE_BOUND
    with closing(engine.solutions(puzzle, partial(_put_in_order, unused))) as grids:
        for listed, grid in enumerate(grids, start=1):
            yield listed * weight
            if listed * weight >= enough:
                return
            if listed == next_bound and not puzzle.rules:
                next_bound *= 2
                if _has_as_many(engine, puzzle, grid, enough, effort=listed):
                    yield enough
                    return


def interchangeable_digits(puzzle: Puzzle) -> list[int]:
    """Digits that the puzzle never tells apart: shuffling them makes a solution of a solution."""
    if puzzle.rules or puzzle.candidates:
        return []
    return sorted(set(puzzle.geometry.digits).difference(chain.from_iterable(puzzle.clues)))


def _put_in_order(digits: Sequence[int], encoding: Encoding) -> None:
    """Of all shuffles of the digits, keep the one in which they rise along the first row."""
    row = encoding.geometry.rows[0].cells
    for lower, higher in pairwise(digits):
        for column, cell in enumerate(row):
            earlier = (encoding.holds(left, lower) for left in row[:column])
            encoding.formula.add([-encoding.holds(cell, higher), *earlier])


def _has_as_many(engine: SatEngine, puzzle: Puzzle, grid: Grid, enough: int, effort: int) -> bool:
    """Whether the solutions near one of them are enough already.

    The low digits can be rearranged among their own cells, and so can the high ones, and neither
    disturbs the other: the two counts multiply.
    """
    digits, half = puzzle.geometry.digits, puzzle.size // 2
    product = 1
    for group in digits[:half], digits[half:]:
        clues = tuple(
            tuple(clue if digit in group else digit for clue, digit in zip(*rows, strict=True))
            for rows in zip(puzzle.clues, grid, strict=True)
        )
        needed = -(-enough // product)
        with closing(engine.solutions(replace(puzzle, clues=clues))) as grids:
            product *= sum(1 for _ in islice(grids, min(needed, effort)))
    return product >= enough
