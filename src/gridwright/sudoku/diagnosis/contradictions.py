"""What is wrong with a draft: which rules contradict, or which digits are still open."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gridwright.sat import Solver
from gridwright.sudoku.engines.sat import checked_grid
from gridwright.sudoku.engines.sat.encoding import Encoding, GuardedEncoding
from gridwright.sudoku.variants.pencil_marks import with_marks_as_rules
from gridwright.sudoku.variants.whole_grid import Regions

if TYPE_CHECKING:
    from gridwright._deadline import Deadline
    from gridwright.sudoku.model.geometry import Cell, Grid
    from gridwright.sudoku.model.puzzle import Candidates, Puzzle
    from gridwright.sudoku.model.rule import Rule


def contradiction(puzzle: Puzzle, deadline: Deadline) -> tuple[tuple[Rule, ...], tuple[Cell, ...]]:
    """Rules and clues that cannot hold together, though any fewer of them can."""
    puzzle = with_marks_as_rules(puzzle)
    encoding = GuardedEncoding(puzzle, deadline)
    with Solver(encoding.formula) as solver:
        core = solver.minimal_core([*encoding.clue_selectors.values(), *encoding.rule_selectors])
    selectors = zip(puzzle.rules, encoding.rule_selectors, strict=True)
    rules = tuple(rule for rule, selector in selectors if selector in core)
    cells = tuple(cell for cell, selector in encoding.clue_selectors.items() if selector in core)
    # Regions always bind, as boxes do. They are to blame where nothing else is.
    return rules if core else tuple(r for r in puzzle.rules if isinstance(r, Regions)), cells


def possible_digits(puzzle: Puzzle, deadline: Deadline) -> Candidates:
    """For each cell, the digits that it holds in some solution."""
    encoding = Encoding(puzzle, "reduced", deadline)
    found: dict[Cell, set[int]] = {cell: set() for cell in puzzle.geometry.cells}
    for grid in _covering_solutions(encoding):
        for (row, column), digits in found.items():
            digits.add(grid[row][column])
    span = range(puzzle.size)
    return tuple(tuple(tuple(sorted(found[row, column])) for column in span) for row in span)


def _covering_solutions(encoding: Encoding) -> Iterator[Grid]:
    """Solutions that each show some digit in a new place, until none does."""
    unseen = [variable for digits in encoding.variables.values() for variable in digits.values()]
    with Solver(encoding.formula) as solver:
        while solver.solve():
            yield checked_grid(encoding, solver.model)
            unseen = [variable for variable in unseen if not solver.is_true(variable)]
            encoding.formula.add(unseen)
            solver.prefer(unseen)
