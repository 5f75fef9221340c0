"""A smallest set of clues without which a puzzle has a solution."""

from collections.abc import Sequence

from gridwright._deadline import Deadline
from gridwright.sat import Formula, Solver
from gridwright.sat.maxsat import satisfy_most
from gridwright.sudoku.diagnosis.fixes import clue_cells, without
from gridwright.sudoku.engines.sat.encoding import Encoding
from gridwright.sudoku.model.checker import clashes
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.solver import solve_within

# How many of the smallest sets are tried, in search of one that leaves a single solution.
_SETS_TRIED = 30
# Past this, the formula with every clue in doubt takes gigabytes.
_LARGEST_SIDE = 36


def smallest_erasure(puzzle: Puzzle, deadline: Deadline) -> tuple[Cell, ...] | None:
    """Empty where the rules or candidates are at fault, and None where the grid is too large."""
    groups = [clash.cells for clash in clashes(puzzle)]
    if groups:
        # Often the repeats are the whole trouble, and then the other clues can stay fixed.
        cells = _smallest_among(puzzle, sorted(set().union(*groups)), deadline)
        if cells and len(cells) == _fewest_to_part(groups, deadline):
            return cells
    if puzzle.size > _LARGEST_SIDE:
        return None
    return _smallest_among(puzzle, clue_cells(puzzle), deadline)


def _smallest_among(puzzle: Puzzle, cells: Sequence[Cell], deadline: Deadline) -> tuple[Cell, ...]:
    encoding = Encoding(without(puzzle, cells), deadline=deadline)
    kept = dict(zip(cells, encoding.formula.new_variables(len(cells)), strict=True))
    for (row, column), wish in kept.items():
        encoding.formula.add([-wish, encoding.holds((row, column), puzzle.clues[row][column])])
    tried: list[tuple[Cell, ...]] = []
    with Solver(encoding.formula, steady=encoding.steady) as solver:
        best = satisfy_most(solver, kept.values())
        while best is not None and len(tried) < _SETS_TRIED and solver.solve(best):
            erased = tuple(cell for cell in cells if not solver.is_true(kept[cell]))
            if solve_within(without(puzzle, erased), deadline).status is Status.UNIQUE:
                return erased
            tried.append(erased)
            encoding.formula.add(kept[cell] for cell in erased)
    return tried[0] if tried else ()


def _fewest_to_part(groups: Sequence[Sequence[Cell]], deadline: Deadline) -> int:
    """How many cells must go for each group to keep one at most."""
    formula = Formula(deadline)
    kept = {cell: formula.new_variable() for cell in sorted(set().union(*groups))}
    for group in groups:
        formula.at_most_one(kept[cell] for cell in group)
    with Solver(formula) as solver:
        satisfy_most(solver, kept.values())
        return sum(not solver.is_true(wish) for wish in kept.values())
