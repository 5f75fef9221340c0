"""The quick way to a verdict without variant rules: native code builds and simplifies the formula.

Handing PySAT a clause takes longer than the search spends on it, so the fewer the better.
"""

from collections.abc import Generator

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright._native import sat as native
from gridwright._text import FilePath
from gridwright.errors import SolverError
from gridwright.sat import Formula, Solver
from gridwright.sudoku.engines.interface import Listing
from gridwright.sudoku.engines.sat.schemes import LARGEST_RESTLESS_SIDE
from gridwright.sudoku.model.checker import fault
from gridwright.sudoku.model.geometry import Grid, rows_of
from gridwright.sudoku.model.puzzle import Puzzle

# With more, the formula may be past the limit, which `Encoding` finds out before it is built.
_MOST_CHOICES = 1_000_000
# It takes "at most one" in one piece, which makes it the quickest here at every size.
_SOLVER = "minicard"


def simplified_listing(
    puzzle: Puzzle, solver: FilePath | None, deadline: Deadline
) -> Listing | None:
    """None if the puzzle does not suit. It keeps a clause for each solution, so take only a few."""
    is_large_and_empty = puzzle.size > LARGEST_RESTLESS_SIDE and not any(map(any, puzzle.clues))
    if puzzle.rules or is_large_and_empty or _has_a_clue_ruled_out(puzzle):
        return None
    simplified = native.simplify(
        puzzle.box, puzzle.clues, puzzle.candidates, _MOST_CHOICES, deadline.remaining
    )
    if simplified is None:
        return None
    fillings = _fillings(simplified, puzzle.size, solver, deadline)
    return ([checked(puzzle, rows_of(cells))] for cells in fillings)


def fillings_of_9x9(
    clues: Grid, solver: FilePath | None, deadline: Deadline
) -> Generator[list[int], None, None]:
    """The digits of each solution, in reading order and not yet checked."""
    simplified = native.simplify((3, 3), clues, None, _MOST_CHOICES, deadline.remaining)
    if simplified is None:
        raise TimeoutError(OUT_OF_TIME)
    return _fillings(simplified, 9, solver, deadline)


def checked(puzzle: Puzzle, grid: Grid) -> Grid:
    if reason := fault(puzzle, grid):
        raise SolverError(f"the formula admits a grid that is not a solution: {reason}")
    return grid


def _fillings(
    simplified: native.Simplified, side: int, choice: FilePath | None, deadline: Deadline
) -> Generator[list[int], None, None]:
    """The digits of each solution, in reading order."""
    formula = Formula(deadline)
    formula.new_variables(simplified.variables)
    with Solver(formula, choice or _SOLVER, steady=side > LARGEST_RESTLESS_SIDE) as solver:
        solver.add_exactly_one(simplified.groups)
        if choice in (None, _SOLVER):
            solver.prefer(range(1, simplified.variables + 1))  # a true choice settles the most
        while solver.solve():
            cells, blocking_clause = simplified.read(solver.model)
            yield cells
            if not blocking_clause:
                return
            formula.add(blocking_clause)


def _has_a_clue_ruled_out(puzzle: Puzzle) -> bool:
    return puzzle.candidates is not None and any(
        clue and clue not in digits
        for clues, candidates in zip(puzzle.clues, puzzle.candidates, strict=True)
        for clue, digits in zip(clues, candidates, strict=True)
    )
