"""Counting by SAT, which lists only thousands of solutions a second.

So wherever it can, one solution stands for many.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from math import factorial

from gridwright.sudoku.engines.interface import Options
from gridwright.sudoku.engines.kernel import Kernel
from gridwright.sudoku.engines.propagation.unused_digits import interchangeable_digits
from gridwright.sudoku.engines.sat.covers import cover_counts
from gridwright.sudoku.engines.sat.encoding import Encoding
from gridwright.sudoku.engines.sat.search import Search
from gridwright.sudoku.model.geometry import Cell, Grid
from gridwright.sudoku.model.puzzle import Puzzle

# After the first bound, the cover count has so many steps for each solution that SAT lists. It is
# quicker as a rule, but it learns nothing from a dead end and can be lost in one.
_FEW_STEPS, _MANY_STEPS = 30, 600


def tallies(search: Search, puzzle: Puzzle, enough: int) -> Iterator[int]:
    """Rising numbers of solutions known to exist. The last is all of them, or `enough` or more."""
    way = _with_rules if puzzle.rules else _without_rules
    with closing(way(search, puzzle, enough)) as numbers:
        for known in numbers:
            yield known
            if known >= enough:
                return


def _with_rules(search: Search, puzzle: Puzzle, enough: int) -> Generator[int, None, None]:
    """SAT fills the cells that the rules touch, and the kernel counts the ways to fill the rest."""
    plain = replace(puzzle, rules=())
    is_plain_otherwise = Kernel.takes(plain) and puzzle.geometry is plain.geometry
    ruled: set[Cell] = set()

    def focus(encoding: Encoding) -> None:
        if is_plain_otherwise:
            ruled.update(encoding.focus_on_rules())

    known = 0
    with closing(search.solutions(puzzle, focus)) as grids:
        for grid in grids:
            if not is_plain_otherwise:
                known += 1
            else:
                rest = _with_cells_of(grid, ruled, plain)
                outcome = Kernel(Options()).count(rest, enough - known, search.deadline)
                known += outcome.found
                if outcome.error:
                    yield known
                    raise outcome.error
            yield known


def _with_cells_of(grid: Grid, cells: set[Cell], puzzle: Puzzle) -> Puzzle:
    clues = [list(row) for row in puzzle.clues]
    for row, column in cells:
        clues[row][column] = grid[row][column]
    return replace(puzzle, clues=tuple(map(tuple, clues)))


def _without_rules(search: Search, puzzle: Puzzle, enough: int) -> Generator[int, None, None]:
    unused = interchangeable_digits(puzzle)
    weight = factorial(len(unused))
    if weight >= enough:
        # Any solution settles it, and it is easier to find without an order to obey.
        unused = []
    next_bound = search.bound_after
    covers, covered, steps = None, 0, _MANY_STEPS
    with closing(search.solutions(puzzle, partial(_put_in_order, unused))) as grids:
        for listed, grid in enumerate(grids, start=1):
            yield max(listed * weight, covered)
            if listed == next_bound:
                next_bound *= 2
                if _has_as_many(search, puzzle, grid, enough, effort=listed):
                    yield enough
                covers = covers or cover_counts(puzzle, search.deadline)
            if covers:
                counts = [covered, *islice(covers, steps)]
                if len(counts) <= steps:
                    yield counts[-1]
                    return
                covered, steps = counts[-1], _MANY_STEPS if counts[-1] > covered else _FEW_STEPS


def _put_in_order(digits: Sequence[int], encoding: Encoding) -> None:
    """Of all shuffles of the digits, keep the one in which they rise along the first row."""
    row = encoding.geometry.rows[0].cells
    for lower, higher in pairwise(digits):
        for column, cell in enumerate(row):
            earlier = (encoding.holds(left, lower) for left in row[:column])
            encoding.formula.add([-encoding.holds(cell, higher), *earlier])


def _has_as_many(search: Search, puzzle: Puzzle, grid: Grid, enough: int, effort: int) -> bool:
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
        with closing(search.solutions(replace(puzzle, clues=clues))) as grids:
            product *= sum(1 for _ in islice(grids, min(needed, effort)))
    return product >= enough
